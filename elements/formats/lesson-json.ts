// The saved form of a lesson, and its checks. Whatever comes from a link or a file passes through here.
import * as v from 'valibot';
import { block, type Lesson } from '../../content/lessons/lesson.ts';
import { msg, READINGS, WordedError, type Message } from '../../core/index.ts';
import { t } from '../language/words.ts';
import { causeOf, complaint, jsonCauseOf, STRAY } from './causes.ts';
import { upgradeCall } from './saved-call.ts';

export const MARK = 'piste-lesson';
/**
 * Each format holds the one before it. Format 3 adds exercises, questions, minutes, a reading, and a bout's score and
 * place. In format 1 a phrase's `called` is an English headline, and not a code.
 */
export const FORMAT = 3;
const FORMATS_READ = [1, 2, FORMAT];

export const MAX = { bytes: 1_000_000, blocks: 100, title: 120, text: 10_000, phrase: 10_000, minutes: 600 } as const;

/** Why a lesson was not read, in words for whoever was sent it. */
export class LessonError extends WordedError {
  override name = 'LessonError';
}

const words = (most: number) => v.pipe(v.string(), v.maxLength(most));
const name = words(200);
/** Someone who edits the file may put a number in quotes, or take them off. */
const figure = v.pipe(
  v.union([v.string(), v.number()], complaint(msg('it should be a number'))),
  v.transform(String),
  name,
);
const count = v.pipe(figure, v.transform(Number), v.integer());

const WORDS = { heading: v.optional(words(MAX.title), ''), text: v.optional(words(MAX.text), '') };
const RANGE = complaint(msg('it should be from {least} to {most}', { least: 0, most: MAX.minutes }));
const TIMED = { minutes: v.optional(v.pipe(count, v.minValue(0, RANGE), v.maxValue(MAX.minutes, RANGE))) };
const ASKING = { homework: v.optional(v.boolean()) };
const blank = v.optional(name, '');
const call = v.optional(v.pipe(name, v.transform(upgradeCall)), '');
const VIEW = { camera: blank, overlays: blank, angle: blank, moment: v.optional(figure, '') };
const [DRILL, BOUT] = [block('drill'), block('bout')];

/** A misspelt field is refused, since to skip it would silently drop what it holds. */
const fields = <Entries extends v.ObjectEntries>(entries: Entries) => v.strictObject({ ...entries, ...TIMED });

const BLOCK = v.variant(
  'type',
  [
    fields({ type: v.literal('text'), ...WORDS }),
    fields({ type: v.literal('technique'), ...WORDS, technique: name, ...VIEW }),
    fields({ type: v.literal('counter'), ...WORDS, technique: name, counter: name, ...VIEW }),
    fields({ type: v.literal('phrase'), ...WORDS, phrase: words(MAX.phrase), engine: blank, called: call, ...VIEW }),
    fields({
      type: v.literal('drill'),
      ...WORDS,
      kind: v.optional(name, DRILL.kind),
      rounds: v.optional(count, DRILL.rounds),
      ...ASKING,
    }),
    fields({ type: v.literal('exercise'), ...WORDS, exercise: words(MAX.phrase), ...ASKING }),
    fields({ type: v.literal('question'), ...WORDS, phrase: words(MAX.phrase), ...ASKING }),
    fields({
      type: v.literal('bout'),
      ...WORDS,
      opponent: v.optional(name, BOUT.opponent),
      mode: v.optional(name, BOUT.mode),
      length: v.optional(count, BOUT.length),
      score: v.optional(name),
      place: v.optional(name),
    }),
  ],
  complaint(msg('it should be text, technique, counter, phrase, drill, exercise, question or bout')),
);

/** Names are not checked here: a block that names something unknown says so in place, and the rest still shows. */
export const LESSON: v.GenericSchema<unknown, Lesson> = v.object({
  title: words(MAX.title),
  blocks: v.pipe(v.array(v.unknown()), v.maxLength(MAX.blocks), v.array(BLOCK)),
  reading: v.optional(v.picklist(READINGS, complaint(msg('it should be book or practice')))),
});

const damagedAt = (field: string, cause: Message): LessonError =>
  new LessonError(msg('The lesson is damaged at "{field}": {cause}.', { field, cause }));

export function checkLesson(given: unknown): Lesson {
  const { success, output, issues } = v.safeParse(LESSON, given, { abortEarly: true });
  if (success) return output;
  const [top = 'title', index, field] = issues[0].path?.map(({ key }) => String(key).slice(0, 40)) ?? [];
  const cause = causeOf(issues[0]);
  if (index === undefined) throw damagedAt(top, cause);
  const number = Number(index) + 1;
  throw new LessonError(
    field
      ? msg('The lesson is damaged at block {number}, "{field}": {cause}.', { number, field, cause })
      : msg('The lesson is damaged at block {number}: {cause}.', { number, cause }),
  );
}

/** What is written to a link or a file. Blank fields that may be left out are. */
export function recordOf({ title, reading, blocks }: Lesson): object {
  const isKept = ([field, value]: [string, unknown]) => value !== '' || field === 'phrase' || field === 'exercise';
  const slim = blocks.map((entry) => Object.fromEntries(Object.entries(entry).filter(isKept)));
  return { kind: MARK, format: FORMAT, title, reading, blocks: slim };
}

export const tooLarge = (): LessonError => new LessonError(msg('The lesson is larger than 1 MB, which is the limit.'));

/** The text as UTF-8, if that is within the limit. */
export function bytesOf(json: string): Uint8Array {
  const bytes = json.length > MAX.bytes ? null : new TextEncoder().encode(json);
  if (!bytes || bytes.length > MAX.bytes) throw tooLarge();
  return bytes;
}

export function lessonOfJson(json: string): Lesson {
  bytesOf(json);
  let record: unknown;
  try {
    record = JSON.parse(json);
  } catch (error) {
    throw new LessonError(
      msg('The lesson is cut short or damaged, and is no longer JSON: {cause}.', { cause: jsonCauseOf(error, json) }),
    );
  }
  if (v.is(v.object({ kind: v.literal('piste-progress') }), record))
    throw new LessonError(msg('This is an export of progress, not one lesson. Import it in Settings.'));
  if (!v.is(v.looseObject({ kind: v.literal(MARK) }), record))
    throw new LessonError(msg('This is not a Piste lesson: it has no {mark}.', { mark: `"kind": "${MARK}"` }));
  const format = Number(record.format);
  if (format > FORMAT)
    throw new LessonError(
      msg('The lesson comes from a newer Piste: its format is {format}, and this reads up to {most}.', {
        format,
        most: FORMAT,
      }),
    );
  if (!FORMATS_READ.includes(format))
    throw damagedAt('format', msg('it should be from {least} to {most}', { least: 1, most: FORMAT }));
  const lesson = checkLesson(record);
  const stray = Object.keys(record).find((field) => !Object.hasOwn(recordOf(lesson), field));
  if (stray === undefined) return lesson;
  throw damagedAt(stray.slice(0, 40), STRAY);
}

export const titleOf = ({ title }: Pick<Lesson, 'title'>): string => title.trim() || t('Untitled lesson');
