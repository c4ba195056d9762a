import type { Hash } from './hash.js';

const WORDS = 4;

/** Two integers for each position. A new position takes the place of whichever had its slot. */
export class HashTable {
  readonly #words: Int32Array;
  readonly #mask: number;

  constructor(bits: number) {
    this.#words = new Int32Array(WORDS << bits);
    this.#mask = (1 << bits) - 1;
  }

  /** The entry for a position, or -1. */
  find({ low, high }: Hash): number {
    const entry = WORDS * (low & this.#mask);
    return this.#words[entry] === low && this.#words[entry + 1] === high ? entry : -1;
  }

  first(entry: number): number {
    return this.#words[entry + 2];
  }

  second(entry: number): number {
    return this.#words[entry + 3];
  }

  store({ low, high }: Hash, first: number, second: number): void {
    const entry = WORDS * (low & this.#mask);
    this.#words[entry] = low;
    this.#words[entry + 1] = high;
    this.#words[entry + 2] = first;
    this.#words[entry + 3] = second;
  }
}
