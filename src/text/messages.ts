import type { OfferKind } from '../game/table-events.js';
import type { Color, Stone } from '../rules/options.js';
import type { EndReason, ResignReason } from '../rules/position.js';

/**
 * Who a sentence is about.
 * @category Wording
 */
export interface Player {
  /** From the `names` option. It is missing if that has none, or if the sentence is about two partners. */
  readonly name?: string;
  /** The color that they play, or the color of the stone that they place. */
  readonly color: Color;
  /** Their seat, from 0. Use it before a swap, when the color does not identify the player. */
  readonly seat: number;
}

/**
 * Every sentence and label, as a function of the facts that it needs. Points are already lettered as
 * the player sees them. A minor release may add entries.
 * @category Wording
 */
export interface Messages {
  /** An ordinary turn. */
  toMove: (facts: Player) => string;
  /** The first stone has to go on the center. */
  toPlaceOnCenter: (facts: Player & { point: string }) => string;
  /** The opening keeps this stone `distance` from the center, or `lineDistance` along its row and column. */
  toPlaceAway: (facts: Player & { point: string; distance: number; lineDistance: number }) => string;
  /** A swap opening: `count` stones are still to be placed before the other player chooses. */
  toPlaceOpening: (facts: Player & { count: number }) => string;
  /** A color has to be chosen. With `mayDefer`, the player may place two more stones instead. */
  toChoose: (facts: Player & { mayDefer: boolean }) => string;
  /** A bonus stone may follow a power stone. */
  toPlaceBonus: (facts: Player) => string;
  /** The opponent's line wins unless it is broken on one of `points`. */
  toBreakLine: (facts: Player & { points: string[] }) => string;

  /** A win by `count` stones in a row. */
  wonByLine: (facts: Player & { count: number }) => string;
  /** A win by capturing `count` stones. */
  wonByCaptures: (facts: Player & { count: number }) => string;
  /** A win because the opponent's stone on `point` was a foul. */
  wonByFoul: (facts: Player & { foul: 'overline' | 'double-four' | 'double-three'; point: string }) => string;
  /** A win because `loser` gave up. */
  wonByResignation: (facts: Player & { loser: Player; reason: ResignReason }) => string;
  /** A win that was agreed or awarded. */
  wonByDecision: (facts: Player & { reason: EndReason }) => string;
  /** A draw. */
  drawn: (facts: { reason: 'no-moves' | 'simultaneous' | EndReason }) => string;

  /** A win that a record gives, and that the board does not show. */
  wonOnRecord: (facts: Player) => string;
  /** A draw that a record gives, and that the board does not show. */
  drawnOnRecord: () => string;

  /** A stone was placed. */
  placed: (facts: Player & { point: string; stone: Stone }) => string;
  /** Stones were captured. */
  captured: (facts: Player & { points: string[] }) => string;
  /** Someone moved between two opposing stones and lost their own, and this player gained them. */
  poofed: (facts: Player & { points: string[] }) => string;
  /** This player's line wins unless it is broken on one of `points`. */
  linePending: (facts: Player & { points: string[] }) => string;
  /** This player's line was broken. */
  lineBroken: (facts: Player) => string;
  /** A player chose `color`. */
  choseColor: (facts: Player) => string;
  /** A player chose to place two more stones. */
  deferred: (facts: Player) => string;
  /** A player skipped the bonus stone. */
  skippedBonus: (facts: Player) => string;
  /** A player left, and the others play on. */
  left: (facts: Player & { reason: ResignReason }) => string;

  /** At a table: a player made an offer. */
  offered: (facts: Player & { kind: OfferKind }) => string;
  /** At a table: a player accepted the offer. */
  accepted: (facts: Player & { kind: OfferKind }) => string;
  /** At a table: a player declined the offer. */
  declined: (facts: Player & { kind: OfferKind }) => string;
  /** At a table: a player withdrew their own offer. */
  withdrawn: (facts: Player & { kind: OfferKind }) => string;
  /** At a table: the game moved on, and this player's offer got no answer. */
  lapsed: (facts: Player & { kind: OfferKind }) => string;
  /** At a table: `count` moves were taken back, as this player asked. */
  takenBack: (facts: Player & { count: number }) => string;
  /** At a table: this player's clock gained `time`, which is written as on a clock. */
  timeAdded: (facts: Player & { time: string }) => string;
  /** At a table: the host paused the game. */
  paused: () => string;
  /** At a table: the pause is over. */
  resumed: () => string;
  /** A clock with a day or more on it. */
  clockInDays: (facts: { days: number; hours: number }) => string;

  /** Refusal: the game is over. */
  gameOver: () => string;
  /** Refusal: it is this other player's turn. */
  notYourTurn: (facts: Player) => string;
  /** Refusal: a color has to be chosen first. */
  choiceRequired: () => string;
  /** Refusal: there is no such point. */
  noSuchPoint: () => string;
  /** Refusal: a stone is there. */
  occupied: (facts: { point: string }) => string;
  /** Refusal: under gravity, the column has no room. */
  columnFull: () => string;
  /** Refusal: under gravity, nothing is below the point. */
  floating: (facts: { point: string }) => string;
  /** Refusal: no power stone is left, or with `isBonus`, a bonus stone cannot be one. */
  noPowerStone: (facts: { isBonus: boolean }) => string;
  /** Refusal: a bonus stone has to go on a bonus point. */
  notABonusPoint: () => string;
  /** Refusal: the first stone has to go on the center, which is `point`. */
  centerRequired: (facts: { point: string }) => string;
  /** Refusal: the stone is too near the center, which is `point`. */
  tooCloseToCenter: (facts: { point: string; distance: number; lineDistance: number }) => string;
  /** Refusal: the stone would be flanked, or would be a foul. */
  forbidden: (facts: {
    point: string;
    rule: 'self-capture' | 'double-three' | 'double-four' | 'overline';
  }) => string;
  /** Refusal: the table changed while the request was on its way. */
  outOfDate: () => string;
  /** Refusal: another offer waits for an answer. */
  offerPending: () => string;
  /** Refusal: there is no such offer to answer. */
  noOffer: () => string;
  /** Refusal: nobody can move during a pause. */
  whilePaused: () => string;
  /** Refusal: any other action that cannot be taken now. */
  notPossible: () => string;

