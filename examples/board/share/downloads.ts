import { writePgn, writeSgf } from 'pente-rules/notation';
import { html, onClick } from '../dom.js';
import { pictureOf } from '../position/board.js';
import type { Desk } from '../state/desk.js';

export function mountDownloads(desk: Desk): void {
  onClick('download-picture', () => download('game.svg', pictureOf(desk)));
  onClick('download-pgn', () => download('game.pgn', writePgn(desk.table.record)));
  onClick('download-sgf', () => download('game.sgf', writeSgf(desk.table.record)));
}

function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text]));
  html('a', { href: url, download: name }).click();
  URL.revokeObjectURL(url);
}
