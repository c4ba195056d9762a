import type { Point, Stone, XY } from 'pente-rules';
import { byId, onClick } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { circle, drawCrosshair, drawPreview } from './overlay.js';

/** What choosing a point does. */
export interface Tool {
  /** The point that it acts on, for the one that was pointed at. */
  target(point: Point): Point;
  /** The stone that it would put there, if any. */
  preview(point: Point): Stone | undefined;
  use(point: Point): void;
}

const ARROWS: Partial<Record<string, XY>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A mouse and the keyboard choose at once. A point is smaller than a finger, so a tap only aims, and a second one chooses. */
export function mountAim(desk: Desk, currentTool: () => Tool): void {
  const board = byId('board', SVGSVGElement);
  const confirm = byId('confirm', HTMLButtonElement);
  let cursor: XY = { x: desk.game.rules.width >> 1, y: desk.game.rules.height >> 1 };
  let tapped: Point | undefined;
  let isTouch = false;

  function aim({ x, y }: XY, how: 'rest' | 'hover' | 'tap'): void {
    const { game } = desk;
    cursor = { x: clamp(x, game.rules.width), y: clamp(y, game.rules.height) };
    const target = currentTool().target(game.toPoint(cursor));
    const stone = how === 'rest' ? undefined : currentTool().preview(target);
    tapped = how === 'tap' ? target : undefined;
    board.setAttribute('aria-activedescendant', `point-${game.toPoint(cursor)}`);
    byId('aim', SVGElement).replaceChildren(
      ...(tapped ? drawCrosshair(game, tapped) : []),
      ...(stone ? [drawPreview(game, target, stone)] : []),
      circle(game, cursor, 0.56, 'cursor'),
    );
    confirm.disabled = tapped === undefined;
    confirm.textContent = tapped ? `Confirm ${tapped}` : 'Tap a point';
  }

  function choose(): void {
    const tool = currentTool();
    aim(cursor, 'rest');
    tool.use(tool.target(desk.game.toPoint(cursor)));
  }

  function pointUnder({ target }: Event): Point | undefined {
    return target instanceof SVGRectElement ? desk.game.toPoint(target.id.replace('point-', '')) : undefined;
  }

  desk.subscribe(() => aim(cursor, 'rest'));
  onClick('confirm', choose);
  board.addEventListener('pointerdown', (event) => (isTouch = event.pointerType === 'touch'));
  board.addEventListener('pointerover', (event) => {
    const point = pointUnder(event);
    if (point && event.pointerType !== 'touch') aim(desk.game.toXY(point), 'hover');
  });
  board.addEventListener('pointerleave', () => tapped ?? aim(cursor, 'rest'));
  board.addEventListener('click', (event) => {
    const point = pointUnder(event);
    if (point === undefined) return;
    const isChosen = !isTouch || currentTool().target(point) === tapped;
    aim(desk.game.toXY(point), 'tap');
    if (isChosen) choose();
  });
  board.addEventListener('keydown', (event) => {
    const step = ARROWS[event.key];
    if (step) aim({ x: cursor.x + step.x, y: cursor.y + step.y }, 'hover');
    else if (event.key === 'Enter' || event.key === ' ') choose();
    else return;
    event.preventDefault();
  });
}

function clamp(index: number, length: number): number {
  return Math.min(Math.max(index, 0), length - 1);
}
