import {
  annotationsAt,
  type GameRecord,
  nodeAt,
  type RecordNode,
  walk,
  type WalkStep,
} from 'pente-rules/notation';
import { nameOfAction } from '../../describe.js';
import { byId, html } from '../dom.js';
import type { Desk } from '../state/desk.js';

type Parent = GameRecord['root'];

/** Every move, with each variation set in after the move that it replaces. The whole list is one tab stop. */
export function mountMoveTree(desk: Desk): void {
  const list = byId('moves', HTMLElement);
  const items = new Map<Parent, HTMLElement>();
  let listed: GameRecord | undefined;

  function drawTree(record: GameRecord): void {
    // A file may hold an illegal move. It has no step, and is shown struck out.
    const steps = new Map(Array.from(walk(record, { onError: () => {} }), (step) => [step.node, step]));

    function item(node: Parent, text: string, style: string, choose: () => void): HTMLElement[] {
      const element = html('span', { id: `move-${items.size}`, role: 'option', class: style }, text);
      element.addEventListener('click', choose);
      items.set(node, element);
      return node.comment ? [element, html('i', { 'aria-hidden': true }, node.comment)] : [element];
    }

    function drawLine(first: readonly RecordNode[]): HTMLElement[] {
      const parts: HTMLElement[] = [];
      for (let [node, ...others] = first; node !== undefined; [node, ...others] = node.children) {
        const step = steps.get(node);
        if (step) parts.push(...item(node, labelOf(record, step), styleOf(step), () => desk.goTo(step.path)));
        else parts.push(html('s', { title: 'An illegal move' }, nameOfAction(node.action)));
        parts.push(...others.map((other) => html('div', { role: 'group' }, ...drawLine([other]))));
      }
      return parts;
    }

    items.clear();
    list.replaceChildren(
      ...item(record.root, 'Start', '', () => desk.goTo([])),
      ...drawLine(record.root.children),
    );
  }

  desk.subscribe(() => {
    const { record, path } = desk.table;
    if (record !== listed) drawTree((listed = record));
    const current = items.get(nodeAt(record, path)) as HTMLElement;
    list.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    current.setAttribute('aria-selected', 'true');
    list.setAttribute('aria-activedescendant', current.id);
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
  });
}

function labelOf(record: GameRecord, step: WalkStep): string {
  const { node, game } = step;
  const number = node.action.type === 'place' ? `${game.ply}. ` : '';
  const capture = game.events.some(({ type }) => type === 'captured' || type === 'poofed') ? '*' : '';
  const glyph = (node.properties && annotationsAt(record, step.path).glyph) ?? '';
  return `${number}${nameOfAction(node.action)}${capture}${glyph}`;
}

function styleOf({ game: { events } }: WalkStep): string {
  return events[0]?.type === 'placed' ? `stone ${events[0].stone}` : '';
}
