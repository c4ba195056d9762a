import { nameOf, namesOf } from '../board/grid.js';
import type { PointInput } from '../board/point.js';
import { positionOf, readGame } from '../game/access.js';
import type { ActionInput } from '../game/actions.js';
import { readSeat } from '../game/arguments.js';
import type { GameEvent } from '../game/events.js';
import type { Game } from '../game/game.js';
import type { Outcome } from '../game/outcome.js';
import { breakingCells, pendingLines } from '../rules/breakable-lines.js';
import { lastOpeningPly, OPENINGS } from '../rules/openings.js';
import type { Color } from '../rules/options.js';
import { isSwapPending } from '../rules/turns.js';
import { mustBe, readOneOf } from '../support/input.js';
import type { Point } from '../support/point-name.js';
import { Wording, type WordingOptions } from './wording.js';

/**
 * Says whose turn it is and what they have to do, or who won and how.
 *
 * @param options - `result` is a record's. Many real games end with no win on the board, and with it they are
 * described as over.
 * @throws `invalid-argument` for a bad option.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { describeGame } from 'pente-rules/text';
 *
 * describeGame(Game.create('tournament'), { names: ['Ann', 'Bo'] }); // => 'Ann must start on the center, K10.'
 * ```
 * @category Wording
 */
export function describeGame(
  game: Game,
  options?: WordingOptions & { readonly result?: Color | 'draw' | 'unknown' },
): string {
  const wording = new Wording(options, ['result']);
  const { outcome, rules } = readGame(game);
  const { result: given = 'unknown' } = wording.fields;
  const result = readOneOf<Color | 'draw' | 'unknown'>('invalid-argument', 'result', given, [
    ...rules.colors,
    'draw',
    'unknown',
  ]);
  if (outcome && (result === 'unknown' || result === (outcome.winner ?? 'draw')))
    return describeOutcome(game, outcome, wording);
  if (result === 'unknown') return describeTurn(game, wording);
  return result === 'draw'
    ? wording.messages.drawnOnRecord()
    : wording.messages.wonOnRecord(wording.side(game, result));
}

function describeTurn(game: Game, wording: Wording): string {
  const { messages } = wording;
  const { rules, phase } = game;
  const position = positionOf(game);
  const { opening } = position.turn;
  const player = wording.player(game.seat, game.turn);
  if (phase === 'choose') return messages.toChoose({ ...player, mayDefer: game.choices().includes('defer') });
  if (phase === 'bonus') return messages.toPlaceBonus(player);

  const breaks = namesOf(position.ruleset.grid, breakingCells(position, pendingLines(position)));
  if (breaks.length > 0)
    return messages.toBreakLine({ ...player, points: breaks.map((point) => wording.point(point)) });
  if (opening && isSwapPending(rules, position.turn)) {
    const count = OPENINGS[rules.opening].choosesAfterEach
      ? 1
      : lastOpeningPly(rules, opening.deferred) - opening.ply;
    return messages.toPlaceOpening({ ...player, count });
  }
  if (opening?.ply === 0) return messages.toPlaceOnCenter({ ...player, point: zoneOf(game, wording).point });
  return opening?.ply === rules.colors.length
    ? messages.toPlaceAway({ ...player, ...zoneOf(game, wording) })
    : messages.toMove(player);
}

function zoneOf(game: Game, wording: Wording): { point: string; distance: number; lineDistance: number } {
  const { grid, rules } = positionOf(game).ruleset;
  const { distance = 0, crossDistance = distance } = OPENINGS[rules.opening];
  return { point: wording.point(nameOf(grid, grid.center)), distance, lineDistance: crossDistance };
}

function describeOutcome(game: Game, outcome: Outcome, wording: Wording): string {
  const { messages } = wording;
  if (outcome.winner === null) return messages.drawn({ reason: outcome.reason });
  const winner = wording.side(game, outcome.winner);
  switch (outcome.reason) {
    case 'line':
      return messages.wonByLine({ ...winner, count: Math.max(...outcome.lines.map(({ length }) => length)) });
    case 'captures':
      return messages.wonByCaptures({ ...winner, count: game.stonesCapturedBy(outcome.winner) });
    case 'foul':
      return messages.wonByFoul({ ...winner, foul: outcome.foul, point: wording.point(outcome.point) });
    case 'agreement':
    case 'adjudication':
      return messages.wonByDecision({ ...winner, reason: outcome.reason });
    case 'resignation':
    case 'timeout':
    case 'forfeit': {
      const loser = wording.player(outcome.seat, game.colorOf(outcome.seat));
      return messages.wonByResignation({ ...winner, loser, reason: outcome.reason });
    }
  }
}

