// dist/piste.js beside a host page's own scrolling, keys, styles and storage.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { PistePhrase } from '../../elements/index.ts';
import { frames, newTab, openPost, pictureOf, post, SCRIPT, sent, SMALL } from './rig.ts';
import { EXAMPLE } from './samples.ts';

const PHRASE = `<piste-phrase>${EXAMPLE}</piste-phrase>`;
const LONG = `${SCRIPT}${SMALL}<div style="height: 300px"></div>${PHRASE}<div style="height: 3000px"></div>`;
const SETTINGS = `${SCRIPT}${SMALL}<piste-settings></piste-settings>`;
const FLAT = { flat: true };

const scrolled = (page: Page): Promise<number> => page.evaluate(() => scrollY);
const eachPlayer = <Name extends keyof PistePhrase>(page: Page, name: Name) =>
  page.locator('piste-phrase').evaluateAll((players: PistePhrase[], name) => players.map((one) => one[name]), name);

test('the wheel scrolls the page, and zooms only with a modifier', async () => {
  const { page } = await openPost(LONG);
  await sent(page, 'piste-phrase piste-ready');
  const element = page.locator('piste-phrase');
  await page.locator('canvas').hover();
  const picture = await pictureOf(element);
  await page.mouse.wheel(0, 20);
  await expect.poll(() => scrolled(page)).toBe(20);
  expect((await pictureOf(element)) === picture).toBe(true);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 120);
  await expect.poll(async () => (await pictureOf(element)) === picture).toBe(false);
  expect(await scrolled(page)).toBe(20);
});

test('a finger scrolls the page, and two zoom the picture', async () => {
  const { page } = await openPost(LONG, { hasTouch: true });
  await sent(page, 'piste-phrase piste-ready');
  const session = await page.context().newCDPSession(page);
  const stroke = async (fingersAt: (step: number) => [x: number, y: number][]): Promise<void> => {
    for (let step = 0; step <= 6; step++) {
      const touchPoints = fingersAt(step).map(([x, y], id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const picture = await pictureOf(page.locator('piste-phrase'));
  await stroke((step) => [
    [300 - 15 * step, 380],
    [340 + 15 * step, 380],
  ]);
  await expect.poll(async () => (await pictureOf(page.locator('piste-phrase'))) === picture).toBe(false);
  expect(await scrolled(page)).toBe(0);
  await stroke((step) => [[320, 380 - 20 * step]]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  expect(await eachPlayer(page, 'camera')).toEqual(['referee']);
});

test('keys act only on the element that has the focus, and by their place on the keyboard', async () => {
  const { page } = await openPost(`${SCRIPT}${SMALL}<input id="own">${PHRASE}${PHRASE}`, FLAT);
  await sent(page, 'piste-phrase piste-ready');
  await page.locator('#own').pressSequentially('l k.');
  expect([await page.inputValue('#own'), await eachPlayer(page, 'loop')]).toEqual(['l k.', [false, false]]);
  await page.locator('canvas').last().press('l');
  expect(await eachPlayer(page, 'loop')).toEqual([false, true]);
  // On AZERTY, the key in the place of QWERTY's full stop types a colon.
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: ':', code: 'Period' });
  expect(await eachPlayer(page, 'currentTime')).toEqual([0, 1 / 120]);
});

test('custom properties and parts theme it', async () => {
  const style = '<style>body { --piste-surface: #203040 } piste-phrase::part(timeline) { display: none }</style>';
  const { page } = await openPost(SCRIPT + SMALL + style + PHRASE, FLAT);
  await sent(page, 'piste-phrase piste-ready');
  const surface = await page.locator('piste-phrase').evaluate((element) => getComputedStyle(element).backgroundColor);
  expect([surface, await page.locator('piste-timeline').isVisible()]).toEqual(['rgb(32, 48, 64)', false]);
});

test.each([
  ['reduce', true],
  ['no-preference', false],
] as const)('with reduced motion at %s, autoplay leaves it paused: %s; and it is silent', async (motion, paused) => {
  const { page } = await openPost(SCRIPT + SMALL + PHRASE.replace('>', ' autoplay loop>'), { reducedMotion: motion });
  await sent(page, paused ? 'piste-phrase piste-ready' : 'piste-phrase piste-call');
  await frames(page);
  expect([await eachPlayer(page, 'paused'), await page.evaluate(() => seen.audioContexts)]).toEqual([[paused], 0]);
});

test('in a sandboxed frame it works from memory, and says so', async () => {
  const frame = `<iframe sandbox="allow-scripts" width="600" height="700" src="${post(SETTINGS, 'inner.html')}"></iframe>`;
  const inner = (await openPost(frame, FLAT)).page.frameLocator('iframe');
  await inner.getByRole('button', { name: 'Feet' }).click();
  expect(await inner.getByRole('button', { name: 'Feet' }).getAttribute('aria-pressed')).toBe('true');
  expect(await inner.getByText('progress is not kept').innerText()).toContain('blocks storage');
});

test('with storage full it works from memory, and says so', async () => {
  const { page } = await openPost(SETTINGS, FLAT);
  await page.evaluate(() => {
    let filler = '';
    for (let more = 2 ** 23; more >= 1; more /= 2) {
      try {
        localStorage.setItem('theirs', filler + 'x'.repeat(more));
        filler += 'x'.repeat(more);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await page.getByRole('button', { name: 'Feet' }).click();
  expect(await page.getByRole('button', { name: 'Feet' }).getAttribute('aria-pressed')).toBe('true');
  expect(await page.getByText('progress is not kept').innerText()).toContain('storage is full');
});

test('its keys are prefixed, and a reset leaves the keys of other sites', async () => {
  const { page } = await openPost(`<script>localStorage.settings = 'theirs'</script>${SETTINGS}`, FLAT);
  const keys = (): Promise<string[]> => page.evaluate(() => Object.keys(localStorage).sort());
  await page.getByRole('button', { name: 'Feet' }).click();
  expect(await keys()).toEqual(['piste:settings', 'settings']);
  await page.getByRole('button', { name: 'Reset…' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByText('has been reset').waitFor();
  expect(await page.evaluate(() => localStorage.settings)).toBe('theirs');
  await page.reload();
  expect(await page.getByRole('button', { name: 'Feet' }).getAttribute('aria-pressed')).toBe('false');
});

test('a file carries what is stored to another origin', async () => {
  const { page } = await newTab(FLAT);
  const feet = page.getByRole('button', { name: 'Feet' });
  await page.goto(post(SETTINGS));
  await feet.click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export to a file').click()]);
  const file = await download.path();
  await page.goto(page.url().replace('127.0.0.1', 'localhost'));
  expect(await feet.getAttribute('aria-pressed')).toBe('false');
  await page.locator('[type=file]').setInputFiles(file);
  await expect.poll(() => feet.getAttribute('aria-pressed')).toBe('true');
});
