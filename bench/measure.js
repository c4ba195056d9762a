// Takes one measurement and prints it. Each has a process of its own, so that none warms up another.
import { readFileSync } from 'node:fs';
import { createStore, Game } from 'pente-rules';
import * as analysis from 'pente-rules/analysis';
import { readRecords, replay, toRecord, writePgn, writeSgf } from 'pente-rules/notation';
import { Table } from 'pente-rules/table';
import { CopiedGrid, MutableArray } from './baselines.js';

/** From `run.js`: `{ rules, games }` for each variant, and the set-up and cycle of an endless game. */
const { variants, endless } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const { games } = variants.standard;

/** Nanoseconds for the fastest of several passes. */
function fastest(work) {
  let best = Infinity;
  for (let pass = 0, stop = performance.now() + 600; pass < 3 || performance.now() < stop; pass++) {
    const began = performance.now();
    globalThis.kept = work();
    best = Math.min(best, (performance.now() - began) * 1e6);
    globalThis.kept = undefined;
  }
  return best;
}

function bytesKept(work) {
  const used = () => (globalThis.gc(), process.memoryUsage().heapUsed);
  const before = used();
  globalThis.kept = work();
  return used() - before;
}

const READS = {
  place: (state) => Number(state.isOver),
  legalMoves: (state) => Number(state.legalMoves().length === 0),
  events: (state) => Number(state.events.at(-1).type === 'ended'),
};

function perMove(start, read, lists) {
  const nanoseconds = fastest(() => {
    let ended = 0;
    for (const moves of lists) {
      let state = start();
      for (const move of moves) ended += read((state = state.place(move)));
    }
    if (ended !== lists.length) throw new Error(`${ended} games ended, not ${lists.length}`);
  });
  return nanoseconds / lists.flat().length;
}

function playGame(name, read = 'place') {
  const empty = Game.create(variants[name].rules);
  return perMove(() => empty, READS[read], variants[name].games);
}

function perMidGame(analyze, name = 'standard') {
  const { rules, games: lists } = variants[name];
  const positions = lists
    .slice(0, 200)
    .map((moves) => Game.fromMoves(moves.slice(0, Math.ceil(moves.length * 0.7)), rules));
  return fastest(() => positions.map((game) => analyze(game))) / positions.length;
}

/** Games with the sixteen tags of a pente.org export. */
function archive(count) {
  const players = [1, 2].flatMap((n) => [
    [`Player ${n} Name`, `player${n}`],
    [`Player ${n} Rating`, '1600'],
    [`Player ${n} Type`, 'Human'],
  ]);
  const tags = {
    Site: 'Pente.org',
    Event: 'Turn-based Game',
    Round: '-',
    Section: '-',
    Date: '06/08/2006',
    Time: '12:32:07',
    TimeControl: '7',
    ...Object.fromEntries(players),
  };
  const texts = games.map((moves) => writePgn(toRecord(Game.fromMoves(moves, { opening: 'center' }), tags)));
  return Buffer.from(Array.from({ length: count }, (_, index) => texts[index % texts.length]).join('\r\n'));
}

const countPlies = (plies, game) => plies + game.ply;

function playEndless(length) {
  let last = Game.fromPosition(endless.setup, endless.rules);
  for (let index = 0; index < length; index++) last = last.place(endless.cycle[index % endless.cycle.length]);
  return last;
}

/** With no `length` it plays the ordinary games, and otherwise goes on with an endless one from that move. */
function perRequest(length, seat, apply) {
  const { cycle } = endless;
  const start = seat(length ? playEndless(length) : Game.create());
  const lists = length
    ? [Array.from({ length: 2000 }, (_, index) => cycle[(length + index) % cycle.length])]
    : games;
  const requests = lists.map((points) => points.map((point) => ({ type: 'place', point })));
  return fastest(() => requests.every((list) => list.reduce(apply, start))) / lists.flat().length;
}

const LONG_GAME_TASKS = {
  playing: (game) => playEndless(game.ply),
  history: (game) => game.place(endless.cycle[0]).history,
  at: (game) => game.at(1),
  saving: (game) => JSON.stringify(game),
  loading: (game, save) => Game.fromJSON(save),
  store(game) {
    const store = createStore(game.at(0));
    store.on('*', () => {});
    for (const action of game.history) store.apply(action);
    while (store.canUndo) store.undo();
    return store.timeline;
  },
  writePgn,
  writeSgf: (game) => writeSgf(game),
};

const MEASUREMENTS = {
  game: playGame,
  gameAfterOthers() {
    for (const name of Object.keys(variants).reverse()) playGame(name, 'events');
    return playGame('standard');
  },
  apply: (length) =>
    perRequest(
      length,
      (game) => game,
      (game, request) => game.apply(request, { seat: game.seat }),
    ),
  tableApply: (length) =>
    perRequest(
      length,
      (game) => Table.create(game, { time: { initialMs: 1e9, incrementMs: 1 }, now: 0 }),
      (table, request, now) => table.apply(request, { seat: table.game.seat, now }),
    ),
  mutableArray(read) {
    const engine = new MutableArray();
    return perMove(() => engine.reset(), READS[read], games);
  },
  copiedGrid() {
    const empty = new CopiedGrid();
    return perMove(() => empty, READS.place, games);
  },
  positionBytes() {
    const empty = Game.create();
    const playAll = () => games.map((moves) => moves.reduce((game, move) => game.place(move), empty));
    // The first passes also leave compiled code on the heap, and how much differs from run to run.
    fastest(playAll);
    return bytesKept(playAll) / games.flat().length;
  },
  legalMoves(name) {
    const { rules, games: lists } = variants[name];
    const positions = lists.map((moves) =>
      Game.fromMoves(moves.slice(0, 2 * Math.floor(moves.length * 0.35)), rules),
    );
    return fastest(() => positions.map((game) => game.legalMoves().length)) / positions.length;
  },
  analysis(name, variant) {
    const lastSymmetry = analysis.symmetries(Game.create(variants[variant].rules).rules).at(-1);
    return perMidGame(
      name === 'transform' ? (game) => analysis.transform(game, lastSymmetry) : analysis[name],
      variant,
    );
  },
  tryForWins: () => perMidGame((game) => game.legalMoves().filter((point) => game.place(point).isOver)),
  tryForCaptures: () =>
    perMidGame((game) =>
      game
        .legalMoves()
        .filter((point) => game.place(point).stonesCapturedBy(game.turn) > game.stonesCapturedBy(game.turn)),
    ),
  fromMoves() {
    const { rules } = Game.create({ opening: 'center' });
    return (
      fastest(() => games.reduce((plies, moves) => countPlies(plies, Game.fromMoves(moves, rules)), 0)) /
      games.length
    );
  },
  readAndReplay(count) {
    const bytes = archive(count);
    return (
      fastest(() => readRecords(bytes).reduce((plies, record) => countPlies(plies, replay(record)), 0)) /
      count
    );
  },
  recordBytes(count) {
    const bytes = archive(count);
    return bytesKept(() => readRecords(bytes)) / count;
  },
  longGame(task, length) {
    const game = playEndless(length);
    const save = JSON.stringify(game);
    return fastest(() => LONG_GAME_TASKS[task](game, save)) / length;
  },
};

const [name, ...args] = JSON.parse(process.argv[3]);
console.log(MEASUREMENTS[name](...args));
