import { starPoints } from '../board/grid.js';
import { columnLetter, type Lettering } from '../board/lettering.js';
import type { XY } from '../board/point.js';
import { positionOf } from '../game/access.js';
import type { Game } from '../game/game.js';
import { openingZone } from '../rules/opening-zone.js';
import { type Frame, isInFrame, range } from './frame.js';
import { circle, shape, group, type Shape, painted, segment, text, UNIT } from './shapes.js';

// What lies under the stones.

/** Lines run on past a cropped side, to show that the board does too. */
export function drawGrid(game: Game, frame: Frame): Shape[] {
  const { width, height, bonusPoints } = game.rules;
  const left = Math.max(frame.left - 0.5, 0);
  const right = Math.min(frame.right + 0.5, width - 1);
  const top = Math.max(frame.top - 0.5, 0);
  const bottom = Math.min(frame.bottom + 0.5, height - 1);
  const lines = [
    ...range(frame.left, frame.right).map((x) => segment({ x, y: top }, { x, y: bottom })),
    ...range(frame.top, frame.bottom).map((y) => segment({ x: left, y }, { x: right, y })),
  ];
  const stars = starPoints(game.rules);
  const dots = (points: XY[], radius: number): Shape[] =>
    points.filter((point) => isInFrame(frame, point)).map((point) => circle(point, radius));
  return [
    group('grid', painted({ stroke: 'grid' }), [shape('path', { d: lines.join('') })]),
    group('stars', painted({ fill: 'grid' }), dots(stars, 3)),
    group(
      'bonus-points',
      painted({ stroke: 'grid' }),
      dots(
        bonusPoints.map((point) => game.toXY(point)),
        8,
      ),
    ),
  ];
}

export function drawCoordinates(
  game: Game,
  { left, top, right, bottom }: Frame,
  lettering: Lettering,
): Shape {
  const gap = 7 / 8;
  const letters = range(left, right).flatMap((x) =>
    [top - gap, bottom + gap].map((y) => text({ x, y }, columnLetter(x, lettering))),
  );
  const numbers = range(top, bottom).flatMap((y) =>
    [left - gap, right + gap].map((x) => text({ x, y }, String(game.rules.height - y))),
  );
  return group('coordinates', { ...painted({ fill: 'grid' }), 'font-size': 13 }, [...letters, ...numbers]);
}

/** The points that the opening closes to the next stone. */
export function closedZone(game: Game): XY[] {
  const { turn, ending } = positionOf(game);
  const applies = ending === null && turn.opening?.ply === game.rules.colors.length;
  return applies ? openingZone(game.rules).map((point) => game.toXY(point)) : [];
}

export function drawZone(zone: readonly XY[]): Shape {
  const squares = zone.map(
    ({ x, y }) => `M${(x - 0.5) * UNIT} ${(y - 0.5) * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`,
  );
  const area = squares.length > 0 ? [shape('path', { d: squares.join('') })] : [];
  return group('zone', { ...painted({ fill: 'zone' }), opacity: 0.2 }, area);
}
