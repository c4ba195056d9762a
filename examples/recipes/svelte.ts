import { createStore } from 'pente-rules';
import { derived } from 'svelte/store';

// The store keeps Svelte's contract, so a component reads the current Game as `$game`.
export const game = createStore();

export const status = derived(game, ($game) => ($game.isOver ? 'Game over' : `${$game.turn} to move`));
