import { nameOfAction } from '../../describe.js';
import { thinkInWorker } from '../../recipes/ask-worker.js';
import { byId, onClick, setEnabled, showMessage } from '../dom.js';
import { circle } from '../position/overlay.js';
import type { Desk } from '../state/desk.js';
import { job } from '../state/jobs.js';

/** A reply at once would hide the person's own move. */
const PAUSE_MS = 350;

export function mountComputer(desk: Desk): void {
  const isToPlay = (): boolean => desk.isComputersTurn && !desk.table.isLookingBack;
  job(
    desk,
    () => [desk.game, desk.state.level, isToPlay()],
    async (signal) => {
      if (!isToPlay()) return;
      const seed = Math.floor(Math.random() * 2 ** 31);
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const [{ action }] = await Promise.all([
        thinkInWorker(desk.game, { level: desk.state.level, seed, signal }),
        pause,
      ]);
      if (!signal.aborted) desk.play(action);
    },
  );

  desk.subscribe(() => (byId('resume', HTMLElement).hidden = !desk.isComputersTurn || isToPlay()));
  onClick('resume', () => desk.update({ table: { ...desk.table, isLookingBack: false } }));
}

export function mountHint(desk: Desk): void {
  const layer = byId('suggestion', SVGElement);
  async function suggest(signal: AbortSignal): Promise<void> {
    showMessage('Thinking…');
    const { action } = await thinkInWorker(desk.game, { timeMs: 600, signal });
    showMessage(`Hint: ${nameOfAction(action)}.`);
    if (action.type === 'place') layer.replaceChildren(circle(desk.game, action.point, 0.42, 'suggestion'));
  }
  onClick(
    'hint',
    job(
      desk,
      () => desk.game,
      suggest,
      () => layer.replaceChildren(),
    ),
  );
  desk.subscribe(() => setEnabled('hint', !desk.game.isOver && !desk.isComputersTurn));
}
