import type { Command } from '../command.js';
import { GameWriter } from '../game-writer.js';
import { checkLegal, forEachGame, INPUT_FLAGS } from '../input.js';
import { required } from '../options.js';
import { writeResults } from '../output.js';

export const convertCommand: Command = {
  usage: 'INPUT --to FORMAT',
  summary: 'Writes the games in another format.',
  example: 'games.pgn --to sgf --out games.sgf',
  flags: ['to', 'out', ...INPUT_FLAGS],
  async run(call) {
    const writer = new GameWriter(required(call.options, 'to'));
    await writeResults(call, (write) =>
      forEachGame(call, async (entry) => {
        await write(writer.write(entry.record, entry.lettering));
        // An illegal game is kept where the format can hold it, and is reported as well.
        checkLegal(entry);
      }),
    );
    for (const note of writer.notes()) call.terminal.note(note);
  },
};
