import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { CATEGORIES, techniques } from '../../content/index.ts';
import {
  callCodeOf,
  endAt,
  PISTE_ZONES,
  READINGS,
  readingsOf,
  REVIEW_LIMITS,
  SCORERS,
  shiftedBy,
  TAG_ACTIONS,
  tagTime,
  withoutTag,
  withTag,
  type PhraseResult,
  type PisteZone,
  type Tag,
} from '../../core/index.ts';
import { awardTo, READING_LABELS, UNCHECKED } from '../formats/readings.ts';
import { ACTION_LABELS, ZONE_LABELS } from '../formats/review-wording.ts';
import type { Review } from '../formats/review.ts';
import { WordedElement } from '../language/worded-element.ts';
import { t, translated } from '../language/words.ts';
import type { PistePhrase } from '../phrase/phrase.ts';
import { selectField } from '../theme/fields.ts';
import { icon } from '../theme/icons.ts';
import { editorStyles } from './desk-styles.ts';
import type { Edits } from './edits.ts';
import type { Screen } from './screen.ts';
import { baseStyles } from './styles.ts';
import { awardOf, clockOf, nameIn, scoreOf } from './wording.ts';

/** A pause in typing. */
const SETTLE_MS = 800;

const notGiven = () => ({ value: '', label: t('Not given|a part of a tag') });
const actionChoices = () => [
  notGiven(),
  ...TAG_ACTIONS.map((value) => ({ value, label: ACTION_LABELS[value] })),
  ...techniques.map(({ id, name, category }) => ({
    value: id,
    label: translated(name),
    group: translated(CATEGORIES[category]),
  })),
];
const zoneChoices = () => [notGiven(), ...PISTE_ZONES.map((value) => ({ value, label: ZONE_LABELS[value] }))];

/**
 * One tag in full, and the account of a disputed touch.
 *
 * @slot - A button beside its heading.
 * @fires done - The user has finished with the tag.
 */
export class TagEditor extends WordedElement {
  static override styles = [baseStyles, editorStyles];

  @property({ attribute: false }) review!: Review;
  @property({ attribute: false }) tag!: Tag;
  @property({ attribute: false }) edits!: Edits;
  @property({ attribute: false }) screen: Screen | null = null;
  @property() theme = 'dark';

