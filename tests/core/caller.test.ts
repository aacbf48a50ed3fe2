import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  calledPartOf,
  callsOfRound,
  courseOf,
  markOf,
  MOVES,
  parseExercise,
  parsePhrase,
  ROOM,
  simulate,
  type Action,
  type Calling,
  type Course,
  type FootworkCall,
  type Round,
} from '../../core/index.ts';

const FENCER = { height: 1.78, tempo: 0.3, armed: true };
const CALLING: Calling = { room: 8, pace: 'steady', signals: false, mixed: false, seed: 1 };
/** The seconds that each call takes to say. */
const SAYING = 0.4;

const actionsOf = (text: string): Action[] => (text ? parsePhrase(`left: ${text}`).left.actions : []);

const courseFor = (pattern: string, cues: Record<string, string> = {}, fencer = FENCER): Course =>
  courseOf(
    {
      pattern: actionsOf(pattern),
      reactions: Object.entries(cues).map(([signal, text], branch) => ({ branch, signal, actions: actionsOf(text) })),
    },
    fencer,
  );

function called(course: Course, round: Round, choices: Partial<Calling> = {}): (FootworkCall & { at: number })[] {
  const calling = { ...CALLING, ...choices };
  const calls = [];
  let at = 0;
  for (const call of callsOfRound(course, calling, round, {
    place: markOf(course, calling.room),
    done: 0,
    worked: () => at,
  })) {
    calls.push({ ...call, at });
    at += SAYING + call.seconds + call.pause;
  }
  return calls;
}

const wordOf = ({ said }: FootworkCall): string =>
  'action' in said ? said.action.moves[0]!.id : 'cue' in said ? said.cue : said.signal;
const times = (count: number): Round => ({ order: 'random', count });

describe('the room', () => {
  const FOOTWORK = MOVES.filter(({ id }) => id.startsWith('FW')).map(({ id }) => id);
  const step = fc.oneof(
    { arbitrary: fc.constantFrom(...FOOTWORK), weight: 4 },
    fc.constantFrom('advance with long step', 'retreat with small step', 'disengage', 'quarte', 'riposte', 'march'),
  );
  const steps = (most: number) => fc.array(step, { minLength: 1, maxLength: most }).map((list) => list.join(', '));

  const cases = fc.record({
    pattern: steps(4),
    cues: fc.dictionary(fc.constantFrom('clap', 'whistle'), steps(2), { noNullPrototype: true }),
    height: fc.constantFrom(1.55, 1.78, 2),
    armed: fc.boolean(),
    spare: fc.constantFrom(0, 0.1, 1),
    choices: fc.record({ signals: fc.boolean(), mixed: fc.boolean(), seed: fc.nat() }),
  });

  /** Plays calls one after another in one phrase, and gives the furthest that anything went each way from the mark. */
  function groundCovered(calls: readonly FootworkCall[], height: number, armed: boolean): [number, number] {
    const phrase = parsePhrase(`measure: 10 m; position: 1.4 m; left (${height} m): on guard`);
    let seconds = 0;
    // The engine will not hold a lunge, so it recovers at once, and is given time to settle after every step.
    phrase.left.actions = calls.flatMap(({ actions, seconds: lasts }) => {
      const at = seconds;
      seconds += lasts + 1.2 * actions.length;
      return actions.map((action, n): Action => {
        const amount = at + (n * (seconds - at)) / actions.length;
        return /FW0[56]/.test(action.moves[0]!.id) ? action : { ...action, timing: { kind: 'at', amount, unit: 's' } };
      });
    });
    const result = simulate(phrase);
    expect(result.omitted).toEqual([]);
    const start = result.frame(0).left.points.rearHeel[0];
    let [least, most] = [0, 0];
    for (let tick = 0; tick <= result.ticks; tick += 3) {
      const { points, blade } = result.frame(tick).left;
      const xs = [...Object.values(points), ...(armed ? blade : [])].map(([x]) => x - start);
      [least, most] = [Math.min(least, ...xs), Math.max(most, ...xs)];
    }
    return [least, most];
  }

  test('is never left by the engine’s own fencer, who makes every call in one long phrase', () => {
    const property = fc.property(cases, ({ pattern, cues, height, armed, spare, choices }) => {
      const course = courseFor(pattern, cues, { ...FENCER, height, armed });
      const room = course.needs + spare;
      // A phrase has an opponent at the other end.
      fc.pre(room < 8.5);
      const mark = markOf(course, room);
      const [least, most] = groundCovered(
        called(course, { order: 'random', seconds: 20 }, { ...choices, room }),
        height,
        armed,
      );
      expect(mark + least).toBeGreaterThan(ROOM.clear / 2);
      expect(mark + most).toBeLessThan(room - ROOM.clear / 2);
    });
    fc.assert(property, { seed: 20, numRuns: 10 });
  });

  test('holds the guard after every call of ten minutes, in any room that is taken, and the calls never dry up', () => {
    const property = fc.property(cases, ({ pattern, cues, height, armed, spare, choices }) => {
      const course = courseFor(pattern, cues, { ...FENCER, height, armed });
      for (const room of [course.needs + spare, ROOM.most]) {
        const calls = called(course, { order: 'random', seconds: 600 }, { ...choices, room });
        const places = calls.map(({ place }) => place);
        expect(Math.min(...places) - course.stance.behind).toBeGreaterThan(ROOM.clear - 1e-9);
        expect(Math.max(...places) + course.stance.ahead).toBeLessThan(room - ROOM.clear + 1e-9);
        expect(calls.at(-1)!.at).toBeGreaterThan(585);
      }
    });
    fc.assert(property, { seed: 21, numRuns: 15 });
  });

  test('a pattern that drifts is brought back by plain steps, and is never broken into by them', () => {
    const words = called(courseFor('advance-lunge, recover forward, jump forward'), times(6), { room: 7 }).map(wordOf);
    expect(words.join(' ')).toMatch(/^(FW13 FW06 FW10 ?(FW03 )*){6}$/);
    expect(words.filter((word) => word === 'FW03').length).toBeGreaterThan(15);
    expect(called(courseFor('retreat'), times(30), { room: 4 }).map(wordOf)).toContain('FW02');
  });

  test('what is needed goes with the fencer’s height and the foil, and a shorter room is refused', () => {
    const needs = (fencer: Partial<typeof FENCER>) => courseFor('lunge', {}, { ...FENCER, ...fencer }).needs;
    expect(needs({})).toBeCloseTo(3.8, 1);
    expect(needs({ height: 2 })).toBeGreaterThan(needs({}) + 0.2);
    expect(needs({ armed: false })).toBeCloseTo(needs({}) - 1, 1);
    for (const room of [needs({}) - 0.01, NaN, 41])
      expect(() => called(courseFor('lunge'), times(1), { room })).toThrow(/The room is/);
  });
});

