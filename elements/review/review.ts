import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { msg, WordedError, type Message } from '../../core/index.ts';
import { uncurl } from '../formats/host-text.ts';
import { LIMIT_MESSAGES, limitPassedBy, type Review, type VideoMark } from '../formats/review.ts';
import { WordedElement } from '../language/worded-element.ts';
import { say, t } from '../language/words.ts';
import type { Linker } from '../parts/catalogue/links.ts';
import { isTyping, shortcutDialog, shortcutStyles, showShortcuts } from '../playback/shortcuts.ts';
import { playerStyles } from '../playback/styles.ts';
import { MS_IN_A_DAY, today } from '../storage/drills.ts';
import { freshKey } from '../storage/library.ts';
import { listReviews, reviews, savedReview, saveReviews } from '../storage/reviews.ts';
import { watchSettings } from '../storage/settings.ts';
import { watch } from '../storage/watch.ts';
import { iconButton } from '../theme/fields.ts';
import { icon } from '../theme/icons.ts';
import { exportCsv } from './bout-list.ts';
import type { Desk } from './desk.ts';
import { detailField } from './details.ts';
import type { Entry } from './scopes.ts';
import { REVIEW_SHORTCUTS } from './shortcuts.ts';
import { baseStyles, reviewStyles } from './styles.ts';
import { dayOf, scoreOf, titleOf } from './wording.ts';

const NOT_HERE = msg(
  'That bout is not in this browser. Bouts are kept where they were tagged: export them there, and import them here.',
);

const boutsIn = ({ print }: VideoMark): Entry[] => listReviews().filter(([, { video }]) => video?.print === print);

/**
 * Tags the touches of a real bout, from a local video or live, shows what costs most, and leads to the cure. The video
 * is never uploaded or copied. A host's Content-Security-Policy must allow `media-src blob:` for it to play.
 *
 * @fires piste-ready - The review is on show.
 * @fires piste-change - The user opened a bout, or left one; `detail` is the new value of `bout`.
 * @fires piste-error - A video or a CSV file was refused, or `bout` names none; `detail` is the Error.
 * @csspart bouts - The list of bouts.
 * @csspart video - The video with its controls.
 * @csspart pad - The buttons that tag a touch.
 * @csspart findings - The sentences, the pictures and the cure.
 */
export class PisteReview extends WordedElement {
  static override styles = [baseStyles, playerStyles, shortcutStyles, reviewStyles];

  /** The key of the bout that is open, among those kept in this browser. With none, they are listed. */
  @property() bout = '';
  /** `dark` or `light`. */
  @property() theme = 'dark';
  /** Turns the names of techniques into links to pages. */
  @property({ attribute: false }) linker: Linker | null = null;

  @state() private refusal: Message | null = null;
  /** A video that was opened to start a bout, and that has bouts already. */
  @state() private known: VideoMark | null = null;

  constructor() {
    super();
    watch(this, reviews.store);
    watchSettings(this);
    this.addEventListener('keydown', (event) => {
      if (event.key !== '?' || isTyping(event)) return;
      event.preventDefault();
      showShortcuts(this.renderRoot);
    });
  }

