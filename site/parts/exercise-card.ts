import { css, html, type TemplateResult } from 'lit';
import type { SuppliedExercise } from '../../content/index.ts';
import { msg } from '../../core/index.ts';
import { labels } from '../../elements/formats/labels.ts';
import { t, translated } from '../../elements/language/words.ts';
import { tileStyles } from './tile.ts';

export const FOR_LABELS: Record<SuppliedExercise['for'], string> = labels({
  solo: msg('On your own'),
  pair: msg('For a pair'),
  lesson: msg('Coach and pupil'),
});

export const LEVEL_LABELS: Record<SuppliedExercise['level'], string> = labels({
  intermediate: msg('Intermediate'),
  advanced: msg('Advanced'),
});

/** Who it is for, its level and how long it takes. */
export const exerciseFacts = (exercise: SuppliedExercise): TemplateResult =>
  html`<span class="facts">
    <span class="label">${FOR_LABELS[exercise.for]}</span>
    <span class="label">${LEVEL_LABELS[exercise.level]}</span>
    <span class="label">${t('{minutes} min', { minutes: exercise.minutes })}</span>
  </span>`;

export const exerciseCards = (exercises: readonly SuppliedExercise[]): TemplateResult =>
  html`<ul class="exercises">
    ${exercises.map(
      (exercise) =>
        html`<li>
          <a class="tile exercise" href="#/exercises/${exercise.id}">
            <strong>${translated(exercise.name)}</strong>
            <span class="muted">${translated(exercise.purpose)}</span>
            ${exerciseFacts(exercise)}
          </a>
        </li>`,
    )}
  </ul>`;

export const exerciseCardStyles = css`
  ${tileStyles}

  .exercises {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
    gap: 10px;
  }

  .exercise {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 6px;
  }

  .exercise strong {
    font-size: 16px;
    line-height: 1.25;
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .facts .label {
    padding: 3px 6px;
    border: 1px solid var(--_line);
    border-radius: 3px;
    font-size: 10px;
    letter-spacing: 0.05em;
  }
`;
