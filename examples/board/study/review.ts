// Reviews a record's main line, and draws the result beside it.
import type { Game } from 'pente-rules';
import type { Review } from 'pente-rules/engine';
import type { GameRecord } from 'pente-rules/notation';
import { createEngine } from 'pente-rules/worker';
import { byId, create } from '../shared/dom.js';
import { endOfLine, textsOf } from '../shared/games.js';
import { mistakesIn } from './review-notes.js';

export interface Reviewed {
  /** The line that was reviewed. */
  readonly game: Game;
  readonly review: Review;
}

/** A limit in positions, and not in time, gives a game the same review on every machine. */
const POSITIONS_A_MOVE = 15_000;

/** An engine answers in order, so a review has its own, and does not hold up the best moves. */
const engine = createEngine();

/** The main line, with any result from off the board at its end, because a turning point needs a loser. */
export function lineToReview(record: GameRecord): Game {
  const game = endOfLine(record);
  const { result } = record;
  if (game.isOver || result === 'unknown') return game;
  return game.end({ winner: result === 'draw' ? null : result, reason: 'adjudication' });
}

export async function reviewLine(game: Game, signal: AbortSignal): Promise<Reviewed> {
  const bar = byId<HTMLProgressElement>('progress');
  const onProgress = (done: number, total: number): void => {
    bar.value = done / total;
  };
  bar.value = 0;
  return { game, review: await engine.review(game, { maxNodes: POSITIONS_A_MOVE, signal, onProgress }) };
}

/** `goTo` shows the position after that many actions of the main line. */
export function drawReview(
  { game, review }: Reviewed,
  players: readonly string[],
  goTo: (actions: number) => void,
): void {
  const nameOf = (index: number): string => {
    const [text] = textsOf(game.at(index), [game.history[index]]);
    return `${game.at(index + 1).ply}. ${text}`;
  };
  const items = mistakesIn(review, game).map(({ index, seat, glyph, remark }) => {
    const title = create('b', {}, `${nameOf(index)}${glyph} by ${players[seat]}`);
    return create(
      'li',
      {},
      create('button', { onclick: () => goTo(index + 1) }, title, create('small', {}, remark)),
    );
  });
  byId('mistakes').replaceChildren(...items);

  const turn = review.moves.find(({ index }) => index === review.turningPoint);
  const noTurn = items.length > 0 ? 'No single move decided this game.' : 'The engine found no mistake.';
  byId('summary').textContent = turn
    ? `The game turned against ${players[turn.seat]} at ${nameOf(turn.index)}.`
    : noTurn;

  const width = widthOf(review);
  const plot = byId<SVGSVGElement>('plot');
  plot.setAttribute('viewBox', `0 0 ${width} 1`);
  plot.onclick = ({ clientX }) => {
    const box = plot.getBoundingClientRect();
    goTo(Math.round(((clientX - box.left) / box.width) * width));
  };
  byId('chances').setAttribute('d', `M0,1V0.5L${cornersOf(game, review).join(' ')}H${width}V1z`);
  byId('graph-caption').textContent = `Chance to win: ${players[0]}`;
}

export function drawPlaceInGraph(actions: number): void {
  byId('now').setAttribute('d', `M${actions},0v1`);
}

function widthOf({ moves }: Review): number {
  return (moves.at(-1)?.index ?? 0) + 1;
}

/** The first player's chance after each move. With three colors, another's chance does not tell it. */
function cornersOf(game: Game, { moves }: Review): string[] {
  return moves.flatMap(({ index, seat, after }) => {
    if (game.colorOf(seat) === game.colorOf(0)) return `${index + 1},${1 - after}`;
    return game.rules.colors.length === 2 ? `${index + 1},${after}` : [];
  });
}
