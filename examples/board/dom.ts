import 'pente-rules/viewer';
import type { PenteViewer } from 'pente-rules/viewer';

export const part = <Kind extends Element = HTMLElement>(id: string): Kind =>
  document.querySelector(`#${id}`) as Kind;
export const input = part<HTMLInputElement>;
export const select = part<HTMLSelectElement>;
export const viewer = part<PenteViewer>('viewer');

/** The second click of a double click does nothing. */
export function onClick(id: string, listener: () => unknown): void {
  part(id).addEventListener('click', ({ detail }) => detail > 1 || listener());
}

export const setEnabled = (id: string, isEnabled: boolean): boolean =>
  part(id).toggleAttribute('disabled', !isEnabled);

/** Strings become text nodes, so nothing from a file is ever read as markup. */
export function html(
  tag: string,
  properties: Partial<HTMLAnchorElement> = {},
  ...children: (Node | string)[]
): HTMLElement {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const MESSAGE_MS = 8000;
let messageTimer: number | undefined;

export function showMessage(text: string): void {
  part('message').textContent = text;
  clearTimeout(messageTimer);
  messageTimer = window.setTimeout(() => (part('message').textContent = ''), MESSAGE_MS);
}

export const report = (what: string) => (error: unknown) =>
  showMessage(`${what}: ${(error as Error).message}`);
export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
