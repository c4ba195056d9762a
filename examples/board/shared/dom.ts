export function byId<Kind extends Element = HTMLElement>(id: string): Kind {
  return document.querySelector(`#${id}`) as Kind;
}

/** Strings become text nodes, so nothing from a file is ever read as markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The second click of a double click does nothing. */
export function onClick(id: string, listener: () => void): void {
  byId(id).addEventListener('click', ({ detail: clicks }) => {
    if (clicks <= 1) listener();
  });
}

export function setEnabled(id: string, isEnabled: boolean): void {
  byId<HTMLButtonElement>(id).disabled = !isEnabled;
}

export function showMessage(text: string): void {
  byId('message').textContent = text;
}

export function showFailure(what: string, error: unknown): void {
  showMessage(`${what}: ${(error as Error).message}`);
  byId('message').scrollIntoView({ block: 'nearest' });
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  create('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}
