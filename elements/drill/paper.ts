// The questions that a seed gives everyone, for a drill to ask and for a coach to go over.
import { syllabus } from '../../content/index.ts';
import {
  callsOf,
  Chance,
  Examiner,
  formatPhrase,
  msg,
  ownQuestion,
  playKept,
  randomOf,
  TOP_LEVEL,
  WordedError,
  type Call,
  type Marking,
  type OwnQuestion,
  type Question,
  type Reading,
} from '../../core/index.ts';
import { inOneLine, reworded } from '../formats/account-text.ts';
import { nameOf } from '../formats/wording.ts';
import { t } from '../language/words.ts';
import { techniqueById } from '../parts/catalogue/lookup.ts';
import { actionsInWords, callInWords, codeOfCall, examInWords, sequenceOf } from './answers.ts';
import { drillOf, type RunKind } from './kinds.ts';
import type { DrillOptions } from './options.ts';
import { spokenOf } from './referee-words.ts';
import { cardTitle } from './topics.ts';

/** A coach's own phrase is filed on no card. */
export type Asked = Question | (OwnQuestion & { text: string; card?: undefined; subject?: undefined });

/** Its words are in the language that is being spoken when they are read. */
export interface SetQuestion {
  index: number;
  /** As in an `AnswerRecord`. */
  asked: string;
  /** It may give the answer away. */
  readonly title: string;
  /** Notation: the phrase to call, the demo, or the attack with its written answer. */
  phrase: string;
  /** By which to call that phrase; null where either will do. */
  reading: Reading | null;
  marked: boolean;
  /** A right answer, in words. */
  readonly solution: string;
  /** The `answered` of a record, which may be any text. */
  inWords(answered: string): string;
}

const FINGERPRINT = { radix: 36, digits: 4 } as const;
const TITLE_LENGTH = 60;

/** The coach's own phrases, and then the examiner's. Nothing that is stored has a say: margins narrow with the rounds. */
export function* questionsOf(options: DrillOptions, seed: string, reading: Marking): Generator<Asked, void> {
  const { kind, only, rounds, phrases } = options;
  if (kind === 'review')
    throw new WordedError(msg('A review asks each person what is due, so it cannot be set for a class.'));
  for (const { text, phrase } of phrases) yield { ...ownQuestion(phrase, reading, randomOf(`${seed} ${text}`)), text };
  const examiner = new Examiner(syllabus, seed);
  const rest = rounds - phrases.length;
  for (let round = 0; round < rest; round++)
    yield examiner.ask({ kind: drillOf(kind), only: only ?? undefined, reading, level: (TOP_LEVEL * round) / rest });
}

const notationOf = (question: Asked): string =>
  question.kind === 'identify' ? techniqueById(question.technique).demoScenario : formatPhrase(question.phrase);

export function fingerprintOf(question: Asked): string {
  const { radix, digits } = FINGERPRINT;
  const answer = question.kind === 'call' ? codeOfCall(question.touch, question.reason) : question.card;
  const number = Math.floor(new Chance(notationOf(question), answer).next() * radix ** digits);
  return number.toString(radix).padStart(digits, '0');
}

export const isMarked = (question: Asked): boolean => !('doubt' in question && question.doubt);

export function titleOf(question: Asked): string {
  if (question.card !== undefined) return cardTitle(question.kind, question.card) ?? nameOf(question.card);
  const letters = [...inOneLine(reworded(question.text))];
  return letters.length > TITLE_LENGTH ? `${letters.slice(0, TITLE_LENGTH - 1).join('')}…` : letters.join('');
}

function solutionOf(question: Asked, call: Call | null): string {
  if (question.kind === 'identify') return nameOf(question.technique);
  if (question.kind !== 'call') return sequenceOf(question.phrase.left.actions);
  if (!isMarked(question)) return t('Referees would differ.');
  if (call) return spokenOf(call);
  return callInWords(codeOfCall(question.touch, question.reason))!;
}

function answerInWords(code: string, kind: RunKind): string {
  const inWords = kind === 'exam' ? examInWords : kind === 'call' ? callInWords : actionsInWords;
  return !code ? t('No answer') : (inWords(code) ?? t('An answer that cannot be read'));
}

/** What `<piste-drill>` asks with these options. Each question is made as it is taken. */
export function* paperOf(options: DrillOptions): Generator<SetQuestion, void> {
  if (options.seed === null) throw new WordedError(msg('Give a seed. Without one, each person gets other questions.'));
  let index = 0;
  for (const question of questionsOf(options, options.seed, options.reading ?? 'both')) {
    const isExam = options.kind === 'exam' && question.kind === 'call';
    const call = isExam ? callsOf(playKept(question.phrase), question.reading)[0] : null;
    yield {
      index: index++,
      asked: fingerprintOf(question),
      get title() {
        return titleOf(question);
      },
      phrase: notationOf(question),
      reading: 'reading' in question && question.reading !== 'both' ? (question.reading ?? null) : null,
      marked: isMarked(question),
      get solution() {
        return solutionOf(question, call);
      },
      inWords: (answered) => answerInWords(answered, options.kind),
    };
  }
}
