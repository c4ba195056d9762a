// Run: npm run bench, or npm run bench -- moves bots playouts mcts table viewer variants analysis notation scale engine levels threePlayers opponent rival
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { variants as allVariants } from 'pente-rules';
import { ENDLESS, seededGames } from './games.js';
import { reportExact, reportSpread } from './report.js';
import { rival } from './rival.js';
import { levels, mcts, opponent, threePlayers } from './strength.js';

const VARIANTS = {
  standard: 'standard',
  Keryo: 'keryo',
  Boat: 'boat',
  Ninuki: 'ninuki',
  Renju: 'renju',
  'Pente Plus': 'pente-plus',
  'four players': { players: 4 },
};
const GAMES = 2000;
const ROUNDS = 3;
const ANALYSES = 'winningMoves captureMoves exposedStones shapes defenses forks canonical bookKey transform';
const LONG_GAME_TASKS = 'playing history at saving loading store writePgn writeSgf';

const folder = mkdtempSync(join(tmpdir(), 'pente-bench-'));
const input = join(folder, 'games.json');
process.on('exit', () => rmSync(folder, { recursive: true }));

function measure(measurement, file = 'measure.js') {
  const script = fileURLToPath(new URL(file, import.meta.url));
  return Number(execFileSync(process.execPath, ['--expose-gc', script, input, JSON.stringify(measurement)]));
}

const inRounds = (work) => Array.from({ length: ROUNDS }, work);

/** Prints ours, the baseline and their ratio. The two take turns, so that a busy moment slows both. */
function compare(title, ours, baseline, file) {
  const rounds = inRounds(() => [measure(ours, file), measure(baseline, file)]);
  reportSpread(
    `${title}, ns`,
    rounds.map(([a]) => a),
    rounds.map(([, b]) => b),
    rounds.map(([a, b]) => a / b),
  );
}

function reportEngine(title, ...measurement) {
  reportSpread(
    title,
    inRounds(() => measure(measurement, 'engine.js')),
  );
}

const SECTIONS = {
  moves() {
    compare('place ÷ mutable array', ['game', 'standard'], ['mutableArray', 'place']);
    compare(
      'place and legalMoves ÷ mutable array',
      ['game', 'standard', 'legalMoves'],
      ['mutableArray', 'legalMoves'],
    );
    compare('place and events ÷ copied grid', ['game', 'standard', 'events'], ['copiedGrid']);
    reportExact('bytes kept for each position', measure(['positionBytes']), { atMost: 450 });
  },
  bots() {
    for (const start of ['standard', 'renju', 'pente-plus', 'nearly full']) {
      const times = (work) => inRounds(() => measure([work, start], 'bots.js'));
      reportSpread(
        `${start}: playout, loops over legalMoves and legalActions, ns`,
        ...['playout', 'legalMoves', 'legalActions'].map(times),
      );
      reportSpread(`${start}: mask, planes, ns`, times('mask'), times('planes'));
    }
  },
  playouts() {
    for (const name of Object.keys(allVariants))
      compare(`${name}: playout ÷ legalMoves`, ['playout', name], ['legalMoves', name], 'bots.js');
  },
  mcts,
  table() {
    compare('table.apply ÷ game.apply', ['tableApply'], ['apply']);
    compare('the same, after 100,000 moves', ['tableApply', 100_000], ['apply', 100_000]);
  },
  viewer() {
    const rounds = inRounds(() =>
      JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', 'bench/viewer.js'])),
    );
    for (const title of Object.keys(rounds[0]))
      reportSpread(
        `viewer: ${title}`,
        rounds.map((round) => round[title]),
      );
  },
  variants() {
    for (const name of Object.keys(VARIANTS).slice(1))
      compare(`${name} ÷ standard`, ['game', name], ['game', 'standard']);
    compare('legalMoves in mid-game, Renju ÷ standard', ['legalMoves', 'Renju'], ['legalMoves', 'standard']);
    compare('standard after other variants ÷ alone', ['gameAfterOthers'], ['game', 'standard']);
  },
  analysis() {
    compare('winningMoves ÷ trying every move', ['analysis', 'winningMoves', 'standard'], ['tryForWins']);
    compare('captureMoves ÷ trying every move', ['analysis', 'captureMoves', 'standard'], ['tryForCaptures']);
    for (const name of ANALYSES.split(' ')) {
      const microseconds = (variant) => inRounds(() => measure(['analysis', name, variant]) / 1000);
      reportSpread(
        `${name}: standard, Renju, Pente Plus, µs`,
        ...['standard', 'Renju', 'Pente Plus'].map(microseconds),
      );
    }
  },
  notation() {
    compare('read and replay a game ÷ fromMoves', ['readAndReplay', 10_000], ['fromMoves']);
    compare('the same, of 100,000 games ÷ of 10,000', ['readAndReplay', 100_000], ['readAndReplay', 10_000]);
    const [few, many] = [10_000, 100_000].map((count) => measure(['recordBytes', count]));
    reportExact('bytes for each of 100,000 records', many, { atMost: Math.round(1.1 * few) });
  },
  scale() {
    for (const task of LONG_GAME_TASKS.split(' '))
      compare(
        `${task}, an action of 100,000 ÷ of 10,000`,
        ['longGame', task, 100_000],
        ['longGame', task, 10_000],
      );
  },
  engine() {
    reportEngine('importing the engine, ms', 'engineImport');
    for (const name of Object.keys(VARIANTS)) {
      reportEngine(`first call in ${name}, ms`, 'firstCall', name);
      reportEngine(`latest return after timeMs in ${name}, ms`, 'overrun', name);
      reportEngine(`positions in ${name}, thousands a second`, 'nodeRate', name);
    }
    for (const maxMoves of [2, 3, 4]) reportEngine(`solve within ${maxMoves} moves, ms`, 'solving', maxMoves);
    reportEngine('time that a warm Worker adds to a call, ms', 'workerDelay');
    reportEngine('memory added by long and varied calls, MB', 'memory');
  },
  levels,
  threePlayers,
  opponent,
  rival,
};

const variants = Object.entries(VARIANTS).map(([name, rules]) => [
  name,
  { rules, games: seededGames(rules, name === 'standard' ? GAMES : GAMES / 4) },
]);
writeFileSync(input, JSON.stringify({ variants: Object.fromEntries(variants), endless: ENDLESS }));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
console.log(`A timing is the median of ${ROUNDS} rounds, and their range. A ÷ B prints A, B and the ratio.`);
for (const section of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS))
  await SECTIONS[section]();
