import { type Game, isPenteError, parseAction } from 'pente-rules';
import { type WebSocket, WebSocketServer } from 'ws';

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
      try {
        const action = parseAction(JSON.parse(data.toString()));
        game = game.apply(action, { seat });
        for (const client of seated) client.send(JSON.stringify({ type: 'action', action }));
      } catch (error) {
        const { code, message } = isPenteError(error)
          ? error
          : { code: 'invalid-action', message: 'send JSON' };
        socket.send(JSON.stringify({ type: 'refused', code, message }));
      }
    });
  });
  return server;
}
