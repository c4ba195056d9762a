// The computer plays itself. Run: npm start
import { createStore, Game } from 'pente-rules';
import { think } from 'pente-rules/engine';
import { describeEvent } from './describe.js';

const store = createStore(Game.create({ variant: 'tournament', size: 13 }));

for (const type of ['placed', 'captured', 'ended'] as const) {
  store.on(type, (event, game) => {
    console.log(`${type.padEnd(9)}${describeEvent(event)}`);
    if (type !== 'placed') console.log(`\n${game.toString()}\n`);
  });
}

// A limit in nodes gives the same game on every machine.
while (!store.getSnapshot().isOver) store.apply(think(store.getSnapshot(), { maxNodes: 20_000 }).action);
