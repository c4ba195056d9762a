import { button } from '../element/bar.js';
import { drawInnerBoard } from '../element/inner-board.js';
import { css, ON_ITS_SIDE, SHARED_STYLES } from '../element/styles.js';
import { shape, type Shape } from '../svg/shapes.js';
import { moveText } from '../text/moves.js';
import type { Wording } from '../text/wording.js';
import { type Progress, takesMoves } from './play.js';

export const STYLES =
  SHARED_STYLES +
  css`
    :host {
      position: relative;
      display: flex;
      flex-direction: column;
      gap: 0.3em;
      max-width: 32em;
      max-height: 100%;
    }
    pente-board {
      min-height: 0;
    }
    [part='verdict'] {
      font-weight: bold;
    }
    [part='buttons'] {
      display: flex;
      flex: none;
      justify-content: center;
      gap: 0.4em;
      min-height: 2.75em;
    }

    /* The board takes the whole height, and its bar and the buttons move beside it. */
    @media ${ON_ITS_SIDE} {
      :host {
        display: grid;
        grid-template: 'board bar' minmax(0, 1fr) 'board buttons' minmax(0, 1fr) / minmax(0, 3fr) minmax(
            0,
            2fr
          );
        gap: 0.3em 0.6em;
        max-width: 40em;
      }
      pente-board {
        display: contents;
      }
      pente-board::part(board) {
        grid-area: board;
        max-height: calc(100svh - 3em);
      }
      pente-board::part(below) {
        grid-area: bar;
        align-self: end;
      }
      [part='buttons'] {
        grid-area: buttons;
        flex-wrap: wrap;
        align-self: start;
      }
    }
  `;

/** What stands in the way of the puzzle, if anything does. */
export type Obstacle = 'thinking' | Error | undefined;

export function drawPuzzle(progress: Progress | undefined, obstacle: Obstacle, wording: Wording): Shape[] {
  const { messages } = wording;
  const verdict =
    obstacle === 'thinking'
      ? messages.puzzleThinking()
      : obstacle
        ? messages.loadFailed({ cause: obstacle.message })
        : progress && verdictOf(progress, wording);
  const isAsking = progress !== undefined && takesMoves(progress);
  const task = isAsking && !obstacle ? taskOf(progress, wording) : '';
  const buttons = isAsking
    ? (['hint', 'solution'] as const)
    : progress?.stage === 'impossible' || !progress
      ? []
      : (['retry', 'solution'] as const);
  const isOver = progress?.stage === 'solved' || progress?.stage === 'revealed';
  return [
    drawInnerBoard([
      shape('span', { part: 'verdict' }, verdict ? `${verdict} ` : ''),
      shape('span', { part: 'task' }, task),
    ]),
    shape(
      'div',
      { part: 'buttons' },
      buttons.map((name, place) =>
        // A button keeps its node when its job changes, and so keeps the focus.
        button(name, `button-${place}`, messages.puzzleButton({ button: name }), {
          value: name,
          'aria-disabled': String(obstacle === 'thinking' || (isOver && name === 'solution')),
        }),
      ),
    ),
    shape('div', { id: 'announcer', 'aria-live': 'polite' }, `${verdict ?? ''} ${task}`),
  ];
}

function taskOf({ task: { game, moves } }: Progress, wording: Wording): string {
  return wording.messages.puzzleTask({ ...wording.player(game.seat, game.turn), count: moves });
}

function verdictOf(
  { stage, task: { moves: count }, line = [] }: Progress,
  wording: Wording,
): string | undefined {
  const { messages } = wording;
  const moves = line.map((action) => moveText(action, wording));
  switch (stage) {
    case 'asking':
      return undefined;
    case 'right':
      return messages.puzzleRight();
    case 'hinted':
      return messages.puzzleHint({ move: moves[0] });
    case 'solved':
      return messages.puzzleSolved();
    case 'revealed':
      return messages.puzzleSolution({ moves });
    case 'impossible':
      return messages.puzzleImpossible({ count });
    case 'slower':
      return messages.puzzleSlower({ count });
    case 'none':
      return messages.puzzleWrong({ count });
    case 'unknown':
      return messages.puzzleUnknown();
  }
}
