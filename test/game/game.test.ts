import { Game, PenteError } from 'pente-rules';
import { describe, expect, onTestFinished, test } from 'vitest';
import { setUp } from '../support/diagram.js';
import { errorFrom, failure, moves } from '../support/helpers.js';

describe('placing', () => {
  test('tells what happened, in order', () => {
    expect(Game.create().events).toEqual([]);
    expect(moves('K10 L10 A1 M10 N10').events).toStrictEqual([
      { type: 'placed', point: 'N10', stone: 'white', color: 'white', seat: 0 },
      {
        type: 'captured',
        by: 'white',
        stones: [
          { point: 'M10', stone: 'black' },
          { point: 'L10', stone: 'black' },
        ],
        flanks: ['N10', 'K10'],
        totalStones: 2,
      },
      { type: 'turn', color: 'black', seat: 1, phase: 'place' },
    ]);
  });

  test('check explains, as plain data', () => {
    const game = moves('K10 L10');
    expect(game.check('A1')).toStrictEqual({ ok: true });
    expect(game.check({ x: 0, y: 0 })).toStrictEqual({ ok: true });
    expect(game.check('l10')).toStrictEqual({
      ok: false,
      code: 'occupied',
      point: 'L10',
      message: 'L10 is occupied: choose an empty point',
    });
    expect(game.resign(0).check('junk')).toStrictEqual({
      ok: false,
      code: 'game-over',
      message: 'the game is over',
    });
    expect(errorFrom(() => game.place('K10'))).toMatchObject({
      name: 'PenteError',
      code: 'occupied',
      point: 'K10',
    });
  });

  test.each([
    ['A19', undefined, true],
    ['K10', undefined, false],
    ['Z3', undefined, false],
    ['junk', undefined, false],
    [{ type: 'resign', seat: 0 }, undefined, true],
    [{ type: 'place', point: 'A1', power: true, x: 0, y: 0 }, undefined, false],
    ['A1', { seat: 1 }, true],
    ['A1', { seat: 0 }, false],
  ])('isLegal(%j, %j) is %j', (move, options, expected) => {
    expect(moves('B19 A2 K10').isLegal(move, options)).toBe(expected);
  });

  test('no point is legal during a choice, or after the end', () => {
    expect(moves('K10', { opening: 'pie' }).isLegal('A1')).toBe(false);
    expect(Game.create().resign(0).isLegal('A1')).toBe(false);
  });

  test('the pattern bans explain themselves', () => {
    expect(setUp('X O . X\n. . . .\n. . . .', { selfCapture: 'forbidden' }).check('C3').message).toContain(
      'its own stones flanked',
    );
    expect(moves('H10 A1 J10 A3 K11 A5 K12 A7', { doubleThree: 'forbidden' }).check('K10').message).toContain(
      'two open threes',
    );
  });

  test('a misspelled option is refused, not ignored', () => {
    const game = Game.create('pente-plus');
    expect(failure(() => game.place('K10', { powr: true }))).toBe(
      'invalid-argument: a field of options must be "power", not "powr"',
    );
    expect(failure(() => game.place('K10', { power: 'yes' }))).toBe(
      'invalid-argument: power must be true or false, not "yes"',
    );
    expect(game.place('K10', { power: false }).history).toStrictEqual([{ type: 'place', point: 'K10' }]);
    expect(game.apply({ type: 'place', point: { x: 9, y: 9 }, power: true }).history).toStrictEqual([
      { type: 'place', point: 'K10', power: true },
    ]);
  });

  test('fromMoves takes any iterable, and names an illegal move', () => {
    expect(Game.fromMoves(new Set(['K10', { x: 0, y: 0 }])).ply).toBe(2);
    expect(errorFrom(() => moves('K10 L10 K10'))).toMatchObject({
      code: 'occupied',
      point: 'K10',
      actionIndex: 2,
      message: expect.stringMatching(/^action 3 \(white to move\): K10/),
    });
    expect(failure(() => Game.fromMoves('K10'))).toBe(
      'invalid-argument: moves must be an iterable object, not "K10"',
    );
  });

  test('once over, turn and seat are those that would have come next', () => {
    expect(moves('A1 A2 B1 B2 C1 C2 D1 D2 E1')).toMatchObject({
      isOver: true,
      phase: 'over',
      turn: 'black',
      seat: 1,
    });
  });
});

test('near keeps the legal moves close to a stone, or all if none is', () => {
  expect(moves('A1').legalMoves({ near: 1 })).toEqual(['A2', 'B2', 'B1']);
  expect(moves('K10').legalMoves({ near: 2 })).toHaveLength(24);
  expect(moves('A1', { size: 25 }).legalMoves({ near: 1000 })).toHaveLength(624);
  expect(moves('K10').legalMoves({})).toHaveLength(360);
  expect(Game.create().legalMoves({ near: 1 })).toHaveLength(361);
  expect(moves('K10 L10', 'tournament').legalMoves({ near: 1 })).toHaveLength(336);
  expect(failure(() => moves('A1').legalMoves({ near: -1 }))).toBe(
    'invalid-argument: near must be a whole number from 0 up, not -1',
  );
});

