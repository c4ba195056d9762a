// A person types, steps and edits, while the page answers late, with copies, or not at all.
import fc from 'fast-check';
import { annotate, annotationsAt, readRecords, walk, writePgn } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { kindOf } from '../../src/viewer/edits.js';
import { Shown } from '../../src/viewer/shown.js';
import { stepFrom, trailTo } from '../../src/viewer/tree.js';
import { deepFreeze, forAll, propertyTest } from '../support/helpers.js';

const TREE = '1. K10 L9 (1... L10 2. M10) (1... J9) 2. N10 M7';
const STEPS = ['next', 'next', 'next', 'previous', 'up', 'down', 'last'];
const COPIES = {
  same: (record) => record,
  json: (record) => JSON.parse(JSON.stringify(record)),
  pgn: (record) => readRecords(writePgn(record))[0],
};

/** A viewer's model in a page that keeps its answers in a queue until `deliver`. */
function startEditing({ copy = 'same', refuses, echoes = false } = {}) {
  const shown = new Shown();
  const queue = [];
  const page = { record: deepFreeze(readRecords(TREE)[0]) };
  function give(record) {
    page.record = deepFreeze(record);
    shown.setRecord(record).forEach(tell);
  }
  function tell({ record, edit }) {
    if (kindOf(edit) === refuses) return;
    queue.push(COPIES[copy](record));
    // It keeps the edit at once, and later gives the server's copy too.
    if (echoes) give(record);
  }
  give(page.record);
  return {
    shown,
    page,
    edit: (edit) => tell(shown.offer(edit)),
    deliver(count = Infinity) {
      for (let left = count; left > 0 && queue.length > 0; left--) give(queue.shift());
    },
  };
}

const nameOf = (spot) =>
  trailTo(spot)
    .map(({ action }) => action?.point)
    .join(' ')
    .trim();

/** The comment of each move, by the moves that lead to it. */
function commentsOf(record) {
  const entries = Array.from(walk(record), ({ game, path }) => [
    game.history.map(({ point }) => point).join(' '),
    annotationsAt(record, path).comment ?? '',
  ]);
  return new Map([['', record.root.comment ?? ''], ...entries]);
}

const gestures = fc.array(
  fc.tuple(
    fc.constantFrom(
      ...STEPS,
      ...Array(6).fill('type'),
      'move',
      'move',
      'promote',
      'remove',
      'answer',
      'answer',
      'answer',
      'redraw',
    ),
    fc.nat(),
  ),
  { minLength: 20, maxLength: 50 },
);
const pages = fc.oneof(
  { weight: 1, arbitrary: fc.constant({ copy: 'json', echoes: true }) },
  {
    weight: 5,
    arbitrary: fc.record({
      copy: fc.constantFrom(...Object.keys(COPIES)),
      refuses: fc.constantFrom(undefined, undefined, 'move', 'promote', 'remove', 'annotate'),
    }),
  },
);

propertyTest(
  'whatever the page keeps is all there in the end, each comment on its own move, and nothing else is',
  () => {
    forAll(fc.tuple(pages, gestures), 400, ([options, steps]) => {
      const { shown, page, edit: send, deliver } = startEditing(options);
      const wanted = commentsOf(page.record);
      const isKept = (kind) => kind !== options.refuses;
      let lastGesture;
      function edit(change) {
        lastGesture = change.type;
        send(change);
      }
      for (const [index, [gesture, pick]] of steps.entries()) {
        const here = nameOf(shown.spot);
        if (STEPS.includes(gesture)) {
          shown.goTo(stepFrom(shown.spot, gesture));
          if (nameOf(shown.spot) !== here) lastGesture = gesture;
        } else if (gesture === 'answer' || gesture === 'redraw') {
          if (gesture === 'answer') deliver(1 + (pick % 3));
          else shown.setRecord(COPIES.json(shown.record));
          // Only the person's own last move or removal may take them elsewhere.
          if (lastGesture !== 'move' && wanted.has(here)) expect(nameOf(shown.spot)).toBe(here);
        } else {
          const point = shown.spot.game.toPoint({ x: index % 19, y: Math.floor(index / 19) });
          if (gesture === 'type') {
            const letter = 'abcdefgh'[pick % 8];
            edit({ type: 'comment', text: shown.words + letter });
            if (isKept('annotate') && wanted.has(here)) wanted.set(here, wanted.get(here) + letter);
          } else if (gesture === 'move' && !shown.spot.game.isOver) {
            edit({ type: 'move', action: { type: 'place', point } });
            if (isKept('move') && wanted.has(here)) wanted.set(`${here} ${point}`.trim(), '');
          } else if (gesture === 'remove' && here !== '') {
            edit({ type: 'remove' });
            for (const name of wanted.keys())
              if (isKept('remove') && `${name} `.startsWith(`${here} `)) wanted.delete(name);
          } else if (gesture === 'promote' && !shown.spot.isMainLine) {
            edit({ type: 'promote' });
          }
        }
      }
      deliver();
      shown.stopWaiting();
      expect(commentsOf(page.record)).toEqual(wanted);
      expect(shown.record).toEqual(page.record);
    });
  },
);

test('a late move leads the person on, unless they have begun something else', () => {
  const { shown, edit, deliver } = startEditing({ copy: 'json' });
  edit({ type: 'move', action: { type: 'place', point: 'A1' } });
  deliver();
  expect(nameOf(shown.spot)).toBe('A1');
  edit({ type: 'move', action: { type: 'place', point: 'A2' } });
  edit({ type: 'comment', text: 'still here' });
  deliver();
  expect({ at: nameOf(shown.spot), words: shown.words }).toEqual({ at: 'A1', words: 'still here' });
});

test('a note that the page adds after an edit shows at once, and the person stays on their move', () => {
  const { shown, page, edit, deliver } = startEditing();
  edit({ type: 'move', action: { type: 'place', point: 'A1' } });
  deliver();
  shown.setRecord(annotate(page.record, [1], { comment: 'From the engine' }));
  expect({ at: nameOf(shown.spot), words: shown.words }).toEqual({ at: 'A1', words: 'From the engine' });
});

test('a page can undo every edit, back to its first record', () => {
  const { shown, page, edit, deliver } = startEditing();
  const first = page.record;
  edit({ type: 'comment', text: 'one' });
  deliver();
  edit({ type: 'move', action: { type: 'place', point: 'A1' } });
  deliver();
  shown.setRecord(first);
  expect(shown.record).toBe(first);
});

test('a page can undo to an earlier edit, at once or through a copy', () => {
  const { shown, page, edit, deliver } = startEditing();
  const records = ['one', 'two'].map((text) => {
    edit({ type: 'comment', text });
    deliver();
    return page.record;
  });
  shown.setRecord(records[0]);
  expect(shown.words).toBe('one');
  shown.setRecord(COPIES.json(records[1]));
  shown.stopWaiting();
  expect(shown.words).toBe('two');
});
