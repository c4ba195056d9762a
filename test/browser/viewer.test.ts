import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Game } from 'pente-rules';
import { encodeGame } from 'pente-rules/notation';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BROWSERS } from './support/browsers.js';
import { elementPage, FOLDER } from './support/elements.js';
import { SCREENSHOTS } from './support/servers.js';

const TREE = '1. K10 L9 {solid} (1... L10!? 2. M10) 2. N10 1-0';
const STATUS = '[slot=status]';
const PHONES = [
  { width: 844, height: 390 },
  { width: 667, height: 375 },
];

const pgn = (white, moves, more = '') => `[White "${white}"]\n[Black "Bo"]\n${more}\n${moves} *\n\n`;
cpSync('examples/recipes/final.sgf', `${FOLDER}/final.sgf`);
writeFileSync(
  `${FOLDER}/three.pgn`,
  pgn('Ann', '1. K10', '[Event "Final"]\n[Date "2020.05.??"]\n') +
    pgn('Cy', '1. K10 L9 nonsense') +
    pgn('Di', '1. K10 A1'),
);
writeFileSync(`${FOLDER}/many.pgn`, '[Event "Blitz"]\n\n1. K10 *\n\n'.repeat(5003));

describe.each(BROWSERS)('in %s', (name) => {
  const tab = elementPage(name, 'viewer');
  const { click, events, press, run, says, show, texts } = tab;
  const markupOf = (text, attributes = '') =>
    `<pente-viewer ${attributes}><script type="text/plain">${text}</script></pente-viewer>`;
  const viewer = (text, attributes, options) => show(markupOf(text, attributes), options);
  const select = (id, value) => tab.page.select(`>>> #${id}`, value);
  const path = () => run(() => window.it.path);
  const comment = async () => (await tab.find('#comment')).evaluate(({ value }) => value);
  const shoot = (title) => tab.page.screenshot({ path: `${SCREENSHOTS}/${title}-${name}.png` });
  const keepEdits = () =>
    run(() => window.it.addEventListener('edit', ({ detail }) => (window.it.record = detail.record)));
  /** As a server does: late, and as a copy. */
  const keepEditsLate = () =>
    run(() => {
      window.onTheirWay = 0;
      window.it.addEventListener('edit', ({ detail }) => {
        window.onTheirWay++;
        setTimeout(() => {
          window.it.record = JSON.parse(JSON.stringify(detail.record));
          window.onTheirWay--;
        }, 100);
      });
    });
  const settled = () => tab.page.waitForFunction(() => window.onTheirWay === 0);
  const movetext = () =>
    run(() =>
      window
        .writePgn(window.it.record)
        .split(/\r?\n\r?\n/)[1]
        .replace(/\s+/g, ' ')
        .trim(),
    );

  describe('reading', () => {
    test('keys step through the viewer that has the focus, and no other', async () => {
      await show(markupOf(TREE).repeat(2));
      await press('Tab ArrowRight ArrowRight ArrowDown End ArrowRight Home ArrowUp x');
      expect(await events()).toEqual([
        'navigate 0',
        'navigate 00',
        'navigate 01',
        'navigate 010',
        'navigate',
      ]);
      await click('#previous', '[data-move="3"]');
      await press('ArrowUp');
      expect(await tab.page.$$eval('pente-viewer', (all) => all.map(({ path }) => path))).toEqual([
        [0, 0],
        [],
      ]);
      expect((await texts('[part~=move]')).slice(0, 6)).toEqual([
        'Start',
        'K10',
        'L9',
        'L10!?',
        'M10',
        'N10',
      ]);
      expect(await run(() => window.it.shownGame.lastMove)).toBe('L9');
    });

    test('it follows a game, and only its end takes a move', async () => {
      await show('<pente-viewer seats="0 1"><button slot="seat-0">Profile</button></pente-viewer>');
      await run(() => {
        window.it.game = window.Game.fromMoves(['K10']);
        window.it.addEventListener('move', ({ detail }) => (window.it.game = detail.game));
      });
      await click('#L9', '#previous', '#A1', 'button[slot]');
      await press('ArrowLeft');
      await run(() => (window.it.game = window.it.game.place('B2')));
      expect(await path()).toEqual([0]);
      await click('#return', '#A1');
      expect(await events()).toEqual(['move L9', 'navigate 0', 'navigate 000', 'move A1']);
    });

    test('an illegal move is marked, and the rest stays readable', async () => {
      await viewer('1. K10 K10 2. A1 {later}');
      await click('#last');
      await says(STATUS, 'K10 is not a legal move. There is already a stone on K10.');
      expect(await texts('[part~=illegal], [part=comment]')).toEqual(['K10', 'later']);
    });

    test('a clock is shown as a time, and a comment before a move stays before it', async () => {
      await viewer(
        '1. K10 {[%clk 0:04:05] quick [%emt 0:00:01]} L9 ({Safer is} 1... J9 {[%clk 1:02:03]})',
        'editable',
      );
      expect(await texts('[part=moves] > * > *')).toEqual([
        'Start',
        'K10',
        '4:05',
        'quick',
        'L9',
        'Safer is',
        'J9',
        '1:02:03',
      ]);
      await keepEdits();
      await click('#next', '#comment');
      await tab.page.keyboard.type('move');
      expect(await comment()).toBe('quick move');
      expect(await run(() => window.nodeAt(window.it.record, [0]).comment)).toBe(
        '[%clk 0:04:05] [%emt 0:00:01] quick move',
      );
    });

    test('a player who has left is marked, and a capture has a star', async () => {
      await show('<pente-viewer></pente-viewer>');
      await run(() => {
        window.it.game = window.Game.fromMoves(['K10', 'L10', 'M10', 'N10'], { players: 3 }).resign(1);
      });
      expect(await texts('[part~=left]')).toEqual(['Blackout']);
      expect(await texts('[part~=move]')).toContain('N10*');
    });

    test('one lettering and one language hold for everything', async () => {
      await viewer('H8, J9, K10', 'rules="renju" lettering="renju" editable at="2"');
      await run(() => (window.it.wording = { messages: window.spanish }));
      expect(await texts('[part~=move]')).toEqual(['Inicio', 'H8', 'J9', 'K10']);
      expect(await texts('[part=name], #delete')).toEqual(['Negras', 'Blancas', 'Borrar desde aquí']);
      await click('#next');
      await run(() => window.it.setAttribute('lettering', 'pente'));
      expect(await run(() => window.it.shownGame.lastMove)).toBe('K10');
    });

    test.each([
      ['0, R1, U2', 'rules="renju"', ['H8', 'I8', 'H10']],
      ['[Game "Pente"] 1. K10', '', ['J10']],
      ['H8, J9', 'rules="renju" move-style="points"', ['H8', 'I9']],
    ])('Renju’s letters do not change what %s means', async (text, attributes, moves) => {
      await viewer(text, `lettering="renju" ${attributes}`);
      expect((await texts('[part~=move]')).slice(1)).toEqual(moves);
    });

    test('a large tree opens only the variations that the reader is in', async () => {
      const row = (number) => [...'ABCDEFGHJKLMNOPQRST'].map((column) => column + number);
      const lines = row(1).flatMap((first) => row(2).map((second) => `1. ${first} ${second} 2. K10`));
      await show('<pente-viewer></pente-viewer>');
      await run(
        (text) => (window.it.record = window.mergeRecords(window.readRecords(text))),
        lines.join('\n'),
      );
      expect((await texts('[part~=move]')).length).toBeLessThan(50);
      await run(() => (window.it.path = [7, 5, 0]));
      expect(await texts('[aria-current]')).toEqual(['K10']);
      expect((await texts('[part~=move]')).length).toBeLessThan(80);
    });

    test('axe finds nothing', async () => {
      await show('<pente-viewer src="three.pgn" editable></pente-viewer>');
      await says('[part=players]', 'Ann');
      expect(await tab.violations()).toEqual([]);
    });
  });

  describe('loading', () => {
    test.each([
      ['src="missing.sgf"', '404'],
      ['src="http://127.0.0.1:1/final.sgf"', 'could not be fetched'],
      ['src="final.sgf" game-number="2"', 'there is no game 2'],
      ['src="three.pgn" game-number="2"', 'nonsense'],
      ['src="final.sgf" at="last"', 'at must be'],
      ['link="1AAAAAAA"', 'cut short'],
    ])('%s fails with its cause', async (attributes, cause) => {
      await show(`<pente-viewer ${attributes}></pente-viewer>`, {
        prepare: () => window.it.addEventListener('error', ({ message }) => window.events.push(message)),
      });
      await says(STATUS, cause);
      await expect.poll(() => run(() => window.events)).toEqual([expect.stringContaining(cause)]);
    });

    test.each([
      ['at="2"', [0, 0]],
      ['at="end"', [0, 0, 0]],
      ['at="99"', [0, 0, 0]],
    ])('%s opens a first record at %j, and no later one', async (attributes, expected) => {
      await show(
        `<pente-viewer link="${encodeGame(Game.fromMoves(['A1', 'A2', 'A3']))}" ${attributes}></pente-viewer>`,
      );
      expect(await path()).toEqual(expected);
      await run((text) => (window.it.record = window.readRecords(text)[0]), TREE);
      expect(await path()).toEqual([]);
      await run(() => (window.it.record = undefined));
      expect(await path()).toEqual(expected);
    });

    test('a path that comes before its record is followed as far as it leads', async () => {
      await show('<pente-viewer src="final.sgf"></pente-viewer>', {
        prepare: () => (window.it.path = [0, 7]),
      });
      await says('[part=players]', 'Ann');
      expect(await path()).toEqual([0]);
      const paths = await run((text) => {
        return [true, false].map((isConnected) => {
          const viewer = document.createElement('pente-viewer');
          if (isConnected) document.body.append(viewer);
          viewer.path = undefined;
          viewer.path = [0, 1, 0, 0];
          viewer.record = window.readRecords(text)[0];
          return viewer.path;
        });
      }, TREE);
      expect(paths).toEqual(Array(2).fill([0, 1, 0]));
      await run(() => (window.it.path = undefined));
      expect(await path()).toEqual([]);
    });

    test('a person can choose among the games of a file, past a broken one', async () => {
      await show('<pente-viewer src="three.pgn" at="end"></pente-viewer>');
      await says('[part=event]', 'Final, 2020.05');
      expect(await texts('#games option')).toEqual(['1/3 Ann – Bo', '2/3 ?', '3/3 Di – Bo']);
      await shoot('viewer-games');
      await select('games', '1');
      await says(STATUS, 'nonsense');
      await select('games', '2');
      expect(await texts('[part=name], [part=event]')).toEqual(['Di', 'Bo']);
      expect(await events()).toEqual(['navigate', 'navigate 00']);
      await run(() => window.it.setAttribute('game-number', '1'));
      await says('[part=players]', 'Ann');
      expect(await texts('#games')).toEqual([]);
    });

    test('a very long file says that it has more games than it lists', async () => {
      await show('<pente-viewer src="many.pgn"></pente-viewer>');
      await says('#games option:nth-last-child(-n + 2)', '5000/5000+ Blitz …');
    });

    test('a record from the page takes the place of one that is on its way, or that failed', async () => {
      await show('');
      const seen = await run(async () => {
        const seen = [];
        for (const attributes of ['src="final.sgf"', 'link="bad"']) {
          document.body.insertAdjacentHTML('beforeend', `<pente-viewer ${attributes}></pente-viewer>`);
          const viewer = document.body.lastElementChild;
          viewer.addEventListener('error', () => seen.push('error'));
          viewer.game = window.Game.fromMoves(['A1']);
          await new Promise((resolve) => setTimeout(resolve, 200));
          seen.push(viewer.game.ply);
          viewer.game = undefined;
          viewer.game = window.Game.create();
        }
        return seen;
      });
      expect(seen).toEqual([1, 1]);
    });

    test('no error fires while the child script is still arriving', async () => {
      const server = createServer(({ url }, response) => {
        if (url !== '/')
          return response.end(url === '/elements.js' ? readFileSync(`${FOLDER}/elements.js`) : '');
        response.setHeader('content-type', 'text/html; charset=utf-8');
        response.write(`<!doctype html><script src="elements.js"></script>
          <script>errors = []; addEventListener('error', (event) => errors.push(event.message), true)</script>
          <pente-viewer at="end"><script type="text/plain">1. K10 {a long `);
        setTimeout(() => response.end('comment} L9</script></pente-viewer>'), 500);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => server.close().closeAllConnections());
      await tab.visit(`http://127.0.0.1:${server.address().port}/`);
      await says('[aria-current]', 'L9');
      expect(await run(() => window.errors)).toEqual([]);
    });
  });

  describe('editing', () => {
    test('an edit is the page’s to keep, and says what kind it is', async () => {
      await viewer(TREE, 'editable');
      await click('#A1');
      expect(await path()).toEqual([]);
      await keepEdits();
      await click('#K10', '#A1', '#promote', '#comment');
      await tab.page.keyboard.type('<b>');
      await select('glyph', '??');
      await select('tool', 'arrow');
      await click('#B2', '#B2', '#B2', '#D4');
      await select('tool', 'triangle');
      await click('#K10');
      await shoot('editor');
      expect(await run(() => window.annotationsAt(window.it.record, window.it.path))).toEqual({
        comment: '<b>',
        glyph: '??',
        marks: [{ point: 'K10', shape: 'triangle' }],
        arrows: [{ from: 'B2', to: 'D4' }],
      });
      expect(await texts('b')).toEqual([]);
      await select('glyph', '');
      await (await tab.find('#delete')).click({ count: 2 });
      expect(await path()).toEqual([0]);
      expect([...new Set(await events())]).toEqual([
        'edit move',
        'navigate 0',
        'edit promote',
        'edit annotate',
        'edit remove',
      ]);
    });

    test('a comment that the page does not keep leaves the field', async () => {
      await viewer(TREE, 'editable at="2"');
      await click('#comment');
      await tab.page.keyboard.type('!');
      await click('#frame [part=name]');
      await expect.poll(comment).toBe('solid');
    });

    test.each([{ width: 1100, height: 800 }, { width: 375, height: 667 }, ...PHONES])(
      'at $width×$height, a page that answers late and with copies keeps each note on its move',
      async (viewport) => {
        await viewer('1. K10 L9 2. N10 M7 0-1', 'editable at="2"', { viewport });
        await keepEditsLate();
        await click('#comment');
        await tab.page.keyboard.type('A good move', { delay: 30 });
        await click('#next', '#comment');
        await tab.page.keyboard.type('Far', { delay: 30 });
        await select('tool', 'label');
        await click('#A1', '#C1');
        await select('tool', 'move');
        await click('#B2');
        await settled();
        expect(await path()).toEqual([0, 0, 0, 1]);
        await shoot(`late-${viewport.width}`);
        expect(
          await run(() => window.annotationsAt(window.it.record, [0, 0, 0]).marks.map(({ label }) => label)),
        ).toEqual(['A', 'B']);
        expect(await movetext()).toBe(
          '1. K10 L9 {A good move} 2. N10 {[%marks LB=as:A LB=cs:B]} {Far} 2... M7 (2... B2 ) 0-1',
        );
      },
    );

    test('an edit of a game keeps the players’ names', async () => {
      await show('<pente-viewer editable></pente-viewer>');
      await run(() =>
        Object.assign(window.it, { game: window.Game.fromMoves(['K10']), wording: { names: ['Ann', 'Bo'] } }),
      );
      await keepEdits();
      await click('#A1');
      expect(await run(() => window.namesOf(window.it.record))).toEqual(['Ann', 'Bo']);
    });

    test.each([
      ['0-1', 'black wins', 'Black won.'],
      ['1/2-1/2', 'draw', 'The game is a draw.'],
    ])('the result %s stays with its line, and is not called a ruling', async (result, move, sentence) => {
      await viewer(`1. K10 L9 ${result}`, 'editable at="end"');
      await keepEdits();
      await click('#A1');
      expect(await texts('[part~=move]')).toEqual(['Start', 'K10', 'L9', move, 'A1']);
      expect(await texts('[part=result]')).toEqual([sentence]);
    });
  });

  describe('under the pointer', () => {
    test('with crop, Next stays where it is', async () => {
      const line = '1. K10 L9 2. K14 {[%csl Rk10]} K5 3. K17 K2 4. J9 H8';
      await viewer(line, 'crop rules="tournament"', { viewport: { width: 375, height: 1000 } });
      await run(
        () =>
          (window.it.record = window.annotate(window.it.record, [0], {
            arrows: [{ from: 'D10', to: 'K10' }],
            marks: [{ point: 'Q10', shape: 'cross' }],
          })),
      );
      const box = await tab.boxOf('#next');
      for (let step = 0; step < 8; step++) {
        await tab.page.mouse.click(box.x + 20, box.y + 20);
        expect(await tab.boxOf('#next')).toEqual(box);
      }
      expect(await path()).toHaveLength(8);
    });

    test('a stone that waits for Confirm outlasts a copy of the game', async () => {
      await show('<pente-viewer seats="0" confirm="always"></pente-viewer>');
      await run(() => (window.it.game = window.Game.create()));
      await click('#K10');
      await run(() => (window.it.game = window.Game.create()));
      await click('#confirm');
      expect(await events()).toEqual(['move K10']);
    });

    test.each(PHONES)('at $width×$height, the board and its buttons are on the screen', async (viewport) => {
      await show('<pente-viewer seats="0 1" confirm="always"></pente-viewer>', {
        viewport,
        prepare: () => document.querySelector('h1').remove(),
      });
      async function expectOnScreen(...selectors) {
        for (const selector of selectors) {
          const { y, height } = await tab.boxOf(selector);
          expect(y + height + (await run(() => scrollY)), selector).toBeLessThanOrEqual(viewport.height);
        }
      }
      await run(() => (window.it.game = window.Game.fromMoves(['K10', 'L9', 'N10'], 'swap2')));
      await expectOnScreen('#white', '#black', '#defer', '#A1', '#next');
      await shoot(`viewer-${viewport.width}`);
      await run(() => (window.it.game = window.Game.create()));
      await click('#K10');
      await expectOnScreen('#confirm');
    });
  });
});
