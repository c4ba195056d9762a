import type { RulesOptions } from '../../rules/resolve.js';
import { standardRulesNamed } from '../tags/standard-rules.js';

// A `.psq` file is a header, a move on each line, and then perhaps two names, a status, and `RESULT,League`.

/** The names and the result are by engine, not by color, so they get tags of their own. */
export const ENGINES = ['Engine1', 'Engine2'];
export const ENGINE_RESULT = 'EngineResult';
export const LEAGUE = 'League';

/** The rest of the header: the players' time levels, and which of them started. */
export const LEVELS = 'PsqLevels';
export const STATUS_TAG = 'PsqStatus';
/** The property that holds the milliseconds of a move. */
export const MOVE_TIME = 'XMS';

/** What a game between two people has. These need no tags. */
export const USUAL = { levels: '0:0, 0', names: ['homo-1', 'homo-2'], status: '-1' };

export const MOVE = /^(\d+)\s*,\s*(\d+)(?:\s*,\s*(-?\d+)?)?$/;
export const STATUS = /^-?\d+$/;
export const RESULT = /^(-?\d+)\s*,\s*([a-z][^,]*)$/i;

/** Any other line that starts with numbers may be a damaged move. */
export function isName(line: string): boolean {
  return !/^-?\d+(?:$|\s*,|[\s;.]+\d+(?:$|[\s;.,]+\d))|^\S{0,2},\s*\d/.test(line);
}

/** A league's name may end in its number, as `Standard1` does. */
export function rulesOfLeague(league: string): RulesOptions | undefined {
  return standardRulesNamed(
    /^(?:freestyle|standard|renju)/i.exec(league.replace(/^fastgame/i, 'freestyle'))?.[0] ?? '',
  );
}
