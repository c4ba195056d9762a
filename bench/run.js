// Run: npm run bench, or npm run bench -- moves variants analysis notation scale engine levels opponent
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ENDLESS, seededGames } from './games.js';
import { report } from './report.js';
import { levels, opponent } from './strength.js';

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
/** With ten times the items, each may cost this much more, as they outgrow the caches. Quadratic growth would give 10. */
const MOST_GROWTH = 5;

const folder = mkdtempSync(join(tmpdir(), 'pente-bench-'));
const input = join(folder, 'games.json');
process.on('exit', () => rmSync(folder, { recursive: true }));

function measure(measurement, file = 'measure.js') {
  const script = fileURLToPath(new URL(file, import.meta.url));
  return Number(execFileSync(process.execPath, ['--expose-gc', script, input, JSON.stringify(measurement)]));
}

/** The two take turns, and each keeps its best round, so that a busy moment spoils neither. */
function compare(title, ours, theirs, limit, { unit = 'ns', rounds = 3 } = {}) {
  const results = Array.from({ length: rounds }, () => [measure(ours), measure(theirs)]);
  const [a, b] = [0, 1].map((side) => Math.min(...results.map((round) => round[side])));
  report(title, `${a.toFixed(0)} ÷ ${b.toFixed(0)} ${unit} =`, a / b, { atMost: limit });
}

const SECTIONS = {
  moves() {
    compare('place ÷ mutable array', ['game', 'standard'], ['mutableArray', 'place'], 1.75);
    compare(
      'place and legalMoves ÷ mutable array',
      ['game', 'standard', 'legalMoves'],
      ['mutableArray', 'legalMoves'],
      0.4,
    );
    compare('place and events ÷ copied grid', ['game', 'standard', 'events'], ['copiedGrid'], 0.6);
    report('bytes kept for each position', '', measure(['positionBytes']), { atMost: 450 });
  },
  variants() {
    for (const name of Object.keys(VARIANTS).slice(1))
      compare(`${name} ÷ standard`, ['game', name], ['game', 'standard'], 4);
    compare(
      'legalMoves in mid-game, Renju ÷ standard',
      ['legalMoves', 'Renju'],
      ['legalMoves', 'standard'],
      50,
    );
    compare('standard after other variants ÷ alone', ['gameAfterOthers'], ['game', 'standard'], 4);
  },
  analysis() {
    compare(
      'winningMoves ÷ trying every move',
      ['analysis', 'winningMoves', 'standard'],
      ['tryForWins'],
      0.1,
    );
    compare(
      'captureMoves ÷ trying every move',
      ['analysis', 'captureMoves', 'standard'],
      ['tryForCaptures'],
      0.1,
    );
    for (const name of 'winningMoves captureMoves exposedStones shapes defenses forks canonical bookKey transform'.split(
      ' ',
    )) {
      for (const variant of ['standard', 'Renju', 'Pente Plus'])
        report(`${name} in ${variant}, µs`, '', measure(['analysis', name, variant]) / 1000);
    }
  },
  notation() {
    compare('read and replay ÷ fromMoves, a game', ['readAndReplay', GAMES], ['fromMoves'], 10);
    compare(
      'time a game, 100,000 ÷ 10,000 games',
      ['readAndReplay', 100_000],
      ['readAndReplay', 10_000],
      MOST_GROWTH,
      { rounds: 1 },
    );
    compare(
      'memory a game, 100,000 ÷ 10,000 games',
      ['recordBytes', 100_000],
      ['recordBytes', 10_000],
      MOST_GROWTH,
      { unit: 'B', rounds: 1 },
    );
  },
  scale() {
    for (const task of ['playing', 'history', 'at', 'saving', 'loading', 'store', 'writePgn', 'writeSgf']) {
      compare(
        `${task}, an action of 100,000 ÷ of 10,000`,
        ['longGame', task, 100_000],
        ['longGame', task, 10_000],
        MOST_GROWTH,
        { rounds: 1 },
      );
    }
  },
  engine() {
    report('importing the engine, ms', '', measure(['engineImport'], 'engine.js'));
    for (const name of Object.keys(VARIANTS)) {
      report(`first call in ${name}, ms`, '', measure(['firstCall', name], 'engine.js'), { atMost: 150 });
      report(`latest return after timeMs in ${name}, ms`, '', measure(['overrun', name], 'engine.js'), {
        atMost: 10,
      });
      report(`positions in ${name}, thousands a second`, '', measure(['nodeRate', name], 'engine.js'));
    }
    for (const maxMoves of [2, 3, 4])
      report(`solve within ${maxMoves} moves, ms`, '', measure(['solving', maxMoves], 'engine.js'));
    report('memory added by long and varied calls, MB', '', measure(['memory'], 'engine.js'), {
      atMost: 100,
    });
  },
  levels,
  opponent,
};

const variants = Object.entries(VARIANTS).map(([name, rules]) => [
  name,
  { rules, games: seededGames(rules, name === 'standard' ? GAMES : GAMES / 4) },
]);
writeFileSync(input, JSON.stringify({ variants: Object.fromEntries(variants), endless: ENDLESS }));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const section of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS))
  SECTIONS[section]();
