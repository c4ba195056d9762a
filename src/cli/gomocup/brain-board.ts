import { Game, type Rules, type XY } from '../../index.js';
import { pointText, readPoint } from './protocol.js';

/** 0 is the color that starts. */
type Side = 0 | 1;

/** The stones that a manager has told a brain about, in order. The rules may arrive later, so it does not keep a `Game`. */
export class BrainBoard {
  constructor(
    readonly stones: readonly { readonly point: XY; readonly side: Side }[] = [],
    readonly toMove: Side = 0,
  ) {}

  /** From the lines of `BOARD`, where 1 is the brain's own stone and 2 the other's. */
  static read(lines: readonly string[]): BrainBoard {
    const stones = lines.map((line) => {
      const match = /^(.*),\s*([12])$/.exec(line);
      if (match === null) throw new Error('each line of BOARD must be x,y,1 or x,y,2');
      return { point: readPoint(match[1].trim()), isOwn: match[2] === '1' };
    });
    const behind = stones.length - 2 * stones.filter(({ isOwn }) => isOwn).length;
    // The lines may be in any order, so the counts say who started. After a pass only the order can.
    const own: Side = behind === 0 || (behind !== 1 && stones[0].isOwn) ? 0 : 1;
    return new BrainBoard(
      stones.map(({ point, isOwn }) => ({ point, side: isOwn ? own : other(own) })),
      own,
    );
  }

  with(point: XY): BrainBoard {
    return new BrainBoard([...this.stones, { point, side: this.toMove }], other(this.toMove));
  }

  without(point: XY): BrainBoard {
    const index = this.stones.map((stone) => pointText(stone.point)).lastIndexOf(pointText(point));
    if (index < 0) throw new Error(`there is no stone on ${pointText(point)}`);
    return new BrainBoard(
      this.stones.filter((_, at) => at !== index),
      this.stones[index].side,
    );
  }

  /** Plays the stones, which captures need. */
  replay(rules: Rules): Game {
    if (this.stones.some(({ side }, index) => side !== index % 2) || this.toMove !== this.stones.length % 2)
      throw new Error('these rules need every move, in the order played');
    return Game.fromMoves(
      this.stones.map(({ point }) => point),
      rules,
    );
  }

  /** Sets the stones up, in whatever order they came. */
  setUp(rules: Rules): Game {
    const pointsOf = (wanted: Side): XY[] =>
      this.stones.filter(({ side }) => side === wanted).map(({ point }) => point);
    const [first, second] = rules.colors;
    return Game.fromPosition(
      { stones: { [first]: pointsOf(0), [second]: pointsOf(1) }, turn: rules.colors[this.toMove] },
      rules,
    );
  }
}

function other(side: Side): Side {
  return side === 0 ? 1 : 0;
}
