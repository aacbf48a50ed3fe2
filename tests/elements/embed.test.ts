// The built dist/piste.js, in other people's pages.
import { expect } from 'chai';
import { simulate } from '../../core/index.ts';
import type { PistePhrase } from '../../elements/index.ts';
import '../../elements/phrase/register.ts';
import { mountHost, mountPhrase, type HostPage } from './mount.ts';
import { EXAMPLE, find, findAll, frames, until, wordsOf } from './user.ts';

const SCRIPT = '<script src="/dist/piste.js"></script>';
const ELEMENT = `<piste-phrase>${EXAMPLE}</piste-phrase>`;
const { hash } = simulate(EXAMPLE);

const elementsIn = (page: HostPage) => [...page.document.querySelectorAll<PistePhrase>('piste-phrase')];
const count = (page: HostPage, type: string) => page.seen.events.filter((seen) => seen === type).length;

async function ready(markup: string, width?: number): Promise<HostPage> {
  const page = await mountHost(markup, width);
  await until(() => count(page, 'piste-ready') || page.seen.faults.length);
  await frames();
  expect(page.seen.faults).to.eql([]);
  return page;
}

describe('dist/piste.js', () => {
  const pages = {
    'in the head': SCRIPT + ELEMENT,
    'at the end': ELEMENT + SCRIPT,
    'loaded async': SCRIPT.replace('src', 'async src') + ELEMENT,
    'loaded as a module': SCRIPT.replace('src', 'type="module" src') + ELEMENT,
    'loaded twice': SCRIPT + ELEMENT + SCRIPT,
    'with lines wrapped by an editor, and a fallback link': `${SCRIPT}<piste-phrase><p>left:&nbsp;one-two<br>
      right: counter&#8211;sixte, riposte</p><a href="#">Watch it</a></piste-phrase>`,
    'with curled quotes': `${SCRIPT}<piste-phrase phrase=“left: one-two; right: counter-sixte, riposte” camera=”top”>
      </piste-phrase>`,
  };
  for (const [how, markup] of Object.entries(pages)) {
    it(`plays the example ${how}, and asks for no other file`, async () => {
      const page = await ready(markup);
      expect(elementsIn(page)[0]!.result!.hash).to.equal(hash);
      expect(page.seen.events).to.eql(['piste-ready']);
      const files = page.window.performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname);
      expect([...new Set(files)]).to.eql(['/dist/piste.js']);
    });
  }

  it('draws the same pixels as the source, which has all of three and its styles and shaders as written', async () => {
    const pictureOf = async (element: PistePhrase): Promise<string> => {
      element.style.cssText = 'width: 400px; --piste-stage-max-height: 140px';
      element.currentTime = 0.9;
      await frames(10);
      return find<HTMLCanvasElement>(element, 'canvas').toDataURL();
    };
    const source = await pictureOf(await mountPhrase(EXAMPLE));
    const built = await pictureOf(elementsIn(await ready(SCRIPT + ELEMENT))[0]!);
    expect(source.length).to.be.above(10_000);
    expect(built === source).to.equal(true);
  });

  it('breaks no strict Content-Security-Policy', async () => {
    const policy = "default-src 'self'; require-trusted-types-for 'script'";
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
    const page = await ready(meta + SCRIPT + ELEMENT.replace('>', ' editable>'));
    const [element] = elementsIn(page);
    element!.currentTime = element!.duration;
    await frames();
    expect(page.seen).to.deep.include({ faults: [], events: ['piste-ready', 'piste-call'] });
    expect(find(element!, '.playhead').offsetLeft).to.be.above(100);
  });

  it('shows a bad phrase its error in place, and lets the others go on', async () => {
    const page = await ready(`${SCRIPT}<piste-phrase>left: lnuge</piste-phrase>${ELEMENT}`);
    const [bad, good] = elementsIn(page);
    expect(wordsOf(find(bad!, '.notice'))).to.contain('"lunge"');
    expect([count(page, 'piste-error'), bad!.result, good!.result!.hash]).to.eql([1, null, hash]);
  });

  it('gives 50 elements one WebGL context, simulates only those near the screen, and then rests', async () => {
    const page = await ready(SCRIPT + ELEMENT.repeat(50));
    await frames(10);
    expect(page.seen.contexts).to.equal(1);
    expect(count(page, 'piste-ready')).to.be.within(1, 4);
    const last = elementsIn(page).at(-1)!;
    last.loop = true;
    await last.play();
    const { callbacks } = page.seen;
    await frames(10);
    expect([page.seen.callbacks, last.currentTime]).to.eql([callbacks, 0]);
    last.scrollIntoView();
    await until(() => last.currentTime > 0);
    expect(page.seen.contexts).to.equal(1);
  });

  it('draws flat, with its controls and call, where there is no WebGL', async () => {
    const without = `<script>
      for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
        const { getContext } = prototype;
        prototype.getContext = function (kind) { return kind === '2d' ? getContext.call(this, kind) : null; };
      }
    </script>`;
    const [element] = elementsIn(await ready(without + SCRIPT + ELEMENT));
    const canvas = find<HTMLCanvasElement>(element!, 'canvas');
    const onGuard = canvas.toDataURL();
    element!.currentTime = 0.9;
    await frames();
    expect(canvas.toDataURL()).not.to.equal(onGuard);
    expect(wordsOf(find(element!, '.french'))).to.equal(element!.result!.call.headline.french);
  });

  it('leaves nothing running once it is removed', async () => {
    const page = await ready(SCRIPT + ELEMENT.replace('>', ' editable loop>'));
    const [element] = elementsIn(page);
    await element!.play();
    await until(() => element!.currentTime > 0);
    element!.remove();
    // The stage watches a few more frames, to learn that the motion has ended.
    await frames(10);
    const before = [page.seen.callbacks, element!.currentTime];
    await frames(10);
    expect([page.seen.callbacks, element!.currentTime]).to.eql(before);
  });

  it('fits a 320 px column with a small rem', async () => {
    const style = '<style>html { font-size: 62.5%; text-align: center } body { margin: 0; display: flex }</style>';
    const page = await ready(style + SCRIPT + ELEMENT.replace('>', ' editable theme="light">'), 320);
    const [element] = elementsIn(page);
    const { right, width } = element!.getBoundingClientRect();
    const parts = findAll(element!, 'canvas, textarea, select, .transport button, .call');
    expect(parts.filter((part) => part.getBoundingClientRect().right > right)).to.eql([]);
    expect(width).to.be.above(300);
    expect(page.window.getComputedStyle(find(element!, '.reason')).fontSize).to.equal('13px');
  });

  it('draws an element that was never scrolled to when the page is printed', async () => {
    const page = await ready(`${SCRIPT}${ELEMENT}<div style="height: 4000px"></div>${ELEMENT}`);
    const far = elementsIn(page)[1]!;
    const canvas = find<HTMLCanvasElement>(far, 'canvas');
    const blank = canvas.toDataURL();
    page.window.dispatchEvent(new Event('beforeprint'));
    expect(canvas.toDataURL()).not.to.equal(blank);
    expect(wordsOf(find(far, '.french'))).to.contain('Parade-riposte');
  });
});
