// Run: npm run bench, or npm run bench -- moves variants analysis notation scale
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ENDLESS, seededGames } from './games.js';

const VARIANTS = {
  standard: 'standard',
  Keryo: 'keryo',
  Boat: 'boat',
  Ninuki: 'ninuki',
  Renju: 'renju',
  'four players': { players: 4 },
};
const GAMES = 2000;
/** Ten times the work may take this much longer for each unit, as it outgrows the caches. Quadratic growth would take 10. */
const LINEAR = 5;

const folder = mkdtempSync(join(tmpdir(), 'pente-bench-'));
const input = join(folder, 'games.json');
process.on('exit', () => rmSync(folder, { recursive: true }));

function measure(measurement) {
  const script = fileURLToPath(new URL('measure.js', import.meta.url));
  return Number(execFileSync(process.execPath, ['--expose-gc', script, input, JSON.stringify(measurement)]));
}

function report(title, figures, value, limit) {
  const isMet = value <= limit;
  console.log(
    `${title.padEnd(46)}${figures.padStart(24)}${value.toFixed(value < 100 ? 2 : 0).padStart(8)}  at most ${limit}${isMet ? '' : '  MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
}

/** The two take turns, and each keeps its best round, so that a busy moment spoils neither. */
function compare(title, ours, theirs, limit, { unit = 'ns', rounds = 3 } = {}) {
  const results = Array.from({ length: rounds }, () => [measure(ours), measure(theirs)]);
  const [a, b] = [0, 1].map((side) => Math.min(...results.map((round) => round[side])));
  report(title, `${a.toFixed(0)} ÷ ${b.toFixed(0)} ${unit} =`, a / b, limit);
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
    report('bytes kept for each position', '', measure(['positionBytes']), 450);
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
    compare('winningMoves ÷ trying every move', ['winningMoves'], ['tryForWins'], 0.1);
    compare('captureMoves ÷ trying every move', ['captureMoves'], ['tryForCaptures'], 0.1);
  },
  notation() {
    compare('read and replay ÷ fromMoves, a game', ['readAndReplay', GAMES], ['fromMoves'], 10);
    compare(
      'time a game, 100,000 ÷ 10,000 games',
      ['readAndReplay', 100_000],
      ['readAndReplay', 10_000],
      LINEAR,
      { rounds: 1 },
    );
    compare(
      'memory a game, 100,000 ÷ 10,000 games',
      ['recordBytes', 100_000],
      ['recordBytes', 10_000],
      LINEAR,
      { unit: 'B', rounds: 1 },
    );
  },
  scale() {
    for (const task of ['playing', 'history', 'at', 'saving', 'loading', 'store', 'writePgn', 'writeSgf']) {
      compare(
        `${task}, an action of 100,000 ÷ of 10,000`,
        ['longGame', task, 100_000],
        ['longGame', task, 10_000],
        LINEAR,
        { rounds: 1 },
      );
    }
  },
};

const variants = Object.entries(VARIANTS).map(([name, rules]) => [
  name,
  { rules, games: seededGames(rules, name === 'standard' ? GAMES : GAMES / 4) },
]);
writeFileSync(input, JSON.stringify({ variants: Object.fromEntries(variants), endless: ENDLESS }));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const section of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS))
  SECTIONS[section]();
