import { gridOf, nameOf } from '../../board/grid.js';
import { locate, type Size } from '../../board/point.js';
import { positionOf, startOf } from '../../game/access.js';
import type { GameRecord, Parent, Result } from '../../record/record.js';
import { afterIfLegal } from '../../record/replay.js';
import { addChild, mainLine } from '../../record/tree.js';
import { NOBODY } from '../../rules/position.js';
import { resolveRules } from '../../rules/resolve.js';
import { variants } from '../../rules/variants.js';
import { quote } from '../../support/input.js';
import type { Reading } from '../reading.js';
import { GAME_START, PSQ_START, WRAPPER } from '../text/landmarks.js';
import { REST_OF_LINE, type Scanner, SPACE } from '../text/scanner.js';
import { visible } from '../text/tidy.js';
import {
  ENGINE_RESULT,
  ENGINES,
  isName,
  LEAGUE,
  LEVELS,
  MOVE,
  MOVE_TIME,
  RESULT,
  rulesOfLeague,
  STATUS,
  STATUS_TAG,
  USUAL,
} from './lines.js';

/** Reads the game whose header is at the scanner. */
export function readPsq(scanner: Scanner, reading: Reading): GameRecord {
  const start = scanner.index;
  const [, width, height, levels] = scanner.read(PSQ_START) as RegExpExecArray;
  const size = { width: Number(width), height: Number(height) };
  scanner.blame(start, () => resolveRules({ variant: 'freestyle', ...size }));
  const [, starter = '0'] =
    /^(?:,\s*(-?\d+))?$/.exec(readLine(scanner)) ??
    scanner.fail('the moves must start on the line after the header', start);

  const root = readStones(scanner, reading, size);
  const tags = readEnding(scanner);
  if (`${levels}, ${starter}` !== USUAL.levels) tags[LEVELS] = `${levels}, ${starter}`;
  const given =
    scanner.blame(start, () => reading.rulesOn(size)) ??
    (LEAGUE in tags ? rulesOfLeague(tags[LEAGUE]) : variants.freestyle);
  if (given === undefined)
    scanner.fail(
      `the rules of the league ${quote(tags[LEAGUE])} are unknown: pass the rules option`,
      scanner.index - 1,
    );
  const rules = scanner.blame(start, () => resolveRules({ ...given, ...size }));
  const record: GameRecord = { tags, rules, result: 'unknown', root };
  return { ...record, result: resultOnBoard(record) };
}

function readLine(scanner: Scanner): string {
  return visible((scanner.read(REST_OF_LINE) as RegExpExecArray)[0]).trim();
}

/** The game's lines that are not blank, each with its place. */
function* linesOf(scanner: Scanner): Generator<[string, number]> {
  while (scanner.skip(SPACE) && !scanner.isAtEnd && !scanner.sees(GAME_START) && !scanner.sees(WRAPPER)) {
    const { index } = scanner;
    yield [readLine(scanner), index];
  }
}

function readStones(scanner: Scanner, reading: Reading, size: Size): Parent {
  const root: Parent = { children: [] };
  let last = root;
  for (const [line, index] of linesOf(scanner)) {
    const move = MOVE.exec(line);
    if (move === null) {
      scanner.index = index;
      break;
    }
    const cell = locate(size, { x: Number(move[1]) - 1, y: Number(move[2]) - 1 });
    if (cell < 0) scanner.fail(`${quote(line)} is not on the ${size.width}×${size.height} board`, index);
    reading.countAction();
    const time = Number(move[3] ?? 0) !== 0 && { properties: { [MOVE_TIME]: [move[3]] } };
    last = addChild(last, {
      action: { type: 'place', point: nameOf(gridOf(size), cell) },
      ...time,
      children: [],
    });
  }
  return root;
}

function readEnding(scanner: Scanner): Record<string, string> {
  const tags: Record<string, string> = {};
  const unnamed = [...ENGINES];
  let hasStatus = false;
  for (const [line, index] of linesOf(scanner)) {
    const result = RESULT.exec(line);
    if (result) return { ...tags, [ENGINE_RESULT]: result[1], [LEAGUE]: result[2] };
    if (STATUS.test(line) && !hasStatus) {
      hasStatus = true;
      if (line !== USUAL.status) tags[STATUS_TAG] = line;
    } else if (MOVE.test(line))
      scanner.fail('this move comes after the end of the moves: check the lines above it', index);
    else if (isName(line) && unnamed.length > 0) tags[unnamed.shift() as string] = line;
    else scanner.fail(`${quote(line)} is not a move, such as 8,8,0, an engine's name or a result`, index);
  }
  return tags;
}

function resultOnBoard(record: GameRecord): Result {
  const { ending } = mainLine(record.root).reduce(afterIfLegal, positionOf(startOf(record)));
  if (ending === null) return 'unknown';
  return ending.winner === NOBODY ? 'draw' : record.rules.colors[ending.winner];
}
