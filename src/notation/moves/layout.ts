import { REST_OF_LINE, Scanner, SPACE } from '../text/scanner.js';
import { visible } from '../text/tidy.js';
import { ACTION_WORD } from './action-text.js';

// What the spelling of a list shows: where its games end, and that `writeMoves` wrote it.

const WRITTEN_ACTION = new RegExp(
  `^(?:[a-z]\\d+(?:[ud]\\d+)?|\\d+|(?:power:)?-?\\d+,-?\\d+|(?:${ACTION_WORD.source}):\\w+)$`,
  'i',
);
const WRITTEN_IN_CAPITALS = /^(?:(?:Power:)?[A-Z]\d+|(?!Power)[A-Z][a-z]+:\w+)$/;

const GAMES_OR_ROUNDS =
  'these lines may be separate games or one game: pass oneGamePerLine, or else number the moves or join the lines';

/** Whether a list is spelled just as `writeMoves` spells points. */
export function isOurSpelling(list: string): boolean {
  return visible(list)
    .trim()
    .split(/,\s+/)
    .every((word) => WRITTEN_IN_CAPITALS.test(word));
}

/**
 * Where a run of lines ends that each hold a game as `writeMoves` writes it. With no such run at the scanner,
 * that is where the scanner is. Lines of one move or one round each are not such a run.
 */
export function endOfGameLines({ text, index }: Scanner, roundLength: number): number {
  const scanner = new Scanner(text);
  let [end, lines, longest] = [index, 0, 0];
  for (scanner.index = index; !scanner.isAtEnd; scanner.skip(SPACE)) {
    const line = visible((scanner.read(REST_OF_LINE) as RegExpExecArray)[0]);
    const words = line.trim().split(/,\s+/);
    if (!words.every((word) => WRITTEN_ACTION.test(word))) break;
    [end, lines, longest] = [scanner.index, lines + 1, Math.max(longest, words.length)];
  }
  return lines > 1 && longest > roundLength ? end : index;
}

/** Watches the gaps between a list's moves. A line end is a space, unless the list has something else there. */
export class Gaps {
  #lastEnd = -1;
  #hasBareLineEnd = false;
  #hasOtherGap = false;

  constructor(readonly scanner: Scanner) {}

  noteMove(index: number, end: number, hasLineEnd: boolean, isRun: boolean): void {
    if (this.#lastEnd >= 0) {
      const hasComma = this.scanner.text.slice(this.#lastEnd, index).includes(',');
      if (hasLineEnd) this.#hasBareLineEnd ||= !hasComma;
      else this.#hasOtherGap ||= hasComma || index === this.#lastEnd;
    }
    this.#hasOtherGap ||= isRun;
    this.#lastEnd = end;
    if (this.#hasBareLineEnd && this.#hasOtherGap) this.scanner.fail(GAMES_OR_ROUNDS, index);
  }

  /** A number or a comment stands before the next move, so that gap says nothing. */
  interrupt(): void {
    this.#lastEnd = -1;
  }
}
