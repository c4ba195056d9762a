import { Game, openingZone } from 'pente-rules';
import { describe, expect, test } from 'vitest';
import { allPoints, failure, moves, timelineOf } from '../support/helpers.js';

/** The middle of the board, with `#` where the stone may not go. */
function zonePicture(game) {
  const rows = [14, 13, 12, 11, 10].map((row) =>
    [...'KLMNOP'].map((column) => (game.isLegal(column + row) ? '.' : '#')),
  );
  return rows.map((row) => row.join('')).join(' ');
}

describe('centered openings', () => {
  test.each([
    ['center', '...... ...... ...... ...... #.....', 0],
    ['tournament', '...... ...... ###... ###... ###...', 25],
    ['long-pro', '...... ####.. ####.. ####.. ####..', 49],
    ['g-pente', '#..... #..... ###... ###... #####.', 33],
  ])('%s', (opening, zone, size) => {
    expect(Game.create({ opening }).legalMoves()).toEqual(['K10']);
    expect(moves('K10', { opening }).legalMoves()).toHaveLength(360);
    const game = moves('K10 A1', { opening });
    expect(zonePicture(game)).toBe(zone);
    expect(openingZone({ opening })).toHaveLength(size);
    if (size > 0)
      expect(allPoints(game).filter((point) => point !== 'A1' && !game.isLegal(point))).toEqual(
        openingZone({ opening }),
      );
    expect(game.place('T19').place('B1').legalMoves()).toHaveLength(357);
  });

  test('a small board clips the zone', () => {
    expect(openingZone({ opening: 'g-pente', width: 7, height: 3 })).toHaveLength(17);
    expect(openingZone('standard')).toEqual([]);
  });

  test('the messages name the rule', () => {
    expect(failure(() => moves('K10 L10', 'tournament').place('K11'))).toBe(
      "too-close-to-center: K11 is too close to the center: white's second stone must be at least 3 points from K10",
    );
    expect(failure(() => moves('K10 L10', 'g-pente').place('K13'))).toMatch(
      /from K10, or 5 along its row or column$/,
    );
    expect(failure(() => Game.create('ninuki').place('A1'))).toBe(
      'center-required: A1 is not the center: the first stone must go on K10',
    );
  });

  test('the restricted stone is the first color’s second, whoever places it', () => {
    expect(moves('K10 L10 M10', { players: 3, opening: 'tournament' }).check('K11').code).toBe(
      'too-close-to-center',
    );
    const partners = moves('K10 L10', { teamSize: 2, opening: 'tournament' });
    expect([partners.seat, partners.check('K11').code]).toEqual([2, 'too-close-to-center']);
    expect(
      moves('K10 L10', { colors: ['black', 'white'], opening: 'tournament' }).check('K11').message,
    ).toContain("black's");
  });
});

