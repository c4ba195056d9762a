import { playLegalPart } from '../../record/replay.js';
import { mainLine } from '../../record/tree.js';
import { isPenteError } from '../../support/errors.js';
import { listRecord, type Reading } from '../reading.js';
import { addImpliedActions } from '../site/implied-actions.js';
import { Scanner } from '../text/scanner.js';
import { GAMES_OR_LINES, readMoves } from './read-moves.js';
import type { Token, Tokenizer } from './tokens.js';

// `K10, L9⏎N10, M7` may be one game that was wrapped, or two. Only its moves can tell which.

interface Line {
  readonly index: number;
  /** Its first move, as it is written. */
  readonly opening: string;
}

/**
 * Where the lines end that each hold a game. If the list at the scanner is one game, that is where it starts.
 * It fails if the moves do not tell.
 */
export function endOfGameLines(tokens: Tokenizer, reading: Reading): number {
  const { scanner } = tokens;
  const start = scanner.index;
  const { lines, end } = doubtfulLines(tokens, reading.rules?.gravity ?? false);
  scanner.index = start;
  if (lines.length < 2) return start;

  const text = scanner.text.slice(start, end);
  const joined = tryReading(text, reading);
  if (joined === 'finished') return start;

  const lineText = (line: Line, at: number): string => scanner.text.slice(line.index, lines[at + 1].index);
  const looksLikeGames =
    lines.every(({ opening }) => opening === lines[0].opening) ||
    lines.slice(0, -1).every((line, at) => tryReading(lineText(line, at), reading) === 'finished');
  // A point can be played again after a capture, and a column at any time. So lines that join up may be one game.
  if (looksLikeGames && joined === 'broken') return end;
  scanner.index = end;
  return scanner.fail(GAMES_OR_LINES, lines[1].index);
}

/** None, unless the list has no numbers, and has commas or runs within its lines but none at their ends. */
function doubtfulLines(tokens: Tokenizer, hasColumns: boolean): { lines: Line[]; end: number } {
  const { scanner } = tokens;
  const lines: Line[] = [];
  let end = scanner.index;
  let isPunctuated = false;
  let gap = { hasComma: false, hasLineEnd: true };
  for (let token = tokens.next(); isPartOfList(token); token = tokens.next()) {
    gap.hasComma ||= scanner.text.slice(end, token.index).includes(',');
    gap.hasLineEnd ||= token.lineEnds > 0;
    const isJoined = token.index === end;
    end = scanner.index;
    if (token.kind === 'result') break;
    if (token.kind === 'number' && !startsGame(token, lines)) return { lines: [], end };
    if (token.kind === 'number') return { lines: isPunctuated ? lines : [], end: token.index };
    if (token.kind !== 'move') continue;

    if (gap.hasLineEnd && gap.hasComma) return { lines: [], end };
    const isRun = hasColumns && /^\d{2,}$/.test(token.text);
    const opening = isRun ? token.text[0] : token.text.replace(/\s/g, '').toLowerCase();
    if (gap.hasLineEnd) lines.push({ index: token.index, opening });
    isPunctuated ||= isRun || (!gap.hasLineEnd && (gap.hasComma || isJoined));
    gap = { hasComma: false, hasLineEnd: false };
  }
  return { lines: isPunctuated ? lines : [], end };
}

function isPartOfList({ kind, text }: Token): boolean {
  return kind === 'symbol'
    ? '()'.includes(text)
    : ['move', 'mark', 'comment', 'number', 'result'].includes(kind);
}

function startsGame({ text }: Token, linesBefore: readonly Line[]): boolean {
  return linesBefore.length > 0 && /^1(?!\d|\s*\.\s*\.|…)/.test(text);
}

/** How a text turns out as one game. */
function tryReading(text: string, reading: Reading): 'finished' | 'unfinished' | 'broken' {
  const record = listRecord(reading);
  try {
    readMoves(new Scanner(text), reading.forTrial(), record, { source: 'list', isEscaped: false });
  } catch (error) {
    if (!isPenteError(error) || error.code === 'too-large') throw error;
    return 'broken';
  }
  addImpliedActions(record);
  const actions = mainLine(record.root).map(({ action }) => action);
  const { position, isWhole } = playLegalPart(record, actions);
  if (!isWhole) return 'broken';
  return position.ending ? 'finished' : 'unfinished';
}
