// @vitest-environment jsdom
import { configureStore } from '@reduxjs/toolkit';
import { createStore, Game } from 'pente-rules';
import { act, createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, test, vi } from 'vitest';
import { createApp, nextTick } from 'vue';
import { Board as ReactBoard } from '../../examples/recipes/react.js';
import { pente, selectGame } from '../../examples/recipes/redux.js';
import { game, status } from '../../examples/recipes/svelte.js';
import { Board as VueBoard } from '../../examples/recipes/vue.js';

const button = (root, point) =>
  [...root.querySelectorAll('button')].find(({ textContent }) => textContent === point);
const look = (root, point) => [button(root, point).className, button(root, point).disabled];

test('React', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const root = document.createElement('div');
  const store = createStore(Game.create({ size: 9 }));
  await act(() => createRoot(root).render(createElement(ReactBoard, { store })));
  await act(() => button(root, 'E5').click());
  expect(look(root, 'E5')).toEqual(['white', true]);
  await act(() => store.undo());
  expect([look(root, 'E5'), button(root, 'Redo').disabled]).toEqual([['empty', false], false]);
  await act(() => store.reset());
  expect(button(root, 'Redo').disabled).toBe(true);
});

test('Vue', async () => {
  const root = document.createElement('div');
  createApp(VueBoard).mount(root);
  for (const point of ['E5', 'F5']) {
    button(root, point).click();
    await nextTick();
  }
  expect([look(root, 'E5'), look(root, 'F5'), look(root, 'G5')]).toEqual([
    ['white', true],
    ['black', true],
    ['empty', false],
  ]);
});

test('Svelte', () => {
  const shown = [];
  const stop = status.subscribe((text) => shown.push(text));
  game.place('K10');
  game.resign(1);
  stop();
  game.undo();
  expect(shown).toEqual(['white to move', 'black to move', 'Game over']);
});

test('Redux Toolkit', () => {
  const complaints = vi.spyOn(console, 'error');
  const store = configureStore({ reducer: { pente: pente.reducer } });
  store.dispatch(pente.actions.played({ type: 'place', point: 'K10' }));
  const first = selectGame(store.getState());
  store.dispatch(pente.actions.played({ type: 'place', point: 'K10' }));
  expect(first).toEqual(Game.fromMoves(['K10']));
  expect(selectGame(store.getState())).toBe(first);
  expect(store.getState().pente.refusal).toContain('K10 is occupied');
  expect(complaints).not.toHaveBeenCalled();
});
