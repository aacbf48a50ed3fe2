// From an action that keeps scoring to what beats it: counters, a drill and an exercise, and a lesson of all three.
import { exercises, syllabus, type Technique } from '../../../content/index.ts';
import type { SuppliedExercise } from '../../../content/exercises/index.ts';
import { block, type Lesson } from '../../../content/lessons/lesson.ts';
import {
  countedAs,
  Examiner,
  isTagAction,
  moveOf,
  writtenName,
  type DrillKind,
  type TagAction,
} from '../../../core/index.ts';
import { actionLabel } from '../../formats/review-wording.ts';
import { t } from '../../language/words.ts';
import { BOOK_ONLY } from '../catalogue/book-only.ts';
import { matchupsOf, techniqueById, type Matchup } from '../catalogue/lookup.ts';

const MOST_COUNTERS = 3;

/** The commonest forms of what the referee calls by one name. A touch over the end line comes of yielding to a march. */
const FORMS: Readonly<Record<TagAction, readonly string[]>> = {
  attack: ['FW04', 'AT18'],
  riposte: ['PA01', 'RR01'],
  counterattack: ['CT01'],
  'attack-on-blade': ['BL06'],
  'attack-on-preparation': ['CT04'],
  remise: ['RR09'],
  'counter-riposte': ['RR08'],
  'point-in-line': ['CT03'],
  'off-end': ['AT18'],
  penalty: [],
};

export interface Prescription {
  action: string;
  /** Those that win by both readings come first. */
  counters: Matchup[];
  drill: { kind: DrillKind; techniques: string[] };
  exercise: SuppliedExercise | undefined;
}

/** The best counter to each form, then the second best, and so on. */
function countersTo(forms: readonly string[]): Matchup[] {
  const ranked = forms
    .flatMap((id) =>
      matchupsOf(techniqueById(id), 'counteredBy')
        .sort((a, b) => Number(a.counter.bookOnly) - Number(b.counter.bookOnly))
        .map((matchup, rank) => ({ matchup, rank })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ matchup }) => matchup);
  return ranked.filter(({ winner }, at) => ranked.findIndex((other) => other.winner === winner) === at);
}

/** One that wins only by the book is offered only where there is no other, and then after those for its kind. */
function chosenCounters(action: string): Matchup[] {
  const kind = countersTo(FORMS[countedAs(action)]);
  const own = isTagAction(action) ? kind : countersTo([action]);
  const sound = (matchups: Matchup[]) => matchups.filter(({ counter }) => !counter.bookOnly);
  if (sound(own).length) return sound(own).slice(0, MOST_COUNTERS);
  const caveats = own.slice(0, 1);
  return [...sound(kind).slice(0, MOST_COUNTERS - caveats.length), ...caveats];
}

let examiner: Examiner | undefined;

/** To answer the action if a drill sets it, or else to build its counter, to call it, or at least to see it coming. */
function drillFor(threats: string[], answers: string[]): Prescription['drill'] {
  const asked = (examiner ??= new Examiner(syllabus, ''));
  const among = (kind: DrillKind, ids: string[]) => ({
    kind,
    techniques: ids.filter((id) => asked.covers(kind).has(id)),
  });
  const set = threats.filter((id) => asked.cardsOf('counter').has(id));
  const drills = [among('counter', set), among('build', answers), among('call', [...threats, ...answers])];
  return drills.find(({ techniques }) => techniques.length) ?? among('identify', [...threats, ...answers]);
}

/** The one that practises the best of the counters, against the action itself if there is such a one. */
function exerciseFor(threats: readonly Technique[], answers: readonly string[]): SuppliedExercise | undefined {
  const names = threats
    .flatMap(({ id, aliases }) => [writtenName(moveOf(id)), ...aliases])
    .map((name) => name.toLowerCase());
  const worth = ({ techniques, text, topic, for: who }: SuppliedExercise): number => {
    const practised = answers.reduce((sum, id, rank) => sum + (techniques.includes(id) ? MOST_COUNTERS - rank : 0), 0);
    if (!practised || topic === 'left-hander') return 0;
    const isMet = names.some((name) => text.toLowerCase().includes(name));
    return practised + (isMet ? MOST_COUNTERS : 0) + (who === 'solo' ? 0 : 1);
  };
  return exercises.filter(worth).sort((a, b) => worth(b) - worth(a))[0];
}

/** `action` is the referee's word, or a technique's ID. Null where no technique answers it, as for a red card. */
export function prescriptionFor(action: string): Prescription | null {
  const counters = chosenCounters(action);
  if (!counters.length) return null;
  const sound = counters.filter(({ counter }) => !counter.bookOnly);
  const threats = [...new Set(sound.map(({ loser }) => loser))];
  const answers = sound.map(({ winner }) => winner.id);
  const drill = drillFor(
    threats.map(({ id }) => id),
    answers,
  );
  return { action, counters, drill, exercise: exerciseFor(threats, answers) };
}

/** Its title is in the reader's language: it is the user's own lesson from then on. */
export function lessonOf({ action, counters, drill, exercise }: Prescription): Lesson {
  const shown = counters.map(({ loser, winner, counter }) =>
    block('counter', { technique: loser.id, counter: winner.id, text: counter.bookOnly ? BOOK_ONLY.meaning : '' }),
  );
  return {
    title: t('The cure for “{action}”', { action: actionLabel(action) }),
    blocks: [
      ...shown,
      block('drill', { kind: drill.kind }),
      ...(exercise ? [block('exercise', { exercise: exercise.id })] : []),
    ],
  };
}
