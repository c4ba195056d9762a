import { byId } from './dom.js';

/** Shows the link to the old games, if this browser has any. */
export async function offerOldGames(): Promise<void> {
  const { hasOldGames } = await import('../stored/old-storage.js');
  byId('stored-link').hidden = !(await hasOldGames());
}
