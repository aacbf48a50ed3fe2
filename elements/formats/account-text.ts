// How an account is saved and shared: the user's words as comments, above notation that replays with no search.
// A later reader or search then cannot turn it into another phrase, and no stored format or link needs a new field.
import {
  commentsIn,
  formatIn,
  LIMITS,
  LINE_BREAK,
  parsePhrase,
  PhraseError,
  readAccount,
  type Reconstruction,
} from '../../core/index.ts';
import { ENGLISH } from '../language/catalogue.ts';
import { inLanguage, language, say, t } from '../language/words.ts';
import { reconstructNow, cachedReconstruction } from './account-cache.ts';
import { placesOf } from './account-wording.ts';

/** Like the notation's words, these marks are read in either language by everyone. What is saved has the English. */
const TOLD = /^# (?:Told|Récit\s): /;
const UNSHOWN = /^# (?=(?:Not shown|Non montré\s): )/;

const linesOf = (text: string): string[] => text.split(LINE_BREAK).flatMap((line) => line.trim() || []);

const markedIn = (text: string, mark: RegExp): string[] =>
  linesOf(text).flatMap((line) => (mark.test(line) ? line.replace(mark, '') : []));

type Found = Omit<Reconstruction, 'claim' | 'unmet'>;

export function writtenOut(account: string, found: Found, written: string = ENGLISH): string {
  const told = written === 'fr' ? '# Récit : ' : '# Told: ';
  const notes = inLanguage(written, () => [
    placesOf(found.names),
    ...found.unmetSaid.map((fact) => t('Not shown: {fact}', { fact })),
  ]).flatMap(linesOf);
  const comments = [...linesOf(account).map((line) => told + line), ...notes.map((note) => `# ${note}`)];
  return [...comments, formatIn(written, found.phrase)].join('\n');
}

/** The words from which a text was written out, or nothing. */
export const toldIn = (text: string): string => markedIn(text, TOLD).join('\n');

/** What was found for an account that is now written out. Its facts are read again, and not searched for. */
function foundIn(text: string, written: string): Found {
  const phrase = parsePhrase(text);
  const account = readAccount(toldIn(text));
  if (account.notation) return { phrase, names: {}, unmetSaid: [] };
  const unmet = markedIn(text, UNSHOWN).flatMap(
    (line) => account.facts.find((fact) => line.endsWith(`: ${inLanguage(written, () => say(fact.said))}`)) ?? [],
  );
  return { phrase, names: account.story.names, unmetSaid: unmet.map((fact) => fact.said) };
}

/** A text that is just as Piste writes one, in another language. Any other is someone's own, and is left alone. */
function rewritten(text: string, from: string, to: string): string {
  if (from === to) return text;
  try {
    const [told, found] = [toldIn(text), foundIn(text, from)];
    return writtenOut(told, found, from) === text ? writtenOut(told, found, to) : text;
  } catch (error) {
    if (error instanceof PhraseError) return text;
    throw error;
  }
}

export const reworded = (text: string): string => rewritten(text, ENGLISH, language());

/** Undoes `reworded` for an account that was written out, so that whoever is sent it reads it in their own language. */
export const unworded = (text: string): string => (toldIn(text) ? rewritten(text, language(), ENGLISH) : text);

/** What a text that was written out says it does not show, each with the words that say so. */
export const unshownIn = (text: string): string[] => markedIn(reworded(text), UNSHOWN);

/**
 * What to save or share of any text. An account that would be too long once written out is kept as it is. It waits and
 * throws as `reconstructNow` does.
 */
export function textToSave(text: string, most: number = LIMITS.characters): string {
  if (!cachedReconstruction(text) && readAccount(text).notation) return unworded(text);
  const written = writtenOut(text, reconstructNow(text));
  return written.length > most ? text : written;
}

/** A text in one line: the user's words, if it was written out from any. Comments go last, where they swallow nothing. */
export function inOneLine(text: string): string {
  const whole = toldIn(text) || text;
  const comments = commentsIn(whole);
  const bare = comments.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), whole);
  return [linesOf(bare).join('; '), ...comments.map(({ start, end }) => whole.slice(start, end).trim())]
    .join(' ')
    .trim();
}
