import { expect } from 'chai';
import { parseExercise, repetitionsOf, simulate } from '../../core/index.ts';
import type { PisteExercise } from '../../elements/exercise/register.ts';
import '../../elements/exercise/register.ts';
import { Stage } from '../../elements/stage/index.ts';
import { paceFrames, place, withoutWebGl } from './mount.ts';
import { choose, click, eventOf, find, findAll, focused, frames, named, press, type, until, wordsOf } from './user.ts';

const LESSON = `pupil: advance
if coach stands: pupil lunges
if coach retreats: pupil does not finish
1 each, then 2 at random`;

async function mount(attributes: Record<string, string>, text = ''): Promise<PisteExercise> {
  const element = document.createElement('piste-exercise');
  element.textContent = text;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  const shown = Promise.race([eventOf(element, 'piste-ready'), eventOf(element, 'piste-error')]);
  place(element);
  if (text || attributes.exercise) await shown;
  await frames();
  return element;
}

const says = (element: Element, words: string): boolean => wordsOf(find(element, '.panel')).includes(words);

describe('<piste-exercise>', () => {
  before(withoutWebGl);

  it('plays the branch that is picked, with no lamps and no call', async () => {
    const element = await mount({}, LESSON);
    expect(element.result!.events.some(({ type }) => type === 'hit')).to.equal(true);
    expect(findAll(element, '.schedule li').map(wordsOf)).to.deep.equal(['1 of each', '2 at random']);
    paceFrames(200);
    await click(find(element, '.option', 'If coach retreats'));
    await until(() => findAll(element, '.cue').length && element.paused);
    expect(element.result!.events.some(({ type }) => type === 'hit')).to.equal(false);
    expect(findAll(element, '.lamps, .banner')).to.deep.equal([]);
  });

  it('stops at each cue in the seed’s order, is answered by keyboard, and tells the answers as codes', async () => {
    const element = await mount({ mode: 'practice', seed: 'Tuesday' }, LESSON);
    const told: unknown[] = [];
    element.addEventListener('piste-exercise-answer', (event) => told.push((event as CustomEvent).detail));
    const ended = eventOf(element, 'piste-exercise-end');
    paceFrames(200);
    await click(find(element, 'button', 'Start'));
    for (const next of ['Next', 'Finish']) {
      await until(() => says(element, 'What do you do?'));
      expect(findAll(element, '.cue')).to.deep.equal([]);
      await press('Tab', 'Enter');
      expect(wordsOf(focused()!)).to.equal(next);
      await press('Enter');
    }
    const order = repetitionsOf(parseExercise(LESSON), 'Tuesday');
    expect(told).to.deep.equal(
      [2, 3].map((n) => ({ repetition: n, asked: order[n]!.branch, answered: 0, right: order[n]!.branch === 0 })),
    );
    expect((await ended).detail).to.deep.equal({ asked: 2, right: 1 });
  });

  it('draws an order of its own once the homework is all answered', async () => {
    const firstBy = (seed: string | number) => repetitionsOf(parseExercise(LESSON), seed)[2]!.branch;
    const lot = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6].find((each) => firstBy(each) !== firstBy('Tuesday'))!;
    const { random } = Math;
    Math.random = () => lot;
    const properties = { exercise: LESSON, mode: 'practice', seed: 'Tuesday', resume: 4 };
    const element = place(Object.assign(document.createElement('piste-exercise'), properties));
    await eventOf(element, 'piste-ready').finally(() => (Math.random = random));
    const answered = eventOf<{ asked: number }>(element, 'piste-exercise-answer');
    paceFrames(200);
    await click(find(element, 'button', 'Start'));
    await until(() => says(element, 'What do you do?'));
    await press('Tab', 'Enter');
    expect((await answered).detail.asked).to.equal(firstBy(lot));
  });

  it('rests between sets, and goes on by itself', async () => {
    const element = await mount({ mode: 'practice' }, 'A: lunge\nB: parry\n2 sets of 1, rest 3 s');
    const ended = eventOf(element, 'piste-exercise-end');
    paceFrames(200);
    await click(find(element, 'button', 'Start'));
    await until(() => says(element, 'Rest: 2 s'));
    await until(() => says(element, 'Set 2 of 2'));
    await ended;
  });

  it('takes the ID of a supplied exercise, and offers the nearest to a wrong one', async () => {
    expect(says(await mount({ exercise: 'choice-of-reaction' }), 'If coach takes quarte')).to.equal(true);
    const wrong = await mount({ exercise: 'choice-of-reactoin' });
    expect(wordsOf(find(wrong, '[role=alert]'))).to.contain('"choice-of-reaction"');
  });

  it('goes on in French, with the same question, when `lang` changes', async () => {
    const element = await mount({ exercise: 'counter-time', mode: 'practice' });
    paceFrames(200);
    await click(find(element, 'button', 'Start'));
    await until(() => says(element, 'What do you do?'));
    element.lang = 'fr';
    await until(() => says(element, 'Que faites-vous'));
    expect(findAll(element, '.option').map(wordsOf)).to.deep.equal(['Fait un contre-temps', 'Fait une marche-fente']);
  });

  it('writes French from its menus for a French reader', async () => {
    const element = await mount({ editable: '', lang: 'fr' });
    await until(() => findAll(element, 'textarea').length);
    await click(find(element, 'button', 'Menus'));
    await click(find(element, 'button', 'Ajouter un cas'));
    expect(element.exercise).to.equal('si le maître ne bouge pas : l’élève fente');
    expect(element.result!.events.find(({ type }) => type === 'hit')!.side).to.equal('right');
  });

  it('says with its line that a branch cannot be shown, and keeps markup as text', async () => {
    const element = await mount({}, 'title: <b>Far</b>\nmeasure: 9 m\nif coach stands: pupil lunges');
    await until(() => says(element, 'Line 3 cannot be shown'));
    expect(wordsOf(find(element, '.title'))).to.equal('<b>Far</b>');
  });

  it('marks a mistake as it is typed, and mends it', async () => {
    const element = await mount({ editable: '' });
    const changes: { text: string; valid: boolean }[] = [];
    element.addEventListener('piste-change', (event) => changes.push((event as CustomEvent).detail));
    await click(find(element, 'textarea'));
    await type('coach: advance\npupil: lnuge');
    expect(wordsOf(find(element, '.slip'))).to.equal('lnuge');
    expect(wordsOf(find(element, '.notice'))).to.contain('Line 2');
    expect(changes.at(-1)!.valid).to.equal(false);
    await click(find(element, 'button', 'Use “lunge”'));
    expect(changes.at(-1)).to.deep.equal({ text: 'coach: advance\npupil: lunge', valid: true });
  });

  it('is built from menus, which can be undone', async () => {
    const element = await mount({ editable: '' });
    await click(find(element, 'button', 'Menus'));
    await choose(named(element, 'Coach’s hand'), 'Left');
    await choose(named(element, 'Add a step'), 'Advance');
    await click(find(element, 'button', 'Add a branch'));
    await choose(named(element, 'Cue of branch 1, action 1'), 'Lunge');
    await choose(named(element, 'Answer of branch 1, action 1'), 'Parry');
    await choose(named(element, 'Add an action to the answer'), 'Riposte');
    const opening = 'roles: coach (left-handed), pupil\ncoach: advance\n';
    expect(element.exercise).to.equal(`${opening}if coach lunge: pupil parry, riposte`);
    expect(element.result!.events.find(({ type }) => type === 'hit')!.side).to.equal('right');
    await click(named(element, 'Undo'));
    expect(element.exercise).to.equal(`${opening}if coach lunge: pupil parry`);
  });
});

describe('a stage with a coach', () => {
  /** How many pixels of each half are as light as white kit. */
  function whitesOf(coach: 'left' | null): number[] {
    const stage = Object.assign(new Stage(document.createElement('canvas')), { coach });
    stage.resize(320, 180);
    stage.show(simulate('left: advance'));
    stage.draw(0);
    const halves = [0, 160].map((x) => stage.canvas.getContext('2d')!.getImageData(x, 0, 160, 180).data);
    stage.dispose();
    return halves.map((data) => data.filter((value, at) => at % 4 === 0 && value > 235).length);
  }

  it('draws that side in black, and the other as before', () => {
    const [plain, coached] = [whitesOf(null), whitesOf('left')];
    expect(coached[0]).to.be.below(plain[0]! / 5);
    expect(coached[1]).to.equal(plain[1]);
  });
});
