// WebKitGTK's MiniBrowser, through W3C WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { SCREEN, type Display } from './display.ts';
import type { Driver } from './driver.ts';
import { miniBrowser, pathOf } from './programs.ts';

const CODES: Readonly<Record<string, string>> = { Control: '\uE009', Escape: '\uE00C' };

/**
 * Mesa 22.3's software renderer crashes when two threads of a process draw at once. With no compositor, WebKit paints
 * on the processor, and only a page's own WebGL uses Mesa.
 */
const ONE_GL_THREAD = { WEBKIT_DISABLE_COMPOSITING_MODE: '1' };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** With no animations, a page is told to reduce motion. With no padding, the toolbar lets the window be a phone's width. */
function styleWindow(home: string): void {
  const folder = join(home, '.config/gtk-3.0');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  writeFileSync(join(folder, 'gtk.css'), '* { min-width: 0; padding: 0; margin: 0; border: 0 }');
}

export async function webkit(display: Display): Promise<Driver> {
  styleWindow(display.env.HOME);
  const port = await freePort();
  const server = spawn(pathOf('webkit2gtk-driver'), ['--host=127.0.0.1', `--port=${port}`], {
    env: { ...display.env, ...ONE_GL_THREAD, NO_AT_BRIDGE: '1' },
    stdio: 'ignore',
  });
  const ended = once(server, 'exit');

  async function ask(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}, on ${path}: ${value.message}`);
    return value;
  }

  while (server.exitCode === null && !(await ask('GET', '/status').catch(() => false))) await pause(50);
  const browser = { binary: miniBrowser(), args: ['--automation'] };
  const { sessionId } = await ask('POST', '/session', {
    capabilities: {
      alwaysMatch: { timeouts: { script: 120_000 }, 'webkitgtk:browserOptions': browser },
    },
  }).catch((error) => {
    server.kill();
    throw error;
  });
  const session = `/session/${sessionId}`;
  const post = (path: string, body = {}) => ask('POST', session + path, body);
  const act = (type: string, actions: object[]) => post('/actions', { actions: [{ type, id: type, actions }] });
  const evaluate = (expression: string) => post('/execute/sync', { script: `return ${expression}`, args: [] });
  const chord = (keys: string[]) => [
    ...keys.map((key) => ({ type: 'keyDown', value: CODES[key] ?? key })),
    ...keys.toReversed().map((key) => ({ type: 'keyUp', value: CODES[key] ?? key })),
  ];

  return {
    goTo: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate,
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((key) => chord([key])),
      ),
    press: (...keys) => act('key', chord(keys)),
    // With no window manager, the focus is in whichever window lies under the pointer.
    resize: (width, height) => post('/window/rect', { x: (SCREEN.width - width) >> 1, y: 0, width, height }),
    screenshot: () => ask('GET', `${session}/screenshot`),
    async close() {
      try {
        await ask('DELETE', session);
      } finally {
        server.kill();
        await ended;
      }
    },
  };
}
