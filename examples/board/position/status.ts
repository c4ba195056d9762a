import type { Color, Game } from 'pente-rules';
import { capitalized, describeEvent, describeOutcome } from '../../describe.js';
import { byId, html, setText } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { isAtEndOfGame } from '../state/table.js';
import { playerName, resultOf, seatName } from './names.js';

/** Says whose turn it is or who won, and counts the captures. */
export function mountStatus(desk: Desk): void {
  desk.subscribe(() => {
    const ending = endingOf(desk);
    setText('status', ending ?? turnOf(desk));
    setText('announcer', desk.game.events.map(describeEvent).join(' ') || 'The start of the game.');
    byId('status', HTMLElement).classList.toggle('over', ending !== undefined);
    byId('players', HTMLElement).replaceChildren(
      ...desk.game.rules.colors.map((color) => playerCard(desk, color, ending === undefined)),
    );
  });
}

function endingOf(desk: Desk): string | undefined {
  const { outcome } = desk.game;
  if (outcome?.winner)
    return describeOutcome(outcome).replace(' ', ` (${playerName(desk, outcome.winner)}) `);
  if (outcome) return describeOutcome(outcome);
  const result = resultOf(desk.table.record);
  return result && isAtEndOfGame(desk.table) ? `${result}. The game ended off the board.` : undefined;
}

function turnOf(desk: Desk): string {
  const { game } = desk;
  if (desk.isComputersTurn)
    return desk.table.isLookingBack ? 'The computer waits while you look back.' : 'The computer is thinking…';
  const who = seatName(desk, game.seat);
  if (game.phase === 'choose') return `${who}: choose a color.`;
  if (game.phase === 'bonus') return `${who}: place a bonus stone, or skip.`;
  if (game.pendingLines.length > 0) return `${capitalized(game.turn)} must break the line.`;
  // In a swap opening one player places both colors, and partners share one.
  const isOnlyPlayer = game.seatsOf(game.turn).join() === String(game.seat);
  return `${capitalized(game.turn)} to move (${isOnlyPlayer ? playerName(desk, game.turn) : who}).`;
}

function playerCard(desk: Desk, color: Color, isInPlay: boolean): HTMLElement {
  const { game } = desk;
  const name = playerName(desk, color);
  const lines = [
    captureCount(game, color),
    game.rules.powerStones > 0 ? `Power stones: ${game.powerStonesLeft(color)}` : '',
  ];
  return html(
    'li',
    { class: color, 'aria-label': color, 'aria-current': isInPlay && game.turn === color },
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
