import { expect } from 'chai';
import { deal, MOST_SLICES, MOVES, type Situation } from '../../core/index.ts';
import { nameOf } from '../../elements/formats/wording.ts';
import { lineOf } from '../../elements/parts/bout-cards/lines.ts';
import { shortNameOf } from '../../elements/parts/bout-cards/wording.ts';
import { library } from '../../elements/storage/library.ts';
import { goOn, HURRIED_MS, mountBout, playOut, reaches, start } from './fencer.ts';
import { paceFrames, withoutWebGl } from './mount.ts';
import { click, eventOf, find, findAll, press, until, wordsOf } from './user.ts';

withoutWebGl();

describe('what a bout says', () => {
  beforeEach(() => paceFrames(3 * HURRIED_MS));

  it('gives each card a line of its own', () => {
    const situations: Situation[] = ['far', 'measure', 'facing-line', 'parried', 'was-parried', 'fell-short', 'missed'];
    const hands = situations.map((situation) =>
      deal({ situation, band: 'lunge', lunged: false, inLine: false, midway: false, room: 5 }),
    );
    for (const cards of [
      MOVES.map(({ id }) => ({ ids: [id] })),
      ...hands,
      [{ ids: ['parry'] }, { ids: ['FW03', 'parry'] }],
    ])
      expect(new Set(cards.map((card) => lineOf(card)).filter(Boolean)).size).to.equal(cards.length);
  });

  it('names a card in English as the notation does', () => {
    for (const { id } of MOVES) expect(shortNameOf(id)).to.equal(nameOf(id));
  });

  it('changes its language in the middle of a choice, and finds cards by the words on show', async () => {
    const element = await mountBout({ opponent: 'adaptive' });
    await start(element, 'choose');
    element.lang = 'fr';
    await until(() => wordsOf(find(element, '#prompt')) === 'Hors de distance.');
    expect(wordsOf(find(element, '.board'))).to.match(/Vous gauche.*5 touches.*Adaptatif droite/);
    const field = find(element, '.search input') as HTMLInputElement;
    field.value = 'piege';
    field.dispatchEvent(new Event('input'));
    await until(() => findAll(element, '[data-all] .card').length);
    expect(wordsOf(find(element, '.cards'))).to.include('Contre-temps');
    expect(findAll(element, '.card i')).to.have.length(0);
    field.focus();
    let plays = 0;
    find(element, 'piste-bout-cards').addEventListener('choose', () => plays++);
    await press('Enter');
    expect(plays).to.equal(1);
  });

  it('says in French why an attribute is wrong, and tells the host in English', async () => {
    const element = await mountBout({ lang: 'fr' });
    element.length = 7;
    const { detail } = await eventOf(element, 'piste-error');
    expect(detail).to.be.instanceOf(RangeError);
    expect((detail as Error).message).to.include('A bout is for 1, 5 or 15 touches');
    expect(wordsOf(find(element, '.notice'))).to.include('Un assaut se tire en 1, 5 ou 15 touches');
  });

  it('explains the timing and the feet, and why six choices end a phrase', async () => {
    const element = await mountBout({ opponent: 'human' });
    const about = () => find(element, '.about').innerText;
    await start(element, 'choose');
    expect(about()).to.match(/On time goes.*Feet joins/s);
    await click(find(element, 'button', 'Late'));
    expect(about()).to.include('lets a feint go by');
    for (const side of [0, 1]) {
      await reaches(element, 'choose');
      find(element, '.card', 'Close the distance').click();
      await element.updateComplete;
      if (!side) await goOn(element, 'choose');
    }
    await playOut(element, 'Wait');
    expect(wordsOf(find(element, '.verdict'))).to.include(`because ${MOST_SLICES} choices in measure`);
  });

  it('says why a minute ends a phrase, beside the picture and not over it', async () => {
    paceFrames(20_000);
    const element = await mountBout({ opponent: 'human', mode: 'tempo' });
    await start(element, 'review');
    const { french } = element.bout!.phrases[0]!.call.headline;
    expect(wordsOf(find(element, '.verdict')))
      .to.include('had run for a minute')
      .and.include(french);
    expect(wordsOf(find(element, '.stage'))).not.to.include(french);
  });

  it('says who is who, and explains and saves the alternative that is playing', async () => {
    const element = await mountBout({ opponent: 'expert', length: '15' });
    await start(element, 'choose');
    expect(wordsOf(find(element, '.board'))).to.match(/You left.*Expert right/);
    for (;;) {
      await playOut(element, 'Wait');
      await until(() => !findAll(element, '.instead[aria-busy=true]').length);
      if (findAll(element, '.instead button').length) break;
      await goOn(element, 'choose');
    }
    const { call } = element.bout!.phrases.at(-1)!;
    expect(wordsOf(find(element, '.verdict'))).to.include('Touch right (Expert)');
    expect(wordsOf(find(element, '.because p')))
      .to.match(/the opponent/i)
      .and.not.match(/\b(left|right)\b(?! of way)/i);
    element.lang = 'fr';
    await until(() => /l’adversaire/i.test(wordsOf(find(element, '.because p'))));
    expect(wordsOf(find(element, '.said h2'))).to.equal(call.headline.french.replace(/\s/g, ' '));
    expect(findAll(element, '.said h2 + p:not(.retelling)')).to.have.length(0);
    element.lang = 'en';
    await until(() => /the opponent/i.test(wordsOf(find(element, '.because p'))));
    await click(find(element, '.instead button'));
    expect(wordsOf(find(element, '.verdict'))).to.match(/^If instead: .*(Touch left \(you\)|No touch).*It would have/);
    expect(wordsOf(find(element, '.call'))).not.to.include(call.french);
    await click(find(element, '.save'));
    expect(Object.values(library.get()).map(({ touch }) => touch))
      .to.have.length(1)
      .and.not.include('right');
    expect(Object.values(library.get())[0]).to.deep.include({
      name: '',
      bout: { opponent: element.opponent, score: element.bout!.score, instead: true },
    });
  });
});
