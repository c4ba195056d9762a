import type { Point } from 'pente-rules';
import {
  annotate,
  type Annotations,
  annotationsAt,
  type Glyph,
  type Mark,
  promote,
  removeNode,
} from 'pente-rules/notation';
import { byId, onClick, select, setEnabled } from '../dom.js';
import { board } from '../position/board.js';
import type { Desk } from '../state/desk.js';
import { isMainLine } from '../state/lines.js';

type Shape = Extract<Mark, { shape: string }>['shape'];

/** The comment, glyph and marks of the move shown, and what can be done with its line. */
export function mountNotes(desk: Desk): void {
  const comment = byId('comment', HTMLTextAreaElement);
  const [glyph, marker] = ['glyph', 'marker'].map(select);
  const notes = (): Annotations => annotationsAt(desk.table.record, desk.table.path);
  const change = (changes: Parameters<typeof annotate>[2], joinsLast = false): void =>
    desk.edit({ record: annotate(desk.table.record, desk.table.path, changes) }, joinsLast);
  let isTyping = false;

  desk.subscribe(() => {
    // Setting the same text again would move the caret.
    if (comment.value !== (notes().comment ?? '')) comment.value = notes().comment ?? '';
    glyph.value = notes().glyph ?? '';
    setEnabled('promote', !isMainLine(desk.table.path));
    setEnabled('delete', desk.table.path.length > 0);
    setEnabled('undo-edit', desk.canUndoEdit);
  });

  comment.addEventListener('blur', () => (isTyping = false));
  comment.addEventListener('input', () => {
    change({ comment: comment.value || null }, isTyping);
    isTyping = true;
  });
  glyph.addEventListener('change', () => change({ glyph: (glyph.value as Glyph) || null }));
  board.addEventListener('point', (event) => {
    if (desk.tab !== 'study' || !marker.value) return;
    event.preventDefault();
    change({ marks: toggled(notes().marks ?? [], event.detail.point, marker.value) });
  });
  onClick('promote', () => desk.edit(promote(desk.table.record, desk.table.path)));
  onClick('delete', () => {
    const { record, path } = desk.table;
    desk.edit({ record: removeNode(record, path), path: path.slice(0, -1) });
  });
  onClick('undo-edit', () => desk.undoEdit());
}

/** Puts a mark on a point, or takes the same kind of mark off it. */
function toggled(marks: readonly Mark[], point: Point, kind: string): Mark[] {
  const others = marks.filter((mark) => mark.point !== point);
  if (marks.some((mark) => mark.point === point && ('shape' in mark ? mark.shape : 'label') === kind))
    return others;
  const used = others.flatMap((mark) => ('label' in mark ? mark.label : []));
  const label = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !used.includes(letter)) ?? '?';
  return [...others, kind === 'label' ? { point, label } : { point, shape: kind as Shape }];
}
