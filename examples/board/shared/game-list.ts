// A list of games that a person can search, for an archive or for the old games.
import type { GameRecord } from 'pente-rules/notation';
import { byId, create, onClick } from './dom.js';
import { endOfLine, playersOf, titleOf } from './games.js';
import { variantOf, VARIANTS } from './variants.js';

export interface ListedGame {
  readonly record: GameRecord;
  /** What stands before its players' names. */
  readonly label: string;
  readonly open: () => void;
}

interface Row extends ListedGame {
  readonly title: string;
  readonly details: string;
  readonly words: readonly string[];
}

const PAGE_LENGTH = 50;
const SCORES: Partial<Record<string, string>> = { white: '1-0', black: '0-1', draw: '1/2-1/2' };

let rows: Row[] = [];
let query = '';
let length = PAGE_LENGTH;

export function showGames(games: readonly ListedGame[]): void {
  rows = games.map(rowOf);
  query = '';
  length = PAGE_LENGTH;
  byId<HTMLInputElement>('filter').value = query;
  draw();
}

function rowOf(game: ListedGame): Row {
  const { record, label } = game;
  const title = titleOf(record);
  const variant = variantOf(record.rules);
  const facts = [
    resultOf(record),
    SCORES[record.result],
    record.tags.Date,
    variant && VARIANTS[variant].label,
  ];
  const details = facts.filter(Boolean).join(' · ');
  return { ...game, title: `${label} ${title}`, details, words: wordsOf(`${title} ${details}`) };
}

function resultOf(record: GameRecord): string {
  const { result } = record;
  if (result === 'unknown') return 'Unfinished';
  if (result === 'draw') return 'Drawn';
  const game = endOfLine(record);
  const players = playersOf(record, game);
  return `${game
    .seatsOf(result)
    .map((seat) => players[seat])
    .join(' & ')} won`;
}

/** Without accents, so that "zoe" finds Zoë. A score is one word. */
function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return plain.match(/1\/2-1\/2|\b(?:1-0|0-1)\b|[\p{L}\p{N}_]+/gu) ?? [];
}

/** A word that some game has whole must match whole, so "player1" leaves out "player10". */
function matchingRows(): Row[] {
  return wordsOf(query).reduce((found, word) => {
    const isWhole = rows.some(({ words }) => words.includes(word));
    return found.filter(({ words }) =>
      words.some((known) => (isWhole ? known === word : known.includes(word))),
    );
  }, rows);
}

function draw(): void {
  const found = matchingRows();
  const items = found.slice(0, length).map(({ title, details, open }) => {
    const button = create('button', { onclick: open }, create('b', {}, title), create('small', {}, details));
    return create('li', {}, button);
  });
  byId('games').replaceChildren(...items);
  byId('more').hidden = found.length <= length;
  const all = `${rows.length} ${rows.length === 1 ? 'game' : 'games'}`;
  byId('count').textContent = found.length < rows.length ? `${found.length} of ${all}` : all;
}

byId('filter').addEventListener('input', ({ target }) => {
  query = (target as HTMLInputElement).value;
  draw();
});
onClick('more', () => {
  length += PAGE_LENGTH;
  draw();
});
