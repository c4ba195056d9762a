import { gridOf } from '../board/grid.js';
import { type Lettering, readLettering } from '../board/lettering.js';
import { readGame } from '../game/access.js';
import type { Game } from '../game/game.js';
import { type Mark, readArrows, readMarks } from '../record/marks.js';
import { checkText } from '../record/record.js';
import { readFlag, readOptions } from '../support/input.js';
import type { Arrow } from './marks.js';
import { drawPicture, frameOf } from './picture.js';
import { shape, type Shape } from './shapes.js';

/**
 * What {@link renderSvg} draws.
 * @category Pictures
 */
export interface SvgOptions {
  /** Letters and numbers around the board. Default: true. */
  readonly coordinates?: boolean | undefined;
  /** A dot on the last stone, and faint copies of the stones that it captured. Default: true. */
  readonly lastMove?: boolean | undefined;
  /** Shapes and labels, such as those of `annotationsAt`. */
  readonly marks?: readonly Mark[] | undefined;
  /** Arrows between points. */
  readonly arrows?: readonly Arrow[] | undefined;
  /** Puts the number of its move on each stone. */
  readonly numbers?: boolean | undefined;
  /** The letters of the columns. Default: `'pente'`, which skips I. */
  readonly lettering?: Lettering | undefined;
  /** Set it to `false` for a file that another program will convert, as many cannot read CSS variables. */
  readonly cssVariables?: boolean | undefined;
  /** Shows only the part of the board that has stones or marks, with two more lines around it. */
  readonly crop?: boolean | undefined;
  /** The picture's name, for screen readers and tooltips. Default: the state of the game. */
  readonly title?: string | undefined;
}

const CODE = 'invalid-argument';
const OPTIONS = [
  'coordinates',
  'lastMove',
  'marks',
  'arrows',
  'numbers',
  'lettering',
  'cssVariables',
  'crop',
  'title',
];

/**
 * One self-contained SVG picture of a game. CSS variables such as `--pente-board` restyle it.
 *
 * @throws `invalid-argument` for a bad option, or the code of a mark's bad point.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { renderSvg } from 'pente-rules/svg';
 *
 * const picture = renderSvg(Game.fromMoves(['K10', 'L9']), { crop: true, marks: [{ point: 'N10', label: 'A' }] });
 * picture.startsWith('<svg'); // => true
 * ```
 * @category Pictures
 */
export function renderSvg(game: Game, options?: SvgOptions): string {
  const settings = readSvgOptions(readGame(game), options);
  const { box, attributes, board, stones, notes } = drawPicture(game, frameOf(game, settings), settings);
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    ...attributes,
    width: box.width,
    height: box.height,
    role: 'img',
  };
  const picture = shape('svg', root, [shape('title', {}, settings.title), ...board, ...stones, ...notes]);
  return markupOf(picture, settings.cssVariables);
}

function readSvgOptions(game: Game, options: unknown): Required<SvgOptions> {
  const fields = readOptions(options, OPTIONS);
  const {
    coordinates = true,
    lastMove = true,
    cssVariables = true,
    marks = [],
    arrows = [],
    title = describe(game),
  } = fields;
  return {
    coordinates: readFlag(CODE, 'coordinates', coordinates),
    lastMove: readFlag(CODE, 'lastMove', lastMove),
    marks: readMarks(marks, gridOf(game.rules)),
    arrows: readArrows(arrows, gridOf(game.rules)),
    numbers: readFlag(CODE, 'numbers', fields.numbers),
    lettering: readLettering(fields.lettering),
    cssVariables: readFlag(CODE, 'cssVariables', cssVariables),
    crop: readFlag(CODE, 'crop', fields.crop),
    title: checkText('title', title),
  };
}

function markupOf({ name, attributes, content }: Shape, cssVariables: boolean): string {
  const inner =
    typeof content === 'string'
      ? escaped(content)
      : content.map((child) => markupOf(child, cssVariables)).join('');
  if (name === 'g' && inner === '') return '';
  const pairs = Object.entries(attributes)
    .filter(([key]) => cssVariables || key !== 'style')
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${pairs.join('')}${inner === '' ? '/>' : `>${inner}</${name}>`}`;
}

/** XML has no way to write most control characters, or half of a surrogate pair. */
function escaped(content: string): string {
  return content
    .replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function describe({ rules, outcome, turn }: Game): string {
  const state =
    outcome === null ? `${turn} to move` : outcome.winner === null ? 'drawn' : `won by ${outcome.winner}`;
  return `A ${rules.width}×${rules.height} board, ${state}`;
}
