// Two yardsticks for standard 19x19 Pente. Both take point names ("K10"), refuse occupied points,
// resolve captures and detect both wins, so they do the same work as Game.place().

const SIZE = 19;
const COLUMNS = 'ABCDEFGHJKLMNOPQRST';
const STRIDE = 32;
const WALL = 3;
const STEPS = [1, STRIDE, STRIDE + 1, STRIDE - 1];

const cellAt = (x, y) => (y + 1) * STRIDE + x + 1;
const NAMES = new Array((SIZE + 2) * STRIDE).fill('');
const CELLS = [];
const EMPTY = new Int8Array(NAMES.length).fill(WALL);
for (let y = 0; y < SIZE; y++) {
  for (let x = 0; x < SIZE; x++) {
    NAMES[cellAt(x, y)] = COLUMNS[x] + (SIZE - y);
    EMPTY[cellAt(x, y)] = 0;
    CELLS.push(cellAt(x, y));
  }
}

function cellOf(name) {
  const letter = name.charCodeAt(0) - 65;
  const tens = name.charCodeAt(1) - 48;
  const row = name.length === 3 ? tens * 10 + name.charCodeAt(2) - 48 : tens;
  return cellAt(letter > 8 ? letter - 1 : letter, SIZE - row);
}

/** The floor: one flat byte array changed in place, with no history, events or rule options. */
export class MutableArray {
  board = EMPTY.slice();
  taken = [0, 0, 0];
  turn = 1;
  isOver = false;

  reset() {
    this.board.set(EMPTY);
    this.taken.fill(0);
    this.turn = 1;
    this.isOver = false;
    return this;
  }

  place(name) {
    const { board, turn: me } = this;
    const cell = cellOf(name);
    const enemy = 3 - me;
    if (this.isOver || board[cell] !== 0) throw new Error(`illegal: ${name}`);
    board[cell] = me;
    for (let axis = 0; axis < 4; axis++) {
      let run = 1;
      for (let side = 0, step = STEPS[axis]; side < 2; side++, step = -step) {
        let next = cell + step;
        if (board[next] === enemy && board[next + step] === enemy && board[next + 2 * step] === me) {
          board[next] = 0;
          board[next + step] = 0;
          this.taken[me] += 2;
        }
        for (; board[next] === me; next += step) run++;
      }
      if (run >= 5) this.isOver = true;
    }
    if (this.taken[me] >= 10) this.isOver = true;
    this.turn = enemy;
    return this;
  }

  legalMoves() {
    const moves = [];
    if (!this.isOver) for (const cell of CELLS) if (this.board[cell] === 0) moves.push(NAMES[cell]);
    return moves;
  }
}

/** What a front end would write for itself: copy the grid on every move and link to the state before. */
export class CopiedGrid {
  constructor(
    grid = Array.from({ length: SIZE }, () => new Array(SIZE).fill(0)),
    turn = 1,
    taken = [0, 0, 0],
    isOver = false,
    previous = null,
  ) {
    Object.assign(this, { grid, turn, taken, isOver, previous });
  }

  place(name) {
    const x = COLUMNS.indexOf(name[0]);
    const y = SIZE - Number(name.slice(1));
    if (this.isOver || this.grid[y][x] !== 0) throw new Error(`illegal: ${name}`);
    const grid = this.grid.map((row) => row.slice());
    const taken = this.taken.slice();
    const me = this.turn;
    const enemy = 3 - me;
    let isOver = false;
    grid[y][x] = me;
    for (const [ax, ay] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ]) {
      let run = 1;
      for (const sign of [1, -1]) {
        const dx = ax * sign;
        const dy = ay * sign;
        const at = (k) => grid[y + k * dy]?.[x + k * dx];
        if (at(1) === enemy && at(2) === enemy && at(3) === me) {
          grid[y + dy][x + dx] = 0;
          grid[y + 2 * dy][x + 2 * dx] = 0;
          taken[me] += 2;
        }
        for (let k = 1; at(k) === me; k++) run++;
      }
      if (run >= 5) isOver = true;
    }
    return new CopiedGrid(grid, enemy, taken, isOver || taken[me] >= 10, this);
  }

  legalMoves() {
    const moves = [];
    if (this.isOver) return moves;
    this.grid.forEach((row, y) => row.forEach((stone, x) => stone === 0 && moves.push(NAMES[cellAt(x, y)])));
    return moves;
  }
}
