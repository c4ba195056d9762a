import type { Hash } from '../board/hash.js';
import { NO_CELL } from '../board/move-queue.js';
import type { Play } from '../board/plays.js';
import type { Budget } from '../budget.js';
import { type Pressure, WIN_THREAT } from './candidates.js';
import { isLeaf, winningMargin } from './pruning.js';
import { isDecisive } from './scores.js';

// What a stored score is known to be. An exact one is both.
export const AT_LEAST = 1;
export const AT_MOST = 2;

/** 16 MB. */
const MOST_BITS = 20;

// An entry has eight fields of 16 bits. The first two hold the half of the hash that does not choose its place.
const FIELDS = 8;
const SCORE = 2;
const DEPTH = 3;
const BOUNDS = 4;
const PLAY = 5;
const STANDING = 6;
const PRESSURE = 7;
/** Added to a depth, so that any search outranks an entry with none. */
const DEPTH_OFFSET = 8;

/**
 * What the search has learned of each position. A position may have either of two entries, and takes
 * the one with the shallower search. A win is stored by its distance from that position.
 */
export class ScoreTable {
  readonly #fields: Int16Array;
  readonly #keys: Int32Array;
  readonly #mask: number;

  constructor(budget: Budget) {
    const bits = budget.tableBits(MOST_BITS);
    this.#fields = new Int16Array(FIELDS << bits);
    this.#keys = new Int32Array(this.#fields.buffer);
    this.#mask = (1 << bits) - 2;
  }

  bestPlay(hash: Hash): Play {
    const entry = this.#find(hash);
    return entry < 0 ? NO_CELL : this.#fields[entry + PLAY];
  }

  /** A score that tells which side of `beta` the position is on, if a search this deep would need no move for it. */
  cutoff(hash: Hash, depth: number, beta: number, ply: number): number | undefined {
    const entry = this.#find(hash);
    if (entry < 0) return undefined;
    const fields = this.#fields;
    const score = nearer(fields[entry + SCORE], -ply);
    const isDeepEnough = fields[entry + DEPTH] >= depth + DEPTH_OFFSET;
    if (isDeepEnough && fields[entry + BOUNDS] & (score >= beta ? AT_LEAST : AT_MOST)) return score;

    const pressure = fields[entry + PRESSURE] as Pressure;
    const standing = fields[entry + STANDING];
    if (pressure === WIN_THREAT) return undefined;
    return isLeaf(pressure, depth) || standing - winningMargin(pressure, depth) >= beta
      ? standing
      : undefined;
  }

  storeSearch(hash: Hash, depth: number, score: number, bounds: number, play: Play, ply: number): void {
    const entry = this.#claim(hash);
    const fields = this.#fields;
    fields[entry + SCORE] = nearer(score, ply);
    fields[entry + DEPTH] = depth + DEPTH_OFFSET;
    fields[entry + BOUNDS] = bounds;
    fields[entry + PLAY] = play;
  }

  /** What the position is worth with no look ahead. */
  storeStanding(hash: Hash, pressure: Pressure, standing: number): void {
    const entry = this.#claim(hash);
    this.#fields[entry + STANDING] = standing;
    this.#fields[entry + PRESSURE] = pressure;
  }

  #find({ low, high }: Hash): number {
    const entry = FIELDS * (low & this.#mask);
    if (this.#keys[entry >> 1] === high) return entry;
    return this.#keys[(entry + FIELDS) >> 1] === high ? entry + FIELDS : -1;
  }

  #claim(hash: Hash): number {
    const known = this.#find(hash);
    if (known >= 0) return known;
    const fields = this.#fields;
    const first = FIELDS * (hash.low & this.#mask);
    const isSecondFree = this.#keys[(first + FIELDS) >> 1] === 0;
    const entry =
      isSecondFree || fields[first + FIELDS + DEPTH] < fields[first + DEPTH] ? first + FIELDS : first;
    this.#keys[entry >> 1] = hash.high;
    fields[entry + DEPTH] = 0;
    fields[entry + BOUNDS] = 0;
    fields[entry + PLAY] = NO_CELL;
    // A position under that pressure has no standing.
    fields[entry + PRESSURE] = WIN_THREAT;
    return entry;
  }
}

function nearer(score: number, plies: number): number {
  return isDecisive(score) ? score + Math.sign(score) * plies : score;
}
