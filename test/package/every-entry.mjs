// Run beside an installed copy of the package. It uses each entry once, through import and through require.
// It ends only if an idle engine lets the process exit.
import { deepEqual } from 'node:assert/strict';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const entries = Object.keys(require('pente-rules/package.json').exports).filter(
  (entry) => !entry.endsWith('.json'),
);

for (const load of [(name) => import(name), require]) {
  const fc = await load('fast-check');
  const { Game } = await load('pente-rules');
  const game = Game.fromMoves(['A1', 'A3', 'B1', 'B3', 'C1', 'C3', 'D1']);
  const works = {
    '.': ({ createStore }) => createStore(game).place('E1').turn === 'white',
    './notation': ({ decodeGame, encodeGame }) => decodeGame(encodeGame(game)) instanceof Game,
    './analysis': ({ defenses }) => defenses(game).join() === 'E1',
    './engine': ({ think }) => think(game, { maxNodes: 100 }).action.point === 'E1',
    './svg': ({ renderSvg }) => renderSvg(game).startsWith('<svg'),
    './text': ({ describeGame }) => describeGame(game) === 'Black to move.',
    './worker': async ({ createEngine }) =>
      (await createEngine().think(game, { maxNodes: 100 })).action.point === 'E1',
    './worker-script': (script) => typeof script === 'object',
    './element': ({ PenteBoard }) => typeof PenteBoard === 'function',
    './viewer': ({ PenteViewer }) => typeof PenteViewer === 'function',
    './puzzle': ({ PentePuzzle }) => typeof PentePuzzle === 'function',
    './table': ({ Table }) => Table.create(game).apply({ type: 'resign' }, { seat: 0 }).game.isOver,
    './testing': ({ gameArbitrary }) => {
      const [sampled] = fc.sample(gameArbitrary(), { seed: 1, numRuns: 1 });
      return sampled instanceof Game && fc.stringify(sampled).startsWith('Game.');
    },
  };
  for (const entry of entries)
    deepEqual([entry, await works[entry](await load(`pente-rules${entry.slice(1)}`))], [entry, true]);
}
console.log(`${entries.length} entries work`);
