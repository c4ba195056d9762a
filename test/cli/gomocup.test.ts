import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { resolveRules } from 'pente-rules';
import { readRecords, replay } from 'pente-rules/notation';
import { describe, expect, test } from 'vitest';
import { Clock } from '../../src/cli/gomocup/clock.js';
import { rulesLine } from '../../src/cli/gomocup/protocol.js';
import { tempFile } from '../support/files.js';
import { cli, jsonLines } from './run.js';

const POINT = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR \S/);

async function answers(...lines) {
  const { stdout, stderr, status } = await cli(['brain'], {
    input: ['INFO max_node 2000', ...lines].join('\r\n'),
  });
  expect([status, stderr]).toEqual([0, '']);
  return stdout.split('\n').slice(0, -1);
}
const board = (own, other) => [
  'BOARD',
  ...own.split(' ').map((point) => `${point},1`),
  ...other.split(' ').map((point) => `${point},2`),
  'DONE',
];

describe('brain', () => {
  test('it answers each command once, and nothing after END', async () => {
    expect(
      await answers(
        'about',
        'BEGIN',
        '',
        'start 15',
        'INFO colour blue',
        'BEGIN',
        'TURN 7,7',
        'TURN 0,0',
        'TAKEBACK 0,0',
        'TAKEBACK 0,0',
        'RESTART',
        'TURN 7,7',
        'JUMP',
        'START 99',
        'RECTSTART 20,9',
        'TURN 19,8',
        'TURN 8,19',
        'END',
        'ABOUT',
      ),
    ).toEqual([
      expect.stringMatching(/^name="pente-rules", version="[\d.]+"$/),
      ERROR,
      'OK',
      '7,7',
      ERROR,
      POINT,
      'OK',
      ERROR,
      'OK',
      POINT,
      expect.stringMatching(/^UNKNOWN /),
      ERROR,
      'OK',
      POINT,
      ERROR,
    ]);
  });

  test('the rule decides whether six in a row wins, whatever the order of BOARD', async () => {
    // Its own 3,3 makes six. The other threatens five at 4,9.
    const position = board('0,3 1,3 2,3 4,3 5,3', '0,9 1,9 2,9 3,9 14,14');
    expect(
      await answers(
        'START 15',
        ...position,
        'INFO rule 1',
        ...position,
        'INFO rule 4',
        ...position,
        'INFO rule 9',
        ...position,
      ),
    ).toEqual(['OK', '3,3', '4,9', '4,9', ERROR]);
    const asWhite = board('0,3 1,3 2,3 4,3 5,3', '0,9 1,9 2,9 3,9 14,14 14,0');
    expect(await answers('START 15', 'INFO rule 4', ...asWhite)).toEqual(['OK', '3,3']);
  });

  test('in Pente, BOARD is replayed with its captures', async () => {
    const moves = ['9,9', '10,9', '0,0', '11,9', '12,9', '10,9'].map(
      (point, index) => `${point},${(index % 2) + 1}`,
    );
    expect(
      await answers(
        'START 19',
        'INFO pente_rules Standard',
        'BOARD',
        ...moves,
        'DONE',
        ...board('1,1 2,2', '3,3 4,4'),
        'INFO pente_rules pente-plus',
        'BEGIN',
        'INFO pente_rules {',
        'BEGIN',
      ),
    ).toEqual(['OK', POINT, ERROR, ERROR, ERROR]);
  });

  test('it plays each step of Swap2, and goes on from there', async () => {
    const swap2 = (points) => ['SWAP2BOARD', ...points.split(' '), 'DONE'];
    expect(
      await answers(
        'START 15',
        ...swap2(''),
        'TURN 0,14',
        ...swap2('7,7 0,0 7,8'),
        ...swap2('0,0 7,7 14,14 7,8 0,14'),
        ...swap2('1,1'),
      ),
    ).toEqual(['OK', expect.stringMatching(/^\S+ \S+ \S+$/), POINT, 'SWAP', POINT, ERROR]);
  });

  test('it survives any lines', async () => {
    const word = fc.constantFrom(
      'TURN',
      'BOARD',
      'DONE',
      'TAKEBACK',
      'INFO rule',
      'INFO pente_rules',
      'INFO time_left',
      'BEGIN',
      'SWAP2BOARD',
      'RECTSTART',
      '',
    );
    const value = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('', '3,3', '4,4,1', '4,5,2', '-1', '1e999', '__proto__', '9'.repeat(400) + ',1'),
    );
    const lines = fc
      .sample(fc.tuple(word, value), { seed: 1, numRuns: 1500 })
      .map((parts) => parts.join(' '));
    const said = await answers('START 15', ...lines, 'INFO pente_rules standard', 'START 19', 'BEGIN');
    expect(
      said.filter(
        (line) => !/^(OK$|ERROR |UNKNOWN |SWAP$|\d+,\d+)/.test(line) || /undefined|Cannot read/.test(line),
      ),
    ).toEqual([]);
    expect(said.slice(-2)).toEqual(['OK', POINT]);
  });

  test('the clock keeps time in hand, and never uses up a match', () => {
    const clock = new Clock();
    clock.inform('timeout_turn', '100');
    expect(clock.limits(10, 1).timeMs).toBeLessThan(60);
    clock.inform('timeout_turn', '30000');
    expect(clock.limits(0, 1).timeMs).toSatisfy((ms) => ms > 20_000 && ms < 29_000);
    clock.inform('timeout_match', '10000');
    let total = 0;
    for (let move = 0; move < 200; move++) {
      const { timeMs } = clock.limits(0, 1);
      clock.spend(timeMs);
      total += timeMs;
    }
    expect(total).toSatisfy((ms) => ms > 5000 && ms < 10_000);
  });
});

