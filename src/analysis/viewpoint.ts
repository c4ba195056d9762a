import { positionOf } from '../game/access.js';
import { readColor } from '../game/arguments.js';
import type { Game } from '../game/game.js';
import type { Color } from '../rules/options.js';
import { asIfToMove, NOBODY, type Position } from '../rules/position.js';
import { hasLeft } from '../rules/turns.js';

/** Reads the two arguments that most analysis functions take. */
export function readSubject(game: Game, color?: Color): [position: Position, color: number] {
  const position = positionOf(game);
  return [position, color === undefined ? position.turn.color : readColor(position.ruleset.rules, color)];
}

/** The color to move keeps its opening or bonus. Another gets an ordinary turn, or no move if it has left. */
export function viewOf(position: Position, color: number): Position {
  if (hasLeft(position.turn, color)) return { ...position, ending: { winner: NOBODY, reason: 'no-moves' } };
  return color === position.turn.color ? position : asIfToMove(position, color);
}
