import { describe, expect, test } from 'vitest';
import {
  english,
  parseExercise,
  PhraseError,
  reconstruct,
  showBranch,
  simulate,
  TICKS_PER_SECOND,
  type Side,
} from '../../core/index.ts';

function played(text: string, branch = 0) {
  const showing = showBranch(parseExercise(text), branch);
  const { actions, events } = simulate(showing.phrase);
  const startOf = (side: Side, id: string): number | undefined =>
    actions.find((action) => action.side === side && action.id === id && action.index !== null)?.start;
  const landed = events.flatMap((event) => (event.type === 'hit' ? [event.valid ? event.side : 'off target'] : []));
  const parried = events.flatMap((event) =>
    event.type === 'blade-contact' && event.kind === 'parry' && event.deflects ? [event.side] : [],
  );
  return { ...showing, cue: showing.cue ?? NaN, actions, events, startOf, landed, parried };
}

describe('a lesson in choice of reaction', () => {
  const LESSON = `coach: engage in sixte
    pupil: change of engagement, advance
    if coach stands: pupil lunges
    if coach takes quarte: pupil one-two
    if coach counterattacks: pupil parries and ripostes
    if coach retreats: pupil does not finish
    5 each, then 10 at random`;
  const [stands, takes, counters, retreats] = [0, 1, 2, 3].map((branch) => played(LESSON, branch));

  test('opens each branch with the engagement, its change and the advance, all before the cue', () => {
    for (const { startOf, cue, unmet } of [stands!, takes!, counters!, retreats!]) {
      const moments = [startOf('left', 'BL01'), startOf('right', 'BL02'), startOf('right', 'FW02'), cue];
      expect(moments.every(Number.isFinite)).toBe(true);
      expect(moments).toEqual(moments.toSorted((a, b) => a! - b!));
      expect(unmet).toEqual([]);
    }
  });

  test('has the lunge land on a coach who stands, and start no sooner than the cue', () => {
    expect(stands).toMatchObject({ landed: ['right'], hits: ['right'], parried: [] });
    expect(stands!.startOf('right', 'FW04')).toBeGreaterThanOrEqual(stands!.cue);
    expect(stands!.phrase.left.actions).toHaveLength(1);
  });

  test('has the one-two deceive a quarte that is under way at the cue', () => {
    expect(takes).toMatchObject({ landed: ['right'], parried: [] });
    expect(takes!.startOf('right', 'AT10')).toBeDefined();
    expect(takes!.startOf('left', 'PA01')).toBeLessThan(takes!.cue);
  });

  test('has the counterattack seen at the cue, parried after it, and the riposte land', () => {
    expect(counters).toMatchObject({ landed: ['right'], parried: ['right'] });
    expect(counters!.startOf('left', 'CT01')).toBeLessThan(counters!.cue);
    const parry = counters!.events.find((event) => event.type === 'blade-contact' && event.kind === 'parry');
    expect(parry!.tick).toBeGreaterThan(counters!.cue);
  });

  test('has nobody thrust where the pupil does not finish', () => {
    expect(retreats).toMatchObject({ landed: [], hits: [] });
    expect(retreats!.startOf('left', 'FW03')).toBeLessThan(retreats!.cue);
    expect(retreats!.events.filter(({ type }) => type === 'extension')).toEqual([]);
  });
});

