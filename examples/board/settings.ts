import {
  Game,
  isPenteError,
  resolveRules,
  type Rules,
  type RulesOptions,
  type VariantName,
  variants,
} from 'pente-rules';
import { byId, showMessage } from './dom.js';
import type { Table } from './table.js';

const LABELS: Record<VariantName, string> = {
  standard: 'Pente',
  tournament: 'Tournament Pente',
  keryo: 'Keryo-Pente',
  'g-pente': 'G-Pente',
  poof: 'Poof-Pente',
  boat: 'Boat-Pente',
  'o-pente': 'O-Pente',
  'd-pente': 'D-Pente',
  'dk-pente': 'DK-Pente',
  swap2: 'Swap2-Pente',
  'swap2-keryo': 'Swap2-Keryo',
  partners: 'Partners',
  'pente-plus': 'Pente Plus',
  ninuki: 'Ninuki-Renju',
  gomoku: 'Gomoku',
  freestyle: 'Freestyle Gomoku',
  renju: 'Renju',
  'four-in-a-row': 'Four in a row',
};
const NAMES = Object.keys(variants) as VariantName[];
const OTHER = 'other';

/** Changing the rules starts a new game. Changing the opponent keeps the one in play. */
export function mountSettings(table: Table): void {
  const { store } = table;
  const [variant, count, opponent] = ['variant', 'player-count', 'opponent'].map((id) =>
    byId(id, HTMLSelectElement),
  );
  const other = new Option('From the opened game', OTHER);
  variant.append(...NAMES.map((name) => new Option(LABELS[name], name)), other);

  store.subscribe(({ rules }) => {
    variant.value =
      NAMES.find((name) => sameRules(rules, rulesFor(variants[name], rules.colors.length))) ?? OTHER;
    other.hidden = variant.value !== OTHER;
    count.value = String(rules.colors.length);
    for (const option of count.options)
      option.disabled = rulesFor(chosenRules(), Number(option.value)) === undefined;
    opponent.value = String(table.humanSeat ?? 'people');
  });

  function chosenRules(): Rules {
    return variant.value === OTHER ? store.getSnapshot().rules : variants[variant.value as VariantName];
  }

  function startGame(): void {
    const rules = rulesFor(chosenRules(), Number(count.value));
    table.tags = {};
    store.reset(Game.create(rules ?? chosenRules()));
    if (rules === undefined) showMessage('These rules are for two colors only.');
  }

  variant.addEventListener('change', startGame);
  count.addEventListener('change', startGame);
  opponent.addEventListener('change', () => {
    table.humanSeat = opponent.value === 'people' ? null : Number(opponent.value);
    store.reset(store.getSnapshot());
  });
}

/** `undefined` where the library does not support that many colors. */
function rulesFor(base: Rules, players: number): Rules | undefined {
  const options: RulesOptions = players === base.colors.length ? base : { ...base, players };
  try {
    return resolveRules(options);
  } catch (error) {
    if (isPenteError(error)) return undefined;
    throw error;
  }
}

function sameRules(a: Rules, b: Rules | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
