import type { Store } from 'pente-rules';
import { type ReactNode, useSyncExternalStore } from 'react';

export function Board({ store }: { store: Store }): ReactNode {
  const { game, canUndo, canRedo } = useSyncExternalStore(store.subscribe, store.getState, store.getState);
  return (
    <>
      {game.board.map((row, y) => (
        <div key={y}>
          {row.map((stone, x) => (
            <button
              key={x}
              className={stone ?? 'empty'}
              disabled={!game.isLegal({ x, y })}
              onClick={() => store.place({ x, y })}
            >
              {game.toPoint({ x, y })}
            </button>
          ))}
        </div>
      ))}
      <button disabled={!canUndo} onClick={store.undo}>
        Undo
      </button>
      <button disabled={!canRedo} onClick={store.redo}>
        Redo
      </button>
    </>
  );
}
