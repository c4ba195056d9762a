/**
 * The rules again, as plainly as they can be written: a grid of strings, a search of the whole
 * board for every question, and no code shared with `src/`.
 */
const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];
const DIRECTIONS = [...AXES, ...AXES.map(([dx, dy]) => [-dx, -dy])];
const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
const CHOICE_AFTER = { pie: 1, 'd-pente': 4, swap2: 3 };
const DISTANCE = { center: 0, tournament: 3, 'long-pro': 4, 'g-pente': 3 };

const step = ([x, y], [dx, dy], times = 1) => [x + dx * times, y + dy * times];
const same = (a, b) => a[0] === b[0] && a[1] === b[1];

export class NaiveGame {
  turns = 0;
  stonesPlaced = 0;
  inBonus = false;
  deferred = false;
  hasChosen = false;
  choicesMade = 0;
  swapped = false;
  left = [];
  outcome = null;

  constructor(rules) {
    this.rules = rules;
    this.board = Array.from({ length: rules.height }, () => Array(rules.width).fill(null));
    this.captured = Object.fromEntries(rules.colors.map((color) => [color, 0]));
    this.powerLeft = Object.fromEntries(rules.colors.map((color) => [color, rules.powerStones]));
    this.points = this.board.flatMap((row, y) => row.map((_, x) => [x, y]));
  }

  /** `undefined` beyond the edge. */
  at = ([x, y]) => this.board[y]?.[x];
  put = ([x, y], stone) => (this.board[y][x] = stone);
  name = ([x, y]) => COLUMNS[x] + (this.rules.height - y);
  find = (name) => [COLUMNS.indexOf(name[0]), this.rules.height - Number(name.slice(1))];
  isOwn = (point, color) => this.at(point) === color || this.at(point) === 'power';
  isFoe = (point, color) => Boolean(this.at(point)) && !this.isOwn(point, color);
  other = (color) => this.rules.colors.find((candidate) => candidate !== color);

  get turn() {
    return this.rules.colors[this.turns % this.rules.colors.length];
  }

  get phase() {
    if (this.outcome) return 'over';
    return this.mustChoose ? 'choose' : this.inBonus ? 'bonus' : 'place';
  }

  get mustChoose() {
    if (this.rules.opening === 'swap5') return this.choicesMade < Math.min(this.stonesPlaced, 5);
    return !this.hasChosen && this.stonesPlaced === (this.deferred ? 5 : CHOICE_AFTER[this.rules.opening]);
  }

  get seat() {
    if (this.rules.opening in CHOICE_AFTER && !this.hasChosen)
      return Number(this.mustChoose !== this.deferred);
    const seat = this.turns % (this.rules.colors.length * this.rules.teamSize);
    return this.swapped ? 1 - seat : seat;
  }

  with(point, stone, look) {
    const before = this.at(point);
    this.put(point, stone);
    const result = look();
    this.put(point, before);
    return result;
  }

  run(point, axis, color) {
    let first = point;
    while (this.isOwn(step(first, axis, -1), color)) first = step(first, axis, -1);
    const run = [];
    for (let next = first; this.isOwn(next, color); next = step(next, axis)) run.push(next);
    return run;
  }

  wins(run, color) {
    const { lineLength, overline } = this.rules;
    return (
      run.length === lineLength || (run.length > lineLength && overline === 'wins' && !this.mayFoul(color))
    );
  }

  mayFoul = (color) => this.rules.fouls !== 'none' && color === this.rules.colors[0];

  /** 'five', a foul or `undefined`, by trying every nearby point. */
  renju(point, color) {
    const vacant = (axis) =>
      [-4, -3, -2, -1, 1, 2, 3, 4]
        .map((times) => step(point, axis, times))
        .filter((extra) => this.at(extra) === null);
    const length = (axis) => this.run(point, axis, color).length;
    const fivePoints = (axis) =>
      vacant(axis).filter((extra) => this.with(extra, color, () => length(axis) === 5));
    const isStraight = (axis) => length(axis) === 4 && fivePoints(axis).length === 2;
    const isThree = (axis) =>
      length(axis) < 4 &&
      vacant(axis).some(
        (extra) => this.with(extra, color, () => isStraight(axis)) && this.renju(extra, color) === undefined,
      );
    return this.with(point, color, () => {
      if (AXES.some((axis) => length(axis) === 5)) return 'five';
      if (AXES.some((axis) => length(axis) > 5)) return 'overline';
      if (AXES.flatMap((axis) => (isStraight(axis) ? [axis] : fivePoints(axis))).length > 1)
        return 'double-four';
      return AXES.filter(isThree).length > 1 ? 'double-three' : undefined;
    });
  }

