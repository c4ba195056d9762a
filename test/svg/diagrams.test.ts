// The pictures in the docs. After a change here or to `renderSvg`, `npm test -- --update` draws them again.
import { Game } from 'pente-rules';
import { forks, shapes } from 'pente-rules/analysis';
import { renderSvg } from 'pente-rules/svg';
import { expect, test } from 'vitest';
import { play, pointsOf, setUp, verdict } from '../support/diagram.js';
import { moves } from '../support/helpers.js';

const BARE = { coordinates: false };

/** Rows are separated by `/`. Each `_` is the point to play, and is marked with a triangle. */
function drawn(rows, rules = {}) {
  const diagram = rows.replaceAll(' / ', '\n');
  const game = setUp(diagram, rules);
  const marksOn = (symbol, shape) => pointsOf(diagram, symbol).map((point) => ({ point, shape }));
  return renderSvg(game, { ...BARE, marks: [...marksOn('_', 'triangle'), ...marksOn('+', 'cross')] });
}

/** Examples of one row each, with an empty row between them. */
function examples(rows, rules) {
  const width = Math.max(...rows.map((row) => row.split(' ').length));
  const padded = (row) => [...row.split(' '), ...Array(width).fill('.')].slice(0, width).join(' ');
  const spaced = rows.length === 1 ? ['.', rows[0], '.'] : rows.flatMap((row) => ['.', row]).slice(1);
  return drawn(spaced.map(padded).join(' / '), rules);
}

const three = Game.fromPosition({ stones: { white: ['J10', 'K10', 'L10'], black: ['K9', 'L11'] } });
const gains = shapes(three)[0].gains.map((point, index) => ({ point, label: 'AB'[index] }));

const CAPTURES = ['O X X _', 'O X _', 'O X X X _', 'X O _ X'];
const FOULS = ['X . X _ X . X', 'O . X X _ . . X'];
const POWER = ['O O * O _', '* X X _', 'O X * _', 'O O O _ * X O'];
const FOURS = ['+ O O O O +', 'X O O O O +', '. O O + O O .'];
const THREES = ['. + O O O + .', 'X . O O O + .', '. O + O O .', 'X . O O O . X'];
const FORK = '. . . + . . . / . . . X . . . / . . . X . . . / . O O _ . . .';

const PICTURES = {
  board: renderSvg(moves('K10 L9 N10 L11 L10 M10 N11 K8 J7 L8')),
  lesson: renderSvg(three, { crop: true, marks: [...gains, { point: 'K9', shape: 'square' }] }),
  captures: examples(CAPTURES),
  groups: examples(['O X X X _', 'O X R _'], { players: 3 }),
  'self-capture': examples(['X O _ X']),
  breakable: renderSvg(play('. X . . .\n. O . . .\nO O O O _\n. . . . .', 'boat'), {
    ...BARE,
    marks: [{ point: 'B1', shape: 'cross' }],
  }),
  overline: examples(['O O O _ O O']),
  'double-three': drawn('. . . . . . / . . . O . . / . . . O . . / . O O _ . . / . . . . . .'),
  fouls: examples(FOULS),
  gravity: drawn('. . . / . _ . / _ O _'),
  'power-stones': examples(POWER, { powerStones: 2 }),
  'g-pente': renderSvg(moves('F6 G7', { variant: 'g-pente', size: 11 }), BARE),
  fours: examples(FOURS),
  threes: examples(THREES),
  fork: drawn(FORK),
};

test.each(Object.entries(PICTURES))('docs/diagrams/%s.svg is up to date', async (name, picture) => {
  await expect(`${picture}\n`).toMatchFileSnapshot(`../../docs/diagrams/${name}.svg`);
});

/** A row between two empty ones. */
const alone = (row) => [row.replace(/\S/g, '.'), row, row.replace(/\S/g, '.')].join('\n');

test('each row of a picture captures or wins as its text says', () => {
  const taken = (rules) => (row) => play(alone(row), rules).stonesCapturedBy('white');
  expect(CAPTURES.map(taken({}))).toEqual([2, 0, 0, 0]);
  expect(POWER.map(taken({ powerStones: 2 }))).toEqual([0, 2, 2, 0]);
  expect(POWER.map((row) => play(alone(row), { powerStones: 2 }).isOver)).toEqual([true, false, false, true]);
  expect(verdict(alone(FOULS[0]), 'renju', { turn: 'black' })).toBe('double-four');
});

test('the pictured shapes have the names and gains that they are given', () => {
  const found = [...FOURS, ...THREES].map((row) => {
    const game = setUp(alone(row));
    const [shape] = shapes(game);
    expect(shape?.gains ?? []).toEqual(pointsOf(alone(row), '+').map((point) => game.toPoint(point)));
    return shape?.kind;
  });
  expect(found).toEqual([
    'open-four',
    'four',
    'split-four',
    'open-three',
    'open-three',
    'split-three',
    undefined,
  ]);
  expect(forks(setUp(FORK.replaceAll(' / ', '\n')))).toMatchObject([
    { point: 'D1', shapes: [{ kind: 'open-three' }], captures: [{ point: 'D4' }] },
  ]);
});
