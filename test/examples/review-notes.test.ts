import { annotationsAt, readRecords } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { withMistakes } from '../../examples/board/study/review-notes.js';

const blunder = (index) => ({
  index,
  glyph: '??',
  remark: 'A blunder: the chance to win fell from 60% to 10%. Better was A1.',
});

test('a review’s notes replace an earlier one’s, on any line, and leave a person’s own', () => {
  const old = 'A mistake: the chance to win fell from 50% to 30%.';
  const [record] = readRecords(
    `1. K10? {${old}} L9! {Mine.\n${old}} (1... L10? {${old} I doubt it.}) 2. N10?! {Too far.}`,
  );
  const reviewed = withMistakes(record, [blunder(1), blunder(2)]);
  expect([[0], [0, 0], [0, 1], [0, 0, 0]].map((path) => annotationsAt(reviewed, path))).toEqual([
    {},
    { glyph: '!', comment: `Mine.\n${blunder().remark}` },
    { comment: 'I doubt it.' },
    { glyph: '?!', comment: `Too far.\n${blunder().remark}` },
  ]);
  expect(withMistakes(reviewed, [blunder(1), blunder(2)])).toEqual(reviewed);
});
