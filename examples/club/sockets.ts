// Lets pages in, and drops those that have gone silent or that send too much.
import { createHash } from 'node:crypto';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Club, type Guest, now } from './club.js';
import { HEARTBEAT_MS, type Message, SILENCE_MS, TURNED_AWAY } from './messages.js';

const MOST_BYTES_A_MESSAGE = 500;
const MOST_MESSAGES_A_SECOND = 10;
const MOST_UNSENT_BYTES = 1_000_000;
const MOST_PAGES_A_SEAT = 5;
const MOST_SPECTATORS = 200;

export function acceptGuests(server: Server, club: Club, secrets: readonly string[]): void {
  const sockets = new WeakMap<Guest, WebSocket>();
  // Comparing hashes takes a time that says nothing about the secret.
  const hashes = secrets.map(hashOf);

  new WebSocketServer({ server, maxPayload: MOST_BYTES_A_MESSAGE }).on('connection', (socket) => {
    socket.on('error', () => socket.terminate());
    // The secret comes as the subprotocol, which stays out of a proxy's log of addresses.
    const seat = socket.protocol === '' ? null : hashes.indexOf(hashOf(socket.protocol));
    const others = [...club.guests].filter((other) => other.seat === seat);
    if (seat === -1) return socket.close(TURNED_AWAY, 'This link is not for this game.');
    if (seat === null && others.length >= MOST_SPECTATORS)
      return socket.close(TURNED_AWAY, 'There are too many spectators.');
    if (seat !== null && others.length >= MOST_PAGES_A_SEAT) {
      sockets.get(others[0])?.close(TURNED_AWAY, 'This seat is open in another window.');
      club.leave(others[0]);
    }

    const guest: Guest = { seat, send: (message) => send(socket, message) };
    sockets.set(guest, socket);
    socket.on('close', () => club.leave(guest));
    keepAlive(socket);
    passOnRequests(socket, guest, club);
    club.enter(guest);
  });
}

/** The heartbeat also stops a proxy from closing a quiet connection. */
function keepAlive(socket: WebSocket): void {
  const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
  const heartbeat = setInterval(() => {
    socket.ping();
    send(socket, { type: 'heartbeat', now: now() });
  }, HEARTBEAT_MS);
  socket.on('pong', () => silence.refresh());
  socket.on('close', () => {
    clearTimeout(silence);
    clearInterval(heartbeat);
  });
}

function passOnRequests(socket: WebSocket, guest: Guest, club: Club): void {
  let recent: number[] = [];
  socket.on('message', (data: Buffer) => {
    recent = [...recent.filter((moment) => moment > now() - 1000), now()];
    const isWelcome = recent.length <= MOST_MESSAGES_A_SECOND && socket.readyState === socket.OPEN;
    if (isWelcome && guest.seat !== null) club.receive(guest, guest.seat, parsed(data.toString()));
    else socket.terminate();
  });
}

/** The table refuses text that is not JSON, like any other junk. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function send(socket: WebSocket, message: Message): void {
  if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(message));
}

function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
