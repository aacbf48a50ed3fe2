import { expect } from 'chai';
import '../../elements/drill/register.ts';
import { syllabus } from '../../content/index.ts';
import { Examiner, REASONS, type DrillKind, type Question } from '../../core/index.ts';
import { techniqueById } from '../../elements/parts/catalogue/lookup.ts';
import { sequenceOf, type AnswerRecord } from '../../elements/drill/answers.ts';
import { nameOf } from '../../elements/formats/wording.ts';
import { cardOf, noteAnswer } from '../../elements/storage/drills.ts';
import { resetStored } from '../../elements/storage/transfer.ts';
import { mountSite, paceFrames, place, withoutWebGl } from './mount.ts';
import { click, doubleClick, eventOf, find, findAll, press, pressTwice, until, wordsOf } from './user.ts';

withoutWebGl();

const shown = (root: ParentNode, selector: string, words = '') =>
  until(() => findAll(root, selector).find((element) => wordsOf(element).includes(words)));

/** The first question of a seed, which is the same for the test as for the page. */
const questionOf = <Kind extends DrillKind>(kind: Kind, only: string) =>
  new Examiner(syllabus, 'class').ask({ kind, only: [only], reading: 'both' }) as Question & { kind: Kind };

async function mountDrill(attributes: Record<string, string>): Promise<HTMLElement> {
  const drill = document.createElement('piste-drill');
  drill.style.setProperty('--piste-stage-max-height', '120px');
  for (const [name, value] of Object.entries(attributes)) drill.setAttribute(name, value);
  await Promise.race([eventOf(place(drill), 'piste-ready'), eventOf(drill, 'piste-error')]);
  return drill;
}

const option = (root: ParentNode, label: string) =>
  findAll(root, '.option strong').find((words) => wordsOf(words) === label)!;

beforeEach(() => resetStored());
after(() => resetStored());

describe('a drill that is finished is still there after a reload', () => {
  const ANSWERS: Record<DrillKind, (page: Document) => Promise<void>> = {
    identify: (page) => click(option(page, 'One-two')),
    counter: (page) => {
      const { actions } = questionOf('counter', 'AT10').phrase.left;
      return click(option(page, sequenceOf(actions.map(({ moves }) => ({ moves })))));
    },
    async call(page) {
      const { touch, reason } = questionOf('call', 'AT10');
      await click(option(page, touch === 'left' ? 'Left' : touch ? 'Right' : 'No touch'));
      await click(option(page, REASONS[reason].text));
      expect(findAll(page, 'piste-timeline')).to.have.length(1);
    },
    async build(page) {
      for (const { moves } of questionOf('build', 'AT10').phrase.left.actions)
        await click(findAll(page, '.cards .button').find((card) => wordsOf(card) === nameOf(moves[0]!.id))!);
      await click(find(page, 'button', 'Fence it'));
    },
  };

  for (const [kind, answer] of Object.entries(ANSWERS))
    it(kind, async () => {
      const address = `#/drills?kind=${kind}&techniques=one-two&rounds=1&seed=class`;
      const { document: page } = await mountSite(address, 400);
      await click(await shown(page, 'button', 'Start'));
      if (kind === 'counter') expect(findAll(page, '[role=timer]')).to.have.length(1);
      await answer(page);
      await click(await shown(page, 'button', 'Finish'));
      expect(wordsOf(find(page, '.score'))).to.equal('1 of 1');

      const again = await mountSite(address, 400);
      await shown(again.document, '.card', 'Best 1 of 1');
      await click(find(again.document, 'a', 'All drills'));
      expect(wordsOf(await shown(again.document, 'tr', 'One-two'))).to.include('100% of 1 Box 2, due tomorrow');
    });
});

