import type { Shape } from '../svg/shapes.js';

// Nothing here parses markup, so names stay text, and a strict Content Security Policy has nothing to refuse.

const SVG = 'http://www.w3.org/2000/svg';

/** What each node was last made to show. */
const shown = new WeakMap<Element, { key: string; shape: Shape }>();

/** A group keeps its node while its content changes. Any other shape is known by all that it is. */
function keyOf({ name, attributes, content }: Shape): string {
  const identity = attributes.id ?? attributes.name ?? attributes.part ?? attributes.class;
  return identity === undefined ? JSON.stringify([name, attributes, content]) : `${name} ${identity}`;
}

/** Makes a node's children show `shapes`, and touches only those that differ. */
export function update(parent: Element | ShadowRoot, shapes: readonly Shape[]): void {
  const old = new Map([...parent.children].map((node) => [shown.get(node)?.key, node]));
  const nodes = shapes.map((shape) => {
    const key = keyOf(shape);
    const isInSvg = shape.name === 'svg' || isSvg(parent);
    const node =
      old.get(key) ??
      (isInSvg ? document.createElementNS(SVG, shape.name) : document.createElement(shape.name));
    old.delete(key);
    fill(node, shape, key);
    return node;
  });
  const kept = new Set(nodes);
  for (const node of [...parent.children]) if (shown.has(node) && !kept.has(node)) node.remove();
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next) next = next.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

/** Not `instanceof`, which fails for a node that has moved to an iframe. */
export function isSvg(node: EventTarget | null): boolean {
  return (node as Element | null)?.namespaceURI === SVG;
}

function fill(node: Element, shape: Shape, key: string): void {
  const last = shown.get(node)?.shape;
  if (last === shape) return;
  const { attributes, content } = shape;
  const before = last?.attributes ?? {};
  shown.set(node, { key, shape });
  for (const name in before) if (!(name in attributes)) node.removeAttribute(name);
  if (typeof last?.content === 'string' && typeof content !== 'string') node.textContent = '';
  for (const [name, value] of Object.entries(attributes)) {
    if (before[name] === value) continue;
    if (name === 'style') (node as SVGElement).style.cssText = String(value);
    else node.setAttribute(name, String(value));
  }
  if (typeof content === 'string') {
    if (last?.content !== content) node.textContent = content;
  } else if (content.length > 0 || last?.content.length) update(node, content);
}

/** A sheet belongs to one document. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Call it whenever the element is connected, since it may have moved to another document. */
export function addStyles(root: ShadowRoot, css: string): void {
  const { ownerDocument } = root;
  // Safari before 16.4 cannot share a sheet.
  if (root.adoptedStyleSheets === undefined) {
    if (!root.querySelector('style'))
      root.append(Object.assign(document.createElement('style'), { textContent: css }));
    return;
  }
  if (ownerDocument.defaultView === null) return;
  const known = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  const sheet = known.get(css) ?? new ownerDocument.defaultView.CSSStyleSheet();
  if (!known.has(css)) sheet.replaceSync(css);
  sheets.set(ownerDocument, known.set(css, sheet));
  root.adoptedStyleSheets = [sheet];
}
