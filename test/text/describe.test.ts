import { Game, variants } from 'pente-rules';
import { gameArbitrary } from 'pente-rules/testing';
import { describeEvent, describeGame, describeRefusal, english } from 'pente-rules/text';
import { expect, test } from 'vitest';
import { spanish } from '../../examples/spanish.js';
import { play, setUp } from '../support/diagram.js';
import { allPoints, anyGame, errorFrom, moves, sample, timelineOf } from '../support/helpers.js';

const NAMES = { names: ['Ann', 'Bo'] };
const BOAT = play('. X . . .\n. O . . .\nO O O O _\n. . . . .', 'boat');
const FULL_COLUMN = moves('A1 A2 A3 A4 A5 A6', 'four-in-a-row');
const BONUS = Game.create('pente-plus').place('A1', { power: true });
const FOUL = play(
  'X X X _ X X\n. . . . . .\n. . . . . .',
  { variant: 'freestyle', fouls: 'lose' },
  { turn: 'black' },
);

test.each([
  [moves('K10'), 'Black to move.', 'Bo (black) to move.'],
  [
    Game.create('swap2'),
    'Player 1 must place 3 stones, starting with white. Then the other player chooses a color.',
  ],
  [moves('K10 L9 N10', 'swap2'), 'Player 2 must choose a color, or place two more stones.'],
  [moves('K10 L9', 'g-pente'), 'White must play at least 3 points from K10, or 5 along its row or column.'],
  [BOAT, 'Black must break the line at B1.', 'Bo must break the line at B1.'],
  [FOUL, 'White won by a foul at D3: it is forbidden to make six or more in a row.'],
  [
    moves('K10', { opening: 'pie' }).choose('white').resign(0, 'timeout'),
    'White won. Black ran out of time.',
    'Bo won. Ann ran out of time.',
  ],
  [Game.create('partners').resign(1), 'White won. Black resigned.', 'White won. Bo resigned.'],
])('describeGame %#', (game, plain, named) => {
  expect(describeGame(game)).toBe(plain);
  if (named) expect(describeGame(game, NAMES)).toBe(named);
});

test('a choice is told, and points are lettered as the player sees them', () => {
  const game = moves('K10 L9 N10', 'swap2').choose('white');
  expect(describeEvent(game.events[0], game, NAMES)).toBe('Bo chose to play white.');
  expect(describeRefusal(moves('H8 J9', 'renju'), 'J9', { lettering: 'renju' })).toBe(
    'There is already a stone on I9.',
  );
  expect([describeRefusal(FULL_COLUMN, 'A2'), describeRefusal(FULL_COLUMN, 'B1')]).toEqual([
    'That column is full.',
    null,
  ]);
});

/** All that there is to say of a game and of the moves that it refuses. */
function sentencesOf(game, options) {
  const junk = ['Z99', 5, { type: 'choose', choice: 'skip' }, { type: 'place', point: 'A2', power: true }];
  const byCode = new Map([...junk, ...allPoints(game)].map((move) => [game.check(move).code, move]));
  return [
    describeGame(game, options),
    ...game.events.map((event) => describeEvent(event, game, options)),
    ...[...byCode.values()].flatMap((move) => describeRefusal(game, move, options) ?? []),
  ];
}

test.each([
  ['English', english],
  ['Spanish', spanish],
])('in %s, every phase, event, outcome and refusal of every variant is a whole sentence', (_, language) => {
  const used = new Set();
  const noting = ([name, message]) => [name, (facts) => used.add(name) && message(facts)];
  const messages = Object.fromEntries(Object.entries(language).map(noting));
  const played = [
    ...Object.keys(variants).flatMap((rules) => sample(gameArbitrary({ rules, finished: true }), 1)),
    ...sample(anyGame({ maxPly: 12 }), 40),
  ];
  const rare = [
    BOAT.place('B1'),
    FULL_COLUMN,
    FOUL,
    BONUS.choose('skip'),
    play('X O _ X\n. . . .\n. . . .', 'poof'),
    setUp('X O . X\n. . . .\n. . . .', { selfCapture: 'forbidden' }),
    moves('K10 L9 N10', 'swap2').choose('defer'),
    moves('A1 B1 A3 C1 D1', { capturedStonesToWin: 2 }),
    Game.create({ players: 3 }).resign(0).resign(1),
    ...[null, 'white'].map((winner) => Game.create().end({ winner, reason: 'agreement' })),
  ];
  for (const game of [...played, ...rare].flatMap(timelineOf)) {
    const sentences = sentencesOf(game, { messages, names: game.ply % 3 === 0 ? ['Ann', 'Bo'] : [] });
    expect(
      sentences.filter((text) => !/^[\p{Lu}¡].*\.$/u.test(text) || /undefined|null|NaN|\[/.test(text)),
    ).toEqual([]);
  }
  const unused = Object.keys(english).filter((name) => !used.has(name));
  const ofTables =
    /^(offered|accepted|declined|withdrawn|lapsed|takenBack|timeAdded|paused|resumed|clockInDays|outOfDate|offerPending|noOffer|whilePaused)$/;
  const ofElementsAndLists = /(Label|Button|Name|Move|OnRecord)$|^(puzzle|load|notYourTurn)/;
  const isElsewhere = (name) => name !== 'toMove' && (ofElementsAndLists.test(name) || ofTables.test(name));
  expect(unused.filter((name) => !isElsewhere(name))).toEqual([]);
});

test.each([
  { name: [] },
  { names: [1] },
  { lettering: 'go' },
  { messages: { toMove: 'x' } },
  { messages: { hello: () => '' } },
])('%j is refused', (options) =>
  expect(errorFrom(() => describeGame(Game.create(), options)).code).toBe('invalid-argument'),
);

test.each([null, { type: 'reset' }, { type: 'placed' }])('%j is not an event', (event) => {
  expect(errorFrom(() => describeEvent(event, Game.create())).code).toBe('invalid-argument');
});

test.each([
  ['English', english],
  ['Spanish', spanish],
])('in %s, the elements and the list of moves have a text for each case', (_, messages) => {
  const cases = {
    step: ['first', 'previous', 'next', 'last'],
    edit: ['promote', 'delete'],
    field: ['comment', 'glyph', 'tool'],
    tool: ['move', 'circle', 'square', 'triangle', 'cross', 'label', 'arrow'],
    button: ['hint', 'solution', 'retry'],
    choice: ['black', 'defer', 'skip'],
    count: [1, 2],
    number: [null, 7],
    winner: [null, 'red'],
    stone: [null, 'power'],
  };
  const usual = {
    color: 'white',
    seat: 0,
    point: 'K10',
    text: 'K10',
    move: 'K10',
    moves: ['K10'],
    cause: 'x',
    captured: 2,
    isVariation: true,
    target: 10,
  };
  for (const name of Object.keys(english).slice(Object.keys(english).indexOf('powerMove'))) {
    for (let index = 0; index < cases.tool.length; index++) {
      const facts = Object.entries(cases).map(([fact, values]) => [fact, values[index % values.length]]);
      const reason = name === 'endMove' ? 'agreement' : 'timeout';
      expect(messages[name]({ ...usual, reason, ...Object.fromEntries(facts) }), name).toMatch(
        /^(?!.*(undefined|null|false))\S/,
      );
    }
  }
});
