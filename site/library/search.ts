import { headlineOfCode } from '../../core/index.ts';
import { perLanguage } from '../../elements/formats/labels.ts';
import { folded, type Library, type SavedPhrase } from '../../elements/storage/library.ts';
import { originOf } from './origin.ts';
import { techniqueWordsOf } from './technique-words.ts';

/** Every key that is typed searches all the phrases, so each is folded only once. */
const foldedIn = perLanguage(() => new WeakMap<SavedPhrase, string>());

function wordsOf(entry: SavedPhrase): string {
  const foldedWords = foldedIn();
  if (!foldedWords.has(entry)) {
    const { name, call, text } = entry;
    const { english = call, french = '' } = headlineOfCode(call) ?? {};
    const own = folded(`${name} ${english} ${french} ${originOf(entry)} ${text}`);
    foldedWords.set(entry, [own, ...techniqueWordsOf(entry)].join(' '));
  }
  return foldedWords.get(entry)!;
}

/** The entries that have every word of `query` in their name, call, bout, text or techniques, the newest first. */
export function searchLibrary(all: Library, query: string): [key: string, entry: SavedPhrase][] {
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  return Object.entries(all)
    .filter(([, entry]) => wanted.every((word) => wordsOf(entry).includes(word)))
    .sort(([, a], [, b]) => b.saved - a.saved);
}
