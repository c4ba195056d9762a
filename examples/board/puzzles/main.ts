// The puzzles, with the present one's number in the address.
import { readPosition } from 'pente-rules/notation';
import 'pente-rules/puzzle';
import type { PentePuzzle } from 'pente-rules/puzzle';
import { byId, showMessage } from '../shared/dom.js';
import { fieldsOf } from '../shared/links.js';
import { offerOldGames } from '../shared/old-games-link.js';
// Found by `pente-rules puzzles` in games that `pente-rules match` played between two levels of the engine.
import PUZZLES from './puzzles.json' with { type: 'json' };

const puzzle = byId<PentePuzzle>('puzzle');

function openAddress(): void {
  const wanted = fieldsOf(location.hash).get('puzzle') ?? '1';
  const exists = Number(wanted) - 1 in PUZZLES;
  const number = exists ? Number(wanted) : 1;
  const { position, moves } = PUZZLES[number - 1];
  puzzle.winIn = moves;
  puzzle.game = readPosition(position);
  showMessage(exists ? '' : `There is no puzzle ${wanted}, so this is the first.`);
  byId('number').textContent = `Puzzle ${number} of ${PUZZLES.length}`;
  byId<HTMLAnchorElement>('previous-puzzle').href = `#puzzle=${number > 1 ? number - 1 : PUZZLES.length}`;
  byId<HTMLAnchorElement>('next-puzzle').href = `#puzzle=${number < PUZZLES.length ? number + 1 : 1}`;
}

addEventListener('hashchange', openAddress);
openAddress();
void offerOldGames();
