import { deepEqual, equal, match, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { Game, isPenteError, variants } from 'pente-rules';
import { decodeGame, encodeGame } from 'pente-rules/notation';
import { gameArbitrary } from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { checksumOf } from '../../src/notation/link/link.js';
import { anyGame, anyGameFromSetup, errorFrom, failure, forAll, moves, sample } from '../support/helpers.js';

test('any game survives a link', () => {
  forAll(fc.oneof(anyGame(), anyGame({ finished: true, maxPly: 5 }), anyGameFromSetup()), 300, (game) => {
    const link = encodeGame(game);
    match(link, /^[\w-]+$/);
    deepEqual(decodeGame(` ${link}\n`).toJSON(), game.toJSON());
  });
});

test('so do the largest values', () => {
  const rules = {
    size: 25,
    players: 6,
    teamSize: 3,
    capturedStonesToWin: 200,
    bonusPoints: Game.create({ size: 25 }).legalMoves(),
  };
  const game = Game.create(rules)
    .place('Z1')
    .resign(17, 'forfeit')
    .end({ winner: null, reason: 'adjudication' });
  expect(decodeGame(encodeGame(game))).toEqual(game);
});

test('thirty moves take at most 70 characters, in every variant', () => {
  for (const variant of Object.keys(variants)) {
    const games = sample(gameArbitrary({ rules: { variant }, minPly: 30, maxPly: 30, finished: false }), 2);
    for (const game of games) expect(encodeGame(game).length).toBeLessThanOrEqual(70);
  }
});

const edit = fc.tuple(fc.nat(), fc.nat(3), fc.string({ unit: fc.constantFrom(...'AB_-9z'), maxLength: 2 }));
const edited = (text, [at, length, insert]) =>
  text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);
const links = fc.constantFrom(
  ...sample(fc.oneof(anyGame({ maxPly: 8 }), anyGameFromSetup()), 30).map(encodeGame),
);

test('a link that is cut or changed is refused', () => {
  const link = encodeGame(moves('K10 L9 N10 M7'));
  for (let length = 0; length < link.length; length++)
    expect(failure(() => decodeGame(link.slice(0, length)))).toMatch(/^invalid-save: .* cut short/);
  forAll(fc.tuple(links, edit), 1000, ([text, change]) => {
    if (edited(text, change) !== text)
      equal(errorFrom(() => decodeGame(edited(text, change))).code, 'invalid-save');
  });
});

test('forged bits with a right checksum give a legal game, or invalid-save', () => {
  const seen = { opened: 0, refused: 0 };
  forAll(fc.tuple(links, edit), 2000, ([text, change]) => {
    const body = edited(text.slice(0, -4), change);
    try {
      const game = decodeGame(body + checksumOf(body));
      deepEqual(Game.fromJSON(game.toJSON()), game);
      seen.opened++;
    } catch (error) {
      ok(isPenteError(error) && error.code === 'invalid-save', error);
      seen.refused++;
    }
  });
  expect(Math.min(seen.opened, seen.refused)).toBeGreaterThan(100);
  expect(failure(() => decodeGame(`2AA${checksumOf('2AA')}`))).toContain('its version must be "1"');
  expect(errorFrom(() => decodeGame('A'.repeat(4_000_001))).code).toBe('too-large');
});
