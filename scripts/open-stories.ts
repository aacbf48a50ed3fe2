// Opens every story and docs page in storybook-static/, and fails on any error or on an element with no stories.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { techniques } from '../content/index.ts';
import { publicElements } from './build/manifest.ts';
import { faultsOf, launch, serve } from './serve.ts';

interface Entry {
  id: string;
  title: string;
  name: string;
  type: 'story' | 'docs';
}

const FOLDER = 'storybook-static';
const WALK = 'all-techniques--walk';

const entries: Entry[] = Object.values(JSON.parse(readFileSync(`${FOLDER}/index.json`, 'utf8')).entries);
const problems = publicElements()
  .flatMap((name) => ['Narrow', 'Light'].map((state) => [`piste-${name}`, state]))
  .filter(([tag, state]) => !entries.some(({ title, name }) => title === tag && name === state))
  .map(([tag, state]) => `${tag} has no story named ${state}.`);

/** Waits for an event from an element. A wait that ends without it is reported with the story's name. */
const heard = (page: Page, type: string, count = 1): Promise<unknown> =>
  page.waitForFunction(([type, count]) => performance.getEntriesByName(type).length >= count, [type, count] as const);

async function walk(page: Page): Promise<void> {
  for (const [index, { id }] of techniques.entries()) {
    await page.locator(`piste-technique[technique=${id}]`).waitFor();
    await heard(page, 'piste-ready', index + 1);
    await page.getByText('Next technique').dispatchEvent('click');
  }
}

async function open(page: Page, { id, title, name, type }: Entry): Promise<void> {
  // This is how the sidebar changes stories. Loading the page for each would take several times as long.
  await page.evaluate(`
    performance.clearMarks();
    __STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId: '${id}', viewMode: '${type}' });`);
  if (type === 'docs') {
    await page.locator(`.sbdocs-title:text-is("${title}")`).waitFor();
    await page.locator('.docblock-argstable').getByText('piste-ready', { exact: true }).waitFor();
    return;
  }
  // A story shows an element's error if, and only if, its name says so.
  const wrong = name.startsWith('Error');
  await page.waitForFunction(
    `__STORYBOOK_PREVIEW__.storyRenders.some(({ id, phase }) => id === '${id}' && phase === 'finished')`,
  );
  await heard(page, wrong ? 'piste-error' : 'piste-ready');
  if (id === WALK) await walk(page);
  if (!wrong && (await page.evaluate(() => performance.getEntriesByName('piste-error').length)))
    throw new Error('An element sent piste-error.');
}

const host = await serve({ '/': FOLDER });
const browser = await launch();
try {
  const page = await browser.newPage({ viewport: { width: 420, height: 420 }, reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  await page.addInitScript(() => {
    for (const type of ['piste-ready', 'piste-error']) addEventListener(type, () => performance.mark(type));
  });
  const faults = faultsOf(page);
  await page.goto(`${host.origin}/iframe.html`);
  await page.evaluate('__STORYBOOK_PREVIEW__.ready().then(() => null)');
  for (const entry of entries) {
    await open(page, entry).catch(({ message }: Error) => faults.push(message));
    problems.push(...faults.splice(0).map((fault) => `${entry.id}: ${fault}`));
  }
} finally {
  await browser.close();
  await host.close();
}

console.log(problems.join('\n') || `Opened ${entries.length} stories and docs pages without an error.`);
process.exitCode = problems.length ? 1 : 0;
