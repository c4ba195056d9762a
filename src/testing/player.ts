import { cellsOf, has, spread, toggled } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import { nameOf } from '../board/grid.js';
import { isTaken } from '../board/layers.js';
import { longestRun } from '../board/runs.js';
import { positionOf } from '../game/access.js';
import { type Action, placement } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { findCaptures } from '../rules/captures.js';
import { legalCells } from '../rules/legality.js';
import type { Rules } from '../rules/options.js';
import { friendsOf, type Position } from '../rules/position.js';
import { mayPlacePowerStone } from '../rules/power-stones.js';
import { type Dice, isLucky, pick, pickCell } from './dice.js';
import { drawFigure, type Figure, type FigureKind, type Stroke } from './figures.js';

/** How one game is played. Uniformly random moves would almost never capture or win. */
interface Style {
  /** Stones go within `radius` of `focus` while there is room. */
  readonly focus: Cell;
  readonly radius: number;
  /** How often, in percent, a player takes a capture that is there. */
  readonly greed: number;
  /** How often, in percent, a player extends its longest run. */
  readonly ambition: number;
  /** The figures to draw, if any. One color finishes them all, so that its captures mount up. */
  readonly figures: readonly FigureKind[];
  readonly favorite: number;
}

const FIGURE_MIXES: readonly (readonly FigureKind[])[] = [
  ['run'],
  ['run'],
  ['flanks'],
  ['flanks'],
  ['flanks'],
  ['flanks'],
  ['run', 'flanks', 'squeeze'],
];

/** The percentage of games with no figures. A rule about the stones around a move shows best in a crowd. */
function crowdedShare({ selfCapture, breakableLines, doubleThree, fouls }: Rules): number {
  return selfCapture === 'safe' && !breakableLines && doubleThree === 'allowed' && fouls === 'none' ? 33 : 75;
}

/** Plays all the seats of one game. */
export class Player {
  readonly #dice: Dice;
  readonly #style: Style;
  #figure: Figure | undefined;
  /** The ply at which an unfinished figure is given up. */
  #deadline = 0;

  constructor(rules: Rules, dice: Dice) {
    this.#dice = dice;
    const figures = isLucky(crowdedShare(rules), dice) ? [] : pick(FIGURE_MIXES, dice);
    // The stones between those of a figure must not end the game before it is drawn.
    const isCalm = figures.length > 0;
    this.#style = {
      focus: pickCell(rules, dice),
      radius: isCalm ? 5 : dice(2, 3),
      greed: isCalm ? 0 : pick([20, 60, 100], dice),
      ambition: isCalm ? 0 : pick([0, 20, 50], dice),
      figures,
      favorite: dice(0, rules.colors.length - 1),
    };
  }

  /** Every legal action, some more than once, starting with the one that the style prefers. */
  *actions(game: Game): Generator<Action> {
    const dice = this.#dice;
    if (game.phase === 'choose' || (game.phase === 'bonus' && isLucky(33, dice)))
      yield { type: 'choose', choice: pick(game.choices(), dice) };

    const position = positionOf(game);
    const power = mayPlacePowerStone(position) && isLucky(16, dice);
    for (const cell of this.#cells(position, game.ply))
      yield placement(nameOf(position.ruleset.grid, cell), power);
    yield* game.legalActions();
  }

  *#cells(position: Position, ply: number): Generator<Cell> {
    const { focus, radius } = this.#style;
    const { blank } = position.ruleset.grid;
    const legal = legalCells(position);
    const due = this.#dueStrokes(position, ply).filter(
      ({ cell, color }) => color === position.turn.color && has(legal, cell),
    );
    if (due.length > 0) yield pick(due, this.#dice).cell;

    for (let reach = radius; reach < 64; reach += reach >> 1) {
      const cells = cellsOf(spread(toggled(blank, focus), reach, legal));
      while (cells.length > 0) {
        const cell = pick(this.#preferred(position, cells), this.#dice);
        yield cell;
        cells.splice(cells.indexOf(cell), 1);
      }
    }
  }

  /** Starts a new figure when the last is finished, spoiled or overdue. */
  #dueStrokes(position: Position, ply: number): readonly Stroke[] {
    const { figures, favorite } = this.#style;
    const { rules } = position.ruleset;
    if (figures.length === 0) return [];
    if (this.#figure === undefined || ply >= this.#deadline || isTaken(position, this.#figure.finish.cell)) {
      this.#figure = drawFigure(pick(figures, this.#dice), favorite, position, this.#dice);
      this.#deadline = ply + (this.#figure.strokes.length + 2) * rules.colors.length;
    }
    const open = this.#figure.strokes.filter(({ cell }) => !isTaken(position, cell));
    return open.length > 0 ? open : [this.#figure.finish];
  }

  #preferred(position: Position, cells: readonly Cell[]): readonly Cell[] {
    const { color } = position.turn;
    if (isLucky(this.#style.greed, this.#dice)) {
      const captures = cells.filter((cell) => findCaptures(position, color, cell).length > 0);
      if (captures.length > 0) return captures;
    }
    if (!isLucky(this.#style.ambition, this.#dice)) return cells;
    const own = friendsOf(position, color);
    const runs = cells.map((cell) => longestRun(own, cell));
    const longest = Math.max(...runs);
    return cells.filter((_, index) => runs[index] === longest);
  }
}
