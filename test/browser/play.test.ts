import { variants } from 'pente-rules';
import { expect, test } from 'vitest';
import {
  click,
  count,
  goToMove,
  listedMoves,
  MIDDLE_GAME,
  page,
  PHONE,
  press,
  shoot,
  stones,
  text,
  visit,
  waitForText,
} from './site.js';

test('a win by a line', async () => {
  await click('K10 K9 N10 L9 L10 M9 M10 N9 J10');
  expect([await text('#status'), await count('.pente-winning-line')]).toEqual([
    'White (Player 1) wins with a line.',
    1,
  ]);
});

test('a win by captures marks the last pair, and says who won', async () => {
  await page.selectOption('#variant', 'standard');
  for (const row of [1, 4, 7, 10]) await click(`A${row} B${row} Q${row} C${row} D${row} T${row}`);
  expect(await text('#players .white')).toContain('Pairs: 4 of 5');
  await click('A13 B13 Q13 C13 D13');
  expect([
    await text('#status.over'),
    await count('.pente-captured circle'),
    await count('#players [aria-current=true]'),
  ]).toEqual(['White (Player 1) wins by captures.', 2, 0]);
  await shoot('captures');
});

test('the opening zone is explained and shaded, and a refusal moves no button', async () => {
  expect(await text('#about')).toMatch(/five pairs.*center.*shaded zone/);
  await click('K10 L10');
  const place = () => page.locator('#take-back').boundingBox();
  const before = await place();
  await click('K11');
  expect(await text('#message')).toContain('K11 is too close to the center');
  expect([await count('.pente-zone'), await stones('white'), await count('.preview'), await place()]).toEqual(
    [1, ['K10'], 0, before],
  );
  await page.hover('#point-N10');
  expect(await count('.preview.white')).toBe(1);
  await shoot('zone');
  await click('N10');
  expect([await count('.pente-zone'), await text('#message')]).toEqual([0, '']);
});

test('a move that is taken back stays as a variation of the new one', async () => {
  await click('K10 L10 A1 M10 N10');
  expect(await stones('black')).toEqual([]);
  await press('Take back');
  expect(await stones('black')).toEqual(['L10', 'M10']);
  await click('B1');
  expect((await listedMoves()).slice(4)).toEqual(['5. B1', '5. N10*']);
});

test('Swap2 speaks of players and of the buttons that are there', async () => {
  await page.selectOption('#variant', 'swap2');
  await click('K10 L10 K12 A1');
  expect([await text('#status'), await text('#message')]).toEqual([
    'Player 2: choose a color.',
    'Player 2: first press “Play white” or “Play black” or “Place two more”.',
  ]);
  await shoot('swap2');
  await press('Place two more');
  await click('H8 N12');
  await press('Play black');
  expect([await text('#status'), await text('#players .white strong')]).toEqual([
    'Black to move (Player 1).',
    'Player 2',
  ]);
});

test('a power stone and its bonus', async () => {
  await page.selectOption('#variant', 'pente-plus');
  await page.check('#power');
  await click('L11 K10');
  expect([await stones('power'), await stones('white')]).toEqual([['L11'], ['K10']]);
  await page.check('#power');
  await click('M12');
  await press('Skip the bonus stone');
  expect(await text('#status')).toContain('White to move');
});

test('every variant and number of colors starts', async () => {
  for (const [name, { width, height }] of Object.entries(variants)) {
    await page.selectOption('#variant', name);
    expect([await count('.target'), await page.inputValue('#variant')]).toEqual([width * height, name]);
  }
  await page.selectOption('#variant', 'standard');
  await page.selectOption('#color-count', '6');
  await click('K10 L10 M10 K9 L9 M9');
  expect([await count('#players li'), await stones('yellow'), await page.inputValue('#variant')]).toEqual([
    6,
    ['M9'],
    'standard',
  ]);
  await page.selectOption('#variant', 'boat');
  expect([await count('#players li'), await text('#message')]).toEqual([
    2,
    'These rules are for two colors only.',
  ]);
});

