/**
 * The search index splits a word at each hyphen, and reads a colon as an operator. So the index and the
 * search box both write those as underscores, which keeps `not-your-turn` and `::part` whole.
 */
export const asOneWord = (text) => text.replaceAll('-', '_').replaceAll('::', '__');

export const joinedTermsIn = (text) => [...new Set(text.match(/(?:--|::)\w[\w-]*|\w+(?:-\w+)+/g))];
