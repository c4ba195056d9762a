import type { ActionInput, Game, Rules, Store, XY } from 'pente-rules';
import { byId, svg } from './dom.js';
import { drawGrid, drawHints, drawMarks, drawStone, drawZone, square } from './drawing.js';

const MARGIN = 1.35;
const ARROWS: Partial<Record<string, XY>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Draws the store's game, and turns pointer and keyboard input into calls of `play`. */
export function mountBoard(store: Store, play: (action: ActionInput) => void): void {
  const board = byId('board', SVGSVGElement);
  const hintsBox = byId('hints', HTMLInputElement);
  const powerBox = byId('power', HTMLInputElement);
  const layer = (name: string): SVGElement =>
    board.appendChild(svg('g', { id: `${name}-layer`, 'aria-hidden': true }));
  const [grid, zone, stones, effects, hints, marks, pointer] = [
    'grid',
    'zone',
    'stones',
    'effects',
    'hints',
    'marks',
    'pointer',
  ].map(layer);
  const targets = board.appendChild(svg('g', { role: 'rowgroup' }));
  let rules: Rules | undefined;
  let cursor: XY = { x: 0, y: 0 };
  /** The points whose stones the next drawing animates. */
  const arriving = new Set<string>();

  const placement = (point: XY): ActionInput => ({ type: 'place', point, power: powerBox.checked });

  function layOut(game: Game): void {
    rules = game.rules;
    const { width, height } = rules;
    board.setAttribute(
      'viewBox',
      [-MARGIN, -MARGIN, width - 1 + 2 * MARGIN, height - 1 + 2 * MARGIN].join(' '),
    );
    grid.replaceChildren(...drawGrid(game));
    effects.replaceChildren();
    targets.replaceChildren(
      ...game.board.map((row, y) => svg('g', { role: 'row' }, ...row.map((_, x) => target(game, { x, y })))),
    );
    cursor = { x: width >> 1, y: height >> 1 };
  }

  function target(game: Game, point: XY): SVGElement {
    const cell = square(game, point, 'target');
    cell.id = `point-${game.toPoint(point)}`;
    cell.setAttribute('role', 'gridcell');
    cell.addEventListener('pointerenter', () => moveCursor(point, true));
    cell.addEventListener('click', () => play(placement(point)));
    return cell;
  }

  function moveCursor(point: XY, showsPreview: boolean): void {
    const game = store.getSnapshot();
    cursor = point;
    board.setAttribute('aria-activedescendant', `point-${game.toPoint(point)}`);
    pointer.replaceChildren(square(game, point, 'cursor'));
    if (showsPreview && game.isLegal(placement(point))) {
      pointer.prepend(drawStone(game, point, powerBox.checked ? 'power' : game.turn, 'preview'));
    }
  }

  function draw(game: Game): void {
    if (game.rules !== rules) layOut(game);
    stones.replaceChildren();
    game.board.forEach((row, y) => {
      row.forEach((stone, x) => {
        const point = game.toPoint({ x, y });
        byId(`point-${point}`, SVGElement).setAttribute('aria-label', `${point}, ${stone ?? 'empty'}`);
        if (stone !== null)
          stones.append(drawStone(game, point, stone, arriving.has(point) ? 'arriving' : ''));
      });
    });
    arriving.clear();
    zone.replaceChildren(...drawZone(game));
    marks.replaceChildren(...drawMarks(game));
    hints.replaceChildren(...(hintsBox.checked ? drawHints(game) : []));
    moveCursor(cursor, false);
  }

  store.on('*', (event, game) => {
    const isUndone = event.type === 'undone';
    for (const part of isUndone || event.type === 'redone' ? event.events : [event]) {
      if (part.type === 'placed' && !isUndone) arriving.add(part.point);
      if (part.type !== 'captured' && part.type !== 'poofed') continue;
      for (const { point, stone } of part.stones) {
        if (isUndone) arriving.add(point);
        else removeAfterAnimation(effects.appendChild(drawStone(game, point, stone, 'leaving')));
      }
    }
  });
  store.subscribe(draw);

  hintsBox.addEventListener('change', () => draw(store.getSnapshot()));
  board.addEventListener('pointerleave', () => moveCursor(cursor, false));
  board.addEventListener('keydown', (event) => {
    const { width, height } = store.getSnapshot().rules;
    const step = ARROWS[event.key];
    if (step) moveCursor({ x: clamp(cursor.x + step.x, width), y: clamp(cursor.y + step.y, height) }, true);
    else if (event.key === 'Enter' || event.key === ' ') play(placement(cursor));
    else return;
    event.preventDefault();
  });
}

function removeAfterAnimation(element: SVGElement): void {
  element.addEventListener('animationend', () => element.remove());
}

function clamp(index: number, length: number): number {
  return Math.min(Math.max(index, 0), length - 1);
}
