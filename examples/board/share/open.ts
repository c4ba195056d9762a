import { isPenteError, type PenteError } from 'pente-rules';
import { type GameRecord, readRecords } from 'pente-rules/notation';
import { byId, onClick, showMessage } from '../dom.js';

export function reportingErrors(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!isPenteError(error)) throw error;
    showMessage(`That game could not be opened: ${error.message}`);
  }
}

/** Reads a file or pasted text, and hands on its games. */
export function mountOpening(onGames: (records: GameRecord[]) => void): void {
  const fileInput = byId('file', HTMLInputElement);

  function read(input: string | Uint8Array): void {
    reportingErrors(() => {
      const errors: PenteError[] = [];
      const records = readRecords(input, { onError: (error) => errors.push(error) });
      if (records.length === 0) throw errors[0];
      onGames(records);
      if (errors.length > 0)
        showMessage(`${errors.length} of the games could not be read: ${errors[0].message}`);
    });
  }

  onClick('open-pasted', () => read(byId('pasted', HTMLTextAreaElement).value));
  onClick('choose-file', () => fileInput.click());
  fileInput.addEventListener('change', () => {
    fileInput.files
      ?.item(0)
      ?.arrayBuffer()
      .then(
        (bytes) => read(new Uint8Array(bytes)),
        () => showMessage('That file could not be read.'),
      );
    // Otherwise choosing the same file again would fire no change.
    fileInput.value = '';
  });
}
