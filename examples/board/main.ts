import { isPenteError } from 'pente-rules';
import { byId, showMessage } from './dom.js';
import { mountComputer, mountHint } from './play/computer.js';
import { mountEarlierGames } from './play/earlier-games.js';
import { mountSettings } from './play/settings.js';
import { mountTurn } from './play/turn.js';
import { mountAim } from './position/aim.js';
import { mountBoard } from './position/board.js';
import { mountMoveTree } from './position/move-tree.js';
import { mountNavigation } from './position/navigation.js';
import { mountStatus } from './position/status.js';
import { mountDownloads } from './share/downloads.js';
import { mountLink } from './share/link.js';
import { mountOpening } from './share/open.js';
import { mountPicker } from './share/picker.js';
import { Desk } from './state/desk.js';
import { markTool, mountNotes } from './study/notes.js';
import { mountOpinion } from './study/opinion.js';
import { mountReview } from './study/review.js';
import { mountTabs } from './tabs.js';

// A refusal that no part expects, such as a step onto a file's illegal move, has changed nothing.
addEventListener('error', (event) => {
  if (!isPenteError(event.error)) return;
  event.preventDefault();
  showMessage(event.error.message);
});

const desk = new Desk();
mountTabs(desk);

mountBoard(desk);
mountStatus(desk);
mountMoveTree(desk);
mountNavigation(desk);

const stoneTool = mountTurn(desk);
const marker = byId('marker', HTMLSelectElement);
mountAim(desk, () => (desk.state.tab === 'study' && marker.value ? markTool(desk, marker.value) : stoneTool));
mountSettings(desk);
mountComputer(desk);
mountHint(desk);
mountEarlierGames(desk);

mountNotes(desk);
mountOpinion(desk);
mountReview(desk);

mountDownloads(desk);
mountOpening(mountPicker(desk));
mountLink(desk);
