import {
  isPenteError,
  openingZone,
  resolveRules,
  type Rules,
  type RulesOptions,
  type VariantName,
} from 'pente-rules';

const PENTE =
  'Win with five in a row, or by capturing five pairs. You capture a pair by flanking it at both ends.';
const KERYO =
  'Win with five in a row, or by capturing 15 stones. You capture two or three by flanking them at both ends.';
const POOF = 'A pair that you make between two opposing stones is lost.';
const BOAT = 'A five wins only if it cannot be captured across at once.';
const FOUR_STONES = 'One player places the first four stones, and the other chooses a color.';
const SWAP2 =
  'One player places three stones. The other chooses a color, or places two more and leaves the choice.';

export const VARIANTS: Record<VariantName | 'swap5', { label: string; about: string }> = {
  standard: { label: 'Pente', about: PENTE },
  tournament: { label: 'Tournament Pente', about: PENTE },
  keryo: { label: 'Keryo-Pente', about: KERYO },
  'g-pente': { label: 'G-Pente', about: PENTE },
  poof: { label: 'Poof-Pente', about: `${PENTE} ${POOF}` },
  boat: { label: 'Boat-Pente', about: `${PENTE} ${BOAT}` },
  'o-pente': { label: 'O-Pente', about: `Keryo-Pente's captures of two or three, and more. ${POOF} ${BOAT}` },
  'd-pente': { label: 'D-Pente', about: `${PENTE} ${FOUR_STONES}` },
  'dk-pente': { label: 'DK-Pente', about: `${KERYO} ${FOUR_STONES}` },
  swap2: { label: 'Swap2-Pente', about: `${PENTE} ${SWAP2}` },
  'swap2-keryo': { label: 'Swap2-Keryo', about: `${KERYO} ${SWAP2}` },
  swap5: {
    label: 'Swap-5 Pente',
    about: `${PENTE} After each of the first five stones, the other player chooses a color.`,
  },
  partners: { label: 'Partners', about: `${PENTE} Two partners take turns with each color.` },
  'pente-plus': {
    label: 'Pente Plus',
    about: `${PENTE} A power stone counts for both sides, and earns a bonus stone on a marked point.`,
  },
  ninuki: {
    label: 'Ninuki-Renju',
    about: `Win with exactly five in a row, or by capturing five pairs. No stone may make two open threes. ${BOAT}`,
  },
  gomoku: { label: 'Gomoku', about: 'Win with exactly five in a row. There are no captures.' },
  freestyle: { label: 'Freestyle Gomoku', about: 'Win with five or more in a row. There are no captures.' },
  renju: {
    label: 'Renju',
    about: 'Win with five in a row. Black may not make two open threes, two fours, or six in a row.',
  },
  'four-in-a-row': {
    label: 'Four in a row',
    about: 'Choose a column, and the stone drops. Win with four in a row.',
  },
};

/** `undefined` where the library does not support that many colors. */
export function withColors(name: string, players: number): Rules | undefined {
  const base = resolveRules((name === 'swap5' ? { opening: name } : { variant: name }) as RulesOptions);
  try {
    return players === base.colors.length ? base : resolveRules({ ...base, players });
  } catch (error) {
    if (isPenteError(error)) return undefined;
    throw error;
  }
}

/** A file's thousands of games have few kinds of rules. */
const known = new Map<string, keyof typeof VARIANTS | undefined>();

/** The variant that these rules are, with any number of colors. */
export function variantOf(rules: Rules): keyof typeof VARIANTS | undefined {
  const text = JSON.stringify(resolveRules(rules));
  const names = Object.keys(VARIANTS) as (keyof typeof VARIANTS)[];
  if (!known.has(text))
    known.set(
      text,
      names.find((name) => JSON.stringify(withColors(name, rules.colors.length)) === text),
    );
  return known.get(text);
}

export function explain(rules: Rules): string {
  const variant = variantOf(rules);
  const about = variant ? VARIANTS[variant].about : 'These rules came with the opened game.';
  if (openingZone(rules).length > 0)
    return `${about} The first stone goes on the center. To offset that head start, the same player's second stone goes outside the shaded zone.`;
  return rules.opening === 'center' ? `${about} The first stone goes on the center.` : about;
}
