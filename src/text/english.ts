import type { Messages, Player } from './messages.js';

// The past tense and "must" suit any name, even "You".

const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);
const who = ({ name, color }: Player): string => name ?? capitalized(color);
/** Before a swap, a color does not say who is meant. */
const whoBySeat = ({ name, seat }: Player): string => name ?? `Player ${seat + 1}`;
const listed = (points: string[], word: string): string =>
  points.join(', ').replace(/, (?!.*,)/, ` ${word} `);
const away = (point: string, distance: number, lineDistance: number): string =>
  `at least ${distance} points from ${point}${lineDistance > distance ? `, or ${lineDistance} along its row or column` : ''}`;

const inMoves = (count: number): string => `in ${count} ${count === 1 ? 'move' : 'moves'}`;

const GAVE_UP = { resignation: 'resigned', timeout: 'ran out of time', forfeit: 'forfeited' };
const DECISIONS = { agreement: 'by agreement', adjudication: 'by a ruling' };
const SHAPES = {
  'self-capture': 'put your own stones between two opposing stones',
  'double-three': 'make two open threes',
  'double-four': 'make two fours',
  overline: 'make six or more in a row',
};

/**
 * The English sentences, which are the default. A translation has the same entries.
 * @category Wording
 */
export const english: Messages = /* @__PURE__ */ Object.freeze<Messages>({
  toMove: ({ name, color }) => `${name === undefined ? capitalized(color) : `${name} (${color})`} to move.`,
  toPlaceOnCenter: (facts) => `${who(facts)} must start on the center, ${facts.point}.`,
  toPlaceAway: (facts) => `${who(facts)} must play ${away(facts.point, facts.distance, facts.lineDistance)}.`,
  toPlaceOpening: (facts) =>
    `${whoBySeat(facts)} must place ${facts.count > 1 ? `${facts.count} stones, starting with ${facts.color}` : `a ${facts.color} stone`}. Then the other player chooses a color.`,
  toChoose: (facts) =>
    `${whoBySeat(facts)} must choose a color${facts.mayDefer ? ', or place two more stones' : ''}.`,
  toPlaceBonus: (facts) => `${who(facts)} may place a bonus stone on a marked point, or skip it.`,
  toBreakLine: (facts) => `${who(facts)} must break the line at ${listed(facts.points, 'or')}.`,

  wonByLine: (facts) => `${who(facts)} won with ${facts.count} in a row.`,
  wonByCaptures: (facts) => `${who(facts)} won by capturing ${facts.count} stones.`,
  wonByFoul: (facts) =>
    `${who(facts)} won by a foul at ${facts.point}: it is forbidden to ${SHAPES[facts.foul]}.`,
  wonByResignation: (facts) => `${who(facts)} won. ${who(facts.loser)} ${GAVE_UP[facts.reason]}.`,
  wonByDecision: (facts) => `${who(facts)} won ${DECISIONS[facts.reason]}.`,
  drawn: ({ reason }) =>
    `The game is a draw ${{ ...DECISIONS, 'no-moves': 'because no move is left', simultaneous: 'because both sides won at once' }[reason]}.`,

  wonOnRecord: (facts) => `${who(facts)} won.`,
  drawnOnRecord: () => 'The game is a draw.',

  placed: (facts) =>
    facts.name === undefined && facts.stone !== 'power'
      ? `${who(facts)} played ${facts.point}.`
      : `${who(facts)} placed a ${facts.stone} stone on ${facts.point}.`,
  captured: (facts) => `${who(facts)} captured ${listed(facts.points, 'and')}.`,
  poofed: (facts) => `Poof! ${who(facts)} gained the flanked stones on ${listed(facts.points, 'and')}.`,
  linePending: ({ color, points }) =>
    `The ${color} line wins unless it is broken at ${listed(points, 'or')}.`,
  lineBroken: ({ color }) => `The ${color} line is broken.`,
  choseColor: (facts) => `${whoBySeat(facts)} chose to play ${facts.color}.`,
  deferred: (facts) => `${whoBySeat(facts)} chose to place two more stones.`,
  skippedBonus: (facts) => `${who(facts)} skipped the bonus stone.`,
  left: (facts) => `${who(facts)} ${GAVE_UP[facts.reason]}, and the others play on.`,

  offered: (facts) =>
    `${who(facts)} ${facts.kind === 'draw' ? 'offered a draw' : 'asked to take back a move'}.`,
  accepted: (facts) => `${who(facts)} accepted the ${facts.kind}.`,
  declined: (facts) => `${who(facts)} declined the ${facts.kind}.`,
  withdrawn: (facts) => `${who(facts)} withdrew the request for a ${facts.kind}.`,
  lapsed: (facts) => `${who(facts)} got no answer to the request for a ${facts.kind}.`,
  takenBack: (facts) => `${who(facts)} took back ${facts.count === 1 ? 'a move' : `${facts.count} moves`}.`,
  timeAdded: (facts) => `${who(facts)} got ${facts.time} more on the clock.`,
  paused: () => 'The game is paused.',
  resumed: () => 'The game goes on.',
  clockInDays: ({ days, hours }) => `${days} d ${hours} h`,

  gameOver: () => 'The game is over.',
  notYourTurn: () => 'It is not your turn.',
  choiceRequired: () => 'Choose a color first.',
  noSuchPoint: () => 'That point is not on the board.',
  occupied: ({ point }) => `There is already a stone on ${point}.`,
  columnFull: () => 'That column is full.',
  floating: ({ point }) => `A stone on ${point} would have nothing below it.`,
  noPowerStone: ({ isBonus }) =>
    isBonus ? 'A bonus stone cannot be a power stone.' : 'You have no power stone left.',
  notABonusPoint: () => 'A bonus stone must go on a marked point.',
  centerRequired: ({ point }) => `The first stone must go on the center, ${point}.`,
  tooCloseToCenter: ({ point, distance, lineDistance }) =>
    `This stone must be ${away(point, distance, lineDistance)}.`,
  forbidden: ({ point, rule }) => `${point} is forbidden, because it would ${SHAPES[rule]}.`,
  outOfDate: () => 'Something changed before that arrived. Look again, and then try again.',
  offerPending: () => 'Another offer has to be answered first.',
  noOffer: () => 'There is no such offer to answer.',
  whilePaused: () => 'You cannot move while the game is paused.',
  notPossible: () => 'That is not possible now.',

  powerMove: ({ point }) => `power ${point}`,
  choiceMove: ({ choice }) =>
    choice === 'defer' ? 'places two more' : choice === 'skip' ? 'skips' : `takes ${choice}`,
  resignMove: ({ reason }) =>
    ({ resignation: 'resigns', timeout: 'out of time', forfeit: 'forfeits' })[reason],
  endMove: ({ winner, reason }) => `${winner === null ? 'draw' : `${winner} wins`} ${DECISIONS[reason]}`,
  resultMove: ({ winner }) => (winner === null ? 'draw' : `${winner} wins`),

  pictureLabel: () => 'Board',
  boardLabel: () => 'Board. Use the arrow keys to move, and Enter to place a stone.',
  pointLabel: ({ point, stone }) => `${point}, ${stone === 'power' ? 'power stone' : (stone ?? 'empty')}`,
  capturesLabel: (facts) =>
    `${who(facts)} captured ${facts.count}${facts.target === null ? '' : ` of ${facts.target}`} stones.`,
  choiceButton: ({ choice }) =>
    choice === 'defer' ? 'Place two more' : choice === 'skip' ? 'Skip the bonus stone' : `Play ${choice}`,
  powerButton: ({ count }) => `Power stone (${count} left)`,
  confirmButton: ({ point }) => `Confirm ${point}`,

  viewerLabel: () => 'Game. Use the arrow keys to step through the moves.',
  playerName: who,
  leftLabel: () => 'out',
  gamesLabel: () => 'Games',
  colorName: ({ color }) => color,
  movesLabel: () => 'Moves',
  startLabel: () => 'Start',
  moveLabel: ({ text, number, color, captured, isVariation }) =>
    [
      number ? `${number} ${text}` : text,
      color,
      captured > 0 && `captures ${captured}`,
      isVariation && 'in a variation',
    ]
      .filter(Boolean)
      .join(', '),
  stepButton: ({ step }) =>
    ({ first: 'Go to the start', previous: 'Previous move', next: 'Next move', last: 'Go to the end' })[step],
  returnButton: () => 'Back to the game',
  illegalMove: ({ text, reason }) => `${text} is not a legal move. ${reason}`,
  editButton: ({ edit }) => (edit === 'promote' ? 'Make main line' : 'Delete from here'),
  editLabel: ({ field }) => ({ comment: 'Comment', glyph: 'Verdict', tool: 'A click adds' })[field],
  toolName: ({ tool }) => `${tool === 'arrow' ? 'an' : 'a'} ${tool === 'label' ? 'letter' : tool}`,
  loading: () => 'Loading…',
  loadFailed: ({ cause }) => `This could not be loaded: ${cause}`,

  puzzleTask: (facts) => `${who(facts)} to play and win ${inMoves(facts.count)}.`,
  puzzleThinking: () => 'Checking…',
  puzzleRight: () => 'Right.',
  puzzleSolved: () => 'Solved!',
  puzzleSlower: ({ count }) => `That move wins too, but not ${inMoves(count)}.`,
  puzzleWrong: ({ count }) => `That move does not win ${inMoves(count)}.`,
  puzzleUnknown: () => 'The search ran out of time, so there is no answer.',
  puzzleImpossible: ({ count }) => `This position has no forced win ${inMoves(count)}.`,
  puzzleHint: ({ move }) => `Hint: ${move}.`,
  puzzleSolution: ({ moves }) => `Solution: ${moves.join(', ')}.`,
  puzzleButton: ({ button }) => ({ hint: 'Hint', solution: 'Show the solution', retry: 'Try again' })[button],
});
