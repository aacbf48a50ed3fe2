// A gateway with the built site, a blog beside it, and a browser whose every test starts with an empty profile.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { SECOND_PRESS_MS } from '../../elements/theme/second-press.ts';
import { faultsOf, type Host } from '../../scripts/serve.ts';

export const SITE = '/ipfs/bafy/';
export const SCRIPT = `<script src="${SITE}piste.js"></script>`;
/** WebGL runs in software, so stages are kept small. */
export const SMALL = '<style>:root { --piste-stage-max-height: 120px }</style>';

interface Seen {
  /** Such as `piste-phrase piste-ready`. */
  events: string[];
  /** Frames and timers asked for. */
  callbacks: number;
  contexts: WebGL2RenderingContext[];
  /** Buffers, textures and programs made and not yet deleted. */
  gpuObjects: number;
  audioContexts: number;
  /** Waits for frames without being counted. */
  frames(count: number): Promise<void>;
}

declare global {
  var seen: Seen;
}

/** Runs in every page and frame, before its own scripts and outside its policy. */
function witness(): void {
  const nextFrame = requestAnimationFrame.bind(window);
  const frames = async (count: number): Promise<void> => {
    for (let left = count; left > 0; left--) await new Promise(nextFrame);
  };
  window.seen = { events: [], callbacks: 0, contexts: [], gpuObjects: 0, audioContexts: 0, frames };
  for (const type of ['piste-ready', 'piste-error', 'piste-call'])
    addEventListener(type, ({ target }) => seen.events.push(`${(target as Element).localName} ${type}`), true);

  const after = (owner: object, name: string, note: (result: unknown) => unknown): void => {
    const noted = (result: object): object => (note(result), result);
    const proxy = new Proxy(Reflect.get(owner, name), {
      apply: (...call) => noted(Reflect.apply(...call)),
      construct: (...call) => noted(Reflect.construct(...call)),
    });
    Reflect.set(owner, name, proxy);
  };
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval'])
    after(window, name, () => seen.callbacks++);
  after(window, 'AudioContext', () => seen.audioContexts++);
  after(HTMLCanvasElement.prototype, 'getContext', (context) => {
    if (context instanceof WebGL2RenderingContext && !seen.contexts.includes(context)) seen.contexts.push(context);
  });
  for (const kind of ['Buffer', 'Texture', 'Program']) {
    after(WebGL2RenderingContext.prototype, `create${kind}`, () => seen.gpuObjects++);
    after(WebGL2RenderingContext.prototype, `delete${kind}`, () => seen.gpuObjects--);
  }
}

function refuseWebGl(): void {
  HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply: (...call) => (call[2][0] === '2d' ? Reflect.apply(...call) : null),
  });
}

export interface TabOptions extends BrowserContextOptions {
  /** With no WebGL. A test that does not depend on the 3D picture then saves a second or two for each page. */
  flat?: boolean;
}

/** setup.ts fills it in. */
export const rig = {} as { browser: Browser; host: Host; blog: string };

export interface Tab {
  page: Page;
  /** The test fails unless this is empty at its end. */
  faults: string[];
  /** What the browser's pages and workers have asked a host for. */
  requests: string[];
}

/** Motion is reduced unless the options say otherwise, so that a test decides where the playhead is. */
export async function newTab({ flat, ...options }: TabOptions = {}): Promise<Tab> {
  const context = await rig.browser.newContext({
    viewport: { width: 640, height: 720 },
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(witness);
  if (flat) await context.addInitScript(refuseWebGl);
  const requests: string[] = [];
  context.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  const page = await context.newPage();
  const faults = faultsOf(page);
  onTestFinished(async () => {
    await context.close();
    rig.host.down = false;
    expect(faults.join('\n')).toBe('');
  });
  return { page, faults, requests };
}

/** Writes a page of the blog, and returns its address. */
export function post(markup: string, name = 'post.html'): string {
  const head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>';
  writeFileSync(join(rig.blog, name), head + markup);
  return `${rig.host.origin}/blog/${name}`;
}

export async function openPost(markup: string, options?: TabOptions): Promise<Tab> {
  const tab = await newTab(options);
  await tab.page.goto(post(markup));
  return tab;
}

export const frames = (page: Page, count = 2): Promise<void> => page.evaluate((count) => seen.frames(count), count);

/** The pause of someone who means the next press, though it has the same key or place as the last. */
export async function readFirst(page: Page): Promise<void> {
  await frames(page, 1);
  await page.waitForTimeout(SECOND_PRESS_MS);
}

/** A page's link in the header of a narrow screen, with its group opened. */
export async function linkInHeader(page: Page, group: string, name: string): Promise<Locator> {
  const header = page.getByRole('navigation', { name: 'Main' });
  await header.getByRole('button', { name: group }).click();
  return header.getByRole('link', { name });
}

export const sent = (page: Page, event: string): Promise<void> =>
  expect.poll(() => page.evaluate(() => seen.events)).toContain(event);

export const pictureOf = (element: Locator): Promise<string> =>
  element
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** What axe finds. It runs in the page itself, since no page here has a frame of another origin. */
export async function violationsIn(page: Page, narrow = (axe: AxeBuilder) => axe): Promise<string[]> {
  const axe = new AxeBuilder({ page }).options({ preload: false, resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await narrow(axe).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.join()}`));
}
