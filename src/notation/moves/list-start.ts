import type { Token, Tokenizer } from './tokens.js';

const CONTINUATIONS: readonly Token['kind'][] = ['move', 'doubtful', 'comment'];

/** What lay before a list, or before the next tag or tree. */
export interface Passage {
  readonly isAtList: boolean;
  /** The first thing passed over that could be a move. Only move numbers or tags can show that it is not. */
  readonly doubt: Token | undefined;
}

/**
 * Moves to the start of the next list, or to `limit`. A move starts one if it has a number, or a move
 * or a comment after it, or if it opens a line and no word follows. Any other is only mentioned, as in "Table B3".
 */
export function seekList(tokens: Tokenizer, limit: number): Passage {
  const { scanner } = tokens;
  let doubt: Token | undefined;
  /** The comments and the number that would belong to a move that came next. */
  let lead: Token[] = [];
  let commentsAreTextUntil = 0;
  let opensLine = true;
  let isSubject = false;

  for (;;) {
    const token = tokens.next();
    const { kind, text, index } = token;
    if (token.lineEnds > 0) {
      opensLine = true;
      isSubject = false;
      if (lead.length > 0 && isBareNumber(lead[lead.length - 1])) lead.pop();
    }
    const isPastLimit = kind === 'end' || (index >= limit && lead[0]?.kind !== 'comment');
    const isNumbered = lead.length > 0 && isDottedNumber(lead[lead.length - 1]);

    if (!isPastLimit && (kind === 'move' || kind === 'doubtful')) {
      const follower = tokens.followerOnLine();
      const standsAsMove =
        CONTINUATIONS.includes(follower) || (kind === 'move' && opensLine && follower !== 'word');
      if (isNumbered || (standsAsMove && !isSubject)) {
        scanner.index = (lead[0] ?? token).index;
        return { isAtList: true, doubt };
      }
    }
    if (!isPastLimit && (kind === 'number' || (kind === 'comment' && index >= commentsAreTextUntil))) {
      if (kind === 'number' && lead[lead.length - 1]?.kind === 'number') lead.pop();
      lead.push(token);
      continue;
    }

    // Braces that no list follows are ordinary text, and may hold a game.
    const brace = kind === 'comment' && !isPastLimit ? token : lead.find((part) => part.kind === 'comment');
    lead = [];
    if (brace !== undefined) {
      commentsAreTextUntil = Math.max(commentsAreTextUntil, index);
      scanner.index = brace.index + 1;
    } else if (isPastLimit) {
      scanner.index = Math.min(index, limit);
      return { isAtList: false, doubt };
    } else if (kind !== 'mark' && kind !== 'symbol') {
      const isRowOfNumbers = kind === 'figure' && opensLine && tokens.followerOnLine() !== 'word';
      if (kind === 'move' || kind === 'doubtful' || isRowOfNumbers) doubt ??= token;
      isSubject ||= opensLine && /^subject:$/i.test(text);
      opensLine = text.endsWith(':');
    }
  }
}

function isBareNumber({ kind, text }: Token): boolean {
  return kind === 'number' && /\d$/.test(text);
}

function isDottedNumber(token: Token): boolean {
  return token.kind === 'number' && !isBareNumber(token);
}
