import { Game, type Rules, type VariantName, variants } from 'pente-rules';
import { byId, html, onClick, part, select } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { newTable, seatsIn } from '../state/table.js';
import { explain, variantOf, VARIANTS, withColors } from './variants.js';

/** The dialog changes nothing until it is confirmed. */
export function mountNewGame(desk: Desk): void {
  const dialog = byId('new-game-dialog', HTMLDialogElement);
  const [variant, colors, level] = ['variant', 'colors', 'level'].map(select);
  variant.append(...Object.entries(VARIANTS).map(([name, { label }]) => new Option(label, name)));

  const rulesWith = (count: string): Rules | undefined =>
    withColors(variants[variant.value as VariantName], Number(count));
  const chosenGame = (): Game => Game.create(rulesWith(colors.value));
  const chosenSeats = (): ('person' | 'computer')[] =>
    [...part('seats').querySelectorAll('select')].map(({ value }) => value as 'person' | 'computer');

  function draw(seats: readonly string[]): void {
    for (const option of colors.options) option.disabled = !rulesWith(option.value);
    if (colors.selectedOptions[0].disabled) colors.value = '2';
    const game = chosenGame();
    part('variant-about').textContent = explain(game.rules);
    part('seats').replaceChildren(
      ...seatsIn(game).flatMap((seat) => {
        const kind = seats[seat] ?? 'computer';
        const options = ['person', 'computer'].map(
          (value) => new Option(`A ${value}`, value, false, value === kind),
        );
        const label = `Player ${seat + 1}, ${game.colorOf(seat)}`;
        return [
          html('label', { for: `seat-${seat}` }, label),
          html('select', { id: `seat-${seat}` }, ...options),
        ];
      }),
    );
  }

  onClick('new-game', () => {
    const { record, seats, level: lastLevel, puzzle } = desk.table;
    variant.value = variantOf(record.rules) ?? 'tournament';
    colors.value = String(record.rules.colors.length);
    if (puzzle === undefined && lastLevel) level.value = String(lastLevel);
    draw(seats ?? ['person']);
    dialog.showModal();
  });
  for (const field of [variant, colors]) field.addEventListener('change', () => draw(chosenSeats()));
  onClick('cancel', () => dialog.close());
  dialog.addEventListener(
    'submit',
    () => void desk.open(newTable(chosenGame(), chosenSeats(), Number(level.value))),
  );
  desk.subscribe(() => (part('about').textContent = explain(desk.game.rules)));
}
