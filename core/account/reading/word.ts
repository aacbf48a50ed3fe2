// A term of the vocabulary at its place in an account.
import type { Build } from '../../phrase/phrase.ts';
import type { Complaint } from '../../notation/error.ts';
import type { Form, Term, Who } from '../vocabulary/terms.ts';

/** A run of the text's tokens. */
export interface Place {
  from: number;
  to: number;
}

export interface Word extends Place {
  term: Term;
  form: Form;
  /** It is in no vocabulary, and is taken for a fencer's name. */
  name?: boolean;
  /** What the brackets after a fencer's name say of the build. */
  build?: Partial<Build>;
}

export type Is = Term['is'];

export const is = (word: Word | undefined, ...kinds: Is[]): boolean => kinds.some((kind) => word?.term.is === kind);

export const whoOf = (word: Word | undefined): Who | undefined => (word?.term.is === 'who' ? word.term.who : undefined);
export const actIn = (word: Word | undefined) => (word?.term.is === 'act' ? word.term.act : undefined);
export const traitsIn = (word: Word | undefined) => (word?.term.is === 'traits' ? word.term.traits : undefined);
export const outcomeIn = (word: Word | undefined) => (word?.term.is === 'outcome' ? word.term.outcome : undefined);
export const linkIn = (word: Word | undefined) => (word?.term.is === 'link' ? word.term.link : undefined);

/** The first word after `at` that is none of these. */
export function ahead(words: readonly Word[], at: number, ...passing: Is[]): Word | undefined {
  let next = at + 1;
  while (is(words[next], ...passing)) next++;
  return words[next];
}

/** The last word before `at` that is none of these. */
export function behind(words: readonly Word[], at: number, ...passing: Is[]): Word | undefined {
  let last = at - 1;
  while (is(words[last], ...passing)) last--;
  return words[last];
}

/** Stops the reading with a PhraseError. In `complaint`, `{word}` stands for the words at that place. */
export type Refuse = (place: Place, complaint: Complaint) => never;
