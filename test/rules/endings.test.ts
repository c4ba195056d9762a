import { describe, expect, test } from 'vitest';
import { play, setUp } from '../support/diagram.js';
import { moves, typesOf } from '../support/helpers.js';

const EXACT = { overline: 'ignored' };

describe('lines', () => {
  test.each([
    ['the top edge', 'O O _ O O\n. . . . .\n. . . . .', ['A3', 'B3', 'C3', 'D3', 'E3']],
    ['the bottom edge', '. . . . .\n. . . . .\n_ O O O O', ['A1', 'B1', 'C1', 'D1', 'E1']],
    ['the left edge', 'O . .\nO . .\nO . .\nO . .\n_ . .', ['A5', 'A4', 'A3', 'A2', 'A1']],
    ['the right edge', '. . O\n. . _\n. . O\n. . O\n. . O', ['C5', 'C4', 'C3', 'C2', 'C1']],
    ['one diagonal', 'O . . . .\n. O . . .\n. . O . .\n. . . _ .\n. . . . O', ['A5', 'B4', 'C3', 'D2', 'E1']],
    ['the other', '. . . . _\n. . . O .\n. . O . .\n. O . . .\nO . . . .', ['E5', 'D4', 'C3', 'B2', 'A1']],
  ])('five along %s win', (_, diagram, line) => {
    expect(play(diagram).outcome).toEqual({ winner: 'white', reason: 'line', lines: [line] });
  });

  test('nothing wraps round an edge', () => {
    expect(
      play(`
      . . O O O
      O _ . . .
      . . . . .`).outcome,
    ).toBeNull();
  });

  test('an overline wins with its whole run, unless lines are exact', () => {
    const diagram = `
      . . . . . .
      O O O _ O O
      . . . . . .`;
    expect(play(diagram).outcome.lines).toEqual([['A2', 'B2', 'C2', 'D2', 'E2', 'F2']]);
    expect(play(diagram, EXACT).outcome).toBeNull();
  });

  const trimmed = `
    . . . . . _
    X X X X X X
    . . . . . X
    . . . . . O`;

  test('a capture that trims an overline to five loses', () => {
    expect(play(trimmed, EXACT).outcome).toEqual({
      winner: 'black',
      reason: 'line',
      lines: [['A3', 'B3', 'C3', 'D3', 'E3']],
    });
  });

  test('it draws if it is also the winning capture', () => {
    expect(play(trimmed, EXACT, { capturedStones: { white: 8 } }).outcome).toEqual({
      winner: null,
      reason: 'simultaneous',
    });
  });

  test('it also draws if the capture breaks a pending line that crosses the overline', () => {
    const diagram = `
      . . . . . . _
      X X X X X X .
      . . . . X . .
      . . . O X . .
      . . . . X . .
      . . . . X . .`;
    const game = play(diagram, { ...EXACT, breakableLines: true }, { capturedStones: { white: 8 } });
    expect(game.outcome).toEqual({ winner: null, reason: 'simultaneous' });
  });

  test('but it loses if a pending line is left standing', () => {
    const diagram = `
      . . . . . _
      X X X X X X
      . X . . . X
      O X X . . O
      . X . . . .
      . X . . . .`;
    const game = play(diagram, { ...EXACT, breakableLines: true }, { capturedStones: { white: 8 } });
    expect(game.outcome).toMatchObject({ winner: 'black', reason: 'line' });
    expect(game.outcome.lines).toHaveLength(2);
  });

  test('a poof that trims one’s own overline wins', () => {
    const game = play(
      `
      . . . . . X
      . . . . . _
      O O O O O O
      . . . . . X`,
      { ...EXACT, selfCapture: 'poof' },
    );
    expect(game.outcome).toMatchObject({ winner: 'white', reason: 'line' });
  });
});

describe('captures', () => {
  test('the fifth pair wins, unless captures never do', () => {
    const diagram = 'O X X _\n. . . .\n. . . .';
    expect(play(diagram, {}, { capturedStones: { white: 6 } }).outcome).toBeNull();
    expect(play(diagram, {}, { capturedStones: { white: 8 } }).outcome).toEqual({
      winner: 'white',
      reason: 'captures',
    });
    expect(
      play(diagram, { capturedStonesToWin: null }, { capturedStones: { white: 2 ** 31 } }).outcome,
    ).toBeNull();
  });

  test('a line comes before a fifth pair', () => {
    const diagram = 'O O O O _ X X O\n. . . . . . . .\n. . . . . . . .';
    expect(play(diagram, {}, { capturedStones: { white: 8 } }).outcome.reason).toBe('line');
  });

  test.each([
    ['at 15 to 16 the second player wins', 13, 14, 'black'],
    ['at 16 to 15 the first does', 14, 13, 'white'],
    ['a tie at the target plays on', 13, 13, undefined],
  ])('%s', (_, white, black, winner) => {
    const game = play(
      `
      . . . . . .
      X O _ X X O
      . . . . . .`,
      'o-pente',
      { capturedStones: { white, black } },
    );
    expect(game.outcome?.winner).toBe(winner);
  });
});

