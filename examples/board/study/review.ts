import type { Game } from 'pente-rules';
import type { Review, ReviewedMove } from 'pente-rules/engine';
import {
  addAction,
  annotate,
  annotationsAt,
  type GameRecord,
  type Glyph,
  type Path,
} from 'pente-rules/notation';
import { createEngine } from 'pente-rules/worker';
import { onClick, part, percent, setEnabled, showMessage, viewer } from '../dom.js';
import { textOf } from '../stage.js';
import type { Desk } from '../state/desk.js';
import { lineAt, recordOf, type Study, textOfLine } from '../state/entries.js';
import { Job } from '../state/job.js';
import { edit } from './study.js';

/** An engine answers in order, so a review has its own and does not hold up the analysis. */
const engine = createEngine();

const VERDICTS: Partial<Record<ReviewedMove['verdict'], [Glyph, string]>> = {
  inaccuracy: ['?!', 'An inaccuracy'],
  mistake: ['?', 'A mistake'],
  blunder: ['??', 'A blunder'],
  'missed-win': ['??', 'A missed win'],
};

const shownLine = (): Game => lineAt(viewer.record, viewer.path);
const pathOfLength = (length: number, { path } = viewer): Path =>
  Array.from({ length }, (_, depth) => path[depth] ?? 0);

/** Marks the mistakes of the line that is shown, as one edit. Its graph is shown only with that line. */
export function mountReview(desk: Desk): void {
  const [bar, graph] = [part<HTMLProgressElement>('review-progress'), part<SVGSVGElement>('graph')];
  const job = new Job(desk, 'The review', async (signal) => {
    const [game, { result }] = [shownLine(), viewer.record];
    // A turning point needs a loser, so a result from off the board is added to the game.
    const isDecided =
      !game.isOver && result !== 'unknown' && result !== 'draw' && viewer.path.every((index) => index === 0);
    const ended = isDecided ? game.end({ winner: result, reason: 'adjudication' }) : game;
    bar.value = 0;
    const review = await engine.review(ended, {
      timeMs: 150,
      signal,
      onProgress: (done, total) => (bar.value = done / total),
    });
    const record = review.moves.reduce(
      (before, move) => withVerdict(before, game, move),
      recordOf(desk.study as Study),
    );
    edit(desk, record, undefined, { review: { ...review, line: textOfLine(game) } });
  }).watch(
    () => desk.study?.id,
    (_, wasRunning) => wasRunning && showMessage('The review stopped, because you opened another game.'),
  );

  const goTo = (length: number): void => desk.update({ nextPath: pathOfLength(length) });
  onClick('review', () => Promise.all([job.start(), desk.update()]));
  onClick('turning-point', () => goTo(Number(desk.study?.review?.turningPoint) + 1));
  graph.addEventListener('click', ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    goTo(Math.round(((clientX - left) / width) * graph.viewBox.baseVal.width));
  });
  desk.subscribe(() => {
    const [game, review] = [shownLine(), desk.study?.review];
    bar.hidden = !job.isRunning;
    setEnabled('review', !job.isRunning && game.ply > 0);
    part('reviewed').hidden = review?.line !== textOfLine(game);
    if (review && !part('reviewed').hidden) drawReview(review, game);
  });
}

/** What a person has written stays. The better move becomes a variation. */
function withVerdict(
  record: GameRecord,
  game: Game,
  { index, verdict, before, after, best }: ReviewedMove,
): GameRecord {
  const [sign, name] = VERDICTS[verdict] ?? [];
  if (sign === undefined) return record;
  // By its moves, because the tree may have been edited during the review.
  const place = game.history
    .slice(0, index + 1)
    .reduce((last, action) => addAction(last.record, last.path, action), { record, path: [] as Path });
  const { glyph = sign, comment = '' } = annotationsAt(place.record, place.path);
  const remark = `${name}: the chance to win fell from ${percent(before)} to ${percent(after)}.`;
  const text = comment.includes(': the chance to win fell') ? comment : `${comment}\n${remark}`.trim();
  return addAction(
    annotate(place.record, place.path, { glyph, comment: text }),
    place.path.slice(0, -1),
    best,
  ).record;
}

/** The first color's chance after each move, and the turning point. */
function drawReview({ moves, turningPoint }: Review, game: Game): void {
  const [[first, second, third], width] = [game.rules.colors, game.history.length];
  const corners = moves.flatMap(({ index, seat, after }) =>
    game.colorOf(seat) === first ? `${index + 1},${1 - after}` : third ? [] : `${index + 1},${after}`,
  );
  part('graph').setAttribute('viewBox', `0 0 ${width} 1`);
  part('graph').setAttribute('style', `--first: ${first}; --second: ${second}`);
  part('graph').ariaLabel = `The chance that ${first} wins, move by move`;
  part('chances').setAttribute('d', `M0,1V0.5L${corners.join(' ')}H${width}V1z`);
  part('now').setAttribute('d', `M${viewer.path.length},0v1`);

  const move = moves.find(({ index }) => index === turningPoint);
  const [played, best] = move
    ? [move.action, move.best].flatMap((action) => textOf(game.at(move.index), [action]))
    : [];
  setEnabled('turning-point', move !== undefined);
  part('turning-point').textContent = move
    ? `The game turned at move ${game.at(move.index + 1).ply}, ${played}. The chance for ${game.colorOf(move.seat)} fell from ${percent(move.before)} to ${percent(move.after)}, and ${best} was better.`
    : 'No single move lost this line.';
}
