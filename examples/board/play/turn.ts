import type { Action, Choice, Point } from 'pente-rules';
import { capitalized, nameOfChoice } from '../../describe.js';
import { byId, html, onClick, setEnabled, showMessage } from '../dom.js';
import type { Tool } from '../position/aim.js';
import { seatName } from '../position/names.js';
import type { Desk } from '../state/desk.js';

/** What a person can do on their turn. Returns the tool that places stones. */
export function mountTurn(desk: Desk): Tool {
  const power = byId('power', HTMLInputElement);
  const placement = (point: Point): Action =>
    power.checked ? { type: 'place', point, power: true } : { type: 'place', point };

  function attempt(action: Action): void {
    const refusal = refusalOf(desk, action);
    if (refusal === undefined) desk.play(action);
    else showMessage(refusal);
  }

  function choiceButton(choice: Choice): HTMLElement {
    const button = html('button', {}, nameOfChoice(choice));
    button.addEventListener('click', () => {
      attempt({ type: 'choose', choice });
      // The button is gone now, and a keyboard user should not lose their place.
      byId('board', SVGSVGElement).focus({ preventScroll: true });
    });
    return button;
  }

  desk.subscribe(() => {
    const { game } = desk;
    byId('choices', HTMLElement).replaceChildren(
      ...(desk.isComputersTurn ? [] : game.choices().map(choiceButton)),
    );
    byId('power-label', HTMLElement).hidden = game.rules.powerStones === 0;
    power.checked = false;
    power.disabled = !game.legalActions().some((action) => 'power' in action);
    setEnabled('take-back', lengthAfterTakeBack(desk) < game.history.length);
  });
  onClick('take-back', () => desk.goTo(desk.table.path.slice(0, lengthAfterTakeBack(desk))));

  return {
    target(point) {
      const { game } = desk;
      const landing =
        game.rules.gravity && game.legalMoves().find((other) => game.toXY(other).x === game.toXY(point).x);
      return landing || point;
    },
    preview(point) {
      if (refusalOf(desk, placement(point)) !== undefined) return undefined;
      return power.checked ? 'power' : desk.game.turn;
    },
    use: (point) => attempt(placement(point)),
  };
}

/** Against the computer, its reply goes back too. */
function lengthAfterTakeBack({ game, table: { humanSeat } }: Desk): number {
  return (humanSeat === null ? game.undo() : game.takeBack(humanSeat)).history.length;
}

/** The library's messages speak of seats and of choices by their names in code, so those get the page's own words. */
function refusalOf(desk: Desk, action: Action): string | undefined {
  const { game } = desk;
  if (desk.isComputersTurn) return "It is the computer's turn. To move for both sides, go to Study.";
  const verdict = game.check(action);
  if (verdict.ok) return undefined;
  const buttons = game
    .choices()
    .map((choice) => `“${nameOfChoice(choice)}”`)
    .join(' or ');
  if (verdict.code === 'choice-required') return `${seatName(desk, game.seat)}: first press ${buttons}.`;
  if (verdict.code === 'not-a-bonus-point')
    return `A bonus stone goes on a ringed point. Or press ${buttons}.`;
  return `${capitalized(verdict.message)}.`;
}
