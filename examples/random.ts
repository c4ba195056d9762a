/** A repeatable stand-in for Math.random: a 32-bit linear congruential generator. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed, 2654435761);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
