// Open a game, annotate it, and ask the engine about it. Only a person changes the record.
import type { Game } from 'pente-rules';
import type { Candidate } from 'pente-rules/engine';
import { type GameRecord, type Path, writePgn, writeSgf } from 'pente-rules/notation';
import 'pente-rules/viewer';
import type { PenteViewer } from 'pente-rules/viewer';
import { byId, download, onClick, setEnabled, showFailure, showMessage } from '../shared/dom.js';
import { endOfLine, fileNameOf, hasSwap, letteringOf, mainPath, playersOf } from '../shared/games.js';
import { offerOldGames } from '../shared/old-games-link.js';
import { drawBestMoves, findBestMoves, marksOf } from './best-moves.js';
import { listenForGames } from './open.js';
import { drawPlaceInGraph, drawReview, lineToReview, type Reviewed, reviewLine } from './review.js';
import { mistakesIn, withMistakes } from './review-notes.js';
import { copyLink, downloadPicture, linkTo } from './share.js';
import { keep, keptStudy, shownGame, type Study } from './study.js';

const viewer = byId<PenteViewer>('viewer');

let study = keptStudy();
/** The study before each edit. Nothing is changed in place, so this is all that undo needs. */
let beforeEdits: Study[] = [];
/** Notes that follow one another on a move are one edit, like the letters of a comment. */
let isWritingNotes = false;

let wantsBestMoves = false;
let bestMoves: readonly Candidate[] = [];
let analyzing = new AbortController();

let reviewed: Reviewed | undefined;
let reviewing: AbortController | undefined;

const isSameGame = (one: Game | undefined, other: Game | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Every change of the record, or of the place in it, goes through here. */
function show(next: Study): void {
  const isSamePosition = isSameGame(shownGame(next), shownGame(study));
  const isSameLine = isSameGame(lineToReview(next.record), lineToReview(study.record));
  study = next;
  if (!isSameLine) dropReview();
  if (!isSamePosition) void updateBestMoves();
  draw();
  try {
    keep(study);
    byId('not-kept').textContent = '';
  } catch {
    byId('not-kept').textContent =
      'This browser cannot keep the record. Download it before you reload or leave.';
  }
}

function draw(): void {
  const { record, path } = study;
  const line = endOfLine(record, path);
  const game = shownGame(study) ?? line;
  const players = playersOf(record, line);
  viewer.lettering = letteringOf(line.rules);
  viewer.wording = hasSwap(line) ? { names: players } : {};
  viewer.record = record;
  viewer.path = path;
  viewer.marks = marksOf(bestMoves);
  drawBestMoves(bestMoves, game, players[game.seat]);

  byId('graph').hidden = reviewed === undefined;
  byId('reviewed').hidden = reviewed === undefined;
  byId('progress').hidden = reviewing === undefined;
  const turnOff = path.findIndex((index) => index > 0);
  drawPlaceInGraph(turnOff < 0 ? path.length : turnOff);
  setEnabled('review', !reviewing && !reviewed && endOfLine(record).ply > 0);
  setEnabled('undo', beforeEdits.length > 0);
  byId<HTMLInputElement>('link').value = linkTo(study);
}

function open(record: GameRecord, path: Path = []): void {
  if (study.isEdited && !confirm('Your edits have not been downloaded. Open another game anyway?')) return;
  beforeEdits = [];
  isWritingNotes = false;
  dropReview();
  show({ record, path, isEdited: false });
  bringBoardIntoView();
}

function goTo(path: Path): void {
  isWritingNotes = false;
  show({ ...study, path });
}

function edit(record: GameRecord, path: Path, isNote: boolean): void {
  if (!isNote || !isWritingNotes) beforeEdits.push(study);
  isWritingNotes = isNote;
  show({ record, path, isEdited: true });
}

function undo(): void {
  const before = beforeEdits.pop();
  isWritingNotes = false;
  if (before) show({ ...before, isEdited: true });
}

function save(ending: string, write: (record: GameRecord) => string): void {
  try {
    download(`${fileNameOf(study.record)}.${ending}`, write(study.record));
    show({ ...study, isEdited: false });
  } catch (error) {
    showFailure('The record could not be written', error);
  }
}

async function updateBestMoves(): Promise<void> {
  analyzing.abort();
  analyzing = new AbortController();
  bestMoves = [];
  const { signal } = analyzing;
  const game = shownGame(study);
  if (!wantsBestMoves || game === undefined || game.isOver) return;
  try {
    bestMoves = await findBestMoves(game, signal);
    draw();
  } catch (error) {
    if (!signal.aborted) showFailure('The engine stopped', error);
  }
}

async function startReview(): Promise<void> {
  reviewing = new AbortController();
  const { signal } = reviewing;
  showMessage('');
  draw();
  try {
    reviewed = await reviewLine(lineToReview(study.record), signal);
    drawReview(reviewed, playersOf(study.record, reviewed.game), goToMainLine);
  } catch (error) {
    if (signal.aborted) return;
    showFailure('The review stopped', error);
  }
  reviewing = undefined;
  draw();
  // Someone who is writing a comment is left in peace.
  if (reviewed && !isWritingNotes) bringBoardIntoView();
}

function dropReview(): void {
  if (reviewing) showMessage('The review stopped, because the main line changed.');
  reviewing?.abort();
  reviewing = undefined;
  reviewed = undefined;
}

function addReview(): void {
  if (reviewed === undefined) return;
  edit(withMistakes(study.record, mistakesIn(reviewed.review, reviewed.game)), study.path, false);
  showMessage('The review is in the record.');
}

function goToMainLine(actions: number): void {
  goTo(mainPath(actions));
  bringBoardIntoView();
}

/** On a phone, the panel is below the graph and the board. */
function bringBoardIntoView(): void {
  const stage = byId('stage');
  if (stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
}

viewer.addEventListener('navigate', ({ detail }) => goTo(detail.path));
viewer.addEventListener('edit', ({ detail }) => edit(detail.record, detail.path, detail.kind === 'annotate'));
byId('show-best').addEventListener('change', ({ target }) => {
  wantsBestMoves = (target as HTMLInputElement).checked;
  void updateBestMoves();
  draw();
});
onClick('review', startReview);
onClick('add-review', addReview);
onClick('undo', undo);
onClick('save-pgn', () => save('pgn', writePgn));
onClick('save-sgf', () => save('sgf', writeSgf));
onClick('save-picture', () => downloadPicture(study));
onClick('copy-link', () => copyLink(study));
addEventListener('beforeunload', (event) => {
  if (study.isEdited) event.preventDefault();
});

draw();
listenForGames(open);
void offerOldGames();
