import { readPosition, removeNode } from 'pente-rules/notation';
import type { Engine } from 'pente-rules/worker';
import { onClick, part, showMessage } from '../dom.js';
import { actionName, capitalized } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { newTable } from '../state/table.js';
// Found by `pente-rules puzzles` in games that `pente-rules match` played between two levels of the engine.
import PUZZLES from './puzzles.json' with { type: 'json' };

/** A slower win than the puzzle's own is right too. */
const LIMITS = { maxMoves: 6, timeMs: 2000 };

export function mountPuzzles(desk: Desk): void {
  let last = -1;
  onClick('puzzle', () => {
    const puzzle = (last = ((desk.table.puzzle ?? last) + 1) % PUZZLES.length);
    const game = readPosition(PUZZLES[puzzle].position);
    const seats = [0, 1].map((seat) => (seat === game.seat ? ('person' as const) : ('computer' as const)));
    return desk.open({ ...newTable(game, seats, 8), puzzle });
  });

  desk.subscribe(() => {
    const { game, table } = desk;
    part('puzzle').textContent = table.puzzle === undefined ? 'Solve a puzzle' : 'Next puzzle';
    part('task').textContent = '';
    if (table.puzzle === undefined) return;
    const { turn } = game.at(0);
    const task =
      game.outcome?.winner === turn
        ? 'Solved!'
        : `${capitalized(turn)} wins in ${PUZZLES[table.puzzle].moves} moves.`;
    part('task').textContent = `Puzzle ${table.puzzle + 1} of ${PUZZLES.length}: ${task}`;
  });
}

/** Answers a winning move with the longest defense, and takes any other move back. */
export async function answerPuzzle(desk: Desk, engine: Engine, signal: AbortSignal): Promise<void> {
  const { game, table } = desk;
  const move = game.history[game.history.length - 1];
  const verdict = await engine.judge(game.undo(), move, { ...LIMITS, signal });
  if (verdict.status === 'win' && verdict.reply) return desk.play(verdict.reply);

  desk.edit({ record: removeNode(table.record, table.path), path: table.path.slice(0, -1) });
  const name = actionName(game, move);
  showMessage(
    verdict.status === 'none' && verdict.reply
      ? `After ${name}, the answer ${actionName(game, verdict.reply)} escapes. Try again.`
      : `The engine finds no forced win after ${name}. Try again.`,
  );
}
