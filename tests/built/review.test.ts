// A review in a real browser, with videos that the browser makes for it.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { newTab, readFirst, rig, SITE, violationsIn, type Tab } from './rig.ts';
import { frameShownBy, videoOf } from './webm.ts';

async function open(): Promise<Tab> {
  const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
  const tab = await newTab({ ...phone, serviceWorkers: 'block', flat: true });
  await tab.page.goto(`${rig.host.origin}${SITE}#/review`);
  return tab;
}

type Given = Awaited<ReturnType<typeof videoOf>>;

const choose = (page: Page, file: Given) => page.getByLabel('Video file').last().setInputFiles(file);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const videoIn = (page: Page) => page.locator('video').last();
const timeOf = (page: Page): Promise<number> => videoIn(page).evaluate((video: HTMLVideoElement) => video.currentTime);
const shows = (page: Page, frame: number) => expect.poll(() => videoIn(page).evaluate(frameShownBy)).toBe(frame);
const alerts = (page: Page, words: RegExp) => page.getByRole('alert').filter({ hasText: words }).waitFor();

const stored = (page: Page) =>
  page.evaluate(
    () => Object.values(JSON.parse(localStorage['piste:reviews'] ?? '{"data":{}}').data) as Record<string, unknown>[],
  );

async function keys(page: Page, ...codes: string[]): Promise<void> {
  for (const code of codes) await page.keyboard.press(code);
}

async function start(page: Page, file: Given): Promise<void> {
  await choose(page, file);
  await expect.poll(() => videoIn(page).evaluate((video: HTMLVideoElement) => video.readyState)).toBeGreaterThan(1);
}

test('a video is stepped, tagged by thumb and by keys, and asked for again after a reload', async () => {
  const { page } = await open();
  const sent: string[] = [];
  page.on('request', (request) => request.method() === 'GET' || sent.push(request.url()));
  const bout = await videoOf(page, 'bout.webm', { frames: 500, perSecond: 25 });
  await start(page, bout);
  await keys(page, 'Period', 'Period', 'Period');
  await shows(page, 3);
  await keys(page, 'Comma');
  await shows(page, 2);
  // A step back lands at the end of its frame, and then goes to the start.
  await expect.poll(() => timeOf(page)).toBeCloseTo(0.08, 2);

  await keys(page, 'ArrowRight');
  await button(page, /^Touch for the opponent/).dblclick();
  for (const part of [videoIn(page), button(page, 'Point in line'), button(page, 'No touch')]) {
    const { y, height } = (await part.boundingBox())!;
    expect([y >= 0, y + height <= 664]).toEqual([true, true]);
  }
  await button(page, 'Counterattack').tap();
  await readFirst(page);
  await button(page, /^Your last 2\sm$/).tap();
  await keys(page, 'ArrowRight', 'KeyE', 'KeyD', 'Digit9');
  await page.keyboard.type('une deux');
  await keys(page, 'Enter', 'Digit1', 'ArrowRight', 'KeyS', 'Digit1', 'Escape', 'KeyU');
  const tagged = [
    { id: 1, time: 5.08, scorer: 'opponent', action: 'counterattack', zone: 'your-end' },
    { id: 2, time: 10.08, scorer: 'you', action: 'AT10', zone: 'their-end' },
  ];
  expect(await stored(page)).toMatchObject([{ end: 'left', changes: [10.08], tags: tagged }]);

  await page.reload();
  await page.getByText('choose bout.webm (0:20) again').waitFor();
  expect(await button(page, /^Your touch/).getAttribute('aria-label')).toBe('Your touch, 1');
  await choose(page, await videoOf(page, 'bout.webm', { frames: 50, perSecond: 25 }));
  await alerts(page, /bout.webm \(0:02\) is not the file that you tagged/);
  await choose(page, {
    name: 'IMG_1.MOV',
    mimeType: 'video/quicktime',
    buffer: Buffer.from('\0\0\0\x14ftypqt  \0\0\0\0qt  '),
  });
  await alerts(page, /cannot decode IMG_1.MOV.*HEVC.*Most Compatible/);
  expect(await violationsIn(page)).toEqual([]);
  await start(page, { ...bout, name: 'renamed.webm' });
  expect(await stored(page)).toMatchObject([{ tags: tagged, video: { name: 'renamed.webm' } }]);
  expect(sent).toEqual([]);
});

