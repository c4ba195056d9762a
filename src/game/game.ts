import { cellsOf } from '../board/bitboard.js';
import { xOf, yOf } from '../board/cell.js';
import { nameOf, namesOf } from '../board/grid.js';
import { layer } from '../board/layers.js';
import type { PointInput, XY } from '../board/point.js';
import { pendingLines } from '../rules/breakable-lines.js';
import { keyOf } from '../rules/key.js';
import { changedOptions, type Color, type Rules, type Stone } from '../rules/options.js';
import { type EndReason, type ResignReason, startingPosition } from '../rules/position.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { rulesetOf } from '../rules/ruleset.js';
import { type Choice, colorOfSeat, seatCount } from '../rules/turns.js';
import { PenteError } from '../support/errors.js';
import {
  hasMember,
  mustBe,
  readFields,
  readFlag,
  readInteger,
  readOneOf,
  readOptions,
} from '../support/input.js';
import { copyJson, deepFreeze } from '../support/json.js';
import type { Point } from '../support/point-name.js';
import { orThrow, Refused } from '../support/refused.js';
import type { Action, ActionInput } from './actions.js';
import { readCell, readColor, readSeat } from './arguments.js';
import { stoneOn } from './board-view.js';
import { diagramOf } from './diagram.js';
import { eventsOf, type GameEvent, type Phase } from './events.js';
import { legalActions, legalChoices, legalPoints } from './legal-moves.js';
import { actionOf, actorOf, errorInList, type Move } from './move.js';
import { activeColorsOf, namedLines, type Outcome, outcomeOf } from './outcome.js';
import { readSetup } from './read-setup.js';
import {
  judgeAction,
  judgeApplied,
  judgePlacement,
  judgePointOrAction,
  type Refusal,
  verdictOn,
} from './referee.js';
import { type GameSave, loadSave } from './save.js';
import { type Setup, setupOf } from './setup.js';
import { lastStateWhere, type Origin, STATE, State, statesUpTo } from './state.js';

const INSPECT: unique symbol = Symbol.for('nodejs.util.inspect.custom');
const BAD_ARGUMENT = 'invalid-argument';
const POWER_OPTION = ['power'];

/**
 * A game of Pente at one moment, with its history. It never changes: each action returns a new `Game`. A
 * property is deeply frozen, and is the same object each time. A method returns a new array, which you may
 * sort or shuffle. A _seat_ is a player's number in the order of play, from 0.
 *
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 *
 * const game = Game.create().place('K10').place('L10').place('A1').place('M10');
 * const next = game.place('N10');
 * next.stonesCapturedBy('white'); // => 2
 * game.stoneAt('L10'); // => 'black'
 * ```
 * @category Game
 */
export class Game {
  /** @internal */
  declare readonly [STATE]: State<Game>;

  private constructor(state: State<Game>) {
    if ((state as State<Game> | undefined)?.constructor !== State)
      throw new PenteError(BAD_ARGUMENT, 'use Game.create()');
    this[STATE] = state;
    state.owner = this;
  }

  /**
   * Starts a game on an empty board.
   *
   * @param rules - A variant's name, or options. Default: standard Pente.
   * @throws `invalid-rules`
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * Game.create('tournament').legalMoves(); // => ['K10']
   * Game.create({ size: 13, players: 3 }).rules.colors; // => ['white', 'black', 'red']
   * ```
   * @group Starting a game
   */
  static create(rules?: RulesInput): Game {
    const ruleset = rulesetOf(resolveRules(rules));
    return new Game(new State(null, { rules: ruleset.rules }, startingPosition(ruleset), 0));
  }

