// WebKit, through Debian's webkit2gtk-driver. It speaks WebDriver, and needs a display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function openInWebKit(url) {
  const port = await freePort();
  // A container has no room for WebKit's own sandbox, and the pages are the tests' own.
  const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1', LIBGL_ALWAYS_SOFTWARE: '1' };
  const args = [
    '--auto-servernum',
    '--server-args=-screen 0 1280x1600x24',
    'WebKitWebDriver',
    `--port=${port}`,
  ];
  const driver = spawn('xvfb-run', args, { env, detached: true, stdio: 'ignore' });
  onTestFinished(() => {
    process.kill(-driver.pid);
  });

  async function send(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  await expect.poll(() => send('status'), { timeout: 60_000 }).toMatchObject({ ready: true });
  const session = `session/${(await send('session', { capabilities: {} })).sessionId}`;
  await send(`${session}/url`, { url });

  /** Each selector is looked for in the shadow root of the one before. */
  const withElement = (selectors, body) =>
    send(`${session}/execute/sync`, {
      script: `const element = arguments[0].reduce((host, selector) => (host.shadowRoot ?? host).querySelector(selector), document); ${body}`,
      args: [selectors],
    });
  return {
    read: (selectors, expression) => withElement(selectors, `return ${expression}`),
    async click(...selectors) {
      const { x, y, width, height } = await withElement(
        selectors,
        "element.scrollIntoView({ block: 'center' }); return element.getBoundingClientRect().toJSON()",
      );
      const actions = [
        { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
