// Compiled strictly against the installed package and each version of fast-check, and then run.
import * as fc from 'fast-check';
import { gameArbitrary, rulesArbitrary } from 'pente-rules/testing';

async function main(): Promise<void> {
  // Through a filter and a tuple, which call the library's own methods on our shrinks.
  const games = gameArbitrary({ rules: rulesArbitrary() }).filter((game) => game.ply > 0);
  const { counterexample } = await fc.check(
    fc.property(fc.tuple(games, fc.nat()), ([game]) => game.ply < 3),
    { seed: 1 },
  );
  const printed = fc.stringify(counterexample?.[0][0]);
  if (!/^Game\.fromMoves\(\["\w+","\w+","\w+"\]/.test(printed)) throw new Error(`it shrank to ${printed}`);
  console.log(`fast-check ${fc.__version} shrinks a failure to ${printed}`);
}

void main();
