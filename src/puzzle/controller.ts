import type { PenteBoard } from '../element/board.js';
import type { Display } from '../element/display.js';
import { addStyles, update } from '../element/dom.js';
import { showOnBoard } from '../element/inner-board.js';
import { fire } from '../element/properties.js';
import { wordingOf } from '../element/settings.js';
import type { Action } from '../game/actions.js';
import { Game } from '../game/game.js';
import { Wording } from '../text/wording.js';
import type { Engine } from '../worker/index.js';
import { asking, attempted, helped, type Progress, type Solver, takesMoves, type Task } from './play.js';
import { drawPuzzle, type Obstacle, STYLES } from './view.js';

export interface Settings extends Display {
  game: Game | undefined;
  winIn: number | undefined;
  engine: Engine | undefined;
}

/** Long enough to see one stone of a reply or a solution land before the next. */
const PAUSE_MS = 450;

let sharedEngine: Engine | undefined;

/** Nothing of the engine is fetched until someone tries a puzzle. */
async function loadSharedEngine(): Promise<Engine> {
  const { createEngine } = await import('../worker/index.js');
  return (sharedEngine ??= createEngine());
}

/** Asks the engine, plays its answers on the board, and keeps the shadow root up to date. */
export class Controller {
  readonly #root: ShadowRoot;
  #first: Task | undefined;
  #progress: Progress | undefined;
  #obstacle: Obstacle;
  /** On the way to `progress.game`, while the engine thinks or its answer is played. */
  #onBoard: Game | undefined;
  #work = new AbortController();

  constructor(
    readonly host: HTMLElement,
    readonly settings: Settings,
  ) {
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    this.#root = root;
    const on = root.addEventListener.bind(root) as HTMLElement['addEventListener'];
    on('move', (event) => {
      event.stopPropagation();
      this.#attempt(event.detail.action, event.detail.game);
    });
    on('click', ({ target, detail }) => {
      const button = (target as Element).closest('button');
      // The second click of a double click would land on the button that has taken the first one's place.
      if (button?.getAttribute('aria-disabled') === 'false' && detail < 2) this.#press(button.value);
    });
  }

  addStyles(): void {
    addStyles(this.#root, STYLES);
  }

  /** Starts a new puzzle, or shows why there is none. */
  start(task: Task | Error | undefined): void {
    this.#first = task instanceof Error ? undefined : task;
    this.#progress = this.#first && asking(this.#first);
    this.#settle(task instanceof Error ? task : undefined);
  }

  /** Drops any search, and goes back to where the puzzle stood before it. */
  interrupt(): void {
    if (this.#obstacle === 'thinking') this.#settle();
  }

  #settle(obstacle?: Error): void {
    this.#work.abort();
    this.#obstacle = obstacle;
    this.#onBoard = undefined;
    this.redraw();
  }

  redraw(): void {
    const { settings } = this;
    const progress = this.#progress;
    const words = wordingOf(settings);
    update(this.#root, drawPuzzle(progress, this.#obstacle, new Wording(words)));
    const hints = progress?.stage === 'hinted' && !this.#onBoard ? (progress.line ?? []) : [];
    const marks = hints.flatMap((hint) =>
      hint.type === 'place' ? { point: hint.point, shape: 'circle' as const } : [],
    );
    const mayMove = progress && takesMoves(progress) && this.#obstacle !== 'thinking';
    const game = this.#onBoard ?? progress?.game ?? Game.create();
    showOnBoard(this.#root.getElementById('board') as PenteBoard, game, {
      ...settings,
      seats: mayMove ? [game.seat] : [],
      extent: [],
      marks: [...settings.marks, ...marks],
    });
  }

  #attempt(action: Action, after: Game): void {
    const { task } = this.#progress as Progress;
    void this.#consult(after, async (solver) => {
      const { progress, verdict } = await attempted(task, action, solver);
      return {
        progress,
        events: {
          attempt: { action, verdict },
          ...(progress.stage === 'solved' && { solved: { game: progress.game } }),
        },
      };
    });
  }

  #press(button: string): void {
    const { task, stage } = this.#progress as Progress;
    if (button === 'retry') {
      // After a wrong move only that move is taken back.
      this.#progress = asking(stage === 'solved' || stage === 'revealed' ? (this.#first as Task) : task);
      this.#settle();
    } else {
      void this.#consult(task.game, async (solver) => ({
        progress: await helped(task, button as 'hint' | 'solution', solver),
        events: {},
      }));
    }
  }

  async #consult(
    from: Game,
    ask: (solver: Solver) => Promise<{ progress: Progress; events: Record<string, object> }>,
  ): Promise<void> {
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#obstacle = 'thinking';
    this.#onBoard = from;
    this.redraw();
    let answer: Awaited<ReturnType<typeof ask>>;
    try {
      answer = await ask({ engine: this.settings.engine ?? (await loadSharedEngine()), signal });
    } catch (error) {
      if (!signal.aborted) this.#settle(error as Error);
      return;
    }
    const { progress, events } = answer;
    for (let actions = from.history.length + 1; actions <= progress.game.history.length; actions++) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (signal.aborted) return;
      this.#onBoard = progress.game.at(actions);
      this.redraw();
    }
    if (signal.aborted) return;
    this.#progress = progress;
    this.#settle();
    for (const [type, detail] of Object.entries(events)) fire(this.host, type, detail);
  }
}
