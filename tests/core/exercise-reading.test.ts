import { describe, expect, test } from 'vitest';
import {
  Chance,
  choicesOf,
  EXERCISE_LIMITS,
  footworkOf,
  formatExercise,
  parseExercise,
  PhraseError,
  repetitionsOf,
  techniquesOf,
  type Exercise,
  type Schedule,
} from '../../core/index.ts';
import plans from '../data/lesson-plans.json' with { type: 'json' };

const LESSON = `coach: engage in sixte
pupil: change of engagement, advance
if coach stands: pupil lunges
if coach takes quarte: pupil one-two
if coach counterattacks: pupil parries and ripostes
if coach retreats: pupil does not finish
5 each, then 10 at random`;

function mistakeIn(text: string): PhraseError | undefined {
  try {
    parseExercise(text);
    return undefined;
  } catch (error) {
    if (error instanceof PhraseError) return error;
    throw error;
  }
}

const rewritten = (text: string): string => formatExercise(parseExercise(text));
const branchesOf = ({ branches }: Exercise): string[] =>
  branches.map(({ cue, signal, answer }) => {
    const answered = answer.map(({ side, words }) => `${side} ${words}`).join('; ');
    return `${signal ?? `${cue?.side} ${cue?.words}`} > ${answered}`;
  });

test('a lesson has its roles, opening, branches and repetitions, and is written back as it was', () => {
  const exercise = parseExercise(LESSON);
  expect(exercise.roles).toMatchObject({ left: { part: 'coach' }, right: { part: 'pupil' } });
  expect(exercise.opening.map(({ words }) => words)).toEqual(['engage in sixte', 'change of engagement, advance']);
  expect(exercise.branches.map(({ line }) => line)).toEqual([3, 4, 5, 6]);
  expect(exercise.branches[1]).toMatchObject({ heading: 'if coach takes quarte', answer: [{ words: 'one-two' }] });
  expect(formatExercise(exercise)).toBe(LESSON);
});

describe('a branch', () => {
  test.each([
    'if coach retreats: pupil lunges',
    'If the coach retreats, the pupil lunges.',
    'when coach retreats pupil lunges',
    '- if coach retreats -> pupil lunges',
    '• if coach retreats => pupil: lunges',
    '3) If coach retreats – lunges',
    '**If** coach retreats then lunges',
    'if she retreats, you lunges',
    'pupil lunges if the coach retreats',
    'if coach retreats:\n    pupil lunges',
    'Option 2: coach retreats → pupil lunges',
    'si le maître retreats, alors l’élève lunges',
  ])('may be written %j', (branch) => {
    expect(branchesOf(parseExercise(`coach: engage\npupil: advance\n${branch}`))).toEqual([
      'left retreats > right lunges',
    ]);
  });

  test('needs no "if" in a list of options', () => {
    expect(branchesOf(parseExercise('A attacks: B parries\nA retreats: B advances'))).toHaveLength(2);
    expect(parseExercise('A: attack\nB: parry\nA: remise').branches).toMatchObject([{ answer: [] }]);
  });

  test('may wait for a signal, which makes no second fencer', () => {
    const exercise = parseExercise('advance x2\non the coach’s signal: lunge\nwhistle = retreat\nflèche on “go”');
    expect(exercise.roles.right).toBeUndefined();
    expect(footworkOf(exercise)).toMatchObject({
      pattern: [{ moves: [{ id: 'FW02' }] }, { moves: [{ id: 'FW02' }] }],
      reactions: [
        { signal: 'on the coach’s signal', actions: [{ moves: [{ id: 'FW04' }] }] },
        { signal: 'whistle', actions: [{ moves: [{ id: 'FW03' }] }] },
        { signal: 'on “go”', actions: [{ moves: [{ id: 'FW15' }] }] },
      ],
    });
  });
});

