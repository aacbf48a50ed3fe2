// What the Phrase Library accepts from storage, and what a search finds in it.
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { library } from '../../elements/storage/library.ts';
import { originOf } from '../../site/library/origin.ts';
import { searchLibrary } from '../../site/library/search.ts';

const ENTRY = {
  name: 'A',
  text: 'left: lunge',
  engine: '1',
  call: 'Attack',
  touch: 'left',
  saved: 1,
  changed: 2,
} as const;

test('a stored phrase is kept, without any field that is not known', () => {
  expect(v.parse(library.format.schema, { a: { ...ENTRY, other: 1 } })).toEqual({ a: ENTRY });
});

test.each<[string, unknown]>([
  ['nothing', null],
  ['an empty entry', { a: null }],
  ['a long key', { ['k'.repeat(41)]: ENTRY }],
  ['a long name', { a: { ...ENTRY, name: 'x'.repeat(121) } }],
  ['no text', { a: { ...ENTRY, text: undefined } }],
  ['a touch for no side', { a: { ...ENTRY, touch: 'both' } }],
  ['a time that no date can hold', { a: { ...ENTRY, saved: 9e15 } }],
])('a library with %s is refused', (_, data) => {
  expect(v.is(library.format.schema, data)).toBe(false);
});

test.each([
  ['', ['new', 'old']],
  ['FLECHE', ['old']],
  ['fle\u0300che attack', ['old']],
  ['one two', ['new']],
  ['l’un-deux (a*)', ['new']],
  ['flèche one-two', []],
  ['.*', []],
])('a search for "%s" finds %j', (query, keys) => {
  const all = {
    old: { ...ENTRY, text: 'left: flèche', saved: 1 },
    new: { ...ENTRY, name: "L'un deux (a*)", text: 'left: one-two', saved: 2 },
  };
  expect(searchLibrary(all, query).map(([key]) => key)).toEqual(keys);
});

test('a phrase from a bout keeps its opponent and score as codes, and is found by them', () => {
  const bout = { opponent: 'club', score: { left: 2, right: 1 }, instead: false } as const;
  const all = v.parse(library.format.schema, { typed: ENTRY, fenced: { ...ENTRY, name: '', bout } });
  expect(originOf(all.fenced!)).toBe('You 2–1 Club');
  expect(originOf({ ...ENTRY, bout: { ...bout, opponent: 'human', instead: true } })).toBe(
    'If instead · Left 2–1 Right',
  );
  expect(searchLibrary(all, 'club 2-1').map(([key]) => key)).toEqual(['fenced']);
});
