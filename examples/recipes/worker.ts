import { Game, type GameSave } from 'pente-rules';
import { chooseAction } from '../bot.js';

self.addEventListener('message', ({ data }: MessageEvent<{ save: GameSave; reply: MessagePort }>) => {
  data.reply.postMessage(chooseAction(Game.fromJSON(data.save)));
});
