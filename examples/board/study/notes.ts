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
import { byId, onClick, setEnabled } from '../dom.js';
import type { Tool } from '../position/aim.js';
import type { Desk } from '../state/desk.js';
import { isMainLine } from '../state/table.js';

type Shape = Extract<Mark, { shape: string }>['shape'];
type Changes = Parameters<typeof annotate>[2];

const notesOf = ({ table }: Desk): Annotations => annotationsAt(table.record, table.path);

function change(desk: Desk, changes: Changes, joinsLast = false): void {
  const { record, path } = desk.table;
  desk.edit(annotate(record, path, changes), path, joinsLast);
}

/** The comment and the glyph of the move shown, and what can be done with its line. */
export function mountNotes(desk: Desk): void {
  const comment = byId('comment', HTMLTextAreaElement);
  const glyph = byId('glyph', HTMLSelectElement);
  let isTyping = false;

  desk.subscribe(() => {
    const notes = notesOf(desk);
    // Setting the same text again would move the caret.
    if (comment.value !== (notes.comment ?? '')) comment.value = notes.comment ?? '';
    glyph.value = notes.glyph ?? '';
    setEnabled('promote', !isMainLine(desk.table.path));
    setEnabled('delete', desk.table.path.length > 0);
    setEnabled('undo-edit', desk.canUndoEdit);
  });

  comment.addEventListener('blur', () => (isTyping = false));
  comment.addEventListener('input', () => {
    change(desk, { comment: comment.value || null }, isTyping);
    isTyping = true;
  });
  glyph.addEventListener('change', () => change(desk, { glyph: (glyph.value as Glyph) || null }));
  onClick('promote', () => {
    const { record, path } = promote(desk.table.record, desk.table.path);
    desk.edit(record, path);
  });
  onClick('delete', () =>
    desk.edit(removeNode(desk.table.record, desk.table.path), desk.table.path.slice(0, -1)),
  );
  onClick('undo-edit', () => desk.undoEdit());
}

/** Puts a mark on a point, or takes the same kind of mark off it. */
export function markTool(desk: Desk, kind: string): Tool {
  function use(point: Point): void {
    const { marks = [] } = notesOf(desk);
    const others = marks.filter((mark) => mark.point !== point);
    const isThere = marks.some(
      (mark) => mark.point === point && ('shape' in mark ? mark.shape : 'label') === kind,
    );
    const mark = kind === 'label' ? { point, label: freeLetter(others) } : { point, shape: kind as Shape };
    change(desk, { marks: isThere ? others : [...others, mark] });
  }
  return { target: (point) => point, preview: () => undefined, use };
}

function freeLetter(marks: readonly Mark[]): string {
  const used = marks.flatMap((mark) => ('label' in mark ? mark.label : []));
  return [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !used.includes(letter)) ?? '?';
}
