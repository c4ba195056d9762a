import type { Candidate } from 'pente-rules/engine';
import type { Mark } from 'pente-rules/notation';
import { button, html, part } from '../dom.js';
import { engine } from '../play/computer.js';
import { actionName, percent } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { Job } from '../state/job.js';

/** The best three moves, in a list. Returns their marks. */
export function mountAnalysis(desk: Desk): () => Mark[] {
  let best: readonly Candidate[] = [];
  let listed: readonly Candidate[] | undefined;
  const isWanted = (): boolean => desk.tab === 'study' && !desk.game.isOver;

  const analysis = new Job(desk, 'The analysis', async (signal) => {
    best = (await engine.analyze(desk.game, { lines: 3, timeMs: 700, signal })).candidates;
  }).watch(
    () => [desk.game, isWanted()],
    (job) => {
      best = [];
      if (isWanted()) job.start();
      else job.stop();
    },
  );

  function item(candidate: Candidate, rank: number): HTMLElement {
    const [first, ...rest] = candidate.line.slice(0, 9).map((action) => actionName(desk.game, action));
    const parts = [
      html('b', {}, `${rank + 1}. ${first}`),
      html('span', {}, valueOf(candidate)),
      html('small', {}, rest.join(' ')),
    ];
    return button(() => desk.play(candidate.action), {}, ...parts);
  }

  desk.subscribe(() => {
    part('best').ariaBusy = String(analysis.state === 'running');
    if (listed !== best) part('best').replaceChildren(...(listed = best).map(item));
  });
  return () =>
    best.flatMap(({ action }, rank) =>
      action.type === 'place' ? { point: action.point, label: String(rank + 1) } : [],
    );
}

function valueOf({ winIn, lossIn, winChance }: Candidate): string {
  if (winIn !== undefined) return `wins in ${winIn}`;
  return lossIn === undefined ? `${percent(winChance)} to win` : `loses in ${lossIn}`;
}