describe('the calls', () => {
  const PATTERN = courseFor('advance, retreat');
  const CUED = courseFor('advance, retreat', { clap: 'lunge', whistle: 'jump back, advance' });
  const cuesIn = (calls: FootworkCall[]): string[] => calls.filter(({ said }) => !('action' in said)).map(wordOf);

  test('a lunge is given its recovery, and keeps its own', () => {
    const words = (text: string) => called(courseFor(text), times(1)).map(wordOf).join(' ');
    expect(words('lunge, retreat')).toBe('FW04 FW05 FW03');
    expect(words('stealing distance, lunge, recover forward, lunge')).toBe('FW22 FW04 FW06 FW04 FW05');
    expect(words('recover forward, advance')).toBe('FW01 FW02');
    expect(words('lunge, remise, retreat')).toBe('FW04 RR09 FW05 FW03');
    expect(words('lunge, redoublement, recover')).toBe('FW04 RR10 FW05');
    expect(words('half-advance, retreat')).toBe('FW07 FW03');
  });

  test('each is left the time that the engine takes over it, at the fencer’s tempo', () => {
    const [slow, quick] = [0.45, 0.2].map(
      (tempo) => called(courseFor('advance', {}, { ...FENCER, tempo }), times(1))[0]!,
    );
    expect(slow!.seconds).toBeCloseTo(1.1 * 0.45, 1);
    expect(quick!.seconds).toBeCloseTo(1.1 * 0.2, 1);
  });

  test('the rhythm varies, by pace, and is the same for one seed', () => {
    const pauses = (choices: Partial<Calling>) => called(PATTERN, times(40), choices).map(({ pause }) => pause);
    const sum = (list: number[]) => list.reduce((a, b) => a + b);
    expect(Math.min(...pauses({}))).toBeLessThan(0.15);
    expect(Math.min(...pauses({ pace: 'fast' }))).toBeGreaterThanOrEqual(0);
    expect(Math.max(...pauses({}))).toBeGreaterThan(1);
    expect(sum(pauses({ pace: 'slow' }))).toBeGreaterThan(2 * sum(pauses({ pace: 'fast' })));
    expect(pauses({})).toEqual(pauses({}));
    expect(pauses({ seed: 2 })).not.toEqual(pauses({}));
  });

  test('a cue stands for its whole answer, and the branches come as the round says', () => {
    expect(cuesIn(called(CUED, { order: 'each', count: 2 }))).toEqual(['clap', 'clap', 'whistle', 'whistle']);
    expect(cuesIn(called(CUED, { order: 'in turn', count: 3 }))).toEqual(['clap', 'whistle', 'clap']);
    const random = cuesIn(called(CUED, times(20)));
    expect([random.length, new Set(random).size]).toEqual([20, 2]);
    const clap = called(CUED, { order: 'each', count: 1 }).find((call) => wordOf(call) === 'clap')!;
    expect(clap.actions.map(({ moves }) => moves[0]!.id)).toEqual(['FW04', 'FW05']);
    expect(clap.seconds).toBeGreaterThan(1.3);
  });

  test('a cue can choose the way out of a lunge', () => {
    const calls = called(courseFor('lunge', { clap: 'recover', whistle: 'recover forward' }), {
      order: 'each',
      count: 1,
    });
    expect(calls.map(wordOf)).toEqual(['FW04', 'clap', 'FW04', 'whistle']);
    expect(calls[3]!.place - calls[1]!.place).toBeCloseTo(0.78, 1);
  });

  test('signals break in only when they are asked for', () => {
    expect(cuesIn(called(PATTERN, times(40)))).toEqual([]);
    expect(new Set(cuesIn(called(PATTERN, times(40), { signals: true })))).toEqual(new Set(['go', 'back']));
  });

  test('mixed steps, and keeping the distance, follow no pattern', () => {
    for (const calls of [called(PATTERN, times(30), { mixed: true }), called(courseFor('keep distance'), times(10))]) {
      const words = calls.map(wordOf).join(' ');
      expect(words).toMatch(/^(FW0[23] ?)+$/);
      for (const run of ['FW02 FW02', 'FW03 FW03', 'FW02 FW03 FW02']) expect(words).toContain(run);
    }
  });

  test('a timed round ends on time, and on guard', () => {
    const course = courseFor('advance, lunge, retreat');
    for (let seed = 0; seed < 20; seed++) {
      const calls = called(course, { order: 'random', seconds: 30 }, { seed });
      const last = calls.at(-1)!;
      expect(wordOf(last)).not.toBe('FW04');
      expect(calls.findLast((call) => wordOf(call) !== 'FW05')!.at).toBeLessThan(30);
      expect(last.at + SAYING + last.seconds + last.pause).toBeGreaterThanOrEqual(30);
    }
  });
});

