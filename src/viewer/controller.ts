import type { PenteBoard, PenteBoardEvents } from '../element/board.js';
import { addStyles, update } from '../element/dom.js';
import { showOnBoard } from '../element/inner-board.js';
import { fire } from '../element/properties.js';
import { type Display, wordingOf } from '../element/settings.js';
import { annotationsAt } from '../record/annotations.js';
import type { Point } from '../support/point-name.js';
import { Wording, type WordingOptions } from '../text/wording.js';
import { type Edit, edited, type Tool } from './edits.js';
import { type Controls, listen } from './input.js';
import { MoveList } from './move-list.js';
import type { Shown } from './shown.js';
import { STYLES } from './styles.js';
import { pathTo, type Spot, type Step, stepFrom } from './tree.js';
import { drawViewer } from './view.js';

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
  #arrowStart: { spot: Spot; point: Point } | undefined;
  /** Kept while nothing in it changes, because the board and the list redraw for a new one. */
  #said: { from: readonly unknown[]; words: WordingOptions; wording: Wording } | undefined;
  #commented: Spot | undefined;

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
    const { shown } = this;
    const next = edited(shown.record, pathTo(shown.spot), edit);
    // A move that the record has already is only a step.
    if (next.record === shown.record)
      return void this.#goTo(shown.spot.children[next.path[next.path.length - 1]]);
    shown.offer(next);
    fire(this.host, 'edit', next);
    if (edit.type !== 'comment') this.redraw();
  }

  point(point: Point): boolean {
    const [tool, start, { spot }] = [this.#activeTool, this.#arrowStart, this.shown];
    if (tool === 'move') return false;
    this.#arrowStart = tool === 'arrow' && start?.spot !== spot ? { spot, point } : undefined;
    if (tool !== 'arrow') this.edit({ type: 'mark', tool, point });
    else if (start?.spot === spot && start.point !== point)
      this.edit({ type: 'arrow', from: start.point, to: point });
    else this.redraw();
    return true;
  }

  chooseTool(tool: Tool): void {
    [this.#tool, this.#arrowStart] = [tool, undefined];
    this.redraw();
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
    update(
      this.#root,
      drawViewer({ record, spot, end, words, wording, notice, isLive, isEditable: settings.editable }),
    );

    const { marks = [], arrows = [], comment = '', glyph = '' } = annotationsAt(record, pathTo(spot));
    const start =
      this.#arrowStart?.spot === spot ? [{ point: this.#arrowStart.point, shape: 'circle' as const }] : [];
    showOnBoard(this.#part<PenteBoard>('#board'), spot.game, this.#seatsOnBoard(), {
      ...settings,
      wording: words,
      marks: [...marks, ...settings.marks, ...start],
      arrows: [...arrows, ...settings.arrows],
      confirm: this.#activeTool === 'move' ? settings.confirm : 'never',
    });
    if (settings.editable) this.#fillEditor(comment, glyph);
    this.#list ??= new MoveList(this.#part('[part="moves"]'));
    this.#list.show(root, spot, wording, shown.isLarge);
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

  #fillEditor(comment: string, glyph: string): void {
    const field = this.#part<HTMLTextAreaElement>('#comment');
    // A page may hand an edit back late, and must not undo the letters that were typed since.
    const isTyping = this.#root.activeElement === field && this.#commented?.depth === this.shown.spot.depth;
    if (!isTyping) field.value = comment;
    this.#commented = this.shown.spot;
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
    this.shown.spot = spot;
    this.redraw();
    fire(this.host, 'navigate', { path: pathTo(spot), game: spot.game });
    return true;
  }

  #part<Part extends Element = HTMLElement>(selector: string): Part {
    return this.#root.querySelector(selector) as Part;
  }
}
