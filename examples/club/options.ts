// The command line.
import { parseArgs } from 'node:util';
import { Game, type VariantName } from 'pente-rules';
import type { TimeControl } from 'pente-rules/table';

export const HELP = `Hosts one game of Pente, and prints a link for each player.

  --rules NAME        A variant, such as standard, renju or swap2. Default: tournament
  --names A,B         The players' names, in the order of play
  --minutes N         The time on each clock. Default: 10
  --increment N       The seconds that a player gains after each turn. Default: 5
  --per-move TIME     A time for each move instead, such as 30s, 5m, 12h or 3d
  --file PATH         Where the game is kept. If it exists, that game goes on. Default: club.json
  --host ADDRESS      Default: 127.0.0.1, which only this computer can reach
  --port N            Default: 8080`;

export interface Options {
  readonly game: Game;
  readonly names: readonly string[];
  readonly time: TimeControl;
  readonly file: string;
  readonly host: string;
  readonly port: number;
  readonly help: boolean;
}

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const NUMBER = /^\d*\.?\d+$/;

export function readOptions(): Options {
  const { values } = parseArgs({
    options: {
      rules: { type: 'string', default: 'tournament' },
      names: { type: 'string', default: '' },
      minutes: { type: 'string' },
      increment: { type: 'string' },
      'per-move': { type: 'string' },
      file: { type: 'string', default: 'club.json' },
      host: { type: 'string', default: '127.0.0.1' },
      port: { type: 'string', default: '8080' },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { minutes, increment, 'per-move': perMove, file, host, port, help } = values;
  if (perMove !== undefined && (minutes !== undefined || increment !== undefined))
    throw new Error('Pass either --per-move, or --minutes and --increment.');
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port takes a number up to 65535, not "${port}".`);
  return {
    game: Game.create(values.rules as VariantName),
    names: values.names.split(',').map((name) => name.trim()),
    time: perMove === undefined ? timeForGame(minutes, increment) : timeForEachMove(perMove),
    file,
    host,
    port: Number(port),
    help,
  };
}

function timeForGame(minutes = '10', increment = '5'): TimeControl {
  const initialMs = toMs(minutes, UNIT_MS.m);
  const incrementMs = toMs(increment, UNIT_MS.s);
  if (!initialMs) throw new Error(`--minutes takes a number above 0, such as 5, not "${minutes}".`);
  if (incrementMs === null) throw new Error(`--increment takes seconds, such as 3, not "${increment}".`);
  return { initialMs, incrementMs };
}

function timeForEachMove(text: string): TimeControl {
  const unit = text.slice(-1);
  const ms = unit in UNIT_MS && toMs(text.slice(0, -1), UNIT_MS[unit as keyof typeof UNIT_MS]);
  if (!ms) throw new Error(`--per-move takes a time such as 30s, 5m, 12h or 3d, not "${text}".`);
  return { initialMs: ms, incrementMs: ms, maxMs: ms };
}

function toMs(amount: string, unitMs: number): number | null {
  return NUMBER.test(amount) ? Math.round(Number(amount) * unitMs) : null;
}
