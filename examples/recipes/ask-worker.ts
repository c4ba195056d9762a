import type { Action, Game } from 'pente-rules';

// A Game crosses to a Worker as its save, and the answer comes back as a plain action.
export function askWorker(worker: Worker, game: Game): Promise<Action> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ save: game.toJSON(), reply: port2 }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Action>) => {
      port1.close();
      resolve(data);
    };
  });
}
