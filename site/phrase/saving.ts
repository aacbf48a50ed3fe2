// Takes the editor's text to the Library.
import { simulate } from '../../core/index.ts';
import { cachedReconstruction, phraseOf } from '../../elements/formats/account-cache.ts';
import { inOneLine, reworded, textToSave, writtenOut } from '../../elements/formats/account-text.ts';
import { library, LONGEST_NAME, rewritePhrase, savePhrase, type SavedPhrase } from '../../elements/storage/library.ts';

const nameOf = (text: string): string => inOneLine(text).slice(0, LONGEST_NAME).trim();

export function entryAt(key: string): SavedPhrase | undefined {
  const all = library.get();
  return Object.hasOwn(all, key) ? all[key] : undefined;
}

/** Whether saving the text would store what the entry holds. It never searches, so it can follow every key. */
export function holds(entry: SavedPhrase, text: string): boolean {
  const found = cachedReconstruction(text);
  return (
    [entry.text, reworded(entry.text)].includes(text) || (found !== undefined && entry.text === writtenOut(text, found))
  );
}

/** Saves the text as a new phrase, or in place of the one at `key`, and returns its key. Throws a PhraseError. */
export function saveText(text: string, key = ''): string {
  const result = simulate(phraseOf(text));
  const kept = textToSave(text);
  const entry = entryAt(key);
  if (!entry) return savePhrase(nameOf(kept), kept, result);
  // A name that the user gave stays, and one that was made from the old text follows the new.
  rewritePhrase(key, entry.name === nameOf(entry.text) ? nameOf(kept) : entry.name, kept, result);
  return key;
}
