import type { Shape } from '../svg/shapes.js';

// Nothing here parses markup, so names stay text, and a strict Content Security Policy has nothing to refuse.

const SVG = 'http://www.w3.org/2000/svg';

/** What each node was last made to show. */
const shown = new WeakMap<Element, { key: string; shape: Shape }>();

/** A group keeps its node while its content changes. Any other shape is known by all that it is. */
function keyOf({ name, attributes, content }: Shape): string {
  const identity = attributes.id ?? attributes.part ?? attributes.class;
  return identity === undefined ? JSON.stringify([name, attributes, content]) : `${name} ${identity}`;
}

/** Makes a node's children show `shapes`, and touches only those that differ. */
export function update(parent: Element | ShadowRoot, shapes: readonly Shape[]): void {
  const old = new Map([...parent.children].map((node) => [shown.get(node)?.key, node]));
  const nodes = shapes.map((shape) => {
    const key = keyOf(shape);
    const isSvg = shape.name === 'svg' || parent instanceof SVGElement;
    const node =
      old.get(key) ??
      (isSvg ? document.createElementNS(SVG, shape.name) : document.createElement(shape.name));
    old.delete(key);
    fill(node, shape, key);
    return node;
  });
  for (const node of [...parent.children]) if (shown.has(node) && !nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

function fill(node: Element, shape: Shape, key: string): void {
  const last = shown.get(node)?.shape;
  if (last === shape) return;
  const { attributes, content } = shape;
  const before = last?.attributes ?? {};
  shown.set(node, { key, shape });
  for (const [name, value] of Object.entries(attributes)) {
    if (before[name] === value) continue;
    if (name === 'style') (node as SVGElement).style.cssText = String(value);
    else node.setAttribute(name, String(value));
  }
  if (typeof content !== 'string') update(node, content);
  else if (node.textContent !== content) node.textContent = content;
}

let sheet: CSSStyleSheet | undefined;

export function addStyles(root: ShadowRoot, css: string): void {
  // Safari before 16.4 cannot share a sheet.
  if (root.adoptedStyleSheets === undefined)
    return void root.append(Object.assign(document.createElement('style'), { textContent: css }));
  if (sheet === undefined) (sheet = new CSSStyleSheet()).replaceSync(css);
  root.adoptedStyleSheets = [sheet];
}
