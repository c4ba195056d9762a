import type { ActionInput, Choice, Color, Game } from 'pente-rules';
import { capitalized, describeOutcome } from '../describe.js';
import { byId, html } from './dom.js';
import type { Table } from './table.js';

const CHOICE_LABELS: Partial<Record<Choice, string>> = {
  defer: 'Place two more',
  skip: 'Skip the bonus stone',
};
const NAME_TAGS: Partial<Record<Color, string>> = { white: 'Player 1 Name', black: 'Player 2 Name' };

/** Shows whose turn it is, the captures, and what can be chosen. */
export function mountPanel(table: Table, play: (action: ActionInput) => void): void {
  table.store.subscribe((game) => {
    byId('status', HTMLElement).textContent = status(table, game);
    byId('players', HTMLElement).replaceChildren(
      ...game.rules.colors.map((color) => playerCard(table, game, color)),
    );
    byId('choices', HTMLElement).replaceChildren(
      ...game.choices().map((choice) => choiceButton(choice, play)),
    );

    const power = byId('power', HTMLInputElement);
    power.checked = false;
    power.disabled = !game.legalActions().some((action) => 'power' in action);
    byId('power-label', HTMLElement).hidden = game.rules.powerStones === 0;
    byId('undo', HTMLButtonElement).disabled = !table.store.canUndo;
    byId('redo', HTMLButtonElement).disabled = !table.store.canRedo;
  });
}

function status(table: Table, game: Game): string {
  if (game.outcome) return describeOutcome(game.outcome);
  const who = seatName(table, game.seat);
  if (game.phase === 'choose') return `${who}: choose a color.`;
  if (game.phase === 'bonus') return `${who}: place a bonus stone, or skip.`;
  if (game.pendingLines.length > 0) return `${capitalized(game.turn)} must break the line.`;
  return `${capitalized(game.turn)} to move (${who}).`;
}

function seatName({ humanSeat }: Table, seat: number): string {
  if (humanSeat === null) return `Player ${seat + 1}`;
  return seat === humanSeat ? 'You' : 'Computer';
}

function playerCard(table: Table, game: Game, color: Color): HTMLElement {
  const { colors, teamSize, powerStones } = game.rules;
  const seats = Array.from({ length: colors.length * teamSize }, (_, seat) => seat).filter(
    (seat) => game.colorOf(seat) === color,
  );
  const nameTag = NAME_TAGS[color];
  const name = (nameTag && table.tags[nameTag]) || seats.map((seat) => seatName(table, seat)).join(' & ');
  const lines = [
    captureCount(game, color),
    powerStones > 0 ? `Power stones: ${game.powerStonesLeft(color)}` : '',
  ];
  return html(
    'li',
    { class: color, 'aria-label': color, 'aria-current': !game.isOver && game.turn === color },
    html('strong', { title: name }, name),
    ...lines.map((line) => html('small', {}, line)),
  );
}

function captureCount(game: Game, color: Color): string {
  const { captureLengths, capturedStonesToWin, selfCapture } = game.rules;
  if (captureLengths.length === 0) return '';
  const [unit, size] = captureLengths.length === 1 && selfCapture !== 'poof' ? ['Pairs', 2] : ['Stones', 1];
  const target = capturedStonesToWin === null ? '' : ` of ${Math.ceil(capturedStonesToWin / size)}`;
  return `${unit}: ${game.stonesCapturedBy(color) / size}${target}`;
}

function choiceButton(choice: Choice, play: (action: ActionInput) => void): HTMLElement {
  const button = html('button', {}, CHOICE_LABELS[choice] ?? `Play ${choice}`);
  button.addEventListener('click', () => {
    play({ type: 'choose', choice });
    // The button is gone now, and a keyboard user should not lose their place.
    byId('board', SVGSVGElement).focus({ preventScroll: true });
  });
  return button;
}
