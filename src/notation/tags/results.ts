import type { Result } from '../../record/record.js';
import { COLORS } from '../../rules/options.js';
import { folded } from '../text/tidy.js';
import { isBlank } from './tags.js';

const RESULTS = new Map<string, Result>([
  ['1-0', 'white'],
  ['0-1', 'black'],
  ['1/2-1/2', 'draw'],
  ['0-0', 'draw'],
  ['½-½', 'draw'],
  ['?', 'unknown'],
  ['*', 'unknown'],
  ...COLORS.map((color): [string, Result] => [`winner:${color}`, color]),
]);

/** A result as PGN spells it. Word processors turn its hyphen into a dash. */
export function readResult(text: string): Result | undefined {
  return RESULTS.get(text) ?? (isBlank(text) ? 'unknown' : RESULTS.get(folded(text).replace('–', '-')));
}
