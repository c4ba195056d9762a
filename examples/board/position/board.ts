import type { Game } from 'pente-rules';
import { annotationsAt } from 'pente-rules/notation';
import { renderSvg } from 'pente-rules/svg';
import { byId } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { drawTargets, drawThreats } from './overlay.js';

export function pictureOf({ game, table }: Desk): string {
  return renderSvg(game, { marks: annotationsAt(table.record, table.path).marks });
}

/** The library draws the game. Over it lies a second picture, which takes the input. */
export function mountBoard(desk: Desk): void {
  const picture = byId('picture', HTMLElement);
  const board = byId('board', SVGSVGElement);
  const showsThreats = byId('show-threats', HTMLInputElement);
  let drawn = '';

  function draw(): void {
    const { game } = desk;
    const markup = pictureOf(desk);
    // Drawing the same picture again would replay its animations.
    if (markup !== drawn) picture.innerHTML = drawn = markup;

    const viewBox = picture.firstElementChild?.getAttribute('viewBox') ?? '';
    if (viewBox !== board.getAttribute('viewBox')) {
      board.setAttribute('viewBox', viewBox);
      byId('targets', SVGElement).replaceChildren(...drawTargets(game));
    }
    labelTargets(game);
    byId('threats', SVGElement).replaceChildren(...(showsThreats.checked ? drawThreats(game) : []));
    byId('legend', HTMLElement).hidden = !showsThreats.checked;
  }

  desk.subscribe(draw);
  showsThreats.addEventListener('change', draw);
}

function labelTargets(game: Game): void {
  game.board.forEach((row, y) =>
    row.forEach((stone, x) => {
      const point = game.toPoint({ x, y });
      byId(`point-${point}`, SVGElement).setAttribute('aria-label', `${point}, ${stone ?? 'empty'}`);
    }),
  );
}
