/** Spreads each bit of a 32-bit number over all the others, with MurmurHash3's constants. Book ids and links depend on it. */
export function scramble(number: number): number {
  const first = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
