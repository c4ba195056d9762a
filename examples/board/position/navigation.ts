import { nodeAt, type Path } from 'pente-rules/notation';
import { byId, onClick, setEnabled } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { lineOf, type Table } from '../state/table.js';

/** Where a step leads, if anywhere. */
type Step = (table: Table) => Path | undefined;

const hasNext = ({ record, path }: Table): boolean => nodeAt(record, path).children.length > 0;

const BUTTONS: Record<string, Step> = {
  start: ({ path }) => (path.length > 0 ? [] : undefined),
  back: ({ path }) => (path.length > 0 ? path.slice(0, -1) : undefined),
  forward: (table) => (hasNext(table) ? [...table.path, 0] : undefined),
  end: (table) => (hasNext(table) ? lineOf(table).path : undefined),
};

const KEYS: Partial<Record<string, Step>> = {
  Home: BUTTONS.start,
  ArrowLeft: BUTTONS.back,
  ArrowRight: BUTTONS.forward,
  End: BUTTONS.end,
  ArrowUp: (table) => sibling(table, -1),
  ArrowDown: (table) => sibling(table, 1),
};

function sibling({ record, path }: Table, offset: number): Path | undefined {
  const parent = path.slice(0, -1);
  const index = path[parent.length] + offset;
  return index in nodeAt(record, parent).children ? [...parent, index] : undefined;
}

export function mountNavigation(desk: Desk): void {
  function take(step: Step): void {
    const path = step(desk.table);
    if (path) desk.goTo(path);
  }

  for (const [id, step] of Object.entries(BUTTONS)) {
    onClick(id, () => take(step));
    desk.subscribe(() => setEnabled(id, step(desk.table) !== undefined));
  }
  byId('moves', HTMLElement).addEventListener('keydown', (event) => {
    const step = KEYS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    take(step);
  });
}
