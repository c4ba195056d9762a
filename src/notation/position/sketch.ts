import { LONGEST_SIDE, SHORTEST_SIDE, type XY } from '../../board/point.js';
import { Game } from '../../game/game.js';
import type { Setup } from '../../game/setup.js';
import type { Stone } from '../../rules/options.js';
import type { RulesInput } from '../../rules/resolve.js';
import { PenteError } from '../../support/errors.js';
import { readInteger } from '../../support/input.js';
import { rulesOnBoard } from '../given-rules.js';

/** A position as a text gives it, before any rules are known. */
export interface Sketch extends Omit<Setup, 'stones'> {
  readonly rows: readonly (readonly (Stone | null)[])[];
}

const CODE = 'invalid-position';

export function gameFromSketch({ rows, ...rest }: Sketch, input: RulesInput | undefined): Game {
  const height = readInteger(CODE, 'the number of rows', rows.length, SHORTEST_SIDE, LONGEST_SIDE);
  const width = readInteger(CODE, 'the number of columns', rows[0].length, SHORTEST_SIDE, LONGEST_SIDE);
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0) {
    throw new PenteError(
      CODE,
      `row ${height - uneven} has ${rows[uneven].length} points, but the top row has ${width}`,
    );
  }
  const rules = rulesOnBoard(input === undefined ? 'standard' : input, { width, height }, CODE);

  const stones: Partial<Record<Stone, XY[]>> = {};
  rows.forEach((row, y) => {
    row.forEach((stone, x) => {
      if (stone !== null) (stones[stone] ??= []).push({ x, y });
    });
  });
  return Game.fromPosition({ ...rest, stones }, rules);
}
