import { PenteError } from '../../support/errors.js';

// A link is made of the 64 characters that no URL needs to escape, each a digit of six bits.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const DIGIT_BITS = 6;

/** Packs whole numbers, highest bit first. */
export class BitWriter {
  #text = '';
  /** The bits that do not yet fill a digit, behind a leading 1. */
  #pending = 1;

  write(value: number, bits: number): this {
    for (let bit = bits - 1; bit >= 0; bit--) {
      this.#pending = 2 * this.#pending + ((value >> bit) & 1);
      if (this.#pending < DIGITS.length) continue;
      this.#text += DIGITS[this.#pending - DIGITS.length];
      this.#pending = 1;
    }
    return this;
  }

  /** Text that is made of digits already. */
  writeDigits(text: string): this {
    for (const digit of text) this.write(DIGITS.indexOf(digit), DIGIT_BITS);
    return this;
  }

  /** Fills the last digit with zeros. */
  finish(): string {
    while (this.#pending > 1) this.write(0, 1);
    return this.#text;
  }
}

export class BitReader {
  #index = 0;

  constructor(readonly text: string) {}

  get bitsLeft(): number {
    return DIGIT_BITS * this.text.length - this.#index;
  }

  /** Whether no whole digit is left. */
  get isAtEnd(): boolean {
    return this.bitsLeft < DIGIT_BITS;
  }

  read(bits: number): number {
    if (bits > this.bitsLeft) throw new PenteError('invalid-save', 'it ends too soon');
    let value = 0;
    for (const end = this.#index + bits; this.#index < end; this.#index++) {
      const digit = DIGITS.indexOf(this.text[Math.floor(this.#index / DIGIT_BITS)]);
      value = 2 * value + ((digit >> (DIGIT_BITS - 1 - (this.#index % DIGIT_BITS))) & 1);
    }
    return value;
  }

  readDigits(count: number): string {
    return Array.from({ length: count }, () => DIGITS[this.read(DIGIT_BITS)]).join('');
  }
}

export function entryOf<Entry>(list: readonly Entry[], index: number): Entry {
  if (index < list.length) return list[index];
  throw new PenteError('invalid-save', 'it holds a code that this release does not know');
}

/** The lowest bits of a number, as that many digits. */
export function digitsOf(value: number, count: number): string {
  return count === 0 ? '' : digitsOf(value >>> DIGIT_BITS, count - 1) + DIGITS[value & 63];
}
