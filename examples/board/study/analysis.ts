import type { Candidate } from 'pente-rules/engine';
import { addAction, type Mark } from 'pente-rules/notation';
import { html, part, percent, viewer } from '../dom.js';
import { engine } from '../play/play.js';
import { shownGame, textOf } from '../stage.js';
import type { Desk } from '../state/desk.js';
import { Job } from '../state/job.js';
import { edit } from './study.js';

/** The best three moves, in a list. Returns their marks. */
export function mountAnalysis(desk: Desk): () => Mark[] {
  let best: readonly Candidate[] = [];
  const isWanted = (): boolean =>
    desk.tab === 'study' && !shownGame().isOver && shownGame().history.length === viewer.path.length;

  function show(candidates: readonly Candidate[], isBusy: boolean): void {
    const items = (best = candidates).map(({ action, line, winIn, lossIn, winChance }, rank) => {
      const [first, ...rest] = textOf(shownGame(), line.slice(0, 9));
      const value = winIn
        ? `wins in ${winIn}`
        : lossIn
          ? `loses in ${lossIn}`
          : `${percent(Math.min(Math.max(winChance, 0.01), 0.99))} to win`;
      const onclick = (): void => {
        const { record, path } = addAction(viewer.record, viewer.path, action);
        edit(desk, record, path);
      };
      return html(
        'button',
        { onclick },
        html('b', {}, `${rank + 1}. ${first}`),
        html('span', {}, value),
        html('small', {}, rest.join(' ')),
      );
    });
    Object.assign(part('best'), { ariaBusy: String(isBusy) }).replaceChildren(...items);
  }

  new Job(desk, 'The analysis', async (signal) => {
    show((await engine.analyze(shownGame(), { lines: 3, timeMs: 700, signal })).candidates, false);
  }).watch(
    () => isWanted() && [shownGame(), viewer.lettering],
    (job) => {
      show([], isWanted());
      if (isWanted()) void job.start();
    },
  );
  return () =>
    best.flatMap(({ action }, rank) =>
      action.type === 'place' ? { point: action.point, label: String(rank + 1) } : [],
    );
}
