import { resolveRules } from '../../index.js';
import { playerTags, toRecord } from '../../notation/index.js';
import { describeGame } from '../../text/index.js';
import type { Call, Command } from '../command.js';
import { required, UsageError } from '../options.js';
import { formatOfFile, FORMATS } from '../formats.js';
import { GameWriter } from '../game-writer.js';
import { type Write, writeResults } from '../output.js';
import { jsonLine, oneLine } from '../terminal.js';
import { evenOpening, readOpenings } from './openings.js';
import { checkPlayable } from './protocol.js';
import { GRACE_MS, playGame } from './referee.js';

const USUAL_GAMES = 10;
const USUAL_TIME_MS = 200;

export const matchCommand: Command = {
  usage: '--engine CMD --engine CMD',
  summary: 'Referees two Gomocup brains, in Pente too, and rates them.',
  details: `By default it plays ${USUAL_GAMES} games of standard Pente, at ${USUAL_TIME_MS} ms a move.\nEach opening is played from both sides. A crash, an illegal move, or an answer\nthat is over ${GRACE_MS} ms late loses that game. No shell is used.`,
  example: '--engine "python3 bot.py" --engine ./other',
  flags: ['engine', 'games', 'time-ms', 'rules', 'openings', 'style', 'seed', 'json', 'out'],
  async run(call) {
    const { options } = call;
    if (required(options, 'engine').length !== 2) throw new UsageError('give --engine twice');
    const { holdsOneGame, lossyName } = FORMATS[formatOfFile(options.out ?? '')];
    if (holdsOneGame) throw new UsageError(`--out: ${lossyName} holds one game, so use .pgn or .sgf`);
    try {
      checkPlayable(resolveRules(options.rules));
    } catch (error) {
      throw new UsageError(`--rules: ${(error as Error).message}`);
    }
    await (options.out === undefined
      ? playMatch(call)
      : writeResults(call, (write) => playMatch(call, write)));
  },
};

async function playMatch(call: Call, save?: Write): Promise<void> {
  const { options, terminal } = call;
  const { games = USUAL_GAMES, 'time-ms': timeMs = USUAL_TIME_MS, seed = 0, json } = options;
  const engines = required(options, 'engine');
  const rules = resolveRules(options.rules);
  const given =
    options.openings === undefined ? undefined : await readOpenings(call, options.openings, rules);
  if (terminal.hasFailed) return;

  const writer = new GameWriter(formatOfFile(options.out ?? ''));
  const points: number[] = [];
  for (let index = 0; index < games; index++) {
    terminal.progress(`Game ${index + 1} of ${games}`);
    const pair = index >> 1;
    const firstEnginesSeat = index % 2;
    const opening = given?.[pair % given.length] ?? evenOpening(rules, `${seed}/${pair}`);
    const numbers = firstEnginesSeat === 0 ? [1, 2] : [2, 1];
    const players = numbers.map((number) => engines[number - 1]);
    const { game, fault } = await playGame(opening, players, timeMs);
    const winner = game.outcome?.winner;
    points.push(winner ? Number(winner === game.colorOf(firstEnginesSeat)) : 0.5);

    const ending = describeGame(game, { names: numbers.map((number) => `Engine ${number}`) });
    await terminal.print(
      json
        ? jsonLine({ game: index + 1, players, outcome: game.outcome, points: points[index], fault })
        : `${oneLine(`Game ${index + 1}: ${ending}${fault ? ` (${fault})` : ''}`)}\n`,
    );
    const tags = {
      ...playerTags(game, players),
      Round: String(index + 1),
      ...(fault && { Fault: fault }),
    };
    await save?.(writer.write(toRecord(game, tags)));
  }
  const standing = standingOf(points);
  await terminal.print(json ? jsonLine(standing) : standingText(standing));
}

/** For the first engine. An error is one standard error, and a clean sweep has no Elo difference. */
interface Standing {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly score: number;
  readonly error: number;
  readonly elo: number | null;
  readonly eloError: number | null;
}

function standingOf(points: readonly number[]): Standing {
  const games = points.length;
  const [wins, draws, losses] = [1, 0.5, 0].map((value) => points.filter((point) => point === value).length);
  const score = (wins + draws / 2) / games;
  const error = Math.sqrt(points.reduce((sum, point) => sum + (point - score) ** 2, 0)) / games;
  if (score === 0 || score === 1) return { wins, draws, losses, score, error, elo: null, eloError: null };
  const eloPerScore = 400 / Math.LN10 / (score * (1 - score));
  return {
    wins,
    draws,
    losses,
    score,
    error,
    elo: 400 * Math.log10(score / (1 - score)),
    eloError: error * eloPerScore,
  };
}

function standingText({ wins, draws, losses, score, error, elo, eloError }: Standing): string {
  const difference =
    elo === null
      ? 'unknown, as one engine won every game'
      : `${elo > 0 ? '+' : ''}${Math.round(elo)} ± ${eloError?.toFixed(0)}`;
  return `
Engine 1 won ${wins}, drew ${draws} and lost ${losses}.
Score: ${(100 * score).toFixed(1)}% ± ${(100 * error).toFixed(1)}% (one standard error)
Elo difference: ${difference}
`;
}
