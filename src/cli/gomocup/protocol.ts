import { resolveRules, type Rules, variants, type XY } from '../../index.js';

// What both sides of the Gomocup protocol need. A point is `x,y`, from 0 at the top left.

const EXACTLY_FIVE = 1;
const CONTINUOUS = 2;
const RENJU = 4;
const CARO = 8;

export function pointText({ x, y }: XY): string {
  return `${x},${y}`;
}

export function readPoint(text: string): XY {
  const match = /^(\d+)\s*,\s*(\d+)$/.exec(text);
  if (match === null) throw new Error(`${excerpt(text)} is not a point such as 7,7`);
  return { x: Number(match[1]), y: Number(match[2]) };
}

export function excerpt(text: string): string {
  return JSON.stringify(text.slice(0, 60));
}

/** The rules that `INFO rule` names with a bit mask. */
export function rulesOfMask(mask: number): Rules {
  if (mask & (CONTINUOUS | CARO)) throw new Error('continuous games and Caro are not supported');
  return resolveRules({
    variant: mask & RENJU ? 'renju' : mask & EXACTLY_FIVE ? 'gomoku' : 'freestyle',
    opening: 'free',
  });
}

/** The line that tells a brain the rules. The referee places the first stone, so a center opening is as good as free. */
export function rulesLine(rules: Rules): string {
  const { width, height, opening, fouls } = rules;
  const asTold = JSON.stringify({
    ...rules,
    opening: opening === 'center' ? 'free' : opening,
    fouls: fouls === 'lose' ? 'forbidden' : fouls,
  });
  const mask = [0, EXACTLY_FIVE, RENJU].find(
    (known) => JSON.stringify({ ...rulesOfMask(known), width, height }) === asTold,
  );
  if (mask !== undefined) return `INFO rule ${mask}`;
  const name = Object.entries(variants).find(
    ([, variant]) => JSON.stringify(variant) === JSON.stringify(rules),
  )?.[0];
  return `INFO pente_rules ${name ?? JSON.stringify(rules)}`;
}

/** The protocol has words for nothing but two players who take turns to place a stone. */
export function checkPlayable({ colors, teamSize, powerStones, opening }: Rules): void {
  if (colors.length > 2 || teamSize > 1) throw new Error('the protocol is for two players');
  if (powerStones > 0) throw new Error('the protocol has no power stones');
  if (!['free', 'center', 'tournament', 'long-pro', 'g-pente'].includes(opening))
    throw new Error(`the protocol has no ${opening} opening`);
}
