import { Game } from 'pente-rules';
import { part } from './dom.js';
import { isLink } from './games/link.js';
import { mountList } from './games/list.js';
import { mountOpening } from './games/open.js';
import { mountShare } from './games/share.js';
import { mountComputer, mountTurn } from './play/computer.js';
import { mountNewGame } from './play/new-game.js';
import { mountPuzzles } from './play/puzzles.js';
import { mountBoard } from './position/board.js';
import { mountMoves } from './position/moves.js';
import { Desk } from './state/desk.js';
import { newTable } from './state/table.js';
import { mountTabs, resumeVisit } from './state/visit.js';
import { mountAnalysis } from './study/analysis.js';
import { mountGraph } from './study/graph.js';
import { mountNotes } from './study/notes.js';
import { mountReview } from './study/review.js';

const desk = new Desk(newTable(Game.create('tournament'), ['person', 'computer'], 4));
await resumeVisit(desk, isLink(location.hash));
await mountOpening(desk, mountList(desk));

mountTabs(desk);
mountBoard(desk, [mountTurn(desk), mountMoves(desk), mountAnalysis(desk)]);
mountNewGame(desk);
mountComputer(desk);
mountPuzzles(desk);
mountNotes(desk);
mountReview(desk);
mountGraph(desk);
mountShare(desk);

// Only the built site has the manual beside this page.
part('manual').hidden = !location.pathname.includes('/play/');
document.body.classList.remove('loading');
