import * as v from 'valibot';
import { like } from '../formats/causes.ts';
import { later, mergeByKey } from './merges.ts';
import { Section } from './section.ts';

export const RATINGS = [1, 2, 3, 4, 5] as const;
export type Rating = (typeof RATINGS)[number];

export const TECHNIQUE_ID = v.pipe(v.string(), v.regex(/^[A-Z]{2}\d{2}$/, like('AT10')));

const ENTRY = v.object({
  learned: v.boolean(),
  rating: v.nullable(v.picklist(RATINGS)),
  /** When it was last marked or rated, in ms since 1970; 0 if it has only been opened. */
  changed: v.pipe(v.number(), v.finite(), v.minValue(0)),
});
export type StudyEntry = v.InferOutput<typeof ENTRY>;
export type Study = Readonly<Record<string, StudyEntry>>;

const OPENED: StudyEntry = { learned: false, rating: null, changed: 0 };

/** The techniques that the user has opened, by ID. */
export const study = new Section<Study>({
  name: 'study',
  title: 'study record',
  version: 1,
  schema: v.record(TECHNIQUE_ID, ENTRY),
  initial: {},
  merge: (ours, theirs) => mergeByKey(ours, theirs, later),
  isWork: (all) => Object.values(all).some(({ changed }) => changed > 0),
});

export function noteOpened(id: string): void {
  study.update((all) => (all[id] ? all : { ...all, [id]: OPENED }));
}

export function markTechnique(id: string, mark: Partial<Pick<StudyEntry, 'learned' | 'rating'>>): void {
  study.update((all) => ({ ...all, [id]: { ...(all[id] ?? OPENED), ...mark, changed: Date.now() } }));
}
