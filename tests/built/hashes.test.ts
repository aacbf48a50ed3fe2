import { expect, test } from 'vitest';
import { demoOf, techniques } from '../../content/index.ts';
import { formatPhrase, simulate } from '../../core/index.ts';
import type { PistePhrase } from '../../elements/index.ts';
import { openPost, SCRIPT, sent, SMALL } from './rig.ts';

test('every demo has the same hash in the browser as in Node', async () => {
  const phrases = techniques.map(({ id }, i) =>
    formatPhrase(demoOf(id, { left: { hand: i % 2 ? 'left' : 'right', height: 1.6 + (i % 4) / 8 } }).phrase),
  );
  const { page } = await openPost(`${SCRIPT}${SMALL}<piste-phrase>left: advance</piste-phrase>`, { flat: true });
  await sent(page, 'piste-phrase piste-ready');
  const hashes = await page.locator('piste-phrase').evaluate(
    (element: PistePhrase, texts) =>
      texts.map((text) => {
        element.phrase = text;
        return element.result!.hash;
      }),
    phrases,
  );
  expect(hashes).toEqual(phrases.map((text) => simulate(text).hash));
});
