import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Technique, Term } from '../../../content/index.ts';
import { nameOf, PHASE_LABELS } from '../../formats/wording.ts';
import { WordedElement } from '../../language/worded-element.ts';
import { rich, t, translated } from '../../language/words.ts';
import { noteOpened, study } from '../../storage/study.ts';
import { watch } from '../../storage/watch.ts';
import { controls } from '../../theme/controls.ts';
import { icon } from '../../theme/icons.ts';
import { tokens } from '../../theme/tokens.ts';
import { bookOnlyTag } from '../catalogue/book-only.ts';
import { categoryIcon, categoryStyles } from '../catalogue/category.ts';
import { headword } from '../catalogue/headword.ts';
import { linkTo, type Linker, type Place, type Navigation } from '../catalogue/links.ts';
import { farEnd, matchupsOf, techniqueById, type Direction } from '../catalogue/lookup.ts';
import { RELIABILITY_LABELS, reliabilityBars, reliabilityStyles } from '../catalogue/reliability.ts';
import { assessment } from './assessment.ts';
import { coachingStyles } from './styles.ts';
import { gloss, termsNaming } from './terms.ts';

const section = (title: string, content: unknown): TemplateResult =>
  html`<section>
    <h3 class="label">${title}</h3>
    ${content}
  </section>`;

/**
 * What a coach says about a technique. It plays nothing: it asks its owner to, by events.
 *
 * @fires choose-step - `detail` is the index of the step.
 * @fires choose-error - `detail` is the index of the error to show, or null for none.
 * @fires choose-place - With no linker, another technique or a counter was chosen; `detail` is the `Place`.
 */
export class PisteCoaching extends WordedElement {
  static override styles = [tokens, controls, categoryStyles, reliabilityStyles, coachingStyles];

  @property({ attribute: false }) technique: Technique | null = null;
  /** The step that the playhead is in. */
  @property({ attribute: false }) step = -1;
  /** The error on show. */
  @property({ attribute: false }) error: number | null = null;
  @property({ attribute: false }) linker: Linker | null = null;

  @state() private term: Term | null = null;
  /** The terms marked so far in this render. */
  #seen = new Set<Term>();

  constructor() {
    super();
    watch(this, study.store);
    this.addEventListener('keydown', ({ key }) => key === 'Escape' && (this.term = null));
  }

