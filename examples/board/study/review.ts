import type { Game } from 'pente-rules';
import type { ReviewedMove } from 'pente-rules/engine';
import { addAction, annotate, annotationsAt, type GameRecord, type Glyph } from 'pente-rules/notation';
import { createEngine } from 'pente-rules/worker';
import { byId, onClick, part, setEnabled, showMessage } from '../dom.js';
import { percent } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { Job } from '../state/job.js';
import { lineOf, pathOf } from '../state/lines.js';
import { isAtEndOfDecidedGame } from '../state/table.js';

/** An engine answers in order, so a review has its own and does not hold up the analysis. */
const engine = createEngine();

const VERDICTS: Record<ReviewedMove['verdict'], [Glyph, string] | undefined> = {
  good: undefined,
  inaccuracy: ['?!', 'An inaccuracy'],
  mistake: ['?', 'A mistake'],
  blunder: ['??', 'A blunder'],
  'missed-win': ['??', 'A missed win'],
};

/** Marks the mistakes of the line that is shown, as one edit. It goes on while a person looks at other lines. */
export function mountReview(desk: Desk): void {
  const bar = byId('review-progress', HTMLProgressElement);
  const job = new Job(desk, 'The review', async (signal) => {
    bar.value = 0;
    const onProgress = (done: number, total: number): number => (bar.value = done / total);
    const game = gameToReview(desk);
    const review = await engine.review(game, { timeMs: 150, signal, onProgress });
    const record = review.moves.reduce((before, move) => withVerdict(before, game, move), desk.table.record);
    desk.edit({ record, review: { ...review, save: game.toJSON() } });
  }).watch(
    () => desk.table.id,
    (running) => {
      if (running.state === 'running') showMessage('The review stopped, because you opened another game.');
      running.stop();
    },
  );

  onClick('review', () => {
    job.start();
    desk.redraw();
  });
  desk.subscribe(() => {
    part('review-progress').hidden = job.state !== 'running';
    setEnabled('review', job.state !== 'running' && desk.table.record.root.children.length > 0);
  });
}

/** A turning point needs a loser, so a result from off the board is added to the game. */
function gameToReview({ table }: Desk): Game {
  const { game, path } = lineOf(table);
  const { result } = table.record;
  if (game.isOver || result === 'unknown' || !isAtEndOfDecidedGame({ ...table, path })) return game;
  return game.end({ winner: result === 'draw' ? null : result, reason: 'adjudication' });
}

/** What a person has written stays. The better move becomes a variation. */
function withVerdict(record: GameRecord, game: Game, move: ReviewedMove): GameRecord {
  const verdict = VERDICTS[move.verdict];
  const path = pathOf(record, game.history.slice(0, move.index + 1));
  if (verdict === undefined || path.length <= move.index) return record;
  const { glyph = verdict[0], comment = '' } = annotationsAt(record, path);
  const remark = `${verdict[1]}: the chance to win fell from ${percent(move.before)} to ${percent(move.after)}.`;
  const text = comment.includes(': the chance to win fell') ? comment : `${comment}\n${remark}`.trim();
  return addAction(annotate(record, path, { glyph, comment: text }), path.slice(0, -1), move.best).record;
}
