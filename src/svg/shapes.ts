import type { XY } from '../board/point.js';

type Attributes = Readonly<Record<string, string | number>>;

/** One SVG element. `renderSvg` writes these as text, and `<pente-board>` puts them in a page. */
export interface Shape {
  readonly name: string;
  readonly attributes: Attributes;
  readonly content: string | readonly Shape[];
}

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
  arrow: '#12703a',
  focus: '#0b57d0',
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

export function cssColor(paint: Paint): string {
  return `var(--pente-${paint},${PALETTE[paint]})`;
}

/** The attributes serve a renderer that knows no CSS variables. With no ids and no style sheet, pictures cannot disturb each other. */
export function painted(paints: { readonly fill?: Paint; readonly stroke?: Paint }): Attributes {
  const entries = Object.entries(paints);
  return {
    fill: 'none',
    ...Object.fromEntries(entries.map(([property, paint]) => [property, PALETTE[paint]])),
    style: entries.map(([property, paint]) => `${property}:${cssColor(paint)}`).join(';'),
  };
}

export function shape(name: string, attributes: Attributes, content: Shape['content'] = []): Shape {
  return { name, attributes, content };
}

export function group(name: string, attributes: Attributes, children: readonly Shape[]): Shape {
  return shape('g', { class: `pente-${name}`, ...attributes }, children);
}

export function circle({ x, y }: XY, radius: number, attributes: Attributes = {}): Shape {
  return shape('circle', { cx: x * UNIT, cy: y * UNIT, r: radius, ...attributes });
}

export function text({ x, y }: XY, content: string, attributes: Attributes = {}): Shape {
  return shape('text', { x: x * UNIT, y: y * UNIT, dy: '0.35em', ...attributes }, content);
}

/** The path data of a straight line. */
export function segment(from: XY, to: XY): string {
  return `M${from.x * UNIT} ${from.y * UNIT}L${to.x * UNIT} ${to.y * UNIT}`;
}
