import { part } from './dom.js';
import { mountList } from './games/list.js';
import { isLink, mountOpening } from './games/open.js';
import { mountShare } from './games/share.js';
import { mountNewGame } from './play/new-game.js';
import { mountPlay } from './play/play.js';
import { mountPuzzles } from './play/puzzles.js';
import { mountStage, mountViewer } from './stage.js';
import { Desk } from './state/desk.js';
import { resumeVisit } from './state/visit.js';
import { mountAnalysis } from './study/analysis.js';
import { mountReview } from './study/review.js';
import { mountStudy } from './study/study.js';

const desk = new Desk();
await resumeVisit(desk, isLink(location.hash));
await mountOpening(desk, mountList(desk));

mountViewer(desk);
mountStudy(desk);
mountStage(desk, [mountPlay(desk), mountAnalysis(desk)]);
mountNewGame(desk);
mountPuzzles(desk);
mountReview(desk);
mountShare(desk);

// Only the built site has the manual beside this page.
part('manual').hidden = !location.pathname.includes('/play/');
document.body.classList.remove('loading');
