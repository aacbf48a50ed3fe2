// How dist/piste.js draws on a page that hides it, moves it and starves it.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { PistePhrase } from '../../elements/index.ts';
import { frames, openPost, pictureOf, SCRIPT, sent, SMALL } from './rig.ts';
import { ELEMENTS, EXAMPLE, markupOf } from './samples.ts';

const PHRASE = `<piste-phrase>${EXAMPLE}</piste-phrase>`;
const TECHNIQUE = '<piste-technique technique="one-two"></piste-technique>';

const canvasWidth = (page: Page): Promise<number> =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width);

async function weigh(page: Page): Promise<{ megabytes: number; listeners: number; nodes: number; gpu: number }> {
  const session = await page.context().newCDPSession(page);
  await frames(page, 10);
  // The first collection frees what holds the DOM, and the second frees the DOM.
  for (let turn = 0; turn < 2; turn++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  const gpu = await page.evaluate(() => seen.gpuObjects);
  return { megabytes: usedSize / 1e6, listeners: jsEventListeners, nodes, gpu };
}

test('an element in closed details draws at its size once shown, and keeps its moment when resized and moved', async () => {
  const { page } = await openPost(`${SCRIPT}${SMALL}<details style="width: 402px">${PHRASE}</details><aside></aside>`);
  const element = page.locator('piste-phrase');
  await element.evaluate((player: PistePhrase) => (player.currentTime = 0.5));
  await page.locator('details').click();
  await expect.poll(() => canvasWidth(page)).toBe(400);
  const picture = await pictureOf(element);

  await page.locator('details').evaluate(({ style }) => (style.width = '502px'));
  await expect.poll(() => canvasWidth(page)).toBe(500);
  await page.locator('aside').evaluate((aside) => {
    aside.style.width = '402px';
    aside.append(document.querySelector('piste-phrase')!);
  });
  await expect.poll(async () => (await pictureOf(element)) === picture).toBe(true);
  expect(await element.evaluate((player: PistePhrase) => player.currentTime)).toBe(0.5);
});

test.each([320, 640])('every element keeps the box that it had before it came into view, at %i px', async (width) => {
  const markups = [
    // An editor is as tall as its phrase needs.
    ...ELEMENTS.map(({ tag, attributes }) => markupOf(tag, attributes.replace('editable', ''))),
    PHRASE,
    markupOf('piste-phrase', 'phrase="left: one-two; right: stop hit"'),
    markupOf('piste-phrase', 'phrase="left: second intention; right: parry, riposte"'),
  ];
  const spaced = markups.map((markup) => `<div style="margin-top: 4000px">${markup}</div>`).join('');
  const { page } = await openPost(SCRIPT + SMALL + spaced, { viewport: { width, height: 400 }, flat: true });
  const boxes = page.locator('body > div > *');
  const heights = () => boxes.evaluateAll((all) => all.map((box) => `${box.localName} ${box.clientHeight}`));
  await frames(page, 5);
  const reserved = await heights();
  const ready = () => page.evaluate(() => seen.events.filter((event) => event === 'piste-phrase piste-ready').length);
  expect(await ready()).toBe(0);
  for (const box of await boxes.all()) {
    await box.scrollIntoViewIfNeeded();
    await frames(page, 5);
  }
  await expect.poll(ready).toBe(4);
  expect(await heights()).toEqual(reserved);
});

test('it draws the same picture by itself after its WebGL context is lost', async () => {
  const { page } = await openPost(SCRIPT + SMALL + PHRASE);
  await sent(page, 'piste-phrase piste-ready');
  await frames(page, 10);
  const picture = await pictureOf(page.locator('piste-phrase'));
  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('2d')!.reset();
    seen.contexts[0]!.getExtension('WEBGL_lose_context')!.loseContext();
  });
  await expect.poll(async () => (await pictureOf(page.locator('piste-phrase'))) === picture).toBe(true);
  expect(await page.evaluate(() => seen.contexts.map((context) => context.isContextLost()))).toEqual([true, false]);
});

test('adding and removing elements 100 times leaves no listeners, nodes, GPU objects or heap behind', async () => {
  const tiny = '<style>:root { --piste-stage-max-height: 24px }</style>';
  const { page } = await openPost(`${SCRIPT}${tiny}<main></main>${PHRASE}`, { viewport: { width: 320, height: 200 } });
  const churn = (markups: string[]): Promise<void> =>
    page.evaluate(async (markups) => {
      const main = document.querySelector('main')!;
      for (const markup of markups) {
        const ready = new Promise((resolve) => main.addEventListener('piste-ready', resolve, { once: true }));
        main.innerHTML = markup;
        await ready;
        await seen.frames(1);
        main.replaceChildren();
      }
    }, markups);
  const each = [PHRASE, ...ELEMENTS.map(({ tag, attributes }) => markupOf(tag, attributes))];
  // The first turns compile code and fill caches.
  await churn(each);
  const before = await weigh(page);
  await churn([...each, ...Array<string>(100).fill(PHRASE)]);
  const after = await weigh(page);
  expect(before.gpu).toBeGreaterThan(0);
  expect({ ...after, megabytes: 0 }).toEqual({ ...before, megabytes: 0 });
  // Optimised code goes on growing for a while. One phrase that was kept for each turn would be many times this.
  expect(after.megabytes - before.megabytes).toBeLessThan(2);
}, 600_000);

test.each([
  [1, 30],
  [50, 60],
])('a page with %i of them holds at most %i MB of heap, once it has been scrolled through', async (count, most) => {
  const { page } = await openPost(SCRIPT + SMALL + TECHNIQUE.repeat(count), { viewport: { width: 360, height: 720 } });
  await page.evaluate(async () => {
    for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
      scrollTo(0, top);
      await seen.frames(3);
    }
  });
  await expect.poll(() => page.evaluate(() => seen.events.length)).toBe(count);
  expect(await page.evaluate(() => seen.contexts.length)).toBe(1);
  expect((await weigh(page)).megabytes).toBeLessThan(most);
});