  /**
   * Starts from an empty board, and places a stone on each point in turn.
   *
   * @throws The illegal move's own code, with its `actionIndex`.
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * Game.fromMoves(['K10', 'L9', 'N10'], 'tournament').turn; // => 'black'
   * ```
   * @group Starting a game
   */
  static fromMoves(moves: Iterable<PointInput>, rules?: RulesInput): Game {
    let game = Game.create(rules);
    if (!hasMember(moves, Symbol.iterator)) throw mustBe(BAD_ARGUMENT, 'moves', 'an iterable object', moves);
    for (const point of moves) {
      const state = game[STATE];
      const move = judgePlacement(state.position, point, false);
      if (move instanceof Refused) throw errorInList(move, state.ply, game.turn);
      game = new Game(state.after(move));
    }
    return game;
  }

  /**
   * Starts from a given position. The first seat that plays the color `turn` moves next. If the position is
   * already won or drawn, the game is over.
   *
   * @throws `invalid-position` for duplicate, floating or off-board stones, or two winners.
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * const puzzle = Game.fromPosition({
   *   stones: { white: ['K10'], black: ['L10', 'M10'] },
   *   capturedStones: { white: 8 },
   * });
   * puzzle.place('N10').outcome; // => { winner: 'white', reason: 'captures' }
   * ```
   * @group Starting a game
   */
  static fromPosition(setup: Setup, rules?: RulesInput): Game {
    const ruleset = rulesetOf(resolveRules(rules));
    const position = readSetup(setup, ruleset);
    return new Game(new State(null, { rules: ruleset.rules, setup: setupOf(position) }, position, 0));
  }

  /**
   * Loads a save from {@link toJSON}, or its JSON text, by replaying every action.
   *
   * @throws `invalid-save`, with `cause`, and `actionIndex` if an action is the cause. `too-large` for more
   * than 64 MiB of text or 2 million actions.
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * const text = JSON.stringify(Game.fromMoves(['K10', 'L9']));
   * Game.fromJSON(text).stoneAt('L9'); // => 'black'
   * ```
   * @group Starting a game
   */
  static fromJSON(save: unknown): Game {
    return loadSave(save, (rules, setup) =>
      setup === undefined ? Game.create(rules) : Game.fromPosition(setup, rules),
    );
  }

  /**
   * Places a stone of the color to move, and returns the new game. Pass `{ power: true }` to place a power
   * stone.
   *
   * @throws `game-over`, `choice-required`, `invalid-point`, `off-board`, `occupied`, or the code of the rule
   * that it breaks: see {@link Errors | the errors page}. {@link check} reports the same problems without
   * throwing.
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * Game.create().place('k10').place({ x: 0, y: 0 }).stones('black'); // => ['A19']
   * ```
   * @group Acting
   */
  place(point: PointInput, options?: { readonly power?: boolean | undefined }): Game {
    const state = this[STATE];
    const power =
      options !== undefined && readFlag(BAD_ARGUMENT, 'power', readOptions(options, POWER_OPTION).power);
    return new Game(state.after(orThrow(judgePlacement(state.position, point, power))));
  }

  /**
   * Makes one of the {@link choices}. A player who chooses a color plays that color from now on.
   *
   * @throws `invalid-choice`
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * const game = Game.create({ opening: 'pie' }).place('K10').choose('white');
   * game.colorOf(1); // => 'white'
   * ```
   * @group Acting
   */
  choose(choice: Choice): Game {
    return this.apply({ type: 'choose', choice });
  }

  /**
   * Resigns for a player, on anyone's turn. The last color in the game wins. If two or more remain, they play
   * on, and the resigned color's stones stay.
   *
   * @throws `game-over`, or `invalid-argument` for an unknown reason or a seat that is not in play: see
   * {@link Errors | the errors page}.
   * @group Acting
   */
  resign(seat: number, reason?: ResignReason): Game {
    return new Game(afterAction(this[STATE], { type: 'resign', seat, reason }));
  }

  /**
   * Ends the game by agreement or by a ruling. A `winner` of `null` is a draw.
   *
   * @throws `game-over`, or `invalid-argument` for an unknown winner or reason: see {@link Errors | the errors page}.
   * @group Acting
   */
  end(result: { readonly winner: Color | null; readonly reason: EndReason }): Game {
    return new Game(
      afterAction(this[STATE], { ...readFields(BAD_ARGUMENT, 'the result', result), type: 'end' }),
    );
  }