describe('a drill', () => {
  it('names the technique nowhere but among the options, and shows a miss beside the answer', async () => {
    const drill = await mountDrill({ kind: 'identify', techniques: 'doublé', rounds: '1' });
    await click(find(drill, 'button', 'Start'));
    const telling = findAll(drill, '*').filter((element) => {
      const own = [...element.childNodes, ...element.attributes].map(({ nodeValue }) => nodeValue).join(' ');
      return /doublé|AT12/i.test(own) && !element.closest('.option');
    });
    expect(telling).to.eql([]);
    const marks = findAll(drill, '.option').map((button) => button.cloneNode(false) as Element);
    expect(new Set(marks.map(({ outerHTML }) => outerHTML)).size).to.equal(1);

    const labels = findAll(drill, '.option strong').map(wordsOf);
    const wrong = labels.findIndex((label) => label !== techniqueById('AT12').name);
    await press(`Digit${wrong + 1}`);
    expect(findAll(drill, 'figcaption .display').map(wordsOf)).to.eql(['Doublé', labels[wrong]]);
    expect(findAll(drill, 'canvas')).to.have.length(2);
    expect(cardOf('identify', 'AT12')!.box).to.equal(1);

    const finished = eventOf(drill, 'piste-finish');
    await press('Enter');
    expect((await finished).detail).to.eql({ kind: 'identify', score: 0, rounds: 1 });
  });

  it('takes a double click or a key struck twice as one press', async () => {
    const drill = await mountDrill({ kind: 'call', seed: 'class' });
    await click(find(drill, 'button', 'Start'));
    await doubleClick(option(drill, 'Left'));
    await shown(drill, '.prompt', 'Touch left. Why?');
    await click(find(drill, '.option'));
    await pressTwice('Enter');
    await shown(drill, '.prompt', 'Whose touch');
    await pressTwice('Digit1');
    expect(wordsOf(find(drill, '.prompt'))).to.equal('Touch left. Why?');
  });

  it('lets the attack land when the time runs out', async () => {
    paceFrames(200);
    const drill = await mountDrill({ kind: 'counter', techniques: 'straight thrust', rounds: '1' });
    await click(find(drill, 'button', 'Start'));
    const call = await eventOf<{ touch: string }>(drill, 'piste-call');
    expect(call.detail.touch).to.equal('right');
    await shown(drill, '.verdict', 'Too late');
  });

  it('counts only the first try at a situation, and says why it failed', async () => {
    const drill = await mountDrill({ kind: 'build', techniques: 'RR06', rounds: '1' });
    await click(find(drill, 'button', 'Start'));
    const add = (name: string) => click(findAll(drill, '.cards .button').find((card) => wordsOf(card) === name)!);
    await add('Quarte');
    await click(find(drill, 'button', 'Fence it'));
    await shown(drill, '.verdict[data-mark=wrong]');
    await click(find(drill, 'button', 'Try again'));
    await add('Glide riposte');
    await click(find(drill, 'button', 'Fence it'));
    await shown(drill, '.verdict[data-mark=right]', 'Solved');
    expect(Object.values(cardOf('build', 'one-light-remise')!.days)).to.eql([[0, 1]]);
  });

  it('says what is wrong with an attribute, as text', async () => {
    const cases = [
      [{ kind: 'cal' }, 'The nearest is "call"'],
      [{ rounds: '<b>0</b>' }, '"<b>0</b>"; give a whole number from 1 to 100'],
      [{ techniques: 'AT10 PA09, dubble' }, 'There is no technique "dubble"'],
      [{ kind: 'call', techniques: 'on guard' }, 'Call It has no question on On guard. Try Identify It'],
    ] as const;
    for (const [attributes, message] of cases) {
      const drill = await mountDrill(attributes);
      expect(wordsOf(find(drill, '[role=alert]'))).to.include(message);
    }
  });
});

describe('the exam', () => {
  const phrases =
    'left: lunge, remise; right: quarte, riposte | left: advance, lunge; right: attack on preparation | left: lunge; right: lunge late by 0.25 T';

  it('shows a phrase once, keeps the marks back, and then lists the mistakes by rule', async () => {
    const drill = await mountDrill({ kind: 'exam', reading: 'practice', phrases });
    const told: string[] = [];
    drill.addEventListener('answered', (event) => told.push((event as CustomEvent<AnswerRecord>).detail.mark));
    const say = async (...words: string[]) => {
      for (const word of words) await click(option(drill, word));
      await click(find(drill, 'button', 'Give this call'));
    };
    await click(find(drill, 'button', 'Start'));
    expect(wordsOf(find(drill, '.prompt'))).to.include('as it is given in competition');
    expect(findAll(drill, '[part=transport], piste-timeline')).to.eql([]);
    await press('Digit5');
    await shown(drill, '.prompt', 'Point in line');
    await press('Backspace');
    await say('Attack', 'From the left', 'Parried', 'Riposte', 'Touch');
    await say('Attack on the preparation', 'From the right', 'Touch');
    expect(findAll(drill, '[data-mark=right], [data-mark=wrong], .call')).to.eql([]);
    const finished = eventOf(drill, 'piste-finish');
    await say('Simultaneous');
    expect((await finished).detail).to.eql({ kind: 'exam', score: 1, rounds: 2 });
    expect(told).to.eql(['right', 'wrong', 'unmarked']);
    expect(findAll(drill, '.results h3').map(wordsOf)).to.eql(['Rule 1: The attack', 'Not marked', 'Called right']);

    await click(find(drill, '.results .button'));
    expect(wordsOf(await shown(drill, '.readings'))).to.match(/By the book Touch right .* Touch left/);
    await click(find(drill, 'button', 'Back to the results'));
    await until(() => drill.shadowRoot!.activeElement?.ariaLabel === 'Watch phrase 2 again');
  });
});

