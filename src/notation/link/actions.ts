import type { Grid } from '../../board/grid.js';
import { type Action, placement } from '../../game/actions.js';
import { sameJson } from '../../support/json.js';
import { type BitReader, type BitWriter, entryOf } from './bits.js';

// The order of these lists is part of the stored format. A new action goes at the end.

const COLORS_IN_LINKS = ['white', 'black', 'red', 'blue', 'green', 'yellow'] as const;
const SEATS_IN_LINKS = 18;
const WORD_BITS = 7;
/** An action takes at least a digit, so the zeros that fill the last one cannot be taken for another. */
const FEWEST_BITS = 6;

/** Every action that is not a stone. */
function words(): Action[] {
  const seats = Array.from({ length: SEATS_IN_LINKS }, (_, seat) => seat);
  return [
    ...([...COLORS_IN_LINKS, 'defer', 'skip'] as const).map((choice): Action => ({ type: 'choose', choice })),
    ...(['resignation', 'timeout', 'forfeit'] as const).flatMap((reason) =>
      seats.map((seat): Action => ({ type: 'resign', seat, reason })),
    ),
    ...(['agreement', 'adjudication'] as const).flatMap((reason) =>
      [...COLORS_IN_LINKS, null].map((winner): Action => ({ type: 'end', winner, reason })),
    ),
  ];
}

/** A stone is its point's place in reading order. The two numbers after the last point announce a power stone and a word. */
function codesOf({ names }: Grid): { power: number; word: number; bits: number } {
  const word = names.length + 1;
  return { power: names.length, word, bits: Math.max(32 - Math.clz32(word), FEWEST_BITS) };
}

export function packActions(writer: BitWriter, grid: Grid, actions: readonly Action[]): void {
  const { power, word, bits } = codesOf(grid);
  for (const action of actions) {
    if (action.type !== 'place') {
      writer.write(word, bits).write(
        words().findIndex((known) => sameJson(known, action)),
        WORD_BITS,
      );
      continue;
    }
    if (action.power) writer.write(power, bits);
    writer.write(grid.names.indexOf(action.point), bits);
  }
}

export function* unpackActions(reader: BitReader, grid: Grid): Generator<Action> {
  const { power, word, bits } = codesOf(grid);
  while (!reader.isAtEnd) {
    const code = reader.read(bits);
    if (code === word) yield entryOf(words(), reader.read(WORD_BITS));
    else yield placement(entryOf(grid.names, code === power ? reader.read(bits) : code), code === power);
  }
}
