import { decodeGame, encodeGame, type GameRecord, toRecord } from 'pente-rules/notation';
import type { Desk } from '../state/desk.js';
import { lineOf } from '../state/lines.js';
import { isAtEndOfDecidedGame, openedTable, type Table } from '../state/table.js';

// A link holds the line that is shown, the place in it, and any result from off the board.
// They follow the `#`, which no server sees.

export function linkTo(table: Table): string {
  const { game, path } = lineOf(table);
  const fields = new URLSearchParams({ game: encodeGame(game), at: String(table.path.length) });
  if (!game.isOver && isAtEndOfDecidedGame({ ...table, path })) fields.set('result', table.record.result);
  return new URL(`#${fields}`, location.href).href;
}

export const isLink = (text: string): boolean => /^\s*\S*#game=\S*\s*$/.test(text);

/** A chat program may take the punctuation after a link for a part of it, so each field stops at the first such sign. */
export async function openLink(desk: Desk, link: string): Promise<void> {
  const field = (name: string): string | undefined => new RegExp(`[#&]${name}=([\\w-]+)`).exec(link)?.[1];
  const game = decodeGame(field('game') ?? '');
  const record = toRecord(game, { Rated: 'N' });
  const results: GameRecord['result'][] = game.isOver ? [] : [...game.rules.colors, 'draw'];
  const result = results.find((known) => known === field('result')) ?? record.result;
  const at = parseInt(field('at') ?? '');
  await desk.open(openedTable({ ...record, result }), game.history.slice(0, at >= 0 ? at : undefined));
}
