import { cellOfIndex, indexOfCell } from '../board/grid.js';
import type { PointInput } from '../board/point.js';
import { imageOf, type Symmetry } from '../board/symmetry.js';
import { positionOf } from '../game/access.js';
import { type Action, type ActionInput, asActionFields } from '../game/actions.js';
import { readCell } from '../game/arguments.js';
import type { Game } from '../game/game.js';
import { legalChoices, placementsOn } from '../game/legal-moves.js';
import { legalCells } from '../rules/legality.js';
import { OPENINGS } from '../rules/openings.js';
import { changedOptions, type Rules } from '../rules/options.js';
import type { Position } from '../rules/position.js';
import { mayPlacePowerStone } from '../rules/power-stones.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { rulesetOf } from '../rules/ruleset.js';
import type { Choice } from '../rules/turns.js';
import { PenteError } from '../support/errors.js';
import { hasMember, mustBe, readFlag } from '../support/input.js';
import { orThrow } from '../support/refused.js';
import { markCells, planesOf } from './planes.js';
import { checkAllowed } from './symmetries.js';

/**
 * A number for every action under one set of rules, and positions as arrays of numbers, for a learning
 * program. The indexes and the planes stay the same in every release. The guide {@link "Write a bot"} lists them.
 * @category Bots
 */
export interface ActionSpace {
  /** Every stone, power stone and choice that these rules can allow, by index. */
  readonly actions: readonly Action[];
  /** The size of what `planes` returns. */
  readonly shape: readonly [planes: number, height: number, width: number];
  /**
   * The index of an action or a point. An ordinary stone's is `y * width + x`.
   * @throws `invalid-point`, `off-board`, or `invalid-action` for an action that is not one of `actions`.
   */
  indexOf(move: ActionInput | PointInput): number;
  /**
   * For each index, 1 if that action is legal, and otherwise 0. It overwrites `out`, if you pass it.
   * @throws `invalid-argument` for a game under other rules, or an `out` of another type or length.
   */
  mask(game: Game, out?: Uint8Array): Uint8Array;
  /**
   * The position as numbers from 0 to 1, plane by plane and row by row. Two positions with the same planes have
   * the same legal actions, now and later. It overwrites `out`, if you pass it.
   * @throws `invalid-argument` for a game under other rules, or an `out` of another type or length.
   */
  planes(game: Game, out?: Float32Array): Float32Array;
  /**
   * For each index, the one that its action turns into when the board is rotated or mirrored.
   * @throws `invalid-argument` for a symmetry that the rules do not allow.
   */
  permutation(symmetry: Symmetry): Uint16Array;
}

const CODE = 'invalid-argument';

/**
 * Numbers the actions of a variant, and turns its positions into a mask and input planes.
 *
 * @param rules - Default: standard Pente.
 * @throws `invalid-rules`
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { actionSpace } from 'pente-rules/analysis';
 *
 * const space = actionSpace('tournament');
 * space.indexOf('K10'); // => 180
 * space.mask(Game.create('tournament')).indexOf(1); // => 180
 * space.shape; // => [7, 19, 19]
 * ```
 * @category Bots
 */
export function actionSpace(rules?: RulesInput): ActionSpace {
  const ruleset = rulesetOf(resolveRules(rules));
  const { grid, hasPowerStones } = ruleset;
  const points = grid.names.length;
  const stones = [...placementsOn(grid, false), ...(hasPowerStones ? placementsOn(grid, true) : [])];
  const choices = everyChoice(ruleset.rules);
  const actions = [...stones, ...choices.map((choice): Action => Object.freeze({ type: 'choose', choice }))];
  const layout = planesOf(ruleset);
  const readPosition = positionReader(ruleset.rules);

  function indexOf(move: unknown): number {
    if (!hasMember(move, 'type')) return indexOfCell(grid, readCell(grid, move));
    const { type, point, power, choice } = orThrow(asActionFields('invalid-action', move));
    const isPower = readFlag('invalid-action', 'power', power);
    if (type === 'place' && (hasPowerStones || !isPower))
      return indexOfCell(grid, readCell(grid, point)) + (isPower ? points : 0);
    if (type === 'choose' && choices.includes(choice as Choice))
      return stones.length + choices.indexOf(choice as Choice);
    throw mustBe('invalid-action', 'the action', 'a stone or a choice that these rules have', move);
  }

  function mask(game: Game, given?: Uint8Array): Uint8Array {
    const position = readPosition(game);
    const out = blankArray(Uint8Array, actions.length, given);
    markCells(out, 0, grid, legalCells(position));
    if (mayPlacePowerStone(position)) out.copyWithin(points, 0, points);
    for (const choice of legalChoices(position)) out[stones.length + choices.indexOf(choice)] = 1;
    return out;
  }

  function planes(game: Game, given?: Float32Array): Float32Array {
    const position = readPosition(game);
    const out = blankArray(Float32Array, layout.length * points, given);
    layout.forEach((plane, index) => {
      const shown = plane(position);
      const start = index * points;
      if (typeof shown !== 'number') markCells(out, start, grid, shown);
      else if (shown !== 0) out.fill(shown, start, start + points);
    });
    return out;
  }

  function permutation(symmetry: Symmetry): Uint16Array {
    checkAllowed(symmetry, ruleset.rules);
    return Uint16Array.from(actions.keys(), (index) => {
      if (index >= stones.length) return index;
      const point = index % points;
      return index - point + indexOfCell(grid, imageOf(cellOfIndex(grid, point), symmetry, grid));
    });
  }

  const shape = Object.freeze([layout.length, grid.height, grid.width] as const);
  return Object.freeze({ actions: Object.freeze(actions), shape, indexOf, mask, planes, permutation });
}

function everyChoice({ opening, colors, powerStones, bonusPoints }: Rules): Choice[] {
  const choices: Choice[] = OPENINGS[opening].choiceAfter === undefined ? [] : [...colors];
  if (OPENINGS[opening].deferredChoiceAfter !== undefined) choices.push('defer');
  if (powerStones > 0 && bonusPoints.length > 0) choices.push('skip');
  return choices;
}

/** Equal rules are often another object. Comparing them is slow, so it is done once for each. */
function positionReader(rules: Rules): (game: Game) => Position {
  const equalRules = new WeakSet([rules]);
  return (game) => {
    const position = positionOf(game);
    const theirs = position.ruleset.rules;
    if (equalRules.has(theirs)) return position;
    const others = Object.keys(changedOptions(theirs, rules));
    if (others.length > 0)
      throw new PenteError(CODE, `the game's rules differ from the action space's in ${others.join(', ')}`);
    equalRules.add(theirs);
    return position;
  };
}

/** Not `instanceof`, which fails for an array from another frame or test environment. */
function blankArray<Numbers extends Uint8Array | Float32Array>(
  type: new (length: number) => Numbers,
  length: number,
  given: Numbers | undefined,
): Numbers {
  if (given === undefined) return new type(length);
  if (!ArrayBuffer.isView(given) || given[Symbol.toStringTag] !== type.name || given.length !== length)
    throw new PenteError(CODE, `out must be a ${type.name} of length ${length}`);
  given.fill(0);
  return given;
}