test.each([
  ['Maître gaucher : fente\nÉlève : parade', 'coach left', 'pupil -'],
  ['pupil (LH): lunge\nif coach parries: remise', 'pupil left', 'coach -'],
  ['The coach is left-handed\nlunge', 'coach left', 'pupil -'],
  ['roles: Tom (left-handed), Maria (coach)\nMaria: lunge\nTom: parry', 'pupil left', 'coach -'],
  ['C: lunge\nP: parry', 'coach -', 'pupil -'],
  ['Leader: advance\nFollower: retreat', 'fencer -', 'fencer -'],
  ['Bob: lunge\nChase: parry', 'fencer -', 'fencer -'],
])('%j has the roles %s and %s', (text, ...roles) => {
  const { left, right } = parseExercise(text).roles;
  expect([left, right].map((role) => `${role?.part} ${role?.build.hand ?? '-'}`)).toEqual(roles);
});

test.each<[string, Partial<Schedule>]>([
  [
    '5 each, then 10 at random',
    {
      rounds: [
        { order: 'each', count: 5 },
        { order: 'random', count: 10 },
      ],
    },
  ],
  [
    '5 fois chacun, puis 10 au hasard',
    {
      rounds: [
        { order: 'each', count: 5 },
        { order: 'random', count: 10 },
      ],
    },
  ],
  ['3 sets of 10, rest 30 s', { sets: 3, rest: 30, rounds: [{ order: 'random', count: 10 }] }],
  ['3 séries de dix, 1 min 30 de repos', { sets: 3, rest: 90, rounds: [{ order: 'random', count: 10 }] }],
  ['Sets: 3\nReps: 10\nRest: 0:45', { sets: 3, rest: 45, rounds: [{ order: 'random', count: 10 }] }],
  ["3×10 (rest 1')", { sets: 3, rest: 60, rounds: [{ order: 'random', count: 10 }] }],
  ['for 45 s', { sets: 1, rounds: [{ order: 'random', seconds: 45 }] }],
  ['30" on, 15" off, 4 times', { sets: 4, rest: 15, rounds: [{ order: 'random', seconds: 30 }] }],
  ['8-10 reps in turn, then swap', { swap: true, rounds: [{ order: 'in turn', count: 10 }] }],
])('%j is its schedule', (counts, schedule) => {
  expect(parseExercise(`advance, lunge\n${counts}`).schedule).toMatchObject(schedule);
});

test.each([
  ['advance, retreat x2', 'advance, retreat x2'],
  ['advance x3, retreat x6', 'advance x3, retreat x6'],
  ['advance, lunge, recover x10', 'advance, lunge, recover\n10 times'],
  ['advance, retreat (2 times)\nlunge', 'advance, retreat\nadvance, retreat\nlunge'],
  ['pupil: one-two\ncoach: parry 4', 'pupil: one-two\ncoach: parry 4'],
  ['if A lunges: B parries x5\nif A stops: B lunges x5', 'if A lunges: B parries\nif A stops: B lunges\n5 each'],
])('a count beside the actions, as in %j, counts what it should', (text, written) => {
  expect(rewritten(text)).toBe(written);
});

test.each([
  [LESSON.replace('one-two', 'lnuges'), 4, 'lnuges', /Did you mean "lunges"/],
  ['Maître : engage\r\n\r\nsi le maître rompt : l’élève danse', 3, 'danse', /not a word/],
  ['coch: lunge\npupil: parry', 1, 'coch', /Did you mean "coach"/],
  ['coach: lunge\npupil: parry\nAna: riposte', 3, 'Ana', /third fencer/],
  ['coach: lunge\nif coach retreats', 2, 'if coach retreats', /no answer/],
  ['if coach stands: pupil quickly', 1, 'quickly', /no action/],
  ['if coach stands: pupil lunges\npupil: recover', 2, 'pupil: recover', /after a branch/],
  ['lunge\n3 sets of 10, rset 30 s', 2, '3 sets of 10, rset 30 s', /not a count/],
  ['lunge\n3 sets, 5 ech', 2, '3 sets, 5 ech', /not a count/],
  ['lunge, hold for 21 s', 1, 'for 21 s', /limit of 20 s/],
  ['lunge\n101 times', 2, '101 times', /1 to 100 repetitions/],
  ['lunge\n21 sets', 2, '21 sets', /1 to 20 sets/],
  ['lunge\n40 advances', 2, '40 advances', /limit of 40 actions/],
  ['coach: lunge at 100 s', 1, 'lunge', /limit of 20 s/],
  ['if coach stands: pupil lunges\n'.repeat(13), 13, 'if coach stands: pupil lunges', /limit of 12 branches/],
  ['\n'.repeat(EXERCISE_LIMITS.characters) + 'lunge', EXERCISE_LIMITS.characters + 1, 'l', /5000 characters/],
] as const)('mistake %# is named with its line', (text, line, word, message) => {
  const mistake = mistakeIn(text);
  expect(mistake?.line).toBe(line);
  expect(word).toContain(mistake?.word);
  expect(text.slice(mistake?.offset).startsWith(mistake?.word ?? '?')).toBe(true);
  expect(mistake?.message).toMatch(message);
});

