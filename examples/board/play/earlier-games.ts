import { byId, onClick } from '../dom.js';
import { movesText, titleOf } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { endOfLine, type Table } from '../state/table.js';
import { variantOf, VARIANTS } from './variants.js';

/** The way back to each game that a new or an opened one replaced. */
export function mountEarlierGames(desk: Desk): void {
  const list = byId('earlier', HTMLSelectElement);
  let listed: readonly Table[] | undefined;

  desk.subscribe(() => {
    if (listed === desk.state.earlier) return;
    listed = desk.state.earlier;
    list.replaceChildren(...listed.map((table) => new Option(summaryOf(table))));
    byId('earlier-games', HTMLElement).hidden = listed.length === 0;
  });
  onClick('reopen', () => desk.open(desk.state.earlier[list.selectedIndex]));
}

function summaryOf({ record }: Table): string {
  const variant = variantOf(record.rules);
  const { length } = endOfLine(record, []);
  return [movesText(length), titleOf(record), variant && VARIANTS[variant].label].filter(Boolean).join(' · ');
}
