import { createInterface } from 'node:readline';
import { think } from '../../engine/index.js';
import { type Action, Game, resolveRules, type Rules, type XY } from '../../index.js';
import type { Command } from '../command.js';
import { type Options, readRules } from '../options.js';
import { oneLine } from '../terminal.js';
import { VERSION } from '../version.js';
import { BrainBoard } from './brain-board.js';
import { Clock } from './clock.js';
import { checkPlayable, excerpt, pointText, readPoint, rulesOfMask } from './protocol.js';
import { WarmUp } from './warm-up.js';

export const brainCommand: Command = {
  usage: '',
  summary: 'Runs the engine as a brain for a Gomocup manager.',
  details:
    'It reads the Gomocup protocol on standard input. The default level is 8.\nFor Pente, send "INFO pente_rules standard" after START.',
  example: '--level 6',
  flags: ['level', 'seed'],
  async run({ options, terminal }) {
    const warmUp = new WarmUp();
    const brain = new Brain(options, warmUp);
    const lines = createInterface({ input: terminal.streams.stdin, crlfDelay: Infinity });
    for await (const line of lines) {
      if (/^\s*end\s*$/i.test(line)) break;
      const answer = brain.answer(line.trim());
      if (answer !== undefined) await terminal.print(`${oneLine(answer)}\n`);
      warmUp.resume();
    }
    warmUp.stop();
    terminal.streams.stdin.destroy();
  },
};

const MOST_SEARCHES_IN_SWAP2 = 3;

class Brain {
  readonly #clock = new Clock();
  #size: { width: number; height: number } | undefined;
  #mask = 0;
  #penteRules: string | undefined;
  #board = new BrainBoard();
  /** A `BOARD` or `SWAP2BOARD` that waits for its `DONE`. */
  #block: { isSwap2: boolean; lines: string[] } | undefined;
  #askedAt = 0;

  constructor(
    readonly options: Options,
    readonly warmUp: WarmUp,
  ) {}

  answer(line: string): string | undefined {
    if (line === '') return undefined;
    this.#askedAt = this.warmUp.busySince();
    try {
      return this.#obey(line);
    } catch (error) {
      return `ERROR ${(error as Error).message}`;
    }
  }

  #obey(line: string): string | undefined {
    const [word, rest] = firstWordOf(line);
    switch (word) {
      case 'about':
        return `name="pente-rules", version="${VERSION}"`;
      case 'start':
        return this.#start({ x: Number(rest), y: Number(rest) });
      case 'rectstart':
        return this.#start(readPoint(rest));
      case 'restart':
        return this.#restart();
      case 'info':
        return this.#inform(...firstWordOf(rest));
      case 'begin':
        return this.#move(this.#board);
      case 'turn':
        return this.#move(this.#board.with(readPoint(rest)));
      case 'takeback':
        this.#board = this.#board.without(readPoint(rest));
        return 'OK';
      case 'board':
      case 'swap2board':
        this.#block = { isSwap2: word === 'swap2board', lines: [] };
        return undefined;
      default:
        return this.#block ? this.#readBlock(line, this.#block) : `UNKNOWN ${excerpt(line)} is not a command`;
    }
  }

  #start({ x: width, y: height }: XY): string {
    resolveRules({ width, height });
    this.#size = { width, height };
    this.warmUp.plan(() => this.#rules());
    return this.#restart();
  }

  #restart(): string {
    this.#checkStarted();
    this.#board = new BrainBoard();
    this.#block = undefined;
    this.#clock.restart();
    return 'OK';
  }

  #checkStarted(): void {
    if (this.#size === undefined) throw new Error('send START first');
  }

  /** It may not answer, so a bad value is reported in place of the next move. */
  #inform(key: string, value: string): undefined {
    if (key === 'rule') this.#mask = Number(value);
    else if (key === 'pente_rules') this.#penteRules = value;
    else this.#clock.inform(key, value);
    return undefined;
  }

  #rules(): Rules {
    this.#checkStarted();
    const rules =
      this.#penteRules === undefined ? rulesOfMask(this.#mask) : resolveRules(readRules(this.#penteRules));
    checkPlayable(rules);
    return resolveRules({ ...rules, ...this.#size });
  }

  #readBlock(line: string, { isSwap2, lines }: { isSwap2: boolean; lines: string[] }): string | undefined {
    if (line.toLowerCase() !== 'done') {
      lines.push(line);
      return undefined;
    }
    this.#block = undefined;
    return isSwap2 ? this.#swap2(lines.map(readPoint)) : this.#move(BrainBoard.read(lines));
  }

  /** The board changes only if there is an answer. */
  #move(board: BrainBoard): string {
    const game = this.#penteRules === undefined ? board.setUp(this.#rules()) : board.replay(this.#rules());
    const [point] = pointsOf(game, [this.#think(game, 1)]);
    this.#board = board.with(point);
    return pointText(point);
  }

  #swap2(given: XY[]): string {
    if (![0, 3, 5].includes(given.length)) throw new Error('SWAP2BOARD takes 0, 3 or 5 stones');
    let game = Game.create({ ...this.#rules(), opening: 'swap2' });
    for (const point of given) game = (game.phase === 'choose' ? game.choose('defer') : game).place(point);
    const { seat, history } = game;
    while (game.seat === seat) game = game.apply(this.#think(game, MOST_SEARCHES_IN_SWAP2));
    const added = pointsOf(game, game.history.slice(history.length));
    this.#board = [...given, ...added].reduce((board, point) => board.with(point), new BrainBoard());
    return added.map(pointText).join(' ') || 'SWAP';
  }

  #think(game: Game, searches: number): Action {
    const { level, seed } = this.options;
    this.warmUp.stop();
    const { action } = think(game, {
      ...this.#clock.limits(performance.now() - this.#askedAt, searches),
      level,
      seed,
    });
    this.#clock.spend(performance.now() - this.#askedAt);
    this.#askedAt = performance.now();
    return action;
  }
}

/** In lower case, and then the rest as it is. */
function firstWordOf(line: string): [string, string] {
  const [word] = line.split(/\s/, 1);
  return [word.toLowerCase(), line.slice(word.length).trim()];
}

function pointsOf(game: Game, actions: readonly Action[]): XY[] {
  return actions.flatMap((action) => (action.type === 'place' ? [game.toXY(action.point)] : []));
}
