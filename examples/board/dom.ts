type Attributes = Record<string, string | number | boolean>;

export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

export function onClick(id: string, listener: () => void): void {
  byId(id, HTMLButtonElement).addEventListener('click', listener);
}

export function setEnabled(id: string, isEnabled: boolean): void {
  byId(id, HTMLButtonElement).disabled = !isEnabled;
}

/** Text that is the same is left alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

// Children that are strings become text nodes, so nothing from a file is ever read as markup.

export function html(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): HTMLElement {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

function filled<Kind extends Element>(
  element: Kind,
  attributes: Attributes,
  children: (Node | string)[],
): Kind {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

const MESSAGE_MS = 8000;
let messageTimer: number | undefined;

export function showMessage(text: string): void {
  setText('message', text);
  clearTimeout(messageTimer);
  messageTimer = window.setTimeout(() => setText('message', ''), MESSAGE_MS);
}
