import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { SuppliedExercise } from '../../content/index.ts';
import type { PisteExercise } from '../../elements/exercise/exercise.ts';
import { nameOf } from '../../elements/formats/wording.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { t, translated } from '../../elements/language/words.ts';
import { icon } from '../../elements/theme/icons.ts';
import { exerciseCardStyles, exerciseFacts } from '../parts/exercise-card.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { amendAddress } from '../parts/router.ts';
import { hashOfOwn } from './own-page.ts';

const styles = css`
  .masthead div {
    display: grid;
    gap: 6px;
  }

  .masthead h1 {
    font-size: 24px;
    text-transform: none;
  }

  piste-exercise {
    --piste-stage-max-height: max(280px, 100dvh - 480px);
  }

  .points {
    display: grid;
    gap: 6px;
    max-width: 70ch;
    padding-left: 18px;
    list-style: disc;
  }
`;

function keepMode({ currentTarget }: Event): void {
  const { mode } = currentTarget as PisteExercise;
  amendAddress({ mode: mode === 'practice' ? mode : '' });
}

/** One supplied exercise, with its coaching. */
export class ExercisePage extends WordedElement {
  static override styles = [pageStyles, exerciseCardStyles, styles];

  @property({ attribute: false }) exercise!: SuppliedExercise;
  @property({ attribute: false }) mode = '';

  protected override render(): TemplateResult {
    const { id, name, purpose, points, techniques, text } = this.exercise;
    return html`<nav class="crumbs" aria-label=${t('Exercises')}>
        <a class="button quiet" href="#/exercises">${icon('previous')}${t('Exercises')}</a>
        <a
          class="button quiet"
          href=${hashOfOwn(t('title: {name}\n{text}', { name: translated(name), text: translated(text) }))}
          >${t('Edit a copy')}</a
        >
      </nav>
      <header class="masthead">
        <div>
          <h1 class="display">${translated(name)}</h1>
          <p class="muted">${translated(purpose)}</p>
          ${exerciseFacts(this.exercise)}
        </div>
      </header>
      <piste-exercise autoplay .exercise=${id} .untitled=${true} .mode=${this.mode} @click=${keepMode}></piste-exercise>
      <h2 class="ruled label">${t('What to watch for')}</h2>
      <ul class="points">
        ${points.map((point) => html`<li>${translated(point)}</li>`)}
      </ul>
      <h2 class="ruled label">${t('It practises')}</h2>
      <ul class="chips">
        ${techniques.map((each) => html`<li><a class="button" href="#/learn/${each}">${nameOf(each)}</a></li>`)}
      </ul>`;
  }
}
