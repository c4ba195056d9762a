import type { GameRecord } from '../record/record.js';
import type { Rules } from '../rules/options.js';
import type { MoveStyle } from './moves/style.js';
import type { Scanner } from './text/scanner.js';

export interface Settings {
  readonly rules: Rules | undefined;
  readonly style: MoveStyle | undefined;
}

/** How to get through one kind of file. */
export interface Format {
  /** Moves to the next game, if there is one. */
  findGame(scanner: Scanner): boolean;
  readGame(scanner: Scanner, settings: Settings): GameRecord;
  /** Moves past the broken game, or stray text, that begins at `start`. */
  skipGame(scanner: Scanner, start: number): void;
}
