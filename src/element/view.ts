import { gridOf } from '../board/grid.js';
import { locate, type XY } from '../board/point.js';
import type { Game } from '../game/game.js';
import { readMarks } from '../record/marks.js';
import type { Point } from '../support/point-name.js';
import { type Frame, range } from '../svg/frame.js';
import { drawPicture, frameOf } from '../svg/picture.js';
import { circle, group, painted, segment, shape, type Shape, UNIT } from '../svg/shapes.js';
import { RADIUS } from '../svg/stones.js';
import type { Wording } from '../text/wording.js';
import type { Settings } from './settings.js';

/** All that the board shows. */
export interface View {
  readonly game: Game;
  readonly settings: Settings;
  readonly wording: Wording;
  readonly mayAct: boolean;
  readonly isPicture: boolean;
  readonly isPowerChosen: boolean;
  readonly status: string;
  readonly isRefusal: boolean;
}

/** Where the player is pointing. */
export interface Aim {
  readonly cursor: XY;
  /** Where a stone would land, if that is legal. */
  readonly ghost: Point | undefined;
  /** A tap that waits for its confirmation. */
  readonly tapped: Point | undefined;
}

const stop = (offset: number, color: string, opacity: number): Shape =>
  shape('stop', { offset, 'stop-color': color, 'stop-opacity': opacity });

/** Light and shade that suit a stone of any color. */
const GRADIENTS = shape('defs', {}, [
  shape('radialGradient', { id: 'gloss', cx: 0.36, cy: 0.3, r: 0.75 }, [
    stop(0, '#fff', 0.5),
    stop(0.45, '#fff', 0),
    stop(0.5, '#000', 0),
    stop(1, '#000', 0.3),
  ]),
  shape('radialGradient', { id: 'shadow' }, [stop(0.7, '#000', 0.45), stop(1, '#000', 0)]),
]);

/** The shared picture, with the depth of the stones, the closed points, and a cell for each point. */
export function drawBoard(view: View): { board: Shape; frame: Frame } {
  const { game, settings, wording, isPicture } = view;
  const grid = gridOf(game.rules);
  // Marks may be left over from a larger board.
  const isOnBoard = (point: unknown): boolean => locate(grid, point) >= 0;
  const options = {
    ...settings,
    lettering: wording.lettering,
    lastMove: true,
    marks: readMarks(
      settings.marks.filter(({ point }) => isOnBoard(point)),
      grid,
    ),
    arrows: settings.arrows.filter(({ from, to }) => isOnBoard(from) && isOnBoard(to)),
  };
  const frame = frameOf(game, options, settings.extent.filter(isOnBoard));
  const { attributes, board, stones, notes } = drawPicture(game, frame, options);
  const taken = grid.names.filter((point) => game.stoneAt(point) !== null).map((point) => game.toXY(point));
  const rows = range(frame.top, frame.bottom).map((y) =>
    shape(
      'g',
      { id: `row-${y}`, role: 'row' },
      range(frame.left, frame.right).map((x) => {
        const point = game.toPoint({ x, y });
        const label = wording.messages.pointLabel({ point: wording.point(point), stone: game.board[y][x] });
        const box = { x: (x - 0.5) * UNIT, y: (y - 0.5) * UNIT, width: UNIT, height: UNIT };
        return shape('rect', { id: point, role: 'gridcell', 'aria-label': label, ...box });
      }),
    ),
  );
  const label = isPicture ? wording.messages.pictureLabel() : wording.messages.boardLabel();
  // A picture is no tab stop, but a board that becomes one keeps the focus.
  const tabindex = isPicture ? -1 : 0;
  const svg = shape('svg', { ...attributes, part: 'board', role: 'grid', tabindex, 'aria-label': label }, [
    GRADIENTS,
    group('picture', { 'aria-hidden': 'true' }, [
      ...board,
      drawClosedPoints(view),
      group('stones', {}, [
        group(
          'shadows',
          { fill: 'url(#shadow)', transform: 'translate(1 2)' },
          taken.map((at) => circle(at, RADIUS + 2)),
        ),
        ...stones,
        group(
          'gloss',
          { fill: 'url(#gloss)' },
          taken.map((at) => circle(at, RADIUS)),
        ),
      ]),
      ...notes,
    ]),
    shape(
      'g',
      { id: 'cells', role: 'rowgroup', fill: 'transparent', class: view.mayAct ? 'playable' : '' },
      rows,
    ),
  ]);
  return { board: svg, frame };
}

/** A cross on each point that a ban closes. Where only a few points are open, those get a ring instead. */
function drawClosedPoints({ game, mayAct }: View): Shape {
  const legal = game.legalMoves();
  const closed = mayAct ? gridOf(game.rules).names.filter((point) => !legal.includes(point)) : [];
  const closedBy = (...codes: string[]): Point[] =>
    closed.filter((point) => codes.includes((game.check(point) as { code: string }).code));
  const ringed = closedBy('center-required', 'not-a-bonus-point').length > 0 ? legal : [];
  return group('closed', { ...painted({ stroke: 'zone' }), 'stroke-width': 3 }, [
    ...ringed.map((point) => circle(game.toXY(point), 11, painted({ stroke: 'focus' }))),
    ...closedBy('self-capture', 'double-three', 'double-four', 'overline').map((point) => {
      const { x, y } = game.toXY(point);
      return shape('path', { d: `M${x * UNIT - 6} ${y * UNIT - 6}l12 12m0-12l-12 12` });
    }),
  ]);
}

export function drawAim({ game, isPowerChosen, isPicture }: View, { cursor, ghost, tapped }: Aim): Shape[] {
  const { width, height } = game.rules;
  const lines = { ...painted({ stroke: 'focus' }), 'stroke-width': 3 };
  const at = tapped && game.toXY(tapped);
  // Lines across the whole board, which a finger cannot hide.
  const d =
    at &&
    segment({ x: 0, y: at.y }, { x: width - 1, y: at.y }) +
      segment({ x: at.x, y: 0 }, { x: at.x, y: height - 1 });
  const stone = painted({ fill: isPowerChosen ? 'power' : game.turn, stroke: 'outline' });
  return [
    group('crosshair', lines, d ? [shape('path', { d })] : []),
    group('ghost', { opacity: 0.6 }, ghost ? [circle(game.toXY(ghost), RADIUS, stone)] : []),
    group('cursor', lines, isPicture ? [] : [circle(cursor, RADIUS + 3)]),
  ];
}
