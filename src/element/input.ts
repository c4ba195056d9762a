import type { XY } from '../board/point.js';
import type { Point } from '../support/point-name.js';
import { isSvg } from './dom.js';

/** What the mouse, a finger and the keyboard can ask of a board. */
export interface Controls {
  /** A picture leaves the keys to the page. */
  readonly isPicture: boolean;
  /** The pointer is over a point, or has left. */
  hover(point: Point | undefined): void;
  moveCursor(step: XY): void;
  /** Returns whether it acted, and did not only aim. With no point it is the cursor's. */
  activate(point: Point | undefined, isSmallForFinger: boolean): boolean;
  press(button: string): void;
}

/** A point narrower than this many CSS pixels is easy for a finger to miss. */
const FINGER_WIDTH = 36;

const KEY_STEPS: Partial<Record<string, XY>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -Infinity, y: 0 },
  End: { x: Infinity, y: 0 },
  PageUp: { x: 0, y: -Infinity },
  PageDown: { x: 0, y: Infinity },
};
const CONTROL_KEY_STEPS: Partial<Record<string, XY>> = {
  Home: { x: -Infinity, y: -Infinity },
  End: { x: Infinity, y: Infinity },
};

/** Every listener is on the board's own shadow root, so none outlives it. */
export function listen(root: ShadowRoot, controls: Controls): void {
  const on = root.addEventListener.bind(root) as HTMLElement['addEventListener'];
  const pointOf = (target: EventTarget | null): Point | undefined =>
    (target as Element | null)?.getAttribute?.('role') === 'gridcell'
      ? ((target as Element).id as Point)
      : undefined;
  let isTouch = false;
  let hasOnlyAimed = false;

  on('pointerdown', ({ pointerType }) => {
    isTouch = pointerType === 'touch';
  });
  on('pointerover', ({ target, pointerType }) => {
    if (pointerType !== 'touch') controls.hover(pointOf(target));
  });
  on('pointerout', ({ relatedTarget, pointerType }) => {
    if (pointerType !== 'touch' && !pointOf(relatedTarget)) controls.hover(undefined);
  });
  on('click', ({ target, detail }) => {
    // A second click may confirm a stone. Otherwise it was meant for what has just gone: a button, or a dialog.
    if (detail > 1 && !hasOnlyAimed) return;
    const element = target as Element;
    const point = pointOf(target);
    const isSmallForFinger = isTouch && element.getBoundingClientRect().width < FINGER_WIDTH;
    hasOnlyAimed = point !== undefined && !controls.activate(point, isSmallForFinger);
    if (!point && element.matches('button') && root.contains(element)) controls.press(element.id);
  });
  on('keydown', (event) => {
    if (!isSvg(event.target) || controls.isPicture || event.altKey || event.metaKey) return;
    const step = (event.ctrlKey ? CONTROL_KEY_STEPS : KEY_STEPS)[event.key];
    if (step) controls.moveCursor(step);
    else if (event.ctrlKey || (event.key !== 'Enter' && event.key !== ' ')) return;
    else if (!event.repeat) controls.activate(undefined, false);
    event.preventDefault();
  });
}
