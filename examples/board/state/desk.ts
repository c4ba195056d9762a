import { Game } from 'pente-rules';
import type { Path } from 'pente-rules/notation';
import { Table } from 'pente-rules/table';
import { report, showMessage } from '../dom.js';
import { type Entry, newMatch, newStudy, recordOf, type Study } from './entries.js';
import { Shelf } from './shelf.js';

export type Tab = 'play' | 'study' | 'games' | 'share';

/** The page's one mutable thing. Every part reads it, and draws itself again when it changes. */
export class Desk {
  readonly shelf = new Shelf();
  match = newMatch(Game.create('tournament'), ['person', 'computer']);
  table = Table.fromJSON(this.match.table);
  study: Study | undefined;
  /** The study before each edit. Nothing is changed in place, so this is all that undo needs. */
  beforeEdits: { study: Study; path: Path }[] = [];
  tab: Tab = 'play';
  /** What is on the stage. The tabs Games and Share leave it as it is. */
  shown: 'match' | 'study' | 'puzzle' = 'match';
  /** Where the stage is to go when it is next drawn. */
  nextPath: Path | undefined;
  #clockOrigin = Date.now();
  #copyOfMatch: Study | undefined;
  readonly #listeners: (() => void)[] = [];

  /** The time of the game, which stands still while it is closed. */
  get now(): number {
    return Date.now() - this.#clockOrigin;
  }

  get entry(): Entry {
    return (this.shown === 'study' && this.study) || this.match;
  }

  /** The listener is also called at once. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  update(changes: Partial<Pick<Desk, 'tab' | 'shown' | 'nextPath'>> = {}): void {
    Object.assign(this, changes);
    for (const listener of this.#listeners) listener();
  }

  open(entry: Entry, nextPath?: Path, tab: Tab = 'table' in entry ? 'play' : 'study'): void {
    if ('table' in entry) {
      [this.match, this.table] = [entry, Table.fromJSON(entry.table)];
      this.#clockOrigin = Date.now() - (entry.table.clocks?.at ?? 0);
      nextPath ??= entry.table.game.actions.map(() => 0);
    } else [this.study, this.beforeEdits] = [entry, []];
    this.shelf.noteSeen(entry);
    this.update({ shown: 'table' in entry ? 'match' : 'study', tab, nextPath });
  }

  /** A copy that nobody has edited is not worth going back to. */
  get hasStudy(): boolean {
    return this.study !== undefined && this.study !== this.#copyOfMatch;
  }

  studyMatch(path?: Path): void {
    this.open((this.#copyOfMatch = newStudy(recordOf(this.match))), path);
  }

  /** The computer's moves alone do not make a game worth keeping. */
  setTable(table: Table, isByPerson: boolean): void {
    const isKept = isByPerson || this.match.changedAt !== undefined;
    [this.table, this.match] = [table, { ...this.match, table: table.toJSON() }];
    if (isKept) this.#store('match', this.match);
    this.update();
  }

  setStudy(study: Study, nextPath?: Path): void {
    this.#store('study', study);
    this.update({ nextPath });
  }

  #store(place: 'match' | 'study', changed: Entry): void {
    const entry = { ...changed, changedAt: Math.max(Date.now(), (this[place]?.changedAt ?? 0) + 1) };
    Object.assign(this, { [place]: entry });
    this.shelf.save(entry).then((id) => {
      if (id === entry.id || this[place]?.id !== entry.id) return;
      Object.assign(this, { [place]: { ...this[place], id } });
      showMessage('Another tab has changed this game, so both versions are now in your games.');
    }, report('The game could not be stored, so save it as a file'));
  }
}