describe('a full board', () => {
  test('is a draw', () => {
    expect(play('O X O\nX X O\nO _ X').outcome).toEqual({ winner: null, reason: 'no-moves' });
  });

  test('is not full while a corner is empty', () => {
    expect(play('. X O\nX X O\nO _ X').legalMoves()).toEqual(['A3']);
  });

  test('is a draw when its last point is in the middle', () => {
    const rows = Array.from({ length: 9 }, (_, y) => (y % 2 === 0 ? 'O X O' : 'X O X'));
    rows[4] = 'O _ O';
    expect(play(rows.join('\n'), { captureLengths: [], lineLength: 6 }).outcome).toEqual({
      winner: null,
      reason: 'no-moves',
    });
  });

  test('so is a board whose only empty point is illegal', () => {
    expect(play('O X . O\nO X X O\nX O O _', { selfCapture: 'forbidden' }).outcome).toEqual({
      winner: null,
      reason: 'no-moves',
    });
  });
});

describe('breakable lines', () => {
  const breakable = `
    . X . . . . . .
    . O . . . . X O
    O O O O _ . . O
    . . . . . . . .
    . . . . O O X .`;
  const line = ['A3', 'B3', 'C3', 'D3', 'E3'];

  test('a five that can be captured across is pending', () => {
    const game = play(breakable, 'boat');
    expect(game.outcome).toBeNull();
    expect(game.pendingLines).toEqual([line]);
    expect(game.events[1]).toEqual({
      type: 'linePending',
      color: 'white',
      lines: [line],
      breakingMoves: ['B2'],
    });
    expect(game.resign(1).pendingLines).toEqual([]);
  });

  test('without the rule, the same five wins at once', () => {
    expect(play(breakable).outcome).toEqual({ winner: 'white', reason: 'line', lines: [line] });
  });

  test('the capture breaks it', () => {
    const game = play(breakable, 'boat').place('B2');
    expect(typesOf(game.events)).toEqual(['placed', 'captured', 'lineBroken', 'turn']);
    expect(game.events[2]).toEqual({ type: 'lineBroken', color: 'white', lines: [line] });
    expect(game.pendingLines).toEqual([]);
  });

  test('a capture elsewhere does not, even the winning one', () => {
    const game = play(breakable, 'boat', { capturedStones: { black: 8 } }).place('D1');
    expect(game.stonesCapturedBy('black')).toBe(10);
    expect(typesOf(game.events)).toEqual(['placed', 'captured', 'ended']);
    expect(game.outcome).toEqual({ winner: 'white', reason: 'line', lines: [line] });
  });

  test('no capture round the edge makes a five breakable', () => {
    const game = play(
      `
      . . . . . . X
      O O . . . . .
      O . . . . . .
      O . . . . . .
      O . . . . . .
      _ . . . . . .`,
      'boat',
    );
    expect(game.outcome).toMatchObject({ winner: 'white', reason: 'line' });
  });

  test('a broken overline that is still five wins, even against the winning capture', () => {
    const game = play(
      `
      . . . . . X
      . . . . . O
      O O _ O O O
      . . . . . .`,
      'boat',
      { capturedStones: { black: 8 } },
    ).place('F1');
    expect(typesOf(game.events)).toEqual(['placed', 'captured', 'lineBroken', 'ended']);
    expect(game.outcome).toMatchObject({ winner: 'white', reason: 'line' });
  });

  test('each line is judged alone, and the outcome leaves out a breakable one', () => {
    const game = play(
      `
      . . . . O
      . . . . O
      . X . . O
      . O . . O
      O O O O _
      . . . . .`,
      'boat',
    );
    expect(game.outcome.lines).toEqual([['E6', 'E5', 'E4', 'E3', 'E2']]);
  });

  test('the breaking reply has to be legal', () => {
    const diagram = `
      . X . . .
      . O . . .
      O O O O _
      O . X O .`;
    expect(play(diagram, { breakableLines: true }).outcome).toBeNull();
    expect(play(diagram, { breakableLines: true, selfCapture: 'forbidden' }).outcome.winner).toBe('white');
  });

  test('a set-up can hold a pending line', () => {
    expect(setUp(breakable.replace('_', 'O'), 'boat', { turn: 'black' }).pendingLines).toEqual([line]);
  });
});

test('a recorded game of Ninuki ends with Black’s fifth capture', () => {
  const game = moves(
    'K10 L9 M13 L11 L8 L10 K11 K12 K9 L12 L13 M12 N13 O13 L11 M12 J13 K13 K14 J15 L13 K13 M11 J9 J14 J12 J11 L11 K10',
    'ninuki',
  );
  expect(game.outcome).toEqual({ winner: 'black', reason: 'captures' });
  expect([game.stonesCapturedBy('black'), game.stonesCapturedBy('white')]).toEqual([10, 6]);
});
