// A complete translation. Use it as `describeGame(game, { messages: spanish })`, or `board.wording = { messages: spanish }`.
// It is JavaScript, so that a page can import it as it is. The types are in comments.
// @ts-check
/** @import { Stone } from 'pente-rules' */
/** @import { Messages, Player } from 'pente-rules/text' */

const STONES = {
  white: 'blanca',
  black: 'negra',
  red: 'roja',
  blue: 'azul',
  green: 'verde',
  yellow: 'amarilla',
  power: 'comodín',
};
const GAVE_UP = { resignation: 'abandonó', timeout: 'se quedó sin tiempo', forfeit: 'no se presentó' };
const DECISIONS = { agreement: 'de común acuerdo', adjudication: 'por decisión arbitral' };
const SHAPES = {
  'self-capture': 'dejar piedras propias entre dos rivales',
  'double-three': 'formar dos treses abiertos',
  'double-four': 'formar dos cuatros',
  overline: 'alinear seis o más',
};

const OFFERS = { draw: 'tablas', 'take-back': 'deshacer la jugada' };

/** @type {(color: Stone) => string} */
const plural = (color) => `${STONES[color]}${color === 'blue' ? 'es' : 's'}`;
/** @type {(player: Player) => string} */
const who = ({ name, color }) => name ?? `El bando de las ${plural(color)}`;
/** @type {(player: Player) => string} */
const whoBySeat = ({ name, seat }) => name ?? `El jugador ${seat + 1}`;
/** @type {(points: string[]) => string} */
const all = (points) => new Intl.ListFormat('es').format(points);
/** @type {(points: string[]) => string} */
const any = (points) => new Intl.ListFormat('es', { type: 'disjunction' }).format(points);
/** @type {(point: string, distance: number, lineDistance: number) => string} */
const away = (point, distance, lineDistance) =>
  `a ${distance} puntos o más de ${point}${lineDistance > distance ? `, o a ${lineDistance} en su fila o columna` : ''}`;
/** @type {(count: number) => string} */
const moves = (count) => `${count} ${count === 1 ? 'jugada' : 'jugadas'}`;

