import type { PenteBoardEvents } from '../element/board.js';
import type { Glyph } from '../record/glyphs.js';
import type { Point } from '../support/point-name.js';
import type { Edit, Tool } from './edits.js';
import type { Step } from './tree.js';

/** What a person can ask of a viewer. */
export interface Controls {
  /** Returns whether there was anywhere to go. */
  step(step: Step): boolean;
  pick(move: Element): void;
  move(detail: PenteBoardEvents['move']['detail']): void;
  edit(edit: Edit): void;
  /** Returns whether a tool has used the point, so that it is no move. */
  point(point: Point): boolean;
  chooseTool(tool: Tool): void;
  chooseGame(index: number): void;
  redraw(): void;
}

const KEY_STEPS: Partial<Record<string, Step>> = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'first',
  End: 'last',
};

/** Every listener is on the viewer's own shadow root, so it hears keys only while it has the focus. */
export function listen(root: ShadowRoot, controls: Controls): void {
  const on = root.addEventListener.bind(root) as HTMLElement['addEventListener'];
  const focusFrame = (): void => root.getElementById('frame')?.focus({ preventScroll: true });

  on('keydown', (event) => {
    const target = event.target as Element;
    const step = KEY_STEPS[event.key];
    const isTaken = event.defaultPrevented || !root.contains(target) || target.matches('textarea, select');
    if (!step || isTaken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // With no variation to go to, Up and Down scroll the page as usual.
    if (controls.step(step) || (step !== 'up' && step !== 'down')) event.preventDefault();
  });

  on('click', ({ target, detail }) => {
    if (!root.contains(target as Element)) return;
    // After a click on the board, the arrow keys should step, and not move its cursor.
    if ((target as Element).id === 'board' && detail > 0) focusFrame();
    const button = (target as Element).closest('button');
    if (!button || button.getAttribute('aria-disabled') === 'true') return;
    const { id } = button;
    // The second click of a double click would delete another move.
    const isSecondClick = detail > 1;
    if (button.hasAttribute('data-move')) {
      controls.pick(button);
    } else if (id === 'promote' || id === 'delete') {
      if (!isSecondClick) controls.edit({ type: id === 'promote' ? id : 'remove' });
    } else {
      if (id === 'return') focusFrame();
      controls.step(id as Step);
    }
  });

  on('input', ({ target }) => {
    if (!root.contains(target as Element)) return;
    const { id, value } = target as HTMLInputElement;
    if (id === 'comment') controls.edit({ type: 'comment', text: value });
    else if (id === 'glyph') controls.edit({ type: 'glyph', glyph: (value || null) as Glyph | null });
    else if (id === 'games') controls.chooseGame(Number(value));
    else controls.chooseTool(value as Tool);
  });
  // If the page did not keep a comment, the field goes back to the record's.
  on('focusout', ({ target }) => {
    if ((target as Element).id === 'comment') queueMicrotask(() => controls.redraw());
  });

  on('move', (event) => {
    if (!root.contains(event.target as Element)) return;
    event.stopPropagation();
    controls.move(event.detail);
  });
  on('point', (event) => {
    if (root.contains(event.target as Element) && controls.point(event.detail.point)) event.preventDefault();
  });
}
