import { deepEqual, equal } from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from 'pente-rules';
import {
  addAction,
  gameAt,
  mergeRecords,
  promote,
  removeNode,
  replay,
  toRecord,
  walk,
  writePgn,
  writeSgf,
} from 'pente-rules/notation';
import { gameArbitrary } from 'pente-rules/testing';
import { describeGame } from 'pente-rules/text';
import { expect, test } from 'vitest';
import { readOne } from '../notation/samples.js';
import { deepFreeze, forAll, propertyTest } from '../support/helpers.js';

// White has four in a row, and resigned all the same.
const resigned = () =>
  deepFreeze(readOne('[Rated "N"]\n[Result "0-1"]\n\n1. K10 A1 2. L10 A3 3. M10 A5 4. N10 A7 0-1'));
const END = Array(8).fill(0);
const factsOf = (record) => ({ stones: replay(record).ply, result: record.result, tag: record.tags.Result });

test('a win that is added after a resignation is a variation, until it is promoted', () => {
  const { record, path } = addAction(resigned(), END, 'O10');
  expect(factsOf(record)).toEqual({ stones: 8, result: 'black', tag: '0-1' });
  expect(gameAt(record, path).outcome.winner).toBe('white');

  const promoted = promote(record, path).record;
  expect(factsOf(promoted)).toEqual({ stones: 9, result: 'white', tag: '1-0' });
  expect(describeGame(replay(promoted), { result: promoted.result })).toBe('White won with 5 in a row.');
});

test('an edit that is taken back leaves the record as it was', () => {
  const playedOn = addAction(resigned(), END, 'O10');
  expect(removeNode(playedOn.record, playedOn.path)).toEqual(resigned());

  const other = addAction(resigned(), [0], 'T1');
  const promoted = promote(other.record, other.path);
  expect(factsOf(promoted.record)).toEqual({ stones: 2, result: 'unknown', tag: '?' });
  expect(removeNode(promoted.record, promoted.path)).toEqual(resigned());
});

test("SGF's reason for a result goes with its line", () => {
  const record = readOne('(;GM[4]SZ[15]RE[B+T];B[hh](;W[ii])(;W[gg]))');
  const promoted = promote(record, [0, 1]).record;
  expect(writeSgf(promoted)).toContain('RE[?]');
  expect(writeSgf(promote(readOne(writePgn(promoted)), [0, 1]).record)).toContain('RE[B+T]');
  expect(writeSgf(removeNode(record, [0, 0]))).not.toContain('B+');
});

test('a result in unknown words becomes a comment at the end of its line', () => {
  const promoted = promote(readOne('(;GM[4]SZ[15]RE[黑胜];B[hh](;W[ii])(;W[gg]))'), [0, 1]).record;
  expect(promoted.tags.RE).toBeUndefined();
  expect(promoted.root.children[0].children[1].comment).toBe('黑胜');
});

test('a result with no moves stays when a move is added', () => {
  const { record, path } = addAction({ ...toRecord(Game.create()), result: 'draw' }, [], 'K10');
  expect({ path, result: record.result, stones: replay(record).ply }).toEqual({
    path: [1],
    result: 'draw',
    stones: 0,
  });
});

test('a merge never gives a result to another line', () => {
  const merge = (...texts) => factsOf(mergeRecords(texts.map((text) => readOne(text))));
  expect(merge('1. K10 L9 0-1', '1. K10 J9 (1... L9 2. N10) 0-1')).toMatchObject({
    stones: 2,
    result: 'black',
  });
  expect(merge('1. K10 L9 0-1', '1. K10 L9 2. N10 1-0')).toMatchObject({ stones: 3, result: 'unknown' });
  expect(merge('1. K10 L9 0-1', '1. K10 L9 Resign:1 1-0')).toMatchObject({ stones: 2, result: 'white' });
});

const SMALL = { size: 5, lineLength: 3 };
const starts = fc.tuple(
  gameArbitrary({
    rules: fc.constantFrom(
      SMALL,
      { ...SMALL, opening: 'pie' },
      { ...SMALL, players: 3 },
      { variant: 'freestyle', ...SMALL },
    ),
    maxPly: 5,
  }),
  fc.constantFrom('white', 'black', 'draw', 'unknown'),
);
const edits = fc.array(
  fc.tuple(fc.constantFrom('add', 'extend', 'extend', 'promote', 'remove', 'pgn', 'sgf'), fc.nat(), fc.nat()),
  { maxLength: 25, size: 'max' },
);

const stonesOf = (game) => game.history.filter(({ type }) => type !== 'end');
const isSameLine = (a, b) => JSON.stringify(stonesOf(a)) === JSON.stringify(stonesOf(b));
const resultShownBy = ({ outcome }) => (outcome === null ? 'unknown' : (outcome.winner ?? 'draw'));

propertyTest(
  'after any edits, the result describes the main line, and is lost only when its line is cut',
  () => {
    forAll(fc.tuple(starts, edits), 400, ([[played, said], steps]) => {
      const given = played.isOver ? resultShownBy(played) : said;
      let record = { ...toRecord(played), result: given };
      let isCut = false;
      const places = () => [{ path: [], game: gameAt(record, []), node: record.root }, ...walk(record)];

      for (const [kind, where, which] of steps) {
        const choices = places().filter(({ node }) => kind !== 'extend' || node.children.length === 0);
        const { path, game } = choices[where % choices.length];
        if (kind === 'pgn' || kind === 'sgf') {
          record = readOne((kind === 'pgn' ? writePgn : writeSgf)(record));
        } else if (kind === 'promote') {
          const promoted = promote(deepFreeze(record), path);
          deepEqual(gameAt(promoted.record, promoted.path).history, game.history);
          record = promoted.record;
        } else if (kind === 'remove' && path.length > 0) {
          const isOnPlayedLine = game.history.every(
            (action, index) =>
              action.type === 'end' || JSON.stringify(action) === JSON.stringify(played.history[index]),
          );
          isCut ||= isOnPlayedLine;
          record = removeNode(deepFreeze(record), path);
        } else if (kind !== 'remove' && !game.isOver) {
          const actions = game.legalActions();
          record = addAction(deepFreeze(record), path, actions[which % actions.length]).record;
        }

        // Only the game that was played can have a result that its stones do not show.
        const main = replay(record);
        const isPlayedLine = !isCut && given !== 'unknown' && isSameLine(main, played);
        equal(record.result, isPlayedLine ? given : resultShownBy(main));
        if (main.isOver) equal(record.result, resultShownBy(main));
      }

      if (isCut || given === 'unknown') return;
      const ends = places().filter(
        ({ game, node }) => isSameLine(game, played) && node.children.length === 0,
      );
      equal(ends.length, 1);
      equal(promote(record, ends[0].path).record.result, given);
    });
  },
);
