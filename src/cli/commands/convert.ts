import { replay } from '../../notation/index.js';
import type { Command } from '../command.js';
import { forEachGame, INPUT_FLAGS } from '../input.js';
import { required } from '../options.js';
import { writeResults, WRITERS } from '../output.js';

export const convertCommand: Command = {
  usage: 'INPUT --to FORMAT',
  summary: 'Writes the games in another format.',
  example: 'games.pgn --to sgf --out games.sgf',
  flags: ['to', 'out', ...INPUT_FLAGS],
  async run(call) {
    const format = required(call.options, 'to');
    let written = 0;
    await writeResults(call, (write) =>
      forEachGame(call, async ({ record }) => {
        if (format === 'psq' && written > 0)
          throw new Error('a .psq file holds one game: choose it with --game');
        await write(WRITERS[format](record));
        written++;
        // An illegal game is kept where the format can hold it, and is reported as well.
        replay(record);
      }),
    );
  },
};
