import { isBlank } from '../notation/tags/tags.js';
import { namesOf } from '../notation/tags/players.js';
import type { GameRecord } from '../record/record.js';
import { isPenteError } from '../support/errors.js';
import { shape, type Shape } from '../svg/shapes.js';
import type { Wording } from '../text/wording.js';
import { type Entry, MOST_CHOICES } from './load.js';

/** The games of a file, of which a person can choose one. */
export interface GameChoice {
  readonly entries: readonly Entry[];
  readonly chosen: number;
  readonly choose: (index: number) => void;
}

/** Thousands of them are too many to draw again at each step. */
const optionsOf = new WeakMap<readonly Entry[], Shape[]>();

/** What stands above the players: the choice of a game, and its event and date. */
export function drawHeading(
  record: GameRecord,
  choice: GameChoice | undefined,
  { messages }: Wording,
): Shape[] {
  const occasion = occasionOf(record);
  const select = { id: 'games', part: 'games', 'aria-label': messages.gamesLabel() };
  return [
    ...(choice ? [shape('select', select, drawOptions(choice.entries))] : []),
    ...(occasion ? [shape('bdi', { part: 'event', title: occasion }, occasion)] : []),
  ];
}

/** PGN writes question marks for the parts of a date that it does not know. */
function occasionOf({ tags: { Event = '', Date = '' } }: GameRecord): string {
  const date = Date.replace(/[./-]?\?+/g, '');
  return [Event, date].filter((text) => text !== '' && !isBlank(text)).join(', ');
}

function drawOptions(entries: readonly Entry[]): Shape[] {
  const options =
    optionsOf.get(entries) ?? entries.map((entry, index) => drawOption(entry, index, entries.length));
  optionsOf.set(entries, options);
  return options;
}

function drawOption(entry: Entry, index: number, count: number): Shape {
  if (index === MOST_CHOICES) return shape('option', { disabled: '' }, '…');
  const title = isPenteError(entry) ? '?' : namesOf(entry).filter(Boolean).join(' – ') || occasionOf(entry);
  const total = count > MOST_CHOICES ? `${MOST_CHOICES}+` : count;
  return shape('option', { name: index, value: index }, `${index + 1}/${total} ${title}`);
}
