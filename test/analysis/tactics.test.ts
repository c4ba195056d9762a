import { deepEqual } from 'node:assert/strict';
import { Game } from 'pente-rules';
import { captureMoves, defenses, exposedStones, forks, shapes, winningMoves } from 'pente-rules/analysis';
import { expect, test } from 'vitest';
import { DIRECTIONS, lay, setUp } from '../support/diagram.js';
import { allPoints, anyGame, forAll, moves, propertyTest } from '../support/helpers.js';

const tryAll = (game) => game.legalMoves().map((point) => ({ point, after: game.place(point) }));
const groupsTaken = ({ events }) =>
  events.filter(({ type }) => type === 'captured').map(({ stones }) => stones);
const inOrder = (game, stones) =>
  allPoints(game).filter((point) => stones.some((stone) => stone.point === point));
const wins = (game) =>
  tryAll(game)
    .filter(({ after }) => after.outcome?.winner === game.turn)
    .map(({ point }) => point);

/** `undefined` where the set-up would be over, as when that color's line is pending. */
function withTurn(game, turn) {
  if (turn === game.turn) return game;
  const other = Game.fromPosition(
    { ...game.toSetup(), turn, opening: undefined, bonus: undefined },
    game.rules,
  );
  return other.isOver ? undefined : other;
}

/** One action before the end is where the threats are. */
const tensePositions = () => anyGame().map((game) => game.undo());

propertyTest('winningMoves, captureMoves and exposedStones agree with trying every move', () => {
  const found = { wins: 0, captures: 0 };
  forAll(tensePositions(), 150, (game) => {
    const exposed = new Map(game.rules.colors.map((color) => [color, []]));
    for (const color of game.rules.colors) {
      const view = withTurn(game, color);
      if (view === undefined) return;
      const capturing = tryAll(view).filter(({ after }) => groupsTaken(after).length > 0);
      deepEqual(winningMoves(game, color), wins(view));
      deepEqual(
        captureMoves(game, color),
        capturing.map(({ point, after }) => ({ point, stones: inOrder(game, groupsTaken(after).flat()) })),
      );
      for (const { point, after } of capturing) {
        for (const group of groupsTaken(after)) {
          for (const owner of new Set(group.map(({ stone }) => stone)))
            exposed.get(owner)?.push({ stones: inOrder(game, group), by: color, at: point });
        }
      }
      found.wins += winningMoves(game, color).length;
      found.captures += capturing.length;
    }
    for (const [color, groups] of exposed) deepEqual(exposedStones(game, color), groups);
  });
  expect(Math.min(found.wins, found.captures)).toBeGreaterThan(30);
});

propertyTest('defenses agrees with trying every move and every reply', () => {
  let threatened = 0;
  const small = tensePositions().filter(({ rules }) => rules.width * rules.height <= 100);
  forAll(
    small.map((game) => game.undo()),
    60,
    (game) => {
      const safe = tryAll(game).filter(({ after }) =>
        after.isOver ? [game.turn, null].includes(after.outcome.winner) : wins(after).length === 0,
      );
      deepEqual(
        defenses(game),
        safe.map(({ point }) => point),
      );
      if (safe.length < game.legalMoves().length) threatened++;
    },
  );
  expect(threatened).toBeGreaterThan(10);
});

test('a four is stopped by blocking it or by capturing across it', () => {
  const game = setUp(`
    . O . . . .
    . X . . . .
    X X X X . .
    . . . . . .`);
  expect(defenses(game)).toEqual(['E2', 'B1']);
  expect(exposedStones(game, 'black')).toEqual([{ stones: ['B3', 'B2'], by: 'white', at: 'B1' }]);
});

test('a poof can win from outside the line', () => {
  const game = setUp('. . . . . X\n. . . . . .\nO O O O O O\n. . . . . X', {
    overline: 'ignored',
    selfCapture: 'poof',
  });
  expect(winningMoves(game)).toEqual(['F3']);
});

test('the owner of a pending line would win by sealing it', () => {
  const game = setUp('. X . . .\n. O . . .\nO O O O O\n. . . . .', 'boat', { turn: 'black' });
  expect(winningMoves(game, 'white')).toEqual(['B1']);
});

test('a finished game gives empty lists', () => {
  const game = moves('K10 K11 L10 K12 M10 A1 N10').resign(1);
  for (const analyze of [winningMoves, captureMoves, exposedStones, shapes]) {
    expect([analyze(game, 'white'), analyze(game, 'black')]).toEqual([[], []]);
    expect([...analyze(game.undo(), 'white'), ...analyze(game.undo(), 'black')]).not.toEqual([]);
  }
  expect([defenses(game), forks(game)]).toEqual([[], []]);
});

test.each(DIRECTIONS)('threats are found along %i, %i', (dx, dy) => {
  for (const pattern of ['_OOOO', 'O_OOO', 'OO_OO', '_XXO', '_XXXO']) {
    const stones = {
      white: lay(pattern, 'O', dx, dy),
      black: [...lay(pattern, 'X', dx, dy), ...(pattern === '_OOOO' ? lay('_....X', 'X', dx, dy) : [])],
    };
    const game = Game.fromPosition({ stones, capturedStones: { white: 14 } }, 'keryo');
    expect(winningMoves(game), pattern).toEqual(['K10']);
    expect(captureMoves(game).map(({ point }) => point)).toEqual(pattern.includes('X') ? ['K10'] : []);
  }
});
