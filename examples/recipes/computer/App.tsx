import { Game } from 'pente-rules';
import 'pente-rules/element';
import { createEngine } from 'pente-rules/worker';
import { type ReactNode, useEffect, useState } from 'react';

const engine = createEngine();

export default function App(): ReactNode {
  const [game, setGame] = useState(() => Game.create('tournament'));
  // While React hydrates a page from a server, it gives a custom element no properties and no listeners.
  const [isMounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  useEffect(() => {
    if (game.isOver || game.seat === 0) return undefined;
    const stop = new AbortController();
    engine.think(game, { level: 4, signal: stop.signal }).then(
      ({ action }) => setGame(game.apply(action)),
      (error) => stop.signal.aborted || console.error(error),
    );
    return () => stop.abort();
  }, [game]);
  return isMounted && <pente-board game={game} seats="0" onmove={({ detail }) => setGame(detail.game)} />;
}
