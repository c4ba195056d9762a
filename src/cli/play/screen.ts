import type { Lettering } from '../../board/lettering.js';
import type { Game } from '../../index.js';
import { describeEvent, describeGame } from '../../text/index.js';
import { boardLines, stoneText } from '../board-text.js';
import { harmless, type Terminal } from '../terminal.js';

const WIDTH = 79;
const GAP = '  ';
const CLEAR = '\x1B[H\x1B[J';
const EVENTS_SHOWN = 6;

/** Draws a game so that a 19×19 board, its news and a prompt fit in 80×24. */
export class Screen {
  /** What has happened, in sentences. */
  #log: string[] = [];

  constructor(
    readonly terminal: Terminal,
    readonly wording: { readonly names: string[]; readonly lettering: Lettering },
  ) {}

  /** A pipe gets each event as a line, as it cannot be redrawn. */
  async noteMove(game: Game): Promise<void> {
    const told = game.events.filter(({ type }) => type !== 'turn' && type !== 'ended');
    const sentences = told.map((event) => describeEvent(event, game, this.wording));
    this.#log = [...this.#log, ...sentences].slice(-EVENTS_SHOWN);
    if (!this.terminal.isInteractive)
      await this.terminal.print(sentences.map((text) => `${text}\n`).join(''));
  }

  forgetMoves(): void {
    this.#log = [];
  }

  draw(game: Game, message = ''): Promise<void> {
    const { hasColor, isInteractive } = this.terminal;
    const board = boardLines(game, hasColor, this.wording.lettering);
    const margin = ' '.repeat(board[0].length);
    const news = isInteractive
      ? this.#log.flatMap((text) => wrapped(text, WIDTH - margin.length - GAP.length))
      : [];
    const fixed = [
      ...this.#playerLines(game),
      '',
      ...(isInteractive ? ['hint  undo  save  resign  quit', ''] : []),
    ];
    const side = [...fixed, ...news.slice(-Math.max(board.length - fixed.length, 4))];
    const rows = Array.from({ length: Math.max(board.length, side.length) }, (_, row) =>
      `${board[row] ?? margin}${GAP}${side[row] ?? ''}`.trimEnd(),
    );
    const below = [describeGame(game, this.wording), harmless(message)].flatMap((text) =>
      wrapped(text, WIDTH),
    );
    return this.terminal.draw(`${isInteractive ? CLEAR : ''}${[...rows, ...below].join('\n')}\n`);
  }

  #playerLines(game: Game): string[] {
    const { colors, captureLengths, capturedStonesToWin, powerStones } = game.rules;
    return colors.flatMap((color) => {
      const players = game.seatsOf(color).map((seat) => this.wording.names[seat]);
      const facts = [
        captureLengths.length > 0 &&
          `captured ${game.stonesCapturedBy(color)}${capturedStonesToWin ? ` of ${capturedStonesToWin}` : ''}`,
        powerStones > 0 && `power ${game.powerStonesLeft(color)}`,
      ].filter(Boolean);
      const heading = `${stoneText(color, this.terminal.hasColor)} ${color}: ${players.join(', ')}`;
      return facts.length > 0 ? [heading, `  ${facts.join(', ')}`] : [heading];
    });
  }
}

function wrapped(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}
