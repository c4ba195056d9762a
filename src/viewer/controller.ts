import type { PenteBoard, PenteBoardEvents } from '../element/board.js';
import type { Display } from '../element/display.js';
import { addStyles, update } from '../element/dom.js';
import { showOnBoard } from '../element/inner-board.js';
import { fire } from '../element/properties.js';
import { wordingOf } from '../element/settings.js';
import { annotationsAt } from '../record/annotations.js';
import type { Point } from '../support/point-name.js';
import { Wording, type WordingOptions } from '../text/wording.js';
import { type Edit, kindOf, type Tool } from './edits.js';
import { extentOf } from './extent.js';
import type { GameChoice } from './heading.js';
import { type Controls, listen } from './input.js';
import { isSameLine, type Line } from './lines.js';
import { MoveList } from './move-list.js';
import type { Offer } from './offers.js';
import type { Shown } from './shown.js';
import { STYLES } from './styles.js';
import { pathTo, type Spot, type Step, stepFrom } from './tree.js';
import { drawViewer } from './view.js';

/** After this long with no answer, an edit looks as if the page had refused it. */
const PATIENCE_MS = 2000;

export interface Settings extends Display {
  seats: readonly number[];
  editable: boolean;
}

/** Turns what a person does into steps and events, and keeps the shadow root up to date. */
export class Controller implements Controls {
  readonly #root: ShadowRoot;
  #list: MoveList | undefined;
  #tool: Tool = 'move';
  /** The first end of an arrow that is being drawn. */
  #arrowStart: { line: Line; point: Point } | undefined;
  /** Kept while nothing in it changes, because the board and the list redraw for a new one. */
  #said: { from: readonly unknown[]; words: WordingOptions; wording: Wording } | undefined;
  /** The move whose comment is in the field. */
  #commented: Line = [];
  #choice: GameChoice | undefined;
  #patience: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly host: HTMLElement,
    readonly settings: Settings,
    readonly shown: Shown,
  ) {
    this.#root = host.shadowRoot ?? host.attachShadow({ mode: 'open', delegatesFocus: true });
    listen(this.#root, this);
  }

  addStyles(): void {
    addStyles(this.#root, STYLES);
  }

  step(step: Step): boolean {
    return this.#goTo(stepFrom(this.shown.spot, step));
  }

  pick(move: Element): void {
    this.#goTo(this.#list?.spotOf(move) ?? this.shown.spot);
  }

  move(detail: PenteBoardEvents['move']['detail']): void {
    const { spot } = this.shown;
    if (spot.isEndOfGame && this.settings.seats.includes(spot.game.seat)) fire(this.host, 'move', detail);
    else this.edit({ type: 'move', action: detail.action });
  }

  edit(edit: Edit): void {
    const known = this.shown.spotAfter(edit);
    if (known) this.#goTo(known);
    else this.#tell(this.shown.offer(edit, this.settings.wording.names));
    if (edit.type !== 'comment') this.redraw();
  }

  /** Later, because the page is in the middle of giving the viewer a record. */
  offerAgain(offers: readonly Offer[]): void {
    for (const offer of offers) queueMicrotask(() => this.#tell(offer));
  }

  point(point: Point): boolean {
    const tool = this.#activeTool;
    if (tool === 'move') return false;
    const from = this.#arrowFrom;
    this.#arrowStart = tool === 'arrow' && !from ? { line: this.shown.line, point } : undefined;
    if (tool !== 'arrow') this.edit({ type: 'mark', tool, point });
    else if (from && from !== point) this.edit({ type: 'arrow', from, to: point });
    else this.redraw();
    return true;
  }

  chooseTool(tool: Tool): void {
    this.#tool = tool;
    this.#arrowStart = undefined;
    this.redraw();
  }

  /** Shows a choice among the games of a file, or none. */
  offerChoice(choice: GameChoice | undefined): void {
    this.#choice = choice;
    this.redraw();
  }

  chooseGame(index: number): void {
    this.#choice?.choose(index);
  }

  redraw(): void {
    const { shown, settings } = this;
    const { record, root, spot, end, status } = shown;
    const { words, wording } = this.#wording();
    const notice =
      status === 'loading'
        ? wording.messages.loading()
        : status && wording.messages.loadFailed({ cause: status.message });
    const isLive = !settings.editable && (shown.isGame || settings.seats.length > 0);
    const isEditable = settings.editable;
    const choice = this.#choice;
    update(this.#root, drawViewer({ record, spot, end, words, wording, notice, isLive, isEditable, choice }));
    if (choice) this.#part<HTMLSelectElement>('#games').selectedIndex = choice.chosen;

    const { marks = [], arrows = [], glyph = '' } = annotationsAt(record, pathTo(spot));
    const from = this.#arrowFrom;
    const start = from ? [{ point: from, shape: 'circle' as const }] : [];
    showOnBoard(this.#part<PenteBoard>('#board'), spot.game, {
      ...settings,
      seats: this.#seatsOnBoard(),
      wording: words,
      marks: [...marks, ...settings.marks, ...start],
      arrows: [...arrows, ...settings.arrows],
      confirm: this.#activeTool === 'move' ? settings.confirm : 'never',
      extent: settings.crop ? extentOf(record, root) : [],
    });
    if (isEditable) this.#fillEditor(glyph);
    this.#list ??= new MoveList(this.#part('[part="moves"]'));
    this.#list.show(root, spot, wording, shown.isLarge);
  }

  #tell({ record, path, edit }: Offer): void {
    clearTimeout(this.#patience);
    this.#patience = setTimeout(() => {
      this.shown.stopWaiting();
      this.redraw();
    }, PATIENCE_MS);
    fire(this.host, 'edit', { record, path, kind: kindOf(edit) });
  }

  get #arrowFrom(): Point | undefined {
    const start = this.#arrowStart;
    return start && isSameLine(start.line, this.shown.line) ? start.point : undefined;
  }

  get #activeTool(): Tool {
    return this.settings.editable ? this.#tool : 'move';
  }

  #seatsOnBoard(): readonly number[] | undefined {
    const { spot, status } = this.shown;
    if (spot.fault || status) return [];
    if (this.settings.editable) return undefined;
    return spot.isEndOfGame ? this.settings.seats : [];
  }

  #fillEditor(glyph: string): void {
    const field = this.#part<HTMLTextAreaElement>('#comment');
    const { line, words } = this.shown;
    // However late the page is, it must not undo the letters that are being typed.
    const isTyping = field.matches(':focus') && this.shown.hasEdits && isSameLine(this.#commented, line);
    if (!isTyping && field.value !== words) field.value = words;
    this.#commented = line;
    this.#part<HTMLSelectElement>('#glyph').value = glyph;
    this.#part<HTMLSelectElement>('#tool').value = this.#tool;
  }

  #wording(): { words: WordingOptions; wording: Wording } {
    const { settings, shown } = this;
    const from = [settings.wording, settings.lettering, JSON.stringify(shown.names)];
    if (this.#said?.from.every((value, index) => value === from[index])) return this.#said;
    const words = { ...wordingOf(settings), names: settings.wording.names ?? shown.names };
    this.#said = { from, words, wording: new Wording(words) };
    return this.#said;
  }

  #goTo(spot: Spot): boolean {
    if (spot === this.shown.spot) return false;
    this.shown.goTo(spot);
    this.redraw();
    fire(this.host, 'navigate', { path: pathTo(spot), game: spot.game });
    return true;
  }

  #part<Part extends Element = HTMLElement>(selector: string): Part {
    return this.#root.querySelector(selector) as Part;
  }
}