describe('seats', () => {
  const seatsOf = (game) =>
    timelineOf(game)
      .map(({ seat, phase }) => `${seat}${phase === 'choose' ? '?' : ''}`)
      .join(' ');

  test('partners sit opposite each other', () => {
    const game = moves('A1 C1 E1 G1', 'partners');
    expect(seatsOf(game)).toBe('0 1 2 3 0');
    expect([0, 1, 2, 3].map((seat) => game.colorOf(seat))).toEqual(['white', 'black', 'white', 'black']);
  });

  test('pie', () => {
    const game = moves('K10', { opening: 'pie' });
    expect(game.choices()).toEqual(['white', 'black']);
    expect(game.legalMoves()).toEqual([]);
    expect(failure(() => game.place('A1'))).toBe(
      'choice-required: seat 1 must first choose "white" or "black"',
    );
    expect(seatsOf(game.choose('black').place('A1'))).toBe('0 1? 1 0');
    expect(seatsOf(game.choose('white').place('A1'))).toBe('0 1? 0 1');
    expect([0, 1].map((seat) => game.choose('white').colorOf(seat))).toEqual(['black', 'white']);
    expect(game.choose('white').events).toEqual([
      { type: 'chose', seat: 1, choice: 'white' },
      { type: 'turn', color: 'black', seat: 0, phase: 'place' },
    ]);
  });

  test('Swap2, deferred', () => {
    const offered = moves('A1 C1 E1', 'swap2');
    expect(offered.choices()).toEqual(['white', 'black', 'defer']);
    const game = offered.choose('defer').place('G1').place('J1');
    expect(game.choices()).toEqual(['white', 'black']);
    expect(seatsOf(game.choose('black').place('L1'))).toBe('0 0 0 1? 1 1 0? 0 1');
    expect([game.colorOf(0), game.choose('black').colorOf(0), game.choose('white').colorOf(0)]).toEqual([
      'white',
      'black',
      'white',
    ]);
  });

  test('Swap-5', () => {
    const choices = ['white', 'white', 'black', 'black', 'white'];
    const game = ['A1', 'C1', 'E1', 'G1', 'J1'].reduce(
      (next, point, index) => next.place(point).choose(choices[index]),
      Game.create({ opening: 'swap5' }),
    );
    expect(seatsOf(game.place('L1').place('N1'))).toBe('0 1? 0 1? 1 0? 0 1? 0 1? 0 1 0');
    expect([game.colorOf(0), game.at(1).choices()]).toEqual(['black', ['white', 'black']]);
    expect([3, 4, 10].map((count) => game.at(count).toSetup().opening)).toEqual([
      { ply: 2 },
      { ply: 2, chosen: true },
      undefined,
    ]);
    expect(
      failure(() => Game.fromPosition({ stones: {}, opening: { ply: 1, chosen: true } }, 'swap2')),
    ).toContain('opening.chosen needs the opening "swap5"');
  });

  test('a Swap-5 set-up goes on from any step of the opening', () => {
    let game = Game.create({ opening: 'swap5' });
    for (const point of ['A1', 'C1', 'E1', 'G1', 'J1']) {
      for (const [step, phase] of [
        [game, 'place'],
        [game.place(point), 'choose'],
      ]) {
        const reopened = Game.fromPosition(step.toSetup(), step.rules);
        // A set-up has no earlier swaps, so seat 0 plays White again.
        const seat = step.turn === 'white' ? 0 : 1;
        expect([reopened.phase, reopened.turn, reopened.seat]).toEqual([phase, step.turn, seat]);
      }
      game = game.place(point).choose('black');
    }
  });

  test('captures stay with their color through a swap', () => {
    const game = moves('L10 K10 M10 N10', 'd-pente').choose('white');
    expect(seatsOf(game)).toBe('0 0 0 0 1? 1');
    expect([game.stonesCapturedBy('white'), game.stonesCapturedBy('black'), game.colorOf(0)]).toEqual([
      0,
      2,
      'black',
    ]);
    const later = game.place('O10').place('A1').place('A3').place('M10').place('L10');
    expect(later.events[1]).toMatchObject({ type: 'captured', by: 'white', totalStones: 2 });
    expect(later.resign(0).outcome.winner).toBe('white');
  });

  test('a choice has to be on offer', () => {
    expect(failure(() => Game.create().choose('white'))).toBe(
      'invalid-choice: there is no choice: place a stone',
    );
    expect(failure(() => moves('K10', { opening: 'pie' }).choose('defer'))).toBe(
      'invalid-choice: the choice must be "white" or "black", not "defer"',
    );
    expect(moves('K10', { opening: 'pie' }).resign(0).choices()).toEqual([]);
  });
});

test('gravity', () => {
  const game = moves('D1', 'four-in-a-row');
  expect(game.legalMoves()).toEqual(['D2', 'A1', 'B1', 'C1', 'E1', 'F1', 'G1']);
  expect(failure(() => game.place('D3'))).toBe(
    'floating: D3 is floating: a stone must be on the bottom edge or on another stone',
  );
});
