import { startOf } from '../game/access.js';
import type { Game } from '../game/game.js';
import type { PenteError } from '../support/errors.js';
import { checkFunction, readMappedOptions } from '../support/input.js';
import type { Path } from './path.js';
import { checkRecord, type GameRecord, type Parent, type RecordNode } from './record.js';
import { played } from './replay.js';
import { visitAll } from './tree.js';

/**
 * One node of a record, as {@link walk} visits it.
 * @category Records
 */
export interface WalkStep {
  /** The record's own node. */
  node: RecordNode;
  /** The game after its action. */
  game: Game;
  /** The number of actions that lead here: 1 for a first move. */
  depth: number;
  /** The path to the node. It is built when you read it, in time that grows with `depth`. */
  readonly path: Path;
}

/** A path from its last step back, which all the paths that go on from it share. */
interface Trail {
  readonly index: number;
  readonly before: Trail | undefined;
}

type OnError = (error: PenteError, path: Path) => void;

/**
 * Visits every node of every variation, depth first.
 *
 * @param options - `onError` is called for each illegal move instead of throwing, and that branch is skipped.
 * @throws As {@link replay}, on reaching an illegal move.
 * @example
 * ```ts
 * import { readRecords, walk } from 'pente-rules/notation';
 *
 * const [record] = readRecords('1. K10 L9 (1... L10) 2. G10');
 * Array.from(walk(record), ({ path }) => path); // => [[0], [0, 0], [0, 0, 0], [0, 1]]
 * ```
 * @category Records
 */
export function walk(
  record: GameRecord,
  options?: { readonly onError?: ((error: PenteError, path: Path) => void) | undefined },
): Iterable<WalkStep>;
/**
 * This form lets you pass the function straight to `map`.
 * @category Records
 */
export function walk(record: GameRecord): Iterable<WalkStep>;
export function walk(record: GameRecord, options?: unknown): Iterable<WalkStep> {
  const checked = checkRecord(record);
  const { onError } = readMappedOptions(options, ['onError']);
  if (onError !== undefined) checkFunction('onError', onError);
  const start = startOf(checked);
  return { [Symbol.iterator]: () => walkFrom(start, checked.root, onError as OnError | undefined) };
}

function* walkFrom(start: Game, root: Parent, onError: OnError | undefined): Generator<WalkStep> {
  // By depth, along the present line. An illegal move ends it.
  const line: { game: Game; trail?: Trail }[] = [{ game: start }];
  for (const { original, node, depth, index } of visitAll(root)) {
    if (depth > line.length) continue;
    line.length = depth;
    const trail = { index, before: line[depth - 1].trail };
    try {
      line.push({ game: played(line[depth - 1].game, node.action, depth - 1), trail });
    } catch (error) {
      if (onError === undefined) throw error;
      onError(error as PenteError, pathOf(trail));
      continue;
    }
    yield {
      node: original,
      game: line[depth].game,
      depth,
      get path() {
        return pathOf(trail);
      },
    };
  }
}

function pathOf(last: Trail): Path {
  const path: number[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) path.push(trail.index);
  return path.reverse();
}
