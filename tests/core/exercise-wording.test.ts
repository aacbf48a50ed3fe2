// A coach's words give the actions that she wrote, or are refused at their line. The texts are model-written.
import { describe, expect, test } from 'vitest';
import { storyOfBranch } from '../../core/exercise/showing/story.ts';
import {
  footworkOf,
  formatExercise,
  formatPhrase,
  parseExercise,
  parsePhrase,
  showBranch,
  SIDES,
  type Schedule,
} from '../../core/index.ts';

/** Each branch as it is first written, before any search, and whose point it means to land. */
function branchesOf(text: string): string[] {
  const exercise = parseExercise(text);
  return exercise.branches.map((branch) => {
    const { draft, hits } = storyOfBranch(exercise, branch);
    const notation = formatPhrase(draft.phrase).replace(/ at \d+ ms/g, '');
    return `${notation.replaceAll('\n', '; ')} > ${hits.join() || 'nobody'}`;
  });
}

function patternOf(text: string): string {
  const phrase = parsePhrase('left: lunge');
  const actions = footworkOf(parseExercise(text))!.pattern;
  return formatPhrase({ ...phrase, left: { ...phrase.left, actions } }).replace('left: ', '');
}

describe('an action is its own fencer’s', () => {
  test.each([
    [
      'A attacks with a disengage, B takes counter-sixte and ripostes with a lunge',
      'left: disengage; right: counter-sixte, lunge + riposte > right',
    ],
    ['Le maître se fend, l’élève ne pare pas, il rompt puis se fend', 'left: lunge; right: retreat, lunge > right'],
    ['A se fend, B pare et riposte', 'left: lunge; right: parry, riposte > right'],
    ['Tireur 1 : fente\nTireur 2 : parade, riposte', 'left: lunge; right: parry, riposte > right'],
    ['Je me fends, parez quarte, ripostez', 'left: lunge; right: quarte, riposte > right'],
    ['Sur mon attaque, parez et ripostez', 'left: lunge; right: parry, riposte > right'],
    ['On my lunge, you parry-riposte', 'left: lunge; right: parry, riposte > right'],
    ['A pushes B down the strip\nA finishes', 'left: marching attack; right: matching distance > left'],
    ['A : pointe en ligne\nB : battement, fente\nA : dérobe', 'left: dérobement; right: beat, lunge > left'],
    ['Élève : feinte, trompez quarte\nMaître : pare quarte', 'left: one-two; right: quarte > left'],
    ['both: advance, retreat', 'left: advance, retreat; right: advance, retreat > nobody'],
    ['A and B advance\nA lunges', 'left: advance, lunge; right: advance > left'],
    ['Élève : fente\nSi paré : remise', 'left: lunge, remise; right: parry > left'],
    [
      'Maître droitier, élève gaucher\nLe maître attaque\nL’élève pare',
      'left: lunge; right (left-handed): parry > nobody',
    ],
  ])('%j', (text, branch) => expect(branchesOf(text)).toEqual([branch]));
});

