// The fields of an Exercise block.
import { html, type TemplateResult } from 'lit';
import { exercises } from '../../content/index.ts';
import type { BlockOf } from '../../content/lessons/lesson.ts';
import { msg } from '../../core/index.ts';
import { labels } from '../../elements/formats/labels.ts';
import { MAX } from '../../elements/formats/lesson-json.ts';
import { t, translated } from '../../elements/language/words.ts';
import { exerciseText, suppliedExercise } from '../../elements/lesson/supplied.ts';
import { selectField } from '../../elements/theme/fields.ts';
import type { Editing } from './block-fields.ts';

const GROUPS = labels({ lesson: msg('For a coach and a pupil'), pair: msg('For a pair'), solo: msg('For one fencer') });

/** A supplied exercise is kept as its ID, so each pupil reads it in their own language. Once changed, it is her text. */
export function exerciseFields(block: BlockOf<'exercise'>, { change, refuse }: Editing): TemplateResult {
  const chosen = suppliedExercise(block.exercise);
  const choices = [
    { value: '', label: t('None: write my own|exercise') },
    ...exercises.map((supplied) => ({
      value: supplied.id,
      label: translated(supplied.name),
      group: GROUPS[supplied.for],
    })),
  ];
  // The minutes that came with the last choice go with it, and those that she gave stay.
  const isHers = block.minutes && block.minutes !== chosen?.minutes;
  const choose = (id: string) =>
    change({ exercise: id, minutes: isHers ? block.minutes : suppliedExercise(id)?.minutes });
  return html`${selectField({ label: t('Supplied exercise'), choices, value: chosen?.id ?? '', choose })}
    <piste-exercise-editor
      .text=${exerciseText(block.exercise)}
      @edit=${({ detail }: CustomEvent<string>) =>
        detail.length > MAX.phrase
          ? refuse(
              msg('An exercise in a lesson has at most {most} characters, so this one was not saved.', {
                most: MAX.phrase,
              }),
            )
          : change({ exercise: detail }, 'exercise')}
    ></piste-exercise-editor>`;
}
