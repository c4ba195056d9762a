import { existsSync } from 'node:fs';
import { ownName, shownName } from '../../board/lettering.js';
import { think, type ThinkOptions } from '../../engine/index.js';
import type { ActionInput, Choice, Game } from '../../index.js';
import { playerTags, toRecord } from '../../notation/index.js';
import { describeRefusal } from '../../text/index.js';
import { actionText, outlookText } from '../board-text.js';
import { formatOfFile } from '../formats.js';
import { GameWriter } from '../game-writer.js';
import { replaceFile } from '../output.js';
import type { Screen } from './screen.js';

/** A game in the terminal, and what a person can do to it. Each method returns a message for them. */
export class Sitting {
  readonly #savedFiles = new Set<string>();

  constructor(
    public game: Game,
    readonly humans: readonly number[],
    readonly computer: ThinkOptions,
    readonly screen: Screen,
  ) {}

  get isComputersTurn(): boolean {
    return !this.game.isOver && !this.humans.includes(this.game.seat);
  }

  /** What can be typed now. */
  get advice(): string {
    const { game } = this;
    if (game.isOver) return 'Type save, undo or quit.';
    const center = game.toPoint({ x: game.rules.width >> 1, y: game.rules.height >> 1 });
    const [point = center] = game.isLegal(center) ? [] : game.legalMoves({ near: 1 });
    const first = shownName(point, this.screen.wording.lettering);
    const stone = game.rules.gravity ? `a column such as ${first[0]}` : `a point such as ${first}`;
    const hasPower = game.legalActions().some((action) => action.type === 'place' && action.power);
    const ways = [
      ...(game.phase === 'choose' ? [] : [stone]),
      ...(hasPower ? [`power ${first}`] : []),
      ...game.choices(),
    ];
    return `Type ${ways.join(', or ')}.`;
  }

  playForComputer(): Promise<string> {
    return this.#play(think(this.game, this.computer).action);
  }

  async obey(line: string): Promise<string> {
    const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(line.trim()) as RegExpExecArray;
    switch (word.toLowerCase()) {
      case '':
        return '';
      case 'help':
      case '?':
        return `${this.advice} Or type hint, undo, save FILE, resign or quit.`;
      case 'hint':
        return this.#hint();
      case 'undo':
        return this.#takeBack();
      case 'save':
        return this.#save(
          rest.replace(/^(["'])(.*)\1$/s, '$2') ||
            `pente-${new Date().toISOString().slice(0, 19).replace(/\D/g, '-')}.pgn`,
        );
      case 'resign':
        return this.#play({ type: 'resign', seat: this.game.seat });
      case 'power':
        return this.#play({ type: 'place', point: this.#pointOf(rest), power: true });
      default:
        return this.#playTyped(line.trim());
    }
  }

  #playTyped(text: string): Promise<string> | string {
    const choice = text.toLowerCase() as Choice;
    if (this.game.choices().includes(choice)) return this.#play({ type: 'choose', choice });
    const point = this.#pointOf(text);
    return /^[a-z]\d+$/i.test(point)
      ? this.#play({ type: 'place', point })
      : `That is not a move. ${this.advice}`;
  }

  /** Under gravity, a column's letter or number is enough. */
  #pointOf(text: string): string {
    const { game } = this;
    const tops = game.rules.gravity ? game.board[0].map((_, x) => game.toPoint({ x, y: 0 })) : [];
    const top = tops.find((point, x) => [point[0], String(x + 1)].includes(text.toUpperCase()));
    return top === undefined
      ? ownName(text, this.screen.wording.lettering)
      : (game.legalMoves().find((point) => point[0] === top[0]) ?? top);
  }

  async #play(action: ActionInput): Promise<string> {
    const refusal = describeRefusal(this.game, action, this.screen.wording);
    if (refusal !== null) return refusal;
    this.game = this.game.apply(action);
    await this.screen.noteMove(this.game);
    return '';
  }

  #hint(): string {
    if (this.game.isOver) return this.advice;
    const thought = think(this.game, { timeMs: 500 });
    return `Hint: ${actionText(thought.action, this.screen.wording.lettering)} (${outlookText(thought)}).`;
  }

  #takeBack(): string {
    let earlier = this.game.previous;
    while (earlier && !this.humans.includes(earlier.seat)) earlier = earlier.previous;
    if (earlier === null) return 'There is no move to take back.';
    this.game = earlier;
    this.screen.forgetMoves();
    return 'The move was taken back.';
  }

  async #save(file: string): Promise<string> {
    if (existsSync(file) && !this.#savedFiles.has(file))
      return `${file} already exists. Choose another name.`;
    const writer = new GameWriter(formatOfFile(file));
    try {
      const text = writer.write(toRecord(this.game, playerTags(this.game, this.screen.wording.names)));
      await replaceFile(file, (write) => write(text).then(() => true));
    } catch (error) {
      return `Not saved: ${(error as Error).message}.`;
    }
    this.#savedFiles.add(file);
    return [`Saved as ${file}`, ...writer.notes()].join('\n');
  }
}
