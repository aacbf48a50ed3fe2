import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Category } from '../../../content/index.ts';
import {
  AMOUNTS_TO,
  CARD_TIMINGS,
  deal,
  legalMoves,
  moveOf,
  MOST_SLICES,
  MOVES,
  refusalOfCard,
  roleOf,
  ROLES,
  type Card,
  type CardTiming,
  type Outlook,
  type Side,
} from '../../../core/index.ts';
import { capitalised, nameOf } from '../../formats/wording.ts';
import { WordedElement } from '../../language/worded-element.ts';
import { inLanguage, rich, say, t, translated } from '../../language/words.ts';
import { legendOf, watchLegends } from '../../storage/keyboard.ts';
import { folded } from '../../storage/library.ts';
import { watchSettings } from '../../storage/settings.ts';
import { controls } from '../../theme/controls.ts';
import { selectField } from '../../theme/fields.ts';
import { isSecondPress, SECOND_PRESS_MS } from '../../theme/second-press.ts';
import { tokens } from '../../theme/tokens.ts';
import { categoryIcon, categoryStyles } from '../catalogue/category.ts';
import { lineOf } from './lines.ts';
import { cardStyles } from './styles.ts';
import { promptOf, ROLE_WORDS, shortNameOf, TIMING_LABELS, TIMING_LINES, titleOf } from './wording.ts';

const TIMING_KEYS: Readonly<Record<CardTiming, string>> = { early: 'KeyQ', 'on time': 'KeyW', late: 'KeyE' };

