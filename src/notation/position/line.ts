import { positionOf } from '../../game/access.js';
import type { Game } from '../../game/game.js';
import { type Setup, setupOf } from '../../game/setup.js';
import type { Color, Stone } from '../../rules/options.js';
import { mustBe } from '../../support/input.js';
import type { Sketch } from './sketch.js';

// rows, turn, then whichever of these apply:  5.5.2wb1.5.w4 _b _cw2b4 _pw1 _o3d _x _lr _fh8 _s

const LETTERS: Readonly<Record<Stone, string>> = {
  white: 'w',
  black: 'b',
  red: 'r',
  blue: 'u',
  green: 'g',
  yellow: 'y',
  power: 'p',
};
const STONES = new Map(Object.entries(LETTERS).map(([stone, letter]) => [letter, stone as Stone]));

const COUNTS = '((?:[wbrugy]\\d{1,16}){1,6})';
const LINE = new RegExp(
  `^([\\d.wbrugyp]{1,700})_([wbrugy])(?:_c${COUNTS})?(?:_p${COUNTS})?(?:_o(\\d)([dc])?)?(_x)?(?:_l([wbrugy]{1,4}))?(?:_f([a-z]\\d\\d?))?(_s)?$`,
);

export function positionLine(game: Game): string {
  const { capturedStones, powerStonesLeft, opening, bonus, left, simultaneous } = setupOf(positionOf(game));
  const { outcome } = game;
  const rows = game.board.map((row) =>
    row
      .map((stone) => (stone === null ? ' ' : LETTERS[stone]))
      .join('')
      .replace(/ +/g, (gap) => String(gap.length)),
  );
  const fields = [
    rows.join('.'),
    LETTERS[game.turn],
    countsField('c', capturedStones, 0),
    countsField('p', powerStonesLeft, game.rules.powerStones),
    opening && `o${opening.ply}${opening.deferred ? 'd' : ''}${opening.chosen ? 'c' : ''}`,
    bonus && 'x',
    left && `l${left.map((color) => LETTERS[color]).join('')}`,
    outcome?.reason === 'foul' && `f${outcome.point.toLowerCase()}`,
    simultaneous && 's',
  ];
  return fields.filter(Boolean).join('_');
}

function countsField(prefix: string, counts: Setup['capturedStones'] = {}, usual: number): string | false {
  const unusual = Object.entries(counts).filter(([, count]) => count !== usual);
  return (
    unusual.length > 0 &&
    prefix + unusual.map(([color, count]) => `${LETTERS[color as Color]}${count}`).join('')
  );
}

export function readPositionLine(text: string): Sketch {
  const match = LINE.exec(text.toLowerCase()) as (string | undefined)[] | null;
  const [, rows, turn = '', captured, power, ply, stage, bonus, left = '', foul, simultaneous] = match ?? [];
  if (rows === undefined || /\d{3}|(?:^|\D)0/.test(rows)) {
    throw mustBe('invalid-position', 'a position', 'a diagram, or a line such as "5.5.2wb1.5.w4_b"', text);
  }
  return {
    rows: rows.split('.').map(readRow),
    turn: STONES.get(turn) as Color,
    capturedStones: readCounts(captured),
    powerStonesLeft: readCounts(power),
    opening:
      ply === undefined ? undefined : { ply: Number(ply), deferred: stage === 'd', chosen: stage === 'c' },
    bonus: bonus !== undefined,
    left: Array.from(left, (letter) => STONES.get(letter) as Color),
    foul,
    simultaneous: simultaneous !== undefined,
  };
}

function readRow(text: string): (Stone | null)[] {
  return Array.from(
    text.replace(/\d+/g, (gap) => ' '.repeat(Number(gap))),
    (letter) => STONES.get(letter) ?? null,
  );
}

function readCounts(text = ''): Setup['capturedStones'] {
  const entries = [...text.matchAll(/(\D)(\d+)/g)].map(
    ([, letter, count]) => [STONES.get(letter), Number(count)] as const,
  );
  const counts = Object.fromEntries(entries) as Partial<Record<Color, number>>;
  if (Object.keys(counts).length < entries.length)
    throw mustBe('invalid-position', 'the counts', 'one for each color', text);
  return counts;
}