describe('an exercise for two', () => {
  const partOf = (text: string) => calledPartOf(parseExercise(text));
  const once = (text: string) => called(courseOf(partOf(text), FENCER), { order: 'each', count: 1 }, { room: 14 });
  const words = (text: string): string => once(text).map(wordOf).join(' ');

  test.each([
    ['pupil: advance\ncoach: retreat', 'left'],
    ['A: advance\nB: retreat\nif B stops: A lunges', 'left'],
    ['A: keeps distance\nB: advance, retreat', 'left'],
    ['A: advance x2, retreat\nB: retreat x2, advance', 'right'],
    ['meneur : marche\nsi le meneur se fend : le suiveur rompt', 'right'],
  ])('%j is called to the %s', (text, side) => expect(partOf(text).side).toBe(side));

  test('has the fencer’s own steps called by name, and the partner’s cue for its answer', () => {
    const text = 'A: advance x2\nB: retreat x2\nif A stops: B advance-lunges\nif A lunges: B jumps back';
    expect(words(text)).toBe('FW03 FW03 if A stops FW03 FW03 if A lunges');
    const answers = once(text).filter(({ said }) => 'cue' in said);
    expect(answers.map(({ actions }) => actions.map(({ moves }) => moves[0]!.id).join())).toEqual([
      'FW13,FW05',
      'FW11',
    ]);
  });

  test.each([
    'leader: advance, retreat\nfollower: keeps distance\nif leader stops: follower lunges',
    'leader: advance, retreat\nif leader stops: follower lunges',
    'leader: marches\nfollower: gives ground\nif leader stops: follower lunges',
  ])('%j has steps to follow before its cue', (text) => expect(words(text)).toMatch(/^(FW0[23] )+if leader stops$/));

  test('keeps the cue that ends a march', () => {
    const text = 'coach: marches\npupil: gives ground\nif coach lunges: pupil parries, ripostes';
    expect(words(text)).toMatch(/^(FW0[23] )+if coach lunges$/);
  });

  test('calls by name an answer that has no cue, and the fencer’s own part in a cue', () => {
    expect(words('coach: on guard\nif coach lunges: pupil retreats\notherwise: pupil lunges')).toBe(
      'if coach lunges FW04 FW05',
    );
    expect(words('if A lunges: B retreats\nif B advances: A retreats')).toBe('if A lunges FW02');
  });

  test('is given a cue while the lunge is held, where the answer is a renewal', () => {
    expect(words('pupil: lunge\nif coach hesitates: pupil remises')).toBe('FW04 if coach hesitates');
  });

  test('in which the fencer has nothing to do is called as steps, so that its round ends', () => {
    const calls = called(courseOf(partOf('coach: engage in sixte'), FENCER), { order: 'random', seconds: 10 });
    expect(calls.map(wordOf).join(' ')).toMatch(/^(FW0[23] ?)+$/);
  });
});

test('a lunge that is held is given that much longer before the call to recover', () => {
  const [plain, held] = ['lunge, recover', 'lunge, hold for 3 s, recover'].map((text) =>
    called(courseOf(calledPartOf(parseExercise(text)), FENCER), { order: 'random', count: 1 }),
  );
  expect(held!.map(({ said }) => said)).toEqual(plain!.map(({ said }) => said));
  expect(held!.map(({ seconds }, n) => seconds - plain![n]!.seconds)).toEqual([expect.closeTo(3), 0]);
});
