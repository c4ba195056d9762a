import { input, messageOf, part, showMessage } from '../dom.js';
import type { Desk, Tab } from './desk.js';
import { takeOverOldStorage } from './old-storage.js';
import type { Table } from './table.js';

const KEY = 'pente-rules-board';
const TABS: readonly Tab[] = ['play', 'study', 'games', 'share'];

/** After a reload a browser tab shows its own game again. A new one shows the latest game, unless it has a link. */
export async function resumeVisit(desk: Desk, hasLink: boolean): Promise<void> {
  const problems: unknown[] = [];
  try {
    const old = await takeOverOldStorage(desk.shelf).catch((error) => void problems.push(error));
    const own = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as { table?: Table; tab?: Tab };
    const table = old ?? own.table ?? (hasLink ? undefined : (await desk.shelf.list()).at(0));
    desk.tab = own.tab ?? 'play';
    if (table) await desk.open(table);
  } catch (error) {
    problems.push(error);
  }
  if (problems.length > 0) showMessage(`Your stored games could not be opened. ${messageOf(problems[0])}`);
  addEventListener('focus', () => void desk.catchUp().catch(() => {}));
  addEventListener('pagehide', () =>
    sessionStorage.setItem(KEY, JSON.stringify({ table: desk.table, tab: desk.tab })),
  );
}

/** The page's tabs are radio buttons, so the browser gives them their keys. */
export function mountTabs(desk: Desk): void {
  for (const tab of TABS) {
    input(`${tab}-tab`).addEventListener('change', () => {
      desk.tab = tab;
      desk.redraw();
    });
    desk.subscribe(() => {
      input(`${tab}-tab`).checked = desk.tab === tab;
      part(`${tab}-panel`).hidden = desk.tab !== tab;
    });
  }
}
