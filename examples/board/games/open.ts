import { readRecords } from 'pente-rules/notation';
import { byId, input, messageOf, onClick, showMessage } from '../dom.js';
import type { Desk } from '../state/desk.js';
import type { OpenedFile } from '../state/shelf.js';
import { openedTable } from '../state/table.js';
import { isLink, openLink } from './link.js';

export function reporting(opening: Promise<unknown>): Promise<unknown> {
  return opening.catch((error) => showMessage(`That game could not be opened: ${messageOf(error)}`));
}

/** Opens a file, pasted text, or the link in the address. `listFile` takes a file with several games. */
export function mountOpening(desk: Desk, listFile: (file: OpenedFile) => void): Promise<unknown> {
  async function read(name: string, content: string | Uint8Array): Promise<void> {
    const errors: Error[] = [];
    const records = readRecords(content, { onError: (error) => errors.push(error) });
    if (records.length === 0) throw errors[0];
    await desk.open(openedTable(records[0]));
    if (records.length > 1) listFile({ name, records });
    if (errors.length > 0)
      showMessage(`${errors.length} of the games could not be read: ${errors[0].message}`);
  }

  async function followLink(): Promise<void> {
    const { hash, pathname, search } = location;
    if (!isLink(hash)) return;
    // Otherwise a reload would leave the game that is open by then.
    history.replaceState(null, '', pathname + search);
    await openLink(desk, hash);
  }

  onClick('open-pasted', () => {
    const { value } = byId('pasted', HTMLTextAreaElement);
    return reporting(isLink(value) ? openLink(desk, value) : read('Pasted games', value));
  });
  onClick('choose-file', () => input('file').click());
  input('file').addEventListener('change', () => {
    const file = input('file').files?.item(0);
    if (file) void reporting(file.arrayBuffer().then((bytes) => read(file.name, new Uint8Array(bytes))));
    // Otherwise choosing the same file again would fire no change.
    input('file').value = '';
  });
  addEventListener('hashchange', () => void reporting(followLink()));
  return reporting(followLink());
}
