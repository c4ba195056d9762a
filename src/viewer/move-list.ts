import { stoneStyle } from '../element/bar.js';
import { update } from '../element/dom.js';
import type { Action } from '../game/actions.js';
import { glyphOf } from '../record/glyphs.js';
import { splitComment } from '../record/lead.js';
import type { RecordNode } from '../record/record.js';
import { isPinnedResult } from '../record/result.js';
import { lastOf } from '../support/arrays.js';
import { shape, type Shape } from '../svg/shapes.js';
import { type ListedMove, listedMove, moveText } from '../text/moves.js';
import type { Wording } from '../text/wording.js';
import { clockIn, wordsIn } from './comments.js';
import { type Row, rowsOf, variationsAround } from './rows.js';
import type { Spot } from './tree.js';

/** Deeper variations are not indented further, which would leave no room on a phone. */
const DEEPEST_INDENT = 4;

/** What is listed for a spot. */
interface Entry {
  readonly text: string;
  readonly label: string;
  /** The comments before and after the move. */
  readonly lead: string;
  readonly note: string;
  readonly clock: string | undefined;
  readonly number: number | null;
  readonly style?: string;
}

export function entryOf(spot: Spot, wording: Wording): Entry {
  const { action, parent, node } = spot;
  const { messages } = wording;
  const { properties = {} } = node as Partial<RecordNode>;
  const { before, after } = splitComment(node);
  const comments = {
    lead: wordsIn(before).trim(),
    note: [properties.N?.[0], wordsIn(after).trim()].filter(Boolean).join(': '),
    clock: clockIn(node.comment),
  };
  if (!action || !parent)
    return { ...comments, text: messages.startLabel(), label: messages.startLabel(), number: null };

  const { number, color, captured, ...move } = moveAt(spot, action, parent, wording);
  const text = move.text + (glyphOf(properties) ?? '');
  return {
    ...comments,
    text: captured > 0 ? `${text}*` : text,
    label: messages.moveLabel({ text, number, color, captured, isVariation: !spot.isMainLine }),
    number,
    style: color ? stoneStyle(color) : undefined,
  };
}

function moveAt(
  spot: Spot,
  action: Action,
  parent: Spot,
  wording: Wording,
): Omit<ListedMove, 'action' | 'seat'> {
  const bare = { number: null, color: null, captured: 0 };
  if (action.type === 'end' && isPinnedResult(spot.node))
    return { ...bare, text: wording.messages.resultMove({ winner: action.winner }) };
  return spot.fault
    ? { ...bare, text: moveText(action, wording) }
    : listedMove(action, parent.game, spot.game, wording);
}

/** Keeps the list's nodes. A step within the open lines touches only two of them. */
export class MoveList {
  readonly #list: HTMLElement;
  #drawn: { root: Spot; wording: Wording; open: Spot[] } | undefined;
  /** A number for each place in the tree. It outlasts an edit, and so does the node that has it. */
  readonly #ids = new Map<string, number>();
  /** What was drawn for each spot, which is the same until the tree or the wording changes. */
  readonly #entries = new Map<Spot, { id: number; isFolded: boolean; shapes: Shape[] }>();
  readonly #spots = new Map<number, Spot>();
  #current: HTMLElement | undefined;

  constructor(list: HTMLElement) {
    this.#list = list;
  }

  spotOf(button: Element): Spot | undefined {
    return this.#spots.get(Number(button.getAttribute('data-move') ?? NaN));
  }

  /** With `folds`, only the variations around `spot` are written out. */
  show(root: Spot, spot: Spot, wording: Wording, folds: boolean): void {
    const hadFocus = this.#list.matches(':focus-within');
    const open = folds ? variationsAround(spot) : [];
    const drawn = this.#drawn;
    const isSameTree = drawn?.root === root && drawn.wording === wording;
    const isDrawn = isSameTree && lastOf(drawn.open) === lastOf(open);
    if (!isSameTree) for (const known of [this.#entries, this.#spots]) known.clear();
    const last = this.#current;
    if (!isDrawn) {
      this.#drawn = { root, wording, open };
      const rows = rowsOf(root, (variation) => !folds || open.includes(variation));
      update(
        this.#list,
        rows.map((row) => this.#drawRow(row, wording)),
      );
    }
    const current = this.#list.querySelector(`[data-move="${this.#entries.get(spot)?.id}"]`) as HTMLElement;
    this.#current = current;
    if (isDrawn && current === last) return;
    last?.removeAttribute('aria-current');
    last?.setAttribute('tabindex', '-1');
    current.setAttribute('aria-current', 'true');
    current.setAttribute('tabindex', '0');
    if (hadFocus) current.focus({ preventScroll: true });
    this.#reveal();
  }

  /** Scrolls the list alone, where `scrollIntoView` would also move the page. */
  #reveal(): void {
    const list = this.#list;
    const current = this.#current;
    if (!current) return;
    const note = list.querySelector<HTMLElement>(`#note-${current.dataset.move}`) ?? current;
    const margin = current.offsetHeight / 2;
    const top = current.offsetTop - margin;
    const bottom = note.offsetTop + note.offsetHeight + margin;
    list.scrollTop = Math.min(Math.max(list.scrollTop, bottom - list.clientHeight), top);
  }

  #drawRow({ level, isFolded, spots }: Row, wording: Wording): Shape {
    const parts = spots.flatMap((spot) => this.#drawEntry(spot, isFolded, wording));
    const style = `--level:${Math.min(level, DEEPEST_INDENT)}`;
    return shape(
      'div',
      { id: `row-${this.#entries.get(spots[0])?.id}`, part: level > 0 ? 'line variation' : 'line', style },
      parts,
    );
  }

  /** A spot's parent is always drawn before it. */
  #drawEntry(spot: Spot, isFolded: boolean, wording: Wording): Shape[] {
    const known = this.#entries.get(spot);
    if (known?.isFolded === isFolded) return known.shapes;
    const place = `${spot.parent && this.#entries.get(spot.parent)?.id} ${spot.index}`;
    const id = this.#ids.get(place) ?? this.#ids.size;
    this.#ids.set(place, id);

    const { text, label, lead, note, clock, number, style } = entryOf(spot, wording);
    const attributes = {
      id: `move-${id}`,
      'data-move': id,
      type: 'button',
      part: spot.fault === spot ? 'move illegal' : 'move',
      tabindex: -1,
      'aria-label': label,
      ...(spot.fault === spot && { 'aria-invalid': 'true' }),
      ...(number !== null && { 'data-number': number }),
      ...(style && { class: 'stone', style }),
    };
    const shapes = [
      shape('button', attributes, isFolded && spot.node.children.length > 0 ? `${text} …` : text),
    ];
    if (lead && !isFolded) shapes.unshift(shape('span', { id: `lead-${id}`, part: 'comment' }, lead));
    if (clock && !isFolded) shapes.push(shape('small', { id: `clock-${id}`, part: 'clock' }, clock));
    if (note && !isFolded) shapes.push(shape('span', { id: `note-${id}`, part: 'comment' }, note));
    this.#entries.set(spot, { id, isFolded, shapes });
    this.#spots.set(id, spot);
    return shapes;
  }
}
