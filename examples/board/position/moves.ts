import { annotationsAt, type Mark, nodeAt, type Path } from 'pente-rules/notation';
import { button, html, onClick, part, setEnabled } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { lineOf } from '../state/lines.js';
import { actionName } from './names.js';

/** Each gives the length of the path that it leads to, along the line that is shown. */
const STEPS: Record<string, { key: string; to: (length: number) => number }> = {
  start: { key: 'Home', to: () => 0 },
  back: { key: 'ArrowLeft', to: (length) => Math.max(length - 1, 0) },
  forward: { key: 'ArrowRight', to: (length) => length + 1 },
  end: { key: 'End', to: () => Infinity },
};

/** The moves of one line, however large the tree is. Buttons lead into the others. Returns their marks. */
export function mountMoves(desk: Desk): () => Mark[] {
  const list = part('moves');
  for (const [id, { key, to }] of Object.entries(STEPS)) {
    const target = (): Path => lineOf(desk.table).path.slice(0, to(desk.table.path.length));
    onClick(id, () => desk.goTo(target()));
    desk.subscribe(() => setEnabled(id, target().length !== desk.table.path.length));
    list.addEventListener('keydown', (event) => {
      if (event.key !== key) return;
      event.preventDefault();
      desk.goTo(target());
    });
  }

  desk.subscribe(() => {
    const { record, path } = desk.table;
    const items = moveItems(desk);
    const current = items[path.length];
    current.setAttribute('aria-selected', 'true');
    list.replaceChildren(...items);
    list.setAttribute('aria-activedescendant', current.id);
    list.scrollTo(current.offsetLeft - list.clientWidth / 2, current.offsetTop - list.clientHeight / 2);

    const hadFocus = part('variations').contains(document.activeElement);
    part('variations').replaceChildren(
      ...variationsOf(desk).map(({ letter, name, path: next }) =>
        button(() => desk.goTo(next), {}, html('b', {}, letter), ` ${name}`),
      ),
    );
    if (hadFocus) list.focus({ preventScroll: true });
    part('said').textContent = desk.tab === 'study' ? '' : (nodeAt(record, path).comment ?? '');
  });

  return () =>
    variationsOf(desk).flatMap(({ point, letter }) =>
      point && desk.tab === 'study' ? { point, label: letter } : [],
    );
}

function moveItems(desk: Desk): HTMLElement[] {
  const { record } = desk.table;
  const line = lineOf(desk.table);
  const item = (path: Path, style: string, text: string): HTMLElement => {
    const { children, comment } = nodeAt(record, path);
    const hints = `${children.length > 1 ? ' forks' : ''}${comment ? ' noted' : ''}`;
    const element = html('span', { id: `move-${path.length}`, role: 'option', class: style + hints }, text);
    element.addEventListener('click', () => desk.goTo(path));
    return element;
  };
  const moves = line.game.history.map((action, index) => {
    const [path, game] = [line.path.slice(0, index + 1), line.game.at(index + 1)];
    const [first] = game.events;
    const name = actionName(game, action) + (annotationsAt(record, path).glyph ?? '');
    return first?.type === 'placed'
      ? item(path, `stone ${first.stone}`, `${game.ply}. ${name}`)
      : item(path, '', name);
  });
  return [item([], '', 'Start'), ...moves];
}

interface Variation {
  readonly letter: string;
  readonly name: string;
  readonly point: Mark['point'] | undefined;
  readonly path: Path;
}

/** The moves that the record has from here, if there is a choice. */
function variationsOf({ game, table: { record, path } }: Desk): Variation[] {
  const { children } = nodeAt(record, path);
  return children.flatMap(({ action }, index) => {
    if (children.length < 2 || !game.isLegal(action)) return [];
    const letter = String.fromCharCode(97 + (index % 26)).repeat(1 + Math.floor(index / 26));
    const point = action.type === 'place' ? action.point : undefined;
    return { letter, name: actionName(game, action), point, path: [...path, index] };
  });
}
