import { positionOf } from '../game/access.js';
import { readColor } from '../game/arguments.js';
import type { Game } from '../game/game.js';
import type { Color } from '../rules/options.js';
import { asIfToMove, type Position } from '../rules/position.js';

/** Reads the two arguments that most analysis functions take. */
export function readSubject(game: Game, color?: Color): [position: Position, color: number] {
  const position = positionOf(game);
  return [position, color === undefined ? position.turn.color : readColor(position.ruleset.rules, color)];
}

/** The position itself for the color to move, with its opening or bonus; for another, an ordinary turn. */
export function viewOf(position: Position, color: number): Position {
  return color === position.turn.color ? position : asIfToMove(position, color);
}
