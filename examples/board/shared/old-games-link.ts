import { byId } from './dom.js';

/** Shows the link to the old games, if this browser has any. */
export async function offerOldGames(): Promise<void> {
  const { readOldGames } = await import('../stored/old-storage.js');
  const { games, problems } = await readOldGames();
  byId('stored-link').hidden = games.length === 0 && problems.length === 0;
}