/** Every technique with all the words of `query` in its names or its kind. A name that starts so comes first. */
function search(query: string): string[] {
  const typed = folded(query).trim();
  const rank = (id: string): number =>
    ROLES.indexOf(roleOf(id)) - (typed && folded(nameOf(id)).startsWith(typed) ? 1000 - nameOf(id).length * 20 : 0);
  return MOVES.filter(({ id, names, aliases }) => {
    const text = folded(
      [id, names.en, names.fr, nameOf(id), shortNameOf(id), ...aliases, ROLE_WORDS[roleOf(id)].name].join(' '),
    );
    return typed.split(/\s+/).every((word) => text.includes(word));
  })
    .map(({ id }) => id)
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * One choice in Phrase Mode: a few cards that fit, and a search of all the rest.
 *
 * @fires choose - `detail` is the Card. It does not leave the shadow root.
 */
export class PisteBoutCards extends WordedElement {
  static override styles = [tokens, controls, categoryStyles, cardStyles];

  @property({ attribute: false }) outlook: Outlook | null = null;
  @property({ attribute: false }) side: Side = 'left';
  /** Whose choice it is, where there are two players. */
  @property({ attribute: false }) name = '';
  /** Which of the phrase's choices in measure it is. */
  @property({ attribute: false }) slice = 1;

  @state() private timing: CardTiming = 'on time';
  /** The footwork that joins a blade action. */
  @state() private feet = '';
  /** Null while the dealt cards are shown. */
  @state() private query: string | null = null;

  readonly #dealtAt = performance.now();

  constructor() {
    super();
    watchSettings(this);
    watchLegends(this);
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.renderRoot.querySelector('section')?.focus(options);
  }

  /** The cards on show, the legal ones first. */
  get #cards(): { card: Card; refusal: string | null }[] {
    const { outlook, query, feet } = this;
    if (!outlook) return [];
    const joined = (card: Card): Card =>
      feet && card.ids.length === 1 && moveOf(card.ids[0]!).layer === 'blade' ? { ids: [feet, ...card.ids] } : card;
    // A key must find what is on show, and the search goes by the reader's words.
    const found = query === null ? null : inLanguage(this.language, () => search(query));
    return (found?.map((id) => ({ ids: [id] })) ?? deal(outlook))
      .map((card) => ({ card: joined(card), refusal: refusalOfCard(card, outlook) }))
      .sort((a, b) => Number(a.refusal !== null) - Number(b.refusal !== null));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { outlook, query } = this;
    if (!outlook) return nothing;
    const cards = this.#cards;
    const footwork = legalMoves(outlook).filter((id) => moveOf(id).layer === 'feet');
    return html`<section tabindex="-1" aria-labelledby="prompt" data-side=${this.side} ?data-all=${query !== null}>
      <header>
        <h2 id="prompt" class="display">
          ${this.name ? html`<b>${t('{name}:', { name: this.name })}</b> ` : nothing}${promptOf(outlook)}
        </h2>
        ${outlook.situation === 'far' ? nothing : html`<span class="label">${t('Choice {number} of {most}', { number: this.slice, most: MOST_SLICES })}</span>`}
      </header>
      <div class="cards" role="group" aria-label=${t('Cards')}>
        ${cards.map(({ card, refusal }, n) => this.#card(card, refusal, query === null ? (n + 1) % 10 : null))}
        ${cards.length ? nothing : html`<p class="muted" role="status">${t('No technique has that name.')}</p>`}
      </div>
      <footer>
        <div class="chips" role="group" aria-label=${t('Timing|of a card')}>
          ${CARD_TIMINGS.map((timing) => this.#timing(timing))}
        </div>
        ${selectField({
          label: t('Footwork to join'),
          bare: true,
          choices: [
            { value: '', label: t('Feet: auto') },
            ...footwork.map((value) => ({
              value,
              label: t('Feet: {footwork}', { footwork: nameOf(value).toLowerCase() }),
            })),
          ],
          value: this.feet,
          choose: (feet) => (this.feet = feet),
        })}
        <div class="search">
          <input
            class="input"
            type="search"
            aria-label=${t('Search the techniques')}
            placeholder=${t('Search the techniques')}
            .value=${query ?? ''}
            @input=${({ target }: Event) => (this.query = (target as HTMLInputElement).value || null)}
          />
          <button
            class="button"
            aria-pressed=${query !== null}
            @click=${() => (this.query = query === null ? '' : null)}
          >
            ${t('Show all|the cards')}
          </button>
        </div>
        <p class="about muted">
          ${CARD_TIMINGS.map(
            (timing) =>
              html`<span id=${TIMING_KEYS[timing]} ?data-other=${timing !== this.timing}
                >${TIMING_LINES[timing](html`<b>${say(TIMING_LABELS[timing])}</b>`)}</span
              > `,
          )}
          <span
            >${rich('{feet} joins footwork of your choice to a blade card.', { feet: html`<b>${t('Feet|footwork')}</b>` })}</span
          >
        </p>
      </footer>
    </section>`;
  }

  #timing(timing: CardTiming): TemplateResult {
    return html`<button
      class="button"
      aria-pressed=${timing === this.timing}
      aria-describedby=${TIMING_KEYS[timing]}
      @click=${() => (this.timing = timing)}
    >
      ${say(TIMING_LABELS[timing])}<kbd aria-hidden="true">${legendOf(TIMING_KEYS[timing])}</kbd>
    </button>`;
  }

  #card(card: Card, refusal: string | null, key: number | null): TemplateResult {
    const id = card.ids.at(-1);
    // An ID starts with its category. The bare parry has none of its own.
    const category = (id === 'parry' ? AMOUNTS_TO[id]! : (id ?? 'FW')).slice(0, 2) as Category;
    const midway = this.outlook?.midway;
    return html`<button
      class="card"
      data-category=${category}
      aria-keyshortcuts=${key ?? nothing}
      ?disabled=${refusal !== null}
      @click=${() => this.#choose(card)}
    >
      <strong>${categoryIcon(category)}${titleOf(card, midway)}</strong>
      ${id && key === null && this.language !== 'fr' && moveOf(id).names.fr !== nameOf(id) ? html`<i class="muted" lang="fr">${moveOf(id).names.fr}</i>` : nothing}
      <span class="muted">${refusal ? `${capitalised(translated(refusal))}.` : lineOf(card, midway)}</span>
      ${key === null ? nothing : html`<kbd aria-hidden="true">${key}</kbd>`}
    </button>`;
  }

  #choose(card: Card): void {
    this.dispatchEvent(new CustomEvent('choose', { detail: { ...card, timing: this.timing } }));
  }

  /** A number struck twice must not play from the next hand. One struck over and over does, once that has been seen. */
  #isHasty(event: KeyboardEvent, at: number): boolean {
    const isSecond = isSecondPress(event, this.renderRoot.querySelectorAll('.card')[at]!);
    return isSecond && event.timeStamp - this.#dealtAt < SECOND_PRESS_MS;
  }

  /** Acts on a key that was pressed anywhere in the bout. Returns whether it was one of the cards'. */
  takeKey(event: KeyboardEvent): boolean {
    const field = this.renderRoot.querySelector('input')!;
    const searching = event.composedPath()[0] === field;
    const digit = searching || this.query !== null ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const at = digit ? (Number(digit) + 9) % 10 : searching && event.key === 'Enter' && this.query ? 0 : -1;
    const chosen = this.#cards[at];
    const timing = CARD_TIMINGS.find((name) => TIMING_KEYS[name] === event.code);
    if (event.repeat || event.isComposing) return false;
    if (chosen && !chosen.refusal) {
      if (!digit || !this.#isHasty(event, at)) this.#choose(chosen.card);
    } else if (event.key === 'Escape' && (searching || this.query !== null)) {
      this.query = null;
      this.focus();
    } else if (searching) return false;
    else if (event.key === '/') field.focus();
    else if (timing) this.timing = timing;
    else return false;
    return true;
  }
}
