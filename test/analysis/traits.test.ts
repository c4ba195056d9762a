import { Game } from 'pente-rules';
import { expect, test } from 'vitest';
import { positionOf } from '../../src/game/access.js';
import { allows, hasFirmThreats, hasLocalEffects, trimsOverlines } from '../../src/tactics/traits.js';

const SHORTCUTS = [
  'patterns',
  'singleStones',
  'visibleEffects',
  'harmlessMoves',
  'firmThreats',
  'localEffects',
  'zones',
];

const FIRM = ['hasFirmThreats'];
const LOCAL = [...FIRM, 'hasLocalEffects'];

function traitsOf(game) {
  const position = positionOf(game);
  const traits = {
    trimsOverlines: trimsOverlines(position.ruleset),
    mayLoseByMoving: !allows(position.ruleset, 'harmlessMoves'),
    hasFirmThreats: hasFirmThreats(position),
    hasLocalEffects: hasLocalEffects(position),
  };
  return Object.keys(traits).filter((name) => traits[name]);
}

test.each([
  [{}, LOCAL],
  [{ variant: 'gomoku' }, LOCAL],
  [{ opening: 'tournament' }, []],
  [{ overline: 'ignored' }, ['trimsOverlines', 'mayLoseByMoving']],
  [{ selfCapture: 'poof' }, ['mayLoseByMoving']],
  [{ selfCapture: 'forbidden' }, []],
  [{ breakableLines: true }, ['mayLoseByMoving']],
  [{ doubleThree: 'forbidden' }, FIRM],
  [{ variant: 'freestyle', fouls: 'lose' }, ['mayLoseByMoving', ...FIRM]],
])('under %j a search may take %j for granted', (rules, expected) => {
  expect(traitsOf(Game.create(rules))).toEqual(expected);
});

test.each(['standard', 'keryo', 'gomoku', 'tournament'])('a search of %s keeps every shortcut', (variant) => {
  const { ruleset } = positionOf(Game.create(variant));
  expect(SHORTCUTS.filter((shortcut) => allows(ruleset, shortcut))).toEqual(SHORTCUTS);
});

test.each([
  [{ overline: 'ignored' }, 'harmlessMoves'],
  [{ selfCapture: 'poof' }, 'harmlessMoves'],
  [{ selfCapture: 'forbidden' }, 'firmThreats'],
  [{ breakableLines: true }, 'firmThreats'],
  [{ doubleThree: 'forbidden' }, 'zones'],
  [{ variant: 'freestyle', fouls: 'lose' }, 'visibleEffects'],
  [{ variant: 'renju' }, 'localEffects'],
  [{ variant: 'pente-plus' }, 'singleStones'],
  [{ players: 3 }, 'patterns'],
])('%j rules out %s', (rules, shortcut) => {
  expect(allows(positionOf(Game.create(rules)).ruleset, shortcut)).toBe(false);
});

test('threats are firm, and effects local, only after the opening', () => {
  const game = Game.fromMoves(['K10', 'L9', 'N10', 'M7'], 'tournament');
  expect(hasFirmThreats(positionOf(game.at(2)))).toBe(false);
  expect(hasLocalEffects(positionOf(game.at(2)))).toBe(false);
  expect(hasLocalEffects(positionOf(game))).toBe(true);
});

test('threats are not firm once a color has reached the capture target', () => {
  const position = positionOf(Game.create());
  const isFirmAt = (count) => hasFirmThreats({ ...position, captured: [0, count] });
  expect([isFirmAt(8), isFirmAt(10)]).toEqual([true, false]);
});
