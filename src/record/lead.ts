import type { RecordNode } from './record.js';

// A comment can open a variation, as in `({Safer is} 1... J9)`. It is part of the first move's comment, and
// a property says how many of that comment's lines stand before the move.

export const LEADING_LINES = 'XLEAD';

/** All of the node's comment so far stands before its move. */
export function markCommentAsLeading(node: RecordNode): void {
  if (node.comment === undefined) return;
  node.properties = { ...node.properties, [LEADING_LINES]: [String(node.comment.split('\n').length)] };
}

export function splitComment({ comment, properties }: Partial<RecordNode>): {
  before?: string;
  after?: string;
} {
  const count = Number(properties?.[LEADING_LINES]?.[0]);
  if (comment === undefined || !(count >= 1)) return { after: comment };
  const lines = comment.split('\n');
  const rest = lines.splice(count);
  return { before: lines.join('\n'), after: rest.length > 0 ? rest.join('\n') : undefined };
}
