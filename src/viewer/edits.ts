import type { Action } from '../game/actions.js';
import { annotate, annotationsAt } from '../record/annotations.js';
import { addAction, promote, removeNode } from '../record/edit.js';
import type { Glyph } from '../record/glyphs.js';
import type { PlainMark } from '../record/marks.js';
import type { Path } from '../record/path.js';
import type { GameRecord } from '../record/record.js';
import type { Point } from '../support/point-name.js';
import { withWords } from './comments.js';

export const MARK_TOOLS = ['circle', 'square', 'triangle', 'cross', 'label'] as const;
type MarkTool = (typeof MARK_TOOLS)[number];
/** What a click on the board adds. */
export type Tool = 'move' | MarkTool | 'arrow';

export type Edit =
  | { readonly type: 'move'; readonly action: Action }
  | { readonly type: 'promote' | 'remove' }
  | { readonly type: 'comment'; readonly text: string }
  | { readonly type: 'glyph'; readonly glyph: Glyph | null }
  | { readonly type: 'mark'; readonly tool: MarkTool; readonly point: Point }
  | { readonly type: 'arrow'; readonly from: Point; readonly to: Point };

export type EditKind = 'move' | 'promote' | 'remove' | 'annotate';

export function kindOf({ type }: Edit): EditKind {
  return type === 'move' || type === 'promote' || type === 'remove' ? type : 'annotate';
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The record after an edit at the end of `path`, and where to look in it. Adding a mark or an arrow again takes it away. */
export function edited(record: GameRecord, path: Path, edit: Edit): { record: GameRecord; path: Path } {
  const annotated = (changes: Parameters<typeof annotate>[2]): { record: GameRecord; path: Path } => ({
    record: annotate(record, path, changes),
    path,
  });
  const { comment, marks = [], arrows = [] } = annotationsAt(record, path);
  switch (edit.type) {
    case 'move':
      return addAction(record, path, edit.action);
    case 'promote':
      return promote(record, path);
    case 'remove':
      return { record: removeNode(record, path), path: path.slice(0, -1) };
    case 'comment':
      return annotated({ comment: withWords(comment, edit.text) || null });
    case 'glyph':
      return annotated({ glyph: edit.glyph });
    case 'mark':
      return annotated({ marks: toggledMarks(marks, edit.tool, edit.point) });
    case 'arrow': {
      const { from, to } = edit;
      const others = arrows.filter((arrow) => arrow.from !== from || arrow.to !== to);
      return annotated({ arrows: others.length < arrows.length ? others : [...arrows, { from, to }] });
    }
  }
}

function toggledMarks(marks: readonly PlainMark[], tool: MarkTool, point: Point): PlainMark[] {
  const others = marks.filter((mark) => mark.point !== point);
  if (marks.some((mark) => mark.point === point && ('label' in mark ? 'label' : mark.shape) === tool))
    return others;
  if (tool !== 'label') return [...others, { point, shape: tool }];
  const isFree = (letter: string): boolean =>
    !others.some((mark) => 'label' in mark && mark.label === letter);
  return [...others, { point, label: [...LETTERS].find(isFree) ?? String(others.length + 1) }];
}
