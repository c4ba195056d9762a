import { expect, test } from 'vitest';
import { readLettering, shownName } from '../../src/board/lettering.js';
import { failure } from '../support/helpers.js';

test("Renju's lettering has a column I, so the columns from J on move back by one", () => {
  const shown = (lettering) => ['A1', 'H8', 'J9', 'K10', 'Z25'].map((point) => shownName(point, lettering));
  expect(shown('pente')).toEqual(['A1', 'H8', 'J9', 'K10', 'Z25']);
  expect(shown('renju')).toEqual(['A1', 'H8', 'I9', 'J10', 'Y25']);
});

test("the lettering is Pente's unless Renju's is asked for", () => {
  expect([undefined, 'pente', 'renju'].map(readLettering)).toEqual(['pente', 'pente', 'renju']);
  expect(failure(() => readLettering('go'))).toMatch(/^invalid-argument: lettering must be .*"renju"/);
});
