import { numberIfDigits, rulesOf } from '../element/settings.js';
import { decodeGame } from '../notation/link/link.js';
import type { MoveStyle } from '../notation/moves/style.js';
import { iterateRecords } from '../notation/read.js';
import { type GameRecord, toRecord } from '../record/record.js';
import { PenteError } from '../support/errors.js';
import { readInteger } from '../support/input.js';

export const SOURCE_ATTRIBUTES = ['src', 'link', 'game-number', 'rules', 'move-style', 'encoding'];

export function inlineText(host: Element): string | undefined {
  return host.querySelector(':scope > script[type="text/plain"]')?.textContent ?? undefined;
}

/** The record that an element's markup holds, if any. */
export function recordInMarkup(host: Element): GameRecord | undefined {
  const [link, text] = [host.getAttribute('link'), inlineText(host)];
  if (link) return toRecord(decodeGame(link));
  return text === undefined ? undefined : chosenRecord(host, text);
}

export async function fetchRecord(host: Element, src: string, signal: AbortSignal): Promise<GameRecord> {
  const response = await fetch(new URL(src, host.baseURI), { signal }).catch((cause: Error) => {
    throw new PenteError('invalid-record', `${src} could not be fetched (${cause.message})`, { cause });
  });
  if (!response.ok)
    throw new PenteError('invalid-record', `the server answered ${response.status} for ${src}`);
  return chosenRecord(host, new Uint8Array(await response.arrayBuffer()));
}

/** A broken game counts as one, and stops no other from being shown. */
function chosenRecord(host: Element, input: string | Uint8Array): GameRecord {
  const number = host.getAttribute('game-number') ?? '1';
  const wanted = readInteger('invalid-argument', 'game-number', numberIfDigits(number), 1);
  let count = 0;
  const records = iterateRecords(input, {
    rules: rulesOf(host),
    style: (host.getAttribute('move-style') ?? undefined) as MoveStyle | undefined,
    encoding: host.getAttribute('encoding') ?? undefined,
    onError(error) {
      if (++count === wanted) throw error;
    },
  });
  for (const record of records) if (++count === wanted) return record;
  throw new PenteError('invalid-argument', `there is no game ${wanted}: the input has ${count}`);
}
