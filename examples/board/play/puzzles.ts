import { readPosition } from 'pente-rules/notation';
import 'pente-rules/puzzle';
import type { PentePuzzle } from 'pente-rules/puzzle';
import { onClick, part, viewer } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { engine } from './play.js';
// Found by `pente-rules puzzles` in games that `pente-rules match` played between two levels of the engine.
import PUZZLES from './puzzles.json' with { type: 'json' };

export function mountPuzzles(desk: Desk): void {
  const puzzle = Object.assign(part<PentePuzzle>('puzzle'), { engine });
  let index = -1;
  onClick('next-puzzle', () => {
    index = (index + 1) % PUZZLES.length;
    Object.assign(puzzle, { winIn: PUZZLES[index].moves, game: readPosition(PUZZLES[index].position) });
    desk.update({ shown: 'puzzle' });
  });
  onClick('leave-puzzle', () => desk.update({ shown: 'match' }));
  desk.subscribe(() => {
    puzzle.hidden = part('leave-puzzle').hidden = desk.shown !== 'puzzle';
    Object.assign(puzzle, { numbers: viewer.numbers, lettering: viewer.lettering });
    part('next-puzzle').textContent = puzzle.hidden
      ? 'Solve a puzzle'
      : `Next puzzle (this is ${index + 1} of ${PUZZLES.length})`;
  });
}
