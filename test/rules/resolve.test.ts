import { resolveRules, variants } from 'pente-rules';
import { expect, test } from 'vitest';
import { failure, isDeeplyFrozen } from '../support/helpers.js';

const DEFAULTS = {
  width: 19,
  height: 19,
  colors: ['white', 'black'],
  teamSize: 1,
  lineLength: 5,
  overline: 'wins',
  captureLengths: [2],
  capturedStonesToWin: 10,
  mixedCaptures: true,
  selfCapture: 'safe',
  breakableLines: false,
  doubleThree: 'allowed',
  opening: 'free',
  gravity: false,
  powerStones: 0,
  bonusPoints: [],
  fouls: 'none',
};
const KERYO = { captureLengths: [2, 3], capturedStonesToWin: 15 };
const NO_CAPTURES = { captureLengths: [], capturedStonesToWin: null };

test('the variants', () => {
  const changes = {
    standard: {},
    tournament: { opening: 'tournament' },
    keryo: { opening: 'tournament', ...KERYO },
    'g-pente': { opening: 'g-pente' },
    poof: { opening: 'tournament', selfCapture: 'poof' },
    boat: { opening: 'tournament', breakableLines: true },
    'o-pente': { opening: 'tournament', ...KERYO, selfCapture: 'poof', breakableLines: true },
    'd-pente': { opening: 'd-pente' },
    'dk-pente': { opening: 'd-pente', ...KERYO },
    swap2: { opening: 'swap2' },
    'swap2-keryo': { opening: 'swap2', ...KERYO },
    partners: { teamSize: 2 },
    'pente-plus': {
      powerStones: 2,
      bonusPoints: ['D16', 'K16', 'Q16', 'D10', 'K10', 'Q10', 'D4', 'K4', 'Q4'],
    },
    ninuki: {
      colors: ['black', 'white'],
      opening: 'center',
      overline: 'ignored',
      breakableLines: true,
      doubleThree: 'forbidden',
    },
    gomoku: { width: 15, height: 15, colors: ['black', 'white'], overline: 'ignored', ...NO_CAPTURES },
    freestyle: { width: 15, height: 15, colors: ['black', 'white'], ...NO_CAPTURES },
    renju: {
      width: 15,
      height: 15,
      colors: ['black', 'white'],
      opening: 'center',
      fouls: 'forbidden',
      ...NO_CAPTURES,
    },
    'four-in-a-row': {
      width: 7,
      height: 6,
      colors: ['red', 'yellow'],
      lineLength: 4,
      gravity: true,
      ...NO_CAPTURES,
    },
  };
  expect(Object.keys(variants)).toEqual(Object.keys(changes));
  for (const [name, change] of Object.entries(changes)) {
    expect(variants[name]).toStrictEqual({ ...DEFAULTS, ...change });
    expect(resolveRules(name)).toBe(variants[name]);
    expect(resolveRules({ ...variants[name] })).toStrictEqual(variants[name]);
  }
  expect(isDeeplyFrozen(variants)).toBe(true);
  expect(resolveRules()).toEqual(DEFAULTS);
});

test('options override the variant, and size and players override both', () => {
  const rules = resolveRules({
    ...variants.gomoku,
    variant: 'keryo',
    size: 13,
    players: 6,
    opening: undefined,
  });
  expect(rules).toMatchObject({ width: 13, height: 13, captureLengths: [], opening: 'tournament' });
  expect(rules.colors).toEqual(['white', 'black', 'red', 'blue', 'green', 'yellow']);
  expect(resolveRules(rules)).toBe(rules);
});

test('bonus points are tidied, and the caller’s arrays are neither kept nor frozen', () => {
  const input = {
    bonusPoints: ['b1', { x: 0, y: 0 }, ' B1', 'A1'],
    colors: ['red', 'blue'],
    captureLengths: [2],
  };
  const rules = resolveRules(input);
  expect(rules.bonusPoints).toEqual(['A19', 'A1', 'B1']);
  expect(isDeeplyFrozen(rules)).toBe(true);
  expect([input, ...Object.values(input)].some(Object.isFrozen)).toBe(false);
});

