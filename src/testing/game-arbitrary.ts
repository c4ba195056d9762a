import * as fc from 'fast-check';
import type { Action } from '../game/actions.js';
import { Game } from '../game/game.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { PenteError } from '../support/errors.js';
import { checkFunction, readFlag, readInteger, readOptions } from '../support/input.js';
import type { Dice } from './dice.js';
import { type Allow, type Bounds, fits, playOut } from './play-out.js';
import { perform, scriptOf, shorterGames } from './shrink.js';

/**
 * Which games {@link gameArbitrary} makes. A shrunk game obeys these options too.
 * @category Arbitraries
 */
export interface GameArbitraryOptions {
  /** Fixed rules, or an arbitrary such as {@link rulesArbitrary}. Default: standard Pente. */
  readonly rules?: RulesInput | fc.Arbitrary<RulesInput> | undefined;
  /** The fewest stones placed. Default 0. */
  readonly minPly?: number | undefined;
  /** The most stones placed. Default: 60 more than `minPly`, or 1,000 more with `finished: true`. */
  readonly maxPly?: number | undefined;
  /** Only games that are over, or only games that are not. Default: both. */
  readonly finished?: boolean | undefined;
  /**
   * A house rule. It is asked about a legal stone or choice in a game, and no game has one that it refuses. A
   * game in which it allows nothing stops there.
   */
  readonly allow?: ((game: Game, action: Action) => boolean) | undefined;
}

const CODE = 'invalid-argument';
const ATTEMPTS = 100;

/**
 * Generates legal games that are rich in captures, lines, overlines and play along the edges. A failing game
 * shrinks to a short one, and prints as code that rebuilds it.
 *
 * @throws `invalid-argument`, while generating, if the rules leave no room for `minPly` stones.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { gameArbitrary } from 'pente-rules/testing';
 *
 * const finishedKeryo = gameArbitrary({ rules: 'keryo', finished: true });
 * await fc.assert(fc.property(finishedKeryo, (game) => game.legalMoves().length === 0));
 * ```
 * @category Arbitraries
 */
export function gameArbitrary(options?: GameArbitraryOptions): fc.Arbitrary<Game> {
  return gamesWithin(options, { mayActOffBoard: true });
}

export function gamesWithin(
  options: unknown,
  { mayActOffBoard }: Pick<Bounds, 'mayActOffBoard'>,
): fc.Arbitrary<Game> {
  const fields = readOptions(options, ['rules', 'minPly', 'maxPly', 'finished', 'allow']);
  const { allow = () => true } = fields;
  checkFunction('allow', allow);
  const finished = fields.finished === undefined ? undefined : readFlag(CODE, 'finished', fields.finished);
  const { minPly: least = 0 } = fields;
  const minPly = readInteger(CODE, 'minPly', least, 0);
  const { maxPly: most = minPly + (finished ? 1000 : 60) } = fields;
  const maxPly = readInteger(CODE, 'maxPly', most, minPly);
  const rules = isArbitrary(fields.rules)
    ? fields.rules
    : fc.constant(resolveRules(fields.rules as RulesInput));
  return new GameArbitrary(rules, { minPly, maxPly, finished, allow: allow as Allow, mayActOffBoard });
}

/** Not `instanceof`: the caller's fast-check may be the other module format's copy. */
function isArbitrary(value: unknown): value is fc.Arbitrary<RulesInput> {
  try {
    return typeof (value as fc.Arbitrary<RulesInput>).generate === 'function';
  } catch {
    return false;
  }
}

/** Each game's context is the value that its rules came from, so that they can shrink too. */
class GameArbitrary extends fc.Arbitrary<Game> {
  readonly #rules: fc.Arbitrary<RulesInput>;
  readonly #bounds: Bounds;

  constructor(rules: fc.Arbitrary<RulesInput>, bounds: Bounds) {
    super();
    this.#rules = rules;
    this.#bounds = bounds;
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Game> {
    const dice: Dice = (min, max) => random.nextInt(min, max);
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const rules = this.#rules.generate(random, bias);
      const game = playOut(
        resolveRules(rules.value),
        this.#bounds,
        dice,
        this.#bounds.finished === true && attempt > ATTEMPTS / 5,
      );
      if (fits(game, this.#bounds)) return printable(game, rules);
    }
    throw new PenteError(
      CODE,
      `no game under these rules reached minPly ${this.#bounds.minPly}${this.#bounds.finished ? ' and ended by maxPly' : ''}: widen the limits, or change the board`,
    );
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the signature needs a name to narrow
  canShrinkWithoutContext(_value: unknown): _value is Game {
    return false;
  }

  shrink(game: Game, context: unknown): Shrinks {
    return asShrinks(this.#simplerGames(game, context as fc.Value<RulesInput>));
  }

  *#simplerGames(game: Game, rules: fc.Value<RulesInput>): Generator<fc.Value<Game>> {
    const script = scriptOf(game);
    const { allow } = this.#bounds;
    for (const shorter of shorterGames(game, allow)) {
      if (shorter.history.length < script.length && fits(shorter, this.#bounds))
        yield printable(shorter, rules);
    }
    for (const simpler of this.#rules.shrink(rules.value, rules.context)) {
      const replayed = perform(script, Game.create(simpler.value), allow);
      if (fits(replayed, this.#bounds)) yield printable(replayed, simpler);
    }
  }
}

type Shrinks = ReturnType<fc.Arbitrary<Game>['shrink']>;

/** fast-check 4 wants its own `Stream`. Version 5 has none, so a bundler must not see it imported. */
function asShrinks(values: Generator<fc.Value<Game>>): Shrinks {
  const Stream = Reflect.get(fc, 'Stream') as (new (values: unknown) => Shrinks) | undefined;
  return Stream ? new Stream(values) : (values as unknown as Shrinks);
}

/** The printer is not enumerable, so the game still equals any other with its rules and history. */
function printable(game: Game, rules: fc.Value<RulesInput>): fc.Value<Game> {
  return new fc.Value(Object.defineProperty(game, fc.toStringMethod, { value: printAsCode }), rules);
}

function printAsCode(this: Game): string {
  const save = this.toJSON();
  const points = save.actions.flatMap((action) =>
    action.type === 'place' && !action.power ? [action.point] : [],
  );
  if (points.length < save.actions.length) return `Game.fromJSON(${JSON.stringify(save)})`;
  const rules = Object.keys(save.rules).length === 0 ? '' : `, ${JSON.stringify(save.rules)}`;
  return `Game.fromMoves(${JSON.stringify(points)}${rules})`;
}
