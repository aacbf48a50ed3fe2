// The built site on a gateway's path: its policy, its origin, and its accessibility.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import french from '../../locales/fr/index.ts';
import { DIST } from '../../scripts/serve.ts';
import { ROUTES } from '../../site/shell/routes.ts';
import { frames, newTab, rig, SITE, violationsIn } from './rig.ts';

const VALUES: Readonly<Record<string, string>> = {
  ':id': 'AT10',
  ':counter': 'PA09',
  ':lesson': 'one-two',
  ':exercise': 'jumps',
};
const PATHS = ROUTES.map(
  ({ path, bare }) => path.replace(/:\w+/g, (name) => VALUES[name]!) + (bare ? '?technique=AT10' : ''),
);

test('index.html refers only to relative paths', () => {
  const page = readFileSync(join(DIST, 'index.html'), 'utf8');
  const paths = [...page.matchAll(/\b(?:src|href)="(.*?)"/g)].map(([, path]) => path!);
  expect(paths).toContain('./manifest.webmanifest');
  expect(paths.filter((path) => !path.startsWith('./'))).toEqual([]);
});

test('its policy refuses markup from a string, inline styles and other origins', async () => {
  const { page, faults } = await newTab();
  await page.goto(`${rig.host.origin}${SITE}#/glossary`);
  const refused = await page.evaluate(async () => {
    const directives: string[] = [];
    addEventListener('securitypolicyviolation', ({ effectiveDirective }) => directives.push(effectiveDirective));
    const attempts = [
      async () => (document.createElement('p').innerHTML = '<b></b>'),
      async () => document.body.setAttribute('style', 'color: red'),
      () => fetch(location.href.replace('127.0.0.1', 'localhost')),
    ];
    await Promise.allSettled(attempts.map((attempt) => attempt()));
    while (directives.length < attempts.length) await seen.frames(1);
    return directives.sort();
  });
  expect(refused).toEqual(['connect-src', 'require-trusted-types-for', 'style-src-attr']);
  await page.close();
  faults.length = 0;
});

test.each([...PATHS, '/nowhere'])('#%s satisfies axe, fits 320 px, and keeps to its own path', async (path) => {
  const { page, requests } = await newTab({
    viewport: { width: 1000, height: 700 },
    serviceWorkers: 'block',
    flat: true,
  });
  const site = rig.host.origin + SITE;
  await page.goto(`${site}#${path}`);
  await page.locator('main > *').first().waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
  await frames(page, 4);
  expect.soft(await violationsIn(page)).toEqual([]);

  await page.setViewportSize({ width: 320, height: 600 });
  await frames(page, 4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(requests.filter((address) => !address.startsWith(site))).toEqual([]);
});

/** Every text and label on the page, through all shadow roots. What is marked with a language of its own is left out. */
function textsOnPage(): string[] {
  const within = (node: Node): string[] => {
    if (node instanceof Text) return [node.data.trim()];
    if (!(node instanceof Element)) return [];
    if (node.matches('style, noscript, code, kbd, textarea, [lang="en"], [translate="no"]')) return [];
    const labels = ['aria-label', 'title', 'placeholder'].map((name) => node.getAttribute(name) ?? '');
    return [...labels, ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(within)];
  };
  return within(document.body);
}

test('in a French browser every page is French, and fits 320 px', async () => {
  const translations = new Set(Object.values(french).map((text) => String(text).toLowerCase()));
  const english = new Set(Object.keys(french).map((text) => text.replace(/\|.*/, '')));
  const { page } = await newTab({
    viewport: { width: 320, height: 600 },
    locale: 'fr-FR',
    serviceWorkers: 'block',
    flat: true,
  });
  for (const path of [...PATHS, '/nowhere']) {
    await page.goto('about:blank');
    await page.goto(`${rig.host.origin}${SITE}#${path}`);
    await page.locator('main > *').first().waitFor({ state: 'attached' });
    await page.waitForLoadState('networkidle');
    await frames(page, 4);
    const left = (await page.evaluate(textsOnPage)).filter(
      (text) => english.has(text) && !translations.has(text.toLowerCase()),
    );
    expect.soft([...new Set(left)], path).toEqual([]);
    expect
      .soft(await page.evaluate(() => [document.documentElement.lang, document.documentElement.scrollWidth]), path)
      .toEqual(['fr', 320]);
    // An element cuts off what overflows it, so the page's width does not show that.
    const cut = await page.locator('main .button:visible').evaluateAll((all) => {
      const edgeOf = (one: Element): number => {
        const root = one.getRootNode();
        return root instanceof ShadowRoot ? Math.min(root.host.getBoundingClientRect().right, edgeOf(root.host)) : 320;
      };
      return all.filter((one) => one.getBoundingClientRect().right > edgeOf(one) + 1).map((one) => one.outerHTML);
    });
    expect.soft(cut, path).toEqual([]);
  }
});

test('the address overrides the browser’s language through a change of page and a reload', async () => {
  const { page } = await newTab({ locale: 'en-GB', serviceWorkers: 'block', flat: true });
  await page.goto(`${rig.host.origin}${SITE}#/glossary?lang=fr`);
  await page.getByRole('heading', { name: 'Glossaire', exact: true }).waitFor();
  await page.evaluate(() => (location.hash = '#/settings'));
  await page.reload();
  await page.getByRole('heading', { name: 'Réglages', exact: true }).waitFor();
  expect(await page.evaluate(() => document.documentElement.lang)).toBe('fr');
});
