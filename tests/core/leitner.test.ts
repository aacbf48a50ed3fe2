import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answered, isDue, isWeak, mergeCards, tallyOf, weightOf, type LeitnerCard } from '../../core/index.ts';

type Answer = readonly [day: number, right: boolean];

const after = (answers: readonly Answer[]): LeitnerCard =>
  answers.reduce<LeitnerCard | undefined>(
    (card, [day, right], at) => answered(card, right, day, day * 1000 + at),
    undefined,
  )!;

const rightOn = (...days: number[]): Answer[] => days.map((day) => [day, true]);

test('right answers on their due days carry a card through the boxes', () => {
  const days = [0, 1, 4, 11, 32];
  const cards = days.map((_, at) => after(rightOn(...days.slice(0, at + 1))));
  expect(cards.map(({ box }) => box)).toEqual([2, 3, 4, 5, 5]);
  expect(cards.map(({ due }) => due)).toEqual([1, 4, 11, 32, 53]);
});

test('right answers before a card is due are counted, and do not move it', () => {
  const card = after(rightOn(0, 0, 0, 0));
  expect(card).toMatchObject({ box: 2, due: 1 });
  expect(tallyOf(card)).toEqual([4, 4]);
  expect([isDue(card, 0), isDue(card, 1)]).toEqual([false, true]);
});

test('a miss sends any card to the first box, due at once, and makes it the likeliest to be drawn', () => {
  const known = after(rightOn(0, 1, 4));
  const missed = answered(known, false, 5, 5000);
  expect(missed).toMatchObject({ box: 1, due: 5 });
  expect(weightOf(missed, 5)).toBeGreaterThan(weightOf(undefined, 5));
  expect(weightOf(undefined, 5)).toBeGreaterThan(weightOf(known, 5));
});

test('a weak spot is judged by recent answers, so old misses are forgiven', () => {
  const misses = Array.from({ length: 10 }, (): Answer => [0, false]);
  expect(isWeak(after([...misses, ...rightOn(1)]))).toBe(true);
  expect(isWeak(after([...misses, ...rightOn(1, 1, 2, 2, 3, 3, 4, 4)]))).toBe(false);
});

test('merging counts no answer twice, and adds up different days', () => {
  const history = (first: number) =>
    fc
      .array(fc.tuple(fc.integer({ min: first, max: first + 9 }), fc.boolean()), { minLength: 1 })
      .map((answers) => answers.sort(([a], [b]) => a - b));
  fc.assert(
    fc.property(history(0), history(10), (early, late) => {
      const [ours, theirs] = [after(early), after(late)];
      const merged = mergeCards(ours, theirs);
      expect(tallyOf(merged)[1]).toBe(early.length + late.length);
      expect(merged.box).toBe(theirs.box);
      expect(mergeCards(theirs, ours)).toEqual(merged);
      expect(mergeCards(merged, ours)).toEqual(merged);
      expect(mergeCards(ours, after([...early, ...late]))).toEqual(after([...early, ...late]));
    }),
  );
});
