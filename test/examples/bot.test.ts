import { Game } from 'pente-rules';
import { expect, test } from 'vitest';
import { chooseAction } from '../../examples/bot.js';
import { seededRandom } from '../../examples/random.js';
import { setUp } from '../support/diagram.js';
import { anyGame, forAll } from '../support/helpers.js';

test('it beats a random player in at least 99 of 100 games', () => {
  let wins = 0;
  for (let seed = 0; seed < 100; seed++) {
    const random = seededRandom(seed);
    const botSeat = seed % 2;
    let game = Game.create();
    while (!game.isOver) {
      const legal = game.legalActions();
      game = game.apply(
        game.seat === botSeat ? chooseAction(game, random) : legal[Math.floor(random() * legal.length)],
      );
    }
    if (game.outcome.winner === game.colorOf(botSeat)) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(99);
});

test.each([
  ['wins rather than blocks', 'X X X X . . .\n. . . . . . .\nO O O O . . .', ['E1']],
  ['blocks a four', 'X X X X . . .\n. . . . . . .\n. O O O . . .', ['E3']],
  ['blocks an open three', '. . X X X . .\n. . . . . . .\nO . . . . . .', ['B3', 'F3']],
  ['captures', 'O X X . . . .\n. . . . . . .\n. . . . . . .', ['D3']],
])('it %s', (_, diagram, points) => {
  expect(points).toContain(chooseAction(setUp(diagram), seededRandom(1)).point);
});

test('it has a legal action under any rules', () => {
  forAll(anyGame({ finished: false, maxPly: 12 }), 40, (game) =>
    expect(game.isLegal(chooseAction(game, seededRandom(1)))).toBe(true),
  );
});