  get #navigation(): Navigation {
    return { linker: this.linker, open: (place) => this.#send('choose-place', place) };
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('technique') || !this.technique) return;
    this.term = null;
    noteOpened(this.technique.id);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { technique } = this;
    if (!technique) return nothing;
    const { id, description, whenToUse, tacticalNotes, rowNotes, againstLeftHander, prerequisites } = technique;
    this.#seen = termsNaming(id);
    return html`<section class="lead" aria-label=${t('What it is')}>${this.#prose(description)}</section>
      ${section(t('When to use it'), this.#prose(whenToUse))} ${section(t('Step by step'), this.#steps(technique))}
      ${section(t('Common errors'), this.#errors(technique))} ${section(t('Tactics'), this.#prose(tacticalNotes))}
      ${section(t('Right of way'), this.#prose(rowNotes))}
      ${againstLeftHander ? section(t('Against a left-hander'), this.#oppositeHands(againstLeftHander)) : nothing}
      ${prerequisites.length ? section(t('Learn first'), this.#prerequisites(technique)) : nothing}
      ${this.#matchups(t('Beaten by'), technique, 'counteredBy')}
      ${this.#matchups(t('Beats|wins against'), technique, 'counters')}
      <piste-storage-notice></piste-storage-notice>
      ${assessment(id)}`;
  }

  /** A paragraph whose glossary terms open underneath it. Unlike a tooltip, that works by touch and covers nothing. */
  #prose(text: string): TemplateResult {
    const runs = gloss(translated(text), this.#seen);
    const open = runs.some((run) => typeof run !== 'string' && run.term === this.term) ? this.term : null;
    const use = ({ term, text }: { term: Term; text: string }) =>
      // prettier-ignore
      html`<button class="term" aria-expanded=${term === open} @click=${() => (this.term = term === open ? null : term)}>${text}</button>`;
    return html`<div class="prose">
      <p>${runs.map((run) => (typeof run === 'string' ? run : use(run)))}</p>
      <div aria-live="polite">${open ? this.#definition(open) : nothing}</div>
    </div>`;
  }

  #definition(term: Term): TemplateResult {
    const { definition, technique } = term;
    return html`<p class="definition">
      ${headword(term)}<br />${translated(definition)}
      ${technique ? linkTo(this.#navigation, { view: 'learn', technique }, 'more', t('See it')) : nothing}
    </p>`;
  }

  #oppositeHands(text: string): TemplateResult {
    return html`${this.#prose(text)}
      <p class="muted">${t('If you are left-handed, this is how to fence a right-hander.')}</p>`;
  }

  #steps({ steps }: Technique): TemplateResult {
    const choose = (index: number) => (event: Event) => {
      if (!(event.target as Element).closest('.term, .definition')) this.#send('choose-step', index);
    };
    return html`<ol class="steps">
      ${steps.map(
        ({ phase, text }, index) =>
          html`<li aria-current=${index === this.step ? 'step' : nothing} @click=${choose(index)}>
            <button
              class="number"
              aria-label=${t('Go to step {number}, {phase}', { number: index + 1, phase: PHASE_LABELS[phase].toLowerCase() })}
            >
              ${index + 1}
            </button>
            <div>
              ${phase === steps[index - 1]?.phase ? nothing : html`<span class="label phase">${PHASE_LABELS[phase]}</span>`}
              ${this.#prose(text)}
            </div>
          </li>`,
      )}
    </ol>`;
  }

  #errors({ commonErrors }: Technique): TemplateResult {
    const toggle = (index: number) =>
      html`<button
        class="button"
        aria-pressed=${index === this.error}
        @click=${() => this.#send('choose-error', index === this.error ? null : index)}
      >
        ${icon('layers')}${rich('Show error{number}', { number: html`<span class="spoken"> ${index + 1}</span>` })}
      </button>`;
    return html`<ul class="errors">
      ${commonErrors.map(
        ({ text, phrase }, index) =>
          html`<li>
            ${icon('close')}
            <div>${this.#prose(text)}${phrase ? toggle(index) : nothing}</div>
          </li>`,
      )}
    </ul>`;
  }

  #prerequisites({ prerequisites }: Technique): TemplateResult {
    const learned = html`${icon('check')}<span class="spoken">${t('(learned)')}</span>`;
    return html`<div class="chips">
      ${prerequisites.map((id) =>
        this.#chip(techniqueById(id), { view: 'learn', technique: id }, study.get()[id]?.learned ? learned : nothing),
      )}
    </div>`;
  }

  #matchups(title: string, technique: Technique, direction: Direction): TemplateResult | typeof nothing {
    const chips = matchupsOf(technique, direction).map((matchup) => {
      const { loser, winner, counter } = matchup;
      const place: Place = { view: 'counters', technique: loser.id, counter: winner.id };
      const tag = html`${reliabilityBars(counter.reliability)}<span class="spoken"
          >(${RELIABILITY_LABELS[counter.reliability]})</span
        >${bookOnlyTag(counter.bookOnly)}`;
      return this.#chip(farEnd(matchup, direction), place, tag, translated(counter.why));
    });
    return chips.length ? section(title, html`<div class="chips">${chips}</div>`) : nothing;
  }

  #chip({ id, category }: Technique, place: Place, mark: unknown, title?: string): TemplateResult {
    return linkTo(this.#navigation, place, 'button', html`${categoryIcon(category)}${nameOf(id)} ${mark}`, title);
  }

  #send(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
