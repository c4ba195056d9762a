import { Game } from 'pente-rules';
import { expect, test } from 'vitest';

test('tic-tac-toe has 255,168 possible games', () => {
  const count = (game) =>
    game.isOver ? 1 : game.legalMoves().reduce((sum, point) => sum + count(game.place(point)), 0);
  expect(count(Game.create({ size: 3, lineLength: 3, captureLengths: [] }))).toBe(255_168);
});

test('four-in-a-row’s distinct positions match OEIS A212693', () => {
  let level = [Game.create('four-in-a-row')];
  const counts = [1];
  while (counts.length <= 8) {
    const next = new Map();
    for (const game of level) {
      for (const point of game.legalMoves()) {
        const child = game.place(point);
        next.set(child.key, child);
      }
    }
    level = [...next.values()];
    counts.push(level.length);
  }
  expect(counts).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
});

test('361 moves are no draw while captures have left points empty', () => {
  let game = Game.create({ capturedStonesToWin: null, lineLength: 6 });
  for (let turn = 0; turn < 361; turn++) {
    const legal = game.legalMoves();
    const start = (turn * 97) % legal.length;
    game = game.place(
      [...legal.slice(start), ...legal].find((point) => game.place(point).outcome?.reason !== 'line'),
    );
  }
  expect(game.legalMoves().length).toBe(game.stonesCapturedBy('white') + game.stonesCapturedBy('black'));
  expect(game.outcome).toBeNull();
});
