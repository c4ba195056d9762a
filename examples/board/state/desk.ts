import type { Action, Game } from 'pente-rules';
import { gameAt, nodeAt, type Path } from 'pente-rules/notation';
import { messageOf, showMessage } from '../dom.js';
import { type Place, pathOf } from './lines.js';
import { Shelf } from './shelf.js';
import { afterAction, edited, type Table } from './table.js';

export type Tab = 'play' | 'study' | 'games' | 'share';

/** The page's one mutable thing. Every part reads it, and draws itself again when it changes. */
export class Desk {
  readonly shelf = new Shelf();
  table: Table;
  /** At the table's path. */
  game: Game;
  tab: Tab = 'play';
  /** The computer waits while a person looks back through the moves. */
  isLookingBack = false;
  /** The place before each edit. A record is never changed in place, so this is all that undo needs. */
  #beforeEdits: Place[] = [];
  readonly #listeners: (() => void)[] = [];

  constructor(table: Table) {
    this.table = table;
    this.game = gameAt(table.record, table.path);
  }

  get isComputersTurn(): boolean {
    return this.tab !== 'study' && !this.game.isOver && this.table.seats?.[this.game.seat] === 'computer';
  }

  get canUndoEdit(): boolean {
    return this.#beforeEdits.length > 0;
  }

  /** The listener is also called at once. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  redraw(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Shows a game with all that has been added to it on the shelf. `moves` lead to the place to show. */
  async open(table: Table, moves?: readonly Action[]): Promise<void> {
    // A browser that refuses storage has said so already, and the page still works.
    const stored = await this.shelf.load(table.id).catch(() => undefined);
    const latest = stored && Number(stored.changedAt) > (table.changedAt ?? 0) ? stored : table;
    this.#show(moves ? { ...latest, path: pathOf(latest.record, moves) } : latest);
    this.#beforeEdits = [];
    this.redraw();
    if (latest === table && table.changedAt !== stored?.changedAt) this.#store();
  }

  /** Takes over what another browser tab has made of this game. */
  async catchUp(): Promise<void> {
    if (await this.shelf.hasChangedElsewhere(this.table.id)) await this.open(this.table);
  }

  goTo(path: Path): void {
    this.#show({ ...this.table, path });
    this.redraw();
  }

  play(action: Action): void {
    const table = afterAction(this.table, action, this.tab !== 'study');
    // The computer's moves alone do not make a game worth keeping.
    const isTouched = !this.isComputersTurn || table.changedAt !== undefined;
    this.#beforeEdits.push(this.table);
    this.#change(table, isTouched, false);
  }

  /** `joinsLast` makes it one edit with the one before, as for the letters of a comment. */
  edit(changes: Partial<Table>, joinsLast = false): void {
    if (!joinsLast) this.#beforeEdits.push(this.table);
    const table = { ...this.table, ...changes };
    this.#change(edited(table, table));
  }

  undoEdit(): void {
    const { record, path } = this.#beforeEdits.pop() ?? this.table;
    this.edit({ record, path }, true);
  }

  #change(table: Table, isTouched = true, isLookingBack?: boolean): void {
    const isKept = isTouched && table.puzzle === undefined;
    this.#show(isKept ? { ...table, changedAt: Date.now() } : table, isLookingBack);
    if (isKept) this.#store();
    this.redraw();
  }

  #show(table: Table, isLookingBack = nodeAt(table.record, table.path).children.length > 0): void {
    [this.game, this.table, this.isLookingBack] = [gameAt(table.record, table.path), table, isLookingBack];
    showMessage('');
  }

  #store(): void {
    const { table } = this;
    if (table.changedAt === undefined) return;
    this.shelf.save(table).then(
      (id) => {
        if (id === table.id || this.table.id !== table.id) return;
        this.table = { ...this.table, id };
        this.redraw();
        showMessage('Another tab has changed this game, so both versions are now in your games.');
      },
      (error) => showMessage(`The game could not be stored, so save it as a file. ${messageOf(error)}`),
    );
  }
}