  foul(point) {
    const hasNeighbor = () =>
      DIRECTIONS.some((direction) => [1, 2, 3].some((times) => this.at(step(point, direction, times))));
    const verdict = this.mayFoul(this.turn) && hasNeighbor() ? this.renju(point, this.turn) : undefined;
    return verdict === 'five' ? undefined : verdict;
  }

  lines(color) {
    return this.points
      .filter((point) => this.isOwn(point, color))
      .flatMap((point) =>
        AXES.map((axis) => this.run(point, axis, color)).filter((run) => same(run[0], point)),
      )
      .filter((run) => this.wins(run, color));
  }

  wouldWin(point, color) {
    return this.with(point, color, () => AXES.some((axis) => this.wins(this.run(point, axis, color), color)));
  }

  captures(point, color) {
    return this.with(point, color, () => {
      const inNewLine = (stone) =>
        AXES.map((axis) => this.run(point, axis, color)).some(
          (run) => this.wins(run, color) && run.some((own) => same(own, stone)),
        );
      return DIRECTIONS.flatMap((direction) =>
        this.rules.captureLengths.flatMap((length) => {
          const group = Array.from({ length }, (_, index) => step(point, direction, index + 1));
          const isTaken =
            this.isOwn(step(point, direction, length + 1), color) &&
            group.some((stone) => this.isFoe(stone, color)) &&
            group.every(
              (stone) => this.isFoe(stone, color) || (this.at(stone) === 'power' && !inNewLine(stone)),
            ) &&
            (this.rules.mixedCaptures || new Set(group.map(this.at)).size === 1);
          return isTaken ? group : [];
        }),
      );
    });
  }

  flanked(point, color) {
    return this.with(point, color, () =>
      AXES.flatMap((axis) => {
        const run = this.run(point, axis, color);
        const ends = [step(run[0], axis, -1), step(run.at(-1), axis)];
        return this.rules.captureLengths.includes(run.length) && ends.every((end) => this.isFoe(end, color))
          ? run
          : [];
      }),
    );
  }

  isOpenThree(point, axis, color) {
    const nearby = [-4, -3, -2, -1, 1, 2, 3, 4].map((times) => step(point, axis, times));
    if (nearby.filter((stone) => this.isOwn(stone, color)).length < 2) return false;
    const runs = nearby
      .filter((extra) => this.at(extra) === null)
      .map((extra) => this.with(extra, color, () => [this.run(point, axis, color), extra]))
      .filter(([run, extra]) => run.some((stone) => same(stone, extra)))
      .map(([run]) => run);
    const isOpen = (run) =>
      this.at(step(run[0], axis, -1)) === null && this.at(step(run.at(-1), axis)) === null;
    return runs.some((run) => run.length === 4 && isOpen(run)) && !runs.some((run) => this.wins(run, color));
  }

  /** The error code for an ordinary stone of the color to move, or `undefined`. */
  violation(point) {
    const { rules, turn } = this;
    const offsets = [Math.abs(point[0] - (rules.width - 1) / 2), Math.abs(point[1] - (rules.height - 1) / 2)];
    const distance = Math.max(...offsets);
    if (this.at(point) !== null) return 'occupied';
    if (this.inBonus && !rules.bonusPoints.includes(this.name(point))) return 'not-a-bonus-point';
    if (rules.gravity && this.at(step(point, [0, 1])) === null) return 'floating';
    const isCentered = rules.opening in DISTANCE && this.left.length === 0;
    if (isCentered && this.stonesPlaced === 0 && distance > 0) return 'center-required';
    if (isCentered && this.turns === rules.colors.length) {
      const isOnCross = rules.opening === 'g-pente' && offsets.includes(0) && distance <= 4;
      if (distance < DISTANCE[rules.opening] || isOnCross) return 'too-close-to-center';
    }
    if (rules.selfCapture === 'forbidden' && this.flanked(point, turn).length > 0) return 'self-capture';
    if (rules.fouls === 'forbidden') return this.foul(point);
    if (rules.doubleThree === 'allowed') return undefined;
    const threes = this.with(point, turn, () => AXES.filter((axis) => this.isOpenThree(point, axis, turn)));
    if (threes.length < 2) return undefined;
    const isExcused =
      this.captures(point, turn).length > 0 ||
      this.wouldWin(point, turn) ||
      this.wouldWin(point, this.other(turn));
    return isExcused ? undefined : 'double-three';
  }

