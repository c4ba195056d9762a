import fc from 'fast-check';
import { createStore, Game } from 'pente-rules';
import { expect, test, vi } from 'vitest';
import { anyGame, errorFrom, forAll, moves, timelineOf } from './support/helpers.js';

function recorded(store) {
  const heard = [];
  store.on('*', (event, game) => heard.push(`${event.type}@${game.ply}`));
  return heard;
}

test('the store agrees with a list and an index, whatever is done to it', () => {
  const command = (name, step) =>
    fc.nat().map((number) => ({
      check: () => true,
      toString: () => `${name}(${number})`,
      run(model, { store, heard, shown }) {
        heard.length = 0;
        const events = step(model, store, number);
        const current = model.games[model.index];
        expect(heard).toEqual(events);
        expect([store.getSnapshot().key, shown.at(-1).key]).toEqual([current.key, current.key]);
        expect(store.timeline.map(({ key }) => key)).toEqual(model.games.map(({ key }) => key));
        expect([store.index, store.canUndo, store.canRedo]).toEqual([
          model.index,
          model.index > 0,
          model.index < model.games.length - 1,
        ]);
      },
    }));

  const act = command('act', (model, store, number) => {
    const actions = model.games[model.index].legalActions();
    if (actions.length === 0) return [];
    const action = actions[number % actions.length];
    model.games = [...model.games.slice(0, model.index + 1), model.games[model.index].apply(action)];
    expect(store.apply(action)).toBe(store.getSnapshot());
    return model.games[++model.index].events;
  });
  const commands = [
    act,
    act,
    act,
    command('illegal', (model, store) => (errorFrom(() => store.place('I5')), [])),
    command(
      'undo',
      (model, store) => (
        store.undo(),
        model.index === 0 ? [] : [{ type: 'undone', events: model.games[model.index--].events }]
      ),
    ),
    command(
      'redo',
      (model, store) => (
        store.redo(),
        model.games[model.index + 1] ? [{ type: 'redone', events: model.games[++model.index].events }] : []
      ),
    ),
    command('goTo', (model, store, number) => {
      const from = model.index;
      const to = number % model.games.length;
      store.goTo((model.index = to));
      return from === to ? [] : [{ type: 'jumped', from, to }];
    }),
    command(
      'reset',
      (model, store) => (
        store.reset(),
        Object.assign(model, { games: [model.games[0]], index: 0 }),
        [{ type: 'reset' }]
      ),
    ),
  ];

  forAll(
    fc.tuple(anyGame({ maxPly: 12 }), fc.commands(commands, { size: 'medium' })),
    40,
    ([game, steps]) => {
      const real = { store: createStore(game), heard: [], shown: [] };
      real.store.on('*', (event) => real.heard.push(event));
      real.store.subscribe((current) => real.shown.push(current));
      fc.modelRun(() => ({ model: { games: timelineOf(game), index: game.history.length }, real }), steps);
    },
  );
});

test('its functions work unbound', () => {
  const { place, choose, resign, undo, end, reset, getSnapshot } = createStore(
    Game.create({ opening: 'pie' }),
  );
  place('K10');
  choose('white');
  expect(resign(0, 'timeout').outcome).toEqual({ winner: 'white', reason: 'timeout', seat: 0 });
  undo();
  expect(end({ winner: null, reason: 'agreement' })).toBe(getSnapshot());
  expect(reset(moves('A1 B1')).ply).toBe(2);
});

test('the timeline is frozen, and the same until it changes', () => {
  const store = createStore(moves('A1'));
  const { timeline } = store;
  store.undo();
  expect(store.timeline).toBe(timeline);
  store.place('B1');
  expect([Object.isFrozen(timeline), timeline[1].stones('white')]).toEqual([true, ['A1']]);
});

test('a listener hears its type until it stops, once for each subscription', () => {
  const store = createStore(moves('K10 L10 A1 M10'));
  const listener = vi.fn();
  const subscriber = vi.fn();
  const stops = [store.on('captured', listener), store.subscribe(subscriber)];
  store.subscribe(subscriber);
  const game = store.place('N10');
  expect(listener.mock.calls).toEqual([[game.events[1], game]]);
  expect(subscriber).toHaveBeenCalledTimes(4);
  for (const stop of stops) stop();
  store.undo();
  store.place('N10');
  expect([listener.mock.calls.length, subscriber.mock.calls.length]).toEqual([1, 6]);
});

test('a listener that is stopped during an action hears no more of it', () => {
  const store = createStore();
  const late = vi.fn();
  store.on('placed', () => stops.forEach((stop) => stop()));
  const stops = [store.on('turn', late), store.subscribe(late)];
  store.place('K10');
  expect(late).toHaveBeenCalledTimes(1);
});

test('when a bot replies, everyone hears every event once, in order', () => {
  const store = createStore();
  const before = recorded(store);
  store.on('placed', ({ color }) => color === 'white' && store.place('A1'));
  const after = recorded(store);
  expect(store.place('K10').ply).toBe(1);
  expect(before).toEqual(['placed@1', 'turn@1', 'placed@2', 'turn@2']);
  expect(after).toEqual(before);
});

test('listeners that throw stop nobody, and their errors come out', () => {
  const store = createStore();
  const first = new Error('first');
  const second = new Error('second');
  store.on('placed', () => {
    throw first;
  });
  const heard = recorded(store);
  expect(() => store.place('K10')).toThrow(first);
  store.on('turn', () => {
    throw second;
  });
  expect(() => store.place('L10')).toThrow(expect.objectContaining({ errors: [first, second] }));
  expect(heard).toEqual(['placed@1', 'turn@1', 'placed@2', 'turn@2']);
});

test('a subscriber that throws at once is not subscribed', () => {
  const store = createStore();
  expect(() =>
    store.subscribe(() => {
      throw new Error('render');
    }),
  ).toThrow('render');
  expect(store.place('K10').ply).toBe(1);
});

test('getState is the same object until a field changes, even where the game does not', () => {
  const store = createStore();
  const start = store.getState();
  expect([start, store.getState() === start]).toEqual([
    { game: Game.create(), index: 0, canUndo: false, canRedo: false },
    true,
  ]);
  store.place('K10');
  expect(store.getState()).toMatchObject({ index: 1, canUndo: true, canRedo: false });
  store.undo();
  const undone = store.getState();
  store.reset();
  expect([undone.canRedo, store.getState().canRedo, store.getState().game === undone.game]).toEqual([
    true,
    false,
    true,
  ]);
  const again = store.getState();
  store.reset();
  expect(store.getState()).toBe(again);
});
