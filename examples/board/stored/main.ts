// The games that earlier releases of this site left in the browser.
import { writePgn } from 'pente-rules/notation';
import { download, onClick, setEnabled, showMessage } from '../shared/dom.js';
import { showGames } from '../shared/game-list.js';
import { readOldGames } from './old-storage.js';

const { games, problems } = await readOldGames();

showGames(
  games.map(({ kind, record }, index) => ({
    record,
    label: `${kind}:`,
    open: () => location.assign(`study.html#old=${index + 1}`),
  })),
);
if (problems.length > 0) showMessage(`Some of what is stored could not be read: ${problems.join('; ')}`);
setEnabled('download', games.length > 0);
onClick('download', () => download('old-games.pgn', writePgn(games.map(({ record }) => record))));
