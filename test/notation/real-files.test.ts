// Small files as people paste them and programs write them.
import * as notation from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { errorFrom } from '../support/helpers.js';

const { readRecords, replay } = notation;

const REFUSED = 'invalid-record';
const bytes = (text) => Buffer.from(text, 'latin1');

const KERYO = '[Game "Keryo-Pente"]\n[Result "1-0"]\n\n1. K10 L9 2. N10 M7 1-0\n';
const keryo = { moves: 'K10 L9 N10 M7', rules: { captureLengths: [2, 3] }, result: 'white' };
const SGF = '(;GM[101];B[K10];W[L9])\n';
const short = { moves: 'K10 L9' };
const four = { moves: 'K10 L9 N10 M7' };
const relative = { moves: 'K10 K11 J13 M10' };
const GRAVITY = { rules: 'four-in-a-row' };
const GOMOKU = { rules: 'gomoku' };
const SIX = ';B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da])';
const playOk = (result, moves) =>
  `[Site "PlayOK"]\n[Black "a"]\n[White "b"]\n[Result "${result}"]\n[GameType "61,15"]\n\n${moves} ${result}\n`;

/** A file, its games or `REFUSED`, and any options. */
// prettier-ignore
const readings = {
  'words before the first tag': [`Here it is: ${KERYO}`, [keryo]],
  'a forum quote': [`[quote]${KERYO}[/quote]`, [keryo]],
  'a zero-width space': [`\u200b${KERYO}`, [keryo]],
  'a code fence': [`\`\`\`pgn\n${KERYO}\`\`\`\n`, [keryo]],
  'e-mail quoting': [KERYO.replace(/^/gm, '> '), [keryo]],
  'a quoted game between two': [`${KERYO}\n${KERYO.replace(/^/gm, '> ')}\n${KERYO}`, [keryo, keryo, keryo]],
  'a game that is only partly quoted': [KERYO.replace(/\n/g, '\n> '), REFUSED],
  'tags on one line': [`[Site "x"] ${KERYO.replaceAll('\n', ' ')}`, [keryo]],
  'the first bracket missed': [KERYO.slice(1), REFUSED],
  'a comment between tags': [`[Event "x"]\n{note}\n${KERYO}`, [keryo]],
  'a list between two games': [`${KERYO}\nGame 2: 1. K10 L9\n\n${KERYO}`, REFUSED],
  'PGN between two trees': [SGF + KERYO + SGF, [short, keryo, short]],
  'a comment over two lines': ['1. K10 {one\ntwo} L9', [{ ...short, comments: ['one\ntwo'] }]],

  'a title above a list': ['Club final\n1. K10 L9 2. N10 M7', [four]],
  'bare numbers for rounds': ['1 K10 L9\n2 N10 M7', [four]],
  'bare numbers for stones': ['  1 K10   2 L9\n  3 N10   4 M7', [four]],
  'a number for each stone': ['1. K10 2. L9 3. N10 4. M7', [four]],
  'two columns': ['1. K10 L9    3. N9 M8\n2. N10 M7    4. N8 O7', REFUSED],
  'a missing move': ['1. K10 L9 2. N10 3. N9 M8', REFUSED],
  'a lost line': ['1. K10 L9 2. N10 M7\n5. N9 M8', REFUSED],
  'two lists': ['1. K10 L9 2. N10 M7\n\n1. K10 L9', [four, short]],
  'a list with column i': ['h8 i9 j10', [{ moves: 'H8 J9 K10' }], { rules: 'gomoku' }],
  'column i by style': ['f8 a1 g8 a3 h8 a5 j8 a7 k8', [{ moves: 'F8 A1 G8 A3 H8 A5 K8 A7 L8', winner: undefined }], { rules: 'gomoku', style: 'renju' }],
  'moves run together': ['h8i9j10', [{ moves: 'H8 J9 K10' }], { rules: 'gomoku' }],
  'column I in Pente': ['1. K10 I9', REFUSED],
  'columns under gravity': ['4453', [{ moves: 'D1 D2 E1 C1' }], { rules: 'four-in-a-row' }],
  'a capture mark before a two-part move': ['0 U1 * L1U3 R2', [relative]],
  'a glyph set apart': ['0, U1 ?, L1U3, R2', [relative]],
  'a comment after the center': ['0 {center} U1 L1U3 R2', [relative]],
  'a glyph on the center': ['0! U1 L1U3 R2', [relative]],
  'a choice after the center': ['0, Choose:white, U1', [{ moves: 'K10 =white K11' }], { rules: { opening: 'pie' } }],
  'a resignation after the center': ['0, Resign:1', [{ stones: 1, winner: 'white' }]],
  'a resignation after columns': ['4, 4, 5, 3, Resign:0', [{ stones: 4, winner: 'yellow' }], GRAVITY],
  'columns after a word': ['Moves: 445321', [{ moves: 'D1 D2 E1 C1 B1 A1' }], GRAVITY],
  'columns run together on two lines': ['4453\n21', REFUSED, GRAVITY],

  'either lettering': ['h8 j10 k9', REFUSED, GOMOKU],
  'either lettering, numbered': ['1. H8 J10 2. K9', REFUSED, { rules: 'renju' }],
  'either lettering, under tags': ['[Event "x"]\n\n1. h8 j10', REFUSED, GOMOKU],
  'either lettering, and a style': ['h8 j10', [{ moves: 'H8 J10' }], { ...GOMOKU, style: 'points' }],
  'columns a to h only': ['h8 g9 f7', [{ moves: 'H8 G9 F7' }], GOMOKU],
  'a column P on 15 lines': ['h8 j9 p1', [{ moves: 'H8 J9 P1' }], GOMOKU],
  'a column P on 19 lines': ['h8 j9 p1', REFUSED, { rules: { variant: 'gomoku', size: 19 } }],
  'as writeMoves writes it': ['H8, J9, K10, Resign:1', [{ moves: 'H8 J9 K10 =undefined' }], GOMOKU],
  'a lettering for each list': ['1. h8 p9\n\n1. h8 i9', [{ moves: 'H8 P9' }, { moves: 'H8 J9' }], GOMOKU],
  'our lists, one to a line': ['C13\nH8, H7, G9\n\nC13, D12\n', [{ moves: 'C13' }, { moves: 'H8 H7 G9' }, { moves: 'C13 D12' }], { ...GOMOKU, oneGamePerLine: true }],
  'rounds or games': ['K10, L9\nN10, M7', REFUSED],
  'commas, and a bare line end': ['K10,L9,N10\nM7,N9', REFUSED],
  'a move to a line': ['K10\nL9\nN10\nM7', [four]],
  'wrapped after a comma': ['K10, L9, N10,\nM7', [four]],
  'wrapped at a space': ['K10 L9 N10\nM7', [four]],
  'openings with no option': ['h8i9j10\nh7i6j5\n', REFUSED, GOMOKU],
  'two tags on a line, under aliases': ['[Game "Pente"]\n[White "a"] [Black "b"]\n[Result "?"]\n\n1. K10', [{ tags: { 'Player 2 Name': 'b' } }]],

  'no GM on 19 lines': ['(;SZ[19]RE[B+];B[jj])', REFUSED],
  'no GM, with rules': ['(;SZ[19]RE[B+];B[jj])', [{ result: 'black', rules: { width: 19 } }], GOMOKU],
  'no GM, and Pente points': ['(;SZ[19];B[K10];W[L9])', [short]],
  'rules keep SZ': ['(;GM[4]SZ[13];B[gg])', [{ moves: 'G7', rules: { width: 13 } }], { rules: 'freestyle' }],
  'rules that contradict SZ': ['(;GM[4]SZ[19];B[jj])', REFUSED, { rules: { variant: 'gomoku', size: 13 } }],
  "rules that contradict a psq's size": ['Piskvorky 20x20, 0:0, 0\n1,1', REFUSED, { rules: { variant: 'gomoku', size: 15 } }],
  'one more black stone': ['(;GM[4]SZ[15]AB[ee][fe][ge]AW[ef][fg])', [{ setup: { turn: 'white' } }]],
  'one more black stone, and PL': ['(;GM[4]SZ[15]AB[ee]PL[B])', [{ setup: { turn: 'black' } }]],
  'RU Gomoku': ['(;GM[4]SZ[15]RU[Gomoku];B[hh])', [{ rules: { overline: 'ignored' } }]],
  'RU names a Renju opening': [`(;GM[4]SZ[15]RU[Soosyrv-8]${SIX}`, [{ winner: 'white' }]],
  'GM 1 with RU Renju': ['(;GM[1]SZ[15]RU[Renju];B[hh])', [{ rules: { fouls: 'lose' } }]],
  'a result in words': ['(;GM[4]SZ[15]RE[黑胜];B[hh])', [{ result: 'unknown', tags: { RE: '黑胜' } }]],

  'bytes that are not UTF-8': [bytes('[Event "Caf\xe9"]\n\n1. K10 L9'), REFUSED],
  'windows-1252 by option': [bytes('[Event "\x93Caf\xe9"]\n\n1. K10'), [{ tags: { Event: '“Café' } }], { encoding: 'latin1' }],
  'UTF-16 with no mark': [Buffer.from('K10 L9', 'utf16le'), REFUSED],
  'one bad byte under CA': [bytes('(;GM[4]CA[UTF-8]PB[Jos\xc3\xa9];B[hh]C[caf\xe9])'), REFUSED],
  'PenteDB in Latin-1': [bytes('(;GM[101]CA[ISO-8859-1];B[K10]C[caf\xe9])'), [{ comments: ['café'] }]],
  'PenteDB in UTF-8': [bytes('(;GM[101]CA[ISO-8859-1];B[K10]C[caf\xc3\xa9])'), [{ comments: ['café'] }]],
  'numbered columns': ['1. 4 4 2. 5 3', [{ moves: 'D1 D2 E1 C1' }], GRAVITY],
  'columns and a full stop': ['4, 4, 2.', [{ moves: 'D1 D2 B1' }], GRAVITY],
  'columns and a score': ['55542243 4', REFUSED, GRAVITY],
  'a Cyrillic look-alike': ['\u041a10, L9, N10', REFUSED],
  'full-width letters on a line of their own': ['Ｋ１０\nL9\nN10', REFUSED],
  'a letter O for a zero': ['K1O\nL9\nN10', REFUSED],
  'a quoted list above a game': [`"1. K10"\n\n${KERYO}`, REFUSED],
  'moves in braces between games': [`${KERYO}Also {K10 L9} was tried\n${KERYO}`, REFUSED],
  'moves joined by dashes between games': [`${KERYO}Also K10-L9 was tried\n${KERYO}`, REFUSED],
  'a title, a date and a version above a list': ['Game 2\n2024-03-14 12:07:00\n\nK10, L9', [short]],
  'a point in a title': ['Table B3, notes v1.0\n1. K10 L9', [short]],
  'a comment between a title and a list': ['Final\n{first} 1. K10 L9', [{ ...short, root: { comment: 'first' } }]],
  'column i in a title': ['Intel i7 run\n\n1. H8 J9 2. K10', REFUSED, GOMOKU],
  'column i in a later list': ['1. h8 j9\n1. h8 i9', REFUSED, GOMOKU],
  'a table of numbers': ['Scores\n10,10,456\n11,12,4500\n0\n', REFUSED],
  'a charset in a PGN tag': [Buffer.from('[Event "é]CA[Shift_JIS]"]\n\n1. K10 L9'), [{ tags: { Event: 'é]CA[Shift_JIS]' } }]],
  'a charset in an SGF comment': [Buffer.from('(;GM[101];B[K10]C[é;CA[Shift_JIS])'), [{ comments: ['é;CA[Shift_JIS'] }]],
  'PlayOK, black taken': [playOk('0-1', '1. h8 i9 2. j8 black 3. i7 i8'), [{ moves: 'H8 J9 K8 =black J7 J8', result: 'black', rules: { opening: 'swap2', width: 15 } }]],
  'PlayOK, white taken': [playOk('1-0', '1. h8 i9 2. j8 white 3. -- i7'), [{ moves: 'H8 J9 K8 =white J7', result: 'black' }]],
  'PlayOK, deferred': [playOk('1-0', '1. h8 i9 2. j8 i7 3. i8 -- 4. white -- 5. g8'), [{ moves: 'H8 J9 K8 =defer J7 J8 =white G8', result: 'white' }]],

  'long property names': ['(;FF[3]GaMe[103]SiZe[19];Black[jj];White[kk])', [{ moves: 'K10 L9', rules: { captureLengths: [2, 3] } }]],
  'Shift_JIS with a backslash byte': [bytes('(;GM[4]CA[Shift_JIS]SZ[15];B[hh]C[\x95\x5c];W[ih])'), [{ moves: 'H8 J8', comments: ['表'] }]],
  GB2312: [bytes('(;GM[4]CA[gb2312]SZ[15];B[hh]C[\xba\xda])'), [{ moves: 'H8', comments: ['黑'] }]],
  'an encoding that the caller names': [bytes('[Event "\xc8\xe2\xe0\xed"]\n\n1. K10 L9'), [{ ...short, tags: { Event: 'Иван' } }], { encoding: 'windows-1251' }],
  'an unknown charset': [bytes('(;GM[4]CA[no-such];B[hh]C[\xba])'), REFUSED],
  'RU Freestyle': [`(;GM[4]SZ[15]RU[Freestyle]${SIX}`, [{ winner: 'black' }]],
  'RU 0': [`(;GM[4]SZ[15]RU[0]RE[B+1]${SIX}`, [{ winner: 'black', result: 'black' }]],
  'RU 1': [`(;GM[4]SZ[15]RU[1]${SIX}`, [{ winner: undefined }]],
  'RU Renju, lost by a foul': [`(;GM[4]SZ[15]RU[Renju]${SIX}`, [{ winner: 'white' }]],
  'no GM on 15 lines': ['(;SZ[15]RE[B+];B[hh];W[aa];B[kh];W[ca];B[ih];W[ea];B[jh];W[ga];B[gh])', REFUSED],
  'a compressed point list': ['(;GM[4]SZ[15]AB[aa:ac];B[hh])', [{ moves: 'H8', stones: 4 }]],
  'a set-up, then White': ['(;GM[4]SZ[15]AB[hh];W[ii])', [{ moves: 'J7', stones: 2 }]],
  'a set-up in the second node': ['(;GM[4]SZ[15];AB[hh]AW[ii];B[jj])', [{ moves: 'K6', stones: 3 }]],
  'the result in the second node': ['(;GM[4]SZ[15];RE[B+R];B[hh])', [{ moves: 'H8', result: 'black' }]],
  'a soft break in LF CR': ['(;GM[4]SZ[15];B[hh]C[won\\\n\rderful])', [{ moves: 'H8', comments: ['wonderful'] }]],
  'a comment that opens a variation': ['(;GM[101];B[K10](;C[one];W[L9])(;C[two];W[M9]))', [{ ...short, comments: ['one'] }]],
};

