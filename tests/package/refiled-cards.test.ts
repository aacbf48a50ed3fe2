// Version 1 of the drill record filed every card under a technique.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { syllabus } from '../../content/index.ts';
import { DRILL_KINDS, Examiner, sumOf, tallyOf, type DrillKind, type LeitnerCard } from '../../core/index.ts';
import { techniquesOf } from '../../elements/drill/topics.ts';
import { drills } from '../../elements/storage/drills.ts';
import { importFile } from '../../elements/storage/transfer.ts';

const MISSED = { box: 1, due: 20807, changed: 5, days: { 20807: [1, 3] } } as const;
const KNOWN = { box: 4, due: 20820, changed: 9, days: { 20807: [2, 2], 20813: [1, 1] } } as const;

/** Version 1 asked nothing about these, and so stored no such card. */
const NOT_IN_VERSION_1 = ['call AT18', 'call FW25', 'call RR11'];

const readFirst = (cards: object) =>
  drills.read({ version: 1, data: { cards, bests: { 'call 10': 7 }, callLevel: { value: 4, changed: 1 } } });

function upgraded(cards: Record<string, LeitnerCard>): Readonly<Record<string, LeitnerCard>> {
  const reading = readFirst(cards);
  if (!('data' in reading)) throw new Error(reading.cause);
  expect(reading.data).toMatchObject({ bests: { 'call 10': 7 }, callLevel: { value: 4 } });
  return reading.data.cards;
}

test('every card that could be stored becomes one that a review can ask, and each answer is counted once', () => {
  const examiner = new Examiner(syllabus, '');
  const keys = DRILL_KINDS.flatMap((kind) => [...examiner.covers(kind)].map((id) => `${kind} ${id}`)).filter(
    (key) => !NOT_IN_VERSION_1.includes(key),
  );
  const cards = upgraded(Object.fromEntries(keys.map((key) => [key, MISSED])));
  for (const key of Object.keys(cards))
    expect(techniquesOf(...(key.split(' ') as [DrillKind, string])), key).not.toEqual([]);
  expect(sumOf(Object.values(cards).map(tallyOf))).toEqual([keys.length, 3 * keys.length]);
});

test('a missed technique brings up each of its rules, and a known one vouches only for the first', () => {
  expect(upgraded({ 'call RR01': MISSED })).toEqual({
    'call riposte': MISSED,
    'call riposte-off-target': { ...MISSED, days: {} },
  });
  expect(upgraded({ 'call RR01': KNOWN })).toEqual({ 'call riposte': KNOWN });
});

test('cards that meet keep the lower box, and the answers of both', () => {
  expect(upgraded({ 'counter FW04': KNOWN, 'counter PA01': MISSED })).toEqual({
    'counter FW04': { box: 1, due: 20807, changed: 9, days: { 20807: [3, 5], 20813: [1, 1] } },
  });
});

test('a damaged card is still refused, by its name', () => {
  expect(readFirst({ 'call RR01': { ...MISSED, box: 9 } })).toMatchObject({
    cause: { values: { field: expect.stringContaining('call RR01.box') } },
  });
});

test('an export of the first format has its call filed by rule', async () => {
  await importFile(new Blob([readFileSync(new URL('../data/progress-format-1.json', import.meta.url), 'utf8')]));
  expect(drills.get().cards).toMatchObject({ 'identify AT10': { box: 3 }, 'call stop-hit': { box: 1, due: 20807 } });
});
