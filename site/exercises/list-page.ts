import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { exercises } from '../../content/index.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { t } from '../../elements/language/words.ts';
import { selectField } from '../../elements/theme/fields.ts';
import { icon } from '../../elements/theme/icons.ts';
import { exerciseCards, exerciseCardStyles } from '../parts/exercise-card.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { hashOf, replaceAddress } from '../parts/router.ts';
import { choices, passing, readFilters, TOPIC_LABELS, type Filters } from './filters.ts';

const NO_FILTERS = readFilters(new URLSearchParams());

const styles = css`
  .menus {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 220px));
    gap: 8px;
    margin-bottom: 10px;
  }

  .source {
    margin-top: 24px;
  }

  @container (width < 560px) {
    .menus {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
`;

/** The supplied exercises, with the filters kept in the address. */
export class ExercisesPage extends WordedElement {
  static override styles = [pageStyles, exerciseCardStyles, styles];

  @property({ attribute: false }) filters = NO_FILTERS;

  protected override render(): TemplateResult {
    const found = passing(this.filters);
    const section = ([topic, label]: [string, string]) => {
      const own = found.filter((exercise) => exercise.topic === topic);
      return own.length
        ? html`<h2 class="ruled label">${label}</h2>
            ${exerciseCards(own)}`
        : nothing;
    };
    return html`<header class="masthead">
        <div>
          <h1 class="display">${t('Exercises')}</h1>
          <p class="muted">
            ${t('A cue and a choice of answers, repeated. Each can be called aloud, for practice alone.')}
          </p>
        </div>
        <a class="button primary" href="#/exercises/new">${icon('plus')}${t('Write your own|exercise')}</a>
      </header>
      <div class="menus">
        ${this.#menu('for', t('Who it is for'), t('Anyone|an exercise is for'))}
        ${this.#menu('level', t('Level'), t('Any level'))} ${this.#menu('topic', t('Topic'), t('Any topic'))}
        ${this.#menu('technique', t('Technique'), t('Any technique'))}
      </div>
      <p class="muted" role="status">
        ${t('Showing {found} of {all} exercises.', { found: found.length, all: exercises.length })}
      </p>
      ${Object.entries(TOPIC_LABELS).map(section)}
      ${
        found.length
          ? nothing
          : html`<div class="nothing">
              <p class="display">${t('Nothing passes these filters')}</p>
              <button class="button" @click=${() => this.#filter(NO_FILTERS)}>${t('Clear the filters')}</button>
            </div>`
      }
      <p class="muted source">${t('These exercises are model-written, and no coach has checked them.')}</p>`;
  }

  #menu(name: keyof Filters, label: string, any: string): TemplateResult {
    return selectField<string>({
      label,
      choices: [{ value: '', label: any }, ...choices()[name]],
      value: this.filters[name],
      choose: (value) => this.#filter({ [name]: value }),
    });
  }

  #filter(change: Partial<Filters>): void {
    this.filters = { ...this.filters, ...change };
    replaceAddress(hashOf('/exercises', this.filters));
  }
}
