import { Game, type Rules, type VariantName, variants } from 'pente-rules';
import { byId, onClick, setText, showMessage } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { newTable } from '../state/table.js';
import { explain, variantOf, VARIANTS, withColors } from './variants.js';

const OTHER = 'other';
const PEOPLE = 'people';

/** Changing the rules starts a new game, and puts this one aside. Changing the opponent keeps it. */
export function mountSettings(desk: Desk): void {
  const [variant, count, opponent, level] = ['variant', 'color-count', 'opponent', 'level'].map((id) =>
    byId(id, HTMLSelectElement),
  );
  const other = new Option('From the opened game', OTHER);
  variant.append(...Object.entries(VARIANTS).map(([name, { label }]) => new Option(label, name)), other);

  function chosenRules(): Rules {
    return variant.value === OTHER ? desk.game.rules : variants[variant.value as VariantName];
  }

  function startGame(): void {
    const rules = withColors(chosenRules(), Number(count.value));
    desk.open(newTable(Game.create(rules ?? chosenRules()), desk.table.humanSeat));
    if (rules === undefined) showMessage('These rules are for two colors only.');
  }

  desk.subscribe(() => {
    const { rules } = desk.game;
    variant.value = variantOf(rules) ?? OTHER;
    other.hidden = variant.value !== OTHER;
    count.value = String(rules.colors.length);
    for (const option of count.options) option.disabled = !withColors(chosenRules(), Number(option.value));
    for (const seat of [0, 1])
      opponent.options[seat].text = `Computer, and I play ${desk.game.colorOf(seat)}`;
    opponent.value = String(desk.table.humanSeat ?? PEOPLE);
    level.value = String(desk.state.level);
    level.disabled = desk.table.humanSeat === null;
    setText('about', explain(rules));
  });

  onClick('new-game', startGame);
  variant.addEventListener('change', startGame);
  count.addEventListener('change', startGame);
  level.addEventListener('change', () => desk.update({ level: Number(level.value) }));
  opponent.addEventListener('change', () => {
    const humanSeat = opponent.value === PEOPLE ? null : Number(opponent.value);
    desk.update({ table: { ...desk.table, humanSeat } });
  });
}
