import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { messageOf, msg, plural, REVIEW_LIMITS, WordedError, type Message } from '../../core/index.ts';
import { quoted } from '../formats/csv-reading.ts';
import { csvFile } from '../formats/csv.ts';
import { download, fileNameOf } from '../formats/download.ts';
import { ImportError, textOfFile } from '../formats/file-text.ts';
import { rowsOfReviews } from '../formats/review-csv.ts';
import { readReviews } from '../formats/review-reading.ts';
import { gistOf, LIMIT_MESSAGES, limitPassedBy, type Reviews } from '../formats/review.ts';
import { WordedElement } from '../language/worded-element.ts';
import { inLanguage, say, t } from '../language/words.ts';
import { deleteReview, listReviews, reviews, savedReview, saveReviews } from '../storage/reviews.ts';
import { watch } from '../storage/watch.ts';
import { iconButton } from '../theme/fields.ts';
import { icon } from '../theme/icons.ts';
import type { Entry } from './scopes.ts';
import { baseStyles } from './styles.ts';
import { dayOf, scoreOf, titleOf } from './wording.ts';

/** How many bouts are listed at first, and how many more at each asking. */
const LISTED = { first: 6, more: 50 };

const NOT_STORED = msg(
  'This browser’s storage is full or blocked, so they last only until you close the page. Keep the file.',
);

const styles = css`
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 14px 12px;
    border-top: 1px solid var(--_line);
  }

  li {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--_line);
  }

  li .row {
    border: 0;
  }

  .notice {
    flex-wrap: wrap;
    align-items: center;
  }

  .notice > span {
    flex: 1 1 200px;
  }
`;

export const exportCsv = (bouts: readonly Entry[], title: string, language: string): void =>
  inLanguage(language, () => download(csvFile(rowsOfReviews(bouts)), fileNameOf(title, 'csv')));

/**
 * The tagged bouts, and their way to a spreadsheet and back.
 *
 * @fires open - A bout was chosen; `detail` is its key.
 */
export class BoutList extends WordedElement {
  static override styles = [baseStyles, styles];

  @state() private listed = LISTED.first;
  @state() private report: { sentences: Message[]; failed?: boolean } | null = null;
  /** Bouts of an imported file that are not as they are kept here. */
  @state() private differing: Reviews = {};
  /** The latest last. Each can be brought back until the list is left. */
  @state() private deleted: Entry[] = [];

  constructor() {
    super();
    watch(this, reviews.store);
  }

  protected override render(): TemplateResult {
    const [bouts, name] = [listReviews(), t('piste reviews|a file’s name')];
    const choose = () => this.renderRoot.querySelector('input')!.click();
    return html`<section part="bouts" aria-labelledby="bouts">
      <h2 class="label" id="bouts">
        ${bouts.length ? say(plural(bouts.length, '{count} bout', '{count} bouts')) : t('No bouts yet')}
      </h2>
      ${
        bouts.length
          ? html`<ul>
              ${repeat(
                bouts.slice(0, this.listed),
                ([key]) => key,
                (entry) => this.#renderBout(entry),
              )}
            </ul>`
          : nothing
      }
      <div class="chips">
        ${bouts.length > this.listed ? html`<button class="button" @click=${() => (this.listed += LISTED.more)}>${t('Show more|bouts')}</button>` : nothing}
        ${bouts.length ? html`<button class="button" @click=${() => exportCsv(bouts, name, this.language)}>${icon('download')}${t('Export CSV')}</button>` : nothing}
        <button class="button" @click=${choose}>${icon('upload')}${t('Import CSV')}</button>
        <input type="file" aria-label=${t('CSV file')} hidden @change=${this.#import} />
      </div>
      <div role="status">${this.#renderReport()}</div>
      <p class="muted small">
        ${t('Tags are saved in this browser as you make them, and are part of the export in Settings. It keeps up to {most} bouts.', { most: REVIEW_LIMITS.bouts })}
      </p>
    </section>`;
  }

