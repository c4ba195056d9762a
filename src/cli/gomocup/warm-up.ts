import { think } from '../../engine/index.js';
import { Game, type Rules } from '../../index.js';

/** Long enough for the lines that a manager sends together to arrive. */
const IDLE_MS = 20;

/** The first search under any rules builds tables and runs slowly. A brain gets that done while it waits. */
export class WarmUp {
  #rulesOf: (() => Rules) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #ran = { from: 0, to: -Infinity };

  /** The rules are asked for late, because they follow `START`. */
  plan(rulesOf: () => Rules): void {
    this.#rulesOf = rulesOf;
  }

  resume(): void {
    clearTimeout(this.#timer);
    if (this.#rulesOf) this.#timer = setTimeout(() => this.#run(), IDLE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#rulesOf = undefined;
  }

  /** When a line that is read now may have been sent: it cannot be read during a search. */
  busySince(): number {
    const now = performance.now();
    return now - this.#ran.to < IDLE_MS ? this.#ran.from : now;
  }

  #run(): void {
    const from = performance.now();
    try {
      const rules = (this.#rulesOf as () => Rules)();
      const game = Game.create({ ...rules, opening: 'free' });
      think(game.place({ x: rules.width >> 1, y: rules.height - 1 }), { maxNodes: 1500 });
    } catch {
      // Bad rules are reported in place of the next move.
    }
    this.#ran = { from, to: performance.now() };
  }
}
