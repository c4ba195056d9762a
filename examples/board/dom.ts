type Attributes = Record<string, string | number | boolean>;

export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

export const part = (id: string): HTMLElement => byId(id, HTMLElement);
export const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);
export const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);

export function onClick(id: string, listener: () => unknown): void {
  part(id).addEventListener('click', listener);
}

export function setEnabled(id: string, isEnabled: boolean): void {
  byId(id, HTMLButtonElement).disabled = !isEnabled;
}

/** Strings become text nodes, so nothing from a file is ever read as markup. */
export function html(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function button(
  onPress: () => unknown,
  attributes: Attributes,
  ...children: (Node | string)[]
): HTMLElement {
  const element = html('button', attributes, ...children);
  element.addEventListener('click', onPress);
  return element;
}

const MESSAGE_MS = 8000;
let messageTimer: number | undefined;

export function showMessage(text: string): void {
  part('message').textContent = text;
  clearTimeout(messageTimer);
  messageTimer = window.setTimeout(() => (part('message').textContent = ''), MESSAGE_MS);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