/** A file, the writer to pass its records through, what the output must match, and what it must not. */
// prettier-ignore
const writings = {
  'root lists stay lists': ['(;GM[4]SZ[15]TR[aa][bb]LB[aa:A][bb:B];B[hh])', 'writeSgf', [/TR\[aa\]\[bb\]/, /LB\[aa:A\]\[bb:B\]/]],
  'a standard result': ['(;GM[4]SZ[15]RE[B+R];B[hh])', 'writeSgf', [/RE\[B\+R(esign)?\]/]],
  'a standard set-up': ['(;GM[4]SZ[15]AB[hh]PL[W];W[ii])', 'writeSgf', [/AB\[hh\]/, /PL\[W\]/]],
  'RU is kept': ['(;GM[4]SZ[15]RU[Renju];B[hh])', 'writeSgf', [/GM\[4\]/, /RU\[Renju\]/]],
  'an ISO date in standard SGF': ['[Game "Gomoku"]\n[Date "09/13/2020"]\n[PenteRules "gomoku"]\n\n1. H8 ?', 'writeSgf', [/DT\[2020-09-13\]/]],
  'glyphs in PGN': ['1. K10 L9! 2. N10?? M7 $1', 'writePgn', [/L9(!| \$1)/, /N10(\?\?| \$4)/, /M7(!| \$1)/]],
  'glyphs from SGF': ['(;GM[101];B[K10];W[L9]TE[1];B[N10]BM[2])', 'writePgn', [/L9(!| \$1)/, /N10(\?\?| \$4)/]],
  'a line end in a comment': ['1. K10 {one\ntwo} L9', 'writePgn', [/\{one\r?\ntwo\}/]],
  'a timeout, as pente.org reads it': ['[Game "Pente"]\n[Result "1-0"]\n\n1. K10 L9 2. N10 Timeout:1 1-0', 'writePgn', [/\r\n\r\n1\. K10 L9 2\. N10 +1-0\s*$/]],
  'a swap, as pente.org reads it': ['[Game "Swap2-Pente"]\n\n1. K10 L9 2. N10 Choose:white B2 ?', 'writePgn', [/\r\n\r\n1\. K10 L9 2\. N10 B2 +\?\s*$/]],
  'no node without a stone': ['[Game "Pente"]\n[Result "1-0"]\n\n1. K10 L9 2. N10 Resign 1-0', 'writeSgf', [/RE\[W\]/], /;(?![BW]\[|FF)/],
};

function summaryOf(record) {
  const game = replay(record);
  const comments = [];
  for (let [node] = record.root.children; node; [node] = node.children) comments.push(node.comment);
  return {
    ...record,
    moves: game.history.map(({ point, choice }) => point ?? `=${choice}`).join(' '),
    comments: comments.filter(Boolean),
    winner: game.outcome?.winner,
    stones: game.board.flat().filter(Boolean).length,
  };
}

test.each(Object.entries(readings))('reading: %s', (_, [input, expected, options]) => {
  const read = () => readRecords(input, options).map(summaryOf);
  if (expected === REFUSED)
    expect(errorFrom(read)).toMatchObject({ code: REFUSED, line: expect.any(Number) });
  else expect(read()).toMatchObject(expected);
});

test.each(Object.entries(writings))('writing: %s', (_, [input, writer, wanted, unwanted]) => {
  const [record] = readRecords(input);
  const text = notation[writer](record);
  for (const pattern of wanted) expect(text).toMatch(pattern);
  if (unwanted) expect(text).not.toMatch(unwanted);
  expect(replay(readRecords(text)[0])).toEqual(replay(record));
});

test.each([
  ['1. K10 $14 L9 ($142 1... M9)', ['writeSgf', 'writePgn'], /K10 \$14 L9 \(1\.\.\. M9 \$142\)/],
  ['(;GM[101];B[K10]N[The {wedge}]BL[30])', ['writePgn', 'writeSgf'], /N\[The \{wedge\}\]BL\[30\]/],
  ['(;GM[4]SZ[15];B[hh]AR[aa:cc])', ['writePgn', 'writeSgf'], /AR\[aa:cc\]/],
  ['(;GM[101];B[K10]HASH[1]ROT[0];W[L9])', ['writePgn'], /1\. K10 L9 \?/],
  ['(;GM[4]RE[黑胜];B[hh])', ['writePgn', 'writeSgf'], /RE\[黑胜\]/],
  ['(;GM[101]AB[jj];W[kk])', ['writePgn'], /\[Game "Pente \(set-up\)"\]/],
  [
    'Piskvorky 15x15, 7:7, 1\n8,8,1250\na.zip\nb.zip\n3\n',
    ['writeSgf', 'writePgn', 'writePsq'],
    /7:7, 1\s+8,8,1250\s+a.zip\s+b.zip\s+3\s/,
  ],
])('%j passes through %j', (input, writers, wanted) => {
  expect(writers.reduce((text, writer) => notation[writer](readRecords(text)), input)).toMatch(wanted);
});

test('line ends never change a tag', () => {
  const lines = ['[Game "Pente"]', '[Event "a"] [Result "0-1"]', '[Result "?"]', '', '1. K10 ?'];
  for (const end of ['\n', '\r\n', '\r'])
    expect(readRecords(lines.join(end))[0].tags.Event).toBe('a"] [Result "0-1');
});
