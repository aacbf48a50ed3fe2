// The calls that a fencer has to know before the start.
import { SIGNALS, type Action, type Course, type Said, type Signal } from '../../../core/index.ts';

/** A call, and for a cue the steps that answer it. */
export interface Entry {
  said: Said;
  answer?: readonly Action[];
}

const piecesOf = ({ repetitions }: Course) => repetitions.flat().flatMap(({ pieces }) => pieces);

const actionsIn = (steps: readonly { action: Action }[]): Action[] => steps.map(({ action }) => action);

export const hasCues = (course: Course): boolean => piecesOf(course).some(({ cue }) => cue !== null);

/** Whether any passage has more than one step to draw from. */
export const canMix = ({ repetitions }: Course): boolean =>
  repetitions.flat().some(({ pieces }) => pieces.filter(({ cue }) => cue === null).length > 1);

/** The exercise's own, or else the caller's. */
export function cuesOf(course: Course, withSignals: boolean): Entry[] {
  if (hasCues(course))
    return piecesOf(course).flatMap(({ cue }) =>
      cue ? { said: { cue: cue.words }, answer: actionsIn(cue.answer) } : [],
    );
  const signals = withSignals ? (Object.keys(SIGNALS) as Signal[]) : [];
  return signals.map((signal) => ({ said: { signal }, answer: actionsIn(course.signals[signal].steps) }));
}

export const stepsOf = (course: Course): Entry[] =>
  [course.advance, course.retreat, ...piecesOf(course)]
    .flatMap(({ steps }) => actionsIn(steps))
    .map((action) => ({ said: { action } }));
