import { Game } from 'pente-rules';
import { Table } from 'pente-rules/table';
import { expect, test } from 'vitest';
import { errorFrom, failure, isDeeplyFrozen, JUNK } from '../support/helpers.js';

const TIME = { initialMs: 1000, incrementMs: 100 };
const timed = (rules) => Table.create(Game.create(rules), { time: TIME, now: 0 });
const place = (point, more) => ({ type: 'place', point, ...more });
const [offer, accept] = ['offer', 'accept'].map((type) => (kind) => ({ type, kind }));
const after = (start, ...steps) =>
  steps.reduce((table, [seat, now, request]) => table.apply(request, { seat, now }), start);
const clocks = (table, now) => table.names.map((_, seat) => table.timeLeft(seat, now));

test('a power stone and its bonus stone earn one increment, and the winning move none', () => {
  expect(
    clocks(after(timed('pente-plus'), [0, 10, place('A1', { power: true })], [0, 30, place('K10')]), 30),
  ).toEqual([1070, 1000]);
  const won = Table.create(Game.fromMoves('A1 A3 B1 B3 C1 C3 D1 D3'.split(' ')), { time: TIME, now: 0 });
  expect(clocks(after(won, [0, 50, place('E1')]), 9000)).toEqual([950, 1000]);
});

test('a clock runs out at its deadline, and with three colors the next starts there', () => {
  const table = timed({ players: 3 });
  expect([table.deadline, table.tick(999) === table, table.tick(1000).deadline]).toEqual([1000, true, 2000]);
  expect(clocks(table, 1400)).toEqual([0, 600, 1000]);
  expect(table.tick(2000).game.outcome).toEqual({ winner: 'red', reason: 'timeout', seat: 1 });
});

test.each([
  ['out-of-date', 1, place('L9', { revision: 0 })],
  ['offer-pending', 1, offer('draw')],
  ['no-offer', 1, accept('take-back')],
  ['invalid-action', 0, accept('draw')],
  ['invalid-action', 1, accept('win')],
  ['invalid-action', 1, place('L9', { revison: 1 })],
  ['invalid-action', 1, { type: 'resign', reason: 'timeout' }],
  ['not-your-turn', 1, { type: 'resign', seat: 0 }],
  ['not-your-turn', 0, place('L9')],
  ['occupied', 1, place('K10')],
])('%s: seat %i sends %j', (code, seat, request) => {
  const table = after(timed(), [0, 1, offer('draw')], [0, 2, place('K10')]);
  expect(table.check(request, { seat, now: 3 }).code).toBe(code);
});

test('the host may replace the game, which ends an offer and gives no time back', () => {
  const table = after(timed(), [0, 300, place('K10')], [1, 400, offer('draw')]);
  const undone = table.withGame(table.game.undo(), 500);
  expect(undone).toMatchObject({
    offer: null,
    revision: 3,
    events: [{ type: 'lapsed', kind: 'draw', seat: 1 }],
  });
  expect(clocks(undone, 600)).toEqual([700, 800]);
  expect(table.withGame(table.game, 500)).toBe(table);
});

const takeBack = (seat, now) => [
  [seat, now, offer('take-back')],
  [1 - seat, now, accept('take-back')],
];

test('ten moves that are taken back leave no more time, even after a long think', () => {
  const cycles = Array.from({ length: 10 }, () => [[0, 700, place('K10')], ...takeBack(0, 700)]);
  expect(clocks(after(timed(), ...cycles.flat()), 700)).toEqual([400, 1000]);
});

test('a copy of an earlier position is a take-back, and a corrected move keeps its increment', () => {
  const table = after(timed(), [0, 0, place('K10')], [1, 0, place('L9')]);
  expect(clocks(table.withGame(Game.fromMoves(['K10']), 0), 0)).toEqual([1100, 1000]);
  const corrected = table.withGame(Game.fromMoves(['K10', 'L8']), 0);
  expect(clocks(corrected, 0)).toEqual([1100, 1100]);
  expect(corrected.events).toEqual(corrected.game.events);
  expect(clocks(table.withGame(Game.create('keryo'), 0), 0)).toEqual([1100, 1100]);
});

test('a game goes on after a loss on time only when the host has added some', () => {
  const lost = timed().tick(5000);
  expect(failure(() => lost.withGame(lost.game.undo(), 5000))).toMatch(/invalid-argument.*addTime/);
  expect(lost.addTime(0, 500, 5000).withGame(lost.game.undo(), 6000).deadline).toBe(6500);
});

test('with three days for each move, a quick player still has three days', () => {
  const days = 3 * 86_400_000;
  const start = Table.create(Game.create(), {
    time: { initialMs: days, incrementMs: days, maxMs: days },
    now: 0,
  });
  const table = after(
    start,
    ...['K10', 'A1', 'K11', 'A2'].map((point, ply) => [ply % 2, ply * 1000, place(point)]),
  );
  expect(clocks(table, 3000)).toEqual([days, days]);
  expect(after(table.addTime(0, days, 3000), [0, 4000, place('A3')]).timeLeft(0, 4000)).toBe(2 * days - 1000);
});