  /** The player brings the renderer with it, so it is fetched only for an account. */
  @state() private player: 'unwanted' | 'loading' | 'ready' | 'failed' = 'unwanted';
  /** The phrase of the account as it now reads. */
  @state() private played: PhraseResult | null = null;
  /** The call that the account had when the tag was opened. */
  #saved: Pick<Tag, 'called' | 'engine'> | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    // To a host page they would seem to be the review's own.
    for (const type of ['piste-ready', 'piste-error', 'piste-edit', 'piste-call'])
      this.addEventListener(type, (event) => event.stopPropagation());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#settling);
  }

  protected override willUpdate(): void {
    this.#saved ??= this.tag;
    if (this.tag.account && this.player === 'unwanted') this.#loadPlayer();
  }

  protected override render(): TemplateResult {
    const { review, tag } = this;
    const scorers = [
      ...SCORERS.map((value) => ({ value, label: nameIn(review, value) })),
      { value: 'none' as const, label: t('No touch') },
    ];
    return html`<div class="head">
        <slot></slot>
        <h3>${awardOf(review, tag)} <span class="muted">${clockOf(tag.time)} · ${scoreOf(review, tag.time)}</span></h3>
        <button class="button primary" @click=${this.#done}>${t('Done|with a tag')}</button>
      </div>
      <div class="fields">
        ${selectField({
          label: t('Who scored'),
          choices: scorers,
          value: tag.scorer ?? 'none',
          choose: (scorer) => this.#change({ scorer: scorer === 'none' ? null : scorer }),
        })}
        ${selectField({
          label: t('Where|of a tag'),
          choices: zoneChoices(),
          value: tag.zone ?? '',
          choose: (zone) => this.#change({ zone: zone as PisteZone }),
        })}
        ${selectField({ label: t('Action|of a tag'), choices: actionChoices(), value: tag.action ?? '', choose: (action) => this.#change({ action }) })}
        <label class="field note">
          <span class="label">${t('Note|of a tag')}</span>
          <textarea
            class="input"
            maxlength=${REVIEW_LIMITS.note}
            .value=${tag.note ?? ''}
            @input=${({ target }: Event) => this.#change({ note: (target as HTMLTextAreaElement).value }, 'note')}
          ></textarea>
        </label>
      </div>
      <div class="chips">
        ${this.player === 'unwanted' ? html`<button class="button" @click=${this.#loadPlayer}>${t('Dispute it')}</button>` : nothing}
        ${
          this.screen
            ? html`<button class="button" @click=${() => this.#change({ time: tagTime(this.screen!.time) })}>
                  ${t('Move it to this frame')}
                </button>
                <button class="button" @click=${this.#shiftAll}>${t('Move all tags with it')}</button>`
            : nothing
        }
        <button class="button quiet" @click=${this.#delete}>${icon('bin')}${t('Delete')}</button>
      </div>
      ${this.#renderAccount()}`;
  }

  #renderAccount(): unknown {
    const { player, review, tag, played } = this;
    if (player === 'unwanted') return nothing;
    if (player === 'loading') return html`<p class="muted" role="status">${t('Loading the player…')}</p>`;
    if (player === 'failed')
      return html`<p class="notice" role="alert">
        ${icon('warning')}${t('The player could not be loaded. Check the connection, then reload the page.')}
      </p>`;
    const isLeft = endAt(review, tag.time) === 'left';
    const [left, right] = (isLeft ? SCORERS : SCORERS.toReversed()).map((scorer) => nameIn(review, scorer));
    return html`<section aria-label=${t('The disputed touch')}>
      <p class="muted">
        ${t('Say what happened, as in “attack left is parried, riposte right, remise left”. Piste calls your words, and does not look at the video.')}
      </p>
      <p class="ends">
        <span data-side="left">${t('Left: {name}', { name: left! })}</span>
        <span data-side="right">${t('Right: {name}', { name: right! })}</span>
      </p>
      ${played && tag.account ? this.#renderCalls(played) : nothing}
      <piste-phrase
        editable
        theme=${this.theme}
        .phrase=${tag.account ?? ''}
        .called=${this.#saved?.called ?? ''}
        .engine=${this.#saved?.engine ?? ''}
        @keydown=${(event: Event) => event.stopPropagation()}
        @piste-edit=${this.#tell}
        @piste-ready=${this.#read}
        @piste-error=${this.#unread}
      ></piste-phrase>
    </section>`;
  }

  /** The player shows both readings only where they differ. Whoever disputes a touch wants to know that they agree. */
  #renderCalls(played: PhraseResult): TemplateResult {
    const calls = readingsOf(played);
    return html`<dl class="calls">
        ${READINGS.map(
          (reading) =>
            html`<div>
              <dt class="label">${READING_LABELS[reading]}</dt>
              <dd data-side=${calls[reading].touch ?? nothing}>${awardTo(calls[reading].touch)}</dd>
            </div>`,
        )}
      </dl>
      <p class="muted small">${translated(UNCHECKED)}</p>`;
  }

  #loadPlayer(): void {
    this.player = 'loading';
    import('../phrase/register.ts').then(
      () => (this.player = 'ready'),
      () => (this.player = 'failed'),
    );
  }

  #change(change: Partial<Tag>, typed?: string): void {
    const tag = { ...this.tag, ...change };
    this.edits.make((now) => withTag(now, tag), typed && `${typed} ${tag.id}`);
  }

  #tell({ detail: account }: CustomEvent<string>): void {
    this.#unread();
    // The player refuses a longer text, and says so.
    if (account.length > REVIEW_LIMITS.account) return;
    this.#saved = {};
    this.#change({ account, called: '', engine: '' }, 'account');
    // Other words may give the same phrase, which the player does not announce again.
    this.#settling = setTimeout(() => this.#read(), SETTLE_MS);
  }

  #unread(): void {
    clearTimeout(this.#settling);
    this.played = null;
  }

  /** Keeps the call with the account, so that a later engine that calls it otherwise shows both. */
  #read(): void {
    clearTimeout(this.#settling);
    const played = (this.played = this.renderRoot.querySelector<PistePhrase>('piste-phrase')!.result);
    // An error in the search is announced in a microtask, and takes the phrase away again.
    queueMicrotask(() => {
      if (!played || this.played !== played || !this.tag.account || this.tag.called) return;
      this.edits.note(this.tag.id, { called: callCodeOf(played), engine: played.engine });
    });
  }

  #shiftAll(): void {
    const seconds = tagTime(this.screen!.time) - this.tag.time;
    this.edits.make((now) => shiftedBy(now, seconds));
  }

  #delete(): void {
    const { id } = this.tag;
    this.#done();
    this.edits.make((now) => withoutTag(now, id));
  }

  #done(): void {
    this.dispatchEvent(new Event('done'));
  }
}