describe('match', () => {
  const brain = (...args) => `"${process.execPath}" test/cli/faulty-brain.mjs ${args.join(' ')}`;
  const match = (first, second, ...args) =>
    cli([
      'match',
      '--engine',
      first,
      '--engine',
      second,
      '--games',
      '2',
      '--rules',
      'freestyle',
      '--time-ms',
      '60000',
      ...args,
    ]);

  test('it names the rules with `rule` where it can', () => {
    const lines = [
      'freestyle',
      { variant: 'gomoku', size: 20 },
      'renju',
      'keryo',
      { variant: 'gomoku', opening: 'tournament' },
    ].map((rules) => rulesLine(resolveRules(rules)));
    expect(lines).toEqual([
      'INFO rule 0',
      'INFO rule 1',
      'INFO rule 4',
      'INFO pente_rules keryo',
      expect.stringContaining('pente_rules {'),
    ]);
  });

  test('each opening is played from both sides, and the games are saved', async () => {
    const openings = tempFile('openings.txt', '0,0, 1,1\n-1,0\n');
    const out = tempFile('games.pgn');
    const { stdout } = await match(
      brain('none'),
      brain('none', "''", 'low'),
      '--games',
      '3',
      '--openings',
      openings,
      '--style',
      'offsets',
      '--out',
      out,
    );
    // Whoever moves first after the opening wins the race along the edge.
    expect(stdout).toMatch(
      /won 1, drew 0 and lost 2.\nScore: 33.3% ± 27.2%.*\nElo difference: -120 ± 213\n$/,
    );
    expect(
      readRecords(readFileSync(out)).map((record) => [
        record.root.children[0].action.point,
        replay(record).outcome.winner,
      ]),
    ).toEqual([
      ['H8', 'black'],
      ['H8', 'black'],
      ['G8', 'white'],
    ]);
    // The first engine started the first game, so it was Black.
    expect(readRecords(readFileSync(out))[0].tags['Player 2 Name']).toBe(brain('none'));
  });

  test.each([
    ['crash', 'forfeit', /status 3. out of ideas/],
    ['occupied', 'forfeit', /occupied/],
    ['outside', 'forfeit', /99/],
    ['nonsense', 'forfeit', /not a point/],
    ['refuse', 'forfeit', /answered START/],
    ['flood', 'forfeit', /./],
  ])('the fault %s loses that game only', async (fault, reason, message) => {
    const { status, stdout } = await match(brain(fault), brain('none'), '--json');
    const lost = { points: 0, outcome: { reason }, fault: expect.stringMatching(message) };
    expect([status, jsonLines(stdout)]).toMatchObject([0, [lost, lost, { losses: 2, elo: null }]]);
  });

  test('an overrun loses', async () => {
    const { stdout } = await match(brain('hang'), brain('hang'), '--time-ms', '1');
    expect(stdout).toMatch(/Engine 1 ran out of time.*Engine 2 ran out of time.*Elo difference: 0 ± /s);
  });

  test('it does not start with a missing program or a bad opening, and uses no shell', async () => {
    expect(await match('no-such-program; echo', brain('none'))).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('cannot start no-such-program;'),
    });
    expect(
      await match(brain('none'), brain('none'), '--openings', tempFile('bad.txt', 'H8\nH8 H8')),
    ).toMatchObject({ status: 1, stdout: '' });
  });
});