test('a pause stops the clocks and the moves, and nothing else', () => {
  const paused = timed().pause(300);
  expect(paused).toMatchObject({ isPaused: true, deadline: null, events: [{ type: 'paused' }] });
  expect(paused.check(place('K10'), { seat: 0, now: 9000 }).code).toBe('paused');
  expect(after(paused, [0, 9000, offer('draw')], [1, 9000, accept('draw')]).game.isOver).toBe(true);
  expect(paused.pause(400)).toBe(paused);
  expect(paused.resume(9000).deadline).toBe(9700);
  expect(Table.create(Game.create()).pause().resume().events).toEqual([{ type: 'resumed' }]);
});

test('a change has the events of the timeouts that came before it', () => {
  const table = after(timed({ players: 3 }), [2, 1, offer('draw')], [1, 1500, place('K10')]);
  expect(table.events.map(({ type }) => type)).toEqual(['lapsed', 'left', 'turn', 'placed', 'turn']);
  expect(table.events).toBe(table.events);
  expect(isDeeplyFrozen(table.events)).toBe(true);
});

test.each([
  () => Table.create(Game.create(), { time: TIME }),
  () => Table.create(Game.create(), { time: { initialMs: 0 }, now: 0 }),
  () => Table.create(Game.create(), { names: ['a', 'b', 'c'] }),
  () => Table.create(Game.create(), { names: [7] }),
  () => Table.create(Game.create().toJSON()),
  () => new Table(),
  () => timed().check(place('K10'), { seat: 2, now: 0 }),
  () => timed().check(place('K10'), { seat: 0 }),
  () => timed().check(place('K10')),
  () => timed().tick(NaN),
  () => timed().timeLeft(-1, 0),
  () => timed().withGame(Game.create('partners'), 0),
  () => Table.create(Game.create(), { time: { initialMs: 10, maxMs: 9 }, now: 0 }),
  () => timed().pause(),
  () => timed().addTime(2, 1, 0),
  () => timed().addTime(0, -1, 0),
  () => Table.create(Game.create()).addTime(0, 1, 0),
])("the host's mistake %# throws", (call) => {
  expect(errorFrom(call).code).toBe('invalid-argument');
});

test('a table is frozen, and shares nothing with its caller', () => {
  const names = ['Ann'];
  const table = after(Table.create(Game.create(), { names, time: TIME, now: 0 }), [0, 1, offer('draw')]);
  names[0] = 'Eve';
  table.toJSON().clocks.leftMs[0] = 5;
  expect([table.names, table.timeLeft(0, 1)]).toEqual([['Ann', ''], 999]);
  expect([
    Object.isFrozen(table),
    ...[table.names, table.time, table.offer].map(isDeeplyFrozen),
  ]).not.toContain(false);
});

test.each([
  [{ format: 2 }, 'format'],
  [{ names: ['Ann'] }, 'one for each seat'],
  [{ revision: -1 }, 'revision'],
  [{ time: null }, 'clocks'],
  [{ clocks: null }, 'clocks'],
  [{ clocks: { leftMs: [-1, 1], at: 0 } }, 'leftMs'],
  [{ clockHistory: [] }, 'clockHistory'],
  [{ clockHistory: [[1]] }, 'clockHistory'],
  [{ isPaused: 'yes' }, 'isPaused'],
  [{ gameRevision: 1 }, 'gameRevision'],
  [{ events: [{ type: 'turn' }] }, 'more actions'],
  [{ events: [{ type: 'won' }] }, "event's type"],
  [{ events: [{ type: 'declined', kind: 'draw', seat: 2 }] }, "event's seat"],
  [{ offer: { kind: 'draw', seat: 0, acceptedBy: [1] } }, 'everyone'],
  [{ offer: { kind: 'draw', seat: 0, acceptedBy: [0] } }, 'its own'],
  [{ offer: { kind: 'take-back', seat: 0, acceptedBy: [] } }, 'no move'],
  [{ offer: { kind: 'draw', seat: 0, acceptedBy: [] }, game: Game.create().resign(0).toJSON() }, 'over'],
  [{ game: { format: 1, rules: {}, actions: ['K10'] } }, 'actions[0]'],
])('a save with %j is refused', (changes, cause) => {
  const message = failure(() => Table.fromJSON({ ...timed().toJSON(), ...changes }));
  expect([message.startsWith('invalid-save'), message]).toEqual([true, expect.stringContaining(cause)]);
});

test('junk is no save', () => {
  for (const junk of [...JUNK, Game.create().toJSON()])
    expect(errorFrom(() => Table.fromJSON(junk)).code).toBe('invalid-save');
});
