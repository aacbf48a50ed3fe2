// The clock and the voice are tested in tests/package/caller-session.test.ts.
import { expect } from 'chai';
import { parseExercise } from '../../core/index.ts';
import type { PisteCaller } from '../../elements/parts/caller/caller.ts';
import '../../elements/parts/caller/register.ts';
import { changeSettings, settings } from '../../elements/storage/settings.ts';
import { place } from './mount.ts';
import { click, find, findAll, frames, press, type, until, wordsOf } from './user.ts';

const mocked: [object, string, PropertyDescriptor | undefined][] = [];

function mock(owner: object, name: string, value: unknown): void {
  mocked.push([owner, name, Object.getOwnPropertyDescriptor(owner, name)]);
  Object.defineProperty(owner, name, { value, configurable: true });
}

let seen: { voices: object[]; said: string[]; cancels: number; asked: number; held: number };

beforeEach(() => {
  seen = { voices: [{ lang: 'en-US', localService: true }], said: [], cancels: 0, asked: 0, held: 0 };
  changeSettings({ room: 6, foilInHand: true, units: 'm' });
  mock(
    window,
    'SpeechSynthesisUtterance',
    class {
      constructor(public text: string) {}
    },
  );
  const speak = ({ text }: { text: string }) => seen.said.push(text);
  mock(
    window,
    'speechSynthesis',
    Object.assign(new EventTarget(), { getVoices: () => seen.voices, speak, cancel: () => seen.cancels++ }),
  );
  mock(navigator, 'wakeLock', {
    request: async () => (seen.asked++, seen.held++, { release: async () => seen.held-- }),
  });
});

afterEach(() => {
  for (const [owner, name, before] of mocked.splice(0).reverse())
    if (before) Object.defineProperty(owner, name, before);
    else Reflect.deleteProperty(owner, name);
});

async function mountCaller(text = 'advance, lunge, retreat'): Promise<PisteCaller> {
  const caller = place(Object.assign(document.createElement('piste-caller'), { exercise: parseExercise(text) }));
  await caller.updateComplete;
  return caller;
}

function show(state: DocumentVisibilityState): Promise<void> {
  mock(document, 'visibilityState', state);
  document.dispatchEvent(new Event('visibilitychange'));
  return frames();
}

describe('the caller', () => {
  it('calls in French with a French voice, and never with an English one', async () => {
    const caller = await mountCaller();
    caller.lang = 'fr';
    await until(() => findAll(caller, '.muted').some((each) => wordsOf(each).includes('voix française')));
    expect(findAll(caller, '.legend .step').map(wordsOf)).to.deep.equal([
      'Marchez',
      'Rompez',
      'Fendez-vous',
      'En garde',
    ]);
    seen.voices.push({ lang: 'fr-FR', localService: true });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    await frames();
    await click(find(caller, '.start'));
    expect(seen.said).to.deep.equal(['À votre marque. En garde.']);
  });

  it('asks for the room, refuses one that is too short, and remembers it', async () => {
    changeSettings({ room: null, units: 'ft' });
    const caller = await mountCaller();
    const note = () => wordsOf(find(caller, '#room'));
    await click(find(caller, '.start'));
    expect(note()).to.match(/^Give the length/);
    await type('11');
    await press('Enter');
    expect(note()).to.match(/^A room of 11′ 0″ is too short: this exercise needs 1\d′ \d″ with a foil/);
    await click(find(caller, '.start'));
    expect([seen.said, seen.asked]).to.eql([[], 0]);
    await click(find(caller, 'button', 'None'));
    expect(note()).to.match(/^Your mark/);
    expect(settings().room).to.be.closeTo(3.35, 0.01);
    expect(find<HTMLInputElement>(await mountCaller(), 'input').value).to.equal('11′ 0″');
  });

  it('holds the screen awake, pauses on a hidden page, and stops on Escape', async () => {
    const caller = await mountCaller();
    await click(find(caller, '.start'));
    expect([seen.said, seen.held]).to.eql([['To your mark. On guard.'], 1]);
    await show('hidden');
    expect([wordsOf(find(caller, '.word')), seen.cancels]).to.eql(['Paused', 1]);
    await show('visible');
    expect([seen.asked, seen.held]).to.eql([2, 1]);
    await click(find(caller, 'button', 'Resume'));
    expect(seen.said).to.have.length(2);
    await press('Escape');
    await until(() => !findAll(caller, 'dialog').length);
    expect([seen.held, seen.cancels]).to.eql([0, 2]);
    expect(caller.shadowRoot!.activeElement).to.equal(find(caller, '.start'));
  });

  for (const [how, leave] of Object.entries({
    'it is removed': (caller: PisteCaller) => caller.remove(),
    'the page is left': () => dispatchEvent(new Event('pagehide')),
    'its exercise changes': (caller: PisteCaller) => (caller.exercise = parseExercise('retreat')),
  }))
    it(`stops when ${how}`, async () => {
      const caller = await mountCaller();
      await click(find(caller, '.start'));
      leave(caller);
      await frames();
      expect([seen.cancels, seen.held, findAll(caller, 'dialog')]).to.eql([1, 0, []]);
    });

  it('takes the partner’s part in an exercise for two, once it is opened', async () => {
    const caller = await mountCaller('meneur : marche, retraite\nsi le meneur s’arrête : le suiveur se fend');
    expect(findAll(caller, '.start')).to.eql([]);
    await click(find(caller, 'summary'));
    await until(() => findAll(caller, '.start').length);
    expect(wordsOf(find(caller, '.form p'))).to.match(/^Your part: Suiveur\./);
    expect(findAll(caller, '.legend li').map(wordsOf)).to.eql(['Le meneur s’arrête Lunge, Recover']);
  });

  it('lists its tones until a voice loads, and then only its cues', async () => {
    const voices = seen.voices.splice(0);
    const caller = await mountCaller('advance, retreat\non the clap: lunge');
    const legend = () => findAll(caller, '.legend li').map(wordsOf);
    expect(legend()).to.eql(['Clap Lunge, Recover', 'Advance', 'Retreat']);
    seen.voices.push(...voices);
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    await frames();
    expect(legend()).to.have.length(1);
  });
});