  /** In a list of moves: a power stone. */
  powerMove: (facts: { point: string }) => string;
  /** In a list of moves: a choice. */
  choiceMove: (facts: { choice: Color | 'defer' | 'skip' }) => string;
  /** In a list of moves: a player gave up. */
  resignMove: (facts: { reason: ResignReason }) => string;
  /** In a list of moves: an agreed or awarded ending. */
  endMove: (facts: { winner: Color | null; reason: EndReason }) => string;
  /** In a list of moves: a result that a record gives, and that the board does not show. */
  resultMove: (facts: { winner: Color | null }) => string;

  /** `<pente-board>`: the name of the grid, for a screen reader. */
  boardLabel: () => string;
  /** `<pente-board>`: the name of a grid on which nobody may move. */
  pictureLabel: () => string;
  /** `<pente-board>`: a point and what is on it, for a screen reader. */
  pointLabel: (facts: { point: string; stone: Stone | null }) => string;
  /** `<pente-board>`: a color's captured stones, and how many win. */
  capturesLabel: (facts: Player & { count: number; target: number | null }) => string;
  /** `<pente-board>`: the button for a choice. */
  choiceButton: (facts: { choice: Color | 'defer' | 'skip' }) => string;
  /** `<pente-board>`: the button that makes the next stone a power stone. `count` are left. */
  powerButton: (facts: { count: number }) => string;
  /** `<pente-board>`: the button that confirms a tap. */
  confirmButton: (facts: { point: string }) => string;

  /** `<pente-viewer>`: its name, for a screen reader. */
  viewerLabel: () => string;
  /** `<pente-viewer>`: what stands in a player's row. */
  playerName: (facts: Player) => string;
  /** `<pente-viewer>`: what stands beside the name of a player who has left. */
  leftLabel: () => string;
  /** `<pente-viewer>`: the name of the choice among a file's games. */
  gamesLabel: () => string;
  /** `<pente-viewer>`: a color on its own, for a screen reader. */
  colorName: (facts: { color: Color }) => string;
  /** `<pente-viewer>`: the name of the list of moves. */
  movesLabel: () => string;
  /** `<pente-viewer>`: the entry of that list that comes before the first move. */
  startLabel: () => string;
  /** `<pente-viewer>`: a move, for a screen reader. `text` includes its glyph. */
  moveLabel: (facts: {
    text: string;
    number: number | null;
    color: Color | null;
    captured: number;
    isVariation: boolean;
  }) => string;
  /** `<pente-viewer>`: the buttons that step through the moves. */
  stepButton: (facts: { step: 'first' | 'previous' | 'next' | 'last' }) => string;
  /** `<pente-viewer>`: the button that leads from an earlier position back to the end. */
  returnButton: () => string;
  /** `<pente-viewer>`: a record has a move that is not allowed. `reason` is one of the refusals above. */
  illegalMove: (facts: { text: string; reason: string }) => string;
  /** `<pente-viewer>`: the buttons that change the tree of moves. */
  editButton: (facts: { edit: 'promote' | 'delete' }) => string;
  /** `<pente-viewer>`: the names of the editor's fields. */
  editLabel: (facts: { field: 'comment' | 'glyph' | 'tool' }) => string;
  /** `<pente-viewer>`: what a click on the board adds. */
  toolName: (facts: {
    tool: 'move' | 'circle' | 'square' | 'triangle' | 'cross' | 'label' | 'arrow';
  }) => string;
  /** `<pente-viewer>`: its file is on the way. */
  loading: () => string;
  /** `<pente-viewer>` and `<pente-puzzle>`: the game or the engine did not load. `cause` is in English. */
  loadFailed: (facts: { cause: string }) => string;

  /** `<pente-puzzle>`: this player has to win within `count` moves. */
  puzzleTask: (facts: Player & { count: number }) => string;
  /** `<pente-puzzle>`: the engine is at work. */
  puzzleThinking: () => string;
  /** `<pente-puzzle>`: the move wins in time, and the puzzle goes on. */
  puzzleRight: () => string;
  /** `<pente-puzzle>`: the game is won. */
  puzzleSolved: () => string;
  /** `<pente-puzzle>`: the move is proved to win, but not within `count` moves. */
  puzzleSlower: (facts: { count: number }) => string;
  /** `<pente-puzzle>`: the move does not win within `count` moves. Whether it wins later is not known. */
  puzzleWrong: (facts: { count: number }) => string;
  /** `<pente-puzzle>`: the search ran out of time, so nothing is known. */
  puzzleUnknown: () => string;
  /** `<pente-puzzle>`: no move wins within `count` moves. */
  puzzleImpossible: (facts: { count: number }) => string;
  /** `<pente-puzzle>`: a move that wins. */
  puzzleHint: (facts: { move: string }) => string;
  /** `<pente-puzzle>`: the moves of both sides, up to the win. */
  puzzleSolution: (facts: { moves: string[] }) => string;
  /** `<pente-puzzle>`: its buttons. */
  puzzleButton: (facts: { button: 'hint' | 'solution' | 'retry' }) => string;
}
