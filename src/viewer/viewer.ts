import type { Lettering } from '../board/lettering.js';
import { BaseElement, defineProperties, Properties, type Readers } from '../element/properties.js';
import { DISPLAY_ATTRIBUTES, DISPLAY_READERS, flag, READERS as BOARD_READERS } from '../element/settings.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { playerTags } from '../notation/tags/players.js';
import type { Mark } from '../record/marks.js';
import type { Path } from '../record/path.js';
import type { GameRecord } from '../record/record.js';
import { hasOwn } from '../support/json.js';
import type { Arrow } from '../svg/marks.js';
import type { WordingOptions } from '../text/wording.js';
import { Controller, type Settings } from './controller.js';
import { fetchRecord, inlineText, recordInMarkup, SOURCE_ATTRIBUTES } from './load.js';
import { Shown } from './shown.js';
import { pathTo } from './tree.js';

/**
 * The events of a {@link PenteViewer}. They bubble, and cross shadow roots. If its first record fails to load,
 * it also fires an `ErrorEvent` named `error`, which does not bubble.
 * @category Element
 */
export interface PenteViewerEvents {
  /** A person stepped to another position. `game` is the game there. */
  navigate: CustomEvent<{ path: Path; game: Game }>;
  /** A player in `seats` made a legal move at the end of the main line. */
  move: CustomEvent<{ action: Action; game: Game }>;
  /** A person edited the record. To keep the edit, give `record` back to the viewer, which then goes to `path`. */
  edit: CustomEvent<{ record: GameRecord; path: Path }>;
}

const READERS: Readers<Settings> = {
  ...DISPLAY_READERS,
  seats: (seats) => BOARD_READERS.seats(seats) ?? [],
  editable: (editable) => flag('editable', editable),
};

/**
 * `<pente-viewer>`: a game with its players, moves, variations and comments. It never changes its `record` or
 * `game`: the page does. A property that is set to something invalid throws a `PenteError` and keeps its value.
 * @category Element
 */
export class PenteViewer extends BaseElement {
  /** @internal */
  static get observedAttributes(): string[] {
    return ['seats', 'editable', ...DISPLAY_ATTRIBUTES, ...SOURCE_ATTRIBUTES];
  }

  /** The seats that may move at the end of the main line. Default: none. */
  declare seats: readonly number[];
  /** Whether a person can add variations, promote and delete them, and add comments and marks. */
  declare editable: boolean;
  /** Shapes and labels, drawn beside the record's own. */
  declare marks: readonly Mark[];
  /** Arrows, drawn beside the record's own. */
  declare arrows: readonly Arrow[];
  /** As on the board. */
  declare numbers: boolean;
  /** As on the board. */
  declare coordinates: boolean;
  /** As on the board. It also holds for the list of moves. */
  declare lettering: Lettering;
  /** As on the board. */
  declare crop: boolean;
  /** As on the board. */
  declare confirm: 'auto' | 'always' | 'never';
  /** As on the board. Without `names`, the record's own are shown. */
  declare wording: WordingOptions;

  readonly #properties = new Properties<Settings>(this, READERS, () => this.#controller?.redraw());
  readonly #shown = new Shown();
  #controller: Controller | undefined;
  /** Whether the page has set a record or a game, so that the markup no longer counts. */
  #isSetByPage = false;
  /** The markup that was last loaded, and the means to stop that. */
  #load: { markup: string; stop: AbortController } | undefined;
  /** A path that was set before its record had loaded. */
  #earlyPath: Path | undefined;

  /** The record that is shown. A new one opens at its start. Default: from `src`, `link` or a child script. */
  get record(): GameRecord {
    const { record, game, isGame } = this.#shown;
    const names = this.wording.names?.slice(0, game.seatCount);
    return isGame && names ? { ...record, tags: playerTags(game, names) } : record;
  }

  /** It replaces `game`. `undefined` goes back to the markup. */
  set record(record: GameRecord | undefined) {
    if (record !== this.#shown.record) this.#setByPage(record, (given) => this.#shown.setRecord(given));
  }

  /** The game at the end of the main line. A new one opens at its end, and the viewer follows it as it grows. */
  get game(): Game {
    return this.#shown.game;
  }

  /** It replaces `record`. `undefined` goes back to the markup. */
  set game(game: Game | undefined) {
    if (game !== this.#shown.game || !this.#shown.isGame)
      this.#setByPage(game, (given) => this.#shown.setGame(given));
  }

  /** The move that is shown. Set it after `record` or `game`. */
  get path(): Path {
    return pathTo(this.#shown.spot);
  }

  /** `undefined` is the start. */
  set path(path: Path | undefined) {
    const isEarly = !this.#isSetByPage && (this.#load === undefined || this.#shown.status === 'loading');
    if (isEarly) this.#earlyPath = path;
    else this.#shown.setPath(path ?? []);
    this.#controller?.redraw();
  }

  /** @internal */
  connectedCallback(): void {
    this.#properties.takeOverEarlyValues(['record', 'game', 'path']);
    if (this.#controller === undefined) {
      this.#controller = new Controller(this, this.#properties.values, this.#shown);
      // The parser may connect the element before it has read the child script.
      new MutationObserver(() => this.#loadMarkup()).observe(this, {
        childList: true,
        subtree: true,
        characterData: true,
      });
    }
    this.#controller.addStyles();
    this.#loadMarkup();
    this.#controller.redraw();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (hasOwn(READERS, name)) this.#properties.set(name as keyof Settings, value);
    // A page may set several attributes in a row.
    else queueMicrotask(() => this.#loadMarkup());
  }

  #setByPage<Source>(source: Source | undefined, show: (source: Source) => void): void {
    const isGiven = source !== undefined && source !== null;
    if (!isGiven && !this.#isSetByPage) return;
    if (isGiven) show(source);
    this.#isSetByPage = isGiven;
    this.#load?.stop.abort();
    this.#load = undefined;
    this.#goToEarlyPath();
    this.#loadMarkup();
    this.#controller?.redraw();
  }

  #loadMarkup(): void {
    if (this.#isSetByPage || this.#controller === undefined) return;
    const markup = JSON.stringify([
      inlineText(this),
      ...SOURCE_ATTRIBUTES.map((name) => this.getAttribute(name)),
    ]);
    if (markup === this.#load?.markup) return;
    this.#load?.stop.abort();
    this.#load = { markup, stop: new AbortController() };
    void this.#loadRecord(this.#load.stop.signal);
  }

  async #loadRecord(signal: AbortSignal): Promise<void> {
    const src = this.getAttribute('src');
    this.#shown.clear(src ? 'loading' : undefined);
    try {
      if (src) this.#controller?.redraw();
      const record = src ? await fetchRecord(this, src, signal) : recordInMarkup(this);
      if (signal.aborted) return;
      if (record) this.#shown.setRecord(record);
      if (record) this.#goToEarlyPath();
    } catch (error) {
      if (signal.aborted) return;
      this.#shown.clear(error as Error);
      // Later, so that a script that has just added the element can still listen.
      setTimeout(() =>
        this.dispatchEvent(new ErrorEvent('error', { error, message: (error as Error).message })),
      );
    }
    this.#controller?.redraw();
  }

  #goToEarlyPath(): void {
    const path = this.#earlyPath;
    this.#earlyPath = undefined;
    if (path) this.#shown.setPath(path);
  }
}

defineProperties(PenteViewer.prototype, READERS);
