import type { Game } from '../../index.js';
import { type GameRecord, replay, walk } from '../../notation/index.js';
import { describeGame } from '../../text/index.js';
import type { Command } from '../command.js';
import { forEachGame, INPUT_FLAGS, placeOf } from '../input.js';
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
          : `${oneLine(`${label}: ${summaryOf(record, game)}`)}\n`,
      );
      checkVariations(record);
    }),
};

function summaryOf({ tags, result }: GameRecord, game: Game): string {
  const { 'Player 1 Name': first, 'Player 2 Name': second } = tags as Partial<typeof tags>;
  const players = (first ?? second) ? `${first ?? '?'} against ${second ?? '?'}, ` : '';
  const onBoard = game.outcome ? (game.outcome.winner ?? 'draw') : 'unknown';
  const recorded = result === onBoard || result === 'unknown' ? '' : ` Recorded result: ${result}.`;
  return `${players}${game.history.length} moves. ${describeGame(game)}${recorded}`;
}

function checkVariations(record: GameRecord): void {
  const onError = (error: Error): never => {
    throw new Error(`in a variation, ${error.message}`);
  };
  const steps = walk(record, { onError })[Symbol.iterator]();
  while (!steps.next().done);
}
