import { Game, type GameSave } from 'pente-rules';
import { think, type ThinkOptions } from 'pente-rules/engine';

self.addEventListener('message', ({ data }: MessageEvent<{ save: GameSave; options: ThinkOptions }>) => {
  const answer = think(Game.fromJSON(data.save), {
    ...data.options,
    onProgress: (progress) => self.postMessage({ progress }),
  });
  self.postMessage({ answer });
});
