// The pictures in the docs. After a change here or to `renderSvg`, `npm test -- --update` draws them again.
import { Game } from 'pente-rules';
import { shapes } from 'pente-rules/analysis';
import { renderSvg } from 'pente-rules/svg';
import { expect, test } from 'vitest';
import { play, pointsOf, setUp } from '../support/diagram.js';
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

const PICTURES = {
  board: renderSvg(moves('K10 L9 N10 L11 L10 M10 N11 K8 J7 L8')),
  lesson: renderSvg(three, { crop: true, marks: [...gains, { point: 'K9', shape: 'square' }] }),
  captures: examples(['O X X _', 'O X _', 'O X X X _', 'X O _ X']),
  groups: examples(['O X X X _', 'O X R _'], { players: 3 }),
  'self-capture': examples(['X O _ X']),
  breakable: renderSvg(play('. X . . .\n. O . . .\nO O O O _\n. . . . .', 'boat'), {
    ...BARE,
    marks: [{ point: 'B1', shape: 'cross' }],
  }),
  overline: examples(['O O O _ O O']),
  'double-three': drawn('. . . . . . / . . . O . . / . . . O . . / . O O _ . . / . . . . . .'),
  fouls: examples(['X . X _ X . X', 'O . X X _ . . X']),
  gravity: drawn('. . . / . _ . / _ O _'),
  'power-stones': examples(['O O * O _', '* X X _', 'O X * _', 'O O O _ * X O'], { powerStones: 2 }),
  'g-pente': renderSvg(moves('F6 G7', { variant: 'g-pente', size: 11 }), BARE),
  fours: examples(['+ O O O O +', 'X O O O O +', '. O O + O O .']),
  threes: examples(['. + O O O + .', 'X . O O O + .', '. O + O O .', 'X . O O O . X']),
  fork: drawn('. . . + . . . / . . . X . . . / . . . X . . . / . O O _ . . .'),
};

test.each(Object.entries(PICTURES))('docs/diagrams/%s.svg is up to date', async (name, picture) => {
  await expect(`${picture}\n`).toMatchFileSnapshot(`../../docs/diagrams/${name}.svg`);
});