  /**
   * Plays any action, or places a stone on a point. It succeeds exactly when {@link check} says `ok`. Pass
   * `seat` to act for one player, as a server does. That player may only place or choose on their turn, or
   * resign. Anything else throws `not-your-turn`.
   *
   * @throws `invalid-action`, `not-your-turn`, or the code that refuses the move: see
   * {@link Errors | the errors page}.
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * Game.create().apply({ type: 'place', point: 'K10' }, { seat: 0 }).seat; // => 1
   * ```
   * @group Acting
   */
  apply(action: ActionInput | PointInput, options?: { readonly seat?: number }): Game {
    const state = this[STATE];
    return new Game(state.after(orThrow(judgeApplied(state.position, action, options))));
  }

  /**
   * The points where a stone may go, row by row from the top left. It is empty in the phases `choose` and
   * `over`. With `near`, it lists only points within that distance of a stone, unless there are none.
   *
   * @throws `invalid-argument` for a bad option.
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * Game.create().place('A1').legalMoves({ near: 1 }); // => ['A2', 'B2', 'B1']
   * ```
   * @group What is legal
   */
  legalMoves(options?: { readonly near?: number | undefined }): Point[] {
    const { near } = readOptions(options, ['near']);
    return legalPoints(
      this[STATE].position,
      near === undefined ? near : readInteger(BAD_ARGUMENT, 'near', near, 0),
    );
  }

  /**
   * The choices that {@link choose} accepts now.
   * @group What is legal
   */
  choices(): Choice[] {
    return legalChoices(this[STATE].position);
  }

  /**
   * Every legal stone, power stone and choice. It is empty only when the game is over. The array is new, but
   * its actions may be shared and frozen.
   * @group What is legal
   */
  legalActions(): Action[] {
    return legalActions(this[STATE].position);
  }

  /**
   * Whether a point or an action is legal. Never throws.
   * @group What is legal
   */
  isLegal(move: PointInput | ActionInput, options?: { readonly seat?: number }): boolean {
    return !(judgePointOrAction(this[STATE].position, move, options) instanceof Refused);
  }

  /**
   * Whether a point or an action is legal, and if not, why. Never throws.
   *
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * const verdict = Game.create('tournament').check('A1');
   * if (!verdict.ok) {
   *   verdict.message; // => 'A1 is not the center: the first stone must go on K10'
   * }
   * ```
   * @group What is legal
   */
  check(
    move: PointInput | ActionInput,
    options?: { readonly seat?: number },
  ): { readonly ok: true } | Refusal {
    return verdictOn(judgePointOrAction(this[STATE].position, move, options));
  }

  /**
   * The game's rules, with every option filled in.
   * @group The position
   */
  get rules(): Rules {
    return this[STATE].position.ruleset.rules;
  }

  /**
   * The color of the next stone. After the game ends, it is the color that would have moved next.
   * @group The position
   */
  get turn(): Color {
    return this.rules.colors[this[STATE].position.turn.color];
  }

  /**
   * The player who moves now, counted from 0. After the game ends, it is the one who would have moved next.
   * @group The position
   */
  get seat(): number {
    return this[STATE].position.turn.seat;
  }

  /**
   * How many players there are: one for each color, or more with partners.
   * @group The position
   */
  get seatCount(): number {
    return seatCount(this.rules);
  }

  /**
   * The colors that have not resigned, in turn order.
   * @group The position
   */
  get activeColors(): readonly Color[] {
    const { position, views } = this[STATE];
    return (views.activeColors ??= Object.freeze(activeColorsOf(position)));
  }

  /**
   * What the player to move must do.
   * @group The position
   */
  get phase(): Phase {
    return this.isOver ? 'over' : this[STATE].position.turn.phase;
  }

  /**
   * How many stones have been placed since the start or the set-up.
   * @group The position
   */
  get ply(): number {
    return this[STATE].ply;
  }

