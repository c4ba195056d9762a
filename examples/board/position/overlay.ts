import type { Game, PointInput, Stone } from 'pente-rules';
import { exposedStones, shapes } from 'pente-rules/analysis';
import { svg } from '../dom.js';

// What the page draws over the library's picture. One unit is the distance between two points.

export function drawTargets(game: Game): SVGElement[] {
  const cell = (x: number, y: number): SVGElement =>
    svg('rect', {
      id: `point-${game.toPoint({ x, y })}`,
      class: 'target',
      role: 'gridcell',
      x: x - 0.5,
      y: y - 0.5,
      width: 1,
      height: 1,
    });
  return game.board.map((row, y) => svg('g', { role: 'row' }, ...row.map((_, x) => cell(x, y))));
}

export function drawThreats(game: Game): SVGElement[] {
  return game.rules.colors.flatMap((color) => [
    ...shapes(game, color).flatMap(({ kind, stones, gains }) => {
      const style = kind.endsWith('four') ? 'threat four' : 'threat three';
      return [line(game, stones, style), ...gains.map((gain) => circle(game, gain, 0.17, style))];
    }),
    ...exposedStones(game, color).flatMap(({ stones, at }) => [
      ...stones.map((stone) => circle(game, stone, 0.48, 'threat exposed')),
      circle(game, at, 0.27, 'threat exposed'),
    ]),
  ]);
}

export function drawPreview(game: Game, point: PointInput, stone: Stone): SVGElement {
  return circle(game, point, 0.46, `preview ${stone}`);
}

/** Lines across the whole board, which a finger cannot hide. */
export function drawCrosshair(game: Game, point: PointInput): SVGElement[] {
  const { x, y } = game.toXY(point);
  const { width, height } = game.rules;
  return [
    line(
      game,
      [
        { x: 0, y },
        { x: width - 1, y },
      ],
      'crosshair',
    ),
    line(
      game,
      [
        { x, y: 0 },
        { x, y: height - 1 },
      ],
      'crosshair',
    ),
  ];
}

export function circle(game: Game, point: PointInput, radius: number, style: string): SVGElement {
  const { x, y } = game.toXY(point);
  return svg('circle', { class: style, cx: x, cy: y, r: radius });
}

function line(game: Game, points: readonly PointInput[], style: string): SVGElement {
  const [from, to] = [game.toXY(points[0]), game.toXY(points[points.length - 1])];
  return svg('line', { class: style, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
}
