// The Phrase Library: phrases as notation, each with the call that it got.
import * as v from 'valibot';
import { ENGINE_VERSION, LIMITS, SIDES, type Call, type Side } from '../../core/index.ts';
import { later, mergeByKey } from './merges.ts';
import { Section } from './section.ts';

export const LONGEST_NAME = 120;

export interface SavedPhrase {
  name: string;
  text: string;
  /** The engine that played it, and what the referee said. A later engine may play it differently. */
  engine: string;
  call: string;
  touch: Side | null;
  saved: number;
  changed: number;
}

export type Library = Readonly<Record<string, SavedPhrase>>;

const words = (most: number) => v.pipe(v.string(), v.maxLength(most));
/** The range of a Date. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

export const library = new Section<Library>({
  name: 'library',
  title: 'phrases',
  version: 1,
  schema: v.record(
    words(40),
    v.object({
      name: words(LONGEST_NAME),
      text: words(LIMITS.characters),
      engine: words(20),
      call: words(200),
      touch: v.nullable(v.picklist(SIDES)),
      saved: time,
      changed: time,
    }),
  ),
  initial: {},
  merge: (ours, theirs) => mergeByKey(ours, theirs, later),
});

/** Different in every tab and on every machine, so that two libraries merge without a clash. */
export const freshKey = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** Returns its key. */
export function savePhrase(name: string, text: string, { headline, touch }: Call): string {
  const key = freshKey();
  const saved = Date.now();
  const entry = { text, engine: ENGINE_VERSION, call: headline.english, touch, saved, changed: saved };
  restorePhrase(key, { ...entry, name: name.trim().slice(0, LONGEST_NAME) || headline.english });
  return key;
}

export const restorePhrase = (key: string, entry: SavedPhrase): void =>
  library.update((all) => ({ ...all, [key]: entry }));

export const renamePhrase = (key: string, name: string): void =>
  library.update((all) => {
    const entry = all[key];
    if (!entry || !name.trim()) return all;
    return { ...all, [key]: { ...entry, name: name.trim().slice(0, LONGEST_NAME), changed: Date.now() } };
  });

export const deletePhrase = (key: string): void =>
  library.update((all) => Object.fromEntries(Object.entries(all).filter(([other]) => other !== key)));

/** Case, accents and hyphens make no difference to a search. */
export const folded = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[-–’']/g, ' ');

/** As `folded`, for what is searched. Its hyphens can stay, and most of it is ASCII, which is quick to fold. */
const plain = (text: string): string => (/[^\n -~]/.test(text) ? folded(text) : text.toLowerCase());

interface Row {
  found: [key: string, entry: SavedPhrase];
  saved: number;
  words?: string;
}

const sorted = new WeakMap<Library, Row[]>();

function rowsOf(all: Library): Row[] {
  const rows =
    sorted.get(all) ??
    Object.keys(all)
      .map((key): Row => ({ found: [key, all[key]!], saved: all[key]!.saved, words: undefined }))
      .sort((a, b) => b.saved - a.saved);
  sorted.set(all, rows);
  return rows;
}

const wordsOf = ({ name, call, text }: SavedPhrase): string => `${plain(name)}\n${plain(call)}\n${plain(text)}`;

/** The entries that have every word of `query` in their name, call or notation, the newest first. */
export function searchLibrary(all: Library, query: string): [key: string, entry: SavedPhrase][] {
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  return rowsOf(all)
    .filter((row) => wanted.every((word) => (row.words ??= wordsOf(row.found[1])).includes(word)))
    .map(({ found }) => found);
}
