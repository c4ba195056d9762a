import fc from 'fast-check';
import { namesOf, playerTags, readRecords, toRecord, writePgn, writeSgf } from 'pente-rules/notation';
import { Table } from 'pente-rules/table';
import { expect } from 'vitest';
import { anyGame, errorFrom, forAll, JUNK, propertyTest } from '../support/helpers.js';

const KINDS = ['draw', 'take-back'];
const WISHES = [
  ...KINDS.flatMap((kind) => ['offer', 'accept', 'accept', 'accept'].map((type) => ({ type, kind }))),
  { type: 'decline' },
];
const MISCHIEF = [
  ...JUNK,
  ...['white', 'black', null].map((winner) => ({ type: 'end', winner, reason: 'agreement' })),
  ...[0, 1, 2].map((seat) => ({ type: 'resign', seat })),
  { type: 'resign' },
  { type: 'resign', reason: 'forfeit' },
];

const stepArbitrary = fc.record({
  kind: fc.constantFrom('move', 'move', 'move', 'wish', 'wish', 'wish', 'mischief'),
  pick: fc.nat(),
  // Mostly the seat to move. Some waits end just before, on, or long after the deadline.
  seat: fc.option(fc.nat(), { freq: 2 }),
  wait: fc.oneof(
    { weight: 30, arbitrary: fc.integer({ min: -20, max: 60 }) },
    fc.constantFrom('early', 'exact', 'late'),
  ),
  revision: fc.constantFrom(undefined, undefined, 0, 0, 0, -1),
});

const sessions = fc.record({
  game: anyGame({ maxPly: 6 }),
  time: fc.record({ initialMs: fc.integer({ min: 300, max: 3000 }), incrementMs: fc.nat(50) }),
  steps: fc.array(stepArbitrary, { minLength: 30, maxLength: 60 }),
});

function requestOf({ game, revision }, { kind, pick, revision: lag }) {
  const choices = { move: game.legalActions(), wish: WISHES, mischief: MISCHIEF }[kind];
  const request = choices[pick % choices.length];
  return kind === 'mischief' || lag === undefined ? request : { ...request, revision: revision + lag };
}

/** Each step of a session: the table before it, that table after a tick, and the table after the request. */
function* play({ game, time, steps }) {
  let [table, now] = [Table.create(game, { time, now: 0 }), 0];
  for (const step of steps) {
    now =
      typeof step.wait === 'number'
        ? now + step.wait
        : (table.deadline ?? now) + { early: -1, exact: 0, late: 4000 }[step.wait];
    const from = { seat: step.seat === null ? table.game.seat : step.seat % game.seatCount, now };
    const request = requestOf(table, step);
    const verdict = table.check(request, from);
    const ticked = table.tick(now);
    const next = verdict.ok ? table.apply(request, from) : ticked;
    yield { table, ticked, next, request, from, verdict };
    table = next;
  }
}

propertyTest('apply returns exactly when check says ok, and a loaded table behaves the same', () => {
  forAll(sessions, 100, (session) => {
    for (const { table, next, request, from, verdict } of play(session)) {
      const loaded = Table.fromJSON(JSON.stringify(table));
      expect([loaded.check(request, from), loaded.deadline]).toEqual([verdict, table.deadline]);
      if (verdict.ok) expect(loaded.apply(request, from).toJSON()).toEqual(next.toJSON());
      else expect(errorFrom(() => table.apply(request, from)).code).toBe(verdict.code);
      expect(Math.sign(next.revision - table.revision)).toBe(Number(next.game !== table.game));
    }
  });
});

propertyTest('time is never made or lost', () => {
  forAll(sessions, 150, (session) => {
    const { initialMs, incrementMs } = session.time;
    const left = Array(session.game.seatCount).fill(initialMs);
    let [game, at] = [session.game, 0];
    for (const { ticked, next, request, from, verdict } of play(session)) {
      while (!game.isOver && at + left[game.seat] <= from.now) {
        at += left[game.seat];
        left[game.seat] = 0;
        game = game.resign(game.seat, 'timeout');
      }
      expect(ticked.game.history).toEqual(game.history);
      if (verdict.ok) {
        left[game.seat] -= Math.max(from.now - at, 0);
        at = Math.max(at, from.now);
        const passesTurn =
          ['place', 'choose'].includes(request.type) && !next.game.isOver && next.game.seat !== from.seat;
        if (passesTurn) left[from.seat] += incrementMs;
      }
      game = next.game;
      expect(left.map((_, seat) => next.timeLeft(seat, at))).toEqual(left);
    }
  });
});

propertyTest('nobody ends a game in their own favor, or undoes a move, without consent', () => {
  const agreed = new Set();
  forAll(sessions, 200, (session) => {
    let [asked, consents] = [undefined, new Set()];
    for (const { ticked, next, request, from, verdict } of play(session)) {
      if (!verdict.ok) continue;
      const [{ game }, { seat }] = [ticked, from];
      if (request.type === 'offer') [asked, consents] = [{ seat, kind: request.kind }, new Set([seat])];
      if (request.type === 'accept') consents.add(seat);
      if (next.game === game) continue;
      if (request.type === 'accept') {
        const inPlay = game.activeColors.flatMap((color) => game.seatsOf(color));
        expect([...consents].sort()).toEqual(inPlay.sort());
        expect(next.game).toEqual(
          asked.kind === 'draw' ? game.end({ winner: null, reason: 'agreement' }) : game.takeBack(asked.seat),
        );
        expect(next.game.activeColors).toEqual(game.activeColors);
        agreed.add(asked.kind);
        continue;
      }
      const action = next.game.history.at(-1);
      expect([next.game.previous === game, game.isLegal(action, { seat })]).toEqual([true, true]);
      expect(action.reason ?? 'resignation').toBe('resignation');
    }
  });
  expect([...agreed].sort()).toEqual(KINDS);
});

propertyTest('names survive a file, and the winner there is the person who won', () => {
  const name = fc.string({ unit: 'binary', maxLength: 8 }).map((text) => `N${text}`);
  const swaps = fc.record({
    opening: fc.constantFrom('pie', 'd-pente', 'swap2', 'swap5'),
    variant: fc.constantFrom('standard', 'gomoku'),
  });
  const games = fc.oneof(anyGame({ maxPly: 12 }), anyGame({ rules: swaps, maxPly: 8 }));
  forAll(
    fc.tuple(games, fc.uniqueArray(name, { minLength: 18, maxLength: 18 }), fc.nat()),
    200,
    ([start, all, pick]) => {
      let game = start;
      while (!game.isOver)
        game = game.resign(game.seatsOf(game.activeColors[pick % game.activeColors.length])[0]);
      const names = all.slice(0, game.seatCount);
      for (const write of [writePgn, writeSgf]) {
        const [record] = readRecords(write(toRecord(game, playerTags(game, names))));
        const { winner } = game.outcome;
        expect([namesOf(record), record.result]).toEqual([names, winner ?? 'draw']);
        const number = { white: 1, black: 2 }[winner];
        if (number) expect(record.tags[`Player ${number} Name`]).toBe(names[game.seatsOf(winner)[0]]);
      }
    },
  );
});