  #renderBout(entry: Entry): TemplateResult {
    const [key, review] = entry;
    const details = [dayOf(review.date), review.event, review.video?.name ?? t('Live|a bout with no video')]
      .filter(Boolean)
      .join(' · ');
    const remove = (): void => {
      deleteReview(key);
      [this.deleted, this.report] = [[...this.deleted, entry], null];
    };
    return html`<li>
      <button class="row" @click=${() => this.dispatchEvent(new CustomEvent('open', { detail: key }))}>
        <b class="score">${scoreOf(review)}</b>
        <span class="words"><strong>${titleOf(review)}</strong> <span class="note muted">${details}</span></span>
      </button>
      ${iconButton('bin', t('Delete {title}, {score}', { title: titleOf(review), score: scoreOf(review) }), remove)}
    </li>`;
  }

  #renderReport(): TemplateResult {
    const { report, deleted, differing } = this;
    const [last, count] = [deleted.at(-1), Object.keys(differing).length];
    const restore = (): void => {
      saveReviews(Object.fromEntries([last!]));
      this.deleted = deleted.slice(0, -1);
    };
    const settle = (isTaken: boolean): void => {
      const failed = isTaken && !saveReviews(differing);
      const taken = plural(
        count,
        '{count} bout is now as the file has it.',
        '{count} bouts are now as the file has them.',
      );
      this.report = { sentences: [failed ? NOT_STORED : isTaken ? taken : msg('Your own were kept.')], failed };
      this.differing = {};
    };
    return html`${last ? html`<p class="notice"><span>${t('Deleted {title}, {score}.', { title: titleOf(last[1]), score: scoreOf(last[1]) })}</span><button class="button" @click=${restore}>${t('Undo')}</button></p>` : nothing}
    ${report ? html`<p class="notice">${icon(report.failed ? 'warning' : 'check')}<span>${report.sentences.map(say).join(' ')}</span></p>` : nothing}
    ${
      count
        ? html`<p class="notice">
            <span
              >${say(plural(count, '{count} bout in the file differs from the one kept here.', '{count} bouts in the file differ from those kept here.'))}</span
            >
            <button class="button" @click=${() => settle(true)}>${t('Use the file’s')}</button>
            <button class="button" @click=${() => settle(false)}>${t('Keep mine')}</button>
          </p>`
        : nothing
    }`;
  }

  async #import({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    [this.report, this.differing] = [null, {}];
    try {
      this.#take(await textOfFile(file));
    } catch (error) {
      if (!(error instanceof ImportError || error instanceof WordedError)) throw error;
      this.report = {
        sentences: [msg('{name} was not imported, and nothing has changed.', { name: file.name }), messageOf(error)],
        failed: true,
      };
      this.dispatchEvent(new CustomEvent('piste-error', { detail: error, bubbles: true, composed: true }));
    } finally {
      input.value = '';
    }
  }

  /** New bouts are added at once. None that is here is replaced without asking. */
  #take(text: string): void {
    const { bouts, unknown } = readReviews(text, reviews.get());
    const given = Object.entries(bouts);
    const limit = limitPassedBy(Object.values({ ...reviews.get(), ...bouts }));
    if (limit) throw new WordedError(LIMIT_MESSAGES[limit]);
    const fresh = given.filter(([key]) => !savedReview(key));
    const differing = given.filter(([key, review]) => savedReview(key) && gistOf(savedReview(key)!) !== gistOf(review));
    const same = given.length - fresh.length - differing.length;
    const failed = fresh.length > 0 && !saveReviews(Object.fromEntries(fresh));
    const sentences = [
      fresh.length && plural(fresh.length, 'Added {count} bout.', 'Added {count} bouts.'),
      failed && NOT_STORED,
      same && plural(same, '{count} bout was already here.', '{count} bouts were already here.'),
      unknown.length && msg('These columns were left out: {names}.', { names: unknown.slice(0, 10).map(quoted) }),
    ].filter((sentence) => typeof sentence === 'object');
    this.report = sentences.length ? { sentences, failed } : null;
    this.differing = Object.fromEntries(differing);
  }
}
