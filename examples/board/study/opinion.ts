import type { Game } from 'pente-rules';
import { capitalized, nameOfAction } from '../../describe.js';
import { askWorker } from '../../recipes/ask-worker.js';
import { byId, setText } from '../dom.js';
import { movesText, seatName } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { job } from '../state/jobs.js';
import type { Assessment, Question } from './worker.js';

export function askForAssessments(
  question: Question,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<Assessment[]> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return askWorker(worker, question, signal, onProgress);
}

/** What the engine makes of the position shown. */
export function mountOpinion(desk: Desk): void {
  const meter = byId('chance', HTMLProgressElement);
  job(
    desk,
    () => [desk.game, desk.state.tab],
    async (signal) => {
      const { game } = desk;
      if (desk.state.tab !== 'study') return;
      meter.hidden = game.isOver || game.phase === 'choose';
      setText('opinion', game.isOver ? 'The game is over.' : 'Thinking…');
      const [assessment] = await askForAssessments(
        { save: game.toJSON(), from: game.history.length, maxNodes: 60_000 },
        signal,
      );
      if (assessment === null) return;

      const { thought, win } = assessment;
      const chance = win ? 1 : thought.winChance;
      const who = isForColor(game) ? capitalized(game.turn) : seatName(desk, game.seat);
      const moves = (win ?? thought).line.slice(0, 9).map(nameOfAction).join(' ');
      meter.value = game.turn === game.rules.colors[0] ? chance : 1 - chance;
      meter.style.setProperty('--first', `var(--${game.rules.colors[0]})`);
      meter.style.setProperty('--second', `var(--${game.rules.colors[1]})`);
      setText(
        'opinion',
        win
          ? `${who} has a forced win within ${movesText(win.moves)}: ${moves}`
          : `${who}: ${Math.round(100 * chance)}% to win, with ${moves}`,
      );
    },
  );
}

/** In a swap opening the chance belongs to a seat, which may end up with either color. */
function isForColor(game: Game): boolean {
  return game.phase !== 'choose' && game.colorOf(game.seat) === game.turn;
}
