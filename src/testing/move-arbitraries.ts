import * as fc from 'fast-check';
import { COLUMNS, type PointInput } from '../board/point.js';
import { livePositionOf, positionOf } from '../game/access.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { ErrorCode } from '../support/errors.js';
import { deepFreeze } from '../support/json.js';

/**
 * A point that {@link pente-rules!Game.place | place} refuses.
 * @category Arbitraries
 */
export interface IllegalMove {
  /** The point to try. */
  readonly point: PointInput;
  /** The code of the error that it gets. */
  readonly code: ErrorCode;
}

const NOT_POINTS: readonly PointInput[] = deepFreeze([
  'I5',
  '',
  'K',
  '10',
  'KK10',
  'K1.5',
  { x: 1.5, y: 0 },
  { x: 0, y: NaN },
]);

/**
 * Generates a stone, power stone or choice that is legal in `game`.
 *
 * @throws `game-over` for a finished game.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { Game } from 'pente-rules';
 * import { actionArbitrary } from 'pente-rules/testing';
 *
 * const game = Game.fromMoves(['K10', 'L10'], 'tournament');
 * await fc.assert(fc.property(actionArbitrary(game), (action) => game.apply(action).undo() === game));
 * ```
 * @category Arbitraries
 */
export function actionArbitrary(game: Game): fc.Arbitrary<Action> {
  livePositionOf(game);
  return oneOfEachKind(game.legalActions(), (action) => ('power' in action ? 'power' : action.type));
}

/**
 * Generates a point that `game` refuses, with the code that it gets. Each code that can occur is as likely as
 * any other.
 *
 * @throws `invalid-argument` if `game` is not a `Game`.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { Game } from 'pente-rules';
 * import { illegalMoveArbitrary } from 'pente-rules/testing';
 *
 * const game = Game.fromMoves(['K10', 'L10'], 'tournament');
 * await fc.assert(fc.property(illegalMoveArbitrary(game), ({ point }) => !game.isLegal(point)));
 * ```
 * @category Arbitraries
 */
export function illegalMoveArbitrary(game: Game): fc.Arbitrary<IllegalMove> {
  const { names, width, height } = positionOf(game).ruleset.grid;
  const beyondEdges = [
    'A0',
    `A${height + 1}`,
    ...(width < COLUMNS.length ? [`${COLUMNS[width]}1`] : []),
    { x: -1, y: 0 },
    { x: 0, y: -1 },
    { x: width, y: 0 },
    { x: 0, y: height },
  ];
  const moves = [...names, ...beyondEdges, ...NOT_POINTS].flatMap((point) => {
    const verdict = game.check(point);
    return verdict.ok ? [] : [{ point, code: verdict.code }];
  });
  return oneOfEachKind(moves, ({ code }) => code);
}

/** Picks a kind first, so that a rare one is not drowned by hundreds of points. */
function oneOfEachKind<Item>(items: readonly Item[], kindOf: (item: Item) => string): fc.Arbitrary<Item> {
  const kinds = [...new Set(items.map(kindOf))];
  return fc.oneof(...kinds.map((kind) => fc.constantFrom(...items.filter((item) => kindOf(item) === kind))));
}
