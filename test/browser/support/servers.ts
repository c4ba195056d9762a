import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

export const SCREENSHOTS = 'reports/screenshots';
mkdirSync(SCREENSHOTS, { recursive: true });

const onPath = (name) => execFileSync('which', [name], { encoding: 'utf8' }).trim();
export const chromiumPath = () => process.env.CHROMIUM ?? onPath('chromium');
export const firefoxPath = () => process.env.FIREFOX ?? onPath('firefox-esr');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** Serves a folder on a port of its own, and so from an origin of its own. */
export async function serve(folder, headers = {}) {
  const server = createServer(({ url }, response) => {
    const file = join(folder, url.endsWith('/') ? `${url}index.html` : url);
    try {
      const body = readFileSync(file);
      response
        .writeHead(200, {
          'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
          'cache-control': 'no-store',
          ...headers,
        })
        .end(body);
    } catch {
      response.writeHead(url === '/favicon.ico' ? 204 : 404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
