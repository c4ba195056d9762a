import type { Rules } from '../rules/options.js';
import type { RulesInput } from '../rules/resolve.js';
import { isPenteError, PenteError } from '../support/errors.js';
import {
  checkSpelling,
  type Fields,
  hasMember,
  mustBe,
  readFields,
  readList,
  readOneOf,
} from '../support/input.js';
import { MAX_BYTES } from '../support/limits.js';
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
const MOST_ACTIONS = 2_000_000;
const ACTION_FIELDS = ['type', 'point', 'power', 'choice', 'seat', 'reason', 'winner'];

/** For a game's save or a table's, before its text is parsed. */
export function checkSaveSize(save: unknown): void {
  if (typeof save === 'string' && save.length > MAX_BYTES)
    throw new PenteError('too-large', `a save may hold at most ${MAX_BYTES} characters`);
}

/** Replays a save, and reports any failure as the save's. */
export function loadSave<Played extends { apply(action: Action): Played }>(
  save: unknown,
  start: (rules: RulesInput, setup?: Setup) => Played,
): Played {
  checkSaveSize(save);
  let actionIndex: number | undefined;
  try {
    const fields = readFields(CODE, 'a save', typeof save === 'string' ? JSON.parse(save.trim()) : save);
    const { format, rules, setup, actions } = fields;
    readOneOf(CODE, 'format', format, [1]);
    checkSpelling(CODE, 'a save', fields, ['format', 'rules', 'setup', 'actions']);
    if (Array.isArray(actions) && actions.length > MOST_ACTIONS)
      throw new PenteError('too-large', `a save may hold at most ${MOST_ACTIONS} actions`);
    let game = start(readFields(CODE, 'rules', rules), setup as Setup | undefined);
    for (const action of readList(CODE, 'actions', actions)) {
      actionIndex = (actionIndex ?? -1) + 1;
      if (!hasMember(action, 'type'))
        throw mustBe('invalid-action', 'an action', 'an object with a type', action);
      game = game.apply(action as Action);
      checkSpelling(CODE, 'an action', action as Fields, ACTION_FIELDS);
    }
    return game;
  } catch (cause) {
    if (isPenteError(cause) && cause.code === 'too-large') throw cause;
    const where = actionIndex === undefined ? '' : ` at actions[${actionIndex}]`;
    throw new PenteError(CODE, `the save is not valid${where}: ${(cause as Error).message}`, {
      cause,
      actionIndex,
    });
  }
}
