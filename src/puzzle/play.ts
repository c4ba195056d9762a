import type { Solution } from '../engine/index.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Color } from '../rules/options.js';
import type { Engine } from '../worker/index.js';

// What a puzzle does and says. It has no DOM, and claims nothing that the engine has not proved.

/**
 * What is known of a move in a puzzle: it wins in time, it wins but too slowly, it does not win in time, or the
 * search ran out of time.
 * @category Element
 */
export type Verdict = 'win' | 'slower' | 'none' | 'unknown';

/** Win from `game` within `moves` turns. */
export interface Task {
  readonly game: Game;
  readonly moves: number;
}

export interface Progress {
  /** What is asked, or was asked last. */
  readonly task: Task;
  /** What is on the board. */
  readonly game: Game;
  readonly stage:
    'asking' | 'right' | 'hinted' | 'solved' | 'revealed' | 'impossible' | Exclude<Verdict, 'win'>;
  /** The hint, or the solution. */
  readonly line?: readonly Action[];
}

/** The engine's calls that a puzzle needs, each with its own limit. */
export interface Solver {
  readonly engine: Pick<Engine, 'judge' | 'solve' | 'analyze'>;
  readonly signal?: AbortSignal;
}

const PROOF_MS = 10_000;
/** Calling a slower win one is a courtesy, so it gets little time. */
const SLOWER_WIN_MS = 600;
const SLOWER_BY = 2;

export function asking(task: Task): Progress {
  return { task, game: task.game, stage: task.game.isOver ? 'impossible' : 'asking' };
}

export function takesMoves({ stage }: Progress): boolean {
  return stage === 'asking' || stage === 'right' || stage === 'hinted';
}

export async function attempted(
  task: Task,
  action: Action,
  solver: Solver,
): Promise<{ progress: Progress; verdict: Verdict }> {
  const { engine, signal } = solver;
  const attacker = task.game.turn;
  const after = task.game.apply(action);
  const judgment = await engine.judge(task.game, action, { maxMoves: task.moves, timeMs: PROOF_MS, signal });
  const unknown = { progress: { task, game: after, stage: 'unknown' }, verdict: 'unknown' } as const;
  if (judgment.status === 'unknown') return unknown;

  // A turn goes on after a power stone.
  const moves = after.turn === attacker ? task.moves : task.moves - 1;
  const replied = judgment.reply ? after.apply(judgment.reply) : after;
  const game = await afterBestBonus({ game: replied, moves }, attacker, solver);
  if (judgment.status === 'win') {
    if (game === undefined) return unknown;
    return {
      progress: game.isOver
        ? { task, game, stage: 'solved' }
        : { task: { game, moves }, game, stage: 'right' },
      verdict: 'win',
    };
  }
  if ((await solved(task, solver)).status === 'none')
    return { progress: { task, game: task.game, stage: 'impossible' }, verdict: 'none' };
  const verdict = (await winsLater(task, action, solver)) ? 'slower' : 'none';
  return { progress: { task, game: game ?? replied, stage: verdict }, verdict };
}

export async function helped(task: Task, help: 'hint' | 'solution', solver: Solver): Promise<Progress> {
  const solution = await solved(task, solver);
  if (solution.status !== 'win')
    return { task, game: task.game, stage: solution.status === 'none' ? 'impossible' : 'unknown' };
  const { line } = solution;
  if (help === 'hint') return { task, game: task.game, stage: 'hinted', line: line.slice(0, 1) };
  return {
    task,
    game: line.reduce((game, action) => game.apply(action), task.game),
    stage: 'revealed',
    line,
  };
}

function solved({ game, moves }: Task, { engine, signal }: Solver): Promise<Solution> {
  return engine.solve(game, { maxMoves: moves, timeMs: PROOF_MS, signal });
}

async function winsLater(
  { game, moves }: Task,
  action: Action,
  { engine, signal }: Solver,
): Promise<boolean> {
  if (game.apply(action).isOver) return false;
  const limits = { timeMs: SLOWER_WIN_MS, signal };
  if ((await engine.judge(game, action, { maxMoves: moves + SLOWER_BY, ...limits })).status === 'win')
    return true;
  const { candidates } = await engine.analyze(game, { moves: [action], ...limits });
  return candidates[0].winIn !== undefined;
}

/** If the defender's reply was a power stone, this ends its turn in the way that lasts longest, if that can be proved. */
async function afterBestBonus(
  { game, moves }: Task,
  attacker: Color,
  solver: Solver,
): Promise<Game | undefined> {
  if (game.isOver || game.turn === attacker) return game;
  let best = { game, lasts: -1 };
  for (const next of game.legalActions().map((action) => game.apply(action))) {
    let lasts = next.outcome?.winner === attacker ? 0 : Infinity;
    if (!next.isOver && moves > 0) {
      const solution = await solved({ game: next, moves }, solver);
      if (solution.status === 'unknown') return undefined;
      if (solution.status === 'win') lasts = solution.moves;
    }
    if (lasts > best.lasts) best = { game: next, lasts };
  }
  return best.game;
}
