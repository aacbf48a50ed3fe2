import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Lesson } from '../../content/lessons/lesson.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { t } from '../../elements/language/words.ts';
import { wordedLesson } from '../../elements/lesson/supplied.ts';
import { icon } from '../../elements/theme/icons.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { editCopy } from './editing.ts';

const styles = css`
  :host {
    max-width: 860px;
    margin-inline: auto;
  }

  @media print {
    :host {
      max-width: none;
    }

    .crumbs {
      display: none;
    }
  }
`;

/** A lesson from a link. Nothing is stored unless the reader asks for a copy. */
export class ReaderPage extends WordedElement {
  static override styles = [pageStyles, styles];

  @property({ attribute: false }) word = '';

  /** Null for a link that cannot be read. */
  @state() private lesson: Lesson | null = null;

  protected override render(): TemplateResult {
    const { lesson } = this;
    return html`<h1 class="spoken">${t('Lesson')}</h1>
      <nav class="crumbs" aria-label=${t('Lessons')}>
        <a class="button quiet" href="#/lessons" aria-label=${t('All lessons')}>${icon('previous')}${t('Lessons')}</a>
        ${lesson ? html`<button class="button quiet" @click=${() => editCopy(wordedLesson(lesson))}>${t('Edit a copy')}</button>` : nothing}
      </nav>
      <piste-lesson
        .lesson=${this.word}
        @piste-ready=${({ detail }: CustomEvent<Lesson>) => (this.lesson = detail)}
      ></piste-lesson>`;
  }
}