  get #desk(): Desk | null {
    return this.renderRoot.querySelector<Desk>('piste-review-desk');
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, uncurl(this, name, value));
  }

  /** Puts the focus where the keys of tagging act, if a bout is open. */
  override focus(options?: FocusOptions): void {
    this.#desk?.focus(options);
  }

  protected override firstUpdated(): void {
    this.#send('piste-ready', null);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('bout') && this.bout && !savedReview(this.bout))
      this.#send('piste-error', new WordedError(NOT_HERE));
  }

  protected override render(): TemplateResult {
    const review = savedReview(this.bout);
    const key = review ? this.bout : '';
    return html`<piste-storage-notice></piste-storage-notice> ${keyed(
        key,
        html`${review ? this.#renderBout(key, review) : this.#renderStart()}
          <piste-review-findings
            exportparts="findings"
            .bout=${key}
            .linker=${this.linker}
            @reel=${() => this.#desk?.pause()}
          ></piste-review-findings>`,
      )}
      ${shortcutDialog(this.renderRoot, REVIEW_SHORTCUTS)}`;
  }

  #renderStart(): TemplateResult {
    const problem = this.refusal || (this.bout && NOT_HERE);
    return html`${problem ? html`<p class="notice" role="alert">${icon('warning')}${say(problem)}</p>` : nothing}
      <section class="start" aria-labelledby="start">
        <h2 class="display" id="start">${t('Review a bout')}</h2>
        <p class="muted">${t('Tag each touch, see what beats you, and get the cure.')}</p>
        <piste-review-file
          label=${t('Open a video')}
          @opened=${({ detail }: CustomEvent<VideoMark>) => this.#take(detail)}
        >
          <button class="button big" @click=${() => this.#begin()}>${t('Tag live')}</button>
        </piste-review-file>
        <div role="status">${this.known && this.#renderKnown(this.known)}</div>
      </section>
      <piste-review-bouts
        exportparts="bouts"
        @open=${({ detail }: CustomEvent<string>) => this.#open(detail)}
      ></piste-review-bouts>`;
  }

  #renderKnown(video: VideoMark): TemplateResult {
    const resume = ([key, review]: Entry) =>
      html`<button class="button" @click=${() => this.#open(key)}>
        ${t('Go on with {title}, {score}', { title: titleOf(review), score: scoreOf(review) })}
      </button>`;
    return html`<div class="known">
      <p>${t('You have tagged {name} before.', { name: video.name })}</p>
      ${boutsIn(video).map(resume)}
      <button class="button" @click=${() => this.#begin(video)}>${t('Start another bout in it')}</button>
    </div>`;
  }

  #take(video: VideoMark): void {
    if (boutsIn(video).length) this.known = video;
    else this.#begin(video);
  }

  #renderBout(key: string, review: Review): TemplateResult {
    const fileName = `${titleOf(review)} ${review.date}`;
    return html`<div class="bar" @keydown=${this.#leaveName}>
        <button class="button quiet" @click=${() => this.#open('')}>${icon('previous')}${t('Bouts')}</button>
        <h2 class="spoken">${titleOf(review)}</h2>
        ${detailField(key, review, 'opponent')}
        ${iconButton('keys', t('Keys of a review'), () => showShortcuts(this.renderRoot))}
      </div>
      <piste-review-desk exportparts="video, pad" .key=${key} theme=${this.theme ?? 'dark'}></piste-review-desk>
      <details class="about">
        <summary>
          ${t('About this bout')}
          <span class="muted">${[dayOf(review.date), review.event].filter(Boolean).join(' · ')}</span>
        </summary>
        <div class="fields">
          ${(['event', 'date', 'fencer'] as const).map((detail) => detailField(key, review, detail))}
        </div>
        <button class="button" @click=${() => exportCsv([[key, review]], fileName, this.language)}>
          ${icon('download')}${t('Export this bout as CSV')}
        </button>
      </details>`;
  }

  #leaveName(event: KeyboardEvent): void {
    if (event.key === 'Enter' && isTyping(event)) this.#desk?.reveal('nearest');
  }

  /** A pool's bouts come one after another, so a new bout takes the event and the fencer of that day's last. */
  #begin(video?: VideoMark): void {
    const limit = limitPassedBy([...Object.values(reviews.get()), { tags: [] }]);
    this.refusal = limit === 'bouts' ? LIMIT_MESSAGES.bouts : null;
    if (this.refusal) return;
    const date = new Date(today() * MS_IN_A_DAY).toISOString().slice(0, 10);
    const { event = '', fencer = '' } = listReviews().find(([, other]) => other.date === date)?.[1] ?? {};
    const key = freshKey();
    saveReviews({
      [key]: {
        fencer,
        opponent: '',
        event,
        date,
        end: 'left',
        changes: [],
        tags: [],
        ...(video && { video }),
        changed: 0,
      },
    });
    void this.#open(key);
  }

  async #open(key: string): Promise<void> {
    [this.bout, this.refusal, this.known] = [key, null, null];
    this.#send('piste-change', key);
    await this.updateComplete;
    await this.#desk?.updateComplete;
    this.#desk?.reveal('nearest');
  }

  #send(type: `piste-${string}`, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
