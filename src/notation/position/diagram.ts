import { COLUMNS } from '../../board/point.js';
import { EMPTY_SYMBOL, STONE_SYMBOLS } from '../../game/diagram.js';
import type { Setup } from '../../game/setup.js';
import type { Color, Stone } from '../../rules/options.js';
import { PenteError } from '../../support/errors.js';
import { quote } from '../../support/input.js';
import { folded } from '../text/tidy.js';
import type { Sketch } from './sketch.js';

const SYMBOLS = new Map<string, Stone | null>([
  [EMPTY_SYMBOL, null],
  ...Object.entries(STONE_SYMBOLS).map(([stone, symbol]): [string, Stone] => [
    symbol.toLowerCase(),
    stone as Stone,
  ]),
]);

const LONGEST_LINE = 200;

/** The column letters, the row numbers and the lines under the board may each be left out. */
export function readDiagram(text: string): Sketch {
  const rows: (Stone | null)[][] = [];
  const numbers: [line: number, row: number, written: string][] = [];
  let notes: Omit<Sketch, 'rows'> = {};

  text
    .split('\n')
    .map(folded)
    .forEach((line, index) => {
      const compact = line.replaceAll(' ', '');
      if (COLUMNS.toLowerCase().startsWith(compact)) return;
      if (line.length > LONGEST_LINE) refuse(index, 'it is too long to be part of a diagram');
      if (line.includes(':')) {
        notes = {
          ...notes,
          ...(readNote(line) ?? refuse(index, `${quote(line)} is not a note that a diagram has`)),
        };
        return;
      }
      const [number] = /^\d*/.exec(compact) ?? [''];
      if (number !== '') numbers.push([index, rows.length, number]);
      rows.push(Array.from(compact.slice(number.length), (symbol) => readSymbol(symbol, index)));
    });

  for (const [line, row, written] of numbers) {
    if (Number(written) !== rows.length - row)
      refuse(line, `row ${written} stands where row ${rows.length - row} should`);
  }
  return { rows, ...notes };
}

function readSymbol(symbol: string, line: number): Stone | null {
  const stone = SYMBOLS.get(symbol);
  const symbols = [...SYMBOLS.keys()].join(' ').toUpperCase();
  return stone === undefined ? refuse(line, `${quote(symbol)} is not one of ${symbols}`) : stone;
}

function readNote(line: string): Omit<Sketch, 'rows'> | undefined {
  const turn = /^turn: (\w+)(?: \(.\))?(?:, choose|(, bonus))?$/.exec(line);
  if (turn) return { turn: turn[1] as Color, bonus: Boolean(turn[2]) };
  const opening = /^opening: ply (\d+)(, deferred)?(, chosen)?$/.exec(line);
  if (opening)
    return {
      opening: { ply: Number(opening[1]), deferred: Boolean(opening[2]), chosen: Boolean(opening[3]) },
    };
  const counts = /^(captured stones|power stones left): (\w+ \d+(?:, \w+ \d+)*)$/.exec(line);
  if (counts)
    return {
      [counts[1] === 'captured stones' ? 'capturedStones' : 'powerStonesLeft']: readCounts(counts[2]),
    };
  const left = /^left: (\w+(?:, \w+)*)$/.exec(line);
  if (left) return { left: left[1].split(', ') as Color[] };
  if (!line.startsWith('result:')) return undefined;
  // Any other result shows in the stones, or came about off the board.
  return { foul: /\(foul: \S+ on (\w+)\)$/.exec(line)?.[1], simultaneous: line.endsWith('(simultaneous)') };
}

function readCounts(text: string): Setup['capturedStones'] {
  const pairs = text.split(', ').map((pair) => pair.split(' '));
  return Object.fromEntries(pairs.map(([color, count]) => [color, Number(count)]));
}

function refuse(index: number, cause: string): never {
  throw new PenteError('invalid-position', `line ${index + 1}: ${cause}`, { line: index + 1 });
}
