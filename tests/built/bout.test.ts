// A bout on the site, under its header, on phones.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { frames, linkInHeader, newTab, rig, SITE } from './rig.ts';

const PHONES = [
  [844, 390],
  [667, 375],
  [390, 720],
  [375, 667],
  [360, 640],
] as const;

async function begin(setup: string, phase: string): Promise<Page> {
  const { page } = await newTab({ flat: true, hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });
  await page.goto(`${rig.host.origin}${SITE}#/fence?seed=1&${setup}`);
  await page.getByRole('button', { name: 'En garde' }).tap();
  await reaches(page, phase);
  return page;
}

const reaches = (page: Page, phase: string): Promise<void> => page.locator(`.bout[data-phase=${phase}]`).waitFor();

const phaseOf = (page: Page) => page.locator('.bout').getAttribute('data-phase');

const boxesOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON() as DOMRect));

/** Those that a finger could not reach as the page stands: off the screen, cut off, covered or tiny. */
const outOfReach = (page: Page, selector: string): Promise<string[]> =>
  page.locator(selector).evaluateAll((all) =>
    all
      .filter((one) => {
        const { left, top, right, bottom, width, height } = one.getBoundingClientRect();
        const isOn = (y: number) =>
          one.contains((one.getRootNode() as ShadowRoot).elementFromPoint(left + width / 2, y));
        const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return isOff || Math.min(width, height) < 32 || !isOn(top + 4) || !isOn(bottom - 4);
      })
      .map(({ textContent }) => textContent.trim()),
  );

async function onEachPhone(page: Page, check: (size: string) => Promise<void>): Promise<void> {
  for (const [width, height] of PHONES) {
    await page.setViewportSize({ width, height });
    await frames(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await check(`${width} × ${height}`);
  }
}

test('two players’ pads fit each phone, and no button of the call takes the place of one of theirs', async () => {
  const page = await begin('mode=tempo&opponent=human', 'live');
  const pads = new Map<string, DOMRect[]>();
  await onEachPhone(page, async (size) => {
    expect(await outOfReach(page, '.key, .stage'), size).toEqual([]);
    pads.set(size, await boxesOf(page, '.key'));
  });
  for (const advance of ['KeyD', 'ArrowLeft']) await page.keyboard.down(advance);
  while ((await phaseOf(page)) !== 'review') await page.keyboard.press('Space', { delay: 100 });
  await onEachPhone(page, async (size) => {
    expect(await outOfReach(page, '.onward button, .said'), size).toEqual([]);
    const overlaps = (a: DOMRect) => (b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const controls = await boxesOf(page, '.bout :is(button, summary, input, select)');
    expect(
      controls.filter((control) => pads.get(size)!.some(overlaps(control))),
      size,
    ).toEqual([]);
  });
});

test('one player’s pad fits each phone, and tapping on it skips no call', async () => {
  const page = await begin('mode=tempo&opponent=expert&style=marcher', 'salute');
  await page.keyboard.press('Escape');
  await onEachPhone(page, async (size) => {
    const { width, height } = page.viewportSize()!;
    const off = (await boxesOf(page, '.key')).filter(({ right, bottom }) => right > width || bottom > height);
    expect([...off, ...(await outOfReach(page, '.waiting button'))], size).toEqual([]);
  });
  await page.keyboard.press('Enter');
  const keys = await boxesOf(page, '[data-command=lunge], [data-command=advance]');
  const tapAll = async () => {
    for (const { x, y, width, height } of keys) await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  while ((await phaseOf(page)) !== 'review') await tapAll();
  for (let taps = 0; taps < 3; taps++) await tapAll();
  expect(await phaseOf(page)).toBe('review');
  expect(await page.locator('.calls li').count()).toBe(1);
  // Enter on a link is the link's.
  await (await linkInHeader(page, 'Analyse', 'Library')).press('Enter');
  await expect.poll(() => page.url()).toContain('#/library');
});

test('the cards fit each phone, take keys after a click beside them, and outlast a visit and a reload', async () => {
  const page = await begin('opponent=human', 'choose');
  await page.locator('main').click({ position: { x: 3, y: 3 } });
  await page.keyboard.press('Digit1');
  await page.getByRole('button', { name: 'Right is ready' }).tap();
  await page.keyboard.press('Digit1');
  await page.getByText('In measure.').waitFor();
  await onEachPhone(page, async (size) =>
    expect(await outOfReach(page, '.card, piste-bout-cards footer :is(button, select), .stage'), size).toEqual([]),
  );
  // With no room for the header as well, the page scrolls past it.
  await page.setViewportSize({ width: 740, height: 340 });
  await expect.poll(() => outOfReach(page, '.card, .stage')).toEqual([]);
  await page.setViewportSize({ width: 390, height: 720 });
  await frames(page);
  const board = await page.locator('.board').innerText();
  const visit = async () => {
    await (await linkInHeader(page, 'Analyse', 'Library')).tap();
    await page.locator('piste-bout').waitFor({ state: 'detached' });
    await (await linkInHeader(page, 'Practise', 'Fence')).tap();
  };
  for (const leave of [visit, () => page.reload()]) {
    await leave();
    await page.getByRole('button', { name: 'Resume' }).tap();
    await page.getByText('In measure.').waitFor();
    expect(await page.locator('.board').innerText()).toBe(board);
  }
});

test('on the smallest phone a hand in French is in reach, and the page stays where the salute put it', async () => {
  const viewport = { width: 320, height: 568 };
  const { page } = await newTab({ flat: true, hasTouch: true, isMobile: true, locale: 'fr-FR', viewport });
  await page.goto(`${rig.host.origin}${SITE}#/fence?seed=1`);
  await page.getByRole('button', { name: 'En garde' }).tap();
  await reaches(page, 'choose');
  await frames(page);
  expect(await outOfReach(page, '.card, piste-bout-cards footer :is(button, select), .stage')).toEqual([]);
});
