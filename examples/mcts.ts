// A Monte Carlo tree search. It knows no tactics, so it plays every variant.
import type { Action, Color, Game } from 'pente-rules';
import { playout } from 'pente-rules/analysis';

interface Node {
  readonly game: Game;
  readonly untried: Action[];
  readonly children: Map<Action, Node>;
  /** How many playouts went through here, and how many of them each color won. `null` counts the draws. */
  readonly results: Map<Color | null, number>;
  visits: number;
}

/** How much the search favors moves that it has seldom tried. */
const CURIOSITY = 0.7;

/** The game must not be over. */
export function chooseAction(game: Game, playouts = 5000, random = Math.random): Action {
  const root = nodeOf(game);
  for (let count = 0; count < playouts; count++) explore(root, random);
  const [action] = highest([...root.children], ([, child]) => child.visits + shareOfWins(root, child));
  return action;
}

function nodeOf(game: Game): Node {
  return { game, untried: game.legalActions(), children: new Map(), results: new Map(), visits: 0 };
}

/** Goes down the tree to a new position, plays it out, and counts the result on the way back. */
function explore(node: Node, random: () => number): Color | null {
  const isLeaf = node.visits === 0 || node.game.isOver;
  const winner = isLeaf ? playout(node.game, { random }).winner : explore(nextChild(node, random), random);
  node.visits++;
  node.results.set(winner, (node.results.get(winner) ?? 0) + 1);
  return winner;
}

/** Tries each action once, and from then on the most promising. */
function nextChild(node: Node, random: () => number): Node {
  if (node.untried.length > 0) {
    const [action] = node.untried.splice(Math.floor(random() * node.untried.length), 1);
    const child = nodeOf(node.game.apply(action));
    node.children.set(action, child);
    return child;
  }
  const doubt = (child: Node): number => Math.sqrt(Math.log(node.visits) / child.visits);
  return highest([...node.children.values()], (child) => shareOfWins(node, child) + CURIOSITY * doubt(child));
}

/** For the player who moves. Their color comes from the child, because the move may be a choice of color. */
function shareOfWins(parent: Node, { game, results, visits }: Node): number {
  const color = game.colorOf(parent.game.seat);
  return ((results.get(color) ?? 0) + (results.get(null) ?? 0) / 2) / visits;
}

function highest<Item>(items: Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
