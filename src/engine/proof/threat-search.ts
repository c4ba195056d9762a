import type { Cell } from '../../board/cell.js';
import { opponentOf } from '../../rules/position.js';
import { defendingCells } from '../../tactics/defenses.js';
import { NO_CELL } from '../board/move-queue.js';
import { isSharp, makesFour, makesOpenThree, makesThree, makesTwo, type Pattern } from '../board/patterns.js';
import { urgency } from '../board/urgency.js';
import type { Budget } from '../budget.js';
import type { PatternProver } from './pattern-prover.js';

/** A position of the search. The same one is reached by many orders of moves, and always at the same depth. */
interface Node {
  /** Roughly how many more positions it would take to prove a win, and to show that there is none. 0 is done. */
  proof: number;
  disproof: number;
  /** Once proved: the most moves that the attacker needs. */
  length: number;
  readonly cells: readonly Cell[];
  /** By index of `cells`. Those that have not been visited are missing. */
  readonly children: (Node | undefined)[];
  /** The other half of its hash. */
  readonly check: number;
}

const NEVER = 1 << 28;
/** The longest run of fours that counts as a threat. Longer ones are found as a series of threats. */
const MOST_FOURS = 5;
/** The tree stays under about 40 MB. */
const MOST_EDGES = 2_000_000;
const NODE_COST_IN_EDGES = 20;

/**
 * Proof-number search for a win in which every attacking move threatens a win by fours. It follows the
 * lines where the defender has fewest replies, which suits long and narrow wins. Every legal defense is
 * accounted for, so a win is real.
 */
export class ThreatSearch {
  readonly #prover: PatternProver;
  readonly #budget: Budget;
  readonly #nodes = new Map<number, Node>();
  #edges = 0;

  constructor(prover: PatternProver, budget: Budget) {
    this.#prover = prover;
    this.#budget = budget;
  }

  /** From the position on the prover's board. The line stops where `foursLeft` fours or fewer finish the win. */
  run(maxMoves: number): { moves: number; line: Cell[]; foursLeft: number } | undefined {
    const root = this.#nodeHere(maxMoves);
    this.#search(root, maxMoves, NEVER, NEVER);
    if (root.proof > 0) return undefined;

    const line: Cell[] = [];
    let node = root;
    for (let isAttack = this.#isAttack; node.cells.length > 0; isAttack = !isAttack) {
      const lengths = Array.from(node.children, (child) => (child?.proof === 0 ? child.length : Infinity));
      const index = lengths.indexOf(isAttack ? Math.min(...lengths) : Math.max(...lengths));
      line.push(node.cells[index]);
      node = node.children[index] as Node;
    }
    return { moves: root.length, line, foursLeft: node.length };
  }

