import { resolveRules, variants } from 'pente-rules';
import { readRecords, replay, toRecord, writePgn, writeSgf } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { failure, moves } from '../support/helpers.js';
import { outline, readOne, refusalOf, SITE_SGF } from './samples.js';

test('PenteDB’s dialect is read under PGN names, and survives writing', () => {
  const record = readOne(Buffer.from(SITE_SGF, 'latin1'));
  expect(record).toMatchObject({ rules: variants.tournament, result: 'white' });
  expect(record.tags).toEqual({
    Game: 'Speed Pente',
    GM: '152',
    Rated: 'Y',
    GN: 'Final',
    DBNM: 'Club',
    Site: 'Café',
    Round: '',
    'Player 1 Name': 'Zoë',
    'Player 1 Rating': '1600',
    'Player 2 Name': 'two',
    Result: '1-0',
  });
  expect(outline(record.root)).toBe('K10 {A bracket: ] and a soft break} (L9 N10 | N9)');
  expect(record.root.children[0].properties).toEqual({ HASH: ['-4230528974382094949'], ROT: ['0'] });
  expect(record.root.children[0].children[1].properties).toEqual({ IT: [''], LB: ['a', 'b'] });
  expect(replay(record).stones('white')).toEqual(['K10', 'N10']);
  expect(readRecords(writeSgf([record, record]))).toEqual([record, record]);
  expect(readOne(writePgn(record)).tags).toEqual(record.tags);
});

test('the first player moves as B, and wins as W', () => {
  expect(writeSgf(toRecord(moves('K10 L9', 'keryo').resign(1), { White: 'one', Time: '12:00' }))).toBe(
    '(;FF[4]CA[ISO-8859-1]GM[103]SZ[19]RU[Rated]RE[W]DBNM[pente-rules]PW[one]XT[Time][12:00]\n;B[K10]\n;W[L9]XNEXT[1 Resign]\n)\n',
  );
});

test.each([
  [101, 'tournament'],
  [103, 'keryo'],
  [107, 'd-pente'],
  [109, 'g-pente'],
  [111, 'poof'],
  [115, 'boat'],
  [117, 'dk-pente'],
  [125, 'o-pente'],
  [127, 'swap2'],
  [129, 'swap2-keryo'],
  [105, { variant: 'gomoku', size: 19, players: 2, opening: 'center' }],
])('GM %i, with its speed and turn-based games', (number, rules) => {
  for (const offset of [0, 1, 50])
    expect(readOne(`(;GM[${number + offset}]RU[Rated])`).rules).toEqual(resolveRules(rules));
});

test('an analysis tree is unrated, and stays one', () => {
  const record = readOne('(;FF[4]GM[101]TV[1.0];B[K10];W[L10];B[K11])');
  expect(replay(record).rules.opening).toBe('center');
  expect(readOne(writeSgf(record))).toEqual(record);
});

test('GM[4] is standard SGF', () => {
  const record = readOne('(;GM[4]SZ[9]RE[B+Resign]AB[aa][ba]AW[ii]PL[W];W[ee];B[E4])');
  expect(record).toMatchObject({ rules: resolveRules({ variant: 'gomoku', size: 9 }), result: 'black' });
  expect([replay(record).stones('black'), replay(record).stones('white')]).toEqual([
    ['A9', 'B9', 'E4'],
    ['E5', 'J1'],
  ]);
  expect(readOne('(;GM[4])').rules).toEqual(variants.gomoku);
  expect(writeSgf(moves('H8 A15', 'gomoku'))).toBe(
    '(;FF[4]CA[ISO-8859-1]GM[4]SZ[15]RU[Standard]\n;B[hh]\n;W[aa]\n)\n',
  );
});

