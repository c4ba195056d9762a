// PGN programs keep data in comments, as in `[%clk 0:04:05]`. A person reads and edits only the words.

const COMMAND = /\[%(clk|emt|egt|mct|eval|csl|cal)\s[^\]]*\] ?/g;

export function wordsIn(comment = ''): string {
  return comment.replace(COMMAND, '');
}

/** A comment with other words, and the same data. */
export function withWords(comment = '', words: string): string {
  const kept = [...comment.matchAll(COMMAND)].filter(([, name]) => !words.includes(`[%${name} `));
  return [...kept.map(([command]) => command.trim()), words].filter(Boolean).join(' ');
}

/** The time on the player's clock after the move, with no zeros before the minutes. */
export function clockIn(comment = ''): string | undefined {
  return /\[%clk\s+(?:0+:(?=\d+:))?0?(\d+(?::\d+)+)/.exec(comment)?.[1];
}
