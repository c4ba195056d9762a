import { createHash } from 'node:crypto';
import { think } from '../../engine/index.js';
import { Game, type Rules } from '../../index.js';
import { replay } from '../../notation/index.js';
import type { Call } from '../command.js';
import { forEachGame } from '../input.js';

const STONES = 4;
const TRIES = 6;

export async function readOpenings(call: Call, file: string, rules: Rules): Promise<Game[]> {
  const openings: Game[] = [];
  const options = { ...call.options, rules, 'one-game-per-line': true };
  await forEachGame({ ...call, inputs: [file], options }, ({ record }) => {
    const game = replay({ ...record, rules });
    if (record.setup || game.ply === 0) throw new Error('an opening must be a list of moves');
    if (game.isOver) throw new Error('this opening is a finished game');
    openings.push(game);
  });
  return openings;
}

/** The most even of a few random openings. The same name always gives the same one. */
export function evenOpening(rules: Rules, name: string): Game {
  const tries = Array.from({ length: TRIES }, (_, index) => {
    const game = randomOpening(rules, `${name}/${index}`);
    return { game, bias: Math.abs(think(game, { maxNodes: 1000 }).winChance - 0.5) };
  });
  return tries.sort((a, b) => a.bias - b.bias)[0].game;
}

function randomOpening(rules: Rules, name: string): Game {
  let game = Game.create(rules);
  const center = { x: rules.width >> 1, y: rules.height >> 1 };
  for (const random of createHash('sha256').update(name).digest().subarray(0, STONES)) {
    // Where an opening rule closes all the near points, `near` gives the whole board.
    const [near] = [2, 3, 4]
      .map((distance) => game.legalMoves({ near: distance }))
      .sort((a, b) => a.length - b.length);
    game = game.place(game.ply === 0 && game.isLegal(center) ? center : near[random % near.length]);
  }
  return game;
}
