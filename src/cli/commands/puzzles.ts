import { analyze, findWin, judge, solve } from '../../engine/index.js';
import type { Action, Game } from '../../index.js';
import { encodeGame, walk, writePosition } from '../../notation/index.js';
import { actionText, lineText } from '../board-text.js';
import type { Command } from '../command.js';
import { forEachGame, INPUT_FLAGS, placeOf } from '../input.js';
import { writeResults } from '../output.js';
import { jsonLine } from '../terminal.js';

interface Puzzle {
  readonly moves: number;
  readonly solution: Action;
  readonly line: Action[];
}

const USUAL_MAX_MOVES = 4;
// Limits in positions, so that every machine finds the same puzzles.
const GLANCE = { maxNodes: 3000 };
const PROOF = { maxNodes: 500_000 };
const OTHER_WINS = { maxNodes: 100_000 };
const EACH_OTHER_MOVE = { maxNodes: 10_000 };
/** A second move that looks this good would not feel like a wrong answer. */
const NEARLY_WON = 0.9;

export const puzzlesCommand: Command = {
  usage: 'INPUT',
  summary: 'Finds positions where only one move wins by force.',
  details: `Each line has the position, the length of the win, its moves and a link.\nBy default it looks for wins in 2 to ${USUAL_MAX_MOVES} moves.`,
  example: 'games.pgn --max-moves 3 --json',
  flags: ['max-moves', 'json', 'out', ...INPUT_FLAGS],
  async run(call) {
    const { options, terminal } = call;
    const found = new Set<string>();
    await writeResults(call, (write) =>
      forEachGame(call, async (entry) => {
        for (const { game } of walk(entry.record)) {
          terminal.progress(`${entry.label}: ${found.size} puzzles so far`);
          // A proof needs the colors to be settled, which they are once the opening is over.
          if (game.isOver || game.toSetup().opening || found.has(game.key)) continue;
          const puzzle = puzzleAt(game, options['max-moves'] ?? USUAL_MAX_MOVES);
          if (puzzle === undefined) continue;
          found.add(game.key);
          const position = writePosition(game);
          const link = encodeGame(game);
          await write(
            options.json
              ? jsonLine({ ...placeOf(entry), position, link, ...puzzle })
              : `${[position, puzzle.moves, lineText(puzzle.line, entry.lettering), link].join('\t')}\n`,
          );
        }
      }),
    );
    terminal.note(`Puzzles found: ${found.size}`);
  },
};

function puzzleAt(game: Game, maxMoves: number): Puzzle | undefined {
  // The threat search is far quicker, and spares the exact one nearly all the positions with no win.
  const quick = findWin(game, { maxMoves, ...GLANCE });
  if (quick === null || quick.moves < 2) return undefined;
  const exact = solve(game, { maxMoves: quick.moves, ...PROOF });
  if (exact.status !== 'win' || exact.moves < 2 || exact.solutions.length > 1) return undefined;
  const puzzle = { moves: exact.moves, solution: exact.solutions[0], line: exact.line };
  return hasSlowerWin(game, puzzle) ? undefined : puzzle;
}

function hasSlowerWin(game: Game, { moves, solution }: Puzzle): boolean {
  const others = game.legalActions().filter((action) => actionText(action) !== actionText(solution));
  if (others.length === 0) return false;
  const [second] = analyze(game, { moves: others, lines: 1, ...OTHER_WINS }).candidates;
  return (
    second.winChance >= NEARLY_WON ||
    others.some((move) => judge(game, move, { maxMoves: moves + 2, ...EACH_OTHER_MOVE }).status === 'win')
  );
}
