import type { XY } from '../board/point.js';
import { type Action, placement } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { sameJson } from '../support/json.js';
import type { Choice } from '../rules/turns.js';
import type { Point } from '../support/point-name.js';
import { type Frame, wholeBoard } from '../svg/frame.js';
import { group, shape, type Shape } from '../svg/shapes.js';
import { describeGame } from '../text/describe.js';
import { eventText } from '../text/events.js';
import { describeRefusal } from '../text/refusals.js';
import { Wording, type WordingOptions } from '../text/wording.js';
import { animateStep } from './animate.js';
import { addStyles, update } from './dom.js';
import { type Controls, listen } from './input.js';
import { fire } from './properties.js';
import { type Settings, wordingOf } from './settings.js';
import { STYLES } from './styles.js';
import { drawBar } from './bar.js';
import { drawAim, drawBoard, type View } from './view.js';

/** Holds what the player is in the middle of, turns it into events, and keeps the shadow root up to date. */
export class Controller implements Controls {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #settings: Settings;
  #game: Game | undefined;
  #board = shape('svg', {});
  #frame: Frame = wholeBoard({ width: 1, height: 1 });
  #cursor: XY = { x: 0, y: 0 };
  #isAiming = false;
  #tapped: Point | undefined;
  #isPowerChosen = false;
  /** The last move that was refused. Its sentence is worked out afresh, so it goes once it is no longer true. */
  #refused: Action | undefined;
  #problem: string | undefined;
  /** Once a board has needed room for its status and buttons it keeps that room, so the points never move. */
  #hasFullBar = false;
  #announcement = '';

  constructor(host: HTMLElement, settings: Settings) {
    this.#host = host;
    this.#settings = settings;
    this.#root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    listen(this.#root, this);
  }

  get isPicture(): boolean {
    return this.#settings.seats?.length === 0;
  }

  addStyles(): void {
    addStyles(this.#root, STYLES);
  }

  /** `problem` takes the place of the status. */
  show(game: Game, problem?: string): void {
    const before = this.#game;
    this.#game = game;
    this.#problem = problem;
    this.#hasFullBar ||= !this.isPicture || this.#settings.status === 'always' || problem !== undefined;
    const isStep = before?.history.length === game.history.length - 1 && game.previous?.key === before.key;
    if (!isSameMoment(game, before)) {
      const { width, height } = game.rules;
      if (before?.rules.width !== width || before.rules.height !== height)
        this.#cursor = { x: width >> 1, y: height >> 1 };
      this.#isAiming = false;
      this.#isPowerChosen = false;
      this.#tapped = undefined;
      this.#refused = undefined;
      const words = this.#words;
      if (before)
        this.#announcement = isStep
          ? game.events.map((event) => eventText(event, game, new Wording(words))).join(' ')
          : describeGame(game, words);
    }
    if (this.#refused && this.#refusalOf(this.#refused) === null) {
      this.#refused = undefined;
      this.#announcement = '';
    }
    const redraw = (): void => {
      const { board, frame } = drawBoard(this.#view());
      this.#board = board;
      this.#frame = frame;
      this.#cursor = this.#withinFrame(this.#cursor);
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
    this.#tapped = undefined;
    this.hover(
      this.#current.toPoint(this.#withinFrame({ x: this.#cursor.x + step.x, y: this.#cursor.y + step.y })),
    );
  }

  #withinFrame({ x, y }: XY): XY {
    const { left, top, right, bottom } = this.#frame;
    return { x: Math.min(Math.max(x, left), right), y: Math.min(Math.max(y, top), bottom) };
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
    this.#refused = undefined;
    // A listener may cancel the move, or give the board another game.
    const isMove =
      !onlyAims &&
      fire(this.#host, 'point', { point: game.toPoint(this.#cursor) }, true) &&
      isSameMoment(game, this.#game);
    if (isMove) this.#attempt(action);
    this.#drawInput();
    return !onlyAims;
  }

  press(button: string): void {
    if (button === 'power') {
      this.#isPowerChosen = !this.#isPowerChosen;
      this.#refused = undefined;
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
    return wordingOf(this.#settings);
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
    if (this.isPicture) return;
    const message = this.#refusalOf(action);
    if (message === null) {
      fire(this.#host, 'move', { action, game: game.apply(action) });
      return;
    }

    const verdict = game.check(action);
    const code = verdict.ok || (!game.isOver && !this.#mayAct) ? 'not-your-turn' : verdict.code;
    // The result stays in view. A screen reader says a repeated message again only if its text differs.
    this.#refused = game.isOver ? undefined : action;
    this.#announcement = this.#announcement === message ? `${message}\u00A0` : message;
    fire(this.#host, 'refusal', { action, code, message });
  }

  #refusalOf(action: Action): string | null {
    const game = this.#current;
    if (this.isPicture) return null;
    if (game.isOver || this.#mayAct) return describeRefusal(game, action, this.#words);
    const wording = new Wording(this.#words);
    return wording.messages.notYourTurn(wording.player(game.seat, game.turn));
  }

  #view(): View {
    const game = this.#current;
    const words = this.#words;
    const refusal = (this.#refused && this.#refusalOf(this.#refused)) ?? this.#problem;
    return {
      game,
      settings: this.#settings,
      wording: new Wording(words),
      mayAct: this.#mayAct,
      isPowerChosen: this.#isPowerChosen,
      isPicture: this.isPicture,
      status: refusal ?? describeGame(game, words),
      isRefusal: refusal !== undefined,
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
      shape(
        'svg',
        {
          ...attributes,
          ...(!view.isPicture && { 'aria-activedescendant': view.game.toPoint(this.#cursor) }),
        },
        [...(content as Shape[]), aim],
      ),
      shape('div', { id: 'below', part: 'below' }, [
        shape('div', { part: 'bar', class: this.#hasFullBar ? 'full' : 'short' }, drawBar(view, tapped)),
      ]),
      shape('div', { id: 'announcer', 'aria-live': 'polite' }, this.#announcement),
    ]);
  }
}

/** A page may set a copy of the game, which must not disturb the player. */
function isSameMoment(game: Game, other: Game | undefined): boolean {
  if (game === other) return true;
  return (
    game.key === other?.key &&
    game.ply === other.ply &&
    game.seat === other.seat &&
    sameJson(game.rules, other.rules)
  );
}
