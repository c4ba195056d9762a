import { gridOf } from '../board/grid.js';
import { locate, type XY } from '../board/point.js';
import type { Game } from '../game/game.js';
import { readMarks } from '../record/marks.js';
import type { Point } from '../support/point-name.js';
import { wholeBoard } from '../svg/frame.js';
import { drawPicture } from '../svg/picture.js';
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
export function drawBoard(view: View): Shape {
  const { game, settings, wording } = view;
  const grid = gridOf(game.rules);
  // Marks may be left over from a larger board.
  const isOnBoard = (point: unknown): boolean => locate(grid, point) >= 0;
  const { attributes, board, stones, notes } = drawPicture(game, wholeBoard(grid), {
    ...settings,
    lastMove: true,
    marks: readMarks(
      settings.marks.filter(({ point }) => isOnBoard(point)),
      grid,
    ),
    arrows: settings.arrows.filter(({ from, to }) => isOnBoard(from) && isOnBoard(to)),
  });
  const taken = grid.names.filter((point) => game.stoneAt(point) !== null).map((point) => game.toXY(point));
  const rows = game.board.map((row, y) =>
    shape(
      'g',
      { id: `row-${y}`, role: 'row' },
      row.map((stone, x) => {
        const point = game.toPoint({ x, y });
        const label = wording.messages.pointLabel({ point: wording.point(point), stone });
        const box = { x: (x - 0.5) * UNIT, y: (y - 0.5) * UNIT, width: UNIT, height: UNIT };
        return shape('rect', { id: point, role: 'gridcell', 'aria-label': label, ...box });
      }),
    ),
  );
  const label = wording.messages.boardLabel();
  return shape('svg', { ...attributes, part: 'board', role: 'grid', tabindex: 0, 'aria-label': label }, [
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

export function drawAim({ game, isPowerChosen }: View, { cursor, ghost, tapped }: Aim): Shape[] {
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
    group('cursor', lines, [circle(cursor, RADIUS + 3)]),
  ];
}

/** What stands under the board. Each button's `id` says what it does. */
export function drawBar(
  { game, settings, wording, mayAct, isPowerChosen, status, isRefusal }: View,
  tapped: Point | undefined,
): Shape[] {
  const { messages } = wording;
  const { colors, captureLengths, capturedStonesToWin: target } = game.rules;
  const button = (kind: string, id: string, label: string, more = {}): Shape =>
    shape('button', { id, part: `button ${kind}`, ...more }, label);
  const captures = colors.map((color) => {
    const count = game.stonesCapturedBy(color);
    const label = messages.capturesLabel({ ...wording.side(game, color), count, target });
    const style = painted({ fill: color }).style.toString().replace('fill', '--stone');
    return shape(
      'span',
      { class: color, role: 'img', 'aria-label': label, title: label, style },
      target ? `${count}/${target}` : `${count}`,
    );
  });
  const powerLeft = mayAct && game.phase === 'place' ? game.powerStonesLeft(game.turn) : 0;
  const isPicture = settings.seats?.length === 0 && !game.isOver && !isRefusal;
  // It takes the place of all else, so that the board does not move between two taps.
  if (tapped) return [button('confirm', 'confirm', messages.confirmButton({ point: wording.point(tapped) }))];
  return [
    !isPicture &&
      shape(
        'span',
        { id: 'status', part: `status${isRefusal ? ' refusal' : game.isOver ? ' result' : ''}` },
        status,
      ),
    captureLengths.length > 0 && game.phase !== 'choose' && shape('span', { part: 'captures' }, captures),
    ...(mayAct ? game.choices() : []).map((choice) =>
      button('choice', choice, messages.choiceButton({ choice })),
    ),
    powerLeft > 0 &&
      button('power', 'power', messages.powerButton({ count: powerLeft }), {
        'aria-pressed': String(isPowerChosen),
      }),
  ].filter((part): part is Shape => Boolean(part));
}
