// Brings the manual's elements to life. A `<pente-board data-try="caption">` becomes playable, from the game that
// its own attributes give. With `data-computer`, seat 1 answers.
import type { Game } from 'pente-rules';
import 'pente-rules/element';
import type { PenteBoard } from 'pente-rules/element';
import type { Engine } from 'pente-rules/worker';

/** The engine is loaded only once someone plays. */
let engine: Promise<Engine> | undefined;

async function answered(game: Game): Promise<Game> {
  engine ??= import('pente-rules/worker').then(({ createEngine }) => createEngine());
  const { action } = await (await engine).think(game, { level: 3, seed: Date.now() });
  return game.apply(action);
}

function makePlayable(board: PenteBoard): void {
  const start = board.game;
  const words = Object.assign(document.createElement('span'), {
    textContent: board.dataset.try,
    role: 'status',
  });
  const restart = Object.assign(document.createElement('button'), {
    textContent: 'Start again',
    hidden: true,
  });
  function show(game: Game): void {
    board.game = game;
    restart.hidden = game === start;
  }

  restart.addEventListener('click', () => {
    show(start);
    board.focus();
  });
  board.addEventListener('move', async ({ detail: { game } }) => {
    show(game);
    if (game.isOver || !('computer' in board.dataset)) return;
    try {
      const next = await answered(game);
      if (board.game === game) show(next);
    } catch {
      words.textContent = 'The computer could not be loaded, so you play both colors.';
      delete board.dataset.computer;
      board.removeAttribute('seats');
    }
  });

  const caption = document.createElement('figcaption');
  caption.append(words, ' ', restart);
  const figure = document.createElement('figure');
  figure.style.setProperty('--columns', String(start.rules.width));
  board.replaceWith(figure);
  figure.append(board, caption);
}

document.querySelectorAll<PenteBoard>('pente-board[data-try]').forEach(makePlayable);
if (document.querySelector('pente-viewer')) void import('pente-rules/viewer');
if (document.querySelector('pente-puzzle')) void import('pente-rules/puzzle');
