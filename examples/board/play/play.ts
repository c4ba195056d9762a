import type { Game } from 'pente-rules';
import type { Mark } from 'pente-rules/notation';
import { listMoves } from 'pente-rules/text';
import { createEngine } from 'pente-rules/worker';
import { html, onClick, setEnabled, showMessage, viewer } from '../dom.js';
import { textOf } from '../stage.js';
import type { Desk } from '../state/desk.js';
import { Job } from '../state/job.js';

export const engine = createEngine();

/** A reply at once would hide the person's own move. */
const PAUSE_MS = 350;

/** Moves, the computer, the clocks and the buttons of a game in play. Returns the hint's mark. */
export function mountPlay(desk: Desk): () => Mark[] {
  const isPerson = (seat: number | null): boolean => seat !== null && desk.match.seats[seat] === 'person';
  const isTurnOf = (kind: string): boolean =>
    !desk.table.game.isOver && desk.match.seats[desk.table.game.seat] === kind;
  const position = (): unknown => [desk.match.id, desk.table.revision];

  function send(request: unknown, seat = desk.table.game.seat): void {
    const from = { seat, now: desk.now };
    const table = desk.table.tick(from.now);
    desk.setTable(table.check(request, from).ok ? table.apply(request, from) : table, isPerson(seat));
  }

  /** The person to move, or else the only one who is still playing. */
  function resigningSeat(): number | undefined {
    const { game } = desk.table;
    const people = game.activeColors.flatMap((color) => game.seatsOf(color)).filter(isPerson);
    return game.isOver || game.ply === 0
      ? undefined
      : people.length === 1
        ? people[0]
        : people.find((seat) => seat === game.seat);
  }

  /** The game before a person's last action. A loss on time stands, because no time comes back. */
  function takenBack(): Game | undefined {
    const { game } = desk.table;
    const index = listMoves(game)
      .map(({ seat }) => isPerson(seat))
      .lastIndexOf(true);
    const isTimeout = game.history
      .slice(index)
      .some((action) => action.type === 'resign' && action.reason === 'timeout');
    return index < 0 || isTimeout ? undefined : game.at(index);
  }

  new Job(desk, 'The computer', async (signal) => {
    const { game, revision } = desk.table;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const timeMs = Math.min(1000, 1 + (desk.table.timeLeft(game.seat, desk.now) ?? Infinity) / 30);
    const { action } = await engine.think(game, {
      level: desk.match.level,
      timeMs,
      seed: Date.now(),
      signal,
    });
    send({ ...action, revision });
  }).watch(position, (job) => isTurnOf('computer') && job.start());

  let marks: Mark[] = [];
  const hint = new Job(desk, 'The hint', async (signal) => {
    const { game } = desk.table;
    showMessage('Thinking…');
    const { action } = await engine.think(game, { timeMs: 600, signal });
    showMessage(`Hint: ${textOf(game, [action])[0]}.`);
    if (action.type === 'place') marks = [{ point: action.point, shape: 'circle' }];
    desk.nextPath = desk.shown === 'match' ? game.history.map(() => 0) : undefined;
  }).watch(position, () => (marks = []));

  viewer.addEventListener('move', ({ detail }) => send(detail.action));
  onClick('hint', () => hint.start());
  onClick('resign', () => send({ type: 'resign' }, resigningSeat()));
  onClick('take-back', () =>
    desk.setTable(desk.table.withGame(takenBack() ?? desk.table.game, desk.now), true),
  );
  desk.subscribe(() => {
    setEnabled('hint', desk.shown === 'match' && isTurnOf('person'));
    setEnabled('resign', desk.shown === 'match' && resigningSeat() !== undefined);
    setEnabled('take-back', desk.shown === 'match' && takenBack() !== undefined);
  });
  mountClocks(desk);
  return () => (desk.shown === 'match' && viewer.path.length === desk.table.game.history.length ? marks : []);
}

function mountClocks(desk: Desk): void {
  function draw(): void {
    const { table, now } = desk;
    if (table.tick(now) !== table) return desk.setTable(table.tick(now), false);
    const clocks = (table.time && desk.shown === 'match' ? table.names : []).map((_, seat) => {
      const seconds = Math.ceil(Number(table.timeLeft(seat, now)) / 1000);
      return html(
        'span',
        { slot: `seat-${seat}` },
        `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
      );
    });
    viewer.replaceChildren(...clocks);
  }
  desk.subscribe(draw);
  setInterval(draw, 200);
}
