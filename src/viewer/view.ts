import { button, stoneStyle } from '../element/bar.js';
import { drawInnerBoard } from '../element/inner-board.js';
import { GLYPHS } from '../record/glyphs.js';
import type { GameRecord, Result } from '../record/record.js';
import { isPinnedResult } from '../record/result.js';
import { shape, type Shape } from '../svg/shapes.js';
import { describeGame } from '../text/describe.js';
import { moveText } from '../text/moves.js';
import { describeRefusal } from '../text/refusals.js';
import type { Wording, WordingOptions } from '../text/wording.js';
import { MARK_TOOLS } from './edits.js';
import { drawHeading, type GameChoice } from './heading.js';
import { entryOf } from './move-list.js';
import { type Spot, stepFrom } from './tree.js';

/** All that the viewer shows around its board and its list. */
export interface View {
  readonly record: GameRecord;
  readonly spot: Spot;
  /** The end of the main line. */
  readonly end: Spot;
  readonly words: WordingOptions;
  readonly wording: Wording;
  readonly isEditable: boolean;
  /** Whether the game may go on at its end, so that an earlier position needs the way back. */
  readonly isLive: boolean;
  /** It takes the place of the status while the record is loading, or if it failed to. */
  readonly notice: string | undefined;
  readonly choice: GameChoice | undefined;
}

const ICONS = {
  first: 'M5 4v16M19 4l-9 8l9 8z',
  previous: 'M17 4l-10 8l10 8z',
  next: 'M7 4l10 8l-10 8z',
  last: 'M19 4v16M5 4l9 8l-9 8z',
};

/** The list's own content is left to `MoveList`. */
export function drawViewer(view: View): Shape[] {
  const { messages } = view.wording;
  const { label, lead, note } = entryOf(view.spot, view.wording);
  return [
    shape('div', { id: 'frame', role: 'group', tabindex: 0, 'aria-label': messages.viewerLabel() }, [
      shape('div', { id: 'top' }, [
        ...drawHeading(view.record, view.choice, view.wording),
        shape('div', { part: 'players' }, drawPlayers(view)),
      ]),
      drawInnerBoard(drawStatus(view)),
      shape('div', { part: 'steps' }, drawSteps(view)),
      shape('div', { id: 'side' }, [
        shape('div', { part: 'moves', role: 'group', 'aria-label': messages.movesLabel() }, ''),
        shape('div', { part: 'result' }, resultOf(view)),
        ...(view.isEditable ? [shape('div', { part: 'editor' }, drawEditor(view))] : []),
      ]),
    ]),
    shape(
      'div',
      { id: 'announcer', 'aria-live': 'polite' },
      view.notice ?? `${lead} ${label}. ${note}`.trim(),
    ),
  ];
}

function drawPlayers({ spot: { game }, wording }: View): Shape[] {
  return Array.from({ length: game.seatCount }, (_, seat) => {
    const color = game.colorOf(seat);
    const player = wording.player(seat, color);
    const label = wording.messages.colorName({ color });
    const hasLeft = !game.activeColors.includes(color);
    const state = hasLeft ? ' left' : !game.isOver && game.seat === seat ? ' to-move' : '';
    return shape('div', { id: `seat-${seat}`, part: `player${state}` }, [
      shape('span', {
        class: 'stone',
        style: stoneStyle(color),
        ...(player.name && { role: 'img', 'aria-label': label }),
      }),
      shape('bdi', { part: 'name' }, wording.messages.playerName(player)),
      ...(hasLeft ? [shape('small', { class: 'left' }, wording.messages.leftLabel())] : []),
      shape('slot', { name: `seat-${seat}` }),
    ]);
  });
}

function drawStatus({ record, spot, words, wording, isLive, notice }: View): Shape[] {
  const { fault, game, isEndOfGame } = spot;
  const { messages } = wording;
  if (notice !== undefined) return [shape('span', { part: 'notice' }, notice)];
  const text = fault?.action
    ? messages.illegalMove({
        text: moveText(fault.action, wording),
        reason: describeRefusal(game, fault.action, words) ?? '',
      })
    : describeSpot(spot, isEndOfGame ? record.result : 'unknown', words);
  return isLive && !isEndOfGame
    ? [button('return', 'return', messages.returnButton())]
    : [shape('span', { id: 'sentence' }, text)];
}

function resultOf({ record: { result }, end, words }: View): string {
  return result === 'unknown' && !end.game.isOver ? '' : describeSpot(end, result, words);
}

/** Nobody knows how a pinned result came about, so its `end` action must not be called a ruling. */
function describeSpot({ node, game, parent }: Spot, result: Result, words: WordingOptions): string {
  if (!parent || !game.outcome || !isPinnedResult(node)) return describeGame(game, { ...words, result });
  return describeGame(parent.game, { ...words, result: game.outcome.winner ?? 'draw' });
}

function drawSteps({ spot, wording }: View): Shape[] {
  return (Object.keys(ICONS) as (keyof typeof ICONS)[]).map((step) => {
    const label = wording.messages.stepButton({ step });
    const icon = shape('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, [
      shape('path', { d: ICONS[step] }),
    ]);
    // A button that is really disabled would lose the focus at either end of the game.
    const isDisabled = stepFrom(spot, step === 'first' || step === 'previous' ? 'previous' : 'next') === spot;
    return button('step', step, [icon], {
      'aria-label': label,
      title: label,
      'aria-disabled': String(isDisabled),
    });
  });
}

function drawEditor({ spot, wording: { messages } }: View): Shape[] {
  const field = (name: 'comment' | 'glyph' | 'tool', control: Shape): Shape =>
    shape('label', { class: name }, [shape('span', {}, messages.editLabel({ field: name })), control]);
  const option = (value: string, text: string): Shape => shape('option', { name: value, value }, text);
  const tools = (['move', ...MARK_TOOLS, 'arrow'] as const).map((tool) =>
    option(tool, messages.toolName({ tool })),
  );
  const glyphs = [option('', '–'), ...GLYPHS.map((glyph) => option(glyph, glyph))];
  return [
    field('comment', shape('textarea', { id: 'comment', rows: 2 })),
    field('glyph', shape('select', { id: 'glyph', ...(spot.depth === 0 && { disabled: '' }) }, glyphs)),
    field('tool', shape('select', { id: 'tool' }, tools)),
    button('edit', 'promote', messages.editButton({ edit: 'promote' }), {
      'aria-disabled': String(spot.isMainLine),
    }),
    button('edit', 'delete', messages.editButton({ edit: 'delete' }), {
      'aria-disabled': String(spot.depth === 0),
    }),
  ];
}
