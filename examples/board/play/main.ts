// Play any variant, between people or against the computer.
import type { Action } from 'pente-rules';
import { playerTags, toRecord, writePgn } from 'pente-rules/notation';
import 'pente-rules/viewer';
import type { PenteViewer } from 'pente-rules/viewer';
import { createEngine, type Engine } from 'pente-rules/worker';
import { byId, download, onClick, setEnabled, showFailure, showMessage } from '../shared/dom.js';
import { fileNameOf, letteringOf, mainPath, textsOf } from '../shared/games.js';
import { fieldsOf, hashOf } from '../shared/links.js';
import { offerOldGames } from '../shared/old-games-link.js';
import { explain } from '../shared/variants.js';
import {
  addressOf,
  atEndOf,
  FIRST_MATCH,
  type Match,
  namesOf,
  peopleIn,
  readMatch,
  resigningSeat,
  takenBack,
  whoIsToMove,
} from './match.js';
import { askForNewGame } from './new-game.js';

/** A reply at once would hide the person's own move. */
const PAUSE_MS = 350;
const HINT_MS = 600;

const viewer = byId<PenteViewer>('viewer');
const engine = createEngine();
let match = FIRST_MATCH;
let hint: Action | undefined;
/** Whatever the engine is doing for the present position. */
let work = new AbortController();

function openAddress(): void {
  // Only a record can hold a result that the board does not show.
  if (fieldsOf(location.hash).has('result')) return location.replace(`study.html${location.hash}`);
  try {
    show(readMatch(location.hash));
  } catch (error) {
    show(FIRST_MATCH);
    showFailure('The game in this address could not be opened', error);
  }
}

/** A move stays in the browser's present entry, so that Back leads to the game before. */
function play(next: Match): void {
  show(next);
  history.replaceState(null, '', addressOf(next));
}

function startGame(next: Match): void {
  history.pushState(null, '', addressOf(next));
  show(next);
}

function show(next: Match): void {
  match = next;
  hint = undefined;
  work.abort();
  work = new AbortController();
  showMessage('');
  byId('retry').hidden = true;
  draw();
  if (whoIsToMove(match) === 'computer') void playComputer(work.signal);
}

function draw(): void {
  const { game, at } = match;
  const names = namesOf(match);
  const isAtEnd = at === game.history.length;
  viewer.lettering = letteringOf(game.rules);
  viewer.wording = { names };
  viewer.seats = peopleIn(match);
  viewer.game = game;
  viewer.path = mainPath(at);
  viewer.marks = isAtEnd && hint?.type === 'place' ? [{ point: hint.point, shape: 'circle' }] : [];
  setEnabled('take-back', takenBack(match) !== undefined);
  setEnabled('hint', whoIsToMove(match) === 'person');
  setEnabled('resign', resigningSeat(match) !== undefined);
  byId<HTMLAnchorElement>('study').href = `study.html${hashOf({ game, at, names })}`;
  byId('about').textContent = explain(game.rules);
}

function lookAt(at: number): void {
  match = { ...match, at };
  draw();
  history.replaceState(null, '', addressOf(match));
}

/** `undefined` if the position has changed meanwhile, or the engine failed. */
async function askEngine(
  options: Parameters<Engine['think']>[1],
  signal: AbortSignal,
): Promise<Action | undefined> {
  try {
    return (await engine.think(match.game, { ...options, signal })).action;
  } catch (error) {
    if (signal.aborted) return undefined;
    showFailure('The computer stopped', error);
    byId('retry').hidden = whoIsToMove(match) !== 'computer';
    return undefined;
  }
}

async function playComputer(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const action = await askEngine({ level: match.level, seed: Date.now() }, signal);
  if (action === undefined) return;
  const isLookingBack = match.at < match.game.history.length;
  const game = match.game.apply(action);
  play(isLookingBack ? { ...match, game } : atEndOf(game, match));
}

async function giveHint(): Promise<void> {
  showMessage('Thinking…');
  const action = await askEngine({ timeMs: HINT_MS }, work.signal);
  if (action === undefined) return;
  hint = action;
  showMessage(`Hint: ${textsOf(match.game, [action])[0]}.`);
  lookAt(match.game.history.length);
}

function takeBack(): void {
  const game = takenBack(match);
  if (game) play(atEndOf(game, match));
}

function resign(): void {
  const seat = resigningSeat(match);
  if (seat !== undefined) play(atEndOf(match.game.resign(seat), match));
}

function downloadGame(): void {
  const record = toRecord(match.game, playerTags(match.game, namesOf(match)));
  download(`${fileNameOf(record)}.pgn`, writePgn(record));
}

viewer.addEventListener('move', ({ detail }) => play(atEndOf(detail.game, match)));
viewer.addEventListener('navigate', ({ detail }) => lookAt(detail.path.length));
onClick('new-game', () => askForNewGame(match, startGame));
onClick('take-back', takeBack);
onClick('hint', giveHint);
onClick('resign', resign);
onClick('retry', () => show(match));
onClick('download', downloadGame);
addEventListener('popstate', openAddress);

// Only the built site has the manual beside this page.
byId('manual').hidden = !location.pathname.includes('/play/');
openAddress();
void offerOldGames();
