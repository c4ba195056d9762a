import type { Color } from '../rules/options.js';
import type { Point } from '../support/point-name.js';
import { cssColor, shape, type Shape } from '../svg/shapes.js';
import type { View } from './view.js';

export function button(
  kind: string,
  id: string,
  label: Shape['content'],
  more: Shape['attributes'] = {},
): Shape {
  return shape('button', { id, type: 'button', part: `button ${kind}`, ...more }, label);
}

/** For an element of the class `stone`, which has a stone of that color before its text. */
export function stoneStyle(color: Color): string {
  return `--stone:${cssColor(color)}`;
}

/** What stands under the board. Each button's `id` says what it does. */
export function drawBar(view: View, tapped: Point | undefined): Shape[] {
  const { game, settings, wording, mayAct, isPicture, isPowerChosen, isRefusal } = view;
  const { messages } = wording;
  if (tapped) return [button('confirm', 'confirm', messages.confirmButton({ point: wording.point(tapped) }))];

  const hasStatus = !isPicture || game.isOver || isRefusal || settings.status === 'always';
  const hasCaptures = game.rules.captureLengths.length > 0 && game.phase !== 'choose';
  const powerLeft = mayAct && game.phase === 'place' ? game.powerStonesLeft(game.turn) : 0;
  const controls = [
    ...(hasCaptures ? [drawCaptures(view)] : []),
    ...(mayAct ? game.choices() : []).map((choice) =>
      button('choice', choice, messages.choiceButton({ choice })),
    ),
    ...(powerLeft > 0
      ? [
          button('power', 'power', messages.powerButton({ count: powerLeft }), {
            'aria-pressed': String(isPowerChosen),
          }),
        ]
      : []),
  ];
  return [...(hasStatus ? [drawStatus(view)] : []), shape('div', { id: 'controls' }, controls)];
}

/** The viewer and the puzzle put their own sentence in the slot. */
function drawStatus({ game, status, isRefusal }: View): Shape {
  const part = `status${isRefusal ? ' refusal' : game.isOver ? ' result' : ''}`;
  return shape(
    'span',
    { id: 'status', part },
    isRefusal ? status : [shape('slot', { name: 'status' }, status)],
  );
}

function drawCaptures({ game, wording }: View): Shape {
  const { colors, capturedStonesToWin: target } = game.rules;
  const counts = colors.map((color) => {
    const count = game.stonesCapturedBy(color);
    const label = wording.messages.capturesLabel({ ...wording.side(game, color), count, target });
    const attributes = {
      class: `stone ${color}`,
      role: 'img',
      'aria-label': label,
      title: label,
      style: stoneStyle(color),
    };
    return shape('span', attributes, target ? `${count}/${target}` : `${count}`);
  });
  return shape('span', { part: 'captures' }, counts);
}
