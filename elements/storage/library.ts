// The Phrase Library: phrases as notation, each with the call that it got.
import * as v from 'valibot';
import {
  callCodeOf,
  ENGINE_VERSION,
  LEVEL_NAMES,
  LIMITS,
  READINGS,
  SIDES,
  type LevelName,
  type PhraseResult,
  type Reading,
  type Side,
} from '../../core/index.ts';
import { savedHeadline, upgradeCall } from '../formats/saved-call.ts';
import { later, mergeByKey } from './merges.ts';
import { Section } from './section.ts';

export const LONGEST_NAME = 120;

export interface SavedPhrase {
  /** Blank where the user gave none. */
  name: string;
  text: string;
  /** The engine that played it, and the code of its call. A later engine may play it differently. */
  engine: string;
  call: string;
  touch: Side | null;
  /** The IDs on its timeline, with spaces between, for the search. Older entries have none. */
  shown?: string;
  /** The reading that decided the bout that it is from. `call` and `touch` are the book's all the same. */
  reading?: Reading;
  /** The bout that it is from, with the score after it. With `instead`, it is an answer that would have worked. */
  bout?: { opponent: LevelName | 'human'; score: Record<Side, number>; instead: boolean };
  saved: number;
  changed: number;
}

export type Library = Readonly<Record<string, SavedPhrase>>;

const LONGEST = { key: 40, name: LONGEST_NAME, text: LIMITS.characters, engine: 20, call: 200, shown: 2000 };
/** The range of a Date. */
const LATEST = 8.64e15;

const words = (most: number) => v.pipe(v.string(), v.maxLength(most));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST));
const touches = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const BOUT = v.object({
  opponent: v.picklist([...LEVEL_NAMES, 'human']),
  score: v.object({ left: touches, right: touches }),
  instead: v.boolean(),
});
const ENTRY = v.object({
  name: words(LONGEST.name),
  text: words(LONGEST.text),
  engine: words(LONGEST.engine),
  call: v.pipe(words(LONGEST.call), v.transform(upgradeCall)),
  touch: v.nullable(v.picklist(SIDES)),
  shown: v.exactOptional(words(LONGEST.shown)),
  reading: v.exactOptional(v.picklist(READINGS)),
  bout: v.exactOptional(BOUT),
  saved: time,
  changed: time,
});

export const library = new Section<Library>({
  name: 'library',
  title: 'phrases',
  // Version 1 had English headlines for its calls. The schema turns them into codes, so there is no `upgrade`.
  version: 2,
  schema: v.record(words(LONGEST.key), ENTRY),
  initial: {},
  merge: (ours, theirs) => mergeByKey(ours, theirs, later),
  isWork: (all) => Object.keys(all).length > 0,
});

/** A phrase with no name goes by its call, in the reader's language. */
export const shownName = ({ name, call }: SavedPhrase): string => name || savedHeadline(call);

/** Different in every tab and on every machine, so that two libraries merge without a clash. */
export const freshKey = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** Returns its key. */
export function savePhrase(name: string, text: string, result: PhraseResult, reading?: Reading): string {
  const key = freshKey();
  rewritePhrase(key, name, text, result, reading);
  return key;
}

/** A phrase that is already there keeps its reading, its bout, and the day on which it was first saved. */
export function rewritePhrase(
  key: string,
  name: string,
  text: string,
  result: PhraseResult,
  reading = library.get()[key]?.reading,
  bout = library.get()[key]?.bout,
): void {
  const { touch } = result.call;
  const changed = Date.now();
  const saved = library.get()[key]?.saved ?? changed;
  const shown = [...new Set(result.actions.map(({ id }) => id))].join(' ');
  const entry = {
    text,
    engine: ENGINE_VERSION,
    call: callCodeOf(result),
    touch,
    shown,
    ...(reading && { reading }),
    ...(bout && { bout }),
    saved,
    changed,
  };
  restorePhrase(key, { ...entry, name: name.trim().slice(0, LONGEST_NAME) });
}

export const restorePhrase = (key: string, entry: SavedPhrase): boolean =>
  library.update((all) => ({ ...all, [key]: entry }));

export const renamePhrase = (key: string, name: string): boolean =>
  library.update((all) => {
    const entry = all[key];
    if (!entry || !name.trim()) return all;
    return { ...all, [key]: { ...entry, name: name.trim().slice(0, LONGEST_NAME), changed: Date.now() } };
  });

export const deletePhrase = (key: string): boolean =>
  library.update((all) => Object.fromEntries(Object.entries(all).filter(([other]) => other !== key)));

/** Case, accents and hyphens make no difference to a search. */
export const folded = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[-–’']/g, ' ');
