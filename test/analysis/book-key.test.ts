import { deepEqual, equal, match } from 'node:assert/strict';
import { Game } from 'pente-rules';
import { bookKey, canonical, symmetries, transform, transformPoint } from 'pente-rules/analysis';
import { expect, test } from 'vitest';
import { anyGame, forAll, moves, propertyTest, timelineOf } from '../support/helpers.js';

test('replies that the position makes equal are one', () => {
  const { toBook, fromBook } = bookKey(moves('K10'));
  expect(new Set(['L9', 'J9', 'J11', 'L11'].map(toBook)).size).toBe(1);
  expect(['L9', 'J9', 'J11', 'L11']).toContain(fromBook(toBook('L9')));
  expect(new Set(moves('K10').legalMoves().map(toBook)).size).toBe(54);
  expect(
    new Set(
      Game.create('four-in-a-row')
        .legalMoves()
        .map(bookKey(Game.create('four-in-a-row')).toBook),
    ).size,
  ).toBe(4);
});

propertyTest('all images share an id and their book moves, and other positions have other ids', () => {
  forAll(anyGame(), 60, (game) => {
    const { id, toBook } = bookKey(game);
    match(id, /^[0-9a-z]{21}$/);
    for (const symmetry of symmetries(game.rules)) {
      const image = transform(game, symmetry);
      const book = bookKey(image);
      equal(book.id, id);
      for (const point of game.legalMoves().slice(0, 3)) {
        equal(book.toBook(transformPoint(point, symmetry, game.rules)), toBook(point));
        equal(canonical(image.place(book.fromBook(toBook(point)))).key, canonical(game.place(point)).key);
      }
    }
    const count = (describe) => new Set(timelineOf(game).map(describe)).size;
    deepEqual(
      count((each) => bookKey(each).id),
      count((each) => canonical(each).key),
    );
  });
});
