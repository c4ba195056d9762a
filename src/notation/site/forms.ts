// The forms in which other programs need a tag's value. Each gives `undefined` for a value that has no such form.

export type Form = (value: string) => string | undefined;

export function only(pattern: RegExp): Form {
  return (value) => (pattern.test(value) ? value : undefined);
}

/** pente.org and PenteDB share these. */
export const siteRating = only(/^\d{1,9}$/);
export const siteTimeControl = only(/^(?:\d{1,9}(?:\+\d{1,9})?|-)$/);

/** From pente.org's MM/dd/yyyy, BrainKing's yyyy.MM.dd, or ISO. */
function dateParts(text: string): string[] | undefined {
  const site = /^(\d\d)\/(\d\d)\/(\d{4})$/.exec(text);
  return site ? [site[3], site[1], site[2]] : /^(\d{4})[.-](\d\d)[.-](\d\d)$/.exec(text)?.slice(1);
}

/** SGF also takes a year or a month alone, and a list of dates. */
export function isoDate(text: string): string | undefined {
  return dateParts(text)?.join('-') ?? only(/^\d{4}(?:[-,][\d,-]+)?$/)(text);
}

export function siteDate(text: string): string | undefined {
  const parts = dateParts(text);
  return parts && `${parts[1]}/${parts[2]}/${parts[0]}`;
}
