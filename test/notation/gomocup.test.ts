import { Game } from 'pente-rules';
import {
  addAction,
  readRecords,
  replay,
  toRecord,
  writeMoves,
  writePgn,
  writePsq,
  writeSgf,
} from 'pente-rules/notation';
import { describe, expect, test } from 'vitest';

// Black's last stone makes six in a row.
const SIX =
  'Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n1,1,15\r\n9,8,7\r\n1,3,20\r\n10,8,3\r\n1,5,9\r\n12,8,3\r\n1,7,9\r\n13,8,3\r\n1,9,9\r\n11,8,1\r\n';
const NAMED = `${SIX}a.zip\r\nb.zip\r\n-1\r\n`;
const pointsOf = (record) =>
  replay(record)
    .history.map(({ point }) => point)
    .join(' ');
const read = (text, options) => readRecords(text, options).map(pointsOf);

describe('.psq', () => {
  test.each([
    ['', 'black'],
    ['2,Fastgame', 'black'],
    ['2,Freestyle15_1', 'black'],
    ['1,Standard2', 'unknown'],
    ['1,Renju', 'white'],
  ])('the league of %j gives the rules, and the board gives the result', (ending, result) => {
    expect(readRecords(NAMED + ending)).toMatchObject([
      { result, tags: { Engine1: 'a.zip', Engine2: 'b.zip' } },
    ]);
  });

  test('the rules option fills in the rules, and the header still gives the size', () => {
    const [record] = readRecords('Piskvorky 20x17, 0:0, 0\n10,10\n20,1', { rules: 'gomoku' });
    expect([record.rules, pointsOf(record)]).toMatchObject([
      { width: 20, height: 17, overline: 'ignored' },
      'K8 U17',
    ]);
  });

  test('untidy copies, and several files joined, read as the clean file', () => {
    const clean = readRecords(`${NAMED}1,Renju`);
    const text = `${NAMED}1,Renju\r\n`;
    for (const untidy of [
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
      text.replaceAll('\r\n', ' \r\r\t').replaceAll(',8,', ', 8,\u00A0'),
      `My game\n\`\`\`\n${text}\`\`\`\nThanks`,
      text.replace(/^(?=\S)/gm, '> '),
    ])
      expect(readRecords(untidy)).toEqual(clean);
    expect(readRecords(text + SIX + text)).toHaveLength(3);
  });

  test.each([
    [SIX.replace('9,8,7', '9,x,7'), 4, /not a move/],
    [SIX.replace('11,8,1', '11;8;1'), 12, /not a move/],
    [SIX.replace('11,8,1', 'l1,8,1'), 12, /not a move/],
    [SIX.replace('9,8,7', 'oops'), 5, /after the end/],
    [SIX.replace('9,8,7', '16,8,7'), 4, /not on the 15×15 board/],
    [SIX.replace('0\r\n', '0 '), 1, /line after the header/],
    [SIX.replace('15x15', '40x40'), 1, /width/],
    [`${NAMED}1,Caro`, 16, /league "Caro"/],
    [`${NAMED}1,Renju\n3,3,0\n${SIX}`, 17, /may be a move/],
  ])('damage is reported with its line: %#', (text, line, message) => {
    expect(() => readRecords(text)).toThrow(
      expect.objectContaining({ code: 'invalid-record', line, message: expect.stringMatching(message) }),
    );
  });

  test('a broken game costs only itself', () => {
    const lines = [];
    expect(
      readRecords(SIX.replace('9,8,7', '9,x') + SIX.replace('9,8,7', '0,0') + SIX, {
        onError: ({ line }) => lines.push(line),
      }),
    ).toHaveLength(1);
    expect(lines).toEqual([4, 16]);
  });

  test('a game comes back from .psq, PGN and SGF', () => {
    const [record] = readRecords(`${NAMED}1,Renju2`);
    expect(readRecords(writePsq(record))).toEqual([record]);
    for (const write of [writePgn, writeSgf])
      expect(writePsq(readRecords(write(record)))).toBe(writePsq(record));
    for (const variant of ['freestyle', 'gomoku', 'renju']) {
      const game = Game.fromMoves(['H8', 'A1', 'P15'], variant);
      const back = replay(readRecords(writePsq(game))[0]);
      expect([back.board, back.rules.overline, back.rules.fouls === 'none']).toEqual([
        game.board,
        game.rules.overline,
        variant !== 'renju',
      ]);
    }
  });

  test.each(['3,3,0', '7', '1,Renju', 'Piskvorky 9x9, 1:1, 0', 'a\n4,4', '', '[Game "Pente"]'])(
    'the name %j stays a name',
    (name) => {
      const record = toRecord(Game.fromMoves(['H8'], 'gomoku'), {
        Engine1: name,
        Engine2: 'Bo',
      });
      expect(readRecords(writePsq(record))).toMatchObject([
        { root: record.root, rules: record.rules, tags: { Engine2: 'Bo' } },
      ]);
    },
  );

  test('what it cannot hold is refused by name', () => {
    const game = Game.fromMoves(['H8'], 'freestyle');
    for (const [source, cause] of [
      [Game.create(), /captures/],
      [Game.create({ variant: 'freestyle', players: 3 }), /colors/],
      [Game.create('four-in-a-row'), /gravity/],
      [Game.create({ variant: 'freestyle', lineLength: 6 }), /6 in a row/],
      [Game.fromPosition(game.toSetup(), game.rules), /set-up/],
      [addAction(toRecord(game), [], { type: 'place', point: 'A1' }).record, /variations/],
      [[game, game], /2 games/],
    ])
      expect(() => writePsq(source)).toThrow(cause);
  });
});

