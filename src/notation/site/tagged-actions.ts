import { type Action, CHOICES } from '../../game/actions.js';
import type { GameRecord, RecordNode } from '../../record/record.js';
import { addChild, mainLine } from '../../record/tree.js';
import type { Rules } from '../../rules/options.js';
import type { Choice } from '../../rules/turns.js';
import { lastOf } from '../../support/arrays.js';
import { actionText, readActionText, UNNAMED_SEAT } from '../moves/action-text.js';
import { choicePoints, insertChoice } from './implied-actions.js';
import type { Outgoing } from './outgoing.js';
import type { Header } from '../tags/header.js';
import { CHOICES_MADE, ENDING } from '../tags/tags.js';
import { folded } from '../text/tidy.js';

// pente.org refuses a word that it does not know among the moves, and ignores a tag. So in a game
// with no variations, the swap choices and the ending that it has no word for go in tags.

/** Takes them out of the tree. */
export function moveActionsToTags(record: Outgoing): void {
  const { root, rules, own } = record;
  const line = [root, ...mainLine(root)];
  if (line.some(({ children }) => children.length > 1)) return;

  const last = lastOf(line.slice(1) as RecordNode[]);
  if (last && isBare(last) && isUnknownEnding(last.action, rules)) {
    own.set(ENDING, actionText(last.action));
    line[line.length - 2].children = [];
  }

  const choosers = [...choicePoints(record)]
    .map(({ parent }) => parent)
    .filter(({ children }) => children[0]?.action.type === 'choose');
  const choices = choosers.map(({ children: [node] }) => node);
  if (choices.length === 0 || !choices.every(isBare)) return;
  own.set(CHOICES_MADE, choices.map(({ action }) => (action as { choice: Choice }).choice).join(' '));
  for (const parent of choosers.reverse()) parent.children = parent.children[0].children;
}

function isBare({ comment, properties }: RecordNode): boolean {
  return comment === undefined && properties === undefined;
}

function isUnknownEnding(action: Action, { colors }: Rules): boolean {
  return (
    action.type === 'end' || (action.type === 'resign' && action.seat !== UNNAMED_SEAT && colors.length === 2)
  );
}

/** Puts them back. */
export function addTaggedActions(header: Header, record: GameRecord): void {
  const { [CHOICES_MADE]: choices, [ENDING]: ending } = header.own;
  if (ending !== undefined) {
    const action = readActionText(ending);
    if (action?.type !== 'end' && action?.type !== 'resign')
      header.refuse(ENDING, 'is not an ending, such as "Timeout:1"');
    addChild(lastOf(mainLine(record.root)) ?? record.root, { action, children: [] });
  }
  for (const word of choices === undefined ? [] : folded(choices).split(' ')) {
    const choice = CHOICES.find((known) => known === word);
    if (choice === undefined || !insertChoice(record, choice))
      header.refuse(CHOICES_MADE, 'does not fit the opening of this game');
  }
}
