import { lastOpeningPly, OPENINGS } from './openings.js';
import type { Color, Rules } from './options.js';

/**
 * A color to play from now on, Swap2's `'defer'`, or `'skip'` for a bonus stone.
 * @category Actions
 */
export type Choice = Color | 'defer' | 'skip';

/** Who acts and what they may do. Turns are linked in order of play, and positions share them. */
export interface Turn {
  /** The color of the next stone, as an index into `rules.colors`. */
  readonly color: number;
  readonly seat: number;
  readonly phase: 'place' | 'choose' | 'bonus';
  /** Whether the two seats have traded colors. */
  readonly swapped: boolean;
  /** The colors that have left the game, one bit for each. */
  readonly left: number;
  /** How far the opening has come, while it still has a say. */
  readonly opening: { readonly ply: number; readonly deferred: boolean } | null;
  /** The turn after an ordinary stone. */
  next: Turn;
}

// The endless rounds that follow the opening. Positions share them, so analysis and search make none.
const rounds = new WeakMap<Rules, Turn[][]>();

/** The turn `index` seats into the round, or the next one if that seat's color has left. */
export function ordinaryTurn(rules: Rules, index: number, swapped = false, left = 0): Turn {
  const known = rounds.get(rules) ?? [];
  rounds.set(rules, known);
  const slot = 2 * left + Number(swapped);
  known[slot] ??= newRound(rules, swapped, left);
  return nextInPlay(known[slot], index);
}

function newRound(rules: Rules, swapped: boolean, left: number): Turn[] {
  const round = Array.from({ length: seatCount(rules) }, (_, place) => {
    const seat = swapped ? 1 - place : place;
    return { color: place % rules.colors.length, seat, phase: 'place', swapped, left, opening: null } as Turn;
  });
  for (const [place, turn] of round.entries()) turn.next = nextInPlay(round, place + 1);
  return round;
}

function nextInPlay(round: readonly Turn[], index: number): Turn {
  const turn = round[index % round.length];
  return hasLeft(turn, turn.color) ? nextInPlay(round, index + 1) : turn;
}

export function hasLeft({ left }: Turn, color: number): boolean {
  return ((left >> color) & 1) === 1;
}

export function colorsInPlay(rules: Rules, turn: Turn): number[] {
  return [...rules.colors.keys()].filter((color) => !hasLeft(turn, color));
}

/** Any opening restriction ends too. */
export function turnAfterLeaving(rules: Rules, turn: Turn, color: number): Turn {
  return ordinaryTurn(rules, turn.seat, false, turn.left | (1 << color));
}

/** The turn after `ply` stones of the opening. In a set-up, partners may start at another `index`. */
export function openingTurn(rules: Rules, ply: number, deferred = false, index = ply): Turn {
  if (OPENINGS[rules.opening].choosesAfterEach)
    return swappingTurn(rules, ply, ply > 0 ? 'choose' : 'place', false);
  const turn = ordinaryTurn(rules, index);
  const lastPly = lastOpeningPly(rules, deferred);
  if (ply > lastPly) return turn;

  const isSwap = OPENINGS[rules.opening].choiceAfter !== undefined;
  const isChoice = isSwap && ply === lastPly;
  const placer = deferred ? 1 : 0;
  return {
    color: turn.color,
    seat: isChoice ? 1 - placer : isSwap ? placer : turn.seat,
    phase: isChoice ? 'choose' : 'place',
    swapped: false,
    left: 0,
    opening: { ply, deferred },
    next: openingTurn(rules, ply + 1, deferred, index + 1),
  };
}

/** Swap-5: the seat that plays the next stone's color is the one that did not place the last, so it chooses. */
export function swappingTurn(rules: Rules, ply: number, phase: 'place' | 'choose', swapped: boolean): Turn {
  const turn = ordinaryTurn(rules, ply, swapped);
  if (ply >= lastOpeningPly(rules, false) + Number(phase === 'choose')) return turn;
  return {
    ...turn,
    phase,
    opening: { ply, deferred: false },
    next: swappingTurn(rules, ply + 1, 'choose', swapped),
  };
}

export function choicesIn(rules: Rules, { phase, opening }: Turn): Choice[] {
  if (phase !== 'choose') return phase === 'bonus' ? ['skip'] : [];
  const mayDefer = OPENINGS[rules.opening].deferredChoiceAfter !== undefined && !opening?.deferred;
  return mayDefer ? [...rules.colors, 'defer'] : [...rules.colors];
}

export function turnAfterChoice(rules: Rules, turn: Turn, choice: Choice): Turn {
  if (choice === 'skip') return turn.next;
  if (choice === 'defer') return openingTurn(rules, lastOpeningPly(rules, false), true);
  const swapped = choice !== rules.colors[turn.seat];
  return turn.opening && OPENINGS[rules.opening].choosesAfterEach
    ? swappingTurn(rules, turn.opening.ply, 'place', swapped)
    : ordinaryTurn(rules, turn.color, swapped);
}

export function seatCount(rules: Rules): number {
  return rules.colors.length * rules.teamSize;
}

export function colorOfSeat(rules: Rules, turn: Turn, seat: number): number {
  return turn.swapped ? 1 - seat : seat % rules.colors.length;
}

/** Whether a seat has yet to choose its color. */
export function isSwapPending(rules: Rules, { opening }: Turn): boolean {
  return opening !== null && OPENINGS[rules.opening].choiceAfter !== undefined;
}
