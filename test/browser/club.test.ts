import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { namesOf, readRecords } from 'pente-rules/notation';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runClub, startClub } from '../examples/club.js';
import { tempFile } from '../support/files.js';
import { chromiumPath, SCREENSHOTS } from './support/servers.js';

const DESKTOP = { width: 1100, height: 800 };
const PHONE = { width: 375, height: 700 };
let browser;

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: chromiumPath() });
});
afterAll(() => browser?.close());

async function open(link, viewport = DESKTOP) {
  const page = await browser.newPage({ viewport });
  onTestFinished(() => page.close());
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(String(link));
  return page;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const sees = (page, text) => page.locator('header').getByText(text).waitFor();
const clocksOn = (page) => page.locator('[slot^=seat]').allTextContents();

async function place(page, point, ...others) {
  await page.click(`.playable #${point}`);
  for (const each of [page, ...others]) await each.locator('[part~=move]', { hasText: point }).waitFor();
}

/** An answer counts only once a person has had the time to read the offer. */
async function answer(page, name) {
  await button(page, name).waitFor();
  await page.waitForTimeout(700);
  await button(page, name).click();
}

/** Passes bytes on to the club. While it is silent, it drops them and closes nothing, like a dead network. */
async function relayTo(link) {
  const relay = { isSilent: false, link: new URL(link) };
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(link.port, link.hostname);
    sockets.push(near, far);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('error', () => {});
      from.on('data', (bytes) => relay.isSilent || to.write(bytes));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  relay.link.port = server.address().port;
  return relay;
}

test('two people play Swap2, and are told how each offer ended', async () => {
  const { links } = await startClub(tempFile('club.json'), '--rules', 'swap2', '--names', '<b>Ann</b>,Bo');
  const ann = await open(`${links[0]})`);
  const bo = await open(links[1], PHONE);
  await sees(await open(`${links[2]}).`), 'You are watching');
  for (const point of ['K10', 'L10', 'K12']) await place(ann, point, bo);
  await button(bo, 'Play white').click();
  await place(ann, 'A1', bo);

  const boxes = () => Promise.all(['#take-back', '#viewer'].map((id) => bo.locator(id).boundingBox()));
  const before = await boxes();
  await button(ann, 'Offer a draw').click();
  await sees(bo, '<b>Ann</b> offered a draw.');
  expect(await boxes()).toEqual(before);
  await bo.screenshot({ path: `${SCREENSHOTS}/club-phone.png` });
  await answer(bo, 'Decline');
  await sees(ann, 'Bo declined the draw.');
  await button(ann, 'Ask to take back').click();
  await answer(bo, 'Accept the take-back');
  await sees(ann, 'took back a move');
  await button(ann, 'Offer a draw').click();
  await ann.screenshot({ path: `${SCREENSHOTS}/club-desktop.png` });
  await answer(ann, 'Withdraw');
  await sees(bo, 'withdrew');
  await button(ann, 'Resign').click();

  const [download] = await Promise.all([bo.waitForEvent('download'), bo.click('#download')]);
  const [record] = readRecords(readFileSync(await download.path()));
  expect(record).toMatchObject({ result: 'white', tags: { 'Player 1 Name': 'Bo' } });
  expect(namesOf(record)).toEqual(['<b>Ann</b>', 'Bo']);
  expect(await ann.locator('b').count()).toBe(0);
});

test('a connection that goes silent is noticed on both sides, and a resignation waits for the next', async () => {
  const { links } = await startClub(tempFile('club.json'), '--names', 'Ann,Bo');
  const relay = await relayTo(links[0]);
  const ann = await open(relay.link);
  const bo = await open(links[1]);
  await place(ann, 'K10', bo);

  relay.isSilent = true;
  await place(bo, 'L9');
  await sees(ann, 'The connection was lost');
  await sees(bo, 'Not connected: Ann');
  expect(await clocksOn(ann)).toEqual(['–:––', '–:––']);
  await button(ann, 'Resign').click();
  await sees(ann, 'Your resignation will be sent');
  relay.isSilent = false;
  for (const page of [ann, bo]) await page.locator('[part=result]', { hasText: 'Ann resigned' }).waitFor();
});

test('after a restart with nobody present, the clocks wait until everyone is back', async () => {
  const file = tempFile('club.json');
  const club = await startClub(file, '--names', 'Ann,Bo');
  const ann = await open(club.links[0]);
  const bo = await open(club.links[1]);
  await place(ann, 'K10', bo);
  await ann.close();
  await club.stop();
  await sees(bo, 'The connection was lost');

  await startClub(file, '--port', club.links[0].port);
  await sees(bo, 'The clocks wait for Ann.');
  await bo.waitForTimeout(1200);
  expect((await clocksOn(bo))[1]).toBe('10:00');
  await place(bo, 'L9', await open(club.links[0]));
});

test('a second server on the same file refuses to start, and the game goes on', async () => {
  const file = tempFile('club.json');
  const { links } = await startClub(file);
  const white = await open(links[0]);
  const black = await open(links[1]);
  await place(white, 'K10', black);
  const stored = readFileSync(file, 'utf8');
  expect(runClub(file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Another server is using/),
  });
  expect(readFileSync(file, 'utf8')).toBe(stored);
  await place(black, 'L9', white);
});
