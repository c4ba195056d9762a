import { Game } from 'pente-rules';
import type { Review } from 'pente-rules/engine';
import { byId, onClick, part } from '../dom.js';
import { actionName, capitalized, percent } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { isSameAction, pathOf } from '../state/lines.js';

/** The first color's chance after each move of the last review, and the turning point. A click goes to a move. */
export function mountGraph(desk: Desk): void {
  const graph = byId('graph', SVGSVGElement);
  const reviewedGame = (): Game => Game.fromJSON(desk.table.review?.save);
  const goTo = (length: number): void =>
    desk.goTo(pathOf(desk.table.record, reviewedGame().history.slice(0, length)));

  graph.addEventListener('click', ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    goTo(Math.round(((clientX - left) / width) * graph.viewBox.baseVal.width));
  });
  onClick('turning-point', () => goTo(Number(desk.table.review?.turningPoint) + 1));

  desk.subscribe(() => {
    const { review } = desk.table;
    part('reviewed').hidden = !review?.moves.length;
    if (!review?.moves.length) return;
    const game = reviewedGame();
    const [first, second] = game.rules.colors;
    const width = review.moves[review.moves.length - 1].index + 1;
    const corners = review.moves.flatMap(({ index, seat, after }) => {
      if (game.colorOf(seat) === first) return `${index + 1},${1 - after}`;
      return game.rules.colors.length === 2 ? `${index + 1},${after}` : [];
    });
    graph.setAttribute('viewBox', `0 0 ${width} 1`);
    graph.setAttribute('class', second);
    graph.ariaLabel = `The chance that ${first} wins, move by move`;
    byId('chances', SVGElement).setAttribute('class', first);
    byId('chances', SVGElement).setAttribute('d', `M0,1V0.5L${corners.join(' ')}H${width}V1z`);

    const { history } = desk.game;
    const isOnLine = history.every(
      (action, index) => index < width && isSameAction(action, game.history[index]),
    );
    byId('now', SVGElement).setAttribute('d', isOnLine ? `M${history.length},0v1` : '');
    part('turning-point').textContent = turningPointOf(review, game);
    part('turning-point').toggleAttribute('disabled', review.turningPoint === null);
  });
}

function turningPointOf({ moves, turningPoint }: Review, game: Game): string {
  const move = moves.find(({ index }) => index === turningPoint);
  if (move === undefined)
    return game.outcome?.winner ? 'No single move lost this game.' : 'Nobody has lost this line.';
  const [who, { ply }] = [capitalized(game.colorOf(move.seat)), game.at(move.index + 1)];
  const [played, best] = [move.action, move.best].map((action) => actionName(game, action));
  return `The game turned at move ${ply}, ${played}. ${who}'s chance fell from ${percent(move.before)} to ${percent(move.after)}, and ${best} was better.`;
}
