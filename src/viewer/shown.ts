import { readGame } from '../game/access.js';
import { Game } from '../game/game.js';
import { namesOf, playerTags } from '../notation/tags/players.js';
import { type Path, readRoute } from '../record/path.js';
import { checkProperties, checkRecord, type GameRecord, toRecord } from '../record/record.js';
import { visitAll } from '../record/tree.js';
import { wordsIn } from './comments.js';
import { type Edit, edited, kindOf } from './edits.js';
import { isSameRecord, type Line, lineOf, pathAlong } from './lines.js';
import { type Offer, Offers } from './offers.js';
import { endOfLine, pathTo, Spot, spotAt, spotInNextGame } from './tree.js';

/** Above this many moves, a list with every variation written out is no use to a reader. */
const MOST_MOVES_UNFOLDED = 600;

/** What a viewer shows, and where in it the person is. It has no DOM. A setter that throws changes nothing. */
export class Shown {
  record!: GameRecord;
  root!: Spot;
  spot!: Spot;
  /** The end of the main line. */
  end!: Spot;
  names!: string[];
  isLarge!: boolean;
  /** Whether there is no record or game yet. */
  isEmpty = true;
  /** What stands in the way of a first record. */
  status: 'loading' | Error | undefined;
  /** The page's own game, if it gave one and not a record. */
  #game: Game | undefined;
  #offers = new Offers();
  /** The person's last edit, if they have not stepped away since. */
  #lastEdit: Edit | undefined;
  /** The page's record, if it is not shown because a newer one is on its way. */
  #withheld: GameRecord | undefined;

  constructor() {
    this.clear();
  }

  get isGame(): boolean {
    return this.#game !== undefined;
  }

  get game(): Game {
    return this.#game ?? this.end.game;
  }

  /** Whether the person has edited this record, or one that it came from. */
  get hasEdits(): boolean {
    return !this.#offers.isEmpty;
  }

  get line(): Line {
    return lineOf(this.record, pathTo(this.spot));
  }

  /** The words of this move's comment, with any that the page has yet to hand back. */
  get words(): string {
    return this.#offers.typedOn(this.line) ?? wordsIn(this.spot.node.comment);
  }

  /** The record as the page knows it. A game has no names of its own, so it gets `names`. */
  recordOfPage(names: readonly string[] | undefined): GameRecord {
    const { record, game } = this;
    if (!this.isGame || names === undefined) return this.#withheld ?? record;
    return { ...record, tags: playerTags(game, names.slice(0, game.seatCount)) };
  }

  clear(status?: 'loading' | Error): void {
    this.#open(toRecord(Game.create()));
    this.#offers = new Offers();
    this.spot = this.root;
    this.isEmpty = true;
    this.status = status;
  }

  /**
   * Another record opens at its start. The person's own edit leaves them on their move. Returns the edits that
   * the page has to be told of again.
   */
  setRecord(record: GameRecord): Offer[] {
    checkTree(record);
    const offer = this.#offers.find(record, this.record);
    if (offer === undefined) {
      const isCopy = !this.isGame && isSameRecord(record, this.record);
      this.#show(record, isCopy ? this.line : []);
      if (!isCopy) this.#offers = new Offers();
      return [];
    }

    const isNews = !offer.isAnswered && !offer.isReplaced;
    // The very same record again is the page's own choice, such as an undo. A copy may be a server's echo.
    const isCopy = offer.record !== record && isSameRecord(offer.record, record);
    const isEcho = offer.isAnswered && isCopy && !this.#offers.isLatest(offer);
    const isBehind = isEcho || offer.isReplaced;
    const leadsOn = isNews && offer.edit === this.#lastEdit && kindOf(offer.edit) !== 'annotate';
    if (isBehind && offer.isRecent) this.#withheld = record;
    else this.#show(record, leadsOn ? lineOf(offer.record, offer.path) : this.line);
    return offer.isAnswered ? [] : this.#offers.answer(offer, record);
  }

  setGame(game: Game): void {
    const earlier = this.isGame ? this.spot : undefined;
    this.#open(toRecord(readGame(game)));
    this.#game = game;
    this.spot = earlier ? spotInNextGame(earlier, this.root) : this.end;
  }

  setPath(path: Path): void {
    this.goTo(spotAt(this.root, readRoute(this.record, path).path));
  }

  goTo(spot: Spot): void {
    if (spot !== this.spot) this.#lastEdit = undefined;
    this.spot = spot;
  }

  /** The spot of a move that the record has already, since to add it again is only a step. */
  spotAfter(edit: Edit): Spot | undefined {
    if (edit.type !== 'move') return undefined;
    const { record, path } = edited(this.record, pathTo(this.spot), edit);
    return record === this.record ? spotAt(this.root, path) : undefined;
  }

  offer(edit: Edit, names?: readonly string[]): Offer {
    this.#lastEdit = edit;
    return this.#offers.make(this.isGame ? this.recordOfPage(names) : this.record, this.line, edit);
  }

  /** The page has been silent for a while, so its last word counts. */
  stopWaiting(): void {
    this.#offers.stopWaiting();
    if (this.#withheld) this.#show(this.#withheld, this.line);
  }

  #show(record: GameRecord, line: Line): void {
    this.#open(record);
    this.spot = spotAt(this.root, pathAlong(record, line));
  }

  #open(record: GameRecord): void {
    const names = namesOf(record);
    this.root = Spot.rootOf(record);
    this.names = names;
    this.record = record;
    this.end = endOfLine(this.root);
    this.isLarge = [...visitAll(record.root)].length > MOST_MOVES_UNFOLDED;
    this.isEmpty = false;
    this.status = undefined;
    this.#game = undefined;
    this.#withheld = undefined;
  }
}

function checkTree(record: GameRecord): void {
  for (const { node } of visitAll(checkRecord(record).root))
    if (node.properties !== undefined) checkProperties(node.properties);
}
