// A shortcut that is lost changes no answer, and one that is taken wrongly changes very few. So these tests
// watch which moves a search tries: none, a few, or all of them.
import { Game } from 'pente-rules';
import { describe, expect, test } from 'vitest';
import { nameOf } from '../../src/board/grid.js';
import { NO_CELL } from '../../src/engine/board/move-queue.js';
import { SKIP } from '../../src/engine/board/moves.js';
import { makesThree } from '../../src/engine/board/patterns.js';
import { Budget } from '../../src/engine/budget.js';
import { likelyDefenses } from '../../src/engine/proof/forced-wins.js';
import { Prover } from '../../src/engine/proof/prover.js';
import { ThreatSearch } from '../../src/engine/proof/threat-search.js';
import { positionOf } from '../../src/game/access.js';
import { position } from './problems.js';

const BLACK_TO_MOVE = { turn: 'black' };
const FAR_CORNER = 'T19';

/** A prover for one position. `tried` runs some work, and gives its result and the first moves that it tried. */
function proving(game, attacker = 'white') {
  const start = positionOf(game);
  const budget = new Budget({ timeMs: Infinity, maxNodes: 200_000 });
  const prover = new Prover(game.rules.colors.indexOf(attacker), budget);
  const patterns = prover.patternProverAt(start);
  const name = (move) => (typeof move === 'number' ? nameOf(start.ruleset.grid, move) : move);
  let moves = [];
  const watch = (target, method, note) => {
    const original = target[method].bind(target);
    target[method] = (...args) => (note(...args), original(...args));
  };
  if (patterns) watch(patterns.board, 'make', (cell) => patterns.board.ply === 0 && moves.push(name(cell)));
  else watch(prover, 'winsWith', (from, move) => from === start && moves.push(name(move)));
  const tried = (work) => ((moves = []), [work(), moves]);
  const ask = (count, scope) => tried(() => prover.wins(start, count, scope));
  return { start, prover, patterns, name, tried, ask };
}

describe('the prover for any rules', () => {
  const SIX = { variant: 'freestyle', lineLength: 6, size: 9 };
  const sixes = (white, black, setup) => proving(position(white, black, { turn: 'white', ...setup }, SIX));

  test.each([
    ['with White to move', 'B4 C4 D4 E5 E6 E7', {}, 3],
    ['with Black to move', 'B4 C4 D4 E4 E5 E6 E7', BLACK_TO_MOVE, 2],
  ])('%s, a win that starts quietly is beyond fours, but not beyond threats', (_, white, setup, count) => {
    const wins = (scope) => sixes(white, '', setup).ask(count, scope)[0];
    expect(['fours', 'threats', 'exact'].map(wins)).toEqual([false, true, true]);
  });

  test('only an exact search tries the points far from every stone', () => {
    const triesCorner = (scope) => sixes('B2', '').ask(2, scope)[1].includes('J9');
    expect(['fours', 'threats', 'exact'].map(triesCorner)).toEqual([false, false, true]);
  });

  test('it sees a win in one, or that there is none, without trying a move', () => {
    expect(sixes('B2 C2 D2 E2 F2', '').ask(3, 'exact')).toEqual([true, []]);
    expect(sixes('B2', '').ask(1, 'exact')).toEqual([false, []]);
  });

  test.each([
    ['B2', false],
    ['C2 D2 E2 F2', true],
  ])('it remembers its answer for %s', (white, isWin) => {
    const { ask } = sixes(white, '');
    expect(ask(2, 'exact')[1]).not.toEqual([]);
    expect(ask(2, 'exact')).toEqual([isWin, []]);
  });

  test('the defender needs no search if it can win, or if a narrow search meets no threat', () => {
    expect(sixes('B2 C2 D2 E2 F2', 'B8 C8 D8 E8 F8', BLACK_TO_MOVE).ask(2, 'exact')).toEqual([false, []]);
    for (const scope of ['fours', 'threats'])
      expect(sixes('B2', '', BLACK_TO_MOVE).ask(2, scope)).toEqual([false, []]);
  });

  test('the defender tries the block first', () => {
    expect(sixes('B2 C2 D2 E2 F2', 'A2', BLACK_TO_MOVE).ask(1, 'exact')).toEqual([false, ['G2']]);
  });

  describe('with a bonus stone to place', () => {
    const rules = { size: 9, powerStones: 1, bonusPoints: ['F2', 'H8'] };
    const afterPowerStone = (white, black, setup) =>
      proving(position(white, black, setup, rules).apply({ type: 'place', point: 'A9', power: true }));

    test('the attacker may skip it, and at no other time', () => {
      const [isWin, moves] = afterPowerStone('', '', {}).ask(2, 'fours');
      expect([isWin, new Set(moves)]).toEqual([false, new Set(['F2', 'H8', SKIP])]);
      expect(proving(position('B2', '', {}, rules)).ask(2, 'fours')[1]).not.toContain(SKIP);
    });

    test('the defender escapes if any bonus point blocks', () => {
      expect(afterPowerStone('A3 A4 A5 A6', '', BLACK_TO_MOVE).ask(1, 'fours')[0]).toBe(true);
      expect(afterPowerStone('B2 C2 D2 E2', 'A2', BLACK_TO_MOVE).ask(1, 'exact')[0]).toBe(false);
    });
  });

  test('it keeps one pattern prover, and uses it only after the opening', () => {
    const { prover, start, patterns } = proving(position('K10', ''));
    expect(prover.patternProverAt(start)).toBe(patterns);
    expect(proving(Game.create('tournament')).patterns).toBeUndefined();
  });
});

