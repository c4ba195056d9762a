/** For a pattern's character class: the marks of no width that editors and chat programs put into text. */
export const INVISIBLE = '\\u200B-\\u200F\\u2060\\uFEFF';
const INVISIBLES = new RegExp(`[${INVISIBLE}]`, 'g');

/** With `\n` for every line end, and a space for every no-break space. SGF lets a soft break end in LF CR. */
export function tidyText(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\\\n\r(?!\n)/g, '\\\n')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ');
}

/** Only for words that the reader interprets. A name or a comment keeps such marks. */
export function visible(text: string): string {
  return text.replace(INVISIBLES, '');
}

/** Without the differences of case and spacing that hand-edited files have. */
export function folded(text: string): string {
  return visible(text).trim().toLowerCase().replace(/\s+/g, ' ');
}
