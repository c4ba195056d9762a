import type { Game } from 'pente-rules';
import {
  addAction,
  annotate,
  annotationsAt,
  type GameRecord,
  type Glyph,
  type Path,
} from 'pente-rules/notation';
import { nameOfAction } from '../../describe.js';
import { byId, onClick, setEnabled, showMessage } from '../dom.js';
import { movesText } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { job } from '../state/jobs.js';
import { lineOf } from '../state/table.js';
import { askForAssessments } from './opinion.js';
import type { Assessment } from './worker.js';

/** With a lower chance than this, a game was as good as lost before the move. */
const HOPE = 0.1;

interface Mistake {
  readonly glyph: Glyph;
  readonly comment: string;
  readonly better: Game['history'];
}

/** Goes through the line that is shown, and marks its missed wins and losing moves, as one edit. */
export function mountReview(desk: Desk): void {
  const bar = byId('review-progress', HTMLProgressElement);

  async function review(signal: AbortSignal): Promise<void> {
    const { path, game: last } = lineOf(desk.table);
    [bar.max, bar.value, bar.hidden] = [path.length + 1, 0, false];
    const question = { save: last.toJSON(), from: 0, maxNodes: 15_000 };
    const assessments = await askForAssessments(question, signal, (done) => (bar.value = done));

    const mistakes = path.map((_, index) =>
      mistakeAt(last.at(index + 1), assessments[index], assessments[index + 1]),
    );
    const mark = (record: GameRecord, mistake: Mistake | undefined, index: number): GameRecord =>
      mistake ? withMistake(record, path.slice(0, index + 1), mistake) : record;
    desk.edit(mistakes.reduce(mark, desk.table.record));
    bar.hidden = true;
    showMessage(`The review is done. Moves marked: ${mistakes.filter(Boolean).length}.`);
  }

  // Stepping along the line, or writing on it, leaves the review running.
  const subject = (): unknown => lineOf(desk.table);
  onClick(
    'review',
    job(desk, subject, review, () => (bar.hidden = true)),
  );
  desk.subscribe(() => setEnabled('review', desk.table.record.root.children.length > 0));
}

/** What was wrong with the last move of `game`, if anything. */
function mistakeAt(game: Game, before: Assessment, after: Assessment): Mistake | undefined {
  if (before === null || after === null || game.turn === game.undo().turn) return undefined;
  const isPlayed = (line: Game['history']): boolean =>
    nameOfAction(line[0]) === nameOfAction(game.history[game.history.length - 1]);
  const { win, thought } = before;
  // Another move may win too, so the engine has to see hope for the other side.
  if (win && !isPlayed(win.line) && after.thought.winChance > 0)
    return {
      glyph: after.win ? '??' : '?',
      comment: `Misses a forced win within ${movesText(win.moves)}.`,
      better: win.line,
    };
  if (after.win && thought.winChance > HOPE)
    return {
      glyph: '??',
      comment: `Allows a forced win within ${movesText(after.win.moves)}.`,
      better: isPlayed(thought.line) ? [] : [thought.action],
    };
  return undefined;
}

/** What a person has written stays. The better play becomes a variation. */
function withMistake(record: GameRecord, path: Path, mistake: Mistake): GameRecord {
  const { glyph = mistake.glyph, comment = '' } = annotationsAt(record, path);
  const text = comment.includes(mistake.comment) ? comment : `${comment}\n${mistake.comment}`.trim();
  const start = { record: annotate(record, path, { glyph, comment: text }), path: path.slice(0, -1) as Path };
  return mistake.better.reduce((place, action) => addAction(place.record, place.path, action), start).record;
}
