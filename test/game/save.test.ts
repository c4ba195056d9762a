import { Game, parseAction } from 'pente-rules';
import { describe, expect, test } from 'vitest';
import { anyGameFromSetup, errorFrom, failure, forAll, moves, propertyTest } from '../support/helpers.js';

describe('saves', () => {
  test('hold only the options that differ from the defaults', () => {
    expect(moves('K10').toJSON()).toStrictEqual({
      format: 1,
      rules: {},
      actions: [{ type: 'place', point: 'K10' }],
    });
    expect(Game.create({ variant: 'boat', colors: ['white', 'black'] }).toJSON().rules).toStrictEqual({
      breakableLines: true,
      opening: 'tournament',
    });
  });

  propertyTest('keep a set-up', () => {
    forAll(anyGameFromSetup(), 60, (game) =>
      expect(Game.fromJSON(structuredClone(game.toJSON()))).toStrictEqual(game),
    );
  });

  test('hold a set-up in its tidy form', () => {
    const game = Game.fromPosition({ stones: { black: [{ x: 0, y: 0 }] }, turn: 'black' }).place('K10');
    expect(game.toJSON().setup).toStrictEqual(game.at(0).toSetup());
    expect(Game.fromJSON(game.toJSON()).stones('black')).toEqual(['A19', 'K10']);
  });

  test('load from a file’s text, byte-order mark and all', () => {
    expect(Game.fromJSON(`\uFEFF${JSON.stringify(moves('K10'), null, 2)}\r\n`)).toEqual(moves('K10'));
  });

  test('a tampered action is named', () => {
    const save = moves('K10 L10').toJSON();
    save.actions[1].point = 'K10';
    expect(errorFrom(() => Game.fromJSON(save))).toMatchObject({
      code: 'invalid-save',
      actionIndex: 1,
      cause: { code: 'occupied' },
      message: 'the save is not valid at actions[1]: K10 is occupied: choose an empty point',
    });
  });

  const empty = Game.create().toJSON();

  test.each([
    ['{"format":1', 'the save is not valid: ', 'SyntaxError'],
    [[], 'a save must be an object'],
    [Game.create(), 'a save must be an object'],
    [{ ...empty, format: 2 }, 'format must be 1, not 2'],
    [{ ...empty, rules: undefined }, 'rules must be an object'],
    [{ ...empty, actions: 'K10' }, 'actions must be an array'],
    [{ ...empty, rules: { width: 2 } }, 'the save is not valid: width must be'],
    [{ ...empty, setup: null }, 'the save is not valid: a set-up must be'],
  ])('damaged save %#', (save, message, cause = 'PenteError') => {
    const error = errorFrom(() => Game.fromJSON(save));
    expect([error.code, error.cause?.name, 'actionIndex' in error]).toEqual(['invalid-save', cause, false]);
    expect(error.message).toContain(message);
  });
});

describe('parseAction', () => {
  test.each([
    [
      { type: 'place', point: ' k10', power: false, admin: true },
      { type: 'place', point: 'K10' },
    ],
    [
      { type: 'place', point: 'Z25', power: true },
      { type: 'place', point: 'Z25', power: true },
    ],
    [
      { type: 'choose', choice: 'defer', point: 'K10' },
      { type: 'choose', choice: 'defer' },
    ],
    [
      { type: 'choose', choice: 'skip' },
      { type: 'choose', choice: 'skip' },
    ],
    [
      { type: 'resign', seat: 5 },
      { type: 'resign', seat: 5, reason: 'resignation' },
    ],
    [
      { type: 'end', winner: 'red', reason: 'agreement' },
      { type: 'end', winner: 'red', reason: 'agreement' },
    ],
  ])('cleans %j', (message, action) => {
    expect(parseAction(message)).toStrictEqual(action);
  });

  test.each([
    ['K10', 'an action must be an object'],
    [{ type: 'pass' }, `an action's type must be "place", "choose", "resign" or "end"`],
    [{ type: 'place', point: { x: 1, y: 1 } }, 'point must be a name such as "K10"'],
    [{ type: 'place', point: 'K10', power: 'yes' }, 'power must be'],
    [{ type: 'choose', choice: 'pink' }, 'choice must be'],
    [{ type: 'resign', seat: -1 }, 'seat must be'],
    [{ type: 'end', reason: 'agreement' }, 'winner must be'],
  ])('refuses %j', (message, reason) => {
    expect(failure(() => parseAction(message))).toContain(`invalid-action: ${reason}`);
  });
});
