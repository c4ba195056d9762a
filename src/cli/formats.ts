import { extname } from 'node:path';
import { parseAction, resolveRules } from '../index.js';
import { encodeGame, type GameRecord, replay, writePgn, writePsq, writeSgf } from '../notation/index.js';
import type { MoveStyle } from '../notation/moves/style.js';
import { listText } from '../notation/moves/write-moves.js';
import { mainLine, visitAll } from '../record/tree.js';
import { jsonLine } from './terminal.js';

export type FormatName = 'pgn' | 'sgf' | 'psq' | 'moves' | 'json' | 'link';

export interface Format {
  /** One game, ending so that the next can follow it. */
  readonly write: (record: GameRecord, style: MoveStyle) => string;
  /** A file with this ending is written in the format. */
  readonly extension?: string;
  /** What a note calls the format, if it cannot hold every record. */
  readonly lossyName?: string;
  readonly holdsOneGame?: true;
}

/** All that the command can write. */
export const FORMATS: Record<FormatName, Format> = {
  pgn: { write: (record) => `${writePgn(record).trimEnd()}\r\n\r\n`, extension: '.pgn' },
  sgf: { write: (record) => `${writeSgf(record).trimEnd()}\n`, extension: '.sgf' },
  psq: {
    write: (record) => writePsq(record),
    extension: '.psq',
    lossyName: 'a .psq file',
    holdsOneGame: true,
  },
  moves: { write: listOf, lossyName: 'a list of moves' },
  json: { write: recordJson, extension: '.json' },
  link: { write: (record) => `${encodeGame(replay(record))}\n`, lossyName: 'a link' },
};

export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export function formatOfFile(file: string): FormatName {
  return FORMAT_NAMES.find((name) => FORMATS[name].extension === extname(file).toLowerCase()) ?? 'pgn';
}

function listOf(record: GameRecord, style: MoveStyle): string {
  if (record.setup) throw new Error('a list of moves cannot hold a set-up position');
  const actions = mainLine(record.root).map(({ action }) => parseAction(action));
  if (actions.length === 0) throw new Error('a list of moves cannot hold a game with no moves');
  return `${listText(actions, resolveRules(record.rules), style)}\n`;
}

/** `JSON.stringify` recurses, and a game nests as deep as it is long. */
function recordJson({ root, ...rest }: GameRecord): string {
  const opening = (fields: object): string => jsonLine({ ...fields, children: [] }).slice(0, -']}\n'.length);
  const parts = [`${jsonLine(rest).slice(0, -'}\n'.length)},"root":`, opening({ comment: root.comment })];
  let open = 0;
  for (const {
    node: { action, comment, properties },
    depth,
    index,
  } of visitAll(root)) {
    parts.push(']}'.repeat(open + 1 - depth), index > 0 ? ',' : '', opening({ action, comment, properties }));
    open = depth;
  }
  return `${parts.join('')}${']}'.repeat(open + 1)}}\n`;
}
