// Draws the page from its state.
import type { Refusal } from 'pente-rules';
import type { Table, TableRequest } from 'pente-rules/table';
import { describeEvent, describeRefusal, formatClock } from 'pente-rules/text';
import type { PenteViewer } from 'pente-rules/viewer';

export interface Screen {
  readonly table: Table;
  /** `null` for a spectator. */
  readonly seat: number | null;
  readonly absent: readonly number[];
  readonly isConnected: boolean;
  /** Whether the player has resigned, and the server has yet to confirm it. */
  readonly isResigning: boolean;
  readonly refusal?: Refusal;
  /** Why the server will not have this page back. */
  readonly turnedAway?: string;
}

const byId = <Type extends HTMLElement>(id: string): Type => document.getElementById(id) as Type;

export const viewer = byId<PenteViewer>('viewer');
export const buttons = {
  draw: byId<HTMLButtonElement>('draw'),
  takeBack: byId<HTMLButtonElement>('take-back'),
  resign: byId<HTMLButtonElement>('resign'),
  accept: byId<HTMLButtonElement>('accept'),
  decline: byId<HTMLButtonElement>('decline'),
};
const clocks: HTMLElement[] = [];

/** The viewer shows the game's own events, and the notice says when there is a pause. */
const OFFER_EVENTS = ['accepted', 'declined', 'withdrawn', 'lapsed', 'takenBack'];

export function show(screen: Screen, now: number): void {
  const { table, seat, isConnected, isResigning, turnedAway } = screen;
  const { game, offer } = table;
  const isAllowed = (request: TableRequest): boolean =>
    seat !== null && !isResigning && !turnedAway && table.check(request, { seat, now }).ok;

  viewer.game = game;
  viewer.wording = { names: namesAt(table) };
  viewer.seats = seat !== null && isConnected && !table.isPaused ? [seat] : [];
  showNotice(noticeOf(screen));
  showClocks(screen, now);
  byId('news').textContent = newsOf(screen);

  // Each button keeps its place, so that nothing else appears under a finger.
  byId('requests').hidden = seat === null || game.isOver;
  buttons.draw.disabled = !isConnected || !isAllowed({ type: 'offer', kind: 'draw' });
  buttons.takeBack.disabled = !isConnected || !isAllowed({ type: 'offer', kind: 'take-back' });
  buttons.resign.disabled = !isAllowed({ type: 'resign' });
  buttons.accept.hidden = !isConnected || !offer || !isAllowed({ type: 'accept', kind: offer.kind });
  buttons.accept.textContent = `Accept the ${offer?.kind}`;
  buttons.decline.hidden = !isConnected || !isAllowed({ type: 'decline' });
  buttons.decline.textContent = offer?.seat === seat ? 'Withdraw' : 'Decline';
  byId('download').hidden = !game.isOver;
}

export function showNotice(text: string): void {
  byId('notice').textContent = text;
}

/** Without a connection, nobody knows whose clock is running. */
export function showClocks({ table, isConnected }: Screen, now: number): void {
  for (const seat of table.names.keys()) {
    clocks[seat] ??= viewer.appendChild(document.createElement('span'));
    clocks[seat].slot = `seat-${seat}`;
    clocks[seat].textContent = isConnected ? formatClock(table.timeLeft(seat, now) ?? 0) : '–:––';
  }
}

function noticeOf({ table, seat, absent, isConnected, isResigning, turnedAway }: Screen): string {
  if (turnedAway) return isResigning ? `${turnedAway} Your resignation was not sent.` : turnedAway;
  if (!isConnected && isResigning) return 'No connection. Your resignation will be sent when it is back.';
  if (!isConnected) return 'The connection was lost. Trying again…';
  if (isResigning) return 'Sending your resignation…';

  const names = namesAt(table);
  const role = seat === null ? 'You are watching.' : `You are ${names[seat]}.`;
  if (table.game.isOver || absent.length === 0) return role;
  const missing = new Intl.ListFormat('en').format(absent.map((other) => names[other]));
  return table.isPaused ? `${role} The clocks wait for ${missing}.` : `${role} Not connected: ${missing}.`;
}

function newsOf({ table, refusal }: Screen): string {
  const { game, offer } = table;
  const wording = { names: namesAt(table) };
  const sentences = table.events
    .filter(({ type }) => OFFER_EVENTS.includes(type))
    .map((event) => describeEvent(event, game, wording));
  if (offer) sentences.unshift(describeEvent({ type: 'offered', ...offer }, game, wording));
  if (refusal) sentences.push(describeRefusal(game, refusal, wording) ?? '');
  return sentences.join(' ');
}

function namesAt({ names }: Table): string[] {
  return names.map((name, seat) => name || `Player ${seat + 1}`);
}
