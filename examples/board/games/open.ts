import { decodeGame, type GameRecord, readRecords, toRecord } from 'pente-rules/notation';
import { input, onClick, report, select, showMessage } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { newMatch, newStudy, type Seat } from '../state/entries.js';
import type { OpenedFile } from '../state/shelf.js';

export const isLink = (text: string): boolean => /^\s*\S*#game=\S*\s*$/.test(text);

/** An unfinished game can be played on. A chat program may add punctuation to a link, so each field stops at the first such sign. */
function openLink(desk: Desk, link: string): void {
  const field = (name: string): string | undefined => new RegExp(`[#&]${name}=([\\w-]+)`).exec(link)?.[1];
  const game = decodeGame(field('game') ?? '');
  const record = toRecord(game, { Rated: 'N' });
  const results: GameRecord['result'][] = game.isOver ? [] : [...game.rules.colors, 'draw'];
  const result = results.find((known) => known === field('result')) ?? record.result;
  const at = parseInt(field('at') ?? '');
  const entry =
    result === 'unknown'
      ? newMatch(game, Array<Seat>(game.seatCount).fill('person'))
      : newStudy({ ...record, result });
  desk.open(
    entry,
    game.history.slice(0, at >= 0 ? at : undefined).map(() => 0),
  );
}

/** Opens a file, pasted text, or the link in the address. `listFile` takes a file with several games. */
export function mountOpening(desk: Desk, listFile: (file: OpenedFile) => void): Promise<void> {
  async function open(name: string, content: string | Uint8Array): Promise<void> {
    if (typeof content === 'string' && isLink(content)) return openLink(desk, content);
    const errors: Error[] = [];
    const records = readRecords(content, {
      encoding: select('encoding').value || undefined,
      onError: (error) => errors.push(error),
    });
    if (records.length === 0) throw errors[0];
    if (records.length > 1) listFile({ name, records });
    desk.open(newStudy(records[0]), [], records.length > 1 ? 'games' : 'study');
    if (errors.length > 0)
      showMessage(`${errors.length} of the games could not be read: ${errors[0].message}`);
  }

  const failed = report('That game could not be opened');
  async function followLink(): Promise<void> {
    const { hash, pathname, search } = location;
    if (!isLink(hash)) return;
    // Otherwise a reload would leave the game that is open by then.
    history.replaceState(null, '', pathname + search);
    await open('', hash).catch(failed);
  }

  onClick('open-pasted', () => open('Pasted games', input('pasted').value).catch(failed));
  onClick('choose-file', () => input('file').click());
  input('file').addEventListener('change', () => {
    const file = input('file').files?.item(0);
    file
      ?.arrayBuffer()
      .then((bytes) => open(file.name, new Uint8Array(bytes)))
      .catch(failed);
    // Otherwise choosing the same file again would fire no change.
    input('file').value = '';
  });
  addEventListener('hashchange', followLink);
  return followLink();
}
