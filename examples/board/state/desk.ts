import type { ActionInput, Game } from 'pente-rules';
import { gameAt, type GameRecord, type Path } from 'pente-rules/notation';
import { showMessage } from '../dom.js';
import { SharedState, type State } from './storage.js';
import { afterAction, movedTo, type Table, withRecord } from './table.js';

const MOST_EARLIER_GAMES = 20;

/** The page's one mutable thing. Every part reads it, and draws itself again when it changes. */
export class Desk {
  readonly #shared = new SharedState();
  readonly #listeners: (() => void)[] = [];
  /** The table before each edit. A record is never changed in place, so this is all that undo needs. */
  #beforeEdits: Table[] = [];
  state = this.#shared.load();
  /** At the table's path. */
  game: Game = gameAt(this.table.record, this.table.path);

  constructor() {
    addEventListener('storage', () => this.#catchUp());
  }

  get table(): Table {
    return this.state.table;
  }

  get isComputersTurn(): boolean {
    const { humanSeat } = this.table;
    return (
      humanSeat !== null && this.state.tab !== 'study' && !this.game.isOver && this.game.seat !== humanSeat
    );
  }

  get canUndoEdit(): boolean {
    return this.#beforeEdits.length > 0;
  }

  /** The listener is also called at once. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Throws, and changes nothing, if the path leads through an illegal move. */
  update(changes: Partial<State>, beforeEdits = this.#beforeEdits): void {
    if (this.#catchUp()) return showMessage('The game had changed in another window. This is how it stands.');
    const state = { ...this.state, ...changes };
    const game = gameAt(state.table.record, state.table.path);
    showMessage('');
    this.#shared.save(state);
    this.#show(state, game, beforeEdits);
  }

  goTo(path: Path): void {
    this.update({ table: movedTo(this.table, path) });
  }

  play(action: ActionInput): void {
    const table = afterAction(this.table, action, this.state.tab !== 'study');
    this.update({ table }, [...this.#beforeEdits, this.table]);
  }

  /** `joinsLast` makes it one edit with the one before, as for the letters of a comment. */
  edit(record: GameRecord, path = this.table.path, joinsLast = false): void {
    const table = movedTo(withRecord(this.table, record, path), path);
    this.update({ table }, joinsLast ? this.#beforeEdits : [...this.#beforeEdits, this.table]);
  }

  undoEdit(): void {
    const { record, path } = this.#beforeEdits.at(-1) ?? this.table;
    this.update({ table: movedTo({ ...this.table, record }, path) }, this.#beforeEdits.slice(0, -1));
  }

  /** Shows another game. This one is put aside, unless it is blank or `isKeptElsewhere`. */
  open(table: Table, isKeptElsewhere = false): void {
    const { root, setup } = this.table.record;
    const isBlank = root.children.length === 0 && !root.comment && !setup;
    const aside = isBlank || isKeptElsewhere ? [] : [{ ...this.table, indexInFile: undefined }];
    const earlier = [...aside, ...this.state.earlier.filter((other) => other !== table)];
    this.update({ table, earlier: earlier.slice(0, MOST_EARLIER_GAMES) }, []);
  }

  /** Takes over what another window has stored, if anything. */
  #catchUp(): boolean {
    if (!this.#shared.isStale) return false;
    const state = this.#shared.load();
    this.#show(state, gameAt(state.table.record, state.table.path), []);
    return true;
  }

  #show(state: State, game: Game, beforeEdits: Table[]): void {
    [this.state, this.game, this.#beforeEdits] = [state, game, beforeEdits];
    for (const listener of this.#listeners) listener();
  }
}
