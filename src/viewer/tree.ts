import { startOf } from '../game/access.js';
import { type Action, parseAction } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Path } from '../record/path.js';
import { checkRecord, type GameRecord, type RecordNode } from '../record/record.js';
import { sameJson } from '../support/json.js';

/** A position in a record's tree. Its children are played only when they are asked for, so a huge tree opens at once. */
export class Spot {
  /** The game here. From an illegal move on, it is the last legal one. */
  readonly game: Game;
  /** The illegal move at or before this spot, if there is one. */
  readonly fault: Spot | undefined;
  /** How many actions lead here. */
  readonly depth: number;
  readonly isMainLine: boolean;
  #children: Spot[] | undefined;

  private constructor(
    readonly node: RecordNode | GameRecord['root'],
    before: Game,
    readonly action?: Action,
    readonly parent?: Spot,
    /** Its place among its parent's children. */
    readonly index = 0,
  ) {
    const isLegal = parent?.fault === undefined && (action === undefined || before.isLegal(action));
    this.game = isLegal && action ? before.apply(action) : before;
    this.fault = isLegal ? undefined : (parent?.fault ?? this);
    this.depth = parent ? parent.depth + 1 : 0;
    this.isMainLine = index === 0 && (parent?.isMainLine ?? true);
  }

  static rootOf(record: GameRecord): Spot {
    return new Spot(record.root, startOf(checkRecord(record)));
  }

  get children(): Spot[] {
    return (this.#children ??= this.node.children.map(
      (node, index) => new Spot(node, this.game, parseAction(node.action), this, index),
    ));
  }

  get isEndOfGame(): boolean {
    return this.isMainLine && this.node.children.length === 0;
  }
}

/** Every spot from the start to this one. */
export function trailTo(last: Spot): Spot[] {
  const trail: Spot[] = [];
  for (let spot: Spot | undefined = last; spot; spot = spot.parent) trail.push(spot);
  return trail.reverse();
}

export function pathTo(spot: Spot): Path {
  return trailTo(spot)
    .slice(1)
    .map(({ index }) => index);
}

/** `path` has to lead somewhere. */
export function spotAt(root: Spot, path: Path): Spot {
  return path.reduce((spot, index) => spot.children[index], root);
}

/** Where a path leads, or as far as it goes. */
export function spotToward(root: Spot, path: Path): Spot {
  let spot = root;
  for (const index of path) {
    if (index >= spot.children.length) break;
    spot = spot.children[index];
  }
  return spot;
}

export function endOfLine(from: Spot): Spot {
  let spot = from;
  while (spot.children.length > 0) spot = spot.children[0];
  return spot;
}

export type Step = 'first' | 'previous' | 'next' | 'last' | 'up' | 'down' | 'return';

/** Where a step leads. If there is nowhere to go, that is the same spot. */
export function stepFrom(spot: Spot, step: Step): Spot {
  switch (step) {
    case 'first':
      return trailTo(spot)[0];
    case 'previous':
      return spot.parent ?? spot;
    case 'next':
      return spot.children[0] ?? spot;
    case 'last':
      return endOfLine(spot);
    case 'up':
    case 'down':
      return spot.parent?.children[spot.index + (step === 'up' ? -1 : 1)] ?? spot;
    case 'return':
      return endOfLine(trailTo(spot)[0]);
  }
}

/** Where to be when a game takes the place of another. Someone who is looking back at the same game stays there. */
export function spotInNextGame(spot: Spot, root: Spot): Spot {
  const before = trailTo(stepFrom(spot, 'return'));
  const after = trailTo(endOfLine(root));
  const isSameGame =
    sameJson(before[0].game.toJSON(), root.game.toJSON()) &&
    before.slice(0, after.length).every(({ action }, depth) => sameJson(action, after[depth].action));
  return (isSameGame && !spot.isEndOfGame && after[spot.depth]) || after[after.length - 1];
}
