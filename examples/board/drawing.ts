import { type Game, openingZone, type PointInput, type Stone } from 'pente-rules';
import { exposedStones, shapes } from 'pente-rules/analysis';
import { svg } from './dom.js';

// Each function draws one layer of the board. One unit is the distance between two points.

export function drawGrid(game: Game): SVGElement[] {
  const { width, height, bonusPoints } = game.rules;
  const columns = game.board[0].flatMap((_, x) => [
    svg('line', { class: 'grid-line', x1: x, x2: x, y1: 0, y2: height - 1 }),
    ...[-0.85, height - 0.15].map((y) => svg('text', { x, y }, game.toPoint({ x, y: 0 })[0])),
  ]);
  const rows = game.board.flatMap((_, y) => [
    svg('line', { class: 'grid-line', x1: 0, x2: width - 1, y1: y, y2: y }),
    ...[-0.88, width - 0.12].map((x) => svg('text', { x, y }, game.toPoint({ x: 0, y }).slice(1))),
  ]);
  const stars = starLines(width).flatMap((x) =>
    starLines(height).map((y) => circle(game, { x, y }, 0.1, 'star')),
  );
  return [
    ...columns,
    ...rows,
    ...stars,
    ...bonusPoints.map((point) => circle(game, point, 0.26, 'bonus-point')),
  ];
}

function starLines(side: number): number[] {
  const middle = side % 2 === 1 ? [(side - 1) / 2] : [];
  return side < 13 ? middle : [3, ...middle, side - 4];
}

export function drawZone(game: Game): SVGElement[] {
  const zone = openingZone(game.rules);
  const applies = zone.some((point) => {
    const verdict = game.check(point);
    return !verdict.ok && verdict.code === 'too-close-to-center';
  });
  return applies ? zone.map((point) => square(game, point, 'zone')) : [];
}

export function drawStone(game: Game, point: PointInput, stone: Stone, effect = ''): SVGElement {
  const { x, y } = game.toXY(point);
  return svg(
    'g',
    { class: `stone ${stone} ${effect}`, 'data-point': game.toPoint(point) },
    svg('circle', { class: 'shadow', cx: x + 0.035, cy: y + 0.055, r: 0.46 }),
    circle(game, point, 0.46, 'body'),
    circle(game, point, 0.46, 'shine'),
  );
}

export function drawMarks(game: Game): SVGElement[] {
  const lastMove = game.events.flatMap((event) =>
    event.type === 'placed' ? [circle(game, event.point, 0.13, 'last-move')] : [],
  );
  const winning = game.outcome?.reason === 'line' ? game.outcome.lines : [];
  return [
    ...winning.map((points) => line(game, points, 'winning-line')),
    ...game.pendingLines.map((points) => line(game, points, 'pending-line')),
    ...lastMove,
  ];
}

export function drawHints(game: Game): SVGElement[] {
  return game.rules.colors.flatMap((color) => [
    ...shapes(game, color).flatMap(({ kind, stones, gains }) => {
      const style = kind.endsWith('four') ? 'hint four' : 'hint three';
      return [line(game, stones, style), ...gains.map((gain) => circle(game, gain, 0.17, style))];
    }),
    ...exposedStones(game, color).flatMap(({ stones, at }) => [
      ...stones.map((stone) => circle(game, stone, 0.48, 'hint exposed')),
      circle(game, at, 0.27, 'hint exposed'),
    ]),
  ]);
}

export function square(game: Game, point: PointInput, style: string): SVGElement {
  const { x, y } = game.toXY(point);
  return svg('rect', { class: style, x: x - 0.5, y: y - 0.5, width: 1, height: 1 });
}

function circle(game: Game, point: PointInput, radius: number, style: string): SVGElement {
  const { x, y } = game.toXY(point);
  return svg('circle', { class: style, cx: x, cy: y, r: radius });
}

function line(game: Game, points: readonly PointInput[], style: string): SVGElement {
  const [from, to] = [game.toXY(points[0]), game.toXY(points[points.length - 1])];
  return svg('line', { class: style, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
}
