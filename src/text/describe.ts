import { nameOf, namesOf } from '../board/grid.js';
import { positionOf, readGame } from '../game/access.js';
import type { Game } from '../game/game.js';
import type { Outcome } from '../game/outcome.js';
import { breakingCells, pendingLines } from '../rules/breakable-lines.js';
import { lastOpeningPly, OPENINGS } from '../rules/openings.js';
import type { Color } from '../rules/options.js';
import { isSwapPending } from '../rules/turns.js';
import { readOneOf } from '../support/input.js';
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
  options?: WordingOptions & { readonly result?: Color | 'draw' | 'unknown' | undefined },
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

export function describeTurn(game: Game, wording: Wording): string {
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

export function zoneOf(
  game: Game,
  wording: Wording,
): { point: string; distance: number; lineDistance: number } {
  const { grid, rules } = positionOf(game).ruleset;
  const { distance = 0, crossDistance = distance } = OPENINGS[rules.opening];
  return { point: wording.point(nameOf(grid, grid.center)), distance, lineDistance: crossDistance };
}

export function describeOutcome(game: Game, outcome: Outcome, wording: Wording): string {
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