describe('the pattern prover', () => {
  test.each([
    ['with White to move', 'H10 J10 K12 K13', {}, 3],
    ['with Black to move', 'H10 J10 K10 K12 K13', BLACK_TO_MOVE, 2],
  ])('%s, two open threes are beyond fours', (_, white, setup, count) => {
    const wins = (scope) => proving(position(white, '', setup)).ask(count, scope)[0];
    expect(['fours', 'exact'].map(wins)).toEqual([false, true]);
  });

  test.each([
    ['no win in one', position('K10 L10 M10', ''), 1],
    ['no four to make', position('K10 L10', 'A1'), 2],
    ['no threat to answer', position('K10 L10', '', BLACK_TO_MOVE), 2],
    ['a defender that can win', position('K10 L10 M10 N10', 'A1 A2 A3 A4', BLACK_TO_MOVE), 2],
  ])('it tries no move where there is %s', (_, game, count) => {
    expect(proving(game).ask(count, 'exact')).toEqual([false, []]);
  });

  test('it remembers a failure', () => {
    const { ask } = proving(position('K10 L10', 'A1'));
    expect(ask(3, 'exact')[1]).not.toEqual([]);
    expect(ask(3, 'exact')).toEqual([false, []]);
  });

  test('against a four, the attacker tries only the block', () => {
    const [, moves] = proving(position('K10 L10', 'A1 A2 A3 A4')).ask(4, 'exact');
    expect(new Set(moves)).toEqual(new Set(['A5']));
  });

  test('against threes, the defender tries only the zone', () => {
    const { ask } = proving(position('H10 J10 K10 K12 K13', '', BLACK_TO_MOVE));
    expect(ask(2, 'exact')[1]).not.toContain(FAR_CORNER);
  });

  test('a win in three may start by preparing to capture a block, but not far from every stone', () => {
    // After J10, Black's block on K10 would make a pair with K11.
    const [, moves] = proving(position('F10 G10 H10 K12', 'E10 K11 A1 A3')).ask(3, 'exact');
    expect([moves.includes('K9'), moves.includes(FAR_CORNER)]).toEqual([true, false]);
  });

  test('the last escape is tried first, and alone if it serves again', () => {
    const { ask } = proving(
      position('J10 K10 L10', 'H11 G12', BLACK_TO_MOVE, { size: 13, breakableLines: true }),
    );
    const [, first] = ask(2, 'exact');
    expect(ask(2, 'exact')).toEqual([false, [first.at(-1)]]);
  });

  describe('where threats are not firm, a win in two may start anywhere', () => {
    const triesCorner = (white, black, rules) =>
      proving(position(white, black, {}, { ...rules, width: 11, height: 9 }))
        .ask(2, 'exact')[1]
        .includes('L9');

    test.each([
      ['a poof could trim an overline', 'C3', 'A1', { selfCapture: 'poof', overline: 'ignored' }],
      ['an overline stands', 'C3', 'A1 B1 C1 D1 E1 F1', { overline: 'ignored' }],
      ['the defender threatens to win', 'C3', 'A1 B1 C1 D1', { selfCapture: 'poof' }],
      ['a five only seems to win', 'A3 B3 C3 D3 B4 D4', 'B5 D5', { breakableLines: true }],
    ])('if %s', (_, white, black, rules) => {
      expect(triesCorner(white, black, rules)).toBe(true);
    });

    test.each([{ selfCapture: 'poof' }, { overline: 'ignored' }, { breakableLines: true }])(
      'but not in a quiet position under %j',
      (rules) => {
        expect(triesCorner('C3', 'A1', rules)).toBe(false);
      },
    );
  });

  test.each([
    ['a line can be broken', position('J10 K10 L10', '', {}, 'boat')],
    ['double threes are forbidden', position('J10 K10 L10', '', {}, { doubleThree: 'forbidden' })],
    ['the block is a foul', position('C8 D8 E8', 'B8 G6 G7 G9 G10 G11', { turn: 'white' }, 'renju')],
  ])('a threat has no zone if %s', (_, game) => {
    const { patterns } = proving(game);
    expect(patterns.attack(2, true)).not.toBe(NO_CELL);
    expect(patterns.zoneOfThreat(2)).toBeUndefined();
  });

  test("in Renju, Black's four and three have a zone", () => {
    const { patterns, name } = proving(position('D8', 'E8 F8 G8 H9 H10', BLACK_TO_MOVE, 'renju'), 'black');
    expect(patterns.attack(3, true)).not.toBe(NO_CELL);
    expect(patterns.zoneOfThreat(3).map(name)).toEqual(expect.arrayContaining(['H8', 'J8']));
  });

  test('it finds the points that make a three', () => {
    const { patterns, name } = proving(position('K10 L10', ''));
    expect(patterns.cellsWhere(makesThree).map(name)).toEqual('G10 H10 J10 M10 N10 O10'.split(' '));
  });
});

