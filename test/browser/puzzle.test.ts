import { describe, expect, test } from 'vitest';
import { BROWSERS } from './support/browsers.js';
import { elementPage } from './support/elements.js';
import { SCREENSHOTS } from './support/servers.js';

const GAP = 'position="7.7.1ww1w2.7.7_w" win-in="2"';
const STATUS = '[slot=status]';

describe.each(BROWSERS)('in %s', (name) => {
  const tab = elementPage(name, 'puzzle');
  const { click, events, run, says } = tab;
  const puzzle = (attributes, options) => tab.show(`<pente-puzzle ${attributes}></pente-puzzle>`, options);

  test('it refutes a wrong move, waits, gives a hint, and is solved', async () => {
    await puzzle(GAP, { viewport: { width: 375, height: 667 } });
    expect(await tab.violations()).toEqual([]);
    await click('#F3');
    await says(STATUS, 'That move does not win in 2 moves.');
    await tab.page.screenshot({ path: `${SCREENSHOTS}/puzzle-${name}.png` });
    await click('#A1', '[value=retry]', '[value=hint]');
    await says(STATUS, 'Hint: D3.');
    await click('#D3');
    await says(STATUS, 'Right.');
    await click('[aria-label="A3, empty"], [aria-label="F3, empty"]');
    await says(STATUS, 'Solved!');
    expect(await events()).toEqual(['attempt none', 'attempt win', 'attempt win', 'solved']);
    await click('[value=retry]', '[value=solution]');
    await says(STATUS, 'Solution: D3, ');
    expect(await events()).toEqual([]);
  });

  test.each([
    ['position="9.9.2www4.9.9.9.bwww5.9.9_w" win-in="2"', '#E3', 'That move wins too, but not in 2 moves.'],
    ['position="7.7.1ww4.7.7_w" win-in="2"', '#D3', 'This position has no forced win in 2 moves.'],
    ['position="7.7.1ww4.7.7_w" win-in="2"', '[value=hint]', 'This position has no forced win in 2 moves.'],
    ['position="7.7.1wwwww1.7.7_b" win-in="2"', '#A1', 'This position has no forced win'],
    ['position="7.7.1ww4.7.7_w"', '#D3', 'win-in must be'],
  ])('%s tells the truth after %s', async (attributes, target, sentence) => {
    await puzzle(attributes);
    await click(target);
    await says(STATUS, sentence);
  });

  test('with the page’s own engine, a search that runs out gives no verdict, and a failure can be retried', async () => {
    await puzzle(GAP);
    await run(() => {
      const answers = [() => Promise.reject(new Error('offline')), () => ({ status: 'unknown' })];
      window.it.engine = { judge: async () => answers.shift()(), solve: async () => ({ status: 'unknown' }) };
    });
    await click('#D3');
    await says(STATUS, 'offline');
    await click('#E4');
    await says(STATUS, 'ran out of time');
    expect(await events()).toEqual(['attempt unknown']);
    await click('[value=retry]', '[value=hint]');
    await says(STATUS, 'ran out of time');
  });

  test('a page sets the position, and a bad value changes nothing', async () => {
    await puzzle('');
    const seen = await run(() => {
      const seen = { empty: window.it.game === undefined };
      Object.assign(window.it, { game: window.readPosition('7.7.1www1w1.7.7_w'), winIn: '1', numbers: true });
      try {
        window.it.engine = {};
      } catch ({ code }) {
        seen.code = code;
      }
      return { ...seen, stones: window.it.game.stones('white').length };
    });
    expect(seen).toEqual({ empty: true, code: 'invalid-argument', stones: 4 });
    await says(STATUS, 'win in 1 move.');
    await run(() => {
      window.it.game = undefined;
      window.it.setAttribute('moves', 'H8 J9');
      window.it.setAttribute('lettering', 'renju');
    });
    expect(await run(() => window.it.game.lastMove)).toBe('K9');
    await run(() => window.it.setAttribute('rules', 'players=3'));
    await says(STATUS, 'two colors');
    expect(await run(() => window.it.game === undefined)).toBe(true);
  });

  test.each([
    ['while it thinks', () => window.it.shadowRoot.textContent.includes('Checking')],
    ['while its answer is played', () => window.it.shadowRoot.getElementById('board').game.ply === 2],
  ])('a puzzle that is moved in the page %s starts that turn again', async (_, isTime) => {
    await puzzle(GAP);
    await click('[value=solution]');
    await tab.page.waitForFunction(isTime);
    await run(() => document.body.append(window.it));
    await new Promise((resolve) => setTimeout(resolve, 600));
    await says(STATUS, 'White to play and win in 2 moves.');
  });

  test('a turn goes on after a power stone', async () => {
    await puzzle('');
    await run(() => {
      const rules = { size: 7, powerStones: 1, bonusPoints: ['A1', 'G7'] };
      const stones = { white: ['B3', 'C3', 'D3', 'E3'] };
      Object.assign(window.it, { game: window.Game.fromPosition({ stones }, rules), winIn: 2 });
    });
    await click('#power', '#G1');
    await says(STATUS, 'Right.');
    await click('#skip');
    await expect.poll(() => run(() => window.events.length), { timeout: 30_000 }).toBe(2);
    expect(await run(() => window.it.shadowRoot.getElementById('board').game.turn)).toBe('white');
  });

  test('a puzzle that is moved while it waits for a move stays as it is', async () => {
    await puzzle(GAP);
    await click('[value=hint]');
    await says(STATUS, 'Hint: D3.');
    await run(() => document.body.append(window.it));
    await says(STATUS, 'Hint: D3.');
  });

  test('an answer that comes after another puzzle was set is dropped', async () => {
    await puzzle(GAP);
    await run(
      () =>
        (window.it.engine = { judge() {}, solve: () => new Promise((resolve) => (window.answer = resolve)) }),
    );
    await click('[value=hint]');
    await run(() => {
      window.it.winIn = 3;
      window.answer({ status: 'none' });
    });
    await says(STATUS, 'White to play and win in 3 moves.');
  });

  test('on a phone that is held sideways, every button is on the screen', async () => {
    await puzzle(`${GAP} confirm="always"`, {
      viewport: { width: 667, height: 375 },
      prepare: () => document.querySelector('h1').remove(),
    });
    await click('#D3');
    await tab.page.screenshot({ path: `${SCREENSHOTS}/puzzle-sideways-${name}.png` });
    for (const button of ['#confirm', '[value=hint]', '[value=solution]']) {
      const { y, height } = await tab.boxOf(button);
      expect(y + height + (await run(() => scrollY)), button).toBeLessThanOrEqual(375);
    }
  });
});
