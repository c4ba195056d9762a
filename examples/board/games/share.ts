import { annotationsAt, writePgn, writeSgf } from 'pente-rules/notation';
import { renderSvg } from 'pente-rules/svg';
import { html, input, onClick, showMessage } from '../dom.js';
import { board } from '../position/board.js';
import { namedRecord, playersOf } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { dateOf } from '../state/table.js';
import { linkTo } from './link.js';

export function mountShare(desk: Desk): void {
  desk.subscribe(() => (input('link').value = linkTo(desk.table)));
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
    const record = namedRecord(desk.table);
    const words = `${playersOf(record)} ${record.tags.Date ?? dateOf(Date.now())}`.match(
      /[\p{L}\p{M}\p{N}]+/gu,
    );
    const url = URL.createObjectURL(new Blob([text]));
    html('a', { href: url, download: `${words?.join('-').slice(0, 80)}${ending}` }).click();
    URL.revokeObjectURL(url);
  }

  onClick('save-pgn', () => download('.pgn', writePgn(namedRecord(desk.table))));
  onClick('save-sgf', () => download('.sgf', writeSgf(namedRecord(desk.table))));
  onClick('save-picture', () => {
    const { game, table } = desk;
    const { marks } = annotationsAt(table.record, table.path);
    const options = { marks, numbers: board.numbers, lettering: board.lettering, cssVariables: false };
    download(`-move-${game.ply}.svg`, renderSvg(game, options));
  });
}
