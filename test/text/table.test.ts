import { Game } from 'pente-rules';
import { Table } from 'pente-rules/table';
import { describeEvent, describeRefusal, formatClock } from 'pente-rules/text';
import { expect, test } from 'vitest';
import { spanish } from '../../examples/spanish.js';
import { errorFrom } from '../support/helpers.js';

const names = ['Ann', 'Bo', 'Cy'];
const start = Table.create(Game.fromMoves(['K10', 'L9']), { time: { initialMs: 1000 }, now: 0 });
const send = (table, seat, request) => table.apply(request, { seat, now: 0 });
const asked = send(start, 0, { type: 'offer', kind: 'take-back' });
const said = ({ events, game }, messages) =>
  events.map((event) => describeEvent(event, game, { names, messages }));

test.each([
  [asked, ['Ann asked to take back a move.']],
  [send(start, 1, { type: 'offer', kind: 'draw' }), ['Bo offered a draw.']],
  [send(asked, 1, { type: 'decline' }), ['Bo declined the take-back.']],
  [send(asked, 0, { type: 'decline' }), ['Ann withdrew the request for a take-back.']],
  [
    send(asked, 1, { type: 'accept', kind: 'take-back' }),
    ['Bo accepted the take-back.', 'Ann took back 2 moves.'],
  ],
  [asked.tick(1000), ['Ann got no answer to the request for a take-back.', 'Bo won. Ann ran out of time.']],
  [start.addTime(1, 90_000, 0), ['Bo got 1:30 more on the clock.']],
  [start.pause(0), ['The game is paused.']],
  [start.pause(0).resume(0), ['The game goes on.']],
  [
    Table.create(Game.create({ players: 3 }), { time: { initialMs: 1 }, now: 0 }).tick(2),
    ['Ann ran out of time, and the others play on.', 'Bo (black) to move.', 'Cy won. Bo ran out of time.'],
  ],
])('a table’s events: %#', (table, sentences) => {
  expect(said(table)).toEqual(sentences);
  for (const sentence of said(table, spanish)) expect(sentences).not.toContain(sentence);
});

test.each([
  [asked, { type: 'offer', kind: 'draw' }, 'Another offer has to be answered first.'],
  [start, { type: 'decline' }, 'There is no such offer to answer.'],
  [
    asked,
    { type: 'decline', revision: 0 },
    'Something changed before that arrived. Look again, and then try again.',
  ],
  [start.pause(0), { type: 'place', point: 'A1' }, 'You cannot move while the game is paused.'],
  [start, { type: 'place', point: 'K10' }, 'There is already a stone on K10.'],
  [start, 'junk', 'That is not possible now.'],
  [start, { type: 'resign' }, null],
])('a table’s verdict: %#', (table, request, sentence) => {
  expect(describeRefusal(table.game, table.check(request, { seat: 0, now: 0 }))).toBe(sentence);
});

test('an illegal move cannot pass itself off as a verdict', () => {
  expect(describeRefusal(start.game, { type: 'place', point: 'K10', ok: true })).toMatch(/already a stone/);
});

test.each([
  [-5, '0:00'],
  [0, '0:00'],
  [0.1, '0:01'],
  [59_001, '1:00'],
  [3_599_001, '1:00:00'],
  [86_399_000, '23:59:59'],
  [86_399_001, '1 d 0 h'],
])('%d ms is %s', (ms, text) => expect(formatClock(ms)).toBe(text));

test.each([null, NaN, Infinity, '5'])('%s is no time', (ms) => {
  expect(errorFrom(() => formatClock(ms)).code).toBe('invalid-argument');
});
