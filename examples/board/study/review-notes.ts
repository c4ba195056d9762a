// A review in words, and as notes in a record.
import type { Game } from 'pente-rules';
import type { Review, ReviewedMove } from 'pente-rules/engine';
import { annotate, annotationsAt, type GameRecord, type Glyph, type Path, walk } from 'pente-rules/notation';
import { mainPath, textsOf } from '../shared/games.js';

const VERDICTS: Record<Exclude<ReviewedMove['verdict'], 'good'>, { glyph: Glyph; name: string }> = {
  inaccuracy: { glyph: '?!', name: 'An inaccuracy' },
  mistake: { glyph: '?', name: 'A mistake' },
  blunder: { glyph: '??', name: 'A blunder' },
  'missed-win': { glyph: '??', name: 'A missed win' },
};

/** A review's own sentences. The first group is the verdict's name. */
const REMARK =
  /\n?(An? [a-z ]+): the chance to win fell from \d+% to \d+%\.(?: Better was [^.\n]+\.)?(?: This was the turning point\.)?/;

export interface Mistake {
  /** Its index in the game's history. */
  readonly index: number;
  readonly seat: number;
  readonly glyph: Glyph;
  readonly remark: string;
}

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

export function mistakesIn({ moves }: Review, game: Game): Mistake[] {
  return moves.flatMap(({ index, seat, verdict, before, after, best }) => {
    if (verdict === 'good') return [];
    const { glyph, name } = VERDICTS[verdict];
    const [better] = textsOf(game.at(index), [best]);
    const remark = `${name}: the chance to win fell from ${percent(before)} to ${percent(after)}. Better was ${better}.`;
    return { index, seat, glyph, remark };
  });
}

/** They take the place of an earlier review's notes. What a person has written stays. */
export function withMistakes(record: GameRecord, mistakes: readonly Mistake[]): GameRecord {
  let result = record;
  for (const { node, path } of walk(record, { onError: () => {} }))
    if (REMARK.test(node.comment ?? '')) result = withoutRemark(result, path);

  for (const mistake of mistakes) {
    const path = mainPath(mistake.index + 1);
    const { glyph = mistake.glyph, comment } = annotationsAt(result, path);
    result = annotate(result, path, {
      glyph,
      comment: comment ? `${comment}\n${mistake.remark}` : mistake.remark,
    });
  }
  return result;
}

function withoutRemark(record: GameRecord, path: Path): GameRecord {
  const { comment = '', glyph } = annotationsAt(record, path);
  const name = REMARK.exec(comment)?.[1];
  const isReviewsGlyph = Object.values(VERDICTS).some(
    (verdict) => verdict.name === name && verdict.glyph === glyph,
  );
  return annotate(record, path, {
    comment: comment.replace(REMARK, '').trim() || null,
    glyph: isReviewsGlyph ? null : glyph,
  });
}
