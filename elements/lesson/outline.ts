// What a lesson's blocks are called, and what they are about.
import { techniques } from '../../content/index.ts';
import type { Block, BlockOf, Lesson } from '../../content/lessons/lesson.ts';
import { msg, plural, SIDES, type Message } from '../../core/index.ts';
import { DEFAULT_CONFIG, readConfig, type BoutConfig, type OpponentName } from '../bout/config.ts';
import { startOf } from '../bout/start-fields.ts';
import { ABOUT } from '../drill/kinds.ts';
import { phraseOf } from '../formats/account-cache.ts';
import { inOneLine, reworded } from '../formats/account-text.ts';
import { labels } from '../formats/labels.ts';
import { nameOf } from '../formats/wording.ts';
import { locale, say, t, translated } from '../language/words.ts';
import { techniqueNamed } from '../parts/catalogue/lookup.ts';
import { exerciseTitle, techniquesOfExercise } from './exercise-questions.ts';
import { suppliedExercise } from './supplied.ts';

export const BLOCK_LABELS = labels<Block['type']>({
  text: msg('Text'),
  technique: msg('Technique'),
  counter: msg('Counter|a block of a lesson'),
  phrase: msg('Phrase|a block of a lesson'),
  exercise: msg('Exercise'),
  drill: msg('Drill'),
  question: msg('Question'),
  bout: msg('Bout|a block of a lesson'),
});

const AGAINST: Readonly<Record<OpponentName, Message>> = {
  novice: msg('against the novice opponent'),
  club: msg('against the club opponent'),
  expert: msg('against the expert opponent'),
  adaptive: msg('against the adaptive opponent'),
  human: msg('against a partner'),
};

/** What a block or its task is headed with: the coach's words, or else the name of its supplied exercise or its kind. */
export function headingOf({
  type,
  heading,
  exercise = '',
}: Pick<Block, 'type' | 'heading'> & { exercise?: string }): string {
  const supplied = suppliedExercise(exercise);
  return heading || (supplied ? translated(supplied.name) : BLOCK_LABELS[type]);
}

export const minutesText = (minutes: number): string => t('{minutes} min', { minutes });

export const questionsText = (count: number): string => say(plural(count, '{count} question', '{count} questions'));

export const answeredText = (answered: number, size: number): string =>
  t('{answered} of {size} answered', { answered, size });

/** The number that each block is shown with. Text has none, and repeats the one before it. */
export function numbersOf({ blocks }: Lesson): number[] {
  let number = 0;
  return blocks.map(({ type }) => (type === 'text' ? number : ++number));
}

export const minutesIn = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, { minutes = 0 }) => sum + minutes, 0);

/** A block's minutes and the lesson's up to its end, or nothing for a block that has none. */
export function timeOf({ blocks }: Lesson, index: number): string {
  const { minutes } = blocks[index]!;
  return minutes
    ? t('{minutes} min · {total} min so far', { minutes, total: minutesIn(blocks.slice(0, index + 1)) })
    : '';
}

export function totalOf({ blocks }: Lesson): string {
  const minutes = minutesIn(blocks);
  return minutes ? t('{minutes} min in all', { minutes }) : '';
}

/** What goes above a lesson's title. */
export const factsOf = (lesson: Lesson): string[] =>
  [totalOf(lesson), lesson.reading === 'practice' ? t('Called as in competition') : ''].filter(Boolean);

function shortName(given: string): string {
  const technique = techniqueNamed(given);
  return technique ? nameOf(technique.id) : given;
}

/** A wrong value gives way to the usual one, and the bout itself reports it. */
export const configOf = (block: BlockOf<'bout'>): BoutConfig => readConfig({ ...DEFAULT_CONFIG, ...block }).config;

/** What a block shows, in a line. */
export function subjectOf(block: Block): string {
  switch (block.type) {
    case 'text':
      return block.text.trim().split('\n', 1)[0]!.slice(0, 120);
    case 'technique':
      return shortName(block.technique);
    case 'counter':
      return t('{counter} beats {technique}', {
        counter: shortName(block.counter),
        technique: shortName(block.technique).toLocaleLowerCase(locale()),
      });
    case 'phrase':
    case 'question':
      return inOneLine(reworded(block.phrase));
    case 'exercise':
      return exerciseTitle(block.exercise);
    case 'drill': {
      const [, about] = Object.entries(ABOUT).find(([kind]) => kind === block.kind) ?? [];
      return say(
        plural(block.rounds, '{drill}, {count} round', '{drill}, {count} rounds', {
          drill: about?.title ?? block.kind,
        }),
      );
    }
    case 'bout': {
      const config = configOf(block);
      const against = AGAINST[config.opponent];
      const bout = say(
        plural(block.length, 'For {count} touch, {against}', 'For {count} touches, {against}', { against }),
      );
      const start = startOf(config);
      return start ? `${bout} · ${start}` : bout;
    }
  }
}

function namedIn(block: Block): string[] {
  if (block.type === 'technique') return [block.technique];
  if (block.type === 'counter') return [block.technique, block.counter];
  if (block.type === 'exercise') return techniquesOfExercise(block.exercise);
  if (block.type !== 'phrase') return [];
  try {
    const phrase = phraseOf(block.phrase);
    return SIDES.flatMap((side) => phrase[side].actions.flatMap(({ moves }) => moves.map(({ id }) => id)));
  } catch {
    // The phrase's own block says what is wrong with it.
    return [];
  }
}

/**
 * The IDs of the techniques that a lesson shows, which are all that its drills ask about. A drill has no list of its
 * own, so the two cannot drift apart.
 */
export function techniquesIn({ blocks }: Lesson): string[] {
  const named = new Set(blocks.flatMap(namedIn).map(techniqueNamed));
  return techniques.filter((technique) => named.has(technique)).map(({ id }) => id);
}
