// A gateway with the built site, a blog beside it, and this project's browser, whose every test starts with nothing stored.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeAll, beforeEach, expect, inject } from 'vitest';
import { DIST, serve, type Host } from '../../scripts/serve.ts';
import { openDisplay, type Display } from './display.ts';
import type { Driver } from './driver.ts';
import { chromium, firefox } from './puppeteer.ts';
import { User } from './user.ts';
import { webkit } from './webkit.ts';
import { addWitness, copyWithWitness, WITNESS } from './witness.ts';

const ENGINES = { chromium, firefox, webkit };
const SITE = '/ipfs/bafy/';
/** A phone's width, which also keeps the pictures small: WebGL runs in software. */
export const WIDTH = 360;

declare module 'vitest' {
  interface ProvidedContext {
    engine: keyof typeof ENGINES;
  }
}

export let host: Host;
export let browser: Driver;
export let user: User;
let display: Display;
let blog: string;

export const openSite = (hash: string): Promise<unknown> => browser.goTo(host.origin + SITE + hash);

/** Opens a page in a folder that has piste.js and nothing else of the site. */
export function openPost(markup: string): Promise<unknown> {
  const name = `${crypto.randomUUID()}.html`;
  writeFileSync(join(blog, name), `<!doctype html><meta charset="utf-8">${WITNESS}${markup}`);
  return browser.goTo(`${host.origin}/blog/${name}`);
}

/** The errors of every page since it was last called, a line each. */
export const takeFaults = (): Promise<string> =>
  user.read(['html'], () => {
    const { faults = '' } = sessionStorage;
    sessionStorage.clear();
    return faults;
  });

beforeAll(async () => {
  const top = mkdtempSync(join(tmpdir(), 'piste-browsers-'));
  await copyWithWitness(DIST, join(top, 'site'));
  mkdirSync((blog = join(top, 'blog')));
  copyFileSync(join(DIST, 'piste.js'), join(blog, 'piste.js'));
  addWitness(blog);
  host = await serve({ [SITE]: join(top, 'site'), '/blog/': blog });
  display = await openDisplay();
  return async () => {
    await Promise.all([display.close(), host.close()]);
    rmSync(top, { recursive: true });
  };
});

beforeAll(async () => {
  browser = await ENGINES[inject('engine')](display);
  user = new User(browser);
  await browser.resize(WIDTH, 800);
  return () => browser.close();
});

beforeEach(async () => {
  await openPost('');
  await browser.evaluate('localStorage.clear()');
});

afterEach(async ({ task }) => {
  host.down = false;
  const faults = await takeFaults();
  if (task.result?.state === 'fail') {
    const path = join(tmpdir(), `piste-${inject('engine')}-${task.id}.png`);
    writeFileSync(path, await browser.screenshot(), 'base64');
    console.log(`The page as the test left it: ${path}`);
  }
  expect(faults).toBe('');
});
