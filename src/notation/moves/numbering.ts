import { firstPlyOf, type GameRecord } from '../../record/record.js';

/** Checks a game's move numbers, which count either rounds or stones. Each number rules out the ways that it does not fit. */
export class Numbering {
  readonly #colors: number;
  /** How many colors come before the one that starts. */
  readonly #firstPly: number;
  /** What to take off each number. After a set-up, the first may be any. */
  #offset: number | undefined;
  #mayCountRounds = true;
  #mayCountStones = true;
  #isNumberDue = true;

  constructor(record: GameRecord) {
    this.#colors = record.rules.colors.length;
    this.#firstPly = firstPlyOf(record);
    this.#offset = record.setup === undefined ? 0 : undefined;
  }

  /** Takes a number that stands after `moves` moves. `continues` is for `3...`, which may stand inside a round. */
  accepts(written: number, continues: boolean, moves: number): boolean {
    const ply = this.#firstPly + moves;
    const round = Math.floor(ply / this.#colors) + 1;
    const number = written - (this.#offset ??= written - round);
    const isStart = ply % this.#colors === 0;
    this.#mayCountRounds &&= number === round && (continues ? !isStart : isStart || moves === 0);
    this.#mayCountStones &&= number === moves + 1 && !continues;
    this.#isNumberDue = false;
    return this.#mayCountRounds || this.#mayCountStones;
  }

  /** Where stones are numbered, every one is. Otherwise a lost round would pass for that. */
  noteMove(): void {
    if (this.#isNumberDue) this.#mayCountStones = false;
    this.#isNumberDue = true;
  }
}
