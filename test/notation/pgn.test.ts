import { Game, resolveRules, variants } from 'pente-rules';
import {
  annotate,
  annotationsAt,
  readRecords,
  replay,
  toRecord,
  walk,
  writePgn,
  writeSgf,
} from 'pente-rules/notation';
import { describe, expect, test } from 'vitest';
import { errorFrom, failure, moves } from '../support/helpers.js';
import { outline, readOne, refusalOf, SITE_PGN } from './samples.js';

const tagged = (tags, text = '') =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${text}`;
const linesOf = (source) => writePgn(source).trim().split('\r\n').filter(Boolean);

test('an export is read, replayed and written back byte for byte', () => {
  const records = readRecords(`${SITE_PGN}\r\n${SITE_PGN}`);
  expect(records[1]).toMatchObject({
    rules: variants.tournament,
    result: 'white',
    tags: { 'Player 2 Name': 'a "quoted" \\ [name]' },
  });
  expect(replay(records[1]).outcome).toMatchObject({ winner: 'white', reason: 'line' });
  expect(writePgn(records)).toBe(`${SITE_PGN}\r\n${SITE_PGN}`);
});

test.each([
  ['Pente', 'tournament', 'center'],
  ['Pro-Pente', 'tournament', 'center'],
  ['Keryo-Pente', 'keryo', 'center'],
  ['G-Pente', 'g-pente'],
  ['Poof-Pente', 'poof', 'center'],
  ['Boat-Pente', 'boat', 'center'],
  ['O-Pente', 'o-pente', 'center'],
  ['D-Pente', 'd-pente'],
  ['DK-Pente', 'dk-pente'],
  ['Swap2-Pente', 'swap2'],
  ['Swap2-Keryo', 'swap2-keryo'],
  ['Gomoku', { opening: 'center', overline: 'ignored', captureLengths: [], capturedStonesToWin: null }],
])('%s has its rules, rated or not', (name, input, opening) => {
  const rules = resolveRules(input);
  expect(readOne(tagged({ Game: name })).rules).toEqual(rules);
  expect(readOne(tagged({ gametype: `SPEED ${name}`, Rated: 'n' })).rules).toEqual(
    resolveRules({ ...rules, opening: opening ?? rules.opening }),
  );
  expect(linesOf(Game.create(rules))).toEqual([
    `[Game "${name.replace('Pro-', '')}"]`,
    '[Rated "Y"]',
    '[Result "?"]',
    '?',
  ]);
});

describe('untidy files', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  test.each([
    ['a byte-order mark', `\uFEFF${SITE_PGN}`],
    ['UTF-8 bytes', Buffer.from(`\uFEFF${SITE_PGN}`)],
    ['UTF-16', utf16(`\uFEFF${SITE_PGN}`)],
    ['UTF-16, big-endian', utf16(`\uFEFF${SITE_PGN}`).swap16()],
    ['LF', SITE_PGN.replaceAll('\r', '')],
    ['CR', SITE_PGN.replaceAll('\n', '')],
    ['indentation', SITE_PGN.replace(/^/gm, ' \t')],
    ['no-break spaces', SITE_PGN.replaceAll(' ', '\u00A0')],
    ['tabs', SITE_PGN.replace(/(\d\.?) (?=\w\d)/g, '$1\t')],
    ['blank lines', SITE_PGN.replaceAll('\r\n', '\r\n\r\n')],
    ['no blank line', SITE_PGN.replace('\r\n\r\n', '\r\n')],
    ['curly quotes', SITE_PGN.replace(/"(.*)"/g, '“$1”')],
    ['lower case', SITE_PGN.replace(/^\[[^"]*|\b[A-T]\d+\b/gm, (text) => text.toLowerCase())],
    ['aliases', SITE_PGN.replace('Player 1 Name', 'White').replace('Player 2 Name', 'Black')],
    [
      'an e-mail',
      `From: a club\r\nSubject: [pente] Re: K10 L9 "trap"\r\n\r\n[2 games]\r\nQ1 2026 final\r\n${SITE_PGN}`,
    ],
    ['a signature', `${SITE_PGN}\r\n-- \r\nRegards, the club`],
    ['no final result or line end', SITE_PGN.replace(/ 1-0\r\n$/, '')],
    [
      'capture marks and extra numbers',
      SITE_PGN.replace('N10', 'N10*').replace('C3', '3... C3 *').replace('1. ', '1.'),
    ],
  ])('%s', (_, input) => {
    expect(readRecords(input)).toEqual(readRecords(SITE_PGN));
  });
});

test('comments and variations', () => {
  const record = readOne(
    tagged(
      { Rated: 'N' },
      '{ Start } 1. K10 L9 {one\n  two} {three} ({Or} 1... L10 2. M10 (2. N10)) (1... J9) ({aside}) 2. G10 * {End}',
    ),
  );
  expect(record.root.comment).toBe('Start');
  expect(outline(record.root)).toBe(
    'K10 (L9 {one\ntwo\nthree\naside} G10 {End} | L10 {Or} (M10 | N10) | J9)',
  );
  expect(
    [...walk(record)].map(({ node, game, depth }) => `${node.action.point}@${depth}:${game.ply}`).join(' '),
  ).toBe('K10@1:1 L9@2:2 G10@3:3 L10@2:2 M10@3:3 N10@3:3 J9@2:2');
  expect(linesOf(readOne(tagged({ Game: 'Pente' }, '1. K10 L9 {ok} (L10 N10) G10'))).at(-1)).toBe(
    '1. K10 L9 {ok} (1... L10 2. N10) 2. G10 ?',
  );
  expect(readOne('K10 {a { b} L9').root.children[0].comment).toBe('a { b');
});

test.each([
  ['1-0', 'white'],
  ['0-1', 'black'],
  ['1/2-1/2', 'draw'],
  ['0-0', 'draw'],
  ['?', 'unknown'],
  ['*', 'unknown'],
])('the result %s', (text, result) => {
  expect(readOne(tagged({ Game: 'Pente' }, `1. K10 ${text}`)).result).toBe(result);
  const record = readOne(tagged({ Game: 'Pente', Result: text }, '1. K10'));
  expect([record.result, linesOf(record).at(-1)]).toEqual([result, `1. K10 ${text}`]);
});

test('a game with no moves ends where the next one starts', () => {
  expect(
    readRecords(`${tagged({ Game: 'Pente', Round: '1' })}${tagged({ Game: 'Pente', Round: '2' })}`),
  ).toHaveLength(2);
});

describe('what the site leaves unsaid', () => {
  test.each([
    [{ Game: 'D-Pente', "Player's Swapped?": 'Yes' }, '1. A1 C1 2. E1 G1 3. J1 ?', 'A1 C1 E1 G1 white J1'],
    [{ Game: 'D-Pente', "Player's Swapped?": 'No' }, '1. A1 C1 2. E1 G1 ?', 'A1 C1 E1 G1 black'],
    [{ Game: 'D-Pente', "Player's Swapped?": 'No' }, '1. A1 C1 ?', 'A1 C1'],
    [{ Game: 'D-Pente' }, '1. A1 C1 2. E1 G1 ?', 'A1 C1 E1 G1'],
    [{ Game: 'Swap2-Pente' }, '1. A1 C1 2. E1 G1 (2... J1) ?', 'A1 C1 E1 black (G1 | J1)'],
    [{ Game: 'Pente', PenteRules: 'opening=swap5' }, '1. A1 C1 2. E1 ?', 'A1 black C1 white E1'],
    [
      { Game: 'Pente', PenteRules: 'opening=swap5', PenteChoices: 'black black' },
      '1. A1 C1 2. E1 G1 ?',
      'A1 black C1 black E1 black G1',
    ],
    [{ Game: 'Pente', Result: '1-0' }, '1. K10 Resign 1-0', 'K10 1:resignation'],
    [{ Game: 'Pente', Result: '0-1' }, '1. K10 Forfeit 0-1', 'K10 0:forfeit'],
    [
      { Game: 'D-Pente', "Player's Swapped?": 'Yes', Result: '0-1' },
      '1. A1 C1 2. E1 G1 3. Resign 0-1',
      'A1 C1 E1 G1 white 1:resignation',
    ],
  ])('%j %s', (tags, text, tree) => {
    const record = readOne(tagged(tags, text));
    expect(outline(record.root)).toBe(tree);
    expect(linesOf(record).at(-1)).toBe(text);
  });
});

describe('writing', () => {
  test('rules and result win over the tags', () => {
    const record = {
      ...readOne(SITE_PGN),
      rules: resolveRules({ variant: 'keryo', opening: 'center' }),
      result: 'draw',
    };
    expect(linesOf(record).filter((line) => /Game|Rated|Result/.test(line))).toEqual([
      '[Game "Keryo-Pente"]',
      '[Rated "N"]',
      '[Result "1/2-1/2"]',
    ]);
  });

  test.each([
    [moves('K10'), ['[Game "Pente"]', '[Rated "N"]', '[Result "?"]', '[PenteRules "standard"]', '1. K10 ?']],
    [
      moves('K10', 'tournament').resign(1, 'timeout'),
      ['[Game "Pente"]', '[Rated "Y"]', '[Result "1-0"]', '[PenteEnding "Timeout:1"]', '1. K10 1-0'],
    ],
    [
      moves('A1 C1 E1 G1', 'd-pente').choose('white'),
      [
        '[Game "D-Pente"]',
        '[Rated "Y"]',
        '[Result "?"]',
        '[Player\'s Swapped? "Yes"]',
        '1. A1 C1 2. E1 G1 ?',
      ],
    ],
    [
      Game.fromPosition({ stones: { red: ['A1'] }, turn: 'black' }, { size: 3, players: 3 })
        .place('B2')
        .end({ winner: 'red', reason: 'agreement' }),
      [
        '[Game "Pente (set-up)"]',
        '[Rated "N"]',
        '[Result "Winner:red"]',
        '[PenteRules "width=3 height=3 colors=white,black,red"]',
        '[PenteSetup "3.3.r2_b"]',
        '[PenteEnding "Agreement:red"]',
        '1... B2 Winner:red',
      ],
    ],
  ])('extensions appear only where needed %#', (game, lines) => {
    expect(linesOf(game)).toEqual(lines);
  });

  test('a tag named __proto__ is only a tag', () => {
    const { tags } = readOne(writePgn(toRecord(Game.create(), JSON.parse('{ "__proto__": "x" }'))));
    expect([Object.getPrototypeOf(tags), Object.entries(tags)[1]]).toEqual([
      Object.prototype,
      ['__proto__', 'x'],
    ]);
  });

  test('a tree that loops is refused', () => {
    const record = toRecord(moves('A1 B1 C1'));
    record.root.children[0].children[0].children[0].children = record.root.children;
    expect(failure(() => writePgn(record))).toContain('its own descendant');
  });
});

describe('errors', () => {
  test.each([
    ['', '1:1 there is no game here'],
    ['Dear club,\nhello', '1:1 there is no game here: "Dear" is not a move'],
    ['{only a comment}', '1:1 there is no game here'],
    ['[Site "x"]\n[Game "Connect6"]', '2:1 Game "Connect6" is not one of'],
    ['[Game "Speed Go"]', '1:1 Game "Speed Go"'],
    ['[Game "Pente"\n[Rated "Y"]', '1:1 a tag must look like'],
    ['[Game Keryo-Pente]\n[Rated "Y"]', '1:1 a tag must look like'],
    ['[White &quot;Ann&quot;] 1. K10', '1:1 a tag must look like'],
    ['[White &#34;Ann&#34;]\n1. K10', '1:1 a tag must look like'],
    ['[Rated "maybe"]', '1:1 Rated "maybe" is neither yes nor no'],
    ['[Result "2-0"]', '1:1 Result "2-0" is not a result'],
    ['[Round "1"]\n[Round "2"]', '2:1 the tag "Round" is given twice'],
    ['[PenteRules "length=9"]', '1:1 each rule must be'],
    ['[PenteSetup "junk"]', '1:1 a position must be'],
    ['[Result "1-0"]\n\n1. K10 0-1', '3:8 0-1 contradicts the Result tag'],
    ['[Site "x"]\r\n\r\n1. K10 I9 2. N10', '3:8 "I9" is not a move'],
    ['[Site "x"]\n1. K10 [x] L9\n[Site "y"]', '2:8 a tag must look like'],
    ['[Site "x"]\n1. K10 1-0 L9\n[Site "y"]', '2:12 these moves are outside a game'],
    ['[Site "x"]\n1. K10 1-0\n2. L9\n[Site "y"]', '3:1 these moves are outside a game'],
    ['K10 L9\n[Site "y"]', '1:1 these moves are outside a game'],
    ['[Site "x"]\n1. K10\nRegards L9', '3:1 "Regards" is not a move'],
    ['[PenteEnding "K10"]\n1. K10', '1:1 PenteEnding "K10" is not an ending'],
    ['[PenteChoices "white"]\n1. K10', '1:1 PenteChoices "white" does not fit'],
    ['K10 {open L9', '1:5 this comment is never closed'],
    ['K10 } L9', '1:5 this "}" closes no comment'],
    ['K10 (L9', '1:5 this variation is never closed'],
    ['K10 ) L9', '1:5 this ")" closes no variation'],
    ['[Site "x"]\n(K10) L9', '2:1 a variation must follow'],
    ['K10 (L9 1-0)', '1:9 a result cannot stand inside'],
    ['K10;L9', '1:4 ";" is not a move'],
    ['K10 - L9', '1:5 "-" is not a move'],
    ['K10 [L9]', '1:5 a tag must look like'],
    ['K10 Choose:pink', '1:5 "Choose:pink" is not a move'],
    ['K10 Winner:red', '1:5 red does not play'],
  ])('%j', (text, expected) => {
    expect(refusalOf(text)).toEqual(['invalid-record', expect.stringContaining(expected)]);
  });

  test('an illegal move names its number and point', () => {
    expect(errorFrom(() => replay(readOne(tagged({ Game: 'Pente' }, '1. K10 L10 2. K11'))))).toMatchObject({
      code: 'too-close-to-center',
      point: 'K11',
      actionIndex: 2,
      message: expect.stringMatching(/^action 3 \(white to move\): K11 is too close/),
    });
  });

  test.each([
    ['a bad move', SITE_PGN.replace('M10', 'M')],
    ['a bad tag', SITE_PGN.replace('"-"', '-')],
    ['another game', SITE_PGN.replace('Speed Pente', 'Go')],
    ['an open comment', SITE_PGN.replace('M10', 'M10 {')],
    ['an open variation', SITE_PGN.replace('M10', 'M10 (')],
    ['stray moves', '1. K10 L9\r\n'],
  ])('with onError, %s costs one game', (_, broken) => {
    const errors = [];
    const commented = SITE_PGN.replace('M10', 'M10 {fine}');
    const records = readRecords([commented, broken, commented, broken].join('\r\n'), {
      onError: (error) => errors.push(error),
    });
    expect(records).toEqual([readOne(commented), readOne(commented)]);
    expect(errors).toHaveLength(2);
    expect(errors[1].line - errors[0].line).toBe(commented.split('\n').length + broken.split('\n').length);
  });

  test('the rules option overrides the file', () => {
    expect(readOne('[Game "House rules"]\n1. A1', { rules: 'partners' }).rules).toBe(variants.partners);
  });
});

test.each([[[]], [[0]]])('a brace in the only comment, at %j, comes back', (path) => {
  const record = annotate(toRecord(Game.fromMoves(['K10'])), path, { comment: 'a } b' });
  const [read] = readRecords(writePgn(record));
  expect(annotationsAt(read, path).comment).toBe('a } b');
});

test.each(['\uFEFF', '\u200B', '\u200E', '\u2060'])(
  'an invisible %j in the Result tag stays out of the moves',
  (mark) => {
    const record = readOne(`[Game "Pente"]\n[Result "0${mark}-1"]\n\n1. K10 L9`);
    expect(writePgn(record)).toContain('1. K10 L9 0-1');
    expect(readOne(writePgn(record)).result).toBe('black');
  },
);

describe('for pente.org', () => {
  test.each([
    ['Date', '2024-03-14', ['[Date "03/14/2024"]', '[PenteDate "2024-03-14"]']],
    ['Date', '2024.03.14', ['[Date "2024.03.14"]']],
    ['Date', '????.??.??', ['[PenteDate "????.??.??"]']],
    ['Time', '12:30', ['[Time "12:30:00"]', '[PenteTime "12:30"]']],
    ['TimeControl', '?', ['[PenteTimeControl "?"]']],
    ['Rated', 'yes', ['[Rated "Y"]', '[PenteRated "yes"]']],
    ['Player 2 Rating', '3d', ['[PenteRating2 "3d"]']],
  ])('%s %j is written in a form that it reads, and comes back', (name, value, lines) => {
    const record = readOne(tagged({ Game: 'Pente', [name]: value, Result: '?' }, '1. K10'));
    expect(linesOf(record).slice(1, -2)).toEqual(lines);
    expect(Object.entries(readOne(writePgn(record)).tags)).toEqual(Object.entries(record.tags));
  });

  test('a tag that another program has changed wins over the original', () => {
    expect(readOne(tagged({ Date: '01/02/2025', PenteDate: '2024-03-14' })).tags).toEqual({
      Date: '01/02/2025',
    });
  });

  test('a game that Black starts is not written under one of its names', () => {
    const text = writePgn(moves('H8', 'gomoku').resign(1));
    expect(text).toContain('[Game "Gomoku (black starts)"]');
    expect(readOne(text)).toMatchObject({ result: 'black', tags: { Game: 'Gomoku' } });
  });
});

test('a casual game with the tournament opening stays unrated, and keeps its rules', () => {
  const record = toRecord(moves('K10', 'tournament'), { Rated: 'N' });
  for (const text of [writePgn(record), writeSgf(record)])
    expect(readOne(text)).toMatchObject({ tags: { Rated: 'N' }, rules: record.rules });
});