  /**
   * Whether the game has an {@link outcome}.
   * @group The position
   */
  get isOver(): boolean {
    return this[STATE].position.ending !== null;
  }

  /**
   * Who won and why, or `null` while play goes on.
   * @group The position
   */
  get outcome(): Outcome | null {
    const state = this[STATE];
    const { position } = state;
    return position.ending && (state.views.outcome ??= outcomeOf(position, position.ending));
  }

  /**
   * With `breakableLines`, the lines that win unless the color to move captures one of their stones.
   * @group The position
   */
  get pendingLines(): readonly (readonly Point[])[] {
    const { position, views } = this[STATE];
    return (views.pendingLines ??= deepFreeze(namedLines(position, pendingLines(position))));
  }

  /**
   * The stone on every point, as `board[y][x]` from the top left. If you read the previous game's `board`,
   * each unchanged row is the same array in both.
   * @group The position
   */
  get board(): readonly (readonly (Stone | null)[])[] {
    return this[STATE].board;
  }

  /**
   * The stone on a point, or `null`.
   *
   * @throws `invalid-point` or `off-board`
   * @group The position
   */
  stoneAt(point: PointInput): Stone | null {
    const { position } = this[STATE];
    return stoneOn(position, readCell(position.ruleset.grid, point));
  }

  /**
   * The points that hold stones of one color, or power stones, row by row from the top left.
   *
   * @throws `invalid-argument` for a color that does not play in this game.
   * @group The position
   */
  stones(stone: Stone): Point[] {
    const { position } = this[STATE];
    const { grid, stones } = position.ruleset;
    const index = stones.indexOf(
      readOneOf<Stone>(BAD_ARGUMENT, 'stone', stone, [...this.rules.colors, 'power']),
    );
    return index < 0 ? [] : namesOf(grid, cellsOf(layer(position, index)));
  }

  /**
   * How many stones a color has taken. Five pairs is 10.
   *
   * @throws `invalid-argument` for a color that does not play in this game.
   * @group The position
   */
  stonesCapturedBy(color: Color): number {
    return this[STATE].position.captured[readColor(this.rules, color)];
  }

  /**
   * How many power stones a color has yet to place.
   *
   * @throws `invalid-argument` for a color that does not play in this game.
   * @group The position
   */
  powerStonesLeft(color: Color): number {
    return this[STATE].position.powerLeft[readColor(this.rules, color)];
  }

  /**
   * The color that a seat plays. In a swap opening, seat 0 has the first color until someone chooses.
   *
   * @throws `invalid-argument` for a seat that this game does not have.
   * @group The position
   */
  colorOf(seat: number): Color {
    const { rules } = this;
    return rules.colors[colorOfSeat(rules, this[STATE].position.turn, readSeat(rules, seat))];
  }

  /**
   * The seats that play a color: one, or more with partners.
   *
   * @throws `invalid-argument` for a color that does not play in this game.
   * @group The position
   */
  seatsOf(color: Color): number[] {
    readColor(this.rules, color);
    return Array.from({ length: this.seatCount }, (_, seat) => seat).filter(
      (seat) => this.colorOf(seat) === color,
    );
  }

  /**
   * A point's coordinates on this board.
   *
   * @throws `invalid-point` or `off-board`
   * @group The position
   */
  toXY(point: PointInput): XY {
    const cell = readCell(this[STATE].position.ruleset.grid, point);
    return { x: xOf(cell), y: yOf(cell) };
  }

  /**
   * A point's name on this board.
   *
   * @throws `invalid-point` or `off-board`
   * @group The position
   */
  toPoint(point: PointInput): Point {
    const { grid } = this[STATE].position.ruleset;
    return nameOf(grid, readCell(grid, point));
  }

  /**
   * What the last action did. Empty at the start.
   *
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * Game.create().place('K10').events.map((event) => event.type); // => ['placed', 'turn']
   * ```
   * @group History
   */
  get events(): readonly GameEvent[] {
    const { previous, cause, position, views } = this[STATE];
    return (views.events ??= previous
      ? eventsOf(previous.position, actionOf(position.ruleset.grid, cause as Move), position, this.outcome)
      : deepFreeze([]));
  }

