import { cellsOf, spread, toggled } from '../board/bitboard.js';
import { AXES, type Cell, cellAt } from '../board/cell.js';
import { nameOf } from '../board/grid.js';
import { runLength } from '../board/runs.js';
import { positionOf } from '../game/access.js';
import { Game } from '../game/game.js';
import { findCaptures } from '../rules/captures.js';
import { legalCells } from '../rules/legality.js';
import type { Rules } from '../rules/options.js';
import { friendsOf, type Position } from '../rules/position.js';
import { mayPlacePowerStone } from '../rules/power-stones.js';

/** A whole number from `min` to `max`. */
export type Dice = (min: number, max: number) => number;

/** How one game is played. Uniformly random moves would almost never capture or win. */
interface Style {
  /** Stones go within `radius` of `focus` while there is room. */
  readonly focus: Cell;
  readonly radius: number;
  /** How often, in percent, a player takes a capture that is there. */
  readonly greed: number;
  /** How often, in percent, a player extends its longest run. */
  readonly ambition: number;
}

/** Plays until `lastPly` or the end. No move ends the game before `earliestEnd`; if all would, it stops. */
export function playLively(rules: Rules, dice: Dice, lastPly: number, earliestEnd: number): Game {
  const style = pickStyle(rules, dice);
  let game = Game.create(rules);
  while (!game.isOver && game.ply < lastPly) {
    const mayEnd = game.ply + 1 >= earliestEnd;
    const next = findFirst(continuations(game, style, dice), ({ isOver }) => mayEnd || !isOver);
    if (next === undefined) break;
    game = next;
  }
  return game;
}

export function pick<Item>(items: readonly Item[], dice: Dice): Item {
  return items[dice(0, items.length - 1)];
}

function pickStyle({ width, height, gravity }: Rules, dice: Dice): Style {
  const along = (side: number): number => pick([dice(0, side - 1), side >> 1, 1, side - 2], dice);
  return {
    focus: cellAt(along(width), gravity ? height - 1 : along(height)),
    radius: dice(2, 3),
    greed: pick([20, 60, 100], dice),
    ambition: pick([0, 20, 50], dice),
  };
}

/** The games one action later, starting with the one that the style prefers. */
function* continuations(game: Game, style: Style, dice: Dice): Generator<Game> {
  const choices = game.choices();
  if (game.phase === 'choose' || (game.phase === 'bonus' && dice(1, 3) === 1))
    yield game.choose(pick(choices, dice));

  const position = positionOf(game);
  const { grid } = position.ruleset;
  const legal = legalCells(position);
  const power = mayPlacePowerStone(position) && dice(1, 6) === 1;
  for (let radius = style.radius; radius < 64; radius += radius >> 1) {
    const cells = cellsOf(spread(toggled(grid.blank, style.focus), radius, legal));
    while (cells.length > 0) {
      const cell = pick(preferred(position, cells, style, dice), dice);
      yield game.place(nameOf(grid, cell), { power });
      cells.splice(cells.indexOf(cell), 1);
    }
  }
}

function preferred(position: Position, cells: readonly Cell[], style: Style, dice: Dice): readonly Cell[] {
  const { color } = position.turn;
  if (dice(1, 100) <= style.greed) {
    const captures = cells.filter((cell) => findCaptures(position, color, cell).length > 0);
    if (captures.length > 0) return captures;
  }
  if (dice(1, 100) > style.ambition) return cells;
  const own = friendsOf(position, color);
  const runs = cells.map((cell) => Math.max(...AXES.map((axis) => runLength(own, cell, axis))));
  const longest = Math.max(...runs);
  return cells.filter((_, index) => runs[index] === longest);
}

function findFirst<Item>(items: Iterable<Item>, accepts: (item: Item) => boolean): Item | undefined {
  for (const item of items) if (accepts(item)) return item;
  return undefined;
}