/**
 * Says what one of `game.events` means, for a log or a screen reader.
 *
 * @param game - The game that has the event.
 * @throws `invalid-argument` for a bad option, or for something that is not a game's event.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { describeEvent } from 'pente-rules/text';
 *
 * const game = Game.fromMoves(['K10', 'L10', 'A1', 'M10', 'N10']);
 * describeEvent(game.events[1], game); // => 'White captured M10 and L10.'
 * ```
 * @category Wording
 */
export function describeEvent(event: GameEvent, game: Game, options?: WordingOptions): string {
  const wording = new Wording(options);
  readGame(game);
  let text: string | undefined;
  try {
    text = eventText(event, game, wording);
  } catch (error) {
    // With a real event, the error comes from one of the caller's own messages.
    if (game.events.includes(event)) throw error;
  }
  if (text === undefined) throw mustBe('invalid-argument', 'event', 'one of game.events', event);
  return text;
}

/** What one of a game's own events means. */
export function eventText(event: GameEvent, game: Game, wording: Wording): string {
  const { messages } = wording;
  const shown = (points: readonly Point[]): string[] => points.map((point) => wording.point(point));
  switch (event.type) {
    case 'placed':
      return messages.placed({
        ...wording.player(event.seat, event.color),
        point: wording.point(event.point),
        stone: event.stone,
      });
    case 'captured':
    case 'poofed':
      return messages[event.type]({
        ...wording.side(game, event.by),
        points: shown(event.stones.map(({ point }) => point)),
      });
    case 'linePending':
      return messages.linePending({ ...wording.side(game, event.color), points: shown(event.breakingMoves) });
    case 'lineBroken':
      return messages.lineBroken(wording.side(game, event.color));
    case 'chose': {
      const { choice, seat } = event;
      const say =
        choice === 'defer'
          ? messages.deferred
          : choice === 'skip'
            ? messages.skippedBonus
            : messages.choseColor;
      return say(wording.player(seat, game.colorOf(seat)));
    }
    case 'left':
      return messages.left({ ...wording.player(event.seat, event.color), reason: event.reason });
    case 'turn':
      return describeTurn(game, wording);
    case 'ended':
      return describeOutcome(game, event.outcome, wording);
  }
}

/**
 * Tells a player why a move is not allowed, or returns `null` if it is.
 *
 * @param options - With `seat`, the move is that player's, as in `game.check`.
 * @throws `invalid-argument` for a bad option. A bad move is described, not thrown.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { describeRefusal } from 'pente-rules/text';
 *
 * const game = Game.fromMoves(['A1', 'A2', 'A3', 'A4', 'A5', 'A6'], 'four-in-a-row');
 * describeRefusal(game, 'A2'); // => 'That column is full.'
 * ```
 * @category Wording
 */
export function describeRefusal(
  game: Game,
  move: PointInput | ActionInput,
  options?: WordingOptions & { readonly seat?: number },
): string | null {
  const wording = new Wording(options, ['seat']);
  const { messages, fields } = wording;
  const { rules } = readGame(game);
  const verdict = game.check(move, 'seat' in fields ? { seat: readSeat(rules, fields.seat) } : undefined);
  if (verdict.ok) return null;
  const { code } = verdict;
  if (code === 'not-your-turn' && fields.seat !== game.seat)
    return messages.notYourTurn(wording.player(game.seat, game.turn));
  if (code === 'game-over') return messages.gameOver();
  if (code === 'choice-required') return messages.choiceRequired();
  if (code === 'invalid-point' || code === 'off-board') return messages.noSuchPoint();
  if (verdict.point === undefined) return messages.notPossible();

  const point = wording.point(verdict.point);
  if (code === 'occupied') {
    const isColumnFull = game.rules.gravity && game.board[0][game.toXY(verdict.point).x] !== null;
    return isColumnFull ? messages.columnFull() : messages.occupied({ point });
  }
  if (code === 'floating') return messages.floating({ point });
  if (code === 'no-power-stone') return messages.noPowerStone({ isBonus: game.phase === 'bonus' });
  if (code === 'not-a-bonus-point') return messages.notABonusPoint();
  if (code === 'center-required') return messages.centerRequired({ point: zoneOf(game, wording).point });
  if (code === 'too-close-to-center') return messages.tooCloseToCenter(zoneOf(game, wording));
  return messages.forbidden({ point, rule: code as Parameters<typeof messages.forbidden>[0]['rule'] });
}
