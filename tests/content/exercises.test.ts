import { describe, expect, test } from 'vitest';
import { exercises, techniques } from '../../content/index.ts';
import {
  callCodeOf,
  calledPartOf,
  courseOf,
  otherSide,
  parseExercise,
  showBranch,
  SIDES,
  simulate,
  type PhraseResult,
  type Side,
} from '../../core/index.ts';
import { PURPOSES } from './exercise-purposes.ts';
import { idsPlayed, meetsBlade, MEETS_BLADE, parries } from './purposes.ts';

/** What was played, in order. Four techniques are other actions made at a certain moment, and are known by that. */
function playedBy(result: PhraseResult, side: Side): string[] {
  const ids = idsPlayed(result, side);
  const scoresBy = (action: string): boolean => callCodeOf(result) === `${action}.${side}.touch`;
  const drewStopHit = ids[0] === 'FW02' && idsPlayed(result, otherSide(side)).includes('CT01');
  const known = {
    RR05: scoresBy('delayed-riposte'),
    RR08: scoresBy('counter-riposte'),
    CT05: drewStopHit && scoresBy('riposte'),
    CT06: ids.includes('AT17') && scoresBy('counter-riposte'),
  };
  return [...ids, ...Object.entries(known).flatMap(([id, holds]) => (holds ? id : []))];
}

const inOrder = (ids: readonly string[]): RegExp => RegExp(ids.join('.*'));

test('every technique is practised, and every exercise has its own ID and a purpose', () => {
  const practised = new Set(exercises.flatMap((exercise) => exercise.techniques));
  expect([...practised].sort()).toEqual(techniques.map(({ id }) => id).sort());
  expect(exercises.map(({ id }) => id)).toEqual(Object.keys(PURPOSES));
});

describe.each(exercises)('$id', (supplied) => {
  const [worker, ...purposes] = PURPOSES[supplied.id]!;

  test('plays each branch to its purpose, and in them all that it says it practises', () => {
    const exercise = parseExercise(supplied.text);
    const side = SIDES.find((side) => exercise.roles[side]?.name.toLowerCase() === worker)!;
    expect(exercise.branches).toHaveLength(purposes.length);
    const played = purposes.flatMap((purpose, branch) => {
      const { phrase, unmet } = showBranch(exercise, branch);
      const result = simulate(phrase);
      const ids = purpose.match(/\w+/g)!;
      const own = playedBy(result, side);
      expect([...unmet, ...result.omitted], purpose).toEqual([]);
      expect(phrase[side].guard, purpose).toBe(exercise.roles[side]!.build.guard ?? 'sixte');
      expect(own.join(' '), purpose).toMatch(inOrder(ids));
      if (ids.some((id) => id.startsWith('PA') || /^RR0[1-8]/.test(id)))
        expect(parries(result, side), purpose).toBe(true);
      if (ids.some((id) => MEETS_BLADE.test(id))) expect(meetsBlade(result, side), purpose).toBe(true);

      const hits = result.events.filter((event) => event.type === 'hit');
      const landing = purpose.endsWith('.') ? [] : purpose.endsWith('+') ? [side, otherSide(side)] : [side];
      expect(
        hits.map((hit) => hit.side),
        purpose,
      ).toEqual(landing);
      if (hits[0]) {
        const { tick, valid } = hits[0];
        const begun = playedBy({ ...result, actions: result.actions.filter(({ start }) => start <= tick) }, side);
        expect([valid, result.call.touch], purpose).toEqual([true, side]);
        expect(begun, purpose).toContain(ids.at(-1));
      }
      return own;
    });
    expect(played).toEqual(expect.arrayContaining([...supplied.techniques]));
  });

  test('is for whom it says, and says how often', () => {
    const exercise = parseExercise(supplied.text);
    const { roles, schedule } = exercise;
    const hasCoach = SIDES.some((side) => roles[side]?.part === 'coach');
    expect(supplied.for).toBe(hasCoach ? 'lesson' : roles.right ? 'pair' : 'solo');
    expect(schedule.rounds).not.toEqual([]);
    expect(schedule.swap).toBe(supplied.for === 'pair');
    if (supplied.topic === 'left-hander') expect(roles.left.build.hand).toBe('left');
  });

  test('can be called aloud, with a cue for each branch that has one', () => {
    const exercise = parseExercise(supplied.text);
    const { needs, repetitions } = courseOf(calledPartOf(exercise), { height: 1.78, tempo: 0.3, armed: false });
    // Alone, a fencer of the usual height can do it in a large living room. A flèche needs a corridor.
    expect(needs).toBeLessThan(supplied.for === 'solo' ? 5 : 7);
    const cues = repetitions.map((passages) => passages.at(-1)!.pieces.at(-1)?.cue?.words ?? '');
    expect(cues).toEqual(exercise.branches.map(({ heading }) => heading));
  });
});