describe('the search by threats', () => {
  const run = (game, maxMoves, attacker) => {
    const { patterns, prover, name, tried } = proving(game, attacker);
    const [found, moves] = tried(() => new ThreatSearch(patterns, prover.budget).run(maxMoves));
    return [found && { ...found, line: found.line.map(name) }, moves];
  };

  test('a finished game is a win only for its winner', () => {
    const game = position('K10 L10 M10 N10', '').place('O10');
    expect([run(game, 5, 'white')[0]?.moves, run(game, 5, 'black')[0]]).toEqual([0, undefined]);
  });

  test('it counts the fewest fours that win', () => {
    expect(run(position('K10 L10 M10', ''), 9)[0]).toEqual({ moves: 2, line: [], foursLeft: 2 });
  });

  test('against an open four, it tries only the blocks', () => {
    const game = position('K10 L10 M10 N10', '', BLACK_TO_MOVE);
    const [found, moves] = run(game, 9);
    expect(found.moves).toBe(1);
    expect(['J10', 'O10']).toEqual(expect.arrayContaining(moves));
  });

  test('a block that is a foul is no defense', () => {
    const game = position('C8 D8 E8 F8', 'B8 G6 G7 G9 G10 G11', BLACK_TO_MOVE, 'renju');
    expect(run(game, 9)[0]).toEqual({ moves: 1, line: [], foursLeft: 1 });
  });

  test.each([
    ['no move left', position('K10 L10 M10 N10', '', BLACK_TO_MOVE), 0],
    ['too few moves for a three', position('H10 J10 K12 K13', ''), 2],
    ['a defender that can win', position('K10 L10 M10 N10', 'A1 A2 A3 A4', BLACK_TO_MOVE), 9],
  ])('it gives up at once with %s', (_, game, maxMoves) => {
    expect(run(game, maxMoves)).toEqual([undefined, []]);
  });

  test('its line has the longest defense', () => {
    // Black delays with a four of its own, which White has to block.
    const game = position('H10 J10 K10 K12 K13 A4', 'A1 B1 C1', BLACK_TO_MOVE);
    const [{ moves, line, foursLeft }] = run(game, 9);
    expect(moves).toBeGreaterThan(2);
    expect((line.length >> 1) + foursLeft).toBe(moves);
  });
});

test.each([
  ['the block and the capture', 'K10 L10 M10 N10 L11', 'J10 L12', ['O10', 'L9']],
  ['the block alone', 'K10 L10 M10 N10', 'J10', ['O10']],
])('the likely defenses to a four are %s', (_, white, black, expected) => {
  const { start, name } = proving(position(white, black, BLACK_TO_MOVE));
  expect(new Set(likelyDefenses(start).map(name))).toEqual(new Set(expected));
});

test('with no threat, the likely defenses are near the stones', () => {
  const { start, name } = proving(position('K10', '', BLACK_TO_MOVE));
  const points = likelyDefenses(start).map(name);
  expect([points.includes('L11'), points.includes(FAR_CORNER)]).toEqual([true, false]);
});
