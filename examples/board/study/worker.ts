import { Game, type GameSave } from 'pente-rules';
import { findWin, type ForcedWin, think, type Thought } from 'pente-rules/engine';

/** Asks about each position of a game, from the one after `from` actions. */
export interface Question {
  readonly save: GameSave;
  readonly from: number;
  readonly maxNodes: number;
}

/** For the seat to act. `null` once the game is over. */
export type Assessment = { readonly thought: Thought; readonly win: ForcedWin | null } | null;

function assess(game: Game, maxNodes: number): Assessment {
  if (game.isOver) return null;
  // A proof needs two colors, which are settled once the opening is over.
  const isProvable = game.rules.colors.length === 2 && !game.toSetup().opening;
  const limits = { maxNodes, timeMs: 1500 };
  return { thought: think(game, limits), win: isProvable ? findWin(game, limits) : null };
}

self.addEventListener('message', ({ data: { save, from, maxNodes } }: MessageEvent<Question>) => {
  const last = Game.fromJSON(save);
  const answer: Assessment[] = [];
  for (let index = from; index <= last.history.length; index++) {
    answer.push(assess(last.at(index), maxNodes));
    self.postMessage({ progress: answer.length });
  }
  self.postMessage({ answer });
});