describe('no action is made up, and none is lost', () => {
  test.each([
    [
      'pupil: half lunge with feint\nif coach counterattacks: pupil parries and ripostes',
      'left: short lunge + feint, parry, riposte; right: lunge + stop hit > left',
    ],
    ['Élève : demi-fente\nSi le maître ne réagit pas : l’élève finit', 'left: short lunge + feint, lunge > left'],
    ['Élève : feinte dessus, tirer dessous\nMaître : pare sixte', 'left: high-low; right: sixte > left'],
    ['Maître : engage\nÉlève : fendez-vous\nEn garde', 'left: engage; right: lunge, recover > right'],
    ['Student starts in octave\nCoach lunges\nStudent parries', 'left (octave): parry; right: lunge > nobody'],
    ['Élève : en garde de quarte\nMaître : fente\nÉlève : pare', 'left (quarte): parry; right: lunge > nobody'],
    ['A: advance, feint\nB: counterattack\nA: finish', 'left: advance, feint, lunge; right: stop hit > left'],
    ['A: lunge\nB: parry with distance, riposte with lunge', 'left: lunge; right: distance pull, lunge > right'],
    ['Coach: advance\nPupil: continue to retreat', 'left: advance; right: retreat > nobody'],
    ['Both attack', 'left: lunge; right: lunge > left,right'],
    ['Pupil: feint to draw the parry\nIf coach stands: lunge', 'left: feint, lunge > left'],
    ['Pupil: feint\nIf coach goes to quarte: disengage', 'left: one-two; right: quarte > left'],
    ['Coach: lunge\nPupil: answers with a parry-riposte', 'left: lunge; right: parry, riposte > right'],
    ['Coach: lunge\nPupil: low parry', 'left: lunge to low outside; right: octave > nobody'],
    ['Maître : porte une attaque\nÉlève : attend l’attaque, pare', 'left: lunge; right: parry > nobody'],
    ['Maître : pousse le fer\nÉlève : dégage', 'left: pressure; right: disengage > right'],
    ['Coach: invitation in quarte\nPupil: lunge', 'left (quarte):; right: lunge > right'],
    [
      'Coach: retreats two steps\nPupil: 2 slow steps',
      'left: retreat, retreat; right: advance with slow feet, advance with slow feet > nobody',
    ],
    ['Le maître rompt d’un pas, l’élève se fend', 'left: retreat; right: lunge > right'],
    ['if coach takes a small step: pupil retreats', 'left: advance with small step; right: retreat > nobody'],
    ['if coach steps out: pupil advances', 'left: retreat; right: advance > nobody'],
    [
      'Leader: advance, stop, retreat\nFollower: follows',
      'left: advance, on guard, retreat; right: matching distance > nobody',
    ],
    [
      'Pupil advances\nCoach stop hits\nPupil parries and ripostes',
      'left: advance, parry, riposte; right: lunge + stop hit > left',
    ],
    ['Je cherche le fer, dérobez et fendez-vous', 'left: search; right: lunge + disengage > right'],
    [
      'Maître : attaque dedans\nÉlève : quarte, riposte dehors',
      'left: lunge to high inside; right: quarte, riposte to low outside > right',
    ],
    ['Le maître attaque. L’élève ne pare que sixte.', 'left: lunge to high outside; right: sixte > nobody'],
    ['Coach: one-two\nPupil: parries 4 then 6\nPupil: riposte', 'left: one-two; right: quarte, sixte, riposte > right'],
    ['Coach: lunge\nPupil: parry 6, 10 times', 'left: lunge to high outside; right: sixte > nobody'],
    [
      'A: advance-lunge\nB pulls distance so the attack falls short\nB lunges',
      'left: advance-lunge; right: distance pull, lunge > right',
    ],
    ['Coach: lunge\nPupil: counterattacks and closes the line', 'left: lunge; right: time hit > right'],
    ['Maître : presse\nÉlève : dégage en marchez-fendez', 'left: pressure; right: advance-lunge + disengage > right'],
    ['A: lunge\nB: a step back to make it fall short', 'left: lunge; right: retreat > nobody'],
    ['Coach: feint on the advance\nPupil: retreat', 'left: advance + feint; right: retreat > nobody'],
    ['Pupil: lunge\nCoach: goes back to quarte', 'left: lunge; right: quarte > nobody'],
    ['Coach: step back\nPupil: advance, lunge', 'left: retreat; right: advance, lunge > right'],
    [
      'Maître : invite\nÉlève : une-deux\nMaître : quarte',
      'left: invitation with opening only, quarte; right: one-two > right',
    ],
  ])('%j', (text, branch) => expect(branchesOf(text)).toEqual([branch]));

  test.each([
    ['lunge, hold, recover', 'lunge, recover'],
    ['fendez-vous, restez fendu, en garde', 'lunge, recover'],
    ['lunge, hold it, go back to guard', 'lunge, recover'],
    ['fente, remise en garde', 'lunge, recover'],
    ['retraite demi fente retraite', 'retreat, short lunge, retreat'],
    ['forward, forward, back', 'advance, advance, retreat'],
    ['2 forward, one back, advance 2', 'advance, advance, retreat, advance, advance'],
    ['short advance, lunge', 'advance with small step, lunge'],
    ['double retraite, double battement', 'retreat, retreat, beat, beat'],
    ['retraite, arrêt, marche-fente', 'retreat, on guard, advance-lunge'],
    ['advance x5\nretreat x5', `${'advance, '.repeat(5)}${'retreat, '.repeat(4)}retreat`],
    ['Au signal, fente\nSinon, marchez et rompez', 'advance, retreat'],
  ])('%j, for one fencer, is %s', (text, pattern) => expect(patternOf(text)).toBe(pattern));
});

