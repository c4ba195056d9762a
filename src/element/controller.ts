import type { XY } from '../board/point.js';
import { type Action, placement } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Choice } from '../rules/turns.js';
import type { Point } from '../support/point-name.js';
import { group, shape, type Shape } from '../svg/shapes.js';
import { describeGame, describeRefusal, eventText } from '../text/describe.js';
import { Wording, type WordingOptions } from '../text/wording.js';
import { animateStep } from './animate.js';
import { addStyles, update } from './dom.js';
import { type Controls, listen } from './input.js';
import type { Settings } from './settings.js';
import { STYLES } from './styles.js';
import { drawAim, drawBar, drawBoard, type View } from './view.js';

/** Holds what the player is in the middle of, turns it into events, and keeps the shadow root up to date. */
export class Controller implements Controls {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #settings: Settings;
  #game: Game | undefined;
  #board = shape('svg', {});
  #cursor: XY = { x: 0, y: 0 };
  #isAiming = false;
  #tapped: Point | undefined;
  #isPowerChosen = false;
  #refusal: string | undefined;
  #announcement = '';

  constructor(host: HTMLElement, settings: Settings) {
    this.#host = host;
    this.#settings = settings;
    this.#root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    addStyles(this.#root, STYLES);
    listen(this.#root, this);
  }

  /** `problem` takes the place of the status. */
  show(game: Game, problem?: string): void {
    const before = this.#game;
    this.#game = game;
    const isStep = before?.history.length === game.history.length - 1 && game.previous?.key === before.key;
    if (game !== before) {
      const { width, height } = game.rules;
      if (before?.rules.width !== width || before.rules.height !== height)
        this.#cursor = { x: width >> 1, y: height >> 1 };
      this.#isAiming = this.#isPowerChosen = false;
      this.#tapped = undefined;
      this.#refusal = problem;
      const words = this.#words;
      if (before)
        this.#announcement = isStep
          ? game.events.map((event) => eventText(event, game, new Wording(words))).join(' ')
          : describeGame(game, words);
    }
    const redraw = (): void => {
      this.#board = drawBoard(this.#view());
      this.#drawInput();
    };
    if (isStep) animateStep(this.#root, game, redraw);
    else redraw();
  }

  hover(point: Point | undefined): void {
    if (this.#tapped) return;
    if (point) this.#cursor = this.#current.toXY(point);
    this.#isAiming = point !== undefined;
    this.#drawInput();
  }

  moveCursor(step: XY): void {
    const { width, height } = this.#current.rules;
    const within = (index: number, length: number): number => Math.min(Math.max(index, 0), length - 1);
    this.#tapped = undefined;
    this.hover(
      this.#current.toPoint({
        x: within(this.#cursor.x + step.x, width),
        y: within(this.#cursor.y + step.y, height),
      }),
    );
  }

  activate(pointed: Point | undefined, isSmallForFinger: boolean): boolean {
    const game = this.#current;
    if (pointed) this.#cursor = game.toXY(pointed);
    const action = this.#placement();
    const { confirm } = this.#settings;
    const needsConfirming =
      pointed !== undefined && (confirm === 'always' || (confirm === 'auto' && isSmallForFinger));
    const onlyAims = needsConfirming && this.#mayAct && game.isLegal(action) && this.#tapped !== action.point;
    this.#tapped = onlyAims ? action.point : undefined;
    this.#isAiming = onlyAims;
    this.#refusal = undefined;
    // A listener may cancel the move, or give the board another game.
    const isMove =
      !onlyAims && this.#fire('point', { point: game.toPoint(this.#cursor) }) && game === this.#game;
    if (isMove) this.#attempt(action);
    this.#drawInput();
    return !onlyAims;
  }

  press(button: string): void {
    if (button === 'power') {
      this.#isPowerChosen = !this.#isPowerChosen;
      return this.#drawInput();
    }
    // The button is about to go, and a keyboard user should not lose their place.
    this.#root.querySelector('svg')?.focus({ preventScroll: true });
    if (button === 'confirm') this.activate(undefined, false);
    else this.#attempt({ type: 'choose', choice: button as Choice });
  }

  get #current(): Game {
    return this.#game as Game;
  }

  get #mayAct(): boolean {
    return !this.#current.isOver && (this.#settings.seats?.includes(this.#current.seat) ?? true);
  }

  get #words(): WordingOptions {
    const { lettering, wording } = this.#settings;
    return { ...wording, lettering: wording.lettering ?? lettering };
  }

  /** The stone that the cursor stands for. Under gravity it falls down its column. */
  #placement(): Action & { type: 'place' } {
    const game = this.#current;
    const landing =
      game.rules.gravity && game.legalMoves().find((point) => game.toXY(point).x === this.#cursor.x);
    return placement(landing || game.toPoint(this.#cursor), this.#isPowerChosen) as Action & {
      type: 'place';
    };
  }

  #attempt(action: Action): void {
    const game = this.#current;
    if (this.#settings.seats?.length === 0) return;
    const verdict = game.check(action);
    if (verdict.ok && this.#mayAct) return void this.#fire('move', { action, game: game.apply(action) });

    const wording = new Wording(this.#words);
    const isOutOfTurn = !game.isOver && !this.#mayAct;
    const code = verdict.ok || isOutOfTurn ? 'not-your-turn' : verdict.code;
    const message = isOutOfTurn
      ? wording.messages.notYourTurn(wording.player(game.seat, game.turn))
      : (describeRefusal(game, action, this.#words) as string);
    // The result stays in view. A screen reader says a repeated message again only if its text differs.
    this.#refusal = game.isOver ? undefined : message;
    this.#announcement = this.#announcement === message ? `${message}\u00A0` : message;
    this.#fire('refusal', { action, code, message });
  }

  #fire(type: string, detail: object): boolean {
    return this.#host.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: type === 'point' }),
    );
  }

  #view(): View {
    const [game, words] = [this.#current, this.#words];
    return {
      game,
      settings: this.#settings,
      wording: new Wording(words),
      mayAct: this.#mayAct,
      isPowerChosen: this.#isPowerChosen,
      status: this.#refusal ?? describeGame(game, words),
      isRefusal: this.#refusal !== undefined,
    };
  }

  /** All that the pointer and the keys can change. The rest of the picture is reused. */
  #drawInput(): void {
    const view = this.#view();
    const action = this.#placement();
    const ghost = this.#isAiming && view.mayAct && view.game.isLegal(action) ? action.point : undefined;
    const tapped = view.mayAct ? this.#tapped : undefined;
    const aim = group(
      'aim',
      { 'aria-hidden': 'true', 'pointer-events': 'none' },
      drawAim(view, { cursor: this.#cursor, ghost, tapped }),
    );
    const { attributes, content } = this.#board;
    update(this.#root, [
      shape('svg', { ...attributes, 'aria-activedescendant': view.game.toPoint(this.#cursor) }, [
        ...(content as Shape[]),
        aim,
      ]),
      shape('div', { part: 'bar' }, drawBar(view, tapped)),
      shape('div', { id: 'announcer', 'aria-live': 'polite' }, this.#announcement),
    ]);
  }
}
