// A game in an address: `#game=…&at=12`. It follows the `#`, which no server sees.
import type { Game } from 'pente-rules';
import { decodeGame, encodeGame, type GameRecord } from 'pente-rules/notation';

export interface Link {
  readonly game: Game;
  /** How many of its actions are shown. */
  readonly at: number;
  /** A result that the board does not show. */
  readonly result?: GameRecord['result'];
  readonly names?: readonly string[];
}

export function fieldsOf(address: string): URLSearchParams {
  // A chat program may add punctuation to the end of a link.
  const hash = address.slice(address.indexOf('#') + 1).replace(/[^\w-]+$/, '');
  return new URLSearchParams(hash);
}

/** `undefined` if the text is no link to a game. It throws if the link is damaged. */
export function readLink(text: string): Link | undefined {
  if (!/^\s*\S*#game=\S*\s*$/.test(text)) return undefined;
  const fields = fieldsOf(text);
  const game = decodeGame(fields.get('game') ?? '');
  const at = Number.parseInt(fields.get('at') ?? '');
  const results: GameRecord['result'][] = game.isOver ? [] : [...game.rules.colors, 'draw'];
  return {
    game,
    at: at >= 0 ? Math.min(at, game.history.length) : game.history.length,
    result: results.find((result) => result === fields.get('result')),
    names: fields.getAll('name').slice(0, game.seatCount),
  };
}

/** `others` are more fields, for a page's own use. */
export function hashOf({ game, at, result, names = [] }: Link, others: Record<string, string> = {}): string {
  const fields = new URLSearchParams({ game: encodeGame(game), ...others });
  if (names.some(Boolean)) for (const name of names) fields.append('name', name);
  if (result) fields.set('result', result);
  fields.set('at', String(at));
  return `#${fields}`;
}
