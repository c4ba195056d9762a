import type { GameRecord } from '../../record/record.js';
import { type Form, only, siteDate, siteRating, siteTimeControl } from './forms.js';
import { ORIGINALS, readYesOrNo } from '../tags/tags.js';

// pente.org's reader throws on some values and misreads others. A file gives it a form that it
// understands, or no tag at all, and keeps the original in a tag of our own.

const FORMS: Readonly<Record<string, Form>> = {
  Date: (value) => only(/^\d{4}\.\d\d\.\d\d$/)(value) ?? siteDate(value),
  Time: (value) => (/^\d\d:\d\d$/.test(value) ? `${value}:00` : only(/^\d\d:\d\d:\d\d$/)(value)),
  TimeControl: siteTimeControl,
  Rated: (value) => (readYesOrNo(value) === false ? value : 'Y'),
  'Player 1 Rating': siteRating,
  'Player 2 Rating': siteRating,
};

/**
 * The site gives `1-0` to whoever starts, and drops a set-up. So a game that White does not start, or that
 * has a set-up, must not pass for one of its own.
 */
const WARNING = / \((?:\w+ starts|set-up)\)$/;

export interface WrittenTag {
  readonly name: string;
  readonly value: string;
  readonly isOwn: boolean;
}

export function toSiteTags(tags: ReadonlyMap<string, string>, { rules, setup }: GameRecord): WrittenTag[] {
  const [first] = rules.colors;
  const warning = first !== 'white' ? `${first} starts` : setup && 'set-up';
  return [...tags].flatMap(([name, value]) => {
    if (name === 'Game' && warning) return { name, value: `${value} (${warning})`, isOwn: false };
    const ownName = ORIGINALS.get(name);
    const written = ownName === undefined ? value : FORMS[name](value);
    if (ownName === undefined || written === value) return { name, value, isOwn: false };
    const original = { name: ownName, value, isOwn: true };
    return written === undefined ? original : [{ name, value: written, isOwn: false }, original];
  });
}

/** Undoes `toSiteTags`. If another program has changed a tag since, its value stays. */
export function fromSiteTags<Tag extends WrittenTag>(tags: Tag[]): Tag[] {
  if (!tags.some(({ isOwn }) => isOwn)) return tags;
  let restored = tags.map((tag) =>
    tag.name === 'Game' ? { ...tag, value: tag.value.replace(WARNING, '') } : tag,
  );
  for (const [name, ownName] of ORIGINALS) {
    const original = restored.find((tag) => tag.isOwn && tag.name === ownName);
    const written = restored.find((tag) => tag.name === name);
    if (original === undefined || (written && written.value !== FORMS[name](original.value))) continue;
    restored = restored.flatMap((tag) =>
      tag === written ? [] : tag === original ? { ...tag, name, isOwn: false } : tag,
    );
  }
  return restored;
}
