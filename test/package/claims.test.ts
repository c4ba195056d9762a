// What the manual says about a position, put to the engine. The values in its code are checked by running it.
import { readFileSync } from 'node:fs';
import { captureMoves, shapes } from 'pente-rules/analysis';
import { analyze, solve } from 'pente-rules/engine';
import { readPosition, readRecords, walk } from 'pente-rules/notation';
import { expect, test } from 'vitest';

const guide = readFileSync('docs/viewer.md', 'utf8');

const CLAIMS = {
  'White threatens an open four.'(game) {
    expect(shapes(game, 'white')).toMatchObject([{ kind: 'split-three', gains: ['M10'] }]);
    expect(captureMoves(game, 'black')).toEqual([]);
  },
  'White now wins in two moves.'(game) {
    expect(solve(game, { maxMoves: 2 })).toMatchObject({ status: 'win', moves: 2 });
  },
  'N9 is better.'(game) {
    const { candidates } = analyze(game.undo(), { moves: ['N9', game.lastMove], lines: 2, maxNodes: 20_000 });
    expect(candidates[0].action.point).toBe('N9');
    expect(candidates[0].winChance - candidates[1].winChance).toBeGreaterThan(0.5);
  },
};

test.each([
  ['the sample file', readFileSync('examples/recipes/final.sgf', 'utf8')],
  ['the live viewer', /<script type="text\/plain">\n([^]*?)<\/script>/.exec(guide)[1]],
])('every comment in %s is true', (_, text) => {
  const commented = [...walk(readRecords(text)[0])].filter(({ node }) => node.comment);
  expect(commented.map(({ node }) => node.comment).sort()).toEqual(Object.keys(CLAIMS).sort());
  for (const { node, game } of commented) CLAIMS[node.comment](game);
});

test('the sample puzzle is won in the moves that it allows, and no fewer', () => {
  const [, line, winIn] = /<pente-puzzle position="(.*?)" win-in="(\d)"/.exec(guide);
  expect(solve(readPosition(line), { maxMoves: 3 })).toMatchObject({ status: 'win', moves: Number(winIn) });
});
