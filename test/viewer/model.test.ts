import fc from 'fast-check';
import { Game } from 'pente-rules';
import { annotationsAt, gameAt, readRecords, toRecord, walk } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { edited, MARK_TOOLS } from '../../src/viewer/edits.js';
import { rowsOf, variationsAround } from '../../src/viewer/rows.js';
import { Shown } from '../../src/viewer/shown.js';
import { pathTo, Spot, spotAt, stepFrom } from '../../src/viewer/tree.js';
import { anyGame, deepFreeze, failure, forAll, moves, propertyTest } from '../support/helpers.js';

const STEPS = ['first', 'previous', 'previous', 'previous', 'next', 'last', 'up', 'down', 'return'];
const gesture = fc.tuple(
  fc.constantFrom(...STEPS, 'move', 'move', 'move', 'move', 'promote', 'remove', 'mark', 'arrow', 'comment'),
  fc.nat(),
);

function editOf(type, pick, { game, depth }) {
  const [point, to] = [pick, pick >> 3].map((index) => game.toPoint({ x: index % 3, y: 0 }));
  const actions = game.legalActions();
  if ((type === 'move' && game.isOver) || (type === 'remove' && depth === 0))
    return { type: 'comment', text: '' };
  return {
    type,
    action: actions[pick % Math.min(actions.length, 4)],
    tool: MARK_TOOLS[pick % 5],
    point,
    from: point,
    to,
    text: `${pick}`,
  };
}

propertyTest(
  'after any steps and edits, the spot is the game at its path, and the rows hold each move once',
  () => {
    forAll(
      fc.tuple(anyGame({ maxPly: 6 }), fc.array(gesture, { minLength: 25, maxLength: 40 })),
      60,
      ([game, gestures]) => {
        const shown = new Shown();
        shown.setRecord(deepFreeze(toRecord(game)));
        for (const [type, pick] of gestures) {
          if (STEPS.includes(type)) shown.goTo(stepFrom(shown.spot, type));
          else {
            const edit = shown.offer(editOf(type, pick, shown.spot));
            shown.setRecord(deepFreeze(edit.record));
            expect(pathTo(shown.spot)).toEqual(edit.path);
          }
          const { record, root, spot } = shown;
          expect(spot.game).toEqual(gameAt(record, pathTo(spot)));
          const listed = (isOpen) => rowsOf(root, isOpen).flatMap(({ spots }) => spots);
          expect(
            listed(() => true)
              .map((each) => String(pathTo(each)))
              .sort(),
          ).toEqual(['', ...Array.from(walk(record), ({ path }) => String(path))].sort());
          expect(listed((variation) => variationsAround(spot).includes(variation))).toContain(spot);
        }
      },
    );
  },
);

test('variations follow the move that they replace', () => {
  const [record] = readRecords('1. A1 A2 (1... B2 2. B3 (2. C3)) (1... D2) 2. A3');
  const layout = (isOpen) =>
    rowsOf(Spot.rootOf(record), isOpen).map(
      ({ level, spots }) => `${level}:${spots.map(({ action }) => action?.point ?? '')}`,
    );
  expect(layout(() => true)).toEqual(['0:,A1,A2', '1:B2,B3', '2:C3', '1:D2', '0:A3']);
  expect(layout(() => false)).toEqual(['0:,A1,A2', '1:B2,D2', '0:A3']);
});

test('a mark or an arrow that is added twice is gone, and labels take the free letters', () => {
  const notes = (...edits) =>
    annotationsAt(
      edits.reduce((record, edit) => edited(record, [], edit).record, toRecord(Game.create())),
      [],
    );
  const label = (point) => ({ type: 'mark', tool: 'label', point });
  const arrow = { type: 'arrow', from: 'A1', to: 'B2' };
  expect(notes(label('A1'), label('A2'), label('A1'), label('A3'), arrow)).toEqual({
    marks: [
      { point: 'A2', label: 'B' },
      { point: 'A3', label: 'A' },
    ],
    arrows: [{ from: 'A1', to: 'B2' }],
  });
  expect(notes(arrow, arrow, { type: 'glyph', glyph: null })).toEqual({});
});

test.each([
  ['follows a game that grows', [0, 0], 'A1 A2 A3', 3],
  ['follows a take-back', [0, 0], 'A1', 1],
  ['stays where a person looks back', [0], 'A1 A2 A3', 1],
  ['opens another game at its end', [0], 'A1 B2 A3', 3],
])('a viewer %s', (_, path, next, depth) => {
  const shown = new Shown();
  shown.setGame(moves('A1 A2'));
  shown.setPath(path);
  shown.setGame(moves(next));
  expect(shown.spot.depth).toBe(depth);
});

test('an illegal move is a fault from there on, and a bad record changes nothing', () => {
  const shown = new Shown();
  const [record] = readRecords('1. A1 A1 (1... B1) 2. A2');
  shown.setRecord(record);
  const [bad, good] = spotAt(shown.root, [0]).children;
  expect([bad.fault, shown.end.fault, good.fault, shown.game.ply]).toEqual([bad, bad, undefined, 1]);
  expect(failure(() => shown.setRecord({ ...record, root: { children: [7] } }))).toContain(
    'invalid-argument',
  );
  expect(failure(() => shown.setPath([5]))).toContain('leads nowhere');
  expect(shown.record).toBe(record);
});
