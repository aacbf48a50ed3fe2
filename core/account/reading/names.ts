// Tells the fencers' names from the other words that are in no vocabulary, and refuses those by name.
import { withSpelling, type PhraseError } from '../../notation/error.ts';
import type { Reader } from '../../notation/reader.ts';
import { spellingOf } from '../../notation/spelling.ts';
import { msg } from '../../words/message.ts';
import { vocabulary } from '../vocabulary/index.ts';
import { ahead, is, linkIn, whoOf, type Word } from './word.ts';

/** A mistyped one of these would otherwise pass for a name, and put its fencer at the wrong end. */
const FENCERS = new Map(['left', 'right', 'gauche', 'droite', 'coach', 'pupil'].map((word) => [word, word]));
/** "Ana Silva" is one name, of up to this many words. */
const LONGEST_NAME = 3;

/** What else the text calls its fencers. Beside left and right, an unknown word is seldom a name. */
type Company = 'sides' | 'names' | 'nobody';

const isCapitalised = (text: string): boolean => /^\p{Lu}(.*\p{Ll}|$)/u.test(text);

function unknown(reader: Reader, { from, to }: Word): PhraseError {
  const { words, spelt } = vocabulary();
  const key = reader.tokens[from]?.key ?? '';
  if (words.has(key)) return reader.error(from, msg('{word} is not understood here. Say it another way.'), to);
  const spelling = spellingOf(key, spelt);
  const complaint = msg('{word} is not a word that Piste knows.');
  return reader.error(from, spelling ? withSpelling(complaint, spelling) : complaint, to, spelling);
}

function joinNames(reader: Reader, words: readonly Word[]): Word[] {
  const long = (word: Word): boolean => /^\p{Lu}\p{Ll}/u.test(reader.written(word.from, word.to));
  const joined: Word[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (last?.name && word.name && long(last) && long(word) && word.to - last.from <= LONGEST_NAME)
      joined[joined.length - 1] = { ...last, to: word.to, build: word.build };
    else joined.push(word);
  }
  return joined;
}

function isSubject(words: readonly Word[], at: number): boolean {
  const verb = ahead(words, at, 'traits', 'too');
  return (
    is(words[at + 1], 'possessive', 'be') ||
    (verb?.form !== 'plain' && is(verb, 'act', 'outcome', 'takes', 'filler', 'does', 'holds'))
  );
}

/** "Ana on the left", with or without a comma, and "left (Ana)". */
const isAlias = (words: readonly Word[], at: number): boolean =>
  (is(ahead(words, at, 'link'), 'by', 'on') && is(ahead(words, at, 'link', 'by', 'on', 'the'), 'who')) ||
  (is(words[at - 1], 'by') && is(words[at - 2], 'who'));

/** Where the fencers have no sides, a word with a capital is a name if anything is said of it. */
function isSpokenOf(words: readonly Word[], at: number): boolean {
  const after = words[at + 1];
  const paired = linkIn(after) === 'then' || (linkIn(after) === 'and' && Boolean(words[at + 2]?.name));
  const speaks = after !== undefined && !is(after, 'link') && (!is(after, 'who') || Boolean(after.name));
  return paired || speaks || is(words[at - 1], 'by', 'on', 'to', 'award', 'act', 'outcome');
}

/** An unknown word is a name where it stands as one: as a label, as a subject, or with its capital after "by". */
function standsAsName(written: string, words: readonly Word[], at: number, company: Company): boolean {
  if (written.length > 3 && spellingOf(written.toLowerCase(), FENCERS)) return false;
  const opens = at === 0 || is(words[at - 1], 'link');
  if (is(words[at + 1], 'colon') && (opens || written.length === 1)) return true;
  if (written.length === 1) return isCapitalised(written) || company === 'names';
  if (!isCapitalised(written)) return opens && isSubject(words, at) && company === 'names';
  return company === 'sides' ? isSubject(words, at) || isAlias(words, at) : isSpokenOf(words, at);
}

/** Refuses the first unknown word that is no name. */
export function vetNames(reader: Reader, scanned: readonly Word[]): Word[] {
  const words = joinNames(reader, scanned);
  const strangers = new Set(words.filter(({ name }) => name).map(whoOf));
  const sided = words.some((word) => whoOf(word) === 'left' || whoOf(word) === 'right');
  const company = sided ? 'sides' : strangers.size > 1 ? 'names' : 'nobody';
  const named = words.filter(
    (word, at) => word.name && standsAsName(reader.written(word.from, word.to), words, at, company),
  );
  const names = new Set(named.map(whoOf));
  const stranger = words.find((word) => word.name && !names.has(whoOf(word)));
  if (stranger) throw unknown(reader, stranger);
  return words;
}
