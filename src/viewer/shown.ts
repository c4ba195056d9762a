import { readGame } from '../game/access.js';
import { Game } from '../game/game.js';
import { namesOf } from '../notation/tags/players.js';
import { type Path, readRoute } from '../record/path.js';
import { checkProperties, checkRecord, type GameRecord, toRecord } from '../record/record.js';
import { visitAll } from '../record/tree.js';
import { endOfLine, Spot, spotAt, spotInNextGame } from './tree.js';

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
  /** What stands in the way of a first record. */
  status: 'loading' | Error | undefined;
  /** The page's own game, if it gave one and not a record. */
  #game: Game | undefined;
  /** The latest edit, which the page may give back. */
  #offered: { record: GameRecord; path: Path } | undefined;

  constructor() {
    this.clear();
  }

  get isGame(): boolean {
    return this.#game !== undefined;
  }

  get game(): Game {
    return this.#game ?? this.end.game;
  }

  clear(status?: 'loading' | Error): void {
    this.setRecord(toRecord(Game.create()));
    this.status = status;
  }

  /** It opens at its start, unless it is the person's own edit. */
  setRecord(record: GameRecord): void {
    const path = this.#offered?.record === record ? this.#offered.path : [];
    this.#open(record);
    this.spot = spotAt(this.root, path);
  }

  setGame(game: Game): void {
    const earlier = this.isGame ? this.spot : undefined;
    this.#open(toRecord(readGame(game)));
    this.#game = game;
    this.spot = earlier ? spotInNextGame(earlier, this.root) : this.end;
  }

  setPath(path: Path): void {
    this.spot = spotAt(this.root, readRoute(this.record, path).path);
  }

  offer(edit: { record: GameRecord; path: Path }): void {
    this.#offered = edit;
  }

  #open(record: GameRecord): void {
    let moves = 0;
    for (const { node } of visitAll(checkRecord(record).root)) {
      if (node.properties !== undefined) checkProperties(node.properties);
      moves++;
    }
    [this.names, this.root] = [namesOf(record), Spot.rootOf(record)];
    [this.record, this.end, this.isLarge] = [record, endOfLine(this.root), moves > MOST_MOVES_UNFOLDED];
    this.#game = this.status = undefined;
  }
}
