// Opens a file, pasted text, or the game in the address.
import { type GameRecord, type Path, playerTags, readRecords, toRecord } from 'pente-rules/notation';
import { byId, showFailure, showMessage } from '../shared/dom.js';
import { showGames } from '../shared/game-list.js';
import { mainPath } from '../shared/games.js';
import { fieldsOf, type Link, readLink } from '../shared/links.js';

type Open = (record: GameRecord, path?: Path) => void;

export function listenForGames(open: Open): void {
  let encoding: string | undefined;

  byId('encoding').addEventListener('change', ({ target }) => {
    encoding = (target as HTMLSelectElement).value || undefined;
  });
  byId('file').addEventListener('change', ({ target }) => {
    const input = target as HTMLInputElement;
    const file = input.files?.item(0);
    if (file) void attempt(async () => openGames(new Uint8Array(await file.arrayBuffer()), encoding, open));
    // Otherwise choosing the same file again would fire no change.
    input.value = '';
  });
  byId('paste').addEventListener('submit', (event) => {
    event.preventDefault();
    const text = String(new FormData(event.target as HTMLFormElement).get('text'));
    void attempt(() => openText(text, open));
  });
  addEventListener('hashchange', () => attempt(() => openAddress(open)));
  void attempt(() => openAddress(open));
}

async function attempt(work: () => void | Promise<void>): Promise<void> {
  try {
    showMessage('');
    await work();
  } catch (error) {
    showFailure('That could not be opened', error);
  }
}

async function openAddress(open: Open): Promise<void> {
  const { hash, pathname, search } = location;
  // Otherwise a reload would open it again, in place of the edits.
  history.replaceState(null, '', pathname + search);
  const link = readLink(hash);
  const number = fieldsOf(hash).get('old');
  if (link) openLink(link, open);
  else if (number !== null) open(await oldRecord(number));
}

async function oldRecord(number: string): Promise<GameRecord> {
  const { readOldGames } = await import('../stored/old-storage.js');
  const { games } = await readOldGames();
  const game = games[Number(number) - 1];
  if (game === undefined) throw new Error(`this browser has no old game ${number}`);
  return game.record;
}

function openLink({ game, at, result, names = [] }: Link, open: Open): void {
  const record = toRecord(game, playerTags(game, names));
  open({ ...record, result: result ?? record.result }, mainPath(at));
}

function openText(text: string, open: Open): void {
  const link = readLink(text);
  if (link) openLink(link, open);
  else openGames(text, undefined, open);
}

/** Of several games, the person chooses one. */
function openGames(content: string | Uint8Array, encoding: string | undefined, open: Open): void {
  const errors: Error[] = [];
  const records = readRecords(content, { encoding, onError: (error) => errors.push(error) });
  if (records.length === 0) throw errors[0];
  const isArchive = records.length > 1;
  byId('archive').hidden = !isArchive;
  if (isArchive)
    showGames(records.map((record, index) => ({ record, label: `${index + 1}.`, open: () => open(record) })));
  else open(records[0]);
  if (errors.length > 0) showFailure(`${errors.length} of the games could not be read`, errors[0]);
}
