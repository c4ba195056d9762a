// A hand-written engine has a classic fault, and a property test finds it. Run: npm run find-a-fault
import * as fc from 'fast-check';
import type { Action, Color } from 'pente-rules';
import { type Observation, rulesProperty } from 'pente-rules/testing';

const SIZE = 19;
const COLUMNS = 'ABCDEFGHJKLMNOPQRST';
// The fault: in one flat array, a step off the side of the board lands in the next row.
const STEPS = [1, SIZE - 1, SIZE, SIZE + 1].flatMap((step) => [step, -step]);

function myEngine(actions: readonly Action[]): Observation {
  const cells = Array<Color | null>(SIZE * SIZE).fill(null);
  for (const [ply, action] of actions.entries()) {
    if (action.type !== 'place') continue;
    const [me, foe]: Color[] = ply % 2 === 0 ? ['white', 'black'] : ['black', 'white'];
    const at = (SIZE - Number(action.point.slice(1))) * SIZE + COLUMNS.indexOf(action.point[0]);
    cells[at] = me;
    for (const step of STEPS) {
      const isCapture =
        cells[at + step] === foe && cells[at + 2 * step] === foe && cells[at + 3 * step] === me;
      if (!isCapture) continue;
      cells[at + step] = null;
      cells[at + 2 * step] = null;
    }
  }
  return { board: Array.from({ length: SIZE }, (_, y) => cells.slice(y * SIZE, (y + 1) * SIZE)) };
}

try {
  await fc.assert(rulesProperty(myEngine), { seed: Number(process.argv.at(2) ?? 1) });
  console.log('The engine agrees with the rules.');
} catch (error) {
  const { message, cause } = error as Error;
  console.log(`${/Counterexample: .*/.exec(message)?.[0]}\n${(cause as Error).message}`);
}
