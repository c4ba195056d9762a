import type { Color } from 'pente-rules';
import type { GameRecord } from 'pente-rules/notation';
import { capitalized } from '../../describe.js';
import type { Desk } from '../state/desk.js';

const NAME_TAGS = ['Player 1 Name', 'Player 2 Name'];

export function seatName({ table: { humanSeat } }: Desk, seat: number): string {
  if (humanSeat === null) return `Player ${seat + 1}`;
  return seat === humanSeat ? 'You' : 'Computer';
}

/** A record names its players by color. */
export function playerName(desk: Desk, color: Color): string {
  const { game, table } = desk;
  const recorded = table.humanSeat === null && table.record.tags[NAME_TAGS[game.rules.colors.indexOf(color)]];
  return (
    recorded ||
    game
      .seatsOf(color)
      .map((seat) => seatName(desk, seat))
      .join(' & ')
  );
}

export function resultOf({ result }: GameRecord): string {
  if (result === 'unknown') return '';
  return result === 'draw' ? 'Drawn' : `${capitalized(result)} won`;
}

/** Who played, when, and how it ended, as far as the record says. */
export function titleOf(record: GameRecord): string {
  const { tags } = record;
  const players = NAME_TAGS.some((tag) => tags[tag])
    ? NAME_TAGS.map((tag) => tags[tag] || '?').join(' – ')
    : tags.GN;
  return [players, tags.Date, resultOf(record)].filter(Boolean).join(' · ');
}

export function movesText(count: number): string {
  return count === 1 ? '1 move' : `${count} moves`;
}