describe('endings off the board', () => {
  test('a seat resigns at any time, and its partner loses too', () => {
    expect(moves('K10').resign(0).outcome).toStrictEqual({ winner: 'black', reason: 'resignation', seat: 0 });
    expect(Game.create('partners').resign(3, 'timeout').events).toStrictEqual([
      { type: 'ended', outcome: { winner: 'white', reason: 'timeout', seat: 3 } },
    ]);
    expect(moves('K10').resign(0, 'forfeit')).toMatchObject({ ply: 1, turn: 'black', seat: 1 });
  });

  test('a game is ended by agreement or ruling', () => {
    expect(Game.create().end({ winner: null, reason: 'agreement' }).outcome).toStrictEqual({
      winner: null,
      reason: 'agreement',
    });
    expect(Game.create({ players: 3 }).end({ winner: 'red', reason: 'adjudication' }).outcome.winner).toBe(
      'red',
    );
  });

  test.each([
    [(game) => game.resign(2), 'invalid-argument: seat must be a whole number from 0 to 1, not 2'],
    [
      (game) => game.resign(0, 'bored'),
      'invalid-argument: reason must be "resignation", "timeout" or "forfeit", not "bored"',
    ],
    [
      (game) => game.end({ winner: 'red', reason: 'agreement' }),
      'invalid-argument: winner must be "white", "black" or null, not "red"',
    ],
    [
      (game) => game.end({ winner: null }),
      'invalid-argument: reason must be "agreement" or "adjudication", not undefined',
    ],
    [(game) => game.end('white'), 'invalid-argument: the result must be an object, not "white"'],
    [
      (game) => game.apply({ type: 'resign', seat: 2 }),
      'invalid-action: seat must be a whole number from 0 to 1, not 2',
    ],
    [
      (game) => game.apply({ type: 'place', point: 'A1', power: 1 }),
      'invalid-action: power must be true or false, not 1',
    ],
    [(game) => game.apply(7), 'invalid-action: an action must be an object, not 7'],
    [(game) => game.resign(0).resign(1), 'game-over: the game is over'],
  ])('refusal %#', (act, message) => {
    expect(failure(() => act(Game.create()))).toBe(message);
  });
});

describe('on behalf of a seat', () => {
  const game = moves('K10', { opening: 'pie' });

  test('it may choose or place on its turn, and resign for itself', () => {
    expect(
      game
        .apply({ type: 'choose', choice: 'black' }, { seat: 1 })
        .apply({ type: 'place', point: 'A1' }, { seat: 1 }).ply,
    ).toBe(2);
    expect(game.apply({ type: 'resign', seat: 0 }, { seat: 0 }).isOver).toBe(true);
  });

  test.each([
    [{ type: 'choose', choice: 'black' }, 0, "it is seat 1's turn to choose, not seat 0's"],
    [{ type: 'place', point: 'junk' }, -1, "it is seat 1's turn to choose, not seat -1's"],
    [{ type: 'resign', seat: 0 }, 1, 'seat 1 may only resign for itself'],
    [
      { type: 'end', winner: 'black', reason: 'agreement' },
      1,
      'seat 1 may not end the game: it may only resign',
    ],
  ])('%j from seat %i is refused', (action, seat, message) => {
    expect(failure(() => game.apply(action, { seat }))).toBe(`not-your-turn: ${message}`);
    expect(game.isLegal(action, { seat })).toBe(false);
  });

  test('a refusal says whose turn it is', () => {
    expect(game.choose('white').check('A1', { seat: 1 }).message).toBe(
      "it is seat 0's turn to play black, not seat 1's",
    );
  });

  test('game-over, not-your-turn and choice-required come first, in that order', () => {
    expect(game.resign(0).check('junk', { seat: 0 }).code).toBe('game-over');
    expect(game.check('junk', { seat: 0 }).code).toBe('not-your-turn');
    expect(game.check('junk', { seat: 1 }).code).toBe('choice-required');
  });

  test('a seat that was not found gains no rights', () => {
    const action = { type: 'end', winner: 'black', reason: 'agreement' };
    expect(failure(() => game.apply(action, { seat: undefined }))).toBe(
      'invalid-argument: seat must be a whole number, not undefined',
    );
    expect(game.apply(action, {}).isOver).toBe(true);
  });
});

test('history, previous, undo and at', () => {
  const start = Game.create({ opening: 'pie' });
  const first = start.place('k10');
  const game = first.choose('white').place('A1');
  expect(game.history).toStrictEqual([
    { type: 'place', point: 'K10' },
    { type: 'choose', choice: 'white' },
    { type: 'place', point: 'A1' },
  ]);
  expect(start.previous).toBeNull();
  for (const same of [start.undo(), first.previous, first.undo(), game.at(0), game.at(-3)])
    expect(same).toBe(start);
  for (const same of [game.at(1), game.at(-2)]) expect(same).toBe(first);
  expect(game.at(3)).toBe(game);
  expect(failure(() => game.at(4))).toBe(
    'invalid-argument: actions must be a whole number from -3 to 3, not 4',
  );
});