describe('lesson plans', () => {
  const readable = plans.exercises.filter((text) => !mistakeIn(text));
  const essenceOf = (text: string): string => rewritten(text).toLowerCase().replace(/\s+/g, ' ');

  test('are all read', () => {
    expect(plans.exercises.flatMap((text) => mistakeIn(text)?.word ?? [])).toEqual([]);
  });

  test('are read the same once written out, and as Windows or a phone would type them', () => {
    for (const text of readable) {
      const typed = `\ufeff${text.replaceAll('\n', ' \r\n\r\n').replaceAll(': ', '\u00a0:  ')}\r\n`;
      expect(rewritten(rewritten(text))).toBe(rewritten(text));
      expect(essenceOf(typed).replaceAll(' :', ':')).toBe(essenceOf(text).replaceAll(' :', ':'));
    }
  });

  test('are read or refused by line, with any words put in or left out', () => {
    const chance = new Chance('lesson plans');
    const words = plans.exercises.join(' ').split(' ');
    const anyOf = (items: readonly unknown[]): number => Math.floor(chance.next() * items.length);
    for (let n = 0; n < 400; n++) {
      const text = plans.exercises[anyOf(plans.exercises)]!.split(' ');
      const spoilt = text.toSpliced(anyOf(text), anyOf([0, 1, 2]), words[anyOf(words)]!).join(' ');
      expect(mistakeIn(spoilt)?.line ?? 1).toBeGreaterThan(0);
    }
  });
});

describe('repetitions', () => {
  const exercise = parseExercise(LESSON);
  const orderOf = (seed: string): number[] => repetitionsOf(exercise, seed).map(({ branch }) => branch);

  test('come five of each, and then ten at random that ask', () => {
    const repetitions = repetitionsOf(exercise, 'a');
    expect(orderOf('a').slice(0, 20).join('')).toBe('00000111112222233333');
    expect(repetitions.map(({ asks }) => Number(asks)).join('')).toBe('0'.repeat(20) + '1'.repeat(10));
    const counts = [0, 1, 2, 3].map((n) => repetitions.filter(({ asks, branch }) => asks && branch === n).length);
    expect(counts.sort()).toEqual([2, 2, 3, 3]);
  });

  test('have an order that is the seed’s', () => {
    expect(orderOf('a')).toEqual(orderOf('a'));
    expect(orderOf('a')).not.toEqual(orderOf('b'));
  });

  test('ask nothing where every answer is the same', () => {
    const same = parseExercise('if coach stands: pupil lunges\nif coach advances: Pupil LUNGES\n2 sets of 3');
    expect(choicesOf(same)).toEqual([0]);
    expect(
      repetitionsOf(same, 1)
        .map(({ set, asks }) => `${set}${asks}`)
        .join(),
    ).toBe('0false,0false,0false,1false,1false,1false');
  });
});

test('an exercise practises the techniques that it names, though they are played as their parts', () => {
  const exercise = parseExercise('pupil: advance\nif coach stop hits: pupil counter-time');
  expect(techniquesOf(exercise)).toEqual(expect.arrayContaining(['FW02', 'CT01', 'CT05', 'RR01']));
});
