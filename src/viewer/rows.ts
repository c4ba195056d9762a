import { type Spot, trailTo } from './tree.js';

/** Moves that follow one another, or the first moves of variations that are folded. */
export interface Row {
  /** 0 for the main line. */
  readonly level: number;
  readonly isFolded: boolean;
  readonly spots: Spot[];
}

/** The variations that have to be open for a spot to be seen, each by its first move. */
export function variationsAround(spot: Spot): Spot[] {
  return trailTo(spot).filter(({ index }) => index > 0);
}

/** Lays a tree out as a book does: the variations of a move follow it, and then its own line goes on. */
export function rowsOf(root: Spot, isOpen: (variation: Spot) => boolean): Row[] {
  const rows: Row[] = [];
  const waiting = [{ first: root, level: 0, isFolded: false }];
  for (let line = waiting.pop(); line !== undefined; line = waiting.pop()) {
    const { first, level, isFolded } = line;
    const above = rows[rows.length - 1] as Row | undefined;
    if (isFolded && above?.isFolded && above.level === level) {
      above.spots.push(first);
      continue;
    }
    const spots = [first];
    rows.push({ level, isFolded, spots });
    if (isFolded) continue;

    let last = first;
    while (last.children.length > 0 && alternativesTo(last).length === 0) {
      last = last.children[0];
      spots.push(last);
    }
    // A stack, so in reverse.
    if (last.children.length > 0) waiting.push({ first: last.children[0], level, isFolded: false });
    for (const other of alternativesTo(last).reverse())
      waiting.push({ first: other, level: level + 1, isFolded: !isOpen(other) });
  }
  return rows;
}

function alternativesTo({ parent, index }: Spot): Spot[] {
  return parent && index === 0 ? parent.children.slice(1) : [];
}
