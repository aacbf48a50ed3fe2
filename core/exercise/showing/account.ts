// Joins an exercise's passages into one account, and reads it. A mistake is placed in the exercise's own text.
import type { Deed, Lamps } from '../../account/deeds/deed.ts';
import type { Place, Refuse } from '../../account/reading/word.ts';
import { mentionsIn, readerOf } from '../../account/story/index.ts';
import { tell } from '../../account/story/teller.ts';
import { complaintOf, errorAt, PhraseError } from '../../notation/error.ts';
import { keyOf } from '../../notation/tokens.ts';
import { TEMPO_SECONDS } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import { EXERCISE_LIMITS, PAST_ACTIONS, type Exercise, type Passage } from '../types/exercise.ts';
import { fencersOf, sideOf } from '../reading/fencers.ts';
import { Sheet } from '../reading/sheet.ts';
import { lengthsIn } from './lengths.ts';
import { asInLesson } from './senses.ts';

/** In seconds. With it, no branch can come near the length at which a phrase is refused. */
const LONGEST_WAIT = 20;
const PAST_WAIT = /* @__PURE__ */ msg('{word} takes the timings of its branch past their limit of {most} s in all.', {
  most: LONGEST_WAIT,
});
const JOINS = /^(and|then|but|so|as|while|when|et|puis|mais|quand|pendant)$/;
const SECONDS_IN = { s: 1, ms: 0.001, T: TEMPO_SECONDS.most } as const;

export interface Telling {
  deeds: Deed[];
  lamps: Lamps;
  refuse: Refuse;
  /** The seconds for which one who works alone stays as they are, each with the token that comes after it. */
  holds: { before: number; seconds: number }[];
  /** The passage that tells of a deed. */
  passageOf(place: Place): Passage | undefined;
}

/** "If parried" and "if the beat finds the blade" speak of an action that has been told already, whoever made it. */
export const isPassive = (sheet: Sheet): boolean =>
  (sheet.keys.length === 1 && (sheet.sense(0)?.form === 'past' || /^(par|touch)é$/i.test(sheet.text.normalize()))) ||
  (/^(the|le|la)$/.test(sheet.key(0)) && sheet.isAction(1));

/** An account, with the place in the exercise's text of each of its characters. */
class Joined {
  text = '';
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  readonly passages: Passage[] = [];
  /** The lengths of time, each of which leaves a blank in the account. */
  readonly lengths: { offset: number; length: number; seconds: number }[] = [];

  constructor(private readonly exercise: Exercise) {}

  /** Every fencer is called by their side, so that each stands at the same end in every branch. */
  add(passage: Passage): void {
    const { words, side } = passage;
    const sheet = new Sheet(words);
    const { roles } = this.exercise;
    this.put(passage, isPassive(sheet) ? '' : `${side}: `, 0, words.length);
    const start = this.text.length;
    let done = 0;
    for (const { who, name, to, possessive } of fencersOf(sheet, roles).allIn({ from: 0, to: sheet.keys.length })) {
      const named = sideOf(who, roles);
      if (!named) continue;
      const { offset, length } = sheet.reader.spanOf(name.from, to);
      this.copy(passage, done, offset);
      this.put(passage, possessive ? `${named}’s` : named, offset, (done = offset + length));
    }
    this.copy(passage, done, words.length);
    this.put(passage, '\n', words.length, words.length);
    if (!roles.right && !done)
      for (const { from, to, seconds } of lengthsIn(sheet)) {
        const { offset, length } = sheet.reader.spanOf(from, to);
        this.text = this.text.slice(0, start + offset) + ' '.repeat(length) + this.text.slice(start + offset + length);
        this.lengths.push({ offset: start + offset, length, seconds });
      }
  }

  private copy(passage: Passage, from: number, to: number): void {
    for (let at = from; at < to; at++) this.put(passage, passage.words.charAt(at), at, at + 1);
  }

  private put(passage: Passage, words: string, from: number, to: number): void {
    this.text += words;
    while (this.starts.length < this.text.length) {
      this.starts.push(passage.offset + from);
      this.ends.push(passage.offset + to);
      this.passages.push(passage);
    }
  }

  placed(error: PhraseError): PhraseError {
    const { offset, length, suggestion } = error;
    const start = this.starts[offset] ?? 0;
    const span = { offset: start, length: (this.ends[offset + length - 1] ?? start) - start };
    return errorAt(this.exercise.text, span, complaintOf(error), suggestion ?? undefined);
  }
}

/** Gives `use` the deeds of these passages, as they are told. */
export function telling<T>(exercise: Exercise, passages: readonly Passage[], use: (told: Telling) => T): T {
  const joined = new Joined(exercise);
  for (const passage of passages) if (passage.words) joined.add(passage);
  try {
    const reader = readerOf(joined.text);
    const { tokens } = reader;
    const { mentions, cast, refuse } = mentionsIn(reader);
    let count = 0;
    const past = mentions.find(({ traits }) => (count += traits.count ?? 1) > EXERCISE_LIMITS.actions);
    if (past) refuse(past, PAST_ACTIONS);
    let seconds = 0;
    const long = joined.lengths.find((each) => (seconds += each.seconds) > LONGEST_WAIT);
    if (long) throw errorAt(joined.text, long, PAST_WAIT);
    const late = mentions.find(
      ({ traits: { timing } }) => timing && (seconds += timing.amount * SECONDS_IN[timing.unit]) > LONGEST_WAIT,
    );
    if (late) refuse(late, PAST_WAIT);
    const passageOf = ({ from }: Place): Passage | undefined => joined.passages[tokens[from]?.start ?? 0];
    const last = passages.at(-1);
    if (!mentions.some((mention) => passageOf(mention) === last)) {
      const from = tokens.findIndex(({ start }) => joined.passages[start] === last);
      refuse({ from, to: tokens.length - 1 }, msg('{word} tells of no action.'));
    }
    const { deeds, lamps } = tell(mentions, cast, 'left', refuse);
    const inClause = (at: number): boolean =>
      /^[\p{L}\d]/u.test(tokens[at]?.key ?? '') && !JOINS.test(tokens[at]?.key ?? '');
    const wordsOf = ({ from, to }: Place): string[] => {
      while (inClause(from - 1)) from--;
      while (inClause(to)) to++;
      return tokens.slice(from, to).map(({ key }) => key);
    };
    const alone = !exercise.roles.right;
    const theirs = alone && deeds.find(({ side }) => side === 'right');
    if (theirs) refuse(theirs, msg('{word} is an opponent’s action, but only one fencer is named.'));
    const spelt = ({ from, to }: Place): string => keyOf(tokens.slice(from, to));
    const holds = joined.lengths.map(({ offset, seconds }) => ({
      before: tokens.filter(({ start }) => start < offset).length,
      seconds,
    }));
    return use({ deeds: asInLesson(deeds, { alone, spelt, wordsOf, refuse }), lamps, holds, refuse, passageOf });
  } catch (error) {
    throw error instanceof PhraseError ? joined.placed(error) : error;
  }
}