test('questions about a color or seat that is not playing are refused', () => {
  const game = moves('K10');
  expect([
    game.stoneAt('K10'),
    game.stoneAt('K11'),
    game.stones('power'),
    game.powerStonesLeft('white'),
  ]).toEqual(['white', null, [], 0]);
  expect(failure(() => game.stones('red'))).toBe(
    'invalid-argument: stone must be "white", "black" or "power", not "red"',
  );
  expect(failure(() => game.stonesCapturedBy('red'))).toBe(
    'invalid-argument: color must be "white" or "black", not "red"',
  );
  expect(failure(() => game.colorOf(2))).toBe(
    'invalid-argument: seat must be a whole number from 0 to 1, not 2',
  );
  expect(failure(() => new Game())).toBe('invalid-argument: use Game.create()');
});

describe('key', () => {
  test('ignores move order and seats', () => {
    expect(moves('A1 B1 C1').key).toBe(moves('C1 B1 A1').key);
    const pie = moves('K10', { opening: 'pie' });
    expect(pie.choose('white').key).toBe(pie.choose('black').key);
  });

  test('tells apart everything else', () => {
    const keyOf = (setup, rules) => Game.fromPosition({ stones: {}, ...setup }, rules).key;
    const plus = [
      {},
      { turn: 'black' },
      { bonus: true },
      { capturedStones: { white: 2 } },
      { powerStonesLeft: { white: 1 } },
      { stones: { power: ['A1'] } },
      { stones: { white: ['A1'] } },
      { stones: { white: ['A2'] } },
    ];
    expect(
      new Set([...plus.map((setup) => keyOf(setup, 'pente-plus')), Game.create('pente-plus').resign(0).key])
        .size,
    ).toBe(9);
    const stages = [
      undefined,
      { ply: 0 },
      { ply: 2 },
      { ply: 4, deferred: true },
      { ply: 3 },
      { ply: 5, deferred: true },
    ];
    expect(new Set(stages.map((opening) => keyOf({ opening }, 'swap2'))).size).toBe(6);
  });
});

describe('the diagram', () => {
  test('shows coordinates, turn and captures', () => {
    expect(moves('A1 B1 A3 C1 D1 B2', { width: 4, height: 3 }).toString().split('\n')).toEqual([
      '   A B C D',
      ' 3 O . . .',
      ' 2 . X . .',
      ' 1 O . . O',
      'Turn: white (O)',
      'Captured stones: white 2, black 0',
    ]);
    expect(setUp('O X R\nB G Y\n. . .', { players: 6 }).toString()).toContain(' 3 O X R\n 2 B G Y');
  });

  test.each([
    [
      () => Game.create('pente-plus').place('A1', { power: true }),
      ' 1 * . .',
      'Turn: white (O), bonus',
      'Power stones left: white 1, black 2',
    ],
    [() => moves('A1 B1 C1', 'swap2'), 'Turn: black (X), choose', 'Opening: ply 3$', '^19 . .'],
    [() => moves('A1 B1 C1', 'swap2').choose('defer'), 'Opening: ply 3, deferred'],
    [() => Game.create().resign(0), 'Result: black (resignation)'],
    [() => Game.create().end({ winner: null, reason: 'agreement' }), 'Result: draw (agreement)'],
  ])('shows whatever else applies %#', (build, ...parts) => {
    for (const part of parts)
      expect(String(build())).toMatch(new RegExp(part.replace(/[()*.]/g, '\\$&'), 'm'));
  });
});

test('a board shares its unchanged rows with the one before, and a history its actions', () => {
  const before = moves('K10 K11 A1 K12');
  const { board, history } = before;
  const after = before.place('K13');
  expect(after.board.flatMap((row, y) => (row === board[y] ? [] : [19 - y]))).toEqual([13, 12, 11]);
  expect(history.every((action, index) => action === after.history[index])).toBe(true);
});

test('a refusal builds no error', () => {
  const game = Game.create('tournament');
  const refused = [
    'A1',
    'I5',
    'Z25',
    { x: 0, y: 0 },
    { type: 'choose', choice: 'white' },
    { type: 'resign', seat: 9 },
    { type: 'junk' },
  ];
  // Every error is given its name on the way, so this setter sees each one.
  let errors = 0;
  Object.defineProperty(PenteError.prototype, 'name', { set: () => errors++, configurable: true });
  onTestFinished(() => {
    delete PenteError.prototype.name;
  });
  for (const move of refused)
    expect([game.isLegal(move), game.check(move, { seat: 0 }).ok, errors]).toEqual([false, false, 0]);
  expect(() => game.place('A1')).toThrow();
  expect(errors).toBe(1);
});

test.each(['K10', ' k10', { x: 9, y: 9 }, 'I5', { x: 99, y: 0 }, { type: 'resign', seat: 1 }, {}, null])(
  'apply and check agree on %j',
  (move) => {
    for (const options of [undefined, { seat: 0 }, { seat: 1 }, { seat: undefined }]) {
      const apply = () => Game.create().apply(move, options);
      if (Game.create().check(move, options).ok) expect(apply().history).toHaveLength(1);
      else expect(apply).toThrow();
    }
  },
);
