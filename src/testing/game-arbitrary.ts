import * as fc from 'fast-check';
import { Game } from '../game/game.js';
import type { Rules } from '../rules/options.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { seatCount } from '../rules/turns.js';
import { PenteError } from '../support/errors.js';
import { readFlag, readInteger, readOptions } from '../support/input.js';
import { type Dice, pick, playLively } from './player.js';
import { perform, scriptOf, shorterGames } from './shrink.js';

/**
 * Which games {@link gameArbitrary} makes. Shrinking keeps to these too.
 * @category Arbitraries
 */
export interface GameArbitraryOptions {
  /** Fixed rules, or an arbitrary such as {@link rulesArbitrary}. Default: standard Pente. */
  readonly rules?: RulesInput | fc.Arbitrary<RulesInput>;
  /** The fewest stones placed. Default 0. */
  readonly minPly?: number;
  /** The most stones placed. Default: 60 more than `minPly`, or 1,000 more with `finished: true`. */
  readonly maxPly?: number;
  /** Only games that are over, or only games that are not. Default: both. */
  readonly finished?: boolean;
}

interface Limits {
  readonly minPly: number;
  readonly maxPly: number;
  readonly finished: boolean | undefined;
}

const CODE = 'invalid-argument';
const ATTEMPTS = 100;

/**
 * Legal games whose moves cluster, so that captures, lines and edges all come up. A failing game
 * shrinks to a short one, and prints as code that rebuilds it.
 *
 * @throws `invalid-argument`, while generating, if the rules leave no room for `minPly` stones.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { gameArbitrary } from 'pente-rules/testing';
 *
 * const finishedKeryo = gameArbitrary({ rules: 'keryo', finished: true });
 * fc.assert(fc.property(finishedKeryo, (game) => game.legalMoves().length === 0));
 * ```
 * @category Arbitraries
 */
export function gameArbitrary(options?: GameArbitraryOptions): fc.Arbitrary<Game> {
  const fields = readOptions(options, ['rules', 'minPly', 'maxPly', 'finished']);
  const finished = fields.finished === undefined ? undefined : readFlag(CODE, 'finished', fields.finished);
  const { minPly: least = 0 } = fields;
  const minPly = readInteger(CODE, 'minPly', least, 0);
  const { maxPly: most = minPly + (finished ? 1000 : 60) } = fields;
  const maxPly = readInteger(CODE, 'maxPly', most, minPly);
  const rules = isArbitrary(fields.rules)
    ? fields.rules
    : fc.constant(resolveRules(fields.rules as RulesInput));
  return new GameArbitrary(rules, { minPly, maxPly, finished });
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
  readonly #limits: Limits;

  constructor(rules: fc.Arbitrary<RulesInput>, limits: Limits) {
    super();
    this.#rules = rules;
    this.#limits = limits;
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Game> {
    const dice: Dice = (min, max) => random.nextInt(min, max);
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const rules = this.#rules.generate(random, bias);
      const game = playWithin(resolveRules(rules.value), this.#limits, dice, attempt);
      if (fits(game, this.#limits)) return printable(game, rules);
    }
    throw new PenteError(
      CODE,
      `no game under these rules reached minPly ${this.#limits.minPly}: lower it, or use a larger board`,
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
    for (const shorter of shorterGames(game)) {
      if (shorter.history.length < script.length && fits(shorter, this.#limits))
        yield printable(shorter, rules);
    }
    for (const simpler of this.#rules.shrink(rules.value, rules.context)) {
      const replayed = perform(script, Game.create(simpler.value));
      if (fits(replayed, this.#limits)) yield printable(replayed, simpler);
    }
  }
}

type Shrinks = ReturnType<fc.Arbitrary<Game>['shrink']>;

/** fast-check 4 wants its own `Stream`. Version 5 has none, so a bundler must not see it imported. */
function asShrinks(values: Generator<fc.Value<Game>>): Shrinks {
  const Stream = Reflect.get(fc, 'Stream') as (new (values: unknown) => Shrinks) | undefined;
  return Stream ? new Stream(values) : (values as unknown as Shrinks);
}

function playWithin(rules: Rules, { minPly, maxPly, finished }: Limits, dice: Dice, attempt: number): Game {
  const endsOffTheBoard = finished !== false && dice(1, 25) === 1;
  const lastPly = finished && !endsOffTheBoard ? maxPly : dice(minPly, maxPly);
  const game = playLively(rules, dice, lastPly, finished === false ? Infinity : minPly);
  // A low maxPly may leave too few stones for any win on the board.
  const mustEnd = endsOffTheBoard || (finished === true && attempt > ATTEMPTS / 5);
  if (!mustEnd) return game;

  const unfinished = game.isOver ? game.undo() : game;
  if (rules.colors.length === 2 && dice(0, 1) === 1) {
    return unfinished.resign(
      dice(0, seatCount(rules) - 1),
      pick(['resignation', 'timeout', 'forfeit'] as const, dice),
    );
  }
  const reason = pick(['agreement', 'adjudication'] as const, dice);
  return unfinished.end({ winner: pick([...rules.colors, null], dice), reason });
}

function fits(game: Game, { minPly, finished = game.isOver }: Limits): boolean {
  return game.ply >= minPly && game.isOver === finished;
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
