// Compiled strictly against the installed package and each version of fast-check, and then run.
import * as fc from 'fast-check';
import { gameArbitrary, rulesArbitrary, rulesProperty } from 'pente-rules/testing';

async function checkShrinksToThreeStones(work: () => void | Promise<void>): Promise<void> {
  let report = 'nothing failed';
  try {
    await work();
  } catch (error) {
    report = (error as Error).message;
  }
  if (!/Game\.fromMoves\(\["\w+","\w+","\w+"\]/.test(report)) throw new Error(report);
}

async function main(): Promise<void> {
  // A filter and a tuple call fast-check's own methods on our shrinks.
  const games = fc.tuple(
    gameArbitrary({ rules: rulesArbitrary() }).filter((game) => game.ply > 0),
    fc.nat(),
  );
  await checkShrinksToThreeStones(() =>
    fc.assert(
      fc.property(games, ([game]) => game.ply < 3),
      { seed: 1 },
    ),
  );
  await checkShrinksToThreeStones(() =>
    fc.assert(
      rulesProperty((actions) => ({ isOver: actions.length > 2 })),
      { seed: 1 },
    ),
  );
  console.log(`The generators work with fast-check ${fc.__version}.`);
}

void main();
