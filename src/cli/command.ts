import type { FlagName, Options } from './options.js';
import type { Terminal } from './terminal.js';

/** One use of a command. */
export interface Call {
  readonly inputs: string[];
  readonly options: Options;
  readonly terminal: Terminal;
}

export interface Command {
  /** What follows its name. Without `INPUT` in it, the command takes flags only. */
  readonly usage: string;
  readonly summary: string;
  /** Its defaults, and whatever else the flags do not explain. */
  readonly details?: string;
  readonly example: string;
  readonly flags: readonly FlagName[];
  run(call: Call): Promise<void>;
}
