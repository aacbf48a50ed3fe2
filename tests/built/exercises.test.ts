// The pages of exercises in the built site, on a phone.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIST } from '../../scripts/serve.ts';
import { newTab, readFirst, rig, SITE, violationsIn } from './rig.ts';

async function open(path: string) {
  const tab = await newTab({
    viewport: { width: 320, height: 640 },
    serviceWorkers: 'block',
    flat: true,
    reducedMotion: 'reduce',
  });
  await tab.page.goto(`${rig.host.origin}${SITE}#${path}`);
  return tab;
}

test('a technique leads to its exercises, whose filters, mode and Back are kept in the address', async () => {
  const { page } = await open('/learn/RR01');
  const cards = page.locator('a.exercise strong');
  await page.getByRole('link', { name: 'All exercises for it' }).click();
  await page.getByLabel('Topic').selectOption('left-hander');
  await expect.poll(() => cards.allTextContents()).toEqual(['Defending against a left-hander']);
  await readFirst(page);
  await cards.click();
  await readFirst(page);
  await page.getByRole('main').getByRole('button', { name: 'Practise' }).click();
  await expect.poll(() => page.url()).toMatch(/exercises\/defending-against-a-left-hander\?mode=practice$/);
  await page.reload();
  await page.getByRole('button', { name: 'Practise', pressed: true }).waitFor();
  await page.goBack();
  await expect.poll(() => cards.count()).toBe(1);
  await page.getByLabel('Who it is for').selectOption('solo');
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await expect.poll(() => cards.count()).toBeGreaterThan(40);
});

test('a copy is edited, survives a reload, and is called in large words where there is no voice', async () => {
  const { page } = await open('/exercises/jumps');
  await page.getByRole('link', { name: 'Edit a copy' }).click();
  const field = page.locator('textarea');
  await expect.poll(() => field.inputValue()).toMatch(/^title: Jumps and the balestra\nadvance/);
  const text = 'title: 50% + <b>Zoé</b> & co?\nadvance, lunge\non "go": jump back\n2 sets of 10 s';
  await field.fill(text);
  await expect.poll(() => page.url()).toContain('Zo');
  await page.reload();
  expect(await field.inputValue()).toBe(text);

  await page.getByLabel('Room length').fill('6,5');
  await page.getByRole('button', { name: 'Start calling' }).click();
  await page.getByRole('dialog').getByText('Set 1 of 2').waitFor();
  expect(await violationsIn(page)).toEqual([]);
  await page.goBack();
  await page.getByRole('heading', { name: 'Jumps and the balestra' }).waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await page.getByLabel('Room length').inputValue()).toBe('6.50 m');
});

test('the home page does not fetch the exercises', async () => {
  const assets = join(DIST, 'assets');
  const chunks = readdirSync(assets).filter((name) =>
    readFileSync(join(assets, name), 'utf8').includes('Jumps and the balestra'),
  );
  // The exercises themselves, and their French.
  expect(chunks).toHaveLength(2);
  const { page, requests } = await open('/');
  await page.waitForLoadState('networkidle');
  expect(requests.join()).toContain('assets/');
  for (const chunk of chunks) expect(requests.join()).not.toContain(chunk);
});

test('practice brings the picture into sight, and goes on when the language changes', async () => {
  const { page } = await open('/exercises/keeping-distance?mode=practice');
  const start = page.getByRole('button', { name: 'Start', exact: true });
  await start.evaluate((button) => button.scrollIntoView());
  await start.click();
  const choices = page.locator('[part=choices] button');
  await choices.first().waitFor();
  // A page scrolls by whole pixels.
  expect((await page.locator('[part=stage]').boundingBox())!.y).toBeGreaterThan(-1);
  await page.evaluate(() => (document.documentElement.lang = 'fr'));
  await expect.poll(() => choices.allTextContents().then(String)).toMatch(/se fend/i);
});
