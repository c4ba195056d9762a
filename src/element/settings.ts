import { gridOf } from '../board/grid.js';
import { type Lettering, readLettering } from '../board/lettering.js';
import { LONGEST_SIDE } from '../board/point.js';
import { readGame } from '../game/access.js';
import { Game } from '../game/game.js';
import { decodeGame } from '../notation/link/link.js';
import { type Mark, readMarks } from '../record/marks.js';
import type { VariantName } from '../rules/variants.js';
import { readFlag, readInteger, readList, readOneOf } from '../support/input.js';
import { copyJson, deepFreeze } from '../support/json.js';
import { type Arrow, readArrows } from '../svg/marks.js';
import { Wording, type WordingOptions } from '../text/wording.js';

/** The board's properties, checked. */
export interface Settings {
  game: Game | undefined;
  seats: readonly number[] | undefined;
  marks: readonly Mark[];
  arrows: readonly Arrow[];
  numbers: boolean;
  coordinates: boolean;
  lettering: Lettering;
  confirm: 'auto' | 'always' | 'never';
  wording: WordingOptions;
}

const CODE = 'invalid-argument';
const LARGEST = { width: LONGEST_SIDE, height: LONGEST_SIDE };

const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** An attribute, or a framework, may give a flag as text. */
const flag = (name: string, value: unknown): boolean =>
  typeof value === 'string' ? value !== 'false' : readFlag(CODE, name, value);

/** The game may be set later, so any point of the largest board passes for now. */
function checked<Item>(items: unknown, check: (items: unknown) => unknown): readonly Item[] {
  check(items);
  return deepFreeze(copyJson(items as Item[]));
}

/** Each turns what a page gives into a setting, and `undefined` into the default. */
export const READERS: { [Name in keyof Settings]: (value: unknown) => Settings[Name] } = {
  game: (game) => (game === undefined ? game : readGame(game)),
  seats: (seats) =>
    seats === undefined
      ? seats
      : (typeof seats === 'string' ? wordsOf(seats).map(Number) : readList(CODE, 'seats', seats)).map(
          (seat) => readInteger(CODE, 'each seat', seat, 0),
        ),
  marks: (marks = []) => checked(marks, (items) => readMarks(items, gridOf(LARGEST))),
  arrows: (arrows = []) => checked(arrows, (items) => readArrows(Game.create(LARGEST), items)),
  numbers: (numbers) => flag('numbers', numbers),
  coordinates: (coordinates = true) => flag('coordinates', coordinates),
  lettering: readLettering,
  confirm: (confirm = 'auto') => readOneOf(CODE, 'confirm', confirm, ['auto', 'always', 'never'] as const),
  wording: (wording = {}) => {
    // Making one checks the options.
    new Wording(wording);
    return wording as WordingOptions;
  },
};

/** The game that the attributes `link`, `moves` and `rules` give. */
export function firstGame(element: Element): Game {
  const [link, moves, rules] = ['link', 'moves', 'rules'].map((name) => element.getAttribute(name));
  return link
    ? decodeGame(link)
    : Game.fromMoves(wordsOf(moves ?? ''), (rules ?? undefined) as VariantName | undefined);
}