test('lines with no "if" are branches where the count says so', () => {
  expect(branchesOf('Coach advances, pupil retreats\nCoach lunges, pupil parries\n10 at random')).toEqual([
    'left: advance; right: retreat > nobody',
    'left: lunge; right: parry > nobody',
  ]);
});

test.each([
  ['pupil: disengage\nif coach stands: pupil lunges', 'left: feint, lunge > left'],
  ['pupil: disengage\nif coach parries: pupil disengages and lunges', 'left: lunge + one-two; right: parry > left'],
  [
    'pupil: disengage, advance\nif coach parries: pupil disengages and lunges',
    'left: advance-lunge + one-two; right: parry > left',
  ],
  ['pupil: disengage, lunge\nif coach parries: pupil one-two', 'left: lunge + one-two; right: parry > left'],
  ['élève : feinte de dégagement\nsi le maître pare : une-deux', 'left: one-two; right: parry > left'],
  ['pupil: disengage\nif coach parries: pupil remises', 'left: disengage, remise; right: parry > left'],
])('in %j the answer goes on from the opening’s thrust, unless it renews it', (text, branch) =>
  expect(branchesOf(text)).toEqual([branch]),
);

test.each([
  ['Counter-time', 'Counter-time'],
  ['Flick to shoulder', 'Flick to shoulder'],
  ['Advance', ''],
  ['Beat', ''],
  ['Beat, advance', ''],
])('%j before a line that names its fencer gives the title %j', (line, title) => {
  const exercise = parseExercise(`${line}\ncoach: lunge\npupil: parry, flick`);
  expect([exercise.title, exercise.opening.length]).toEqual([title, title ? 2 : 3]);
});

test.each([
  ['6 slow, 4 at full speed', [6, 4]],
  ['10 on the spot, then 8 with a step back', [10, 8]],
  ['10 fois de pied ferme puis 5 fois en rompant', [10, 5]],
  ['Repeat 12 times, slowly at first', [12]],
])('the count in %j is read, and its words are kept as a note', (line, counts) => {
  const { schedule, notes, opening } = parseExercise(`coach: lunge\npupil: parry, riposte\n${line}`);
  expect([schedule.rounds, notes, opening.length]).toEqual([
    counts.map((count) => ({ order: 'random', count })),
    [line],
    2,
  ]);
});

test.each([
  [
    'coach: flèche\npupil: parry prime, riposte\nif coach only lunges: pupil parries quarte, ripostes',
    ['left: flèche to low inside; right: prime, riposte > right', 'left: lunge; right: quarte, riposte > right'],
  ],
  [
    'pupil: lunge\ncoach: parry and riposte\npupil: parry, riposte\nif coach holds the riposte: pupil remises',
    [
      'left: lunge, parry, riposte; right: parry, riposte > left',
      'left: lunge, remise; right: parry, riposte after 1.5 T > left',
    ],
  ],
  [
    'coach: engage\npupil: lunge\nif coach retreats: pupil redoubles',
    ['left: engage, retreat; right: lunge, redoublement > right'],
  ],
])('in %j the opening ends in a branch of its own, if the cue cannot follow it', (text, branches) => {
  expect(branchesOf(text)).toEqual(branches);
  expect(branchesOf(formatExercise(parseExercise(text)))).toEqual(branches);
});

