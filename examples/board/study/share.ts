// The record as a link and as a picture.
import { annotationsAt, namesOf } from 'pente-rules/notation';
import { renderSvg } from 'pente-rules/svg';
import { byId, download, showMessage } from '../shared/dom.js';
import { endOfLine, fileNameOf, letteringOf } from '../shared/games.js';
import { hashOf } from '../shared/links.js';
import { shownGame, type Study } from './study.js';

/** The line that is shown, the place in it, its players, and any result from off the board. */
export function linkTo({ record, path }: Study): string {
  const game = endOfLine(record, path);
  const isMainLine = path.every((index) => index === 0);
  const result = isMainLine && !game.isOver && record.result !== 'unknown' ? record.result : undefined;
  return new URL(hashOf({ game, at: path.length, result, names: namesOf(record) }), location.href).href;
}

export async function copyLink(study: Study): Promise<void> {
  try {
    await navigator.clipboard.writeText(linkTo(study));
    showMessage('The link is copied.');
  } catch {
    byId<HTMLInputElement>('link').select();
    showMessage('This browser does not let a page copy, so the link is selected for you.');
  }
}

export function downloadPicture(study: Study): void {
  const { record, path } = study;
  const game = shownGame(study) ?? endOfLine(record, path);
  const { marks, arrows } = annotationsAt(record, path);
  const picture = renderSvg(game, { marks, arrows, lettering: letteringOf(game.rules), cssVariables: false });
  download(`${fileNameOf(record)}-move-${game.ply}.svg`, picture);
}
