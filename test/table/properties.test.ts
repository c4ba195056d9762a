import fc from 'fast-check';
import { namesOf, playerTags, readRecords, toRecord, writePgn, writeSgf } from 'pente-rules/notation';
import { Table } from 'pente-rules/table';
import { expect } from 'vitest';
import { anyGame, errorFrom, forAll, propertyTest } from '../support/helpers.js';
import { KINDS, play, sessions } from './sessions.js';

const clocksOf = (table) => table.toJSON().clocks.leftMs;
const requestsIn = (session) => [...play(session)].filter(({ verdict }) => verdict);

propertyTest('apply returns exactly when check says ok, and a loaded table behaves the same', () => {
  forAll(sessions, 60, (session) => {
    for (const { table, next, request, from, verdict } of requestsIn(session)) {
      const loaded = Table.fromJSON(JSON.stringify(table));
      expect(loaded.events).toEqual(table.events);
      expect(loaded.deadline).toBe(table.deadline);
      expect(loaded.check(request, from)).toEqual(verdict);
      if (verdict.ok) expect(loaded.apply(request, from).toJSON()).toEqual(next.toJSON());
      else expect(errorFrom(() => table.apply(request, from)).code).toBe(verdict.code);
    }
  });
});

propertyTest('every change raises the revision, and says what it did', () => {
  forAll(sessions, 60, (session) => {
    for (const { table, next } of play(session)) {
      if (next === table) continue;
      expect(next.revision).toBeGreaterThan(table.revision);
      const undone = next.events.find(({ type }) => type === 'takenBack')?.actions ?? 0;
      const played = next.events.filter(({ type }) => type === 'turn' || type === 'ended').length;
      expect(next.game.history.length).toBe(table.game.history.length + played - undone);
      if (table.offer && !next.offer)
        expect(next.events[0].type).toMatch(/accepted|declined|withdrawn|lapsed/);
    }
  });
});

propertyTest('nobody has more time than the moves on the board have earned, and the host has given', () => {
  let takeBacks = 0;
  forAll(sessions, 150, (session) => {
    const { initialMs, incrementMs, maxMs = Infinity } = session.time;
    const given = Array(session.game.seatCount).fill(0);
    for (const { next, gift } of play(session)) {
      if (gift) given[gift.seat] += gift.ms;
      if (next.events.some(({ type }) => type === 'takenBack')) takeBacks++;
      const turns = given.map(() => 0);
      for (let game = next.game; game.previous && game !== session.game; game = game.previous)
        if (game.seat !== game.previous.seat) turns[game.previous.seat]++;
      for (const [seat, leftMs] of clocksOf(next).entries())
        expect(leftMs).toBeLessThanOrEqual(
          Math.min(initialMs + turns[seat] * incrementMs, maxMs) + given[seat],
        );
    }
  });
  expect(takeBacks).toBeGreaterThan(20);
});

propertyTest('moves that are taken back leave nobody with more time than before them', () => {
  forAll(sessions, 150, (session) => {
    const had = new Map();
    for (const { table, next, gift } of play(session)) {
      if (gift) for (const clocks of had.values()) clocks[gift.seat] += gift.ms;
      if (next.game === table.game) continue;
      const before = had.get(next.game) ?? [];
      for (const [seat, hadMs] of before.entries()) expect(clocksOf(next)[seat]).toBeLessThanOrEqual(hadMs);
      had.set(next.game, clocksOf(next));
    }
  });
});

propertyTest(
  'short of a take-back, a player pays only for their own time at the board, and not for a pause',
  () => {
    forAll(sessions, 100, (session) => {
      for (const { ticked, next, now } of play(session)) {
        if (next === ticked || next.events.some(({ type }) => type === 'takenBack')) continue;
        const { at, leftMs } = ticked.toJSON().clocks;
        const isRunning = !ticked.isPaused && !ticked.game.isOver;
        for (const [seat, hadMs] of leftMs.entries()) {
          const thoughtMs = isRunning && seat === ticked.game.seat ? Math.max(now - at, 0) : 0;
          expect(clocksOf(next)[seat]).toBeGreaterThanOrEqual(hadMs - thoughtMs);
        }
      }
    });
  },
);

propertyTest('a request that is late, repeated or out of order does only what its sender saw coming', () => {
  const late = new Set();
  forAll(sessions, 300, (session) => {
    // A number for each offer, since two can look alike.
    const offerAt = new Map();
    const carriedOut = new Set();
    let offers = 0;
    for (const { ticked, next, seen, request, verdict } of play(session)) {
      const standing = ticked.offer && offers;
      if (verdict?.ok && request.type === 'offer') offers++;
      offerAt.set(next, next.offer && offers);
      if (!verdict?.ok || request.type === 'resign') continue;

      if (seen !== ticked) late.add(request.type);
      expect(carriedOut.has(request), 'it counted twice').toBe(false);
      carriedOut.add(request);
      if (request.type === 'accept' || request.type === 'decline') expect(standing).toBe(offerAt.get(seen));
      else expect(ticked.game).toBe(seen.game);
      if (request.type === 'accept' && request.kind === 'take-back') expect(ticked.game).toBe(seen.game);
    }
  });
  expect([...late]).toEqual(expect.arrayContaining(['place', 'accept', 'decline']));
});

propertyTest('lag alone never costs a player a resignation, or a move in a game that has not changed', () => {
  forAll(sessions, 100, (session) => {
    let unchanged = new Set();
    for (const { table, ticked, next, seen, request, from, verdict } of play(session)) {
      unchanged.add(table);
      const { game } = ticked;
      if (verdict && !game.isOver && game.activeColors.includes(game.colorOf(from.seat))) {
        expect(table.check({ type: 'resign', revision: seen.revision }, from).ok).toBe(true);
        const isSameGame = unchanged.has(seen) && game === table.game;
        if (isSameGame && !ticked.isPaused && game.isLegal(request, { seat: from.seat }))
          expect(verdict.ok).toBe(true);
      }
      if (next.game !== table.game) unchanged = new Set();
    }
  });
});

propertyTest('nobody ends a game in their own favor, or undoes a move, without consent', () => {
  const agreed = new Set();
  forAll(sessions, 200, (session) => {
    let asked, consents;
    for (const { ticked, next, request, seat, verdict } of requestsIn(session)) {
      if (!verdict.ok) continue;
      const { game } = ticked;
      if (request.type === 'offer') {
        asked = { seat, kind: request.kind };
        consents = new Set([seat]);
      }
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
