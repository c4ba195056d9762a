import { Game, variants } from 'pente-rules';
import { encodeGame } from 'pente-rules/notation';
import { renderSvg } from 'pente-rules/svg';
import { beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS } from './support/browsers.js';
import { elementPage } from './support/elements.js';
import { SCREENSHOTS } from './support/servers.js';

describe.each(BROWSERS)('in %s', (name) => {
  const tab = elementPage(name, 'board');
  const { problems } = tab;
  let page;
  beforeAll(() => {
    ({ page } = tab);
  });

  /** The page notes every event, and gives each board the game after its move. `prepare` runs before the element is defined. */
  async function show(markup, prepare = () => {}) {
    await page.setViewport({ width: 800, height: 1000 });
    await tab.visit();
    await page.evaluate((html) => {
      document.querySelector('main').insertAdjacentHTML('beforeend', html);
      Object.assign(window, { board: document.querySelector('pente-board'), events: [] });
      document.addEventListener('move', ({ target, detail }) => {
        window.events.push(detail.action);
        target.game = detail.game;
      });
      document.addEventListener('refusal', ({ detail }) => window.events.push(detail.code));
    }, markup);
    await page.evaluate(prepare);
    await page.addScriptTag({ url: 'elements.js' });
  }
  const board = (attributes = '', prepare) => show(`<pente-board ${attributes}></pente-board>`, prepare);
  const all = (selector, property = 'textContent') =>
    page.evaluate(
      (...args) => [...window.board.shadowRoot.querySelectorAll(args[0])].map((node) => node[args[1]]),
      selector,
      property,
    );
  const count = async (selector) => (await all(selector)).length;
  const placeOf = (id) =>
    page.evaluate((name) => {
      const { x, y, width, height } = window.board.shadowRoot.getElementById(name).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, id);
  async function click(ids, options) {
    for (const id of ids.split(' ')) await page.mouse.click(...(await placeOf(id)), options);
  }
  const events = async () =>
    (await page.evaluate(() => window.events)).map((event) => event.point ?? event.choice ?? event);
  const status = async () => (await all('[part~=status]'))[0];

  test('it asks the page for each move, and changes no game itself', async () => {
    await board('rules="tournament"', () =>
      document.addEventListener('move', (event) => event.stopPropagation(), { capture: true, once: true }),
    );
    await click('K10');
    expect(await count('.pente-white circle')).toBe(0);
    await click('A1 K10 L9 K11');
    expect(await events()).toEqual(['center-required', 'K10', 'L9', 'too-close-to-center']);
    expect([await status(), await count('.pente-zone path')]).toEqual([
      'This stone must be at least 3 points from K10.',
      1,
    ]);
  });

  test('seats say who may act, and a point is reported on anyone’s turn', async () => {
    await board('seats="0"', () =>
      window.board.addEventListener('point', ({ detail }) => window.events.push(`at ${detail.point}`)),
    );
    await click('K10 L9');
    await page.evaluate(() => (window.board.seats = []));
    await click('A1');
    expect(await events()).toEqual(['at K10', 'K10', 'at L9', 'not-your-turn', 'at A1']);
  });

  test('a double click is one move, and a preview shows where the stone will fall', async () => {
    await board('rules="four-in-a-row"');
    await click('D6', { count: 2 });
    await page.mouse.move(...(await placeOf('D5')));
    const ghost = await page.evaluate(
      () => window.board.shadowRoot.querySelector('.pente-ghost circle').outerHTML,
    );
    expect([await events(), ghost]).toEqual([['D1'], expect.stringMatching(/cy="128".*--pente-yellow/)]);
    await page.evaluate(
      () =>
        (window.board.game = window.Game.fromMoves(['A1', 'A2', 'A3', 'A4', 'A5', 'A6'], 'four-in-a-row')),
    );
    await click('A2');
    expect(await status()).toBe('That column is full.');
  });

  test('buttons make choices, power stones and skips', async () => {
    await board('rules="swap2" moves="K10 L9 N10"');
    expect(await all('button')).toEqual(['Play white', 'Play black', 'Place two more']);
    await click('black');
    await page.evaluate(() => (window.board.game = window.Game.create('pente-plus')));
    await click('power');
    await page.mouse.move(...(await placeOf('A1')));
    expect(await all('.pente-ghost circle', 'outerHTML')).toEqual([expect.stringContaining('--pente-power')]);
    await click('A1');
    expect(await count('.pente-closed circle')).toBe(9);
    await click('skip');
    expect([await events(), await count('.pente-power circle')]).toEqual([['black', 'A1', 'skip'], 1]);
  });

  test('a finger confirms on small points only', async () => {
    const tap = async (id) => page.touchscreen.tap(...(await placeOf(id)));
    await board('style="width: 360px"');
    for (const id of ['K10', 'K12']) await tap(id);
    expect([await events(), await all('button')]).toEqual([[], ['Confirm K12']]);
    await tap('confirm');
    await page.evaluate(() => (window.board.game = window.Game.create({ size: 5 })));
    await new Promise((resolve) => setTimeout(resolve, 600));
    await tap('C3');
    await expect.poll(events).toEqual(['K12', 'C3']);
  });

  test('the keyboard plays from the center, and moves are announced', async () => {
    await board();
    for (const key of ['Tab', 'Enter', 'ArrowRight', 'ArrowUp', ' ']) await page.keyboard.press(key);
    expect([await events(), await all('[aria-live]'), await count('[tabindex]')]).toEqual([
      ['K10', 'L11'],
      ['Black played L11. White to move.'],
      1,
    ]);
    expect(await all('[aria-activedescendant=L11] #L11', 'ariaLabel')).toEqual(['L11, black']);
  });

  test('shortcuts, other keys and a held key place no stone', async () => {
    await board();
    for (const key of ['Tab', 'x']) await page.keyboard.press(key);
    await page.keyboard.down('Control');
    await page.keyboard.press('Enter');
    await page.keyboard.up('Control');
    for (const key of ['Enter', 'Enter']) await page.keyboard.down(key);
    await page.keyboard.up('Enter');
    expect(await events()).toEqual(['K10']);
  });

  test('a finished game keeps its result in view, and announces each refusal anew', async () => {
    await board('moves="A1 A3 B1 B3 C1 C3 D1 D3 E1"');
    const result = await status();
    const announcements = [];
    for (const point of ['K10', 'K12']) {
      await click(point);
      announcements.push(...(await all('[aria-live]')));
    }
    expect([await events(), await status()]).toEqual([['game-over', 'game-over'], result]);
    expect(announcements[1]).toBe(`${announcements[0]}\u00A0`);
  });

  test('it crosses out a foul, and draws only the arrows that fit the board', async () => {
    await board('rules="renju" moves="H8 A1 J8 A3 K9 A5 K10 A7"', () => {
      window.board.arrows = [
        { from: 'H8', to: 'K10' },
        { from: 'H8', to: 'T19' },
      ];
    });
    expect([await count('.pente-closed path'), await count('.pente-arrows > *')]).toEqual([1, 1]);
  });

  test('axe finds nothing', async () => {
    await show(
      '<pente-board rules="swap2" moves="K10 L9 N10"></pente-board><pente-board rules="pente-plus"></pente-board><pente-board seats="" numbers></pente-board>',
    );
    expect(await tab.violations()).toEqual([]);
  });

  test('a move keeps the nodes that it does not change, and animates unless motion is reduced', async () => {
    await board('moves="K10 L10 A1 M10"');
    const step = (isReduced) =>
      page.evaluate((matches) => {
        window.matchMedia = () => ({ matches });
        const { shadowRoot } = window.board;
        window.board.game = window.Game.fromMoves(['K10', 'L10', 'A1', 'M10']);
        for (const animation of shadowRoot.getAnimations()) animation.finish();
        const before = new Set(shadowRoot.querySelectorAll('*'));
        window.board.game = window.board.game.place('N10');
        return [
          [...shadowRoot.querySelectorAll('*')].filter((node) => !before.has(node)).length,
          shadowRoot.getAnimations().length,
        ];
      }, isReduced);
    expect(await step(true)).toEqual([6, 0]);
    expect((await step(false))[1]).toBeGreaterThan(3);
    await expect.poll(() => count('.leaving'), { timeout: 10_000 }).toBe(0);
    expect(await count('.pente-black circle')).toBe(0);
  });

  test('it draws the stones that renderSvg does, in every variant', async () => {
    await board();
    for (const rules of Object.keys(variants)) {
      const game = Game.create(rules).place(Game.create(rules).legalMoves()[0]);
      await page.evaluate((link) => window.board.setAttribute('link', link), encodeGame(game));
      const [stone] = await all(`.pente-${game.rules.colors[0]} circle`, 'outerHTML');
      expect(renderSvg(game)).toContain(stone.replace('></circle>', '/>'));
    }
  });

  test('early properties count, text stays text, and a bad value changes nothing', async () => {
    await board('rules="keryo"', () => {
      window.board.game = window.Game.fromMoves(['H8', 'J9'], 'renju');
      window.board.wording = { names: ['<img src=x>'], messages: window.spanish };
      window.board.marks = [
        { point: 'A1', label: '<b>' },
        { point: 'T19', shape: 'cross' },
      ];
    });
    await page.addScriptTag({ url: 'elements.js' });
    expect([await status(), await all('.pente-marks text'), await count('img, b')]).toEqual([
      'Juega <img src=x>, con negras.',
      ['<b>'],
      0,
    ]);
    const refusal = await page.evaluate(() => {
      try {
        window.board.game = 'K10';
      } catch ({ code }) {
        return [code, window.board.game.ply];
      }
    });
    expect(refusal).toEqual(['invalid-argument', 2]);
    await board('moves="K10 K10"');
    expect(await status()).toContain('K10 is occupied');
  });

  test('it fits its box in both directions, and boards share a page', async () => {
    await show(
      ['width: 500px; height: 200px', 'width: 200px; height: 400px']
        .map((box) => `<pente-board style="${box}"></pente-board>`)
        .join(''),
    );
    const fits = await page.$$eval('pente-board', (boards) =>
      boards.map((host) => {
        const outer = host.getBoundingClientRect();
        const parts = [...host.shadowRoot.querySelectorAll('.pente-picture > rect, [part=bar]')].map((part) =>
          part.getBoundingClientRect(),
        );
        return parts.every(
          (inner) => inner.width > 100 && inner.right <= outer.right + 1 && inner.bottom <= outer.bottom + 1,
        );
      }),
    );
    await click('K10');
    expect([fits, await page.$$eval('pente-board', (boards) => boards.map(({ game }) => game.ply))]).toEqual([
      [true, true],
      [1, 0],
    ]);
    await page.screenshot({ path: `${SCREENSHOTS}/element-${name}.png` });
  });

  test.each([
    'rules="swap2" moves="K10 L9 N10"',
    'rules="swap2"',
    'rules="pente-plus"',
    'rules="players=6"',
    'rules="pente-plus" confirm="always"',
  ])('in a box of 320 px, the bar of %s stays inside, and no point moves', async (attributes) => {
    await board(`${attributes} style="width: 320px; height: 320px"`);
    const before = await placeOf('A1');
    for (const step of [() => {}, () => click('K10'), () => page.evaluate(() => (window.board.seats = []))]) {
      await step();
      const strays = await page.evaluate(() => {
        const box = window.board.getBoundingClientRect();
        return [...window.board.shadowRoot.querySelectorAll('[part=bar] [part]')]
          .filter((part) => {
            const { left, right, bottom } = part.getBoundingClientRect();
            return (
              left < box.left - 1 ||
              right > box.right + 1 ||
              bottom > box.bottom + 1 ||
              part.scrollHeight > part.clientHeight + 2
            );
          })
          .map((part) => part.textContent);
      });
      expect([strays, await placeOf('A1')]).toEqual([[], before]);
    }
  });

  test('it works after it has moved to an iframe', async () => {
    await show('<pente-board></pente-board><iframe width="400" height="500"></iframe>');
    const seen = await page.evaluate(() => {
      const { board: moved } = window;
      const frame = document.querySelector('iframe');
      frame.contentDocument.body.append(moved);
      moved.addEventListener('move', ({ detail }) => (moved.game = detail.game));
      moved.shadowRoot
        .getElementById('K10')
        .dispatchEvent(new frame.contentWindow.MouseEvent('click', { bubbles: true }));
      return [frame.contentWindow.getComputedStyle(moved).display, moved.game.ply, moved.offsetHeight > 300];
    });
    expect(seen).toEqual(['flex', 1, true]);
  });

  test('one bad early property is reported, and the rest count', async () => {
    await board('', () => Object.assign(window.board, { marks: 7, game: window.Game.fromMoves(['A1']) }));
    await click('K10');
    await expect.poll(() => problems.length).toBe(1);
    expect([problems.pop(), await count('.pente-white circle, .pente-black circle')]).toEqual([
      expect.stringContaining('marks'),
      2,
    ]);
  });

  test('moves are in the board’s lettering, and may follow a position', async () => {
    await board('rules="freestyle" moves="h8 j10" lettering="renju"');
    expect(await all('#K10', 'ariaLabel')).toEqual(['J10, white']);
    await board('position="5.5.1wbb1.5.5_w" rules="capturedStonesToWin=2" moves="E3"');
    expect(await status()).toBe('White won by capturing 2 stones.');
  });

  test('Home and End reach the edges of a cropped board', async () => {
    await board('moves="K10" crop');
    for (const key of ['Tab', 'Home', 'PageUp', 'Enter']) await page.keyboard.press(key);
    await page.keyboard.down('Control');
    await page.keyboard.press('End');
    await page.keyboard.up('Control');
    await page.keyboard.press('Enter');
    expect(await events()).toEqual(['H12', 'M8']);
  });

  test('a picture is no tab stop, and says whose turn it is only on request', async () => {
    await board('seats=""');
    await page.keyboard.press('Tab');
    expect([await page.evaluate(() => document.activeElement === window.board), await status()]).toEqual([
      false,
      undefined,
    ]);
    await page.evaluate(() => window.board.setAttribute('status', 'always'));
    expect(await status()).toBe('White to move.');
  });

  test('a refusal goes once it is no longer true, and follows the language', async () => {
    await board('seats="1"');
    await click('K10');
    await page.evaluate(() => (window.board.wording = { messages: window.spanish }));
    expect(await status()).toBe('No es tu turno.');
    await page.evaluate(() => (window.board.seats = [0]));
    expect(await status()).toBe('Juegan las blancas.');
  });

  test('marks show on a dark board, and a button’s text follows its background', async () => {
    await board(
      'confirm="always" rules="size=7" style="width: 320px; --pente-board: #16181b; --pente-grid: #999; --pente-focus: #ffe066"',
      () => {
        window.board.marks = [
          { point: 'B2', shape: 'triangle' },
          { point: 'C2', label: 'A' },
          { point: 'D2', shape: 'circle', color: 'red' },
        ];
        window.board.arrows = [{ from: 'B5', to: 'E5', color: 'orange' }];
      },
    );
    await click('F3');
    const ink = await page.evaluate(
      () => getComputedStyle(window.board.shadowRoot.getElementById('confirm')).color,
    );
    expect([ink, await count('.pente-marks [stroke="#ffffff"]')]).toEqual([
      expect.stringMatching(/^lch\(0 /),
      3,
    ]);
    await page.screenshot({
      path: `${SCREENSHOTS}/dark-board-${name}.png`,
      clip: { x: 0, y: 60, width: 340, height: 440 },
    });
  });

  test('it adds no listener or timer outside itself', async () => {
    await board('', () => {
      for (const [owner, method] of [
        [window, 'setTimeout'],
        [window, 'setInterval'],
        [window, 'addEventListener'],
        [document, 'addEventListener'],
      ]) {
        const original = owner[method].bind(owner);
        owner[method] = (...args) => (
          /elements\.js/.test(new Error().stack) && window.events.push(method),
          original(...args)
        );
      }
    });
    await click('K10 K10');
    await page.evaluate(() => window.board.remove());
    expect(await events()).toEqual(['K10', 'occupied']);
  });

  test('a stone that waits for Confirm outlasts a copy of the game, but not another game', async () => {
    await board('rules="pente-plus" confirm="always"');
    await click('power K10');
    await page.evaluate(() => (window.board.game = window.Game.fromJSON(window.board.game.toJSON())));
    await click('confirm');
    expect(await page.evaluate(() => window.events)).toEqual([{ type: 'place', point: 'K10', power: true }]);
    await click('D4');
    await page.evaluate(() => (window.board.game = window.Game.create()));
    expect(await all('button')).toEqual([]);
  });

  test('a double click that closes a dialog over the board places no stone', async () => {
    await show('<pente-board></pente-board><dialog><button>Close</button></dialog>', () => {
      const dialog = document.querySelector('dialog');
      dialog.addEventListener('click', () => dialog.close());
      dialog.showModal();
    });
    await (await page.$('dialog button')).click({ count: 2 });
    expect(await events()).toEqual([]);
    await click('A1');
    expect(await events()).toEqual(['A1']);
  });
});
