import type { Action, Color, Game, Point, Rules } from 'pente-rules';
import type { GameRecord } from 'pente-rules/notation';
import type { Lettering } from 'pente-rules/svg';
import { english } from 'pente-rules/text';
import { input } from '../dom.js';
import { mainLineOf } from '../state/lines.js';
import { seatsIn, type Table } from '../state/table.js';

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
export const lettering = (): Lettering => (input('renju-letters').checked ? 'renju' : 'pente');

/** A record names its players by color, and its first player is White even where Black starts. */
function nameTag({ colors }: Rules, color: Color): string {
  const order = [...colors].sort((a, b) => Number(b === 'white') - Number(a === 'white'));
  return `Player ${order.indexOf(color) + 1} Name`;
}

export function seatNames({ record, seats, level, puzzle }: Table): string[] | undefined {
  const isAlone = seats?.filter((seat) => seat === 'person').length === 1;
  const computer = puzzle === undefined ? `Computer, level ${level}` : 'Computer';
  if (seats)
    return seats.map((kind, seat) =>
      kind === 'computer' ? computer : isAlone ? 'You' : `Player ${seat + 1}`,
    );
  const { game } = mainLineOf(record);
  const names = seatsIn(game).map((seat) => record.tags[nameTag(game.rules, game.colorOf(seat))]);
  return names.some(Boolean) ? names.map((name) => name || 'Unknown') : undefined;
}

export function nameOfColor(game: Game, color: Color, names: readonly string[]): string {
  return [...new Set(game.seatsOf(color).map((seat) => names[seat]))].join(' & ');
}

/** The record with the players' names in its tags, as a file needs it. */
export function namedRecord(table: Table): GameRecord {
  const [{ record }, names] = [table, table.seats && seatNames(table)];
  if (names === undefined) return record;
  const { game } = mainLineOf(record);
  const tags = { ...record.tags };
  for (const color of game.rules.colors) tags[nameTag(game.rules, color)] ??= nameOfColor(game, color, names);
  return { ...record, tags };
}

export function playersOf({ tags, rules }: GameRecord): string {
  const names = rules.colors.map((color) => tags[nameTag(rules, color)]);
  return names.some(Boolean) ? names.map((name) => name || 'Unknown').join(' – ') : tags.GN || 'Unnamed game';
}

export function resultOf({ result }: GameRecord): string {
  if (result === 'unknown') return 'Unfinished';
  return result === 'draw' ? 'Drawn' : `${capitalized(result)} won`;
}

function pointName(game: Game, point: Point): string {
  return lettering() === 'renju' ? String.fromCharCode(65 + game.toXY(point).x) + point.slice(1) : point;
}

export function actionName(game: Game, action: Action): string {
  if (action.type === 'place') return `${action.power ? '★' : ''}${pointName(game, action.point)}`;
  return action.type === 'choose'
    ? english.choiceButton(action)
    : capitalized(action.reason ?? 'resignation');
}
