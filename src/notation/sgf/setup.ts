import { cellsOf } from '../../board/bitboard.js';
import type { Cell } from '../../board/cell.js';
import { gridOf, namesOf } from '../../board/grid.js';
import { positionOf, startOf } from '../../game/access.js';
import { Game } from '../../game/game.js';
import type { Setup } from '../../game/setup.js';
import type { GameRecord } from '../../record/record.js';
import { readSgfArea, sgfLetters } from '../../record/sgf-points.js';
import type { Color, Rules } from '../../rules/options.js';
import { quote } from '../../support/input.js';
import type { Point } from '../../support/point-name.js';
import type { Scanner } from '../text/scanner.js';
import { folded, visible } from '../text/tidy.js';
import { moveLetter, STONE_EDITS } from './properties.js';
import type { Property, SgfProperty } from './syntax.js';

/** Standard SGF's set-up, from the properties before the first move. Without `PL`, that move says who starts, or else the count of stones. */
export function readStones(
  scanner: Scanner,
  properties: readonly SgfProperty[],
  firstLetter: string | undefined,
  rules: Rules,
): Setup | undefined {
  const grid = gridOf(rules);
  const [first, second] = rules.colors;
  const owners = new Map<Cell, Color>();
  let letter = firstLetter;
  for (const { name, values, index } of properties) {
    if (name === 'PL')
      letter =
        { b: 'B', 1: 'B', w: 'W', 2: 'W' }[folded(values[0]).charAt(0)] ??
        scanner.fail('PL must be B or W', index);
    for (const value of STONE_EDITS.includes(name) ? values.filter(Boolean) : []) {
      const cells = readSgfArea(visible(value), grid);
      if (cells.length === 0) scanner.fail(`${quote(value)} is not a point on this board, such as jj`, index);
      for (const cell of cells) {
        if (name === 'AE') owners.delete(cell);
        else owners.set(cell, name === 'AB' ? first : second);
      }
    }
  }
  if (owners.size === 0 && letter !== 'W') return undefined;
  const pointsOf = (color: Color): Point[] =>
    namesOf(
      grid,
      [...owners.keys()].filter((cell) => owners.get(cell) === color),
    );
  const stones = { [first]: pointsOf(first), [second]: pointsOf(second) };
  const isOneAhead = rules.captureLengths.length === 0 && stones[first].length === stones[second].length + 1;
  const setup = { stones, turn: (letter === undefined ? isOneAhead : letter === 'W') ? second : first };
  return scanner.blame(properties[0]?.index ?? scanner.index, () =>
    Game.fromPosition(setup, rules).toSetup(),
  );
}

/** A set-up as standard SGF's properties, and whether they hold all of it. */
export function stoneProperties(record: GameRecord): { properties: Property[]; isWhole: boolean } {
  const position = positionOf(startOf(record));
  const { turn, ending, captured } = position;
  const added: Property[] = [
    ['AB', cellsOf(position.first).map(sgfLetters)],
    ['AW', cellsOf(position.second).map(sgfLetters)],
  ];
  const stones = added.filter(([, points]) => points.length > 0);
  const isSetUp = stones.length > 0 || turn.color !== 0;
  return {
    properties: [...stones, ['PL', [moveLetter(turn.color)]]],
    isWhole: isSetUp && turn.opening === null && !ending?.foul && captured.every((count) => count === 0),
  };
}
