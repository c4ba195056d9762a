import type { Game } from '../../index.js';
import { replay } from '../../notation/index.js';
import { isBlank } from '../../notation/tags/tags.js';
import { describeGame } from '../../text/index.js';
import type { Command } from '../command.js';
import { checkLegal, type Entry, forEachGame, INPUT_FLAGS, placeOf } from '../input.js';
import { jsonLine, oneLine } from '../terminal.js';

export const checkCommand: Command = {
  usage: 'INPUT',
  summary: 'Replays every game, and says how it ends or where it is illegal.',
  example: 'games.pgn',
  flags: ['json', ...INPUT_FLAGS],
  run: (call) =>
    forEachGame(call, async (entry) => {
      const { record, label } = entry;
      const game = replay(record);
      const { tags, result } = record;
      await call.terminal.print(
        call.options.json
          ? jsonLine({ ...placeOf(entry), tags, moves: game.history.length, outcome: game.outcome, result })
          : `${oneLine(`${label}: ${summaryOf(entry, game)}`)}\n`,
      );
      checkLegal(entry);
    }),
};

function summaryOf({ record: { tags, result }, lettering }: Entry, game: Game): string {
  const names = ['Player 1 Name', 'Player 2 Name'].map((tag) => (isBlank(tags[tag] ?? '') ? '?' : tags[tag]));
  const players = names.every(isBlank) ? '' : `${names.join(' against ')}, `;
  const onBoard = game.outcome ? (game.outcome.winner ?? 'draw') : 'unknown';
  const recorded = result === onBoard || result === 'unknown' ? '' : ` Recorded result: ${result}.`;
  return `${players}${game.history.length} moves. ${describeGame(game, { lettering })}${recorded}`;
}
