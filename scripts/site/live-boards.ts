// Makes each `<pente-board data-try="caption">` of the manual playable. Its game comes from the element's own
// attributes, or from `data-position`, a position line, and `data-rules`, as JSON. With `data-computer`, seat 1 answers.
import { Game, type RulesOptions } from 'pente-rules';
import 'pente-rules/element';
import type { PenteBoard } from 'pente-rules/element';
import { readPosition } from 'pente-rules/notation';
import type { Engine } from 'pente-rules/worker';

function firstGame({ dataset, game }: PenteBoard): Game {
  const rules = dataset.rules === undefined ? undefined : (JSON.parse(dataset.rules) as RulesOptions);
  if (dataset.position) return readPosition(dataset.position, rules);
  return rules ? Game.create(rules) : game;
}

/** The engine is loaded only once someone plays. */
function playAgainstComputer(board: PenteBoard): void {
  let engine: Promise<Engine> | undefined;
  board.addEventListener('move', async ({ detail: { game } }) => {
    if (game.isOver) return;
    engine ??= import('pente-rules/worker').then(({ createEngine }) => createEngine());
    const { action } = await (await engine).think(game, { level: 3, seed: Date.now() });
    if (board.game === game) board.game = game.apply(action);
  });
}

for (const board of document.querySelectorAll<PenteBoard>('pente-board[data-try]')) {
  const start = (board.game = firstGame(board));
  board.addEventListener('move', ({ detail }) => (board.game = detail.game));
  if ('computer' in board.dataset) playAgainstComputer(board);

  const restart = Object.assign(document.createElement('button'), { textContent: 'Start again' });
  restart.addEventListener('click', () => (board.game = start));
  const caption = document.createElement('figcaption');
  caption.append(`${board.dataset.try} `, restart);
  const figure = document.createElement('figure');
  figure.style.setProperty('--columns', String(start.rules.width));
  board.replaceWith(figure);
  figure.append(board, caption);
}
