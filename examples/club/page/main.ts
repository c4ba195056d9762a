// The page's state, and what changes it.
import { Table, type TableRequest } from 'pente-rules/table';
import 'pente-rules/viewer';
import type { Message, Update } from '../messages.js';
import { connect } from './connection.js';
import { buttons, type Screen, show, showClocks, showNotice, viewer } from './view.js';

/** A tap this soon after a new offer was meant for whatever was there before. */
const READING_MS = 600;

let screen: Screen | undefined;
/** The server's time, less this page's. */
let timeOffset = 0;
let offeredAt = -Infinity;
/** Requests that may not have arrived. Each has a revision, so it is safe to send it again. */
let unanswered: TableRequest[] = [];

// A link from a chat often has punctuation stuck to its end.
const secret = /[\w-]+/.exec(location.hash)?.[0];
const transmit = connect(secret, { onMessage, onLost });

function onMessage(message: Message): void {
  timeOffset = message.now - performance.now();
  if (message.type === 'update') onUpdate(message);
}

function onUpdate({ table: save, now, seat, absent, refusal }: Update): void {
  const table = Table.fromJSON(save);
  const isNewChange = table.revision !== screen?.table.revision;
  if (isNewChange && table.offer) offeredAt = performance.now();

  unanswered = unanswered.filter((request) => seat !== null && table.check(request, { seat, now }).ok);
  if (!screen?.isConnected) unanswered.forEach(transmit);
  // The reason stays until the table changes, or the player tries something else.
  const reason = refusal ?? (isNewChange ? undefined : screen?.refusal);
  update({ table, seat, absent, refusal: reason, isConnected: true, isResigning: isResigning() });
}

function onLost(reason?: string): void {
  if (screen) update({ ...screen, isConnected: false, turnedAway: reason });
  else showNotice(reason ?? 'The server does not answer. Trying again…');
}

function send(request: TableRequest): void {
  if (!screen) return;
  const dated = { ...request, revision: screen.table.revision };
  unanswered.push(dated);
  transmit(dated);
  update({ ...screen, refusal: undefined, isResigning: isResigning() });
}

function answer(request: TableRequest): void {
  if (performance.now() - offeredAt >= READING_MS) send(request);
}

function isResigning(): boolean {
  return unanswered.some(({ type }) => type === 'resign');
}

function update(next: Screen): void {
  screen = next;
  show(screen, serverTime());
}

function serverTime(): number {
  return performance.now() + timeOffset;
}

/** The second click of a double click would repeat the request. */
function onPress(button: HTMLButtonElement, act: () => void): void {
  button.addEventListener('click', ({ detail: clicks }) => {
    if (clicks <= 1) act();
  });
}

viewer.addEventListener('move', ({ detail: { action } }) => {
  if (action.type === 'place' || action.type === 'choose') send(action);
});
onPress(buttons.draw, () => send({ type: 'offer', kind: 'draw' }));
onPress(buttons.takeBack, () => send({ type: 'offer', kind: 'take-back' }));
onPress(buttons.resign, () => {
  if (confirm('Do you want to resign?')) send({ type: 'resign' });
});
onPress(buttons.accept, () => {
  if (screen?.table.offer) answer({ type: 'accept', kind: screen.table.offer.kind });
});
onPress(buttons.decline, () => answer({ type: 'decline' }));
addEventListener('hashchange', () => location.reload());
setInterval(() => {
  if (screen) showClocks(screen, serverTime());
}, 200);
