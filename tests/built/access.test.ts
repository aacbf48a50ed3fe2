// The site by keyboard alone, on a small screen, in the states that lie behind its first ones.
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { frames, newTab, readFirst, rig, SITE, violationsIn } from './rig.ts';

async function open(path: string, options: BrowserContextOptions = {}): Promise<Page> {
  const { page } = await newTab({
    viewport: { width: 320, height: 568 },
    serviceWorkers: 'block',
    flat: true,
    ...options,
  });
  await page.goto(`${rig.host.origin}${SITE}#${path}`);
  return page;
}

async function press(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole('button', { name }).first().focus();
  await readFirst(page);
  await page.keyboard.press('Enter');
}

/** The name of what has the focus, if its middle is on the screen with nothing over it. */
const focusOf = (page: Page): Promise<string> =>
  page.evaluate(() => {
    let held = document.activeElement!;
    while (held.shadowRoot?.activeElement) held = held.shadowRoot.activeElement;
    if (held === document.body) return 'lost';
    const { left, top, width, height } = held.getClientRects()[0]!;
    const seen = (held.getRootNode() as ShadowRoot).elementFromPoint(left + width / 2, top + Math.min(height / 2, 20));
    return held.contains(seen) ? (held.ariaLabel ?? held.textContent).replace(/\s+/g, ' ').trim() : 'hidden';
  });

const focusIs = (page: Page, name: string): Promise<void> => expect.poll(() => focusOf(page)).toContain(name);

const said = async (page: Page): Promise<string> => (await page.getByRole('status').allTextContents()).join(' ');

async function expectAccessible(page: Page): Promise<void> {
  const withTargets = { preload: false, rules: { 'target-size': { enabled: true } } };
  expect(await violationsIn(page, (axe) => axe.options(withTargets))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
}

test('a bout is told in words, keeps the focus in sight, and keeps its setup in the address', async () => {
  const page = await open('/fence?seed=1');
  await press(page, 'One phrase');
  await press(page, 'Two players');
  await expect.poll(() => page.url()).toMatch(/opponent=human.*length=1.*seed=1/);
  await press(page, 'En garde');
  const phase = page.locator('.bout');
  while ((await phase.getAttribute('data-phase')) !== 'review') {
    await page.keyboard.press((await phase.getAttribute('data-phase')) === 'pass' ? 'Enter' : 'Digit1');
    await frames(page);
  }
  expect(await said(page)).toMatch(/Left: .*Lunge.* Right: .*Lunge.* Left \d, Right \d\./);
  await expectAccessible(page);
  await press(page, 'See the debrief');
  await focusIs(page, 'Fence again');
  await expectAccessible(page);
  await press(page, 'Change the bout');
  await focusIs(page, 'En garde');
});

test('a drill leads the keyboard to Next, which reads the verdict', async () => {
  const page = await open('/drills?kind=call&seed=a');
  await press(page, 'Start');
  for (const prompt of ['Whose touch', 'Why?']) {
    await focusIs(page, prompt);
    await readFirst(page);
    await page.keyboard.press('Digit1');
  }
  await focusIs(page, 'Next');
  await expectAccessible(page);
});

test('a demo says its phrase and its call, captions its sounds, and gets the focus back from Share', async () => {
  const page = await open('/learn/AT10');
  await press(page, 'View');
  await press(page, 'Blades, feet and buzzer');
  expect(await said(page)).not.toContain('One-two');
  await page.getByRole('slider', { name: 'Time' }).press('PageDown');
  await expect.poll(() => page.locator('.heard').textContent()).toContain('Buzzer: left hits');
  await page.keyboard.press('End');
  await expect.poll(() => said(page)).toMatch(/Left: One-two.*Attack from the left/);
  await press(page, 'Show error');
  await focusIs(page, 'Left: One-two');
  await press(page, 'Share');
  await page.getByRole('dialog').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await focusIs(page, 'Share');
});

test('the focus outlives the button that was pressed, and stays clear of the composer’s bar', async () => {
  const page = await open('/lessons');
  await press(page, 'New lesson');
  for (const block of [/^Text$/, /^Text$/, /^Text$/, /^Technique$/]) await press(page, block);
  await press(page, 'Move down');
  for (let stop = ''; stop !== 'Title';) {
    await page.keyboard.press('Shift+Tab');
    stop = await focusOf(page);
    expect(['lost', 'hidden']).not.toContain(stop);
  }
  await expectAccessible(page);
  await press(page, 'Undo');
  await press(page, 'Redo');
  await frames(page);
  await focusIs(page, 'Redo');

  await readFirst(page);
  await page.getByRole('link', { name: 'All lessons' }).press('Enter');
  await press(page, 'Delete Untitled lesson');
  await focusIs(page, 'Undo');
  await readFirst(page);
  await page.keyboard.press('Enter');
  await focusIs(page, 'Untitled lesson');
});

test('the chosen node of the chain survives a reload and Back', async () => {
  const page = await open('/counters/AT10?chain=PA09-nonsense');
  const chosen = () => page.getByRole('treeitem', { selected: true }).getAttribute('aria-label');
  await expect.poll(chosen).toContain('Counter-sixte beats one-two');
  await press(page, 'Chain of counters');
  await page.keyboard.press('ArrowRight');
  await expect.poll(chosen).toContain('beats counter-sixte');
  const deeper = await chosen();
  await page.keyboard.press('Enter');
  await expect.poll(() => page.url()).toContain('#/counters/PA09/');
  await page.goBack();
  await expect.poll(() => page.url()).toMatch(/AT10\?chain=PA09-[A-Z]{2}\d\d$/);
  await page.reload();
  await expect.poll(chosen).toBe(deeper);
});

test('with forced colours a choice still shows, and the page’s shortcuts can be turned off', async () => {
  const page = await open('/settings', { forcedColors: 'active' });
  const edgeOf = (name: string) =>
    page.getByRole('button', { name, exact: true }).evaluate((button) => getComputedStyle(button).borderTopWidth);
  await page.getByRole('button', { name: 'On', exact: true }).press('?');
  expect(await page.getByRole('dialog').count()).toBe(1);
  await page.keyboard.press('Escape');
  await press(page, /^Off$/);
  await expect.poll(() => Promise.all(['On', 'Off'].map(edgeOf))).toEqual(['1px', '3px']);
  await page.keyboard.press('?');
  expect(await page.getByRole('dialog').count()).toBe(0);
});
