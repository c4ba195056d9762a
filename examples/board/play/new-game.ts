// The dialog for a new game. It changes nothing until it is confirmed.
import { Game } from 'pente-rules';
import { byId, create, onClick } from '../shared/dom.js';
import { explain, variantOf, VARIANTS, withColors } from '../shared/variants.js';
import type { Match, Seat } from './match.js';

interface Setup {
  readonly variant: string;
  readonly colors: number;
  readonly seats: readonly Seat[];
  readonly level: number;
}

const dialog = byId<HTMLDialogElement>('dialog');
const form = byId<HTMLFormElement>('setup');

export function askForNewGame({ game: { rules }, seats, level }: Match, start: (match: Match) => void): void {
  draw({ variant: variantOf(rules) ?? 'tournament', colors: rules.colors.length, seats, level });
  form.onsubmit = () => start(matchOf(setupIn(new FormData(form))));
  dialog.showModal();
}

function setupIn(answers: FormData): Setup {
  return {
    variant: String(answers.get('variant')),
    colors: Number(answers.get('colors')),
    seats: answers.getAll('seat') as Seat[],
    level: Number(answers.get('level')),
  };
}

/** Every variant can be played with two colors. */
function matchOf({ variant, colors, seats, level }: Setup): Match {
  const game = Game.create(withColors(variant, colors) ?? withColors(variant, 2));
  return {
    game,
    at: 0,
    level,
    seats: Array.from({ length: game.seatCount }, (_, seat) => seats[seat] ?? 'computer'),
  };
}

function draw(setup: Setup): void {
  const { game, seats, level } = matchOf(setup);
  const colors = byId<HTMLSelectElement>('colors');
  for (const option of colors.options) option.disabled = !withColors(setup.variant, Number(option.value));
  colors.value = String(game.rules.colors.length);
  byId<HTMLSelectElement>('variant').value = setup.variant;
  byId<HTMLSelectElement>('level').value = String(level);
  byId('variant-about').textContent = explain(game.rules);
  byId('seats').replaceChildren(...seats.map((kind, seat) => seatField(game, seat, kind)));
}

function seatField(game: Game, seat: number, kind: Seat): HTMLElement {
  const options = ['person', 'computer'].map((value) =>
    create('option', { value, selected: value === kind }, `A ${value}`),
  );
  const select = create('select', { id: `seat-${seat}`, name: 'seat' }, ...options);
  return create('label', {}, `Player ${seat + 1}, ${game.colorOf(seat)}`, select);
}

byId('variant').append(...Object.entries(VARIANTS).map(([name, { label }]) => new Option(label, name)));
for (const id of ['variant', 'colors'])
  byId(id).addEventListener('change', () => draw(setupIn(new FormData(form))));
onClick('cancel', () => dialog.close());
