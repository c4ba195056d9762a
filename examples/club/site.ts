// What the club serves over HTTP: its page, the page's script, and the record of the game.
import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { playerTags, toRecord, writePgn } from 'pente-rules/notation';
import type { Table, TimeControl } from 'pente-rules/table';

const pathOf = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export async function createSite(record: () => string): Promise<RequestListener> {
  const html = readFileSync(pathOf('page/index.html'), 'utf8');
  const { outputFiles } = await build({
    entryPoints: [pathOf('page/main.ts')],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  });

  return ({ url = '/' }, response) => {
    const answer = (status: number, type: string, body: string): void => {
      response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' });
      response.end(body);
    };
    // Chat programs often take the punctuation after a link to be part of it.
    const path = url.split('?')[0].replace(/[).,;!]+$/, '');
    if (path === '/') answer(200, 'text/html', html);
    else if (path === '/main.js') answer(200, 'text/javascript', outputFiles[0].text);
    else if (path === '/game.pgn') answer(200, 'text/plain', record());
    else answer(404, 'text/plain', 'There is no such page.');
  };
}

export function recordOf({ game, names, time }: Table, date: string | undefined): string {
  const tags = {
    ...playerTags(game, names),
    ...(date && { Date: date.replaceAll('-', '.') }),
    ...(time && { TimeControl: timeControlOf(time) }),
  };
  return writePgn(toRecord(game, tags));
}

/** Minutes and then seconds, as in `10+5`. */
function timeControlOf({ initialMs, incrementMs = 0, maxMs }: TimeControl): string {
  if (maxMs !== undefined) return `${maxMs / 1000} seconds for each move`;
  return `${Number((initialMs / 60_000).toFixed(5))}+${incrementMs / 1000}`;
}
