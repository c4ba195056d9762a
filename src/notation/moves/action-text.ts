import { tidyName } from '../../board/point.js';
import { type Action, asAction } from '../../game/actions.js';
import type { Point } from '../../support/point-name.js';
import { Refused } from '../../support/refused.js';

// An action as one word. Only a plain point is pente.org's; the rest are this library's own.

const RESIGNATIONS = new Map([
  ['resign', 'resignation'],
  ['timeout', 'timeout'],
  ['forfeit', 'forfeit'],
]);

/** What stands before the colon in such a word. */
export const ACTION_WORD = /power|choose|resign|timeout|forfeit|agreement|adjudication/;

/** The seat of a bare `Resign`, until the rest of the record tells whose it is. */
export const UNNAMED_SEAT = -1;

export function actionText(action: Action, pointText = (point: Point): string => point): string {
  switch (action.type) {
    case 'place':
      return action.power ? `Power:${pointText(action.point)}` : pointText(action.point);
    case 'choose':
      return `Choose:${action.choice}`;
    case 'resign': {
      const word = action.reason === 'resignation' ? 'Resign' : capitalized(action.reason);
      return action.seat === UNNAMED_SEAT ? word : `${word}:${action.seat}`;
    }
    case 'end':
      return `${capitalized(action.reason)}:${action.winner ?? 'draw'}`;
  }
}

export function readActionText(
  text: string,
  readPoint: (text: string) => Point | undefined = tidyName,
): Action | undefined {
  const point = readPoint(text);
  if (point !== undefined) return { type: 'place', point };

  const [, word = '', detail] = (/^([a-z]+)(?::(.+))?$/.exec(text.trim().toLowerCase()) ?? []) as (
    string | undefined
  )[];
  const reason = RESIGNATIONS.get(word);
  if (detail === undefined)
    return reason === undefined ? undefined : ({ type: 'resign', seat: UNNAMED_SEAT, reason } as Action);
  if (word === 'power') return ifValid({ type: 'place', point: readPoint(detail), power: true });
  if (word === 'choose') return ifValid({ type: 'choose', choice: detail });
  if (reason !== undefined)
    return ifValid({ type: 'resign', seat: /^\d+$/.test(detail) && Number(detail), reason });
  return ifValid({ type: 'end', winner: detail === 'draw' ? null : detail, reason: word });
}

function ifValid(value: unknown): Action | undefined {
  const action = asAction(value);
  return action instanceof Refused ? undefined : action;
}

function capitalized(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}
