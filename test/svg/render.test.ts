import { deepEqual, equal } from 'node:assert/strict';
import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { Game } from 'pente-rules';
import { renderSvg } from 'pente-rules/svg';
import { expect, test } from 'vitest';
import { play } from '../support/diagram.js';
import { anyGame, failure, forAll, moves } from '../support/helpers.js';

const parser = new new JSDOM().window.DOMParser();

function draw(game, options) {
  const picture = parser.parseFromString(renderSvg(game, options), 'image/svg+xml').documentElement;
  equal(picture.localName, 'svg');
  const all = (selector) => [...picture.querySelectorAll(selector)];
  const pointsOf = (name) =>
    all(`.pente-${name} circle`).map((circle) =>
      game.toPoint({ x: circle.getAttribute('cx') / 32, y: circle.getAttribute('cy') / 32 }),
    );
  return {
    all,
    pointsOf,
    texts: (selector) => all(selector).map((node) => node.textContent),
    viewBox: picture.getAttribute('viewBox'),
  };
}

test('any game is well-formed XML with each stone in its place, and no id to clash with another picture', () => {
  forAll(fc.tuple(anyGame(), fc.boolean()), 40, ([game, crop]) => {
    const { pointsOf, all } = draw(game, { crop });
    for (const stone of [...game.rules.colors, 'power']) deepEqual(pointsOf(stone), game.stones(stone));
    equal(all('[id], style').length, 0);
  });
});

test('the last move and its capture are shown, unless turned off or marked', () => {
  const game = moves('K10 L10 A1 M10 N10');
  expect([draw(game).pointsOf('last-move'), draw(game).pointsOf('captured')]).toEqual([
    ['N10'],
    ['M10', 'L10'],
  ]);
  expect(draw(game, { lastMove: false }).all('.pente-last-move, .pente-captured')).toEqual([]);
  expect(draw(game, { marks: [{ point: 'n10', label: '5' }] }).pointsOf('last-move')).toEqual([]);
  const poofed = draw(play('X O _ X\n. . . .\n. . . .', 'poof'));
  expect([poofed.pointsOf('last-move'), poofed.pointsOf('captured')]).toEqual([[], ['B3', 'C3']]);
});

test('a line is drawn as winning or as pending', () => {
  const diagram = '. X . . .\n. O . . .\nO O O O _\n. . . . .';
  const lines = (game, name) =>
    draw(game)
      .all(`.pente-${name}-line path`)
      .map((path) => path.getAttribute('d'));
  expect([lines(play(diagram), 'winning')[0], lines(play(diagram), 'pending')]).toEqual(['M0 64L128 64', []]);
  expect([lines(play(diagram, 'boat'), 'pending')[0], lines(play(diagram, 'boat'), 'winning')]).toEqual([
    'M0 64L128 64',
    [],
  ]);
});

test('the opening zone is shaded only while it applies', () => {
  const game = moves('K10 L10 N10', 'tournament');
  const squares = (ply) =>
    draw(game.at(ply)).all('.pente-zone path')[0]?.getAttribute('d').match(/M/g).length;
  expect([0, 1, 2, 3].map(squares)).toEqual([undefined, undefined, 25, undefined]);
});

test('star points, coordinates and a crop', () => {
  expect(draw(Game.create()).pointsOf('stars')).toHaveLength(9);
  expect(draw(Game.create({ size: 9 })).pointsOf('stars')).toEqual(['E5']);
  expect(draw(Game.create(), { coordinates: false }).all('text')).toEqual([]);
  expect(draw(Game.create(), { crop: true }).viewBox).toBe(draw(Game.create()).viewBox);
  const cropped = draw(moves('B1'), { crop: true, marks: [{ point: 'C2', shape: 'cross' }] });
  expect([...new Set(cropped.texts('.pente-coordinates text'))].join('')).toBe('ABCDE4321');
  expect(cropped.pointsOf('stars')).toEqual(['D4']);
});

test('a label and a title stay text', () => {
  const words = '</text><script>"&\'';
  const { all, texts } = draw(Game.create(), {
    title: `${words}\0\uD800😀`,
    marks: [{ point: 'A1', label: words }],
  });
  expect([texts('title'), texts('.pente-marks text'), all('script')]).toEqual([
    [`${words}\uFFFD\uFFFD😀`],
    [words],
    [],
  ]);
  expect(draw(moves('K10').resign(1)).texts('title')).toEqual(['A 19×19 board, won by white']);
});

test.each([{ size: 9 }, { crop: 'yes' }, { title: 1 }, { marks: [{ point: 'A1', shape: 'star' }] }])(
  '%j is refused',
  (options) => {
    expect(failure(() => renderSvg(Game.create(), options))).toMatch(/^invalid-argument/);
  },
);

test('numbers, arrows, Renju’s letters and plain colors', () => {
  const game = moves('K10 L10 A1 M10 N10 L10');
  const options = {
    numbers: true,
    lettering: 'renju',
    arrows: [{ from: 'A1', to: { x: 3, y: 18 } }],
    marks: [{ point: 'A1', shape: 'circle' }],
  };
  const { texts, all } = draw(game, options);
  expect(texts('.pente-numbers text').sort()).toEqual(['1', '5', '6']);
  expect([...new Set(texts('.pente-coordinates text'))].slice(7, 10)).toEqual(['H', 'I', 'J']);
  expect(all('.pente-arrows path')[0].getAttribute('transform')).toBe('translate(0 576) rotate(0)');
  expect(renderSvg(game, { ...options, cssVariables: false })).not.toMatch(/var\(|style/);
  expect(failure(() => renderSvg(game, { arrows: [{ from: 'A1', to: 'Z1' }] }))).toContain('off-board');
});

test('the color of a mark or an arrow is only ever a color', () => {
  const color = 'red" onload="x;fill:url(//a)';
  const svg = renderSvg(Game.create(), {
    marks: [
      { point: 'A1', shape: 'circle', color },
      { point: 'A2', label: 'A', color },
    ],
    arrows: [{ from: 'A1', to: 'C3', color }],
  });
  expect(svg.match(/\w+="[^"]*onload[^"]*"/g)).toEqual(
    Array(3).fill('color="red&#34; onload=&#34;x;fill:url(//a)"'),
  );
});
