import { findWin } from 'pente-rules/engine';
import { describe, expect, test } from 'vitest';
import { NO_CELL } from '../../src/engine/board/move-queue.js';
import { Budget } from '../../src/engine/budget.js';
import { Prover } from '../../src/engine/proof/prover.js';
import { ThreatSearch } from '../../src/engine/proof/threat-search.js';
import { positionOf } from '../../src/game/access.js';
import { moves } from '../support/helpers.js';
import { played, position, turnsIn } from './problems.js';

// From games between weak levels, with the length and the first moves that `solve` gives for each win.
const WINS = [
  ['standard', 'K10 M12 J9 N14 H8 G7 H10 P12 H9 H11 H7 H6', 4, 'K8'],
  ['standard', 'K10 M9 J12 L12 K13 H11 L14 K9 J10 L10 M15 N16 K14 M11 K12 K11', 4, 'K15 M13'],
  ['standard', 'K10 H9 H7 F11 J8 K9 J9 G6 L11 M12 H10 J8 G7 H8', 5, 'H7'],
  [
    'keryo',
    'K10 J11 G10 G9 H8 J13 K7 J14 J12 L13 H10 F10 E11 F10 L10 J10 L11 M10 M12 K10 J9 J7 M9 H10 G10 H12 L8',
    4,
    'G11',
  ],
  ['keryo', 'K10 L9 J7 J11 G7 N9 L5 K7', 4, 'H8'],
  ['keryo', 'K10 L10 N10 P8 H12 O7 G13 J11 N6 L8 N7 N8 Q9 M8 K8 O8 P8 O7 O9', 4, 'M9'],
  ['gomoku', 'H8 F6 K7 D5 J7 F7 K6 G9 K8 K9 L7 M7', 4, 'H10 H9 J9 L9 L8 H7 H6 J5 L5 H4'],
  ['gomoku', 'H8 J7 F7 E9 H7 H6 E7 K8 G7 D7 G5 M10 L9 F6', 5, 'G6'],
  ['gomoku', 'H8 F8 J9 G9 L7 H10 J11 D6 E7 G6 G7 F6 E6 F7 F9 E8 K10 L11 H5', 4, 'D9 D8'],
];

/** Several times what any of these needs, so that only a much worse search runs out. */
const maxNodes = 6000;
const newProver = (color) => new Prover(color, new Budget({ timeMs: Infinity, maxNodes: 20 * maxNodes }));

describe.each(WINS)('in %s after %s', (rules, list, shortest, firstMoves) => {
  const game = moves(list, rules);

  test.each([shortest, 12])('findWin has a whole win within %i moves', (maxMoves) => {
    const win = findWin(game, { maxMoves, maxNodes });
    expect(played(game, win.line).outcome.winner).toBe(game.turn);
    expect(win.moves).toBeGreaterThanOrEqual(Math.max(shortest, turnsIn(game, win.line)));
    expect(win.moves).toBeLessThanOrEqual(maxMoves);
    if (win.moves === shortest) expect(firstMoves.split(' ')).toContain(win.line[0].point);
  });

  test('the search by threats runs out of them, rather than claim a shorter win', () => {
    const start = positionOf(game);
    const prover = newProver(start.turn.color);
    expect(new ThreatSearch(prover.patternProverAt(start), prover.budget).run(shortest - 1)).toBeUndefined();
  });
});

test.each(['boat', 'poof'])('in %s, where any stone may defend, a double three still wins', (variant) => {
  const game = position('C5 D5 E6 E7', '', { turn: 'white' }, { variant, size: 9, opening: 'free' });
  const win = findWin(game, { maxMoves: 4, maxNodes: 10 * maxNodes });
  expect(played(game, win.line).outcome.winner).toBe('white');
  expect(win.moves).toBeGreaterThanOrEqual(turnsIn(game, win.line));
  expect(findWin(game, { maxMoves: 2, maxNodes })).toBeNull();
});

test.each([
  ['an open three', 'standard', 'J10 K10 L10', 'A1', 2],
  ['a three with a pair across it', 'standard', 'J10 K10 L10 K11', 'A1', 2],
  ['a four and then an open four', 'standard', 'G10 H10 J10 K11 K12', 'F10 L11 M13', 3],
  ['a block that makes a three', 'freestyle', 'E8 F8 G8 H9 H10', 'D8 J6 J7', 3],
])('against %s, no stone outside the zone defends', (_, rules, white, black, fours) => {
  const start = positionOf(position(white, black, { turn: 'white' }, rules));
  const prover = newProver(start.turn.color).patternProverAt(start);
  const { board } = prover;
  expect(prover.attack(fours, true)).not.toBe(NO_CELL);
  const zone = prover.zoneOfThreat(fours);
  board.pass();
  const defenses = prover.everyCell().filter((cell) => {
    board.make(cell);
    const isDefense = prover.attack(fours, true) === NO_CELL;
    board.unmake();
    return isDefense;
  });
  expect(zone).toEqual(expect.arrayContaining(defenses));
  expect([defenses.length > 0, zone.length < 30]).toEqual([true, true]);
});