  /**
   * Every action since the start or the set-up.
   * @group History
   */
  get history(): readonly Action[] {
    const state = this[STATE];
    return (state.views.history ??= Object.freeze(
      statesUpTo(state)
        .slice(1)
        .map(({ action }) => action),
    ));
  }

  /**
   * The point of the last stone, even if that stone has left the board. It is `null` before the first stone.
   * @group History
   */
  get lastMove(): Point | null {
    const action = lastStateWhere(this[STATE], (move) => move.type === 'place')?.action;
    return action?.type === 'place' ? action.point : null;
  }

  /**
   * The game before the last action, or `null` at the start.
   * @group History
   */
  get previous(): Game | null {
    return this[STATE].previous?.owner ?? null;
  }

  /**
   * The game before the last action, or this one at the start.
   * @group History
   */
  undo(): Game {
    return this.previous ?? this;
  }

  /**
   * Takes back a player's last action, and everything after it. A resignation counts as an action. Returns
   * this game if that player has not acted yet.
   *
   * @throws `invalid-argument` for a seat that this game does not have.
   * @example
   * ```ts
   * import { Game } from 'pente-rules';
   *
   * Game.fromMoves(['K10', 'L9', 'N10', 'M7']).takeBack(0).lastMove; // => 'L9'
   * ```
   * @group History
   */
  takeBack(seat: number): Game {
    readSeat(this.rules, seat);
    const state = lastStateWhere(this[STATE], (action, before) => actorOf(action, before) === seat);
    return state?.previous?.owner ?? this;
  }

  /**
   * The game after that many actions, where {@link ply} counts only stones. A negative number counts back from here.
   *
   * @throws `invalid-argument` if the number is outside the game's history.
   * @group History
   */
  at(actions: number): Game {
    const states = statesUpTo(this[STATE], Number.isInteger(actions) && actions < 0 ? 1 - actions : Infinity);
    const last = states.length - 1;
    readInteger(BAD_ARGUMENT, 'actions', actions, -last, last);
    return states[actions < 0 ? last + actions : actions].owner;
  }

  /**
   * A string that identifies the position, for use in a `Map`. Under the same rules, two games have the same
   * key exactly when they have the same stones, turn, phase, captures, power stones, colors in play and
   * opening still to come. It ignores seats. Do not store it: it may change in any release.
   * @group Saving and showing
   */
  get key(): string {
    const { position, views } = this[STATE];
    return (views.key ??= keyOf(position));
  }

  /**
   * The position without its history, for {@link fromPosition}. It does not record a swap of colors, so in
   * the new game seat 0 plays the first color.
   * @group Saving and showing
   */
  toSetup(): Setup {
    return setupOf(this[STATE].position);
  }

  /**
   * The whole game as plain JSON, for {@link fromJSON}. `JSON.stringify` calls this.
   * @group Saving and showing
   */
  toJSON(): GameSave {
    const states = statesUpTo(this[STATE]);
    const { rules, setup } = states[0].cause as Origin;
    return {
      ...copyJson({ format: 1, rules: changedOptions(rules), setup } as const),
      actions: states.slice(1).map(({ position, cause }) => actionOf(position.ruleset.grid, cause as Move)),
    };
  }

  /**
   * A diagram with coordinates, turn and captures. Node's `console.log` shows it too.
   * @group Saving and showing
   */
  toString(): string {
    return diagramOf(this[STATE].position);
  }

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }
}

// Freezing each game would cost as much as a move. This alone refuses assignment to any member.
Object.freeze(Game.prototype);

/** For an action that was put together from a method's arguments. */
function afterAction(state: State<Game>, action: unknown): State<Game> {
  return state.after(orThrow(judgeAction(state.position, action, undefined, BAD_ARGUMENT)));
}
