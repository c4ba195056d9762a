import type { Lettering } from '../../board/lettering.js';
import type { Game } from '../../index.js';
import { writePosition } from '../../notation/index.js';
import { renderSvg } from '../../svg/index.js';
import { describeGame } from '../../text/index.js';
import { boardLines, capturesOf } from '../board-text.js';
import type { Command } from '../command.js';
import { forEachGame, INPUT_FLAGS, placeOf, positionOf } from '../input.js';
import { writeResults } from '../output.js';
import { jsonLine } from '../terminal.js';

export const showCommand: Command = {
  usage: 'INPUT',
  summary: 'Shows the board at any move, as text or SVG.',
  example: '"K10 L9 N10 M7" --at 3',
  flags: ['at', 'svg', 'numbers', 'json', 'out', ...INPUT_FLAGS],
  async run(call) {
    const { options, terminal } = call;
    const isSvg = options.svg ?? /\.svg$/i.test(options.out ?? '');
    let shown = 0;
    await writeResults(call, (write) =>
      forEachGame(call, async (entry) => {
        const game = positionOf(entry, options);
        const { lettering } = entry;
        shown++;
        if (options.json) {
          const { board, turn, outcome } = game;
          await write(jsonLine({ ...placeOf(entry), position: writePosition(game), board, turn, outcome }));
        } else if (isSvg) {
          if (shown === 1)
            await write(`${renderSvg(game, { numbers: options.numbers, lettering, cssVariables: false })}\n`);
          if (shown === 2) throw new Error('a picture holds one game: choose it with --game');
        } else {
          if (shown > 1) await write(`\n${entry.label}\n`);
          await (options.out
            ? write(diagram(game, false, lettering))
            : terminal.draw(diagram(game, terminal.hasColor, lettering)));
        }
      }),
    );
  },
};

function diagram(game: Game, hasColor: boolean, lettering: Lettering): string {
  return [...boardLines(game, hasColor, lettering), ...capturesOf(game), describeGame(game, { lettering })]
    .map((line) => `${line.trimEnd()}\n`)
    .join('');
}
