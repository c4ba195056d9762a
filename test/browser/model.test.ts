// Random sequences of what a player does. After each step the screen, the list and the storage agree with a plain model.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCALE, seedOfTest } from '../support/helpers.js';
import {
  click,
  expectGames,
  listedMoves,
  newGame,
  openTab,
  page,
  press,
  reload,
  stones,
  stored,
  text,
  visit,
} from './support/site.js';

/** Each color has a row of its own, so nothing is captured, and the fifth stone of a color wins. */
const pointOf = (ply) => `${'ABCDE'[ply >> 1]}${ply % 2 === 0 ? 1 : 3}`;
const FULL = 9;

/** `ply` stones were played, and `resigned` is a seat. `shown` counts the actions on the board. */
const freshGame = () => ({ ply: 0, resigned: null, shown: 0, isKept: false });
const lengthOf = ({ ply, resigned }) => ply + Number(resigned !== null);
const winnerOf = ({ ply, resigned }) => (resigned === null ? (ply === FULL ? 0 : null) : 1 - resigned);

function change(game, changes) {
  const isAtEnd = game.shown === lengthOf(game);
  Object.assign(game, changes, { isKept: true });
  game.shown = isAtEnd ? lengthOf(game) : Math.min(game.shown, lengthOf(game));
}

const STEPS = {
  async move({ game }) {
    await click(pointOf(Math.min(game.ply, FULL)));
    if (winnerOf(game) === null && game.shown === game.ply) change(game, { ply: game.ply + 1 });
  },
  async 'three moves'(model) {
    for (let count = 0; count < 3; count++) await STEPS.move(model);
  },
  async 'take back'({ game }) {
    if (lengthOf(game) === 0) return expect(await page.isDisabled('#take-back')).toBe(true);
    await page.dblclick('#take-back');
    change(game, game.resigned === null ? { ply: game.ply - 1 } : { resigned: null });
  },
  async 'look back'({ game }) {
    if (game.shown > 0) await press('Previous move');
    game.shown = Math.max(game.shown - 1, 0);
  },
  async resign({ game }) {
    if (game.ply === 0 || winnerOf(game) !== null) return expect(await page.isDisabled('#resign')).toBe(true);
    await press('Resign');
    change(game, { resigned: game.ply % 2 });
  },
  async 'new game'(model) {
    await newGame();
    if (model.game.isKept) model.earlier.unshift(model.game);
    model.game = freshGame();
  },
  async study({ game }) {
    await press('Study this game');
    await page.locator('[part~=move]').first().click();
    await click('T19');
    await openTab('Play');
    game.shown = lengthOf(game);
  },
  async reload({ game }) {
    await reload();
    game.shown = lengthOf(game);
  },
};

async function expectAgreement({ game, earlier }) {
  const points = ({ ply }) => Array.from({ length: ply }, (_, index) => pointOf(index));
  const winner = winnerOf(game);
  expect(await listedMoves()).toBe(
    [...points(game), ...(game.resigned === null ? [] : ['resigns'])].join(' '),
  );
  expect([...(await stones('white')), ...(await stones('black'))].sort()).toEqual(
    points(game).slice(0, game.shown).sort(),
  );
  expect(await text('[part=result]')).toMatch(winner === null ? /^$/ : `Player ${winner + 1} won`);

  const kept = [game, ...earlier].filter(({ isKept }) => isKept);
  const actions = kept.map((each) => [...points(each), ...(each.resigned === null ? [] : [each.resigned])]);
  const storedActions = async () =>
    (await stored()).flatMap(({ table }) =>
      table ? [table.game.actions.map(({ point, seat }) => point ?? seat)] : [],
    );
  await expect.poll(storedActions).toEqual(actions);
  const entries = await stored();
  const results = kept.map((each) =>
    winnerOf(each) === null ? 'Unfinished' : `Player ${winnerOf(each) + 1} won`,
  );
  await expectGames(entries.map(({ table }) => expect.stringContaining(table ? results.shift() : 'Study: ')));
  await openTab('Play');
}

test('whatever a player does, the screen, the list and the stored game agree', async () => {
  const steps = fc.array(fc.constantFrom('move', 'three moves', ...Object.keys(STEPS)), {
    minLength: 14,
    maxLength: 14,
  });
  const property = fc.asyncProperty(steps, async (names) => {
    await visit();
    await newGame();
    const model = { game: freshGame(), earlier: [] };
    for (const name of names) {
      await STEPS[name](model);
      await expectAgreement(model);
    }
  });
  const wonAndUndone = [
    ...Array(3).fill('three moves'),
    'look back',
    'take back',
    'reload',
    'look back',
    'move',
    'resign',
  ];
  await fc.assert(property, {
    numRuns: 5 * SCALE,
    seed: seedOfTest(),
    endOnFailure: true,
    examples: [[wonAndUndone]],
  });
});
