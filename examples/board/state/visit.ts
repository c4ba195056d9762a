import type { Path } from 'pente-rules/notation';
import { report, viewer } from '../dom.js';
import type { Desk, Tab } from './desk.js';
import type { Entry } from './entries.js';
import { takeOverOldStorage } from './old-storage.js';

const KEY = 'pente-rules-visit';

/** After a reload a browser tab shows its own games again. A new one shows the latest game, unless it has a link. */
export async function resumeVisit(desk: Desk, hasLink: boolean): Promise<void> {
  const failed = report('Your stored games could not be opened');
  await takeOverOldStorage(desk.shelf).catch(failed);
  const own = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as {
    entries?: Entry[];
    path?: Path;
    tab?: Tab;
  };
  for (const entry of own.entries ??
    (hasLink
      ? []
      : await desk.shelf.list().then(
          (all) => all.slice(0, 1),
          () => [],
        ))) {
    const newer = await desk.shelf.newer(entry).catch(failed);
    desk.open(newer ?? entry, newer || 'table' in entry ? undefined : own.path, own.tab);
    // The page may have closed before its last change was stored.
    if (!newer && entry.changedAt) await desk.shelf.save(entry).catch(failed);
  }

  addEventListener('focus', async () => {
    const newer = await desk.shelf.newer(desk.entry).catch(() => undefined);
    if (newer?.id === desk.entry.id) desk.open(newer, 'table' in newer ? undefined : [], desk.tab);
  });
  addEventListener('pagehide', () => {
    // The one that is on the stage comes last.
    const entries = [
      ...[desk.match, desk.study].filter((entry) => entry && entry !== desk.entry),
      desk.entry,
    ];
    sessionStorage.setItem(
      KEY,
      JSON.stringify({ entries, path: desk.shown === 'study' ? viewer.path : undefined, tab: desk.tab }),
    );
  });
}
