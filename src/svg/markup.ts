import type { XY } from '../board/point.js';

/** Text that is known to be well-formed SVG. */
export type Markup = string;

type Attributes = Readonly<Record<string, string | number>>;

/** The distance between two points. It keeps every coordinate a whole number. */
export const UNIT = 32;

/** Each is the CSS variable `--pente-` and its name, and has this color where that is not set. */
const PALETTE = {
  board: '#e3b873',
  grid: '#573a17',
  outline: '#2b2013',
  zone: '#a8231a',
  line: '#00b8e6',
  capture: '#b3150c',
  white: '#f8f6f0',
  black: '#1e2024',
  red: '#c92f26',
  blue: '#2a63c4',
  green: '#217f3c',
  yellow: '#ffdd1f',
  power: '#8f4bd1',
  'on-light': '#16181b',
  'on-dark': '#ffffff',
};

export type Paint = keyof typeof PALETTE;

/** The attributes serve a renderer that knows no CSS variables. With no ids and no style sheet, pictures cannot disturb each other. */
export function painted(paints: { readonly fill?: Paint; readonly stroke?: Paint }): Attributes {
  const entries = Object.entries(paints);
  return {
    fill: 'none',
    ...Object.fromEntries(entries.map(([property, paint]) => [property, PALETTE[paint]])),
    style: entries
      .map(([property, paint]) => `${property}:var(--pente-${paint},${PALETTE[paint]})`)
      .join(';'),
  };
}

export function element(name: string, attributes: Attributes, ...children: Markup[]): Markup {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${pairs.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

/** Nothing at all if it would be empty. */
export function group(name: string, attributes: Attributes, children: readonly Markup[]): Markup {
  return children.length > 0
    ? element('g', { class: `pente-${name}`, ...attributes }, children.join(''))
    : '';
}

export function circle({ x, y }: XY, radius: number, attributes: Attributes = {}): Markup {
  return element('circle', { cx: x * UNIT, cy: y * UNIT, r: radius, ...attributes });
}

export function text({ x, y }: XY, content: string, attributes: Attributes = {}): Markup {
  return element('text', { x: x * UNIT, y: y * UNIT, dy: '0.35em', ...attributes }, escaped(content));
}

/** The path data of a straight line. */
export function segment(from: XY, to: XY): string {
  return `M${from.x * UNIT} ${from.y * UNIT}L${to.x * UNIT} ${to.y * UNIT}`;
}

/** XML has no way to write most control characters, or half of a surrogate pair. */
export function escaped(content: string): Markup {
  return content
    .replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
