import { Game, variants } from 'pente-rules';
import { expect, test } from 'vitest';
import { chooseAction } from '../../examples/mcts.js';
import { seededRandom } from '../../examples/random.js';

// A smaller board keeps this quick. The benchmark `mcts` plays the full ones.
test.each(Object.keys(variants))(
  'the tree search beats a random player in %s, from both seats',
  (variant) => {
    const random = seededRandom(1);
    for (const seat of [0, 1]) {
      let game = Game.create(variant === 'four-in-a-row' ? variant : { variant, size: 9 });
      while (!game.isOver) {
        const actions = game.legalActions();
        const isOurs = game.seat % 2 === seat;
        game = game.apply(
          isOurs ? chooseAction(game, 600, random) : actions[Math.floor(random() * actions.length)],
        );
      }
      expect(game.outcome.winner).toBe(game.colorOf(seat));
    }
  },
);
