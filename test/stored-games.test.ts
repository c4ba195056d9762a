import { Game, variants } from 'pente-rules';
import { readPosition, readRecords, replay } from 'pente-rules/notation';
import { describe, expect, test } from 'vitest';
import stored from './fixtures/format-1.json';
import { picture } from './support/diagram.js';

// Users hold files like these. A change that breaks one needs a migration, not a new fixture.

test('there is a stored game of every variant', () => {
  expect(stored.map(({ name }) => name)).toEqual(
    expect.arrayContaining(Object.keys(variants).filter((name) => !['renju', 'freestyle'].includes(name))),
  );
});

describe.each(stored)('format 1: $name', ({ save, pgn, sgf, position, expected }) => {
  test('the save opens', () => {
    const game = Game.fromJSON(save);
    expect(game.history).toEqual(save.actions);
    expect({
      rules: game.rules,
      board: picture(game),
      captured: game.toSetup().capturedStones,
      seat: game.seat,
      outcome: game.outcome,
    }).toMatchObject(expected);
  });

  test('the records open as the same game, with their text', () => {
    for (const [record] of [readRecords(pgn), readRecords(sgf)]) {
      expect(replay(record)).toEqual(Game.fromJSON(save));
      expect([record.tags.Event, record.root.comment]).toEqual([
        save.setup ? 'Two\r\nlines' : 'Stored',
        save.setup && '{braces} 100%',
      ]);
    }
  });

  test('the position line opens', () => {
    expect(readPosition(position.line, save.rules).toSetup()).toEqual(
      Game.fromJSON(save).at(position.after).toSetup(),
    );
  });
});
