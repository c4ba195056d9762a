import type { Game, Store } from 'pente-rules';
import { byId, html } from './dom.js';

export function mountMoveList(store: Store): void {
  const list = byId('moves', HTMLElement);
  let listed: readonly Game[] = [];
  let buttons: HTMLElement[] = [];

  store.subscribe(() => {
    // Rebuilt only when the timeline changes, so that a jump keeps the keyboard's focus.
    if (listed !== store.timeline) {
      listed = store.timeline;
      buttons = listed.map((game, index) => moveButton(game, () => store.goTo(index)));
      list.replaceChildren(...buttons.map((button) => html('li', {}, button)));
    }
    buttons.forEach((button, index) => {
      button.setAttribute('aria-current', String(index === store.index));
      button.classList.toggle('undone', index > store.index);
    });
    list.scrollTop = buttons[store.index].offsetTop - list.clientHeight / 2;
  });
}

function moveButton(game: Game, jump: () => void): HTMLElement {
  const event = game.events.at(0);
  const mark = game.events.some(({ type }) => type === 'captured' || type === 'poofed') ? '*' : '';
  const button =
    event?.type === 'placed'
      ? html('button', { class: event.stone }, `${game.ply}. ${event.point}${mark}`)
      : html('button', {}, event?.type === 'chose' ? `Chose ${event.choice}` : event ? 'End' : 'Start');
  button.addEventListener('click', jump);
  return button;
}