it('speaks French as soon as its lang changes, and keeps the call so far', async () => {
  const drill = await mountDrill({ kind: 'exam', phrases: 'left: lunge; right: lunge' });
  await click(find(drill, 'button', 'Start'));
  await click(option(drill, 'Attack on the preparation'));
  await click(option(drill, 'From the left'));
  drill.lang = 'fr';
  await shown(drill, '.prompt h3', 'Attaque de gauche sur la préparation');
  expect(findAll(drill, '.option .words').map(wordsOf)).to.include('Parée');
});

it('shows a pupil no seed, and asks other questions once the homework is answered', async () => {
  const drill = await mountDrill({ kind: 'identify', rounds: '1', seed: 'class' });
  const answers: AnswerRecord[] = [];
  drill.addEventListener('answered', (event) => answers.push((event as CustomEvent<AnswerRecord>).detail));
  expect(wordsOf(find(drill, '.card'))).to.include('Seed class');
  Object.assign(drill, { resume: answers });
  await until(() => !wordsOf(find(drill, '.card')).includes('Seed'));
  const { random } = Math;
  Math.random = () => 0.5;
  try {
    for (const start of ['Start', 'Again']) {
      await click(await shown(drill, 'button', start));
      await click(find(drill, '.option'));
      await click(await shown(drill, 'button', 'Finish'));
    }
  } finally {
    Math.random = random;
  }
  expect(new Set(answers.map(({ asked }) => asked)).size).to.equal(2);
});

describe('the drills page', () => {
  it('links a weak spot to Learn, and reviews what is due', async () => {
    noteAnswer('identify', 'FW15', false);
    noteAnswer('call', 'stop-hit', true);
    const { document: page } = await mountSite('#/drills', 400);
    expect((await shown(page, '.weak p a')).getAttribute('href')).to.equal('#/learn/FW15');
    expect(findAll(page, '.weak li')).to.have.length(1);

    await click(find(page, '.review a', 'Review'));
    await click(await shown(page, 'button', 'Start'));
    await click(option(page, techniqueById('FW15').name));
    await click(find(page, 'button', 'Finish'));
    await click(find(page, 'a', 'All drills'));
    await shown(page, '.review', 'All caught up');
  });

  it('asks a missed call again by its rule, from a record of the first version too', async () => {
    const missed = { box: 1, due: 20000, changed: 1, days: { 20000: [0, 1] } };
    const data = { cards: { 'call RR09': missed }, bests: {}, callLevel: { value: 0, changed: 1 } };
    localStorage.setItem('piste:drills', JSON.stringify({ version: 1, data }));
    const { document: page } = await mountSite('#/drills', 400);
    await shown(page, '.weak li', 'Renewal against a delayed riposte');
    for (const way of ['Drill', 'Review']) {
      const link = await shown(page, way === 'Drill' ? '.weak a.button' : '.review a', way);
      const drill = await mountSite(link.getAttribute('href')!, 400);
      await click(await shown(drill.document, 'button', 'Start'));
      await click(option(drill.document, 'No touch'));
      await click(find(drill.document, '.option'));
    }
    const { cards } = JSON.parse(localStorage.getItem('piste:drills')!).data;
    expect(Object.keys(cards)).to.eql(['call renewal']);
    expect(Object.values(cards['call renewal'].days)).to.eql([
      [0, 1],
      [0, 2],
    ]);
  });
});
