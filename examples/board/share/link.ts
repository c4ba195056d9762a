import { decodeGame, encodeGame, toRecord } from 'pente-rules/notation';
import { byId, onClick, showMessage } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { lineOf, movedTo, openedTable } from '../state/table.js';
import { reportingErrors } from './open.js';

/** A link holds the whole line that is shown, and the place in it. It follows the `#`, which no server sees. */
export function mountLink(desk: Desk): void {
  const field = byId('link', HTMLInputElement);

  desk.subscribe(() => {
    const fields = { game: encodeGame(lineOf(desk.table).game), at: String(desk.table.path.length) };
    field.value = new URL(`#${new URLSearchParams(fields)}`, location.href).href;
  });
  onClick('copy-link', async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      showMessage('The link is copied.');
    } catch {
      field.select();
      showMessage('This browser will not copy for a page, so the link is selected for you.');
    }
  });

  function follow(): void {
    const fields = new URLSearchParams(location.hash.slice(1));
    const code = fields.get('game');
    if (code === null) return;
    // Otherwise a reload would open it again, over the moves made since.
    history.replaceState(null, '', location.pathname + location.search);
    reportingErrors(() => {
      const table = openedTable(toRecord(decodeGame(code)));
      desk.open(movedTo(table, table.path.slice(0, Number(fields.get('at') ?? Infinity))));
    });
  }
  addEventListener('hashchange', follow);
  follow();
}