  legalPoints() {
    return this.points.filter((point) => this.violation(point) === undefined);
  }

  legalMoves() {
    return this.phase === 'over' || this.phase === 'choose' ? [] : this.legalPoints().map(this.name);
  }

  breakingMoves(line) {
    if (!this.rules.breakableLines) return [];
    const breaks = (reply) =>
      this.captures(reply, this.turn).some((taken) => line.some((stone) => same(stone, taken)));
    return this.points.filter((reply) => this.at(reply) === null && breaks(reply) && !this.violation(reply));
  }

  pendingLines() {
    const lines = this.outcome || !this.rules.breakableLines ? [] : this.lines(this.other(this.turn));
    return lines.map((line) => line.map(this.name));
  }

  apply(action) {
    if (action.type === 'place') this.place(this.find(action.point), action.power);
    else if (action.type === 'choose') this.choose(action.choice);
    else if (action.type === 'end') this.outcome = { winner: action.winner, reason: action.reason };
    else this.resign(action);
  }

  resign({ seat, reason }) {
    const { colors } = this.rules;
    this.left.push(colors[(seat + Number(this.swapped)) % colors.length]);
    const active = colors.filter((color) => !this.left.includes(color));
    if (active.length === 1) this.outcome = { winner: active[0], reason, seat };
    else this.skipLeavers();
  }

  skipLeavers() {
    while (this.left.includes(this.turn)) this.turns++;
  }

  choose(choice) {
    if (choice === 'skip') this.endTurn(this.turn, []);
    else if (choice === 'defer') this.deferred = true;
    else {
      this.swapped = choice !== this.rules.colors[this.seat];
      this.hasChosen = true;
      this.choicesMade++;
    }
  }

  place(point, power) {
    const mover = this.turn;
    const standing = this.lines(this.rules.colors[(this.turns + 1) % this.rules.colors.length]);
    const foul = this.foul(point);
    const captured = this.captures(point, mover);
    const poofed = this.rules.selfCapture === 'poof' ? this.flanked(point, mover) : [];
    this.put(point, power ? 'power' : mover);
    for (const stone of [...captured, ...poofed]) this.put(stone, null);
    this.captured[mover] += captured.length;
    this.captured[this.other(mover)] += new Set(poofed.map(this.name)).size;
    this.stonesPlaced++;
    if (power) this.powerLeft[mover]--;

    const hasBonusPoint = this.rules.bonusPoints.some((name) => this.at(this.find(name)) === null);
    if (power && hasBonusPoint && !this.moverWins(mover)) this.inBonus = true;
    else this.endTurn(mover, standing);
    if (foul) this.outcome = { winner: this.other(mover), reason: 'foul', foul, point: this.name(point) };
  }

  endTurn(mover, standing) {
    this.inBonus = false;
    this.turns++;
    this.skipLeavers();
    const steps = [() => this.nextWins(mover, standing), () => this.moverWins(mover)];
    if (this.rules.powerStones > 0) steps.reverse();
    this.outcome =
      steps[0]() ??
      steps[1]() ??
      (this.points.some((point) => !this.violation(point)) ? null : { winner: null, reason: 'no-moves' });
  }

  nextWins(mover, standing) {
    const lines = this.lines(this.turn);
    if (lines.length === 0) return null;
    const stood = (line) =>
      standing.some((old) => line.every((stone) => old.some((oldStone) => same(stone, oldStone))));
    if (!lines.some(stood) && this.captureWinner() === mover) return { winner: null, reason: 'simultaneous' };
    return this.lineWin(this.turn, lines);
  }

  moverWins(mover) {
    const lines = this.lines(mover).filter((line) => this.breakingMoves(line).length === 0);
    if (lines.length > 0) return this.lineWin(mover, lines);
    return this.captureWinner() ? { winner: this.captureWinner(), reason: 'captures' } : null;
  }

  lineWin(winner, lines) {
    return { winner, reason: 'line', lines: lines.map((line) => line.map(this.name)) };
  }

  captureWinner() {
    const { colors, capturedStonesToWin } = this.rules;
    const leads = (color) =>
      colors.every((other) => other === color || this.captured[other] < this.captured[color]);
    return colors.find((color) => this.captured[color] >= (capturedStonesToWin ?? Infinity) && leads(color));
  }
}
