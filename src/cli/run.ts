import type { Command } from './command.js';
import { analyzeCommand, solveCommand } from './commands/analyze.js';
import { checkCommand } from './commands/check.js';
import { convertCommand } from './commands/convert.js';
import { puzzlesCommand } from './commands/puzzles.js';
import { reviewCommand } from './commands/review.js';
import { showCommand } from './commands/show.js';
import { brainCommand } from './gomocup/brain.js';
import { splitCommand } from './gomocup/brain-process.js';
import { matchCommand } from './gomocup/match.js';
import { FLAGS, readArguments, suggestion, UsageError } from './options.js';
import { checkOutIsNew } from './output.js';
import { playCommand } from './play/play.js';
import type { Terminal } from './terminal.js';
import { VERSION } from './version.js';

const COMMANDS = new Map<string, Command>([
  ['play', playCommand],
  ['show', showCommand],
  ['check', checkCommand],
  ['convert', convertCommand],
  ['analyze', analyzeCommand],
  ['solve', solveCommand],
  ['review', reviewCommand],
  ['puzzles', puzzlesCommand],
  ['brain', brainCommand],
  ['match', matchCommand],
]);

const ABOUT_INPUT = 'An INPUT is a file, - for standard input, a link or a list of moves.';

/** Returns the exit status: 0 for success, 1 for bad input or an illegal game, and 2 for wrong usage. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  try {
    await dispatch(args, terminal);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    if (error instanceof UsageError) {
      terminal.note(
        `pente-rules: ${message}\nFor help, run: pente-rules ${COMMANDS.has(args[0]) ? `${args[0]} ` : ''}--help`,
      );
      return 2;
    }
    // A reader such as `head` has seen all that it wants.
    if (code !== 'EPIPE') terminal.fail(`pente-rules: ${message}`);
  }
  terminal.endProgress();
  return terminal.hasFailed ? 1 : 0;
}

function dispatch(args: string[], terminal: Terminal): Promise<void> {
  if (args.length === 0) throw new UsageError(`name a command: ${[...COMMANDS.keys()].join(', ')}`);
  const [name, ...rest] = args[0] === 'help' ? [...args.slice(1), '--help'] : args;
  if (name === '--version' || name === '-v') return terminal.print(`${VERSION}\n`);
  if (asksForHelp(name)) return terminal.print(overview());
  const command = COMMANDS.get(name);
  if (command === undefined)
    throw new UsageError(
      `there is no command ${name}.${suggestion(name.toLowerCase(), [...COMMANDS.keys()])}`,
    );
  if (rest.some(asksForHelp)) return terminal.print(helpOn(name, command));

  const { inputs, options } = readArguments(rest, command.flags);
  if (inputs.length === 0 && command.usage.startsWith('INPUT'))
    throw new UsageError(`${name} needs an INPUT. ${ABOUT_INPUT}`);
  if (inputs.length > 0 && !command.usage.includes('INPUT'))
    throw new UsageError(`${name} takes only options, not ${inputs[0]}`);
  const call = { inputs, options, terminal };
  checkOutIsNew(
    call,
    [...inputs, options.openings ?? [], (options.engine ?? []).flatMap(splitCommand)].flat(),
  );
  return command.run(call);
}

function asksForHelp(arg: string): boolean {
  return arg === '--help' || arg === '-h';
}

function overview(): string {
  const commands = [...COMMANDS].map(
    ([name, { summary, example }]) =>
      `  ${name.padEnd(9)}${summary}\n           $ pente-rules ${name} ${example}\n`,
  );
  return `Usage: pente-rules COMMAND [OPTIONS]

${commands.join('')}
${ABOUT_INPUT}
For a command's options, run: pente-rules COMMAND --help
For the version, run: pente-rules --version
`;
}

function helpOn(name: string, { usage, summary, details, example, flags }: Command): string {
  const options = flags.map(
    (flag) => `  ${`--${flag} ${FLAGS[flag].value ?? ''}`.padEnd(24)}${FLAGS[flag].help}\n`,
  );
  const about = [summary, details, usage.includes('INPUT') && ABOUT_INPUT].filter(Boolean);
  return `Usage: pente-rules ${`${name} ${usage}`.trim()} [OPTIONS]

${about.join('\n')}

Options:
${options.join('')}
Example:
  pente-rules ${name} ${example}
`;
}
