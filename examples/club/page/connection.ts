// A WebSocket that notices when it has gone silent, and connects again.
import type { TableRequest } from 'pente-rules/table';
import { type Message, SILENCE_MS, TURNED_AWAY } from '../messages.js';

const RETRY_MS = 1000;

export interface Listener {
  onMessage(message: Message): void;
  /** With a `reason`, the server has turned this page away, and no new attempt follows. */
  onLost(reason?: string): void;
}

/** Returns a function that sends a request, if there is a connection. */
export function connect(secret: string | undefined, listener: Listener): (request: TableRequest) => void {
  const address = location.href.split('#')[0].replace(/^http/, 'ws');
  let socket: WebSocket;
  let silence: number | undefined;

  function open(): void {
    socket = new WebSocket(address, secret);
    socket.onmessage = ({ data }) => {
      expectMessage();
      listener.onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => giveUp(code === TURNED_AWAY ? reason : undefined);
    expectMessage();
  }

  // A dead connection may never fire `close`.
  function expectMessage(): void {
    clearTimeout(silence);
    silence = window.setTimeout(() => giveUp(), SILENCE_MS);
  }

  function giveUp(reason?: string): void {
    clearTimeout(silence);
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
    listener.onLost(reason);
    if (reason === undefined) setTimeout(open, RETRY_MS);
  }

  open();
  return (request) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  };
}
