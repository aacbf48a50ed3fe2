// The caller's clock and voice, with a mock of speech and with time faked.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { courseOf, footworkOf, MOVES, parseExercise, type Said } from '../../core/index.ts';
import { readRoom } from '../../elements/parts/caller/room.ts';
import { Session } from '../../elements/parts/caller/session.ts';
import { Tones } from '../../elements/parts/caller/tones.ts';
import { Voice } from '../../elements/parts/caller/voice.ts';
import { wordsOf } from '../../elements/parts/caller/wording.ts';
import { Speaker } from '../../elements/playback/speaker.ts';

const LOCAL = { lang: 'en-GB', localService: true };
const speech = { voices: [] as object[], seconds: 0, fails: '' as '' | 'error' | 'hang' };
let said: { text: string; at: number; voice: object }[];
let sounded: unknown[];

const now = (): number => performance.now() / 1000;
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const words = (): string[] => said.map(({ text }) => text);

beforeEach(() => {
  vi.useFakeTimers();
  [said, sounded] = [[], []];
  Object.assign(speech, { voices: [LOCAL], seconds: 0.4, fails: '' });
  vi.spyOn(Speaker.prototype, 'play').mockImplementation((tones) => void sounded.push(tones));
  vi.stubGlobal('navigator', { language: 'en-GB', languages: ['en-GB'] });
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(public text: string) {}
    },
  );
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => speech.voices,
    cancel: vi.fn(),
    speak(utterance: { text: string; voice: object; onend(): void; onerror(): void }) {
      said.push({ text: utterance.text, at: now(), voice: utterance.voice });
      if (speech.fails !== 'hang')
        setTimeout(speech.fails ? utterance.onerror : utterance.onend, speech.seconds * 1000);
    },
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function started(text: string): Session {
  const exercise = parseExercise(text);
  const course = courseOf(footworkOf(exercise)!, { height: 1.78, tempo: 0.3, armed: true });
  const host = {
    language: 'en',
    addController() {},
    removeController() {},
    requestUpdate() {},
    updateComplete: Promise.resolve(true),
  };
  const calling = { room: 8, pace: 'fast', signals: false, mixed: false, seed: 1 } as const;
  const session = new Session(course, exercise.schedule, calling, {
    voice: new Voice(host),
    tones: new Tones(),
    changed() {},
  });
  session.resume();
  return session;
}

const COUNT_IN = ['To your mark. On guard.', '3', '2', '1'];

describe('a session', () => {
  test('speaks inside the press, counts in, calls each round, and leaves no timer', async () => {
    const session = started('advance, retreat\non the clap: lunge\non "out": jump back\n1 each');
    expect(words()).toEqual([COUNT_IN[0]]);
    await pass(60);
    expect(words()).toEqual([
      ...COUNT_IN,
      'Advance',
      'Retreat',
      'Clap',
      'Advance',
      'Retreat',
      'Out',
      'Halt. That is all.',
    ]);
    expect([session.stage, vi.getTimerCount(), sounded]).toEqual(['over', 0, []]);
  });

  test('times work and rest, with the count inside the rest', async () => {
    started('advance, retreat\n2 sets of 20 s, rest 30 s');
    await pass(100);
    const rest = words().indexOf('Halt. Rest.');
    const [first, second] = [COUNT_IN.length, rest + 1 + COUNT_IN.length].map((at) => said[at]!.at);
    expect(said[rest]!.at - first!).toBeGreaterThanOrEqual(20);
    expect(said[rest]!.at - first!).toBeLessThan(22);
    expect(second! - said[rest]!.at).toBeCloseTo(30, 1);
    expect(said.at(-1)!.at - second!).toBeLessThan(22);
  });

  test.each([0.2, 2])('gives no call until the last has been said, in %s s, and done', async (seconds) => {
    speech.seconds = seconds;
    started('lunge, recover\n10 times');
    await pass(120);
    const calls = said.slice(COUNT_IN.length);
    expect(calls).toHaveLength(21);
    // A recovery takes 1.5 tempi, and a lunge longer.
    for (const [n, { at }] of calls.slice(1).entries()) expect(at - calls[n]!.at).toBeGreaterThan(seconds + 0.44);
  });

  test('a pause stops the clock and the voice, and it goes on from the mark with a count', async () => {
    const session = started('advance\nfor 20 s');
    const mark = session.place;
    await pass(7.1);
    session.pause();
    expect(speechSynthesis.cancel).toHaveBeenCalledOnce();
    expect(session.place).toBeGreaterThan(mark);
    said = [];
    await pass(300);
    expect([words(), vi.getTimerCount()]).toEqual([[], 0]);
    expect(session.secondsLeft).toBeCloseTo(19.9, 1);
    session.resume();
    session.resume();
    expect(session.place).toBe(mark);
    await pass(26);
    expect(words().slice(0, 5)).toEqual([...COUNT_IN, 'Advance']);
    expect(session.stage).toBe('work');
    await pass(4);
    expect(session.stage).toBe('over');
  });

  test('a pause in a rest keeps what is left of it', async () => {
    const session = started('advance, retreat\n2 sets of 1, rest 60 s');
    await pass(40);
    const left = session.secondsLeft!;
    session.pause();
    await pass(300);
    session.resume();
    expect([session.stage, session.set]).toEqual(['rest', 2]);
    expect(session.secondsLeft).toBeCloseTo(left, 1);
  });
});

