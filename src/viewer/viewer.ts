import type { PenteBoardEvents } from '../element/board.js';
import { DisplayElement } from '../element/display.js';
import { defineProperties, fire, Properties, type Readers } from '../element/properties.js';
import {
  DISPLAY_ATTRIBUTES,
  DISPLAY_READERS,
  flag,
  READERS as BOARD_READERS,
  wordingOf,
} from '../element/settings.js';
import type { Game } from '../game/game.js';
import { type Path, readPath } from '../record/path.js';
import type { GameRecord } from '../record/record.js';
import { isPenteError } from '../support/errors.js';
import { hasOwn } from '../support/json.js';
import { Controller, type Settings } from './controller.js';
import {
  entriesInMarkup,
  type Entry,
  fetchEntries,
  mayBeUnfinished,
  openingDepth,
  scriptOf,
  SOURCE_ATTRIBUTES,
} from './load.js';
import { Shown } from './shown.js';
import { pathTo, spotToward, trailTo } from './tree.js';

/**
 * The events of a {@link PenteViewer}. They bubble, and cross shadow roots. If its first record fails to load,
 * it also fires an `ErrorEvent` named `error`, which does not bubble.
 * @category Element
 */
export interface PenteViewerEvents {
  /** A person stepped to another position, or chose another game of a file. `game` is the game there. */
  navigate: CustomEvent<{ path: Path; game: Game }>;
  /** A player in `seats` made a legal move at the end of the main line. */
  move: PenteBoardEvents['move'];
  /**
   * A person edited the record. To keep the edit, give `record` or a copy of it back to the viewer, at once or
   * later. An edit that is made while an earlier one is on its way fires again when that one arrives, with both.
   */
  edit: CustomEvent<{ record: GameRecord; path: Path; kind: 'move' | 'promote' | 'remove' | 'annotate' }>;
}

const READERS: Readers<Settings> = {
  ...DISPLAY_READERS,
  seats: (seats) => BOARD_READERS.seats(seats) ?? [],
  editable: (editable) => flag('editable', editable),
};

/**
 * `<pente-viewer>`: a game with its players, moves, variations and comments. It never changes its `record` or
 * `game`: the page does.
 *
 * @throws `invalid-argument` when a property is set to something invalid. The property keeps its value.
 * @example
 * ```html
 * <script type="module" src="node_modules/pente-rules/dist/viewer.js"></script>
 * <pente-viewer src="final.sgf" at="end"></pente-viewer>
 * ```
 * @category Element
 */
export class PenteViewer extends DisplayElement {
  /** @internal */
  static get observedAttributes(): string[] {
    return ['seats', 'editable', ...DISPLAY_ATTRIBUTES, ...SOURCE_ATTRIBUTES];
  }

  /** The seats that may move at the end of the main line. Default: none. */
  declare seats: readonly number[];
  /** Whether a person can add variations, promote and delete them, and add comments and marks. */
  declare editable: boolean;

  readonly #properties = new Properties<Settings>(this, READERS, () => this.#refresh());
  readonly #shown = new Shown();
  #controller: Controller | undefined;
  /** Whether the page has set a record or a game, so that the markup no longer counts. */
  #isSetByPage = false;
  /** The markup that was last loaded, and the means to stop that. */
  #load: { markup: string; lettering: string | undefined; stop: AbortController } | undefined;
  /** A path that was set before there was a record. */
  #earlyPath: Path | undefined;

  /** The record that is shown. A new one opens at its start. Default: from `src`, `link` or a child script. */
  get record(): GameRecord {
    return this.#shown.recordOfPage(this.wording.names);
  }

  /** It replaces `game`. `undefined` goes back to the markup. */
  set record(record: GameRecord | undefined) {
    if (record === undefined || record === null) this.#leaveToMarkup();
    else if (record !== this.record) this.#showRecord(record);
  }

  /** The game at the end of the main line. A new one opens at its end, and the viewer follows it as it grows. */
  get game(): Game {
    return this.#shown.game;
  }

  /** It replaces `record`. `undefined` goes back to the markup. */
  set game(game: Game | undefined) {
    if (game === undefined || game === null) {
      this.#leaveToMarkup();
    } else if (game !== this.#shown.game || !this.#shown.isGame) {
      this.#shown.setGame(game);
      this.#leaveToPage();
    }
  }

  /** The game at `path`. */
  get shownGame(): Game {
    return this.#shown.spot.game;
  }

