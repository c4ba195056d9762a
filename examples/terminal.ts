// The computer plays itself. Run: npm start
import { createStore, Game } from 'pente-rules';
import { chooseAction } from './bot.js';
import { describeEvent } from './describe.js';
import { seededRandom } from './random.js';

const store = createStore(Game.create({ variant: 'tournament', size: 13 }));
const random = seededRandom(3);

for (const type of ['placed', 'captured', 'ended'] as const) {
  store.on(type, (event, game) => {
    console.log(`${type.padEnd(9)}${describeEvent(event)}`);
    if (type !== 'placed') console.log(`\n${game.toString()}\n`);
  });
}

while (!store.getSnapshot().isOver) store.apply(chooseAction(store.getSnapshot(), random));
