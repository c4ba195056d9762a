import { type Bitboard, difference, withCell, withCells } from '../board/bitboard.js';
import { gridOf } from '../board/grid.js';
import { locate } from '../board/point.js';
import { lastOpeningPly, OPENINGS, restrictedZone } from './openings.js';
import type { Color, Rules } from './options.js';

/**
 * A color to play from now on, Swap2's `'defer'`, or `'skip'` for a bonus stone.
 * @category Actions
 */
export type Choice = Color | 'defer' | 'skip';

/** The only cells on which a turn's stone may go, and the error for any other. */
interface Zone {
  readonly cells: Bitboard;
  readonly violation: 'not-a-bonus-point' | 'center-required' | 'too-close-to-center';
}

/** Who acts and what they may do. Turns are linked in order of play, and positions share them. */
export interface Turn {
  /** The color of the next stone, as an index into `rules.colors`. */
  readonly color: number;
  readonly seat: number;
  readonly phase: 'place' | 'choose' | 'bonus';
  /** Whether the two seats have traded colors. */
  readonly swapped: boolean;
  /** How far the opening has come, while it still has a say. */
  readonly opening: { readonly ply: number; readonly deferred: boolean } | null;
  readonly zone: Zone | null;
  /** The turn after an ordinary stone. */
  readonly next: Turn;
}

/** Gives every turn the same fields in the same order, so that reading one stays fast. */
function turnWith({ color, seat, phase, swapped, opening, zone, next }: Turn): Turn {
  return { color, seat, phase, swapped, opening, zone, next };
}

/** A turn of the endless round that follows the opening, `index` turns after the first color's. */
export function ordinaryTurn(rules: Rules, index: number, swapped = false): Turn {
  const colors = rules.colors.length;
  const round = Array.from({ length: seatCount(rules) }, (_, place) => {
    const seat = swapped ? 1 - place : place;
    const unlinked = { color: place % colors, seat, phase: 'place', swapped, opening: null, zone: null };
    return turnWith(unlinked as Turn);
  });
  round.forEach((turn, place) => Object.assign(turn, { next: round[(place + 1) % round.length] }));
  return round[index % round.length];
}

/** The turn after `ply` stones of the opening. In a set-up, partners may start at another `index`. */
export function openingTurn(rules: Rules, ply: number, deferred = false, index = ply): Turn {
  const ordinary = ordinaryTurn(rules, index);
  const lastPly = lastOpeningPly(rules, deferred);
  if (ply > lastPly) return ordinary;

  const next = openingTurn(rules, ply + 1, deferred, index + 1);
  const turn = { ...ordinary, opening: { ply, deferred }, next };
  if (OPENINGS[rules.opening].choiceAfter === undefined) {
    return turnWith({ ...turn, zone: centeredZone(rules, ply) });
  }
  const placer = deferred ? 1 : 0;
  return turnWith(ply < lastPly ? { ...turn, seat: placer } : { ...turn, seat: 1 - placer, phase: 'choose' });
}

function centeredZone(rules: Rules, ply: number): Zone | null {
  const { blank, full, center } = gridOf(rules);
  if (ply === 0) return { cells: withCell(blank, center), violation: 'center-required' };
  if (ply < rules.colors.length) return null;
  return { cells: difference(full, restrictedZone(rules)), violation: 'too-close-to-center' };
}

/** The extra stone that may follow a power stone placed in `turn`. */
export function bonusTurn(rules: Rules, turn: Turn): Turn {
  const cells = withCells(
    gridOf(rules).blank,
    rules.bonusPoints.map((point) => locate(rules, point)),
  );
  return turnWith({
    ...turn,
    phase: 'bonus',
    opening: null,
    zone: { cells, violation: 'not-a-bonus-point' },
  });
}

export function choicesIn(rules: Rules, { phase, opening }: Turn): Choice[] {
  if (phase !== 'choose') return phase === 'bonus' ? ['skip'] : [];
  const mayDefer = OPENINGS[rules.opening].deferredChoiceAfter !== undefined && !opening?.deferred;
  return mayDefer ? [...rules.colors, 'defer'] : [...rules.colors];
}

export function turnAfterChoice(rules: Rules, turn: Turn, choice: Choice): Turn {
  if (choice === 'skip') return turn.next;
  if (choice === 'defer') return openingTurn(rules, lastOpeningPly(rules, false), true);
  return ordinaryTurn(rules, turn.color, choice !== rules.colors[turn.seat]);
}

export function seatCount(rules: Rules): number {
  return rules.colors.length * rules.teamSize;
}

export function colorOfSeat(rules: Rules, turn: Turn, seat: number): number {
  return turn.swapped ? 1 - seat : seat % rules.colors.length;
}
