import type { Lettering } from '../../board/lettering.js';
import { review, type ReviewedMove } from '../../engine/index.js';
import { annotate, annotationsAt, type GameRecord, type Glyph, replay } from '../../notation/index.js';
import { actionText, percent } from '../board-text.js';
import type { Command } from '../command.js';
import { formatOfFile } from '../formats.js';
import { GameWriter } from '../game-writer.js';
import { checkLegal, forEachGame, INPUT_FLAGS, placeOf } from '../input.js';
import { limitsOf } from '../options.js';
import { writeResults } from '../output.js';
import { jsonLine } from '../terminal.js';

const VERDICTS: Record<Exclude<ReviewedMove['verdict'], 'good'>, { glyph: Glyph; name: string }> = {
  inaccuracy: { glyph: '?!', name: 'Inaccuracy' },
  mistake: { glyph: '?', name: 'Mistake' },
  blunder: { glyph: '??', name: 'Blunder' },
  'missed-win': { glyph: '??', name: 'Missed win' },
};

export const reviewCommand: Command = {
  usage: 'INPUT',
  summary: 'Prints the games as PGN, with each mistake marked and explained.',
  details: 'By default it thinks for 100 ms about each move.',
  example: 'games.pgn --game 1',
  flags: ['time-ms', 'max-nodes', 'json', 'out', ...INPUT_FLAGS],
  async run(call) {
    const { options, terminal } = call;
    const writer = new GameWriter(formatOfFile(options.out ?? ''));
    await writeResults(call, (write) =>
      forEachGame(call, async (entry) => {
        const { moves, turningPoint } = review(replay(entry.record), {
          ...limitsOf(options),
          onProgress: (done, total) => terminal.progress(`${entry.label}: ${done} of ${total} moves`),
        });
        const annotated = moves.reduce(
          (record, move) => withVerdict(record, move, move.index === turningPoint, entry.lettering),
          entry.record,
        );
        await write(
          options.json ? jsonLine({ ...placeOf(entry), moves, turningPoint }) : writer.write(annotated),
        );
        checkLegal(entry);
      }),
    );
    for (const note of writer.notes()) terminal.note(note);
  },
};

/** The file's own glyph and comment stay. */
function withVerdict(
  record: GameRecord,
  { index, verdict, before, after, best }: ReviewedMove,
  isTurningPoint: boolean,
  lettering: Lettering,
): GameRecord {
  if (verdict === 'good') return record;
  const path = Array<number>(index + 1).fill(0);
  const { glyph = VERDICTS[verdict].glyph, comment = '' } = annotationsAt(record, path);
  const remark = `${VERDICTS[verdict].name}: the chance to win fell from ${percent(before)} to ${percent(after)}. Better was ${actionText(best, lettering)}.${isTurningPoint ? ' This was the turning point.' : ''}`;
  return annotate(record, path, {
    glyph,
    comment: comment.includes(remark) ? comment : `${comment}\n${remark}`.trimStart(),
  });
}
