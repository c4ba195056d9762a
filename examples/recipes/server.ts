import { type ActionInput, type ErrorCode, type Game, isPenteError } from 'pente-rules';
import { type WebSocket, WebSocketServer } from 'ws';

/** The game after a seat's message, or why it was refused. `apply` checks any value, junk included. */
export function referee(
  game: Game,
  seat: number,
  text: string,
): { next: Game } | { code: ErrorCode; message: string } {
  try {
    return { next: game.apply(JSON.parse(text) as ActionInput, { seat }) };
  } catch (error) {
    return isPenteError(error)
      ? { code: error.code, message: error.message }
      : { code: 'invalid-action', message: 'send JSON' };
  }
}

/** Hosts one game. A client connects to `/<token>`, where `tokens[seat]` is that seat's secret. */
export function hostGame(start: Game, tokens: readonly string[], port = 0): WebSocketServer {
  const server = new WebSocketServer({ host: '127.0.0.1', port, maxPayload: 1024 });
  const seated = new Set<WebSocket>();
  let game = start;

  server.on('connection', (socket, request) => {
    socket.on('error', () => socket.terminate());
    const seat = tokens.findIndex((token) => request.url === `/${token}`);
    if (seat < 0) return socket.close(4001, 'unknown token');

    // The save brings a new or returning client up to date.
    socket.send(JSON.stringify({ type: 'game', seat, save: game }));
    seated.add(socket);
    socket.on('close', () => seated.delete(socket));
    socket.on('message', (data: Buffer) => {
      const verdict = referee(game, seat, data.toString());
      if ('code' in verdict) return socket.send(JSON.stringify({ type: 'refused', ...verdict }));
      game = verdict.next;
      for (const client of seated)
        client.send(JSON.stringify({ type: 'action', action: game.history.at(-1) }));
    });
  });
  return server;
}
