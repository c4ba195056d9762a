import { readOneOf } from '../support/input.js';
import type { Point } from '../support/point-name.js';
import { COLUMNS } from './point.js';

/**
 * The letters that people see on the columns: `'pente'` skips I, and `'renju'` has it. It changes only
 * what is shown. In code, points keep their names.
 * @category Pictures
 */
export type Lettering = 'pente' | 'renju';

const CODE_A = 65;

export function readLettering(lettering: unknown = 'pente'): Lettering {
  return readOneOf<Lettering>('invalid-argument', 'lettering', lettering, ['pente', 'renju']);
}

export function columnLetter(x: number, lettering: Lettering): string {
  return lettering === 'pente' ? COLUMNS[x] : String.fromCharCode(CODE_A + x);
}

export function shownName(point: Point, lettering: Lettering): string {
  return columnLetter(COLUMNS.indexOf(point[0]), lettering) + point.slice(1);
}

/** An error's message, with its points as a person sees them. */
export function shownMessage(message: string, lettering: Lettering): string {
  return message.replace(/\b[A-HJ-Z]\d+\b/g, (point) => shownName(point as Point, lettering));
}

/** The library's name for what a person typed. Text that is no point comes back as it is. */
export function ownName(shown: string, lettering: Lettering): string {
  if (lettering === 'pente' || !/^[a-y]\d+$/i.test(shown)) return shown;
  return COLUMNS[shown.toUpperCase().charCodeAt(0) - CODE_A] + shown.slice(1);
}