describe('the voice', () => {
  test('is never one that needs the network or speaks another language, and may come late', async () => {
    speech.voices = [
      { lang: 'en-US', localService: false, default: true },
      { lang: 'de-DE', localService: true },
    ];
    started('advance, retreat\n5 times');
    await pass(9);
    expect(words()).toEqual([]);
    expect(sounded.length).toBeGreaterThan(COUNT_IN.length);
    speech.voices.push(LOCAL);
    await pass(30);
    expect(words()).toContain('Retreat');
    expect(new Set(said.map(({ voice }) => voice))).toEqual(new Set([LOCAL]));
  });

  test.each(['error', 'hang'] as const)('gives way to tones after an %s', async (fault) => {
    speech.fails = fault;
    const session = started('advance, retreat\n2 times');
    await pass(30);
    expect([words(), session.stage]).toEqual([[COUNT_IN[0]], 'over']);
    expect(sounded).toHaveLength(COUNT_IN.length + 5);
  });

  test('each call has a tone of its own, and keeps it', () => {
    const tones = new Tones();
    const calls: Said[] = [
      ...MOVES.filter(({ feet }) => feet).map(({ id }) => ({ action: { moves: [{ id }] } })),
      { action: { moves: [{ id: 'FW02', variants: ['long step'] }] } },
      { cue: 'clap' },
      { signal: 'go' },
    ];
    const heard = () => calls.map((call) => JSON.stringify(tones.of(call)));
    expect(new Set(heard()).size).toBe(calls.length);
    expect(heard()).toEqual(heard());
  });

  test.each([
    ['on the clap', 'Clap'],
    ['on two claps', 'Two claps'],
    ['on “go”', 'Go'],
    ['when the whistle blows', 'Whistle blows'],
    ['si le maître rompt', 'Le maître rompt'],
    ['on', 'On'],
  ])('calls the cue %s as %s', (cue, call) => expect(wordsOf({ cue })).toBe(call));
});

describe('the length of a room', () => {
  test.each([
    ['5.5', 'm', 5.5],
    [' 5,5\u00a0M ', 'ft', 5.5],
    ['5m50', 'm', 5.5],
    ['550 cm', 'm', 5.5],
    ['18', 'ft', 5.49],
    ['18 ft', 'm', 5.49],
    ['18′ 6″', 'm', 5.64],
    ['18’6”', 'ft', 5.64],
  ] as const)('%s, for a user of %s, is %s m', (text, units, metres) =>
    expect(readRoom(text, units)).toBeCloseTo(metres, 2),
  );

  test.each(['', 'long', '5 x 4', '-5', '5,500', '5 yards', '1e1'])('"%s" is not guessed at', (text) =>
    expect(readRoom(text, 'm')).toMatch(/^Give the length/),
  );

  test.each(['1', '500'])('%s is out of range', (text) =>
    expect(readRoom(text, 'm')).toMatch(/from 2.00 m to 40.00 m/),
  );
});
