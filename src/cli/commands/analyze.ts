import type { Lettering } from '../../board/lettering.js';
import { type Analysis, analyze, type Solution, solve } from '../../engine/index.js';
import type { Game } from '../../index.js';
import { describeGame } from '../../text/index.js';
import { actionText, lineText, outlookText } from '../board-text.js';
import type { Call, Command } from '../command.js';
import { forEachGame, INPUT_FLAGS, placeOf, positionOf } from '../input.js';
import { limitsOf, required } from '../options.js';
import { jsonLine, oneLine } from '../terminal.js';

export const analyzeCommand: Command = {
  usage: 'INPUT',
  summary: 'Prints the best moves, each with its chance to win.',
  details: 'By default it thinks for one second, and prints three moves.',
  example: '"K10 L9 N10 M7" --lines 5',
  flags: ['at', 'lines', 'time-ms', 'max-nodes', 'json', ...INPUT_FLAGS],
  run(call) {
    const { options, terminal } = call;
    const onProgress = ({ depth }: Analysis): void => terminal.progress(`Depth ${depth}`);
    return answerEach(
      call,
      (game) => analyze(game, { ...limitsOf(options), lines: options.lines, onProgress }),
      analysisLines,
    );
  },
};

export const solveCommand: Command = {
  usage: 'INPUT --max-moves N',
  summary: 'Finds the shortest forced win, or proves that there is none.',
  details: 'By default it has no time limit.',
  example: '"K10 A1 L10 A3 M10 A5" --max-moves 3',
  flags: ['max-moves', 'at', 'time-ms', 'max-nodes', 'json', ...INPUT_FLAGS],
  run(call) {
    const maxMoves = required(call.options, 'max-moves');
    return answerEach(
      call,
      (game) => solve(game, { ...limitsOf(call.options), maxMoves }),
      (solution, lettering) => solutionLines(solution, maxMoves, lettering),
    );
  },
};

function answerEach<Answer extends object>(
  call: Call,
  answer: (game: Game) => Answer,
  linesOf: (answer: Answer, lettering: Lettering) => string[],
): Promise<void> {
  const { options, terminal } = call;
  return forEachGame(call, (entry) => {
    const game = positionOf(entry, options);
    if (game.isOver) throw new Error('the game is over: choose an earlier position with --at');
    const found = answer(game);
    if (options.json) return terminal.print(jsonLine({ ...placeOf(entry), ...found }));
    return terminal.print(
      `${oneLine(entry.label)}: ${describeGame(game, { lettering: entry.lettering })}\n${linesOf(
        found,
        entry.lettering,
      )
        .map((line) => `  ${line}\n`)
        .join('')}`,
    );
  });
}

function analysisLines({ candidates }: Analysis, lettering: Lettering): string[] {
  return candidates.map(
    (candidate) =>
      `${actionText(candidate.action, lettering).padEnd(4)} ${outlookText(candidate).padStart(11)}   ${lineText(candidate.line, lettering)}`,
  );
}

function solutionLines(solution: Solution, maxMoves: number, lettering: Lettering): string[] {
  if (solution.status === 'none') return [`There is no forced win in ${maxMoves} or fewer.`];
  if (solution.status === 'unknown') return ['Unknown: the limit was reached before a proof.'];
  return [
    `Win in ${solution.moves}: ${lineText(solution.solutions, lettering, ' or ')}`,
    `Line: ${lineText(solution.line, lettering)}`,
  ];
}