/** @type {Messages} */
export const spanish = {
  toMove: ({ name, color }) =>
    name ? `Juega ${name}, con ${plural(color)}.` : `Juegan las ${plural(color)}.`,
  toPlaceOnCenter: (facts) => `${who(facts)} debe empezar en el centro, ${facts.point}.`,
  toPlaceAway: (facts) =>
    `${who(facts)} debe jugar ${away(facts.point, facts.distance, facts.lineDistance)}.`,
  toPlaceOpening: (facts) =>
    `${whoBySeat(facts)} debe colocar ${facts.count > 1 ? `${facts.count} piedras, empezando por una` : 'una piedra'} ${STONES[facts.color]}. Después, su rival elige bando.`,
  toChoose: (facts) =>
    `${whoBySeat(facts)} debe elegir bando${facts.mayDefer ? ' o colocar dos piedras más' : ''}.`,
  toPlaceBonus: (facts) => `${who(facts)} puede colocar una piedra extra en un punto marcado, o pasar.`,
  toBreakLine: (facts) => `${who(facts)} debe romper la línea en ${any(facts.points)}.`,

  wonByLine: (facts) => `${who(facts)} ganó con ${facts.count} en línea.`,
  wonByCaptures: (facts) => `${who(facts)} ganó al capturar ${facts.count} piedras.`,
  wonByFoul: (facts) =>
    `${who(facts)} ganó por una falta en ${facts.point}: está prohibido ${SHAPES[facts.foul]}.`,
  wonByResignation: (facts) => `${who(facts)} ganó. ${who(facts.loser)} ${GAVE_UP[facts.reason]}.`,
  wonByDecision: (facts) => `${who(facts)} ganó ${DECISIONS[facts.reason]}.`,
  drawn: ({ reason }) =>
    `Tablas ${{ ...DECISIONS, 'no-moves': 'porque no quedan jugadas', simultaneous: 'porque ambos ganaron a la vez' }[reason]}.`,

  wonOnRecord: (facts) => `${who(facts)} ganó.`,
  drawnOnRecord: () => 'Tablas.',

  placed: (facts) => `${who(facts)} colocó una piedra ${STONES[facts.stone]} en ${facts.point}.`,
  captured: (facts) => `${who(facts)} capturó ${all(facts.points)}.`,
  poofed: (facts) => `¡Puf! ${who(facts)} se llevó las piedras flanqueadas de ${all(facts.points)}.`,
  linePending: ({ color, points }) => `La línea ${STONES[color]} gana si no se rompe en ${any(points)}.`,
  lineBroken: ({ color }) => `La línea ${STONES[color]} está rota.`,
  choseColor: (facts) => `${whoBySeat(facts)} eligió las ${plural(facts.color)}.`,
  deferred: (facts) => `${whoBySeat(facts)} eligió colocar dos piedras más.`,
  skippedBonus: (facts) => `${who(facts)} renunció a la piedra extra.`,
  left: (facts) => `${who(facts)} ${GAVE_UP[facts.reason]}, y los demás siguen jugando.`,

  offered: (facts) => `${who(facts)} propuso ${OFFERS[facts.kind]}.`,
  accepted: (facts) => `${who(facts)} aceptó ${OFFERS[facts.kind]}.`,
  declined: (facts) => `${who(facts)} rechazó la propuesta de ${OFFERS[facts.kind]}.`,
  withdrawn: (facts) => `${who(facts)} retiró su propuesta de ${OFFERS[facts.kind]}.`,
  lapsed: (facts) => `${who(facts)} no obtuvo respuesta a su propuesta de ${OFFERS[facts.kind]}.`,
  takenBack: (facts) => `${who(facts)} deshizo ${moves(facts.count)}.`,
  timeAdded: (facts) => `${who(facts)} recibió ${facts.time} más en el reloj.`,
  paused: () => 'La partida está en pausa.',
  resumed: () => 'La partida continúa.',
  clockInDays: ({ days, hours }) => `${days} d ${hours} h`,

  gameOver: () => 'La partida ha terminado.',
  notYourTurn: () => 'No es tu turno.',
  choiceRequired: () => 'Primero elige bando.',
  noSuchPoint: () => 'Ese punto no está en el tablero.',
  occupied: ({ point }) => `Ya hay una piedra en ${point}.`,
  columnFull: () => 'Esa columna está llena.',
  floating: ({ point }) => `Una piedra en ${point} no tendría nada debajo.`,
  noPowerStone: ({ isBonus }) =>
    isBonus ? 'La piedra extra no puede ser un comodín.' : 'No te quedan comodines.',
  notABonusPoint: () => 'La piedra extra debe ir en un punto marcado.',
  centerRequired: ({ point }) => `La primera piedra debe ir en el centro, ${point}.`,
  tooCloseToCenter: ({ point, distance, lineDistance }) =>
    `Esta piedra debe ir ${away(point, distance, lineDistance)}.`,
  forbidden: ({ point, rule }) => `No puedes jugar en ${point}: está prohibido ${SHAPES[rule]}.`,
  outOfDate: () => 'Algo cambió antes de que llegara. Mira de nuevo y vuelve a intentarlo.',
  offerPending: () => 'Primero hay que responder a otra propuesta.',
  noOffer: () => 'No hay ninguna propuesta así.',
  whilePaused: () => 'No puedes jugar durante la pausa.',
  notPossible: () => 'Eso no es posible ahora.',

  powerMove: ({ point }) => `comodín ${point}`,
  choiceMove: ({ choice }) =>
    choice === 'defer' ? 'coloca dos más' : choice === 'skip' ? 'pasa' : `elige ${plural(choice)}`,
  resignMove: ({ reason }) => GAVE_UP[reason],
  endMove: ({ winner, reason }) =>
    `${winner ? `ganan las ${plural(winner)}` : 'tablas'} ${DECISIONS[reason]}`,
  resultMove: ({ winner }) => (winner ? `ganan las ${plural(winner)}` : 'tablas'),

  pictureLabel: () => 'Tablero',
  boardLabel: () => 'Tablero. Muévete con las flechas y coloca una piedra con Intro.',
  pointLabel: ({ point, stone }) => `${point}, ${stone ? `piedra ${STONES[stone]}` : 'vacío'}`,
  capturesLabel: (facts) =>
    `${who(facts)} capturó ${facts.count}${facts.target === null ? '' : ` de ${facts.target}`} piedras.`,
  choiceButton: ({ choice }) =>
    choice === 'defer' ? 'Colocar dos más' : choice === 'skip' ? 'Pasar' : `Jugar con ${plural(choice)}`,
  powerButton: ({ count }) => `Comodín (${count})`,
  confirmButton: ({ point }) => `Confirmar ${point}`,

  viewerLabel: () => 'Partida. Recorre las jugadas con las flechas.',
  playerName: ({ name, color }) => name ?? plural(color).replace(/^./, (first) => first.toUpperCase()),
  leftLabel: () => 'fuera',
  gamesLabel: () => 'Partidas',
  colorName: ({ color }) => plural(color),
  movesLabel: () => 'Jugadas',
  startLabel: () => 'Inicio',
  moveLabel: ({ text, number, color, captured, isVariation }) =>
    [
      number ? `${number} ${text}` : text,
      color && plural(color),
      captured > 0 && `captura ${captured}`,
      isVariation && 'en una variante',
    ]
      .filter(Boolean)
      .join(', '),
  stepButton: ({ step }) =>
    ({ first: 'Ir al inicio', previous: 'Jugada anterior', next: 'Jugada siguiente', last: 'Ir al final' })[
      step
    ],
  returnButton: () => 'Volver a la partida',
  illegalMove: ({ text, reason }) => `${text} no es una jugada válida. ${reason}`,
  editButton: ({ edit }) => (edit === 'promote' ? 'Hacer línea principal' : 'Borrar desde aquí'),
  editLabel: ({ field }) => ({ comment: 'Comentario', glyph: 'Valoración', tool: 'Un clic añade' })[field],
  toolName: ({ tool }) =>
    ({
      move: 'una jugada',
      circle: 'un círculo',
      square: 'un cuadrado',
      triangle: 'un triángulo',
      cross: 'una cruz',
      label: 'una letra',
      arrow: 'una flecha',
    })[tool],
  loading: () => 'Cargando…',
  loadFailed: ({ cause }) => `No se pudo cargar: ${cause}`,

  puzzleTask: (facts) => `${who(facts)} juega y gana en ${moves(facts.count)}.`,
  puzzleThinking: () => 'Comprobando…',
  puzzleRight: () => 'Correcto.',
  puzzleSolved: () => '¡Resuelto!',
  puzzleSlower: ({ count }) => `Esa jugada también gana, pero no en ${moves(count)}.`,
  puzzleWrong: ({ count }) => `Esa jugada no gana en ${moves(count)}.`,
  puzzleUnknown: () => 'La búsqueda se quedó sin tiempo, así que no hay respuesta.',
  puzzleImpossible: ({ count }) => `Esta posición no tiene victoria forzada en ${moves(count)}.`,
  puzzleHint: ({ move }) => `Pista: ${move}.`,
  puzzleSolution: (facts) => `Solución: ${facts.moves.join(', ')}.`,
  puzzleButton: ({ button }) =>
    ({ hint: 'Pista', solution: 'Ver la solución', retry: 'Intentar de nuevo' })[button],
};