  /** The move that is shown. If it is set before there is a record, it is followed as far as it leads. */
  get path(): Path {
    return pathTo(this.#shown.spot);
  }

  /** `undefined` is the start. */
  set path(path: Path | undefined) {
    if (this.#shown.isEmpty) this.#earlyPath = path ? readPath(path) : undefined;
    else this.#shown.setPath(path ?? []);
    this.#controller?.redraw();
  }

  /** @internal */
  connectedCallback(): void {
    this.#properties.takeOverEarlyValues(['path', 'record', 'game']);
    if (this.#controller === undefined) {
      this.#controller = new Controller(this, this.#properties.values, this.#shown);
      // The parser may connect the element before it has read the child script.
      const changes = { childList: true, subtree: true, characterData: true };
      new MutationObserver(() => this.#loadMarkup()).observe(this, changes);
    }
    if (this.ownerDocument.readyState === 'loading')
      this.ownerDocument.addEventListener('readystatechange', () => this.#loadMarkup(), { once: true });
    this.#controller.addStyles();
    this.#refresh();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (hasOwn(READERS, name)) this.#properties.set(name as keyof Settings, value);
    // A page may set several attributes in a row.
    else queueMicrotask(() => this.#loadMarkup());
  }

  #refresh(): void {
    this.#loadMarkup();
    this.#controller?.redraw();
  }

  #showRecord(record: GameRecord): void {
    const depth = this.#shown.isEmpty ? openingDepth(this) : undefined;
    const again = this.#shown.setRecord(record);
    if (depth !== undefined) this.#goToDepth(depth);
    this.#leaveToPage();
    this.#controller?.offerAgain(again);
  }

  #leaveToPage(): void {
    this.#isSetByPage = true;
    this.#load?.stop.abort();
    this.#load = undefined;
    this.#goToEarlyPath();
    this.#controller?.offerChoice(undefined);
  }

  #leaveToMarkup(): void {
    this.#isSetByPage = false;
    this.#refresh();
  }

  #loadMarkup(): void {
    if (this.#isSetByPage || this.#controller === undefined) return;
    const text = scriptOf(this)?.textContent;
    const attributes = SOURCE_ATTRIBUTES.map((name) => this.getAttribute(name));
    const markup = JSON.stringify([text, mayBeUnfinished(this), attributes]);
    const lettering = text ? this.#listLettering() : undefined;
    if (markup === this.#load?.markup) {
      if (lettering === this.#load.lettering) return;
      // The same list is read with other letters, and the person stays on their move.
      this.#earlyPath ??= this.path;
    }
    this.#load?.stop.abort();
    this.#load = { markup, lettering, stop: new AbortController() };
    void this.#loadEntries(this.#load.stop.signal);
  }

  /** Unless the page names a lettering, a list that could have either is refused. */
  #listLettering(): Settings['lettering'] | undefined {
    const { lettering } = wordingOf(this.#properties.values);
    return lettering === 'renju' || this.hasAttribute('lettering') ? lettering : undefined;
  }

  async #loadEntries(signal: AbortSignal): Promise<void> {
    const src = this.getAttribute('src');
    const isUnfinished = !src && mayBeUnfinished(this);
    this.#shown.clear(src || isUnfinished ? 'loading' : undefined);
    this.#controller?.offerChoice(undefined);
    if (isUnfinished) return;
    try {
      const entries = src
        ? await fetchEntries(this, src, signal)
        : entriesInMarkup(this, this.#listLettering());
      if (signal.aborted || entries.length === 0) return;
      this.#open(entries, 0);
      if (this.#shown.status instanceof Error) this.#report(this.#shown.status, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#shown.clear(error as Error);
      this.#controller?.redraw();
      this.#report(error as Error, signal);
    }
  }

  #open(entries: readonly Entry[], chosen: number): void {
    const entry = entries[chosen];
    this.#shown.clear(isPenteError(entry) ? entry : undefined);
    if (!isPenteError(entry)) {
      this.#shown.setRecord(entry);
      this.#goToDepth(openingDepth(this));
      this.#goToEarlyPath();
    }
    const choose = (index: number): void => {
      this.#open(entries, index);
      fire(this, 'navigate', { path: this.path, game: this.shownGame });
    };
    this.#controller?.offerChoice(entries.length > 1 ? { entries, chosen, choose } : undefined);
  }

  /** Later, so that a script that has just added the element can still listen, or still give it a record. */
  #report(error: Error, signal: AbortSignal): void {
    setTimeout(() => {
      if (!signal.aborted) this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
    });
  }

  #goToDepth(depth: number): void {
    const { end } = this.#shown;
    this.#shown.goTo(trailTo(end)[depth] ?? end);
  }

  #goToEarlyPath(): void {
    if (this.#earlyPath) this.#shown.goTo(spotToward(this.#shown.root, this.#earlyPath));
    this.#earlyPath = undefined;
  }
}

defineProperties(PenteViewer.prototype, READERS);
