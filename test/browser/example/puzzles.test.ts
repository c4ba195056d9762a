import { solve } from 'pente-rules/engine';
import { readPosition } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import PUZZLES from '../../../examples/board/puzzles/puzzles.json';
import {
  arrive,
  click,
  expectEverywhere,
  expectOnScreen,
  follow,
  page,
  PHONE,
  press,
  shoot,
  SIDEWAYS,
  violations,
  visit,
  waitForText,
} from '../support/site.js';

const showsPuzzle = (number) => async (tab) => {
  await waitForText('#number', `Puzzle ${number} of`, tab);
  await waitForText('[part=task]', `win in ${PUZZLES[number - 1].moves} moves`, tab);
};

test('a puzzle is failed and then solved, and its number is in the address', async () => {
  await visit('puzzles.html');
  await follow('Next');
  await expectEverywhere(showsPuzzle(2));
  await click('A1');
  await waitForText('[part=verdict]', 'That move does not win in 2 moves.');
  await expectEverywhere((tab) => waitForText('#number', 'Puzzle 2 of', tab));
  const { line } = solve(readPosition(PUZZLES[1].position), { maxMoves: 2 });
  await click(line[0].point);
  await waitForText('[part=task]', 'in 1 move');
  await press('Hint');
  await waitForText('[part=verdict]', 'Hint');
  await shoot('example-puzzle');
  await click(/[A-Z]\d+/.exec(await page.textContent('[part=verdict]'))[0]);
  await waitForText('[part=verdict]', 'Solved!');
  await page.goBack();
  await expectEverywhere(showsPuzzle(1));
  await follow('Previous');
  await expectEverywhere(showsPuzzle(PUZZLES.length));
});

test.each(['0', '99', '1.5', 'x'])('there is no puzzle %s', async (number) => {
  await visit(`puzzles.html#puzzle=${number}`);
  await waitForText('#message', `There is no puzzle ${number}`);
  await showsPuzzle(1)(page);
});

test.each([
  ['upright', PHONE],
  ['sideways', SIDEWAYS],
])('on a phone that is held %s, the puzzle and its buttons are on the screen', async (name, phone) => {
  await arrive(phone);
  await visit('puzzles.html#puzzle=5');
  await page.tap('#A1');
  await shoot(`example-puzzle-${name}`);
  await expectOnScreen('[part=board]', '#confirm', '[value=hint]');
  expect(await violations()).toEqual([]);
});