test.each([
  ['connect6', /^variant must be "standard", .* or "four-in-a-row", not "connect6"/],
  ['toString', /^variant must be/],
  [7, /^rules must be an object, not 7/],
  [{ sise: 9 }, /^a field of rules must be "variant", "size", "players", "width", .*, not "sise"/],
  [{ size: 2 }, /^size must be a whole number from 3 to 25, not 2/],
  [{ width: 26 }, /^width must be/],
  [{ height: '9' }, /^height must be/],
  [{ players: 7 }, /^players must be a whole number from 2 to 6/],
  [{ colors: ['white'] }, /^colors must be two or more of "white", .*, each once/],
  [{ colors: ['white', 'white'] }, /^colors must be two or more of "white", .*, each once/],
  [{ colors: ['white', 'pink'] }, /^colors must be two or more of .*"pink"/],
  [{ colors: 'white' }, /^colors must be an array/],
  [{ teamSize: 4 }, /^teamSize must be a whole number from 1 to 3/],
  [{ lineLength: 7 }, /^lineLength must be a whole number from 3 to 6/],
  [{ overline: true }, /^overline must be "wins" or "ignored", not true/],
  [{ captureLengths: [3] }, /^captureLengths must be \[2\], \[2, 3\] or \[\]/],
  [{ captureLengths: [2, 3, 4] }, /^captureLengths must be/],
  [{ captureLengths: [3, 3] }, /^captureLengths must be/],
  [{ captureLengths: [2, 2] }, /^captureLengths must be/],
  [{ captureLengths: 2 }, /^captureLengths must be an array/],
  [{ capturedStonesToWin: 0 }, /^capturedStonesToWin, unless null, must be a whole number from 1 to 200/],
  [{ mixedCaptures: 1 }, /^mixedCaptures must be true or false/],
  [{ selfCapture: null }, /^selfCapture must be "safe", "poof" or "forbidden"/],
  [{ opening: 'pro' }, /^opening must be "free", "center"/],
  [{ powerStones: 3 }, /^powerStones must be a whole number from 0 to 2/],
  [{ bonusPoints: 'K10' }, /^bonusPoints must be an array/],
  [{ ...variants['pente-plus'], size: 13 }, /^bonusPoints must be on the board, not "D16"/],
  [{ opening: 'center', width: 18 }, /^opening "center" needs an odd width and height/],
  [{ opening: 'center', height: 18 }, /^opening "center" needs an odd/],
  [{ opening: 'tournament', size: 5 }, /^opening "tournament" needs a width or height of 7 or more/],
  [{ opening: 'long-pro', size: 7 }, /^opening "long-pro" needs a width or height of 9 or more/],
  [{ opening: 'center', gravity: true, captureLengths: [] }, /^opening "center" needs gravity false/],
  [{ opening: 'pie', players: 3 }, /^opening "pie" needs two colors and teamSize 1/],
  [{ opening: 'swap2', teamSize: 2 }, /^opening "swap2" needs two colors and teamSize 1/],
  [{ players: 3, selfCapture: 'poof' }, /^selfCapture "poof" needs two colors/],
  [{ players: 3, breakableLines: true }, /^breakableLines true needs two colors/],
  [{ players: 3, doubleThree: 'forbidden' }, /^doubleThree "forbidden" needs two colors/],
  [{ players: 3, powerStones: 1 }, /^powerStones 1 needs two colors/],
  [{ players: 3, overline: 'ignored' }, /^overline "ignored" needs two colors, or captureLengths \[\]/],
  [{ gravity: true }, /^gravity true needs captureLengths \[\]/],
  [{ doubleThree: 'forbidden', lineLength: 4 }, /^doubleThree "forbidden" needs lineLength 5/],
  [{ powerStones: 1, opening: 'tournament' }, /^powerStones 1 needs opening "free" or "center"/],
  [{ powerStones: 1, overline: 'ignored' }, /^powerStones 1 needs overline "wins"/],
  [{ powerStones: 1, captureLengths: [] }, /^powerStones 1 needs captureLengths \[2\]/],
  [{ powerStones: 1, mixedCaptures: false }, /^powerStones 1 needs mixedCaptures true/],
  [{ powerStones: 1, selfCapture: 'poof' }, /^powerStones 1 needs selfCapture "safe"/],
  [{ powerStones: 1, breakableLines: true }, /^powerStones 1 needs breakableLines false/],
  [{ powerStones: 1, doubleThree: 'forbidden' }, /^powerStones 1 needs doubleThree "allowed"/],
])('%j is refused', (input, message) => {
  const [code, ...rest] = failure(() => resolveRules(input)).split(': ');
  expect(code).toBe('invalid-rules');
  expect(rest.join(': ')).toMatch(message);
});

test.each([
  { opening: 'center', size: 3 },
  { opening: 'tournament', width: 3, height: 7 },
  { opening: 'long-pro', width: 9, height: 3 },
  { opening: 'center', powerStones: 1 },
  { opening: 'pie', gravity: true, captureLengths: [] },
  { players: 3, overline: 'ignored', captureLengths: [] },
])('%j is allowed', (input) => {
  expect(resolveRules(input).opening).toBe(input.opening ?? 'free');
});
