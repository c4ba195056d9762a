// The one record that is open, and how it is kept for this tab.
import { Game } from 'pente-rules';
import { type GameRecord, nodeAt, type Path, toRecord } from 'pente-rules/notation';
import { endOfLine } from '../shared/games.js';

export interface Study {
  readonly record: GameRecord;
  readonly path: Path;
  /** Whether it has edits that have not been downloaded. */
  readonly isEdited: boolean;
}

const KEY = 'pente-rules-study';

const EMPTY_STUDY: Study = { record: toRecord(Game.create()), path: [], isEdited: false };

/** `undefined` past an illegal move. */
export function shownGame({ record, path }: Study): Game | undefined {
  const line = endOfLine(record, path);
  return path.length <= line.history.length ? line.at(path.length) : undefined;
}

/** It throws if the browser has no room, or refuses storage. */
export function keep(study: Study): void {
  // An older study must not come back in place of one that could not be kept.
  sessionStorage.removeItem(KEY);
  sessionStorage.setItem(KEY, JSON.stringify(study));
}

export function keptStudy(): Study {
  try {
    const study = JSON.parse(sessionStorage.getItem(KEY) ?? '') as Study;
    nodeAt(study.record, study.path);
    return study;
  } catch {
    return EMPTY_STUDY;
  }
}
