import { Game, variants } from 'pente-rules';
import { actionSpace, bookKey } from 'pente-rules/analysis';
import { annotationsAt, decodeGame, promote, readPosition, readRecords, replay } from 'pente-rules/notation';
import { Table } from 'pente-rules/table';
import { describe, expect, test } from 'vitest';
import stored from './fixtures/format-1.json';
import release11 from './fixtures/release-1.1.json';
import release12 from './fixtures/release-1.2.json';
import release13 from './fixtures/release-1.3.json';
import release14 from './fixtures/release-1.4.json';
import { picture } from './support/diagram.js';

// Users hold files like these. A change that breaks one needs a migration, not a new fixture.

test('there is a stored game of every variant', () => {
  const storedRules = [...stored, ...release11.games].map(({ save }) => Game.fromJSON(save).rules);
  expect(storedRules).toEqual(expect.arrayContaining(Object.values(variants)));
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

function expectToOpen({ save, pgn, sgf, position, outcome, activeColors }) {
  const game = Game.fromJSON(save);
  expect([game.history, game.outcome, game.activeColors]).toEqual([save.actions, outcome, activeColors]);
  for (const file of [pgn, sgf]) expect(replay(readRecords(file)[0])).toEqual(game);
  const reopened = readPosition(position.line, save.rules);
  const original = game.at(position.after);
  expect([reopened.key, reopened.outcome]).toEqual([original.key, original.outcome]);
}

describe('release 1.1', () => {
  test.each(release11.games)('$name', expectToOpen);

  test('a study opens with its variation, glyphs and marks', () => {
    const { files, save, annotations } = release11.study;
    for (const file of files) {
      const [record] = readRecords(file);
      expect([replay(record), record.tags.Event]).toEqual([Game.fromJSON(save), 'Study']);
      expect(annotations.map(({ path }) => ({ path, ...annotationsAt(record, path) }))).toEqual(annotations);
    }
  });

  test('links open', () => {
    for (const { link, save } of release11.links)
      expect(decodeGame(link).toJSON()).toEqual(Game.fromJSON(save).toJSON());
  });

  test('book ids and book points stay the same', () => {
    for (const { save, id, toBook } of release11.books) {
      const key = bookKey(Game.fromJSON(save));
      expect([key.id, ...Object.keys(toBook).map(key.toBook)]).toEqual([id, ...Object.values(toBook)]);
    }
  });
});

describe('release 1.2', () => {
  test.each(release12.games)('$name', (stored) => {
    expectToOpen(stored);
    const { link, moves, save } = stored;
    for (const game of [decodeGame(link), replay(readRecords(moves, { rules: save.rules })[0])])
      expect(game.toJSON()).toEqual(save);
  });

  test.each(release12.gomocup)('$name', ({ file, offsets, save, result, tags }) => {
    const [record] = readRecords(file);
    expect([replay(record).toJSON(), record.result, record.tags]).toEqual([
      save,
      result,
      { ...tags, PsqLevels: '11:11, 0' },
    ]);
    expect(replay(readRecords(offsets, { rules: save.rules, style: 'offsets' })[0]).toJSON()).toEqual(save);
  });
});

describe('release 1.3', () => {
  test.each(release13.tables)('$name', ({ save, deadline, timeLeft }) => {
    const table = Table.fromJSON(save);
    expect(table.toJSON()).toMatchObject(save);
    expect({ deadline: table.deadline, timeLeft: table.timeLeft(0, 9000) }).toEqual({ deadline, timeLeft });
  });
});

describe('release 1.4', () => {
  test.each(release14.tables)('$name', ({ save, deadline, timeLeft }) => {
    const table = Table.fromJSON(save);
    expect(table.toJSON()).toMatchObject(save);
    expect({ deadline: table.deadline, timeLeft: table.timeLeft(0, 9000) }).toEqual({ deadline, timeLeft });
  });

  test.each(release14.spaces)('the indexes and planes of $name stay the same', ({ save, ...expected }) => {
    const game = Game.fromJSON(save);
    const space = actionSpace(game.rules);
    const [, height, width] = space.shape;
    const planes = space.planes(game);
    expect({
      name: expected.name,
      shape: space.shape,
      indexes: game.history.filter(({ type }) => type !== 'resign').map(space.indexOf),
      lastActions: space.actions.slice(-3),
      planes: Array.from({ length: space.shape[0] }, (_, index) =>
        planes
          .subarray(index * width * height, (index + 1) * width * height)
          .reduce((sum, value, at) => sum + value * (at + 1), 0),
      ),
    }).toEqual(expected);
  });

  test('a study keeps the result of a line that is no longer the main one', () => {
    for (const file of release14.study.files) {
      const [record] = readRecords(file);
      expect(record.result).toBe('unknown');
      expect(promote(record, release14.study.path).record.result).toBe('white');
    }
  });
});
