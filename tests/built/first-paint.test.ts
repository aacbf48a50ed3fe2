// No element leaves its place blank while it simulates, or waits for WebGL.
import { expect, test } from 'vitest';
import { sewFigure } from '../../elements/stage/figure/figure.ts';
import { newTab, pictureOf, post, SCRIPT, sent, SITE, SMALL } from './rig.ts';
import { ELEMENTS, markupOf } from './samples.ts';

/** Adds the script to a page that has been painted, and reads the element as the next frame is about to be. */
async function firstFrame(script: string) {
  const host = document.querySelector('main > *')!;
  const wordsIn = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || !node.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      return '';
    return [...(node.shadowRoot ?? node).childNodes].map(wordsIn).join('').trim();
  };
  const read = () => ({
    words: wordsIn(host),
    height: host.getBoundingClientRect().height,
    contexts: seen.contexts.length,
  });
  await seen.frames(2);
  const before = read();
  const tag = document.createElement('script');
  tag.text = await (await fetch(script)).text();
  document.body.append(tag);
  await seen.frames(1);
  return { before, after: read() };
}

test.each(ELEMENTS)('$tag shows words in the first paint after the script has run', async ({ tag, attributes }) => {
  const { page } = await newTab();
  await page.goto(post(`${SMALL}<main>${markupOf(tag, attributes)}</main>`));
  const { before, after } = await page.evaluate(firstFrame, `${SITE}piste.js`);
  expect(before.words).toBe('');
  expect(after.words).toMatch(/\p{L}{4}/u);
  expect(after.height).toBeGreaterThan(100);
  expect(after.contexts, 'WebGL would hold up the first paint').toBe(0);
});

/** Notes how fine each 3D picture is, whether the phrase had been simulated by then, and when the element was ready. */
function notePictures(): void {
  const noted = (window.noted = []);
  let largest = 0;
  const draw = WebGL2RenderingContext.prototype.drawElements;
  WebGL2RenderingContext.prototype.drawElements = function (...values) {
    largest = Math.max(largest, values[1] / 3);
    draw.apply(this, values);
  };
  const copy = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...values) {
    const simulated = this.canvas.ariaLabel.includes('Lunge');
    noted.push({ share: values[3] / this.canvas.width, triangles: largest, simulated });
    largest = 0;
    copy.apply(this, values);
  };
  addEventListener('piste-ready', () => noted.push('ready'));
}

test('the first picture has the fencers whole before the simulation, and the element is ready with the second', async () => {
  const { page } = await newTab();
  await page.addInitScript(notePictures);
  await page.goto(post(`${SMALL}<piste-phrase>left: lunge</piste-phrase>${SCRIPT}`));
  await sent(page, 'piste-phrase piste-ready');
  const triangles = sewFigure().index.length / 3;
  expect(await page.evaluate(() => window.noted)).toEqual([
    { share: 1, triangles, simulated: false },
    { share: 1, triangles, simulated: true },
    'ready',
  ]);

  const element = page.locator('piste-phrase');
  const first = await pictureOf(element);
  for (const seconds of [0.5, 0]) {
    await element.evaluate((player, seconds) => ((player.currentTime = seconds), player.updateComplete), seconds);
  }
  await expect.poll(() => pictureOf(element)).toBe(first);
});

test('a player that opens at a moment shows the guard first, and is ready at that moment', async () => {
  const { page } = await newTab();
  await page.addInitScript(notePictures);
  await page.goto(post(`${SMALL}<piste-phrase moment="0.5">left: lunge</piste-phrase>${SCRIPT}`));
  await sent(page, 'piste-phrase piste-ready');
  expect(await page.evaluate(() => window.noted)).toMatchObject([{ simulated: false }, { simulated: true }, 'ready']);
  expect(await page.locator('piste-phrase').evaluate((player) => player.currentTime)).toBe(0.5);
});

/** Keeps the pixels of each 3D picture, and how many shader programs had been made by then. */
function keepPictures(): void {
  const kept = (window.kept = []);
  let programs = 0;
  const link = WebGL2RenderingContext.prototype.linkProgram;
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    programs++;
    link.call(this, program);
  };
  const copy = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...values) {
    copy.apply(this, values);
    kept.push({ programs, pixels: this.getImageData(0, 0, this.canvas.width, this.canvas.height).data });
  };
}

test.each(['', 'overlays="effort"'])('the first picture needs one program, with %j', async (attributes) => {
  const { page } = await newTab();
  await page.addInitScript(keepPictures);
  await page.goto(post(`${SMALL}<piste-phrase ${attributes}>left: lunge</piste-phrase>${SCRIPT}`));
  await sent(page, 'piste-phrase piste-ready');
  expect(await page.evaluate(() => window.kept[0].programs)).toBe(1);
});

/** The full picture's camera makes room for what is to come. In these that moves it too little to count. */
const VIEWS = [
  ['camera="referee"', 'left: lunge'],
  ['camera="behind-attacker"', 'right: lunge'],
  ['camera="orbit" angle="behind-defender,10,5,1"', 'right: lunge'],
];

test.each(VIEWS)('the kit looks alike in the first two pictures, with %s', async (view, phrase) => {
  const { page } = await newTab();
  await page.addInitScript(keepPictures);
  await page.goto(post(`${SMALL}<piste-phrase ${view}>${phrase}</piste-phrase>${SCRIPT}`));
  await sent(page, 'piste-phrase piste-ready');
  const gaps = await page.evaluate(() => {
    const [draft, full] = window.kept.map(({ pixels }) => [...pixels].filter((_, at) => at % 4 === 0));
    return full.flatMap((red, at) => (red > 130 ? Math.abs(red - draft[at]) : []));
  });
  expect(gaps.length).toBeGreaterThan(500);
  expect(gaps.sort((a, b) => a - b)[Math.floor(0.75 * gaps.length)]).toBeLessThan(20);
});

test('a phrase that fails in the simulation leaves nobody on guard', async () => {
  const { page } = await newTab();
  await page.addInitScript(keepPictures);
  const pacing = Array(300).fill('advance, retreat').join(', ');
  await page.goto(post(`${SMALL}<piste-phrase editable>left: ${pacing}</piste-phrase>${SCRIPT}`));
  await sent(page, 'piste-phrase piste-error');
  const inked = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));
  expect(await page.evaluate(() => window.kept.length)).toBeGreaterThan(0);
  await expect.poll(inked).toBe(false);

  await page.locator('piste-phrase').evaluate((player) => (player.phrase = 'left: lunge'));
  await sent(page, 'piste-phrase piste-ready');
  await expect.poll(inked).toBe(true);
});
