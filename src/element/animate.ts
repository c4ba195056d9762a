import type { Game } from '../game/game.js';
import type { Point } from '../support/point-name.js';
import { UNIT } from '../svg/shapes.js';
import { removedStones } from '../svg/stones.js';

/** Shows the step to `game` by its events. `redraw` changes the picture in between. */
export function animateStep(root: ShadowRoot, game: Game, redraw: () => void): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return redraw();
  const layer = root.querySelector('.pente-stones') as SVGElement;
  const partsOf = (point: Point): Element[] => {
    const { x, y } = game.toXY(point);
    return [...layer.querySelectorAll(`[cx="${x * UNIT}"][cy="${y * UNIT}"]`)];
  };

  // A captured stone's nodes are about to go, so copies of them fade, each in a bare copy of its group.
  const leaving = removedStones(game)
    .flatMap(({ point }) => partsOf(point))
    .map((part) => {
      const copy = (part.parentNode as Element).cloneNode() as Element;
      copy.setAttribute('class', 'leaving');
      copy.append(part.cloneNode());
      return copy;
    });
  redraw();
  for (const copy of leaving) {
    layer.append(copy);
    copy.animate({ opacity: [1, 1, 0] }, 650).onfinish = () => copy.remove();
  }

  const [placed] = game.events;
  if (placed.type !== 'placed') return;
  const drop = `translateY(${-game.toXY(placed.point).y * UNIT}px)`;
  const frames = game.rules.gravity
    ? { transform: [drop, 'none'], easing: 'ease-in' }
    : { transform: ['scale(1.35)', 'none'], opacity: [0.4, 1], easing: 'ease-out' };
  for (const part of partsOf(placed.point)) part.animate(frames, 200);
  for (const note of root.querySelectorAll('.pente-last-move, .pente-winning-line'))
    note.animate({ opacity: [0, 0, 1] }, 400);
}
