// A game and who plays it. This is the page's whole state, and it lives in the address.
import { Game } from 'pente-rules';
import { listMoves } from 'pente-rules/text';
import { fieldsOf, hashOf, readLink } from '../shared/links.js';

export type Seat = 'person' | 'computer';

export interface Match {
  readonly game: Game;
  /** How many of its actions are shown. It is less than all while a person looks back. */
  readonly at: number;
  readonly seats: readonly Seat[];
  readonly level: number;
}

export const FIRST_MATCH: Match = {
  game: Game.create('tournament'),
  at: 0,
  seats: ['person', 'computer'],
  level: 4,
};

/** It throws if the address is damaged. A link that names no seats is a game between people. */
export function readMatch(hash: string): Match {
  const link = readLink(hash);
  if (link === undefined) return FIRST_MATCH;
  const fields = fieldsOf(hash);
  const letters = fields.get('seats') ?? '';
  const level = fields.get('level') ?? '';
  return {
    game: link.game,
    at: link.at,
    seats: Array.from({ length: link.game.seatCount }, (_, seat) =>
      letters[seat] === 'c' ? 'computer' : 'person',
    ),
    level: /^[1-8]$/.test(level) ? Number(level) : FIRST_MATCH.level,
  };
}

export function addressOf({ game, at, seats, level }: Match): string {
  const letters = seats.map((kind) => kind[0]).join('');
  return hashOf({ game, at }, { seats: letters, level: String(level) });
}

export function atEndOf(game: Game, match: Match): Match {
  return { ...match, game, at: game.history.length };
}

export function namesOf({ seats, level }: Pick<Match, 'seats' | 'level'>): string[] {
  const isAlone = seats.filter((kind) => kind === 'person').length === 1;
  return seats.map((kind, seat) => {
    if (kind === 'computer') return `Computer, level ${level}`;
    return isAlone ? 'You' : `Player ${seat + 1}`;
  });
}

export function whoIsToMove({ game, seats }: Match): Seat | undefined {
  return game.isOver ? undefined : seats[game.seat];
}

/** The people who are still in the game. */
export function peopleIn({ game, seats }: Match): number[] {
  return game.activeColors.flatMap((color) => game.seatsOf(color)).filter((seat) => seats[seat] === 'person');
}

/** The only person who is still playing, or else the one to move. */
export function resigningSeat(match: Match): number | undefined {
  const { game } = match;
  const people = peopleIn(match);
  if (game.isOver || game.ply === 0) return undefined;
  return people.length === 1 ? people[0] : people.find((seat) => seat === game.seat);
}

/** The game before the last action of a person. */
export function takenBack({ game, seats }: Match): Game | undefined {
  const isByPerson = listMoves(game).map(({ seat }) => seat !== null && seats[seat] === 'person');
  const index = isByPerson.lastIndexOf(true);
  return index < 0 ? undefined : game.at(index);
}
