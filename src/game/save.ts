import type { Rules } from '../rules/options.js';
import type { RulesInput } from '../rules/resolve.js';
import { PenteError } from '../support/errors.js';
import { readFields, readList, readOneOf } from '../support/input.js';
import type { Action } from './actions.js';
import type { Setup } from './setup.js';

/**
 * A whole game as plain JSON, for storage or for sending. Every later release opens it.
 * @category Game
 */
export interface GameSave {
  /** The version of this format. */
  readonly format: 1;
  /** Only the options that differ from the defaults. */
  readonly rules: Partial<Rules>;
  /** The starting position, for a game that began from one. */
  readonly setup?: Setup;
  /** Every action, in order. */
  readonly actions: readonly Action[];
}

const CODE = 'invalid-save';

/** Replays a save, and reports any failure as the save's. */
export function loadSave<Played extends { apply(action: Action): Played }>(
  save: unknown,
  start: (rules: RulesInput, setup?: Setup) => Played,
): Played {
  let actionIndex: number | undefined;
  try {
    const { format, rules, setup, actions } = readFields(
      CODE,
      'a save',
      typeof save === 'string' ? JSON.parse(save.trim()) : save,
    );
    readOneOf(CODE, 'format', format, [1]);
    let game = start(readFields(CODE, 'rules', rules), setup as Setup | undefined);
    for (const action of readList(CODE, 'actions', actions)) {
      actionIndex = (actionIndex ?? -1) + 1;
      game = game.apply(action as Action);
    }
    return game;
  } catch (cause) {
    const where = actionIndex === undefined ? '' : ` at actions[${actionIndex}]`;
    throw new PenteError(CODE, `the save is not valid${where}: ${(cause as Error).message}`, {
      cause,
      actionIndex,
    });
  }
}
