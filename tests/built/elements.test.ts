// What every element of dist/piste.js owes to a host page.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { frames, newTab, openPost, post, SCRIPT, sent, SMALL, violationsIn } from './rig.ts';
import { ELEMENTS, markupOf } from './samples.ts';

const POLICY = `<meta http-equiv="Content-Security-Policy"
  content="default-src 'self'; require-trusted-types-for 'script'">`;

/** What is cut off at the element's sides, or is too small to read. Whatever scrolls or clips by design is let be. */
function misfits(host: Element): string[] {
  const bounds = host.getBoundingClientRect();
  const check = (element: Element, clipped: boolean): string[] => {
    const style = getComputedStyle(element);
    if (style.display === 'none' || element instanceof SVGElement) return [];
    const { left, right, width } = element.getBoundingClientRect();
    const worded = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const name = `${element.localName}.${element.className}`;
    const children = [...(element.shadowRoot?.children ?? []), ...element.children];
    return [
      ...(!clipped && width > 1 && (left < bounds.left - 1 || right > bounds.right + 1) ? [`${name} overflows`] : []),
      ...(worded && parseFloat(style.fontSize) < 9 ? [`${name} is ${style.fontSize}`] : []),
      ...children.flatMap((child) => check(child, clipped || (element !== host && style.overflowX !== 'visible'))),
    ];
  };
  return check(host, false);
}

const comesToRest = (page: Page): Promise<void> =>
  expect
    .poll(() =>
      page.evaluate(async () => {
        const before = seen.callbacks;
        await seen.frames(20);
        return seen.callbacks - before;
      }),
    )
    .toBe(0);

describe.each(ELEMENTS)('$tag', ({ tag, attributes, opener }) => {
  /** Checks the element as it first shows, and again further in. */
  async function atEachStage(page: Page, check: () => Promise<void>): Promise<void> {
    await sent(page, `${tag} piste-ready`);
    await frames(page, 4);
    await check();
    if (!opener) return;
    await page.getByRole('button', { name: opener }).first().click();
    await frames(page, 4);
    await check();
  }

  test('breaks no strict policy, asks for no file, makes no sound, rests, and satisfies axe', async () => {
    const { page, requests, faults } = await openPost(POLICY + SCRIPT + markupOf(tag, attributes), {
      viewport: { width: 520, height: 900 },
    });
    await atEachStage(page, async () => {
      await comesToRest(page);
      expect([faults, requests.length, await page.evaluate(() => seen.audioContexts)]).toEqual([[], 2, 0]);
      expect(await violationsIn(page, (axe) => axe.include(tag))).toEqual([]);
    });
  });

  test('fits a light 320 px column with a small rem, and works there with no WebGL', async () => {
    const { page } = await newTab({ flat: true });
    const style = '<style>html { font-size: 62.5%; text-align: center } main { display: flex; width: 320px }</style>';
    await page.goto(post(`${SCRIPT}${SMALL}${style}<main>${markupOf(tag, `theme="light" ${attributes}`)}</main>`));
    await atEachStage(page, async () => {
      const element = page.locator(tag).first();
      expect((await element.boundingBox())!.width).toBe(320);
      expect(await element.evaluate(misfits)).toEqual([]);
      expect(await violationsIn(page, (axe) => axe.include(tag).withRules('color-contrast'))).toEqual([]);
    });
  });
});
