import type { Game } from '../../index.js';
import { withCleanUp } from '../output.js';
import { BrainProcess, Overrun } from './brain-process.js';
import { excerpt, pointText, readPoint, rulesLine } from './protocol.js';

const START_MS = 10_000;
/** For the pipes and the referee's own delays. */
export const GRACE_MS = 50;
/** A brain learns the rules only after `START`, so it may still be preparing for them. */
const FIRST_MOVE_GRACE_MS = 1000;
/** Where captures cannot win, a game need never end. */
const LONGEST_GAME = 2000;

export interface PlayedGame {
  readonly game: Game;
  /** What the loser did wrong, if it did not lose on the board. */
  readonly fault?: string;
}

/** Plays on from an opening, with a new process for each seat, so that a fault cannot reach the next game. */
export function playGame(opening: Game, commands: readonly string[], timeMs: number): Promise<PlayedGame> {
  const brains: BrainProcess[] = [];
  return withCleanUp(
    () => brains.forEach((brain) => brain.kill()),
    async () => {
      for (const command of commands) brains.push(new BrainProcess(command));
      await Promise.all(brains.map(({ started }) => started));
      const played = await referee(opening, brains, timeMs);
      await Promise.all(brains.map((brain) => brain.end()));
      return played;
    },
  );
}

async function referee(opening: Game, brains: readonly BrainProcess[], timeMs: number): Promise<PlayedGame> {
  let game = opening;
  let seat = 0;
  try {
    for (seat of [0, 1]) await start(brains[seat], game, timeMs);
    while (!game.isOver && game.ply < LONGEST_GAME) {
      seat = game.seat;
      const isFirstMove = game.ply < opening.ply + 2;
      const point = isFirstMove
        ? await askForMove(brains[seat], boardLines(game), timeMs + FIRST_MOVE_GRACE_MS)
        : await askForMove(brains[seat], turnLines(game), timeMs + GRACE_MS);
      game = game.place(readPoint(point));
    }
    return { game: game.isOver ? game : game.end({ winner: null, reason: 'adjudication' }) };
  } catch (error) {
    return {
      game: game.resign(seat, error instanceof Overrun ? 'timeout' : 'forfeit'),
      fault: (error as Error).message,
    };
  }
}

/** A brain may suggest a move, and then plays it when told to. */
async function askForMove(brain: BrainProcess, lines: readonly string[], timeMs: number): Promise<string> {
  const askedAt = performance.now();
  const answer = await brain.ask(lines, timeMs);
  const suggested = /^suggest\s+(.*)$/i.exec(answer)?.[1];
  if (suggested === undefined) return answer;
  const leftMs = Math.round(timeMs - (performance.now() - askedAt));
  return brain.ask([`PLAY ${pointText(readPoint(suggested))}`], Math.max(leftMs, GRACE_MS));
}

async function start(brain: BrainProcess, { rules }: Game, timeMs: number): Promise<void> {
  const { width, height } = rules;
  const answer = await brain.ask(
    [width === height ? `START ${width}` : `RECTSTART ${width},${height}`],
    START_MS,
  );
  if (answer.toUpperCase() !== 'OK') throw new Error(`it answered START with ${excerpt(answer)}`);
  brain.tell([`INFO timeout_turn ${timeMs}`, 'INFO timeout_match 0', rulesLine(rules)]);
}

function movesOf(game: Game): string[] {
  return game.history.flatMap((action) =>
    action.type === 'place' ? [pointText(game.toXY(action.point))] : [],
  );
}

function boardLines(game: Game): string[] {
  return [
    'BOARD',
    ...movesOf(game).map((point, index) => `${point},${index % 2 === game.seat ? 1 : 2}`),
    'DONE',
  ];
}

function turnLines(game: Game): string[] {
  return [`TURN ${movesOf(game)[game.ply - 1]}`];
}
