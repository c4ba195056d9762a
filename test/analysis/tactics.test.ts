import { deepEqual } from 'node:assert/strict';
import { Game } from 'pente-rules';
import { captureMoves, defenses, exposedStones, forks, shapes, winningMoves } from 'pente-rules/analysis';
import { gameArbitrary } from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { DIRECTIONS, lay, setUp } from '../support/diagram.js';
import { allPoints, anyGame, forAll, moves, propertyTest } from '../support/helpers.js';
import { HARD_POSITIONS } from './hard-positions.js';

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
  if (!game.activeColors.includes(turn)) return undefined;
  const other = Game.fromPosition(
    { ...game.toSetup(), turn, opening: undefined, bonus: undefined },
    game.rules,
  );
  return other.isOver ? undefined : other;
}

/** One action before the end is where the threats are. */
const tensePositions = () => anyGame().map((game) => game.undo());

function checkWinsAndCaptures(game, found = { wins: 0, captures: 0 }) {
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
}

propertyTest('winningMoves, captureMoves and exposedStones agree with trying every move', () => {
  const found = { wins: 0, captures: 0 };
  forAll(tensePositions(), 150, (game) => checkWinsAndCaptures(game, found));
  expect(Math.min(found.wins, found.captures)).toBeGreaterThan(30);
});

function checkDefenses(game) {
  const safe = tryAll(game).filter(({ after }) =>
    after.isOver ? [game.turn, null].includes(after.outcome.winner) : wins(after).length === 0,
  );
  deepEqual(
    defenses(game),
    safe.map(({ point }) => point),
  );
  return safe;
}

propertyTest('defenses agrees with trying every move and every reply', () => {
  let threatened = 0;
  const small = tensePositions().filter(
    ({ rules }) => rules.width * rules.height <= 100 && !rules.powerStones,
  );
  forAll(
    small.map((game) => game.undo()),
    60,
    (game) => (threatened += Number(checkDefenses(game).length < game.legalMoves().length)),
  );
  expect(threatened).toBeGreaterThan(10);
});

/** The games at the end of each whole turn that starts with `action`. */
function turnsFrom(game, action) {
  const after = game.apply(action);
  return after.phase === 'bonus' ? after.legalActions().map((bonus) => after.apply(bonus)) : [after];
}

/** Returns whether some defense needs a power stone. */
function checkWholeTurns(game) {
  const isWon = (by) => (end) => end.outcome?.winner === by.turn;
  const isSafe = (end) =>
    end.isOver
      ? [game.turn, null].includes(end.outcome.winner)
      : !end.legalActions().some((reply) => turnsFrom(end, reply).some(isWon(end)));
  const pointsWhere = (holds) =>
    game
      .legalMoves()
      .filter((point) =>
        game
          .legalActions()
          .some((action) => action.point === point && holds(action, turnsFrom(game, action))),
      );
  const best = pointsWhere(({ power }, ends) => ends.some(power ? isWon(game) : isSafe));
  const expected = best.length > 0 ? best : pointsWhere((_, ends) => ends.some(isSafe));
  deepEqual(defenses(game), expected);
  return expected.some((point) => !isSafe(game.place(point)));
}

propertyTest('with power stones, defenses agrees with trying every whole turn', () => {
  const rules = {
    size: 5,
    lineLength: 4,
    capturedStonesToWin: 4,
    powerStones: 2,
    bonusPoints: ['B2', 'D4', 'C5'],
  };
  let needsPower = 0;
  forAll(gameArbitrary({ rules, finished: false, minPly: 4, maxPly: 16 }), 60, (game) => {
    if (checkWholeTurns(game)) needsPower++;
  });
  expect(needsPower).toBeGreaterThan(5);
});

test.each(HARD_POSITIONS)('hard position %# agrees with trying everything', (game) => {
  checkWinsAndCaptures(game);
  (game.rules.powerStones ? checkWholeTurns : checkDefenses)(game);
});

test('a capture is no defense if a stone on the emptied point then wins', () => {
  const stones = { white: ['A1', 'B2', 'B3'], black: ['B1', 'C1', 'B4'] };
  const game = Game.fromPosition({ stones, capturedStones: { black: 8 } }, { size: 6 });
  expect(game.legalMoves().filter((point) => !defenses(game).includes(point))).toEqual(['D1']);
});

// Most cells of this board touch no stone, and one more pair may win, so a bonus stone can take a lone stone with bait.
propertyTest('and so it does where lone stones lie near a bonus point', () => {
  const rules = {
    width: 7,
    height: 5,
    lineLength: 4,
    capturedStonesToWin: 2,
    powerStones: 1,
    bonusPoints: ['B2', 'F4'],
  };
  let narrowed = 0;
  forAll(gameArbitrary({ rules, finished: false, minPly: 1, maxPly: 5 }), 25, (game) => {
    checkWholeTurns(game);
    if (defenses(game).length < game.legalMoves().length) narrowed++;
  });
  expect(narrowed).toBeGreaterThan(5);
});

const SMALL_PLUS = { variant: 'pente-plus', size: 8, bonusPoints: ['D4', 'G7'] };

test('a power stone and its bonus stone are one turn, for both sides', () => {
  const three = ['A4', 'B4', 'C4'];
  expect(defenses(Game.fromPosition({ stones: { black: three } }, SMALL_PLUS))).toEqual(['D4', 'E4']);
  expect(
    defenses(Game.fromPosition({ stones: { white: three, black: ['B8', 'C8', 'D8', 'E8'] } }, SMALL_PLUS)),
  ).toEqual(['E4']);
});

test('a power stone threatens to be one of the pair that its bonus stone takes', () => {
  const stones = { black: ['D7'], white: ['D6'] };
  const game = Game.fromPosition({ stones, capturedStones: { black: 8 } }, SMALL_PLUS);
  const lost = game.place('H1').place('D5', { power: true }).place('D4');
  expect([lost.outcome.winner, defenses(game).includes('H1'), defenses(game).includes('D4')]).toEqual([
    'black',
    false,
    true,
  ]);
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
