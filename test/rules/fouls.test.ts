import { Game } from 'pente-rules';
import { winningMoves } from 'pente-rules/analysis';
import { readPosition, writePosition } from 'pente-rules/notation';
import { describe, expect, test } from 'vitest';
import { play, setUp, verdict } from '../support/diagram.js';
import { failure } from '../support/helpers.js';

const BLACK = { turn: 'black' };
const LOSING = { variant: 'freestyle', fouls: 'lose' };
const inRow = (row) =>
  [row, row, row].map((line, y) => (y === 1 ? line : line.replace(/\S/g, '.'))).join('\n');

/** Two open threes through the `_`. The tests below spoil the one in the row. */
const withThreeAcross = (row, below = '. . . . . . . . . .') => `
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . X . . . . .
  . . . . X . . . . .
  ${row}
  ${below}
  . . . . . . . . . .`;

describe.each([
  ['exactly five', inRow('X X _ X X . .'), 'ok'],
  ['six', inRow('X X _ X X X .'), 'overline'],
  ['a straight four', inRow('. X _ X X . .'), 'ok'],
  ['two fours in a row, round a three', inRow('X . X _ X . X'), 'double-four'],
  ['two fours in a row, round a pair', inRow('X X . _ X . X X'), 'double-four'],
  ['two fours in a row, round a stone', inRow('X X X . _ . X X X'), 'double-four'],
  ['a second four that would make six', inRow('X X . X _ X . X'), 'ok'],
  ['two threes', withThreeAcross('. . X X _ . . . . .'), 'double-three'],
  ['a three and a split three', withThreeAcross('. X . X _ . . . . .'), 'double-three'],
  ['a three and a four', withThreeAcross('O X X X _ . . . . .'), 'ok'],
  ['a false three: it is blocked', withThreeAcross('. O X X _ . . . . .'), 'ok'],
  ['a false three: it has no room', withThreeAcross('O . X X _ . O . . .'), 'ok'],
  ['a false three: the edge cramps it', withThreeAcross('X X . . _ . . . . .'), 'ok'],
  ['a false three: its four would end in six', withThreeAcross('O . X X _ . . X . .'), 'ok'],
  [
    'two fours that cross',
    `. . . X .
     . . . X .
     . . . X .
     X X X _ .
     . . . . .`,
    'double-four',
  ],
  [
    'five, whatever else it makes',
    `. . X . . .
     . . X . . .
     X X _ X X X
     . . X . . .
     . . X . . .`,
    'ok',
  ],
  [
    'a false three: its only straight four would be an overline',
    `. . . . . . . .
     . . . X . . . .
     . . . X . X . .
     . . . X . X . .
     . . X . X _ . .
     . . . X . . . .
     . . . X . . . .`,
    'ok',
  ],
  [
    'a false three: its only straight four would be a double four',
    `. . . . . . . .
     . . . X . . . .
     . . . X . X . .
     . . . X . X . .
     . . X . X _ . .
     . . . . . . . .
     . . . . . . . .`,
    'ok',
  ],
  [
    'a false three: its only straight four would make five',
    `. . . X . . . .
     . . . X . . . .
     . . . X . X . .
     . . . X . X . .
     . . X . X _ . .
     . . . . . . . .
     . . . . . . . .`,
    'ok',
  ],
  [
    'a false three: its only straight four would be a double three',
    `. . . . . . . . .
     . . . . . . . . .
     . X . X . X . . .
     . . X X . X . . .
     . . X . X _ . . .
     . . . . . . . . .
     . . . . . . . . .`,
    'ok',
  ],
  [
    'the same three, with one three fewer through its gap',
    `. . . . . . . . .
     . . . . . . . . .
     . . . X . X . . .
     . . . X . X . . .
     . . X . X _ . . .
     . . . . . . . . .
     . . . . . . . . .`,
    'double-three',
  ],
])('%s', (_, diagram, expected) => {
  test(`is ${expected} for Black, and always allowed to White`, () => {
    expect(verdict(diagram, 'renju', BLACK)).toBe(expected);
    expect(play(diagram, LOSING, BLACK).outcome?.foul ?? 'ok').toBe(expected);
    const swapped = diagram.replace(/[XO]/g, (stone) => (stone === 'X' ? 'O' : 'X'));
    expect([verdict(swapped, 'renju'), play(swapped, LOSING).outcome?.foul]).toEqual(['ok', undefined]);
  });
});

test('an overline wins for White unless overlines are ignored, and in freestyle for both', () => {
  const six = inRow('O O _ O O O .');
  expect(play(six, 'renju').outcome.winner).toBe('white');
  expect(play(six, { ...LOSING, overline: 'ignored' }).outcome).toBeNull();
  expect(play(six.replaceAll('O', 'X'), 'freestyle', BLACK).outcome.winner).toBe('black');
  expect(winningMoves(setUp(six.replaceAll('O', 'X'), LOSING, BLACK))).toEqual([]);
});

test('a foul is refused by name, or loses and reopens as that loss', () => {
  const six = inRow('X X _ X X X .');
  expect(failure(() => play(six, 'renju', BLACK))).toBe(
    'overline: C2 would make six or more in a row, which is forbidden to black',
  );
  expect(failure(() => play(inRow('X . X _ X . X'), 'renju', BLACK))).toBe(
    'double-four: D2 would make two fours, which is forbidden to black',
  );

  const lost = play(six, LOSING, BLACK);
  expect(lost.outcome).toEqual({ winner: 'white', reason: 'foul', foul: 'overline', point: 'C2' });
  expect([writePosition(lost), String(lost).split('\n').at(-1)]).toEqual([
    '7.bbbbbb1.7_w_fc2',
    'Result: white (foul: overline on C2)',
  ]);
  expect(Game.fromJSON(JSON.stringify(readPosition(writePosition(lost), lost.rules))).outcome).toEqual(
    lost.outcome,
  );
  for (const [changes, fouls] of [
    [{ foul: 'G2' }],
    [{ foul: 'junk' }],
    [{ turn: 'black' }],
    [{}, 'forbidden'],
  ]) {
    expect(
      failure(() =>
        Game.fromPosition({ ...lost.toSetup(), ...changes }, { ...lost.rules, fouls: fouls ?? 'lose' }),
      ),
    ).toContain("invalid-position: foul must be black's last stone");
  }
});

test.each([
  [{ players: 3 }, 'two colors'],
  [{ lineLength: 4 }, 'lineLength 5'],
  [{ captureLengths: [2] }, 'captureLengths []'],
  [{ gravity: true }, 'gravity false'],
  [{ doubleThree: 'forbidden' }, 'doubleThree "allowed"'],
])('fouls do not combine with %j', (options, need) => {
  expect(failure(() => Game.create({ ...LOSING, ...options }))).toBe(
    `invalid-rules: fouls "lose" needs ${need}`,
  );
});
