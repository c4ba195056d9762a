import fc from 'fast-check';
import { Table } from 'pente-rules/table';
import { anyGame, JUNK } from '../support/helpers.js';

export const KINDS = ['draw', 'take-back'];
const WISHES = [
  ...KINDS.flatMap((kind) => ['offer', 'accept', 'accept', 'accept'].map((type) => ({ type, kind }))),
  { type: 'offer', kind: 'take-back' },
  { type: 'decline' },
];
const MISCHIEF = [
  ...JUNK,
  ...['white', 'black', null].map((winner) => ({ type: 'end', winner, reason: 'agreement' })),
  ...[0, 1, 2].map((seat) => ({ type: 'resign', seat })),
  { type: 'resign' },
  { type: 'resign', reason: 'forfeit' },
];

const repeat = (value, count) => Array(count).fill(value);

const stepArbitrary = fc.record({
  kind: fc.constantFrom(...repeat('move', 6), ...repeat('wish', 8), 'mischief', 'again', 'again', 'host'),
  pick: fc.nat(),
  // Mostly the seat to move. Some waits end just before, on, or long after the deadline.
  seat: fc.option(fc.nat(), { freq: 2 }),
  wait: fc.oneof(
    { weight: 60, arbitrary: fc.integer({ min: -20, max: 60 }) },
    fc.constantFrom('early', 'exact', 'late'),
  ),
  // How many changes behind the sender's page is.
  lag: fc.constantFrom(0, 0, 0, 0, 1, 1, 2, 5),
});

const timeArbitrary = fc
  .record({
    initialMs: fc.integer({ min: 300, max: 3000 }),
    incrementMs: fc.nat(200),
    room: fc.constantFrom(undefined, 0, 100),
  })
  .map(({ room, ...time }) => ({ ...time, maxMs: room === undefined ? room : time.initialMs + room }));

export const sessions = fc.record({
  game: anyGame({ maxPly: 6 }),
  time: timeArbitrary,
  steps: fc.array(stepArbitrary, { minLength: 40, maxLength: 80 }),
});

/** A message, with the table that its sender saw. `again` is an earlier one that arrives late, or a second time. */
function messageOf(tables, sent, { kind, pick, seat: anySeat, lag }) {
  if (kind === 'again' && sent.length > 0) return sent[pick % sent.length];
  const seen = tables[Math.max(tables.length - 1 - lag, 0)];
  const { game, revision } = seen;
  const seat = anySeat === null ? game.seat : anySeat % game.seatCount;
  if (kind === 'mischief') return { seen, seat, request: MISCHIEF[pick % MISCHIEF.length] };
  const choices = kind === 'move' ? game.legalActions() : WISHES;
  return { seen, seat, request: { ...choices[pick % choices.length], revision } };
}

function byHost(table, { pick }, now) {
  if (table.isPaused) return { next: table.resume(now) };
  if (pick % 3 === 0) return { next: table.pause(now) };
  const gift = { seat: pick % table.game.seatCount, ms: pick % 500 };
  return { next: table.addTime(gift.seat, gift.ms, now), gift };
}

/** Each step of a session: the table before it, that table after a tick, and the table after the step. */
export function* play({ game, time, steps }) {
  const tables = [Table.create(game, { time, now: 0 })];
  const sent = [];
  let now = 0;
  for (const step of steps) {
    const table = tables.at(-1);
    now =
      typeof step.wait === 'number'
        ? now + step.wait
        : (table.deadline ?? now) + { early: -1, exact: 0, late: 4000 }[step.wait];
    const ticked = table.tick(now);
    let outcome;
    if (step.kind === 'host') {
      outcome = byHost(table, step, now);
    } else {
      const message = messageOf(tables, sent, step);
      const from = { seat: message.seat, now };
      const verdict = table.check(message.request, from);
      sent.push(message);
      outcome = { ...message, from, verdict, next: verdict.ok ? table.apply(message.request, from) : ticked };
    }
    if (outcome.next !== table) tables.push(outcome.next);
    yield { table, ticked, now, ...outcome };
  }
}
