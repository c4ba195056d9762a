import type { Size, XY } from '../board/point.js';

/** The columns and rows that a picture shows, the last ones included. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const CROP_MARGIN = 2;

export function wholeBoard({ width, height }: Size): Frame {
  return { left: 0, top: 0, right: width - 1, bottom: height - 1 };
}

/** With no points to keep, that is the whole board. */
export function frameAround(points: readonly XY[], size: Size): Frame {
  const whole = wholeBoard(size);
  if (points.length === 0) return whole;
  return points.reduce<Frame>(
    (frame, { x, y }) => ({
      left: Math.min(frame.left, Math.max(x - CROP_MARGIN, 0)),
      top: Math.min(frame.top, Math.max(y - CROP_MARGIN, 0)),
      right: Math.max(frame.right, Math.min(x + CROP_MARGIN, whole.right)),
      bottom: Math.max(frame.bottom, Math.min(y + CROP_MARGIN, whole.bottom)),
    }),
    { left: whole.right, top: whole.bottom, right: 0, bottom: 0 },
  );
}

export function isInFrame({ left, top, right, bottom }: Frame, { x, y }: XY): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
