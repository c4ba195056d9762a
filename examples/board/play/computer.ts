import type { Mark } from 'pente-rules/notation';
import { createEngine } from 'pente-rules/worker';
import { onClick, part, setEnabled, showMessage } from '../dom.js';
import { actionName } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { Job } from '../state/job.js';
import { answerPuzzle } from './puzzles.js';

export const engine = createEngine();

/** A reply at once would hide the person's own move. */
const PAUSE_MS = 350;

export function mountComputer(desk: Desk): void {
  const isToPlay = (): boolean => desk.isComputersTurn && !desk.isLookingBack;
  const turn = new Job(desk, 'The computer', async (signal) => {
    const { game, table } = desk;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (table.puzzle !== undefined) return answerPuzzle(desk, engine, signal);
    const seed = Math.floor(Math.random() * 2 ** 31);
    desk.play((await engine.think(game, { level: table.level, seed, signal })).action);
  }).watch(
    () => [desk.table.id, desk.game, isToPlay()],
    (job) => (isToPlay() ? job.start() : job.stop()),
  );

  onClick('resume', () => {
    desk.isLookingBack = false;
    desk.redraw();
  });
  desk.subscribe(() => {
    part('resume').hidden = !desk.isComputersTurn || isToPlay();
    part('players').classList.toggle('thinking', turn.state === 'running');
  });
}

/** Against the computer, its reply goes back too. */
function lengthAfterTakeBack({ game, table: { seats } }: Desk): number {
  for (let length = game.history.length - 1; length >= 0; length--)
    if (seats?.[game.at(length).seat] !== 'computer') return length;
  return game.history.length;
}

/** The hint, taking back and resigning. Returns the hint's mark. */
export function mountTurn(desk: Desk): () => Mark[] {
  let marks: Mark[] = [];
  const hint = new Job(desk, 'The hint', async (signal) => {
    showMessage('Thinking…');
    const { action } = await engine.think(desk.game, { timeMs: 600, signal });
    showMessage(`Hint: ${actionName(desk.game, action)}.`);
    if (action.type === 'place') marks = [{ point: action.point, shape: 'circle' }];
  }).watch(
    () => desk.game,
    (job) => {
      job.stop();
      marks = [];
    },
  );

  onClick('hint', () => hint.start());
  onClick('take-back', () => desk.goTo(desk.table.path.slice(0, lengthAfterTakeBack(desk))));
  onClick('resign', () => desk.play({ type: 'resign', seat: desk.game.seat, reason: 'resignation' }));
  desk.subscribe(() => {
    const { game, table } = desk;
    const isOurTurn = !game.isOver && !desk.isComputersTurn;
    setEnabled('hint', isOurTurn);
    setEnabled(
      'resign',
      isOurTurn && game.ply > 0 && table.puzzle === undefined && table.record.result === 'unknown',
    );
    setEnabled('take-back', lengthAfterTakeBack(desk) < game.history.length);
  });
  return () => marks;
}