describe('lists of openings', () => {
  const options = { rules: 'freestyle', style: 'offsets', oneGamePerLine: true };

  test('offsets count from the center, with y downward, on even boards too', () => {
    expect(read('0,0, 1,-1\n\n−2, 3, +0,1,\n', options)).toEqual(['H8 J9', 'F5 H7']);
    expect(read('8,-3, -10,9', { ...options, rules: { variant: 'freestyle', size: 20 } })).toEqual([
      'T13 A1',
    ]);
  });

  test('offsets are written as they are read, with every kind of action', () => {
    const game = Game.create('pente-plus').place('A1').place('T19', { power: true }).choose('skip').resign(0);
    const text = writeMoves(game, { style: 'offsets' });
    expect(text).toMatch(/^-9,9, Power:9,-9, /);
    expect(replay(readRecords(text, { rules: game.rules, style: 'offsets' })[0]).history).toEqual(
      game.history,
    );
  });

  test('each line is a game in every style, and a tagged game stays whole', () => {
    expect(read('K10 L9\nM7', { oneGamePerLine: true })).toEqual(['K10 L9', 'M7']);
    expect(read('44\n12', { oneGamePerLine: true, rules: 'four-in-a-row' })).toEqual(['D1 D2', 'A1 B1']);
    expect(read('[Game "Pente"]\n\n1. K10\nL9', { oneGamePerLine: true })).toEqual(['K10 L9']);
    expect(() => read('K10', { oneGamePerLine: 'yes' })).toThrow(/oneGamePerLine/);
  });

  test('a bad line is reported, and the others are read', () => {
    const lines = [];
    const text = '0,0, 1\n0,0, 2,2\n5\n1,1\n0,0, 9,9\n3,3\n4\n';
    expect(read(text, { ...options, onError: ({ line }) => lines.push(line) })).toEqual([
      'H8 K6',
      'J7',
      'L5',
    ]);
    expect(lines).toEqual([1, 3, 5, 7]);
  });
});

test('a RenLib library is refused by name', () => {
  const bytes = Buffer.from('\xFFRenLib\xFF\x03\x04\x78\x00', 'latin1');
  for (const input of [bytes, bytes.toString()]) expect(() => readRecords(input)).toThrow(/RenLib library/);
});

test('a game from another format is one between two people, whatever their names', () => {
  const [record] = readRecords('(;GM[4]SZ[15]RU[Renju]PB[Bea]PW[Will]RE[W+R];B[hh])');
  expect(writePsq(record).split('\r\n')).toEqual([
    'Piskvorky 15x15, 0:0, 0',
    '8,8,0',
    'homo-1',
    'homo-2',
    '-1',
    '2,Renju',
    '',
  ]);
});
