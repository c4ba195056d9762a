import * as fc from 'fast-check';
import { tidyName } from '../board/point.js';
import { gamesUpTo } from '../game/access.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { type Color, COLORS, type Rules, type Stone } from '../rules/options.js';
import { lastOf } from '../support/arrays.js';
import { checkFunction, type Fields, listed, mustBe, quote, readOneOf } from '../support/input.js';
import { type GameArbitraryOptions, gamesWithin } from './game-arbitrary.js';
import type { Optional } from '../support/optional.js';

/**
 * What the engine that you are testing reports about a position. Give only the fields that it supports.
 * @category Properties
 */
export interface Observation {
  /** As `game.board`: rows from the top. */
  readonly board?: readonly (readonly (Stone | null)[])[] | undefined;
  /** The color of the next stone. It is not compared once the game is over. */
  readonly turn?: Color | undefined;
  /** The stones, not pairs, that each color has taken. */
  readonly capturedStones?: Optional<Record<Color, number>> | undefined;
  /** Whether the game has ended. */
  readonly isOver?: boolean | undefined;
  /** `null` for a draw, and while play goes on. */
  readonly winner?: Color | null | undefined;
  /** Point names, in any order and letter case. */
  readonly legalMoves?: readonly string[] | undefined;
}

/** How an engine's value differs from the game's, if it does. */
type Comparison = (value: unknown, game: Game) => string | undefined;

const COMPARISONS: Readonly<Record<keyof Observation, Comparison>> = {
  board: compareBoard,
  capturedStones: compareCaptures,
  isOver: (value, game) => mismatch(value, game.isOver),
  winner: (value, game) => mismatch(value, game.outcome?.winner ?? null),
  turn: (value, game) => (game.isOver ? undefined : mismatch(value, game.turn)),
  legalMoves: compareLegalMoves,
};
const FIELDS = Object.keys(COMPARISONS) as (keyof Observation)[];

/**
 * A fast-check property that checks that another engine agrees with these rules, after every action of
 * generated games. Nobody resigns in them. A failure shrinks, and its error names the first action and field
 * that differ.
 *
 * @param engine - Plays the actions from an empty board, and reports what it then sees.
 * @param options - As for {@link gameArbitrary}. Default: standard Pente.
 * @throws `invalid-argument`, as the property's failure, for an observation with no field, or with an unknown
 * field or color.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { rulesProperty } from 'pente-rules/testing';
 *
 * const turns = rulesProperty((actions) => ({ turn: actions.length % 2 === 0 ? 'white' : 'black' }));
 * await fc.assert(turns, { numRuns: 10 });
 * ```
 * @category Properties
 */
export function rulesProperty(
  engine: (actions: readonly Action[], rules: Rules) => Observation | Promise<Observation>,
  options?: GameArbitraryOptions,
): ReturnType<typeof fc.asyncProperty<[Game]>> {
  checkFunction('engine', engine);
  return fc.asyncProperty(gamesWithin(options, { mayActOffBoard: false }), async (final) => {
    for (const game of gamesUpTo(final)) {
      let observation: unknown;
      try {
        observation = await engine(game.history, game.rules);
      } catch (cause) {
        throw disagreement(
          game,
          `the engine threw: ${cause instanceof Error ? cause.message : quote(cause)}`,
          cause,
        );
      }
      checkObservation(observation, game);
    }
  });
}

function checkObservation(observation: unknown, game: Game): void {
  const values = Object(observation) as Fields;
  for (const name of Object.keys(values))
    readOneOf('invalid-argument', 'a field of an observation', name, FIELDS);
  checkColors(values, game);
  const given = FIELDS.filter((field) => values[field] !== undefined);
  if (given.length === 0)
    throw mustBe('invalid-argument', 'an observation', `an object with ${listed(FIELDS)}`, observation);
  for (const field of given) {
    const difference = COMPARISONS[field](values[field], game);
    if (difference !== undefined) throw disagreement(game, `${field} differs: ${difference}`);
  }
}

/** A count under a misspelled color would never be compared. */
function checkColors({ capturedStones, turn, winner }: Fields, { rules }: Game): void {
  const counted = isObjectOfCounts(capturedStones) ? Object.keys(capturedStones) : [];
  for (const color of counted)
    readOneOf('invalid-argument', 'a color in capturedStones', color, rules.colors);
  if (typeof turn === 'string') readOneOf('invalid-argument', "an observation's turn", turn, COLORS);
  if (typeof winner === 'string') readOneOf('invalid-argument', "an observation's winner", winner, COLORS);
}

/** A Map has no fields to compare. */
function isObjectOfCounts(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function disagreement(game: Game, what: string, cause?: unknown): Error {
  const action = lastOf(game.history);
  const when = action
    ? `After action ${game.history.length}, ${JSON.stringify(action)}`
    : 'Before the first action';
  return new Error(
    `${when}, ${what}\nBy the rules:\n${game.toString()}`,
    cause === undefined ? {} : { cause },
  );
}

function mismatch(actual: unknown, expected: unknown, where = ''): string | undefined {
  return actual === expected
    ? undefined
    : `the engine has ${quote(actual)}${where}, and the rules have ${quote(expected)}`;
}

function compareBoard(value: unknown, game: Game): string | undefined {
  const { width, height } = game.rules;
  const isList = (list: unknown, length: number): list is unknown[] =>
    Array.isArray(list) && list.length === length;
  if (!isList(value, height) || !value.every((row) => isList(row, width)))
    return `it is not ${height} rows of ${width} points`;
  for (const [y, row] of game.board.entries()) {
    const x = row.findIndex((stone, at) => stone !== value[y][at]);
    if (x >= 0) return mismatch(value[y][x], row[x], ` on ${game.toPoint({ x, y })}`);
  }
  return undefined;
}

function compareCaptures(value: unknown, game: Game): string | undefined {
  if (!isObjectOfCounts(value)) return 'it is not an object of counts by color';

  return game.rules.colors
    .filter((color) => value[color] !== undefined)
    .map((color) => mismatch(value[color], game.stonesCapturedBy(color), ` for ${color}`))
    .find(Boolean);
}

function compareLegalMoves(value: unknown, game: Game): string | undefined {
  if (!Array.isArray(value)) return 'it is not an array';
  const theirs = new Set<unknown>(value.map((point: unknown) => tidyName(point) ?? point));
  const missing = game.legalMoves().find((point) => !theirs.delete(point));
  if (missing !== undefined) return `the engine leaves out ${missing}`;
  return theirs.size > 0 ? `the engine allows ${quote([...theirs][0])}` : undefined;
}
