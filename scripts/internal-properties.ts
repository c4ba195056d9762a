/**
 * Properties that no caller ever sees. A user's minifier cannot know that, so the build shortens
 * them. Add new names at the end: two releases in one program can then still read each other's games.
 */
// prettier-ignore
const NAMES = [
  'ruleset', 'grid', 'position', 'ending', 'captured', 'powerLeft', 'hasLongRun', 'first', 'second', 'rest', 'swapped',
  'hasPowerStones', 'hasBans', 'isPlain', 'longestCapture', 'firstTurn', 'names', 'blank', 'full', 'views', 'afterRoutine',
  'distance', 'crossDistance', 'choiceAfter', 'deferredChoiceAfter', 'owner', 'after',
];

/** Without x and y, which are real properties. */
const LETTERS = 'abcdefghijklmnopqrstuvwzABCDEFGH';

export const shortenInternalProperties = {
  mangleProps: new RegExp(`^(${NAMES.join('|')})$`),
  mangleCache: Object.fromEntries(NAMES.map((name, index) => [name, LETTERS[index]])),
};
