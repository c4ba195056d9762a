import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Lettering } from '../../board/lettering.js';
import { Game } from '../../index.js';
import { encodeGame } from '../../notation/index.js';
import type { Call, Command } from '../command.js';
import { forEachGame, INPUT_FLAGS, positionOf } from '../input.js';
import { limitsOf, UsageError } from '../options.js';
import type { Terminal } from '../terminal.js';
import { Screen } from './screen.js';
import { Sitting } from './sitting.js';

const USUAL_LEVEL = 4;
/** Long enough to see each of the computer's stones arrive. */
const PAUSE_MS = 300;

export const playCommand: Command = {
  usage: '[INPUT]',
  summary: 'Plays a game against the computer or another person.',
  details: `By default you start, against level ${USUAL_LEVEL}. With an INPUT, that game goes on.\nType a point such as K10, or hint, undo, save FILE, resign, help or quit.`,
  example: '--rules keryo --level 3',
  flags: ['seats', 'level', 'seed', 'time-ms', 'max-nodes', 'at', ...INPUT_FLAGS],
  async run(call) {
    const { options, terminal } = call;
    const first = await firstGame(call);
    if (first === undefined) return;
    const { game, lettering } = first;
    const { seats: humans = [0], level = USUAL_LEVEL, seed = randomInt(2 ** 31) } = options;
    const names = namesOfSeats(game, humans);
    if (humans.some((seat) => seat >= names.length))
      throw new UsageError(`--seats: this game has seats 0 to ${names.length - 1}`);
    const sitting = new Sitting(
      game,
      humans,
      { ...limitsOf(options), level, seed },
      new Screen(terminal, { names, lettering }),
    );

    await playForComputer(sitting, terminal);
    if (humans.length === 0) return sitting.screen.draw(sitting.game);
    await converse(sitting, terminal);
    if (sitting.game.isOver || sitting.game === game) return;
    await terminal.print(
      `\nTo go on with this game:\npente-rules play ${encodeGame(sitting.game)} --seats ${humans.join()} --level ${level}${lettering === 'renju' ? ' --style renju' : ''}\n`,
    );
  },
};

interface Start {
  readonly game: Game;
  readonly lettering: Lettering;
}

async function firstGame(call: Call): Promise<Start | undefined> {
  const { rules, style } = call.options;
  if (call.inputs.length === 0)
    return { game: Game.create(rules), lettering: style === 'renju' ? 'renju' : 'pente' };
  if (call.inputs.includes('-'))
    throw new UsageError('play reads your moves from standard input, so the game must come from a file');
  const games: Start[] = [];
  await forEachGame({ ...call, options: { game: 1, ...call.options } }, (entry) => {
    games.push({ game: positionOf(entry, call.options), lettering: entry.lettering });
  });
  return games[0];
}

function namesOfSeats({ seatCount: count }: Game, humans: readonly number[]): string[] {
  return Array.from({ length: count }, (_, seat) => {
    if (humans.includes(seat)) return humans.length === 1 ? 'You' : `Player ${seat + 1}`;
    return count - humans.length === 1 ? 'Computer' : `Computer ${seat + 1}`;
  });
}

async function playForComputer(sitting: Sitting, terminal: Terminal): Promise<void> {
  while (sitting.isComputersTurn) {
    if (terminal.isInteractive)
      await Promise.all([sitting.screen.draw(sitting.game, 'Thinking...'), sleep(PAUSE_MS)]);
    await sitting.playForComputer();
  }
}

/** Until `quit`, Ctrl-C or the end of the input. */
async function converse(sitting: Sitting, terminal: Terminal): Promise<void> {
  const { stdin, stdout } = terminal.streams;
  const reader = createInterface({
    input: stdin,
    output: stdout,
    terminal: terminal.isInteractive && stdin.isTTY === true,
  });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => {
    isOpen = false;
  });
  try {
    for (let message = ''; ;) {
      await sitting.screen.draw(sitting.game, message || sitting.advice);
      if (isOpen && terminal.isInteractive) reader.prompt();
      const line = await lines.next();
      if (line.done || /^\s*(?:q|quit|exit)\s*$/i.test(line.value)) return;
      message = await sitting.obey(line.value);
      await playForComputer(sitting, terminal);
    }
  } finally {
    reader.close();
  }
}