test('in four in a row a stone drops down its column, and the line is not the color of its stones', async () => {
  await page.selectOption('#variant', 'four-in-a-row');
  await click('D6 E6 D6 E1 D1 E4 D5');
  expect(await stones('red')).toEqual(['D4', 'D3', 'D2', 'D1']);
  const paint = (selector, property) =>
    page.$eval(selector, (part, name) => getComputedStyle(part)[name], property);
  const [[lineRed], [stoneRed]] = [
    await paint('.pente-winning-line :last-child', 'stroke'),
    await paint('.pente-red', 'fill'),
  ].map((color) => color.match(/\d+/g));
  expect(stoneRed - lineRed).toBeGreaterThan(150);
  await shoot('four-in-a-row');
});

test('threats and a hint are shown on request', async () => {
  await click(MIDDLE_GAME);
  expect(await count('.threat')).toBe(0);
  await page.check('#show-threats');
  expect(Math.min(await count('.threat.three'), await count('.threat.exposed'))).toBeGreaterThan(0);
  await press('Hint');
  await waitForText('#message', /Hint: [A-T]\d+/);
  expect(await count('.suggestion')).toBe(1);
  await shoot('desktop');
  await press('Back');
  expect(await count('.suggestion')).toBe(0);
});

test('the computer replies, also to a move that is taken back and played again', async () => {
  await page.selectOption('#opponent', '0');
  await page.selectOption('#level', '1');
  for (let round = 0; round < 2; round++) {
    await click('K10');
    await waitForText('#status', 'White to move (You)');
    expect(await stones('black')).toHaveLength(1);
    await press('Take back');
    expect(await stones('white')).toEqual([]);
  }
});

test('looking back at the computer’s turn says that it waits, and nobody else can play its stone', async () => {
  await page.selectOption('#opponent', '1');
  await waitForText('#status', 'Black to move (You)');
  expect(await page.isDisabled('#take-back')).toBe(true);
  await click('L10');
  await waitForText('#moves', '3. ');
  for (const [move, white] of [
    ['2. L10', ['K10']],
    ['Start', []],
  ]) {
    await goToMove(move);
    await click(white.length > 0 ? 'A1' : 'K10');
    expect([await text('#status'), await stones('white')]).toEqual([
      'The computer waits while you look back.',
      white,
    ]);
  }
  await press('Let the computer play from here');
  await waitForText('#status', 'Black to move (You)');
});

test('the keyboard plays, moves are announced, and the move list is one tab stop', async () => {
  await page.focus('#board');
  for (const key of ['Enter', 'ArrowRight', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  expect(await text('[aria-live]')).toBe('Black plays L11. White to move.');
  expect(await page.getByRole('gridcell', { name: 'L11, black' }).count()).toBe(1);
  await page.focus('#moves');
  for (const key of ['ArrowLeft', 'Tab']) await page.keyboard.press(key);
  expect([await stones('black'), await page.evaluate(() => document.activeElement.id)]).toEqual([
    [],
    'play-tab',
  ]);
});

test('on a phone a tap aims, and a second tap or the button plays', async () => {
  await visit(PHONE);
  for (const point of MIDDLE_GAME.split(' '))
    for (let taps = 0; taps < 2; taps++) await page.tap(`#point-${point}`);
  for (const point of ['O9', 'K9']) await page.tap(`#point-${point}`);
  expect([(await listedMoves()).length, await count('.crosshair')]).toEqual([16, 2]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await shoot('phone');
  await page.getByRole('button', { name: 'Confirm K9' }).tap();
  expect(await stones('white')).toContain('K9');
});

test('the board fits a phone on its side', async () => {
  await visit({ ...PHONE, viewport: { width: 667, height: 375 } });
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of ['#board', '#confirm']) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    expect([Math.min(x, y) >= 0, x + width <= 667, y + height <= 375]).toEqual([true, true, true]);
  }
  expect((await page.locator('#board').boundingBox()).height).toBeGreaterThan(340);
  await shoot('phone-landscape');
});
