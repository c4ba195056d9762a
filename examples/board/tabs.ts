import { byId } from './dom.js';
import type { Desk } from './state/desk.js';
import { TABS } from './state/storage.js';

/** The tabs are radio buttons, so the browser gives them their keys. */
export function mountTabs(desk: Desk): void {
  for (const tab of TABS) {
    const button = byId(`${tab}-tab`, HTMLInputElement);
    button.addEventListener('change', () => desk.update({ tab }));
    desk.subscribe(() => {
      button.checked = desk.state.tab === tab;
      byId(`${tab}-panel`, HTMLElement).hidden = !button.checked;
    });
  }
}
