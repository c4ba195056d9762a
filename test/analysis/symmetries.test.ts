import { deepEqual, equal } from 'node:assert/strict';
import { canonical, inverse, symmetries, transform, transformPoint } from 'pente-rules/analysis';
import { expect, test } from 'vitest';
import { anyGameFromSetup, failure, forAll, moves, propertyTest } from '../support/helpers.js';

test('where each symmetry takes a point', () => {
  const images = symmetries('standard').map((symmetry) => [
    symmetry,
    transformPoint('B19', symmetry, 'standard'),
  ]);
  expect(Object.fromEntries(images)).toEqual({
    identity: 'B19',
    rotate90: 'T18',
    rotate180: 'S1',
    rotate270: 'A2',
    flipX: 'S19',
    flipY: 'B1',
    transpose: 'A18',
    antiTranspose: 'T2',
  });
});

test.each([
  [{ width: 8 }, ['identity', 'rotate180', 'flipX', 'flipY']],
  ['four-in-a-row', ['identity', 'flipX']],
  [{ bonusPoints: ['A1', 'K10'] }, ['identity', 'antiTranspose']],
])('%j allows %j', (rules, allowed) => {
  expect(symmetries(rules)).toEqual(allowed);
  expect(failure(() => transformPoint('A1', 'transpose', rules))).toMatch(
    /^invalid-argument: symmetry, under these rules, must be/,
  );
});

propertyTest('all images of a game share one canonical key, and each symmetry has an inverse', () => {
  forAll(anyGameFromSetup(), 80, (game) => {
    const { key, symmetry } = canonical(game);
    equal(transform(game, symmetry).key, key);
    for (const other of symmetries(game.rules)) {
      equal(canonical(transform(game, other)).key, key);
      deepEqual(transform(transform(game, other), inverse(other)), game);
    }
  });
});

test('positions that are not images of each other do not', () => {
  expect(canonical(moves('K10 L9')).key).not.toBe(canonical(moves('K10 L10')).key);
  expect(canonical(moves('K10')).symmetry).toBe('identity');
});
