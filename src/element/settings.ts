import { gridOf } from '../board/grid.js';
import { type Lettering, ownName, readLettering } from '../board/lettering.js';
import { LONGEST_SIDE } from '../board/point.js';
import { readGame } from '../game/access.js';
import { Game } from '../game/game.js';
import { decodeGame } from '../notation/link/link.js';
import { readPositionLine } from '../notation/position/line.js';
import { gameFromSketch } from '../notation/position/sketch.js';
import { readRulesText } from '../notation/tags/rules-text.js';
import { readArrows, readMarks } from '../record/marks.js';
import { played } from '../record/replay.js';
import type { RulesInput } from '../rules/resolve.js';
import { readFlag, readInteger, readList, readOneOf } from '../support/input.js';
import { copyJson, deepFreeze } from '../support/json.js';
import type { Point } from '../support/point-name.js';
import { Wording, type WordingOptions } from '../text/wording.js';
import type { Display } from './display.js';
import type { Readers } from './properties.js';

/** The board's properties, checked. */
export interface Settings extends Display {
  game: Game | undefined;
  seats: readonly number[] | undefined;
  status: 'auto' | 'always';
  /** For the viewer: points that a cropped board shows too. */
  extent: readonly Point[];
}

const CODE = 'invalid-argument';
const LARGEST = { width: LONGEST_SIDE, height: LONGEST_SIDE };

const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** An attribute, or a framework, may give a flag as text. */
export const flag = (name: string, value: unknown): boolean =>
  typeof value === 'string' ? value !== 'false' : readFlag(CODE, name, value);

/** The game may be set later, so any point of the largest board passes for now. */
function checked<Item>(items: unknown, check: typeof readMarks | typeof readArrows): readonly Item[] {
  check(items, gridOf(LARGEST));
  return deepFreeze(copyJson(items as Item[]));
}

export const DISPLAY_ATTRIBUTES = ['numbers', 'coordinates', 'lettering', 'crop', 'confirm'];

export const DISPLAY_READERS: Readers<Display> = {
  marks: (marks = []) => checked(marks, readMarks),
  arrows: (arrows = []) => checked(arrows, readArrows),
  numbers: (numbers) => flag('numbers', numbers),
  coordinates: (coordinates = true) => flag('coordinates', coordinates),
  lettering: readLettering,
  crop: (crop) => flag('crop', crop),
  confirm: (confirm = 'auto') => readOneOf(CODE, 'confirm', confirm, ['auto', 'always', 'never'] as const),
  wording: (wording = {}) => {
    // Making one checks the options.
    new Wording(wording);
    return wording as WordingOptions;
  },
};

export const READERS: Readers<Settings> = {
  ...DISPLAY_READERS,
  game: (game) => (game === undefined ? game : readGame(game)),
  seats: (seats) =>
    seats === undefined
      ? seats
      : (typeof seats === 'string' ? wordsOf(seats).map(Number) : readList(CODE, 'seats', seats)).map(
          (seat) => readInteger(CODE, 'each seat', seat, 0),
        ),
  status: (status = 'auto') => readOneOf(CODE, 'status', status, ['auto', 'always'] as const),
  extent: (points = []) => points as Point[],
};

/** One lettering holds for the labels, the sentences and the attributes. */
export function wordingOf({ wording, lettering }: Display): WordingOptions & { lettering: Lettering } {
  return { ...wording, lettering: wording.lettering ?? lettering };
}

export function rulesOf(element: Element): RulesInput | undefined {
  const text = element.getAttribute('rules');
  return text === null ? undefined : readRulesText(text);
}

export const GAME_ATTRIBUTES = ['link', 'position', 'moves', 'rules'];

/** The game that those attributes give. */
export function firstGame(element: Element, lettering: Lettering): Game {
  const [link, position, moves] = GAME_ATTRIBUTES.map((name) => element.getAttribute(name));
  if (link) return decodeGame(link);
  const start = position
    ? gameFromSketch(readPositionLine(position.trim()), rulesOf(element))
    : Game.create(rulesOf(element));
  return wordsOf(moves ?? '').reduce(
    (game, point, index) => played(game, ownName(point, lettering), index),
    start,
  );
}

/** An attribute is text, so digits stand for a number. Anything else is left for the caller to refuse. */
export function numberIfDigits(value: unknown): unknown {
  return typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
}
