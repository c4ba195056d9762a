import type { Lettering } from '../board/lettering.js';
import { numberIfDigits, rulesOf } from '../element/settings.js';
import { decodeGame } from '../notation/link/link.js';
import type { MoveStyle } from '../notation/moves/style.js';
import { findGames } from '../notation/read.js';
import { type GameRecord, toRecord } from '../record/record.js';
import { PenteError } from '../support/errors.js';
import { mustBe, readInteger } from '../support/input.js';

export const SOURCE_ATTRIBUTES = ['src', 'link', 'game-number', 'at', 'rules', 'move-style', 'encoding'];

/** A list of more games than this would make the page slow. `game-number` still reaches the rest. */
export const MOST_CHOICES = 5000;

/** A broken game counts as one, and stops no other from being shown. */
export type Entry = GameRecord | PenteError;

export function scriptOf(host: Element): Element | null {
  return host.querySelector(':scope > script[type="text/plain"]');
}

/** Whether the browser may still be reading the child script, because nothing follows it yet. */
export function mayBeUnfinished(host: Element): boolean {
  if (host.ownerDocument.readyState !== 'loading') return false;
  for (let node: Node | null = scriptOf(host); node; node = node.parentNode)
    if (node.nextSibling) return false;
  return scriptOf(host) !== null;
}

/** The games that an element's markup holds. A plain list there has the columns of `lettering`. */
export function entriesInMarkup(host: Element, lettering: Lettering | undefined): Entry[] {
  const link = host.getAttribute('link');
  if (link) return [toRecord(decodeGame(link))];
  const script = scriptOf(host);
  return script ? entriesIn(host, script.textContent ?? '', lettering) : [];
}

export async function fetchEntries(host: Element, src: string, signal: AbortSignal): Promise<Entry[]> {
  const response = await fetch(new URL(src, host.baseURI), { signal }).catch((cause: Error) => {
    throw new PenteError('invalid-record', `${src} could not be fetched (${cause.message})`, { cause });
  });
  if (!response.ok)
    throw new PenteError('invalid-record', `the server answered ${response.status} for ${src}`);
  return entriesIn(host, new Uint8Array(await response.arrayBuffer()));
}

/** With `game-number` it is that game alone. Otherwise it has one more than can be chosen, if there is one. */
function entriesIn(host: Element, input: string | Uint8Array, lettering?: Lettering): Entry[] {
  const number = host.getAttribute('game-number');
  const first = readInteger('invalid-argument', 'game-number', numberIfDigits(number ?? 1), 1);
  const last = number === null ? MOST_CHOICES + 1 : first;
  const entries: Entry[] = [];
  let count = 0;
  function add(entry: Entry): void {
    count++;
    if (count >= first && count <= last) entries.push(entry);
  }

  const options = {
    rules: rulesOf(host),
    style: (host.getAttribute('move-style') ?? undefined) as MoveStyle | undefined,
    encoding: host.getAttribute('encoding') ?? undefined,
    onError: add,
  };
  for (const { record } of findGames(input, options, lettering)) {
    add(record);
    if (count >= last) break;
  }
  if (entries.length > 0) return entries;
  throw new PenteError('invalid-argument', `there is no game ${first}: the input has ${count}`);
}

/** After how many actions the attribute `at` opens a record. */
export function openingDepth(host: Element): number {
  const at = numberIfDigits(host.getAttribute('at') ?? 0);
  if (at === 'end') return Infinity;
  if (typeof at === 'number') return at;
  throw mustBe('invalid-argument', 'at', 'a number of actions, or "end"', at);
}
