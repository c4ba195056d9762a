import { gridOf } from '../board/grid.js';
import { rootAnnotations } from '../record/annotations.js';
import { arrowsOf, marksOf } from '../record/marks.js';
import type { GameRecord, Properties } from '../record/record.js';
import { visitAll } from '../record/tree.js';
import { openingZone } from '../rules/opening-zone.js';
import type { Point } from '../support/point-name.js';
import type { Spot } from './tree.js';

const extents = new WeakMap<Spot, Point[]>();

/** Every point that any position of a record uses. A board that is cropped to them keeps its size at each step. */
export function extentOf(record: GameRecord, root: Spot): Point[] {
  const extent = extents.get(root) ?? [...new Set(pointsIn(record, root))];
  extents.set(root, extent);
  return extent;
}

function* pointsIn(record: GameRecord, { game }: Spot): Generator<Point> {
  const grid = gridOf(game.rules);
  const noted = (properties: Properties): Point[] => [
    ...marksOf(properties, grid).map(({ point }) => point),
    ...arrowsOf(properties, grid).flatMap(({ from, to }) => [from, to]),
  ];
  if (record.setup === undefined || record.setup.opening) yield* openingZone(game.rules);
  yield* grid.names.filter((point) => game.stoneAt(point) !== null);
  yield* noted(rootAnnotations(record));
  for (const { node } of visitAll(record.root)) {
    if (node.action.type === 'place') yield node.action.point;
    if (node.properties) yield* noted(node.properties);
  }
}