  get #isAttack(): boolean {
    return this.#prover.board.mover === this.#prover.attacker;
  }

  /** Works below a node until one of its numbers reaches its limit. */
  #search(node: Node, moves: number, proofLimit: number, disproofLimit: number): void {
    const { board } = this.#prover;
    const isAttack = this.#isAttack;
    while (node.proof > 0 && node.disproof > 0 && this.#edges < MOST_EDGES) {
      const { best, runnerUp } = this.#update(node);
      if (node.proof >= proofLimit || node.disproof >= disproofLimit) return;

      this.#budget.spendNode();
      board.make(node.cells[best]);
      const left = isAttack ? moves - 1 : moves;
      const child = node.children[best];
      // Going a little past the runner-up saves switching back and forth.
      const lead = Math.min(runnerUp + (runnerUp >> 2) + 1, NEVER);
      if (child === undefined) node.children[best] = this.#nodeHere(left);
      else if (isAttack)
        this.#search(child, left, Math.min(proofLimit, lead), disproofLimit - node.disproof + child.disproof);
      else this.#search(child, left, proofLimit - node.proof + child.proof, Math.min(disproofLimit, lead));
      board.unmake();
    }
  }

  /** Sets a node's numbers from its children's, and finds the child that is nearest to serving the color to move. */
  #update(node: Node): { best: number; runnerUp: number } {
    const { board, attacker } = this.#prover;
    const isAttack = this.#isAttack;
    let best = 0;
    let least = NEVER;
    let runnerUp = NEVER;
    let proofs = 0;
    let hardest = 0;
    let open = 0;
    for (let index = 0; index < node.cells.length; index++) {
      const child = node.children[index];
      const proof =
        child?.proof ??
        (isAttack ? firstProofNumber(board.patterns.at(node.cells[index], attacker), board.ply) : 1);
      const disproof = child?.disproof ?? 1;
      const own = isAttack ? proof : disproof;
      runnerUp = Math.min(runnerUp, Math.max(own, least));
      if (own < least) {
        best = index;
        least = own;
      }
      proofs += proof;
      hardest = Math.max(hardest, disproof);
      open += Number(disproof > 0);
    }
    // Attacks transpose into each other so often that a sum would count one refutation many times.
    const total =
      least === 0 ? NEVER : Math.min(isAttack ? hardest + Math.max(open - 1, 0) : proofs, NEVER - 1);
    [node.proof, node.disproof] = isAttack ? [least, total] : [total, least];
    if (node.proof === 0) {
      const lengths = node.children.flatMap((child) => (child?.proof === 0 ? child.length : []));
      node.length = isAttack ? 1 + Math.min(...lengths) : Math.max(node.length, ...lengths);
    }
    return { best, runnerUp };
  }

  #nodeHere(moves: number): Node {
    const { hash, position } = this.#prover.board;
    if (position.ending !== null)
      return position.ending.winner === this.#prover.attacker ? this.#won(0) : FAILED;
    const known = this.#nodes.get(hash.low);
    if (known?.check === hash.high) return known;

    const node = moves === 0 ? FAILED : this.#isAttack ? this.#attackNode(moves) : this.#defenseNode(moves);
    if (node === FAILED) return node;
    this.#nodes.set(hash.low, node);
    this.#edges += NODE_COST_IN_EDGES + node.cells.length;
    return node;
  }

  #attackNode(moves: number): Node {
    const prover = this.#prover;
    const fours = this.#fewestFours(moves);
    if (fours !== undefined) return this.#won(fours);
    if (moves <= 2) return FAILED;
    const { board } = prover;
    return this.#open(board.isThreatened() ? board.parries() : prover.cellsWhere(mayThreaten), 0);
  }

  #defenseNode(moves: number): Node {
    const prover = this.#prover;
    const { board } = prover;
    if (board.canWin(opponentOf(prover.attacker))) return FAILED;
    if (board.isThreatened())
      return this.#open(board.isFirm ? board.parries() : defendingCells(board.position), 1);

    board.pass();
    const fours = this.#fewestFours(moves);
    const zone = fours === undefined ? undefined : prover.zoneOfThreat(fours);
    board.unmake();
    if (fours === undefined) return FAILED;
    return zone ? this.#open(zone, fours) : this.#open(prover.everyCell(), 0);
  }

  #fewestFours(moves: number): number | undefined {
    const prover = this.#prover;
    const most = Math.min(moves, MOST_FOURS);
    if (prover.attack(most, true) === NO_CELL) return undefined;
    let fewest = 1;
    while (fewest < most && prover.attack(fewest, true) === NO_CELL) fewest++;
    return fewest;
  }

  /** `length` is what the attacker needs against any move that is not among `cells`. */
  #open(cells: readonly Cell[], length: number): Node {
    const { board } = this.#prover;
    const { patterns, mover, hash } = board;
    const legal = cells.filter((cell) => board.isLegal(cell));
    legal.sort((a, b) => urgency(patterns, b, mover) - urgency(patterns, a, mover));
    const node = { proof: 1, disproof: 1, length, cells: legal, children: [], check: hash.high };
    this.#update(node);
    return node;
  }

  #won(length: number): Node {
    return {
      proof: 0,
      disproof: NEVER,
      length,
      cells: [],
      children: [],
      check: this.#prover.board.hash.high,
    };
  }
}

const FAILED: Node = { proof: NEVER, disproof: 0, length: 0, cells: [], children: [], check: 0 };

function mayThreaten(pattern: Pattern): boolean {
  return makesTwo(pattern) || isSharp(pattern);
}

/** Open threes come first, as a four uses up a line. Quiet moves come late, and so does all that is deep. */
function firstProofNumber(pattern: Pattern, ply: number): number {
  const depthCost = 3 * (ply >> 1);
  if (makesOpenThree(pattern)) return depthCost + (makesFour(pattern) ? 8 : 2);
  return depthCost + (makesThree(pattern) || isSharp(pattern) ? 12 : 40);
}
