import { Game } from 'pente-rules';
import { createEngine } from 'pente-rules/worker';
import 'pente-rules/element';

const board = document.querySelector('pente-board');
const engine = createEngine();

async function show(game) {
  board.game = game;
  if (game.isOver) return localStorage.removeItem('game');
  localStorage.setItem('game', JSON.stringify(game));
  if (game.seat === 1) show(game.apply((await engine.think(game, { level: 4 })).action));
}

board.addEventListener('move', ({ detail }) => show(detail.game));
const saved = localStorage.getItem('game');
show(saved ? Game.fromJSON(saved) : Game.create('tournament'));
