// The ways in which a host page loads dist/piste.js. tests/elements/embed.test.ts has more.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { simulate } from '../../core/index.ts';
import type { PistePhrase, PisteTechnique } from '../../elements/index.ts';
import { DIST } from '../../scripts/serve.ts';
import { frames, newTab, openPost, post, rig, SCRIPT, sent, SITE, SMALL } from './rig.ts';
import { ELEMENTS, EXAMPLE, markupOf } from './samples.ts';

const PHRASE = `${SMALL}<piste-phrase>${EXAMPLE}</piste-phrase>`;

async function expectExample(page: Page): Promise<void> {
  await sent(page, 'piste-phrase piste-ready');
  await frames(page);
  const touch = await page.locator('piste-phrase').evaluate((element: PistePhrase) => element.result!.call.touch);
  expect(touch).toBe(simulate(EXAMPLE).call.touch);
  expect(await page.evaluate(() => seen.contexts.length)).toBe(1);
}

test('it works in a page opened from a file, renamed and deferred, and asks for no other file', async () => {
  copyFileSync(join(DIST, 'piste.js'), join(rig.blog, 'fencing.min.js'));
  post(`<script defer src="fencing.min.js"></script>${PHRASE}`);
  const { page, requests } = await newTab();
  const [file, script] = ['post.html', 'fencing.min.js'].map((name) => pathToFileURL(join(rig.blog, name)).href);
  await page.goto(file!);
  await expectExample(page);
  expect(requests).toEqual([file, script]);
});

test('it works from another origin that sends no CORS headers', async () => {
  const script = `${rig.host.origin}${SITE}piste.js`;
  const address = post(`<script src="${script}"></script>${PHRASE}`).replace('127.0.0.1', 'localhost');
  const { page, requests } = await newTab();
  await page.goto(address);
  await expectExample(page);
  expect(requests).toEqual([address, script]);
});

test('it reads accents in a page that declares another encoding', async () => {
  const { page } = await newTab({ flat: true });
  const body = `<!doctype html>${SCRIPT}${SMALL}<piste-technique technique="doubl&eacute;"></piste-technique>`;
  await page.route('**/old.html', (route) => route.fulfill({ body, contentType: 'text/html; charset=iso-8859-1' }));
  await page.goto(`${rig.host.origin}/blog/old.html`);
  await sent(page, 'piste-technique piste-ready');
  expect(await page.locator('[part=header]').first().innerText()).toMatch(/Doublé/i);
});

test('when it is loaded twice, the first copy serves every element', async () => {
  const tags = JSON.stringify(ELEMENTS.map(({ tag }) => tag));
  const classes = `${tags}.map((tag) => customElements.get(tag))`;
  const { page } = await openPost(`${SCRIPT}<script>var first = ${classes}</script>${SCRIPT}`);
  expect(await page.evaluate(`${classes}.map((found, i) => !!found && found === first[i])`)).not.toContain(false);
});

test('where scripts and unknown tags are stripped, the copied snippet leaves a link to the same demo', async () => {
  const demo = markupOf('piste-technique', 'technique="one-two" camera="top"');
  const { page } = await openPost(SCRIPT + SMALL + demo, { serviceWorkers: 'block', flat: true });
  const shown = () =>
    page.locator('piste-technique').evaluate(({ result, camera }: PisteTechnique) => [result!.hash, camera]);
  const before = await shown();
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Blog' }).click();
  const snippet = await page.getByLabel('Blog to copy').inputValue();
  await page.goto(post(snippet.replace(/<script.*?<\/script>|<\/?piste-.*?>/g, '')));
  await page.getByRole('link', { name: 'One-two' }).click();
  expect(await shown()).toEqual(before);
});

test.each(ELEMENTS.filter(({ slip }) => slip))(
  '$tag offers the nearest name in place, shows markup as text, and lets the others go on',
  async ({ tag, slip }) => {
    const hostile = slip!.attributes.replace(/".*"/, '"<img src=x>"');
    const { page } = await openPost(SCRIPT + PHRASE + markupOf(tag, slip!.attributes) + markupOf(tag, hostile), {
      flat: true,
    });
    await sent(page, `${tag} piste-error`);
    await sent(page, 'piste-phrase piste-ready');
    const messages = page.locator(`${tag} .notice`);
    await expect.poll(() => messages.count()).toBe(2);
    expect((await messages.first().innerText()).toLowerCase()).toContain(slip!.nearest);
    expect(await page.locator('img').count()).toBe(0);
  },
);

test.each(ELEMENTS.filter(({ attributes }) => attributes))('$tag undoes curled quotes', async ({ tag, attributes }) => {
  const wordsWith = async (written: string): Promise<string> => {
    // An editable phrase goes on adding to its timeline.
    await page.goto(post(SCRIPT + SMALL + markupOf(tag, written.replace('editable', ''))));
    await expect.poll(() => page.evaluate(() => seen.events)).not.toEqual([]);
    await frames(page, 4);
    return page.locator(tag).ariaSnapshot();
  };
  const { page } = await newTab({ flat: true });
  expect(await wordsWith(attributes.replace(/"(.*?)"/g, '“$1”'))).toBe(await wordsWith(attributes));
});