test.each([
  ['a title', `My games (;-)\n\n${SITE_SGF}`],
  ['CRLF', SITE_SGF.replaceAll('\n', '\r\n')],
  ['spaces', SITE_SGF.replace(/([(;])/g, ' $1\t').replace(/\](?=[A-Z[])/g, ']\n ')],
  ['lower case', SITE_SGF.replace(/[BW]\[[KLN]\d+\]/g, (move) => move.toLowerCase())],
  ['two-letter points', SITE_SGF.replace('K10', 'jj').replace('L9', 'kk')],
])('%s changes nothing', (_, text) => {
  expect(readRecords(text)).toEqual(readRecords(SITE_SGF));
});

test('a node without a move adds to the one before', () => {
  const record = readOne('(;C[one];C[two]GC[kept];B[K10]N[a];N[b]C[three];W[resign])');
  expect([record.root.comment, record.tags.GC, outline(record.root)]).toEqual([
    'one\ntwo',
    'kept',
    'K10 {three} 1:resignation',
  ]);
  expect(record.root.children[0].properties).toEqual({ N: ['a', 'b'] });
});

test.each([
  ['(;GM[1];B[jj])', '1:3 GM "1" is Go'],
  ['(;GM[114])', '1:3 GM "114" is Connect6'],
  ['(;GM[chess])', '1:3 GM "chess" is another game'],
  ['(;GM[101]SZ[18])', '1:10 opening "center" needs an odd'],
  ['(;GM[101]SZ[big])', '1:10 width must be'],
  ['(;GM[101]\n;B[K10];B[L9])', "2:9 it is W's move here"],
  ['(;GM[101];B[K10]W[L9])', '1:17 a node holds one move'],
  ['(;GM[101];B[])', '1:11 "" is not a move'],
  ['(;GM[101];B[tt])', '1:11 "tt" is not a move'],
  ['(;GM[101];B[aa];AB[jj])', '1:17 AB edits the board'],
  ['(;GM[4]RU[Caro])', '1:8 RU "Caro" is not Standard, Freestyle or Renju'],
  ['(;GM[101];B[aa]XNEXT[soon])', 'each value of XNEXT must be'],
  ['(;GM[101]XT[name])', '1:10 XT needs a value'],
  ['(;GM[101];B[K10]', '1:1 this "(" is never closed'],
  ['(;GM[101];B[K10', '1:12 this "[" is never closed'],
  ['(;GM[101];B K10)', '1:11 "B" needs a value'],
  ['(;GM[101](B[K10]))', '1:11 a "(" must be followed by a node'],
  ['(;GM[101](;B[K10]);W[L9])', '1:19 ";" cannot stand here'],
  ['(;GM[101]);B[K10]\n(;GM[101])', '1:12 this text is outside'],
])('%j is refused', (text, expected) => {
  expect(refusalOf(text)).toEqual(['invalid-record', expect.stringContaining(expected)]);
});

test.each([
  ['a bad move', SITE_SGF.replace('N10', 'N')],
  ['a lost bracket', SITE_SGF.replace('))', ')')],
  ['a cut in a value', SITE_SGF.slice(0, SITE_SGF.indexOf('main'))],
  ['a cut between nodes', SITE_SGF.slice(0, SITE_SGF.indexOf(';B[N10]'))],
])('with onError, %s costs one game', (_, broken) => {
  const errors = [];
  const records = readRecords([SITE_SGF, broken, SITE_SGF].join('\n'), {
    onError: (error) => errors.push(error),
  });
  expect([records, errors.length]).toEqual([[readOne(SITE_SGF), readOne(SITE_SGF)], 1]);
});

test('a property cannot forge a move', () => {
  const record = toRecord(moves('K10'));
  for (const name of ['W', 'N[];W']) {
    record.root.children[0].properties = { [name]: ['L9'] };
    expect(failure(() => writeSgf(record))).toContain("invalid-argument: a property's name must be");
  }
});

test('the pentedb dialect supplies what PenteDB insists on, and none of it comes back as a tag', () => {
  const record = toRecord(moves('K10 L9', 'tournament'), { TimeControl: '7 days', WhiteRating: '?' });
  const text = writeSgf(record, { dialect: 'pentedb' });
  expect(text).toMatch(/DT\[\d\d\/\d\d\/\d{4}\].*WR\[\d+\]BR\[\d+\]RE\[Draw\]GN\[.+\]US\[.+\]/);
  expect(text).not.toMatch(/TM\[/);
  expect(readOne(text)).toEqual(readOne(writeSgf(record)));
  expect(writeSgf(moves('H8', 'gomoku'), { dialect: 'pentedb' })).toContain('GM[105]');
  expect(failure(() => writeSgf(record, { dialect: 'go' }))).toContain('invalid-argument: dialect must be');
});

test('writeSgf can be given to map', () => {
  const records = readRecords('1. K10 L9\n\n1. K10 N10');
  expect(records.map(writeSgf)).toEqual(records.map((record) => writeSgf(record)));
});

test('for PenteDB the first player is PW and wins as W, even as Black', () => {
  const record = toRecord(moves('K10', 'ninuki').resign(1), { White: 'second', Black: 'first' });
  for (const text of [writeSgf(record), writeSgf(record, { dialect: 'pentedb' })]) {
    expect(text).toMatch(/RE\[W\].*PB\[second\]PW\[first\]/);
    expect(readOne(text)).toMatchObject({
      result: 'black',
      tags: { 'Player 1 Name': 'second', 'Player 2 Name': 'first' },
    });
  }
});

test('for PenteDB no later value of a property holds a bracket or a semicolon', () => {
  const record = toRecord(moves('K10', 'tournament'), { Annotator: 'Ann (club); 100%' });
  record.root.children[0].properties = { LB: ['aa:)', 'bb:('] };
  const text = writeSgf(record, { dialect: 'pentedb' });
  expect(text).not.toMatch(/\]\[[^\]]*[();]/);
  expect(readOne(text)).toMatchObject({ tags: record.tags, root: record.root });
});
