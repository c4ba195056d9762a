import { Game } from 'pente-rules';
import { expect, test } from 'vitest';
import { positionOf } from '../../src/game/access.js';
import * as traits from '../../src/tactics/traits.js';

const FIRM = ['hasFirmThreats'];
const LOCAL = [...FIRM, 'hasLocalEffects'];

function traitsOf(game) {
  const position = positionOf(game);
  return [
    ...['trimsOverlines', 'mayLoseByMoving'].filter((name) => traits[name](position.ruleset)),
    ...LOCAL.filter((name) => traits[name](position)),
  ];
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

test('threats are not firm once a color has reached the capture target', () => {
  const position = positionOf(Game.create());
  const isFirmAt = (count) => traits.hasFirmThreats({ ...position, captured: [0, count] });
  expect([isFirmAt(8), isFirmAt(10)]).toEqual([true, false]);
});
