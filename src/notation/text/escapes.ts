// Neither format can hold every text. A game that needs to says so, and then all its tags and
// comments spell the awkward characters as `%` and four hexadecimal digits.

/** Characters that reading would change, or that no encoding can hold. */
const NEVER_KEPT = /(?![\t\n])[\p{Cc}\p{Cs}\u00A0\u202F\uFEFF\u2028\u2029]/gu;

export function needsEscape(text: string, reserved?: RegExp): boolean {
  return text.search(NEVER_KEPT) >= 0 || (reserved !== undefined && text.search(reserved) >= 0);
}

/** `reserved` matches whatever else has a meaning where the text will stand. */
export function escapeText(text: string, reserved?: RegExp): string {
  const pattern = new RegExp(`%|${NEVER_KEPT.source}${reserved ? `|${reserved.source}` : ''}`, 'gu');
  return text.replace(pattern, (found) => found.replace(/[^]/g, escapeUnit) || '%%');
}

function escapeUnit(unit: string): string {
  return `%${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** `%%` stands for nothing: it lets an empty tag name be written. */
export function unescapeText(text: string): string {
  return text.replace(/%%|%([0-9A-F]{4})/gi, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : '',
  );
}
