import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathOf } from './programs.ts';

/** The pointer rests in the middle. */
export const SCREEN = { width: 1280, height: 1024 };

export interface Display {
  /** For the browser: it names the screen, and a home folder. */
  env: NodeJS.ProcessEnv & { HOME: string };
  close(): Promise<void>;
}

/** A screen and a home of a browser's own, so that nothing else takes its focus or its clipboard. */
export async function openDisplay(): Promise<Display> {
  // It ends by itself when its last program has gone, should the tests be interrupted.
  const words = [
    '-displayfd',
    '1',
    '-screen',
    '0',
    `${SCREEN.width}x${SCREEN.height}x24`,
    '-nolisten',
    'tcp',
    '-terminate',
    '60',
  ];
  const screen = spawn(pathOf('xvfb'), words, { stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(screen, 'exit');
  const [number] = await Promise.race([once(screen.stdout, 'data'), ended.then(() => [])]);
  if (!number) throw new Error('Xvfb did not start.');
  const HOME = mkdtempSync(join(tmpdir(), 'piste-home-'));
  return {
    env: { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME, DISPLAY: `:${String(number).trim()}` },
    async close() {
      screen.kill();
      await ended;
      rmSync(HOME, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
