import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { techniques, type Technique } from '../../content/index.ts';
import { msg, plural } from '../../core/index.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { rich, say, t, translated } from '../../elements/language/words.ts';
import { categoryIcon } from '../../elements/parts/catalogue/category.ts';
import { nearestTechnique, searchTechniques } from '../../elements/parts/catalogue/lookup.ts';
import { study } from '../../elements/storage/study.ts';
import { watch } from '../../elements/storage/watch.ts';
import { selectField } from '../../elements/theme/fields.ts';
import { card, cardStyles } from '../parts/card.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { hashOf, replaceAddress } from '../parts/router.ts';
import { searchBox, searchOnSlash } from '../parts/search-box.ts';
import { applyFilters, FILTERS, NO_FILTERS, type Filters } from './filters.ts';

const styles = css`
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
    margin-block: 10px;
  }

  .categories .icon {
    width: 16px;
    height: 16px;
  }

  .menus {
    display: grid;
    flex: 0 1 390px;
    grid-template-columns: repeat(3, 1fr);
    gap: 4px;
  }

  .categories .button {
    flex: auto;
  }

  .ruled {
    flex: 1 1 200px;
    margin: 0;
  }

  @container (width < 560px) {
    .menus {
      flex-grow: 1;
      order: -1;
    }

    .categories .button {
      padding-inline: 8px;
      font-size: 12px;
    }
  }
`;

/** The hundred techniques as cards, with the search and the filters kept in the address. */
export class LibraryPage extends WordedElement {
  static override styles = [pageStyles, cardStyles, styles];

  @property({ attribute: false }) filters = NO_FILTERS;

  constructor() {
    super();
    watch(this, study.store);
    searchOnSlash(this);
  }

  protected override render(): TemplateResult {
    const { filters } = this;
    const found = applyFilters(filters, study.get());
    // Cards that do not match stay, hidden, so that their pictures are drawn only once.
    const all = [...found, ...techniques.filter((technique) => !found.includes(technique))];
    const item = (technique: Technique, at: number) =>
      html`<li ?hidden=${at >= found.length}>${card(technique, { match: at < found.length })}</li>`;
    return html`<header class="masthead">
        <div>
          <h1 class="display">${t('Techniques|a page')}</h1>
          <p class="muted">
            ${rich('Every technique, step by step. The {glossary} has the words.', { glossary: html`<a href="#/glossary">${t('glossary')}</a>` })}
          </p>
        </div>
        ${searchBox({
          label: t('Search the techniques'),
          hint: t('Search: flèche, parry 4, une-deux…'),
          value: filters.q,
          change: (q) => this.#filter({ q }),
        })}
      </header>
      ${this.#categories()}
      <div class="filters">
        <p class="ruled label" role="status">
          ${say(found.length === techniques.length ? plural(found.length, '{count} technique', '{count} techniques') : msg('{found} of {all} techniques', { found: found.length, all: techniques.length }))}
        </p>
        <div class="menus">
          ${this.#menu('level', t('Level'), t('Any level|a narrow menu'))}
          ${this.#menu('line', t('Line'), t('Any line'))} ${this.#menu('status', t('Status'), t('Any status'))}
        </div>
      </div>
      ${found.length ? nothing : this.#nothing()}
      <ul class="cards">
        ${repeat(all, ({ id }) => id, item)}
      </ul>`;
  }

  #categories(): TemplateResult {
    const chosen = this.filters.category;
    const button = (value: string, content: unknown) =>
      html`<button
        class="button"
        aria-pressed=${value === chosen}
        @click=${() => this.#filter({ category: value === chosen ? '' : value })}
      >
        ${content}
      </button>`;
    return html`<div class="chips categories" role="group" aria-label=${t('Category')}>
      ${button('', t('All|techniques'))}
      ${FILTERS.category.map(({ value, label }) => button(value, [categoryIcon(value), label]))}
    </div>`;
  }

  #menu(name: 'level' | 'line' | 'status', label: string, any: string): TemplateResult {
    return selectField<string>({
      label,
      bare: true,
      choices: [{ value: '', label: any }, ...FILTERS[name]],
      value: this.filters[name],
      choose: (value) => this.#filter({ [name]: value }),
    });
  }

  #nothing(): TemplateResult {
    const { q } = this.filters;
    const isUnknown = !searchTechniques(q).length;
    const nearest = nearestTechnique(q);
    const clear = () => {
      this.#filter({ ...NO_FILTERS, q: isUnknown ? '' : q });
      this.renderRoot.querySelector('input')!.focus();
    };
    return html`<div class="nothing">
      <p class="display">
        ${isUnknown ? t('Nothing is called “{text}”', { text: q.slice(0, 60) }) : t('Nothing passes these filters')}
      </p>
      <p class="chips">
        ${isUnknown ? html`<a class="button primary" href="#/learn/${nearest.id}">${t('Nearest: {name}', { name: translated(nearest.name) })}</a>` : nothing}
        <button class="button" @click=${clear}>${isUnknown ? t('Show all') : t('Clear the filters')}</button>
      </p>
    </div>`;
  }

  #filter(change: Partial<Filters>): void {
    this.filters = { ...this.filters, ...change };
    replaceAddress(hashOf('/learn', this.filters));
  }
}