test('a choice that only announces the cues is a note', () => {
  const text = 'Ann: feint\nBen: quarte or sixte\nif Ben stands: Ann lunges\nif Ben retreats: Ann advances';
  expect(parseExercise(text).notes).toEqual(['Ben: quarte or sixte']);
  expect(branchesOf(text)[0]).toBe('left: feint, lunge > left');
});

test('two signals on one line are two branches', () => {
  const { reactions } = footworkOf(parseExercise('advance on one clap, retreat on two claps'))!;
  expect(reactions.map(({ signal }) => signal)).toEqual(['on one clap', 'on two claps']);
});

test('a command after a colon answers the cue before it', () => {
  expect(branchesOf('Je marche : rompez\nJ’attaque : parez')).toEqual([
    'left: advance; right: retreat > nobody',
    'left: lunge; right: parry > nobody',
  ]);
});

test.each<[string, Partial<Schedule>]>([
  ['A: lunge\nB: parry\n10 each', { swap: true, rounds: [{ order: 'random', count: 10 }] }],
  [
    'if A lunges: B parries\nif A stops: B lunges\n2 min each',
    { swap: true, rounds: [{ order: 'random', seconds: 120 }] },
  ],
  [
    'if A lunges: B parries\nif A stops: B lunges\n45 s of each',
    { swap: false, rounds: [{ order: 'each', seconds: 45 }] },
  ],
])('%j says whether the fencers take turns, and is written back so', (text, schedule) => {
  expect(parseExercise(text).schedule).toMatchObject(schedule);
  expect(parseExercise(formatExercise(parseExercise(text))).schedule).toMatchObject(schedule);
});

test.each([
  ['lunge, advance for 3 seconds, retreat', 1, /length of time/],
  ['lunge\n(advance, retreat) x3, lunge', 2, /several actions/],
  ['flèche\n5 times\nlunge\n10 times', 3, /after the count/],
  ['Drill 1: steps\nadvance\nDrill 2: lunges\nlunge', 3, /another exercise/],
  ['Coach: lunge\nPupil: parry\nCoach: beat\nPupil: lunge\n5 of each', 5, /there are none/],
  [
    'Coach attacks high, pupil parries and ripostes\nCoach attacks low, pupil parries and ripostes',
    2,
    /nothing has stopped/,
  ],
  ['feinte\ntrompez le contre de sixte', 2, /only one fencer/],
  ['Pupil: advance\nPupil: lunge with the left foot', 2, /not understood/],
  ['coach: search in 4 or 6\npupil: disengage', 1, /"or" gives a choice/],
  ['Maître : pression\nÉlève : cède et dégage', 2, /attack that is not written/],
  ['pupil: advance\nif the distance is good: lunge', 2, /tells of no action/],
  ['pupil: advance\nif coach is too far: retreat', 2, /tells of no action/],
  ['coach: lunge, hold for 3 seconds\npupil: parry', 1, /length of time/],
  ['coach: advance\ncoach: lunge\npupil: parry 4, parry 6', 2, /parried twice/],
  ['pupil: lunge\nthen do it with a step', 2, /what was done/],
])('%j is refused at line %i', (text, line, message) => {
  expect(() => parseExercise(text)).toThrow(expect.objectContaining({ line, message: expect.stringMatching(message) }));
});

test('a plain thrust is not made compound to get it past a parry', () => {
  const { phrase } = showBranch(
    parseExercise('Pupil: advance\nCoach: retreats\nPupil: flèche\nCoach: tries to parry'),
    0,
  );
  expect(phrase.left.actions.at(-1)?.moves.map(({ id }) => id)).toEqual(['FW15']);
});

test('every branch starts from the same guards', () => {
  const exercise = parseExercise(
    'pupil: lunge to the outside\nif coach stands: pupil hits\nif coach retreats: pupil recovers',
  );
  const guards = [0, 1].flatMap((branch) => SIDES.map((side) => showBranch(exercise, branch).phrase[side].guard));
  expect(guards).toEqual(['sixte', 'sixte', 'sixte', 'sixte']);
});
