import type { Action, Choice, GameEvent, Outcome } from 'pente-rules';

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** As the button that makes it is labelled. */
export function nameOfChoice(choice: Choice): string {
  if (choice === 'defer') return 'Place two more';
  return choice === 'skip' ? 'Skip the bonus stone' : `Play ${choice}`;
}

export function nameOfAction(action: Action): string {
  if (action.type === 'place') return action.power ? `Power:${action.point}` : action.point;
  return action.type === 'choose' ? nameOfChoice(action.choice) : capitalized(action.reason ?? 'resignation');
}

const REASONS: Record<Outcome['reason'], string> = {
  line: 'with a line',
  captures: 'by captures',
  'no-moves': 'with no move left',
  simultaneous: 'as both sides won at once',
  foul: 'by a foul',
  resignation: 'by resignation',
  timeout: 'on time',
  forfeit: 'by forfeit',
  agreement: 'by agreement',
  adjudication: 'by a ruling',
};

export function describeOutcome({ winner, reason }: Outcome): string {
  return `${winner === null ? 'Drawn' : `${capitalized(winner)} wins`} ${REASONS[reason]}.`;
}

/** One sentence for each event, for a log or a screen reader. */
export function describeEvent(event: GameEvent): string {
  switch (event.type) {
    case 'placed':
      return `${capitalized(event.color)} plays ${event.stone === 'power' ? 'a power stone on ' : ''}${event.point}.`;
    case 'captured':
    case 'poofed': {
      const points = event.stones.map(({ point }) => point).join(', ');
      return `${capitalized(event.by)} ${event.type === 'captured' ? 'captures' : 'gains the poofed'} ${points}.`;
    }
    case 'linePending':
      return `${capitalized(event.color)}'s line wins unless it is broken at ${event.breakingMoves.join(' or ')}.`;
    case 'lineBroken':
      return `${capitalized(event.color)}'s line is broken.`;
    case 'chose':
      return `Player ${event.seat + 1} chooses: ${nameOfChoice(event.choice)}.`;
    case 'left':
      return `${capitalized(event.color)} leaves the game.`;
    case 'turn':
      return event.phase === 'choose'
        ? `Player ${event.seat + 1} to choose.`
        : `${capitalized(event.color)} to move.`;
    case 'ended':
      return describeOutcome(event.outcome);
  }
}
