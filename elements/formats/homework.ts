// What a lesson asks, and what a pupil hands in, as they are stored. docs/embedding/lesson-format.md has the details.
import * as v from 'valibot';
import { msg, READINGS } from '../../core/index.ts';
import { complaint } from './causes.ts';
import { MAX } from './lesson-json.ts';

export const HOMEWORK_LIMITS = {
  /** In one lesson. The link of so many answers still fits a QR code. */
  questions: 200,
  name: 60,
  /** As much of a lesson's title as a hand-in carries. */
  title: 40,
  answer: 200,
} as const;

const words = (most: number) => v.pipe(v.string(), v.maxLength(most));
const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
/** The range of a Date. */
export const TIME = whole(0, 8.64e15);
export const ID = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/));
export const ATTEMPT = whole(1, Number.MAX_SAFE_INTEGER);

const PLACED = {
  /** Its block's number, as the lesson shows it. */
  number: whole(1, MAX.blocks),
  heading: words(MAX.title),
  /** How many questions it has. */
  size: whole(1, HOMEWORK_LIMITS.questions),
  seed: ID,
};
const reading = v.picklist(READINGS);

/** The questions of one block: enough to ask them again with no lesson to hand. */
export const TASK = v.variant('type', [
  v.object({ type: v.literal('drill'), ...PLACED, kind: words(200), techniques: words(2000), reading }),
  v.object({ type: v.literal('question'), ...PLACED, phrase: words(MAX.phrase), reading }),
  v.object({ type: v.literal('exercise'), ...PLACED, exercise: words(MAX.phrase) }),
]);
export type Task = v.InferOutput<typeof TASK>;

export interface Homework {
  /** It follows what is asked, and nothing else in the lesson. */
  id: string;
  title: string;
  tasks: readonly Task[];
}

const MARKS = { '+': 'right', '-': 'wrong', '?': 'unmarked' } as const;
export type Mark = (typeof MARKS)[keyof typeof MARKS];

/** A sign for its mark, and then the code of what was chosen. */
export const ANSWER = v.pipe(words(HOMEWORK_LIMITS.answer + 1), v.regex(/^[-+?][\w.+-]*$/));

export const answerOf = (mark: Mark, code: string): string =>
  Object.entries(MARKS).find(([, named]) => named === mark)![0] + code;
export const markOf = (answer: string): Mark => MARKS[answer[0] as keyof typeof MARKS];
export const codeOf = (answer: string): string => answer.slice(1);

/** A pupil's answers to one task, from its first question on. */
const PART = v.pipe(
  v.object({
    size: PLACED.size,
    /** A fingerprint of the questions that were answered, since another release may set others from the same seed. */
    asked: words(8),
    answers: v.array(ANSWER),
  }),
  v.check(({ size, answers }) => answers.length <= size, complaint(msg('there are more answers than questions'))),
);
export type Part = v.InferOutput<typeof PART>;

export const questionsIn = (parts: readonly { size: number }[]): number =>
  parts.reduce((sum, { size }) => sum + size, 0);

export const HAND_IN = v.object({
  name: v.pipe(words(HOMEWORK_LIMITS.name), v.nonEmpty()),
  /** Made up by the pupil's browser for this lesson, to tell two pupils of one name apart. */
  browser: ID,
  /** It rises each time that the pupil clears the answers and starts again. */
  attempt: ATTEMPT,
  /** By the pupil's clock. */
  handed: TIME,
  parts: v.pipe(
    v.array(PART),
    v.nonEmpty(),
    v.check((parts) => questionsIn(parts) <= HOMEWORK_LIMITS.questions, complaint(msg('there are too many questions'))),
  ),
});
export type HandIn = v.InferOutput<typeof HAND_IN>;

/** Controls, and the marks that would turn the text after a name round. The joiners of scripts and emoji stay. */
const UNSEEN = /[\p{Cc}\p{Surrogate}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** A name as it is handed in. It is empty if nothing of it can be seen. */
export function tidyName(typed: string): string {
  const name = typed.replace(/\s/g, ' ').replace(UNSEEN, '').normalize().replace(/ +/g, ' ').trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : '';
}
