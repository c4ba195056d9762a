import { Game, type Rules } from 'pente-rules';
import { html, onClick, part, select, viewer } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { newMatch, type Seat } from '../state/entries.js';
import { explain, variantOf, VARIANTS, withColors } from './variants.js';

/** The dialog changes nothing until it is confirmed. */
export function mountNewGame(desk: Desk): void {
  const dialog = part<HTMLDialogElement>('new-game-dialog');
  const [variant, colors, level, clock] = ['variant', 'colors', 'level', 'clock'].map(select);
  variant.append(...Object.entries(VARIANTS).map(([name, { label }]) => new Option(label, name)));

  const rulesWith = (count: string): Rules | undefined => withColors(variant.value, Number(count));
  const chosenGame = (): Game => Game.create(rulesWith(colors.value));
  const chosenSeats = (): Seat[] =>
    [...part('seats').querySelectorAll('select')].map(({ value }) => value as Seat);

  function draw(seats: readonly Seat[]): void {
    for (const option of colors.options) option.disabled = !rulesWith(option.value);
    if (colors.selectedOptions[0].disabled) colors.value = '2';
    const game = chosenGame();
    part('variant-about').textContent = explain(game.rules);
    const fields = Array.from({ length: game.seatCount }, (_, seat) => {
      const options = ['person', 'computer'].map(
        (kind) => new Option(`A ${kind}`, kind, false, kind === (seats[seat] ?? 'computer')),
      );
      return html(
        'label',
        {},
        `Player ${seat + 1}, ${game.colorOf(seat)}`,
        html('select', { id: `seat-${seat}` }, ...options),
      );
    });
    part('seats').replaceChildren(...fields);
  }

  onClick('new-game', () => {
    const { rules } = desk.table.game;
    [variant.value, colors.value, level.value] = [
      variantOf(rules) ?? 'tournament',
      String(rules.colors.length),
      String(desk.match.level),
    ];
    draw(desk.match.seats);
    dialog.showModal();
  });
  for (const field of [variant, colors]) field.addEventListener('change', () => draw(chosenSeats()));
  onClick('cancel', () => dialog.close());
  dialog.addEventListener('submit', () => {
    const [minutes, seconds] = clock.value.split('+').map(Number);
    const time = minutes ? { initialMs: 60_000 * minutes, incrementMs: 1000 * seconds } : undefined;
    desk.open(newMatch(chosenGame(), chosenSeats(), Number(level.value), time));
  });
  desk.subscribe(
    () => (part('about').textContent = desk.shown === 'puzzle' ? '' : explain(viewer.game.rules)),
  );
}
