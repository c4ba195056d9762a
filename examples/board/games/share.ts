import { annotationsAt, encodeGame, writePgn, writeSgf } from 'pente-rules/notation';
import { renderSvg } from 'pente-rules/svg';
import { html, input, onClick, showMessage, viewer } from '../dom.js';
import { shownGame } from '../stage.js';
import type { Desk } from '../state/desk.js';
import { lineAt, recordOf } from '../state/entries.js';
import { playersOf } from './list.js';

/** The line that is shown, the place in it, and any result from off the board. They follow the `#`, which no server sees. */
function link({ record, path } = viewer): string {
  const game = lineAt(record, path);
  const fields = new URLSearchParams({ game: encodeGame(game), at: String(path.length) });
  if (!game.isOver && record.result !== 'unknown' && path.every((index) => index === 0))
    fields.set('result', record.result);
  return new URL(`#${fields}`, location.href).href;
}

export function mountShare(desk: Desk): void {
  desk.subscribe(() => (input('link').value = link()));
  onClick('copy-link', async () => {
    try {
      await navigator.clipboard.writeText(input('link').value);
      showMessage('The link is copied.');
    } catch {
      input('link').select();
      showMessage('This browser does not let a page copy, so the link is selected for you.');
    }
  });

  function download(ending: string, text: string): void {
    const record = recordOf(desk.entry);
    const words = `${playersOf(record)} ${record.tags.Date ?? ''}`.match(/[\p{L}\p{M}\p{N}]+/gu);
    const href = URL.createObjectURL(new Blob([text]));
    html('a', { href, download: `${words?.join('-').slice(0, 80)}${ending}` }).click();
    URL.revokeObjectURL(href);
  }

  onClick('save-pgn', () => download('.pgn', writePgn(recordOf(desk.entry))));
  onClick('save-sgf', () => download('.sgf', writeSgf(recordOf(desk.entry))));
  onClick('save-picture', () => {
    const [game, { record, path, numbers, lettering }] = [shownGame(), viewer];
    const { marks, arrows } = annotationsAt(record, path);
    download(
      `-move-${game.ply}.svg`,
      renderSvg(game, { marks, arrows, numbers, lettering, cssVariables: false }),
    );
  });
}