test.each<[text: string, landed: Side[], made: string]>([
  ['pupil: feint\nif coach parries quarte: pupil disengages', ['left'], 'left AT10, right PA01'],
  ['pupil: feint\nif coach parries counter-sixte: pupil counter-disengages', ['left'], 'left AT12, right PA09'],
  ['coach: lunge\npupil: parry quarte\nif coach takes quarte: pupil ripostes by disengage', ['right'], 'right RR02'],
  ['pupil: lunge\nif parried: remise', ['left'], 'left RR09'],
  ['pupil: lunge\nif coach retreats: pupil recovers', [], 'left FW04, right FW03'],
  ['pupil: advance\nif coach counterattacks: pupil finishes', ['left'], 'right CT01'],
  ['coach presses in quarte\npupil: disengage, lunge, recover', ['right'], 'left BL08, right AT03, right FW05'],
  ['pupil: point in line\nif coach lunges: pupil stays still', ['left'], 'left CT03, right FW04'],
  ['pupil: point in line\nif coach searches: pupil derobes', ['left'], 'left BL14'],
  ['coach: point in line\npupil: beat, lunge\nif coach derobes: pupil parries, ripostes', ['right'], 'right RR01'],
  [
    'coach: marches\npupil: gives ground\nif coach lunges: pupil pulls distance, lunges',
    ['right'],
    'left AT18, right CT11',
  ],
  ['if pupil hesitates: coach lunges', ['right'], 'right FW04'],
  ['A: lunge\nB: retreat', [], 'left FW04, right FW03'],
  ['Le maître (gaucher) attaque au flanc\nL’élève pare octave et riposte', ['right'], 'right PA04, right RR01'],
])('%j lands as it means to', (text, landed, made) => {
  const branch = played(text);
  expect(branch).toMatchObject({ landed, hits: landed, unmet: [] });
  expect(branch.actions.map(({ side, id }) => `${side} ${id}`)).toEqual(expect.arrayContaining(made.split(', ')));
});

test('a left-handed role is left-handed in the phrase', () => {
  const { phrase } = played('pupil: advance\ncoach (left-handed): retreat');
  expect([phrase.left.hand, phrase.right.hand]).toEqual(['right', 'left']);
});

test('a branch that cannot be shown says what does not hold, by its role’s name', () => {
  expect(played('measure: 9 m\nif coach stands: Ana lunges').unmet.map(english)).toContain('Ana’s attack lands.');
});

describe('one fencer', () => {
  test('makes every action in its order, and reacts after the signal', () => {
    const text = 'slow advance, 2 retreats, parry sixte, riposte\non the clap: lunge, recover';
    const { actions, phrase, cue, startOf, landed, unmet } = played(text);
    const made = actions.filter(({ index, layer }) => index !== null && layer !== 'whole').map(({ id }) => id);
    expect(made.filter((id) => id !== 'AT02')).toEqual(['FW02', 'FW03', 'FW03', 'PA02', 'RR01', 'FW04', 'FW05']);
    expect(phrase.left.actions[0]?.moves).toEqual([{ id: 'FW02', variants: ['slow feet'] }]);
    expect(startOf('left', 'RR01')).toBeLessThan(cue);
    expect(startOf('left', 'FW04')).toBeGreaterThan(cue);
    expect([landed, unmet]).toEqual([[], []]);
  });

  test('starts where there is room, and is told when the piste has none', () => {
    expect(played('12 retreats').unmet).toEqual([]);
    expect(played('38 retreats').unmet.map(english)).toEqual(['The footwork keeps within the length of the piste.']);
  });
});

test('an account that could only be explained by supposing without end is refused', () => {
  const text =
    'left: point in line\nright: advance, beat finds the blade: right lunges\nleft: chest\nright: parries and ripostes';
  expect(() => reconstruct(text)).toThrow(PhraseError);
});

test.each([
  ['lunge, hold for 3 seconds, recover', 'FW05'],
  ['fente\ntenir la fente 3 s', 'FW05'],
  ['bounce for 3 s\nadvance\n10 times', 'FW02'],
])('in %j the fencer stays for that long', (text, next) => {
  const { actions, startOf, unmet } = played(text);
  const end = Math.max(...actions.filter(({ index, side }) => index === 0 && side === 'left').map(({ end }) => end));
  expect([(startOf('left', next)! - end) / TICKS_PER_SECOND, unmet]).toEqual([expect.closeTo(3, 1), []]);
});