test('a finding plays its touches across two files, and leads to a lesson', async () => {
  const { page } = await open();
  const files = [
    await videoOf(page, 'one.webm', { frames: 12, perSecond: 30 }),
    await videoOf(page, 'two.webm', { frames: 24, perSecond: 60, isUnmeasured: true }),
  ];
  await start(page, files[0]!);
  await keys(page, 'KeyD', 'Digit3', 'Digit1', 'KeyD', 'Digit3', 'Digit1');
  await page.getByText('No action against you stands out').waitFor();
  await page.goBack();
  await page.reload();
  await start(page, files[1]!);
  await keys(page, 'Period', 'Period');
  await shows(page, 2);
  await keys(page, 'KeyD', 'Digit3', 'Digit1');
  await page.getByLabel('Bouts', { exact: true }).selectOption({ label: 'All your bouts' });
  expect(await violationsIn(page)).toEqual([]);

  await button(page, '3 of the 3 against you were counterattacks, 3 of them in your last two metres.').tap();
  const reel = page.getByRole('dialog');
  await reel.getByText('These touches are in 2 videos').waitFor();
  await reel.getByText('choose one.webm').waitFor();
  await choose(page, files[0]!);
  await button(page, 'Play them again').waitFor();
  expect([await reel.getByText('Touch 3 of 3').count(), await timeOf(page)]).toEqual([1, 0.4]);
  await keys(page, 'Escape');

  await page.getByRole('link', { name: 'Make a lesson' }).tap();
  await expect.poll(() => page.getByLabel('Title', { exact: true }).inputValue()).toBe('The cure for “Counterattack”');
  await page.goBack();
  await button(page, 'No touch').waitFor();
});

test('a live bout is disputed, and goes out as CSV and comes back', async () => {
  const { page } = await open();
  await button(page, 'Tag live').tap();
  await button(page, 'No touch').waitFor();
  await keys(page, 'KeyA', 'Enter');
  await page.getByLabel('Opponent', { exact: true }).fill('Léa');
  await button(page, 'Edit, note or dispute it').tap();
  await page.getByLabel('Note').fill('=1+1');
  expect(await page.evaluate(() => Boolean(customElements.get('piste-phrase')))).toBe(false);
  await button(page, 'Dispute it').tap();
  await page.locator('piste-phrase textarea').fill('attack left is parried, riposte right');
  await expect
    .poll(() => page.locator('dl.calls').innerText())
    .toMatch(/book\s+Touch right\s+In competition\s+Touch right/i);
  await expect
    .poll(() => stored(page))
    .toMatchObject([{ opponent: 'Léa', tags: [{ note: '=1+1', called: 'riposte.right.touch' }] }]);
  const [{ started: _started, changed: _changed, ...before }] = (await stored(page)) as [Record<string, unknown>];

  await button(page, 'Bouts').tap();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  const bring = (csv: string) =>
    page.getByLabel('CSV file').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await button(page, /^Delete You v Léa/).click();
  await bring(text);
  await page.getByText('Added 1 bout.').waitFor();
  await bring(text.replace('"you"', 'opponent'));
  await button(page, 'Keep mine').waitFor();
  expect(await stored(page)).toMatchObject([before]);
});

test('a change of language reaches the header, the page and what is already said', async () => {
  const { page } = await open();
  await button(page, 'Tag live').tap();
  await button(page, 'No touch').waitFor();
  await keys(page, 'KeyD', 'Digit3', 'Enter', 'KeyD', 'Digit3', 'Enter', 'KeyD', 'Digit3');
  await button(page, 'Français').tap();
  await button(page, '3 des 3 touches reçues sont des contre-attaques.').waitFor();
  await page.getByRole('status').filter({ hasText: 'Où' }).waitFor({ state: 'attached' });
  await page.getByRole('link', { name: 'En faire une leçon' }).waitFor();
  expect([await page.title(), await button(page, 'Analyser').count()]).toEqual(['Vidéo · Piste', 1]);
});
