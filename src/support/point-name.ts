// These types stand below the board, because an error names its point.

/**
 * A column's letter: A to Z without I, as on a Go board.
 * @category Board
 */
// prettier-ignore
export type Column =
  | 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'J' | 'K' | 'L' | 'M' | 'N'
  | 'O' | 'P' | 'Q' | 'R' | 'S' | 'T' | 'U' | 'V' | 'W' | 'X' | 'Y' | 'Z';

/**
 * A point's name, such as `'K10'`: its column, then its row, counted from 1 at the bottom.
 * @category Board
 */
export type Point = `${Column}${number}`;
