// Compiled strictly against the installed package, once as ESM and once as CommonJS, and then run.
import { createStore, Game, type GameEvent, type Point, resolveRules } from 'pente-rules';
import { winningMoves } from 'pente-rules/analysis';
import { solve, think } from 'pente-rules/engine';
import { annotationsAt, readRecords, replay, toRecord, writePgn } from 'pente-rules/notation';
import { renderSvg } from 'pente-rules/svg';

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
const holds = <Claim extends true>(): Claim | undefined => undefined;

const store = createStore(replay(readRecords('A1 A2 B1 B2 C1 C2 D1 D2')[0]));
store.on('captured', (event) => [event, holds<Same<typeof event.flanks, readonly [Point, Point]>>()]);
store.on('undone', (event) => [event, holds<Same<typeof event.events, readonly GameEvent[]>>()]);
store.on('*', (event) => {
  if (event.type === 'jumped') holds<Same<typeof event.to, number>>();
});
store.on('ended', ({ outcome }, game) => {
  if (outcome.reason === 'line')
    console.log(outcome.winner, outcome.lines[0].join(' '), game instanceof Game);
});
store.place(winningMoves(store.getSnapshot())[0]);

// Vue's types map over a game's members, so a Game must have no private ones.
holds<{ [Name in keyof Game]: Game[Name] } extends Game ? true : false>();

export function neverCalled(game: Game, event: GameEvent): unknown {
  // @ts-expect-error Only some events have a point.
  console.log(event.point);
  // @ts-expect-error There is no such event.
  store.on('capture', () => undefined);
  // @ts-expect-error The board is read-only.
  game.board[0][0] = 'white';
  // @ts-expect-error There is no such variant.
  Game.create('connect6');
  // @ts-expect-error The constructor is private.
  new Game();
  // @ts-expect-error Only a win has solutions.
  console.log(solve(game, { maxMoves: 2 }).solutions);
  return [
    event.type === 'placed' && event.point,
    game.legalMoves().sort(),
    resolveRules({ ...game.rules, size: 13 }),
    writePgn(game),
    renderSvg(game.apply(think(game).action), { marks: annotationsAt(toRecord(game), []).marks }),
  ];
}
