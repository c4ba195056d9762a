import type { Game } from '../../game/game.js';
import { glyphOf } from '../../record/glyphs.js';
import { LEADING_LINES, splitComment } from '../../record/lead.js';
import { omitting } from '../../support/json.js';
import { firstPlyOf, type GameRecord, type Parent, type RecordNode } from '../../record/record.js';
import { lastOf } from '../../support/arrays.js';
import { actionText } from '../moves/action-text.js';
import { marksComment, numberedGlyphs, RESERVED_IN_COMMENT } from '../moves/comments.js';
import { type Outgoing, writeEach } from '../site/outgoing.js';
import { ESCAPED, OWN_TAGS, usualName } from '../tags/tags.js';
import { escapeText, needsEscape } from '../text/escapes.js';
import { visible } from '../text/tidy.js';
import { toSiteTags } from '../site/pgn-tags.js';
import { moveActionsToTags } from '../site/tagged-actions.js';

const LINE_END = '\r\n';
const COLUMNS = 80;

// What reading would take for something else, in each place that text can stand.
const IN_VALUE = /\n|["“”](?=[ \t\u200B]*\])/;
const IN_NAME = /["“”[\]\n]|^\s|\s$|^$/;
const IN_MISLEADING_NAME = /^[^]|["“”[\]\n]|\s$/;

/**
 * Writes PGN. A game that pente.org can hold comes out exactly as the site writes it. Any other game gets
 * this library's extra tags and words where it needs them.
 *
 * @throws `invalid-argument` for a record that is not well formed.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { writePgn } from 'pente-rules/notation';
 *
 * const pgn = writePgn(Game.fromMoves(['K10', 'L9', 'N10'], 'tournament'));
 * pgn.split('\r\n'); // => ['[Game "Pente"]', '[Rated "Y"]', '[Result "?"]', '', '1. K10 L9 2. N10 ?', '']
 * ```
 * @category Writing
 */
export function writePgn(source: Game | GameRecord | readonly (Game | GameRecord)[]): string {
  return writeEach(source, gameText).join(LINE_END);
}

function gameText(record: Outgoing): string {
  moveActionsToTags(record);
  const { fileTags: tags, own, comments } = record;
  const isEscaped =
    comments.some((comment) => needsEscape(comment, RESERVED_IN_COMMENT)) ||
    [...tags].some(([name, value]) => needsEscape(name, reservedIn(name)) || needsEscape(value, IN_VALUE));
  const safe = (text: string, reserved: RegExp): string => (isEscaped ? escapeText(text, reserved) : text);
  if (isEscaped) own.set(ESCAPED, 'Y');

  const lines = [
    ...toSiteTags(tags, record).map(
      ({ name, value, isOwn }) =>
        `[${isOwn ? name : safe(name, reservedIn(name))} "${safe(value, IN_VALUE)}"]`,
    ),
    ...[...own].map(([name, value]) => `[${name} "${value}"]`),
    '',
    ...wrapped([
      ...moveTokens(
        record,
        (comment) => `{${safe(comment, RESERVED_IN_COMMENT).replaceAll('\n', LINE_END)}}`,
      ),
      resultToken(record),
    ]),
    '',
  ];
  return lines.join(LINE_END);
}

/** A name that a reader would take for another tag has its first letter escaped. */
function reservedIn(name: string): RegExp {
  return usualName(name) !== name || OWN_TAGS.includes(name) ? IN_MISLEADING_NAME : IN_NAME;
}

function resultToken({ fileTags: tags, result }: Outgoing): string {
  return result === 'unknown' && tags.get('Result') !== '*' ? '?' : visible(tags.get('Result') ?? '').trim();
}

/** A parent whose children are still to write, a variation's first move, or a bracket. */
type Task = { parent: Parent; ply: number } | { node: RecordNode; ply: number } | '(' | ')';

function moveTokens(record: Outgoing, commentToken: (comment: string) => string): string[] {
  const { root, rules } = record;
  const tokens = root.comment === undefined ? [] : [commentToken(root.comment)];
  const tasks: Task[] = [{ parent: root, ply: firstPlyOf(record) }];
  const plyAfter = ({ action }: RecordNode, ply: number): number => (action.type === 'place' ? ply + 1 : ply);
  let needsNumber = true;

  for (let task = tasks.pop(); task !== undefined; task = tasks.pop()) {
    if (typeof task === 'string') {
      tokens.push(task);
      needsNumber = true;
    } else if ('node' in task) {
      const opensVariation = lastOf(tokens) === '(';
      const { lead, action, comment, properties } = opensVariation
        ? withLeadApart(task.node)
        : (task.node as Written);
      const marks = properties && marksComment(properties);
      if (lead !== undefined) tokens.push(commentToken(lead));
      const round = Math.floor(task.ply / rules.colors.length) + 1;
      const isMove = action.type === 'place' || action.type === 'resign';
      if (isMove && task.ply % rules.colors.length === 0) tokens.push(`${round}.`);
      else if (isMove && needsNumber) tokens.push(`${round}...`);
      tokens.push(actionText(action) + ((properties && glyphOf(properties)) ?? ''));
      if (properties) for (const glyph of numberedGlyphs(properties)) tokens.push(glyph);
      if (marks !== undefined) tokens.push(`{${marks}}`);
      if (comment !== undefined) tokens.push(commentToken(comment));
      needsNumber = (comment ?? marks) !== undefined;
    } else if (task.parent.children.length > 0) {
      // A stack, so in reverse: the main move, each variation in full, then the rest of the main line.
      const { ply } = task;
      const [main, ...variations] = task.parent.children;
      tasks.push({ parent: main, ply: plyAfter(main, ply) });
      for (const node of variations.reverse())
        tasks.push(')', { parent: node, ply: plyAfter(node, ply) }, { node, ply }, '(');
      tasks.push({ node: main, ply });
    }
  }
  return tokens;
}

/** A node, and any comment that stands before its move. */
type Written = RecordNode & { readonly lead?: string };

/** Anywhere but at the start of a variation, such a comment would pass for one on the move before. */
function withLeadApart(node: RecordNode): Written {
  const { before, after } = splitComment(node);
  if (before === undefined) return node;
  return {
    ...node,
    lead: before,
    comment: after,
    properties: omitting(node.properties ?? {}, [LEADING_LINES]),
  };
}

/** A comment is never split, however long. */
function wrapped(tokens: readonly string[]): string[] {
  const lines = [tokens[0]];
  for (let index = 1; index < tokens.length; index++) {
    const token = tokens[index];
    const space = token === ')' || tokens[index - 1] === '(' ? '' : ' ';
    const line = lines[lines.length - 1] + space + token;
    if (line.length <= COLUMNS) lines[lines.length - 1] = line;
    else lines.push(token);
  }
  return lines;
}
