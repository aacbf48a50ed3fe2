// Home, Learn and the Counter Explorer in the built site, as a fencer uses them.
import { expect } from 'chai';
import { demoOf } from '../../content/index.ts';
import { simulate } from '../../core/index.ts';
import type { PisteTechnique } from '../../elements/index.ts';
import { mountSite } from './mount.ts';
import { click, find, findAll, frames, named, press, type, until, wordsOf } from './user.ts';

const shown = <Found extends Element = HTMLElement>(document: Document, selector: string, words = '') =>
  until(() => findAll<Found>(document, selector).find((element) => wordsOf(element).includes(words)));

const matches = (document: Document) => findAll(document, 'a[data-match] strong').map(wordsOf);

afterEach(() => localStorage.clear());

describe('learning on the site', () => {
  it('stays at a step that is chosen before an autoplaying demo has been simulated', async () => {
    const { document } = await mountSite('#/learn/AT10');
    await shown(document, '.steps');
    const element = Object.assign(document.createElement('piste-technique'), { technique: 'AT12', autoplay: true });
    document.body.prepend(element);
    await element.updateComplete;
    element.goToStep(1);
    const chosen = element.currentTime;
    await element.updateComplete;
    expect(chosen).to.be.above(0);
    expect([element.currentTime, element.paused]).to.eql([chosen, true]);
  });

  it('finds the doublé with a typo, steps through it, shows an error, and follows its counters two levels', async () => {
    const { window, document } = await mountSite('#/learn?category=AT&level=intermediate');
    await click(await shown(document, 'h1', 'Techniques'));
    await press('/');
    await type('dublé');
    expect(matches(document)[0]).to.equal('Doublé');
    await press('Enter');

    await shown(document, '.steps');
    const element = find<PisteTechnique>(document, 'piste-technique');
    expect(document.title).to.equal('Doublé · Piste');
    const steps = findAll(element, '.steps li');
    const cameras = new Set<string>();
    for (const step of steps) {
      const before = element.currentTime;
      await click(find(step, '.number'));
      expect(element.currentTime).to.be.above(before);
      expect(findAll(element, '[aria-current=step]')).to.eql([step]);
      cameras.add(element.camera);
    }
    expect([...cameras]).to.include.members(['blades', 'referee']);
    await press('KeyP');
    expect(findAll(element, '[aria-current=step]')).to.eql([steps.at(-2)]);

    await click(find(element, 'button', 'Show error'));
    expect(element.overlays).to.contain('ghost');
    expect(element.result!.hash).to.equal(simulate(demoOf('AT12').phrase).hash);
    await click(find(element, 'button', 'What it costs'));
    expect(element.result!.hash).to.equal(simulate(demoOf('AT12', { error: 0 }).phrase).hash);

    await click(find(element, 'piste-coaching a, .chips a', 'Quarte'));
    await shown(document, '.versus', 'Doublé beaten by Quarte');
    await click(find(document, 'a', 'What beats quarte?'));
    await click(await shown(document, '.matchups a', 'One-two'));
    await shown(document, '.versus', 'Quarte beaten by One-two');
    expect(window.location.hash).to.equal('#/counters/PA01/AT10');
    expect(wordsOf(await shown(document, '.award'))).to.equal('Touch right');

    window.history.go(-3);
    await shown(document, '.fault', 'the right way as a ghost');
    window.history.back();
    expect((await shown<HTMLInputElement>(document, '[type=search]')).value).to.equal('dublé');
    expect(wordsOf(find(document, '.categories [aria-pressed=true]'))).to.equal('Attacks');
  });

  it('keeps a mark and a rating, and the home page follows them', async () => {
    const learn = await mountSite('#/learn/on-guard');
    await click(await shown(learn.document, 'button', 'Mark as learned'));
    await click(named(learn.document, '2 of 5'));
    const { document } = await mountSite('');
    expect(wordsOf(await shown(document, '.card'))).to.contain('On guard You rated yourself 2 of 5');
    expect(findAll(document, '.mode')).to.have.length(12);
    expect(wordsOf(find(document, '.mode'))).to.contain('1 of 100 learned');
    expect(find<PisteTechnique>(document, 'piste-showreel').result!.call.touch).to.equal('right');
  });

  it('reports damaged progress once, above the page', async () => {
    localStorage['piste:study'] = '{"version":1,';
    const { document } = await mountSite('#/learn/AT10');
    await shown(document, '.steps');
    await frames();
    const seen = findAll(document, '.notice').filter((notice) => notice.checkVisibility());
    expect(seen.map(wordsOf))
      .to.have.length(1)
      .and.match(/set aside/);
    expect(localStorage['piste:aside:study:1']).to.equal('{"version":1,');
  });

  it('draws only the cards that are near the screen', async () => {
    const { document } = await mountSite('#/learn', 360);
    await until(() => findAll(document, 'piste-still[drawn]').length >= 6);
    await frames(10);
    const drawn = findAll(document, 'piste-still[drawn]');
    expect(Math.max(...drawn.map((still) => still.getBoundingClientRect().top))).to.be.below(900 + 200);
    const { data } = find<HTMLCanvasElement>(drawn[0]!, 'canvas').getContext('2d')!.getImageData(0, 0, 256, 144);
    expect(new Set(new Uint32Array(data.buffer)).size).to.be.above(50);
  });

  it('comes back to the same place in the list, and the graph leads to a demo without being drawn again', async () => {
    const { window, document } = await mountSite('#/counters');
    const tile = await shown(document, 'a[href="#/counters/RR09"]');
    tile.scrollIntoView();
    const top = window.scrollY;
    await click(tile);
    await click(await shown(document, '[data-key="counters RR05"]'));
    const graph = find(document, 'piste-counter-graph');
    await click(find(graph, '[data-key="counteredBy RR06"]'));
    await press('Enter');
    const title = await shown(document, '.versus', 'beaten by Glide riposte');
    expect([graph.isConnected, title.getBoundingClientRect().top >= 0]).to.eql([true, true]);
    window.history.go(-2);
    await shown(document, '.roster');
    await frames();
    expect(window.scrollY).to.equal(top).and.be.above(0);
  });

  it('offers the nearest for an unknown technique or counter, and searches the glossary', async () => {
    const { window, document } = await mountSite('#/counters/one-tow');
    await click(await shown(document, '.dead-end a', 'Nearest: One-two'));
    await shown(document, '.versus', 'One-two beaten by');
    window.location.hash = '#/counters/AT10/stpo hit';
    await click(await shown(document, '[role=alert] a', 'Nearest: Stop hit'));
    await shown(document, '.versus', 'beaten by Stop hit');
    window.location.hash = '#/glossary?q=foibel';
    await shown(document, 'h1', 'Glossary');
    expect(wordsOf(find(document, 'piste-glossary-page').shadowRoot!.querySelector('dt')!)).to.match(/^Faible/);
  });
});
