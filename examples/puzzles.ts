// Mines a record file for positions with exactly one way to the quickest forced win.
// Run: npm run puzzles -- FILE [MAX_MOVES]
import { readFileSync } from 'node:fs';
import type { Action, Game, PenteError } from 'pente-rules';
import { findWin, solve } from 'pente-rules/engine';
import { type GameRecord, readRecords, walk, writePosition } from 'pente-rules/notation';
import { nameOfAction } from './describe.js';

const [file, maxMovesText = '4'] = process.argv.slice(2);
const maxMoves = Number(maxMovesText);
const seen = new Set<string>();
let found = 0;

/** Progress and errors go to stderr, so that stdout holds only puzzles. */
function report(message: string): void {
  console.error(`${file}: ${message}`);
  process.exitCode = 1;
}

function solutionOf(game: Game): { moves: number; line: Action[] } | undefined {
  // The threat search is far quicker, and spares the exact one nearly all the positions with no win.
  const quick = findWin(game, { maxMoves, maxNodes: 3000 });
  if (quick === null || quick.moves < 2) return undefined;
  const exact = solve(game, { maxMoves: quick.moves, maxNodes: 500_000 });
  return exact.status === 'win' && exact.moves >= 2 && exact.solutions.length === 1 ? exact : undefined;
}

function mine(record: GameRecord, onError: (error: PenteError) => void): void {
  for (const { game } of walk(record, { onError })) {
    const position = writePosition(game);
    // The solver needs the colors to be settled, which they are once the opening is over.
    if (game.isOver || game.toSetup().opening || seen.has(position)) continue;
    seen.add(position);
    const solution = solutionOf(game);
    if (solution === undefined) continue;
    found++;
    console.log([position, solution.moves, solution.line.map(nameOfAction).join(' ')].join('\t'));
  }
}

function main(): void {
  const records = readRecords(readFileSync(file), { onError: (error) => report(error.message) });
  for (const [index, record] of records.entries()) {
    if (record.rules.colors.length === 2)
      mine(record, (error) => report(`game ${index + 1}: ${error.message}`));
    else report(`game ${index + 1}: a forced win needs a game of two colors`);
    console.error(`Games searched: ${index + 1} of ${records.length}. Puzzles: ${found}.`);
  }
}

try {
  if (file === undefined) throw new Error('usage: npm run puzzles -- FILE [MAX_MOVES]');
  main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
