import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { msg, plural, type Message } from '../../core/index.ts';
import { download, fileNameOf } from '../formats/download.ts';
import { handInLink } from '../formats/hand-in.ts';
import { HOMEWORK_LIMITS, questionsIn, tidyName, type Task } from '../formats/homework.ts';
import { WordedElement } from '../language/worded-element.ts';
import { inLanguage, say, t } from '../language/words.ts';
import { qrOf, qrPicture } from '../parts/share/qr.ts';
import { sheets } from '../storage/homework.ts';
import { watch } from '../storage/watch.ts';
import { controls } from '../theme/controls.ts';
import { icon } from '../theme/icons.ts';
import { tokens } from '../theme/tokens.ts';
import { $previews, type AnswerSheet } from './answer-sheet.ts';
import { handInStyles } from './hand-in-styles.ts';
import { answeredText, headingOf } from './outline.ts';
import { wordingOf } from './supplied.ts';

/**
 * The end of a lesson that asks questions: what is left to answer, and the link that hands the answers in.
 *
 * @fires seek - The pupil wants a task; `detail` is it.
 * @internal
 */
export class HandInPanel extends WordedElement {
  static override styles = [tokens, controls, handInStyles];

  @property({ attribute: false }) sheet!: AnswerSheet;
  @property({ attribute: false }) site: string | null = null;

  @state() private isNameless = false;
  @state() private report: { link: string; said: Message } | null = null;

  constructor() {
    super();
    watch(this, sheets.store, $previews);
  }

  protected override render(): TemplateResult {
    const { sheet } = this;
    const { sent, answered, attempt, homework } = sheet;
    const size = questionsIn(homework.tasks);
    return html`<header>
        <h3 class="display">${t('Homework')}</h3>
        <p class="label">${answeredText(answered, size)}</p>
      </header>
      <ul>
        ${homework.tasks.map((task) => this.#task(task))}
      </ul>
      <p class="muted">
        ${t('Your first answer to each question is the one that you hand in. Going again is practice.')}
      </p>
      ${attempt > 1 ? html`<p class="muted">${t('This is try {attempt} in this browser, and your coach will see that.', { attempt })}</p>` : nothing}
      ${
        sheet.isKept
          ? nothing
          : html`<p class="notice">
              ${icon('warning')}${t('This browser is not keeping your answers. Hand them in before you close this page.')}
            </p>`
      }
      <div class="signing">
        <label class="field">
          <span class="label">${t('Your name')}</span>
          <input
            class="input"
            dir="auto"
            autocomplete="name"
            maxlength=${HOMEWORK_LIMITS.name}
            aria-invalid=${this.isNameless}
            .value=${live(sheet.name)}
            @input=${this.#rename}
            @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && this.#handIn()}
          />
        </label>
        <button class="button ${sent ? '' : 'primary'}" @click=${this.#handIn}>${t('Hand in')}</button>
      </div>
      ${
        this.isNameless
          ? html`<p class="notice" role="alert">
              ${icon('warning')}${t('Give your name, so that your coach knows whose this is.')}
            </p>`
          : nothing
      }
      ${sent ? this.#ready(handInLink(sent, this.site), answered < size) : nothing}
      ${
        answered
          ? html`<details>
              <summary>${t('Start again|homework')}</summary>
              <p class="muted">
                ${t('This clears your answers. Your coach will see that the next hand-in is try {attempt}.', { attempt: attempt + 1 })}
              </p>
              <button class="button" @click=${() => sheet.startAgain()}>
                ${icon('replay')}${t('Clear my answers')}
              </button>
            </details>`
          : nothing
      }`;
  }

  #task(task: Task): TemplateResult {
    const { length } = this.sheet.answersTo(task);
    const left = task.size - length;
    return html`<li>
      <button @click=${() => this.dispatchEvent(new CustomEvent('seek', { detail: task }))}>
        <span class="number">${task.number}</span>
        <span class="name">${headingOf({ ...task, heading: wordingOf(this.sheet.homework.title)(task.heading) })}</span>
        <span class=${left ? 'muted' : 'done'}
          >${left ? say(plural(left, '{count} left|to answer', '{count} left|to answer')) : html`${icon('check')}${t('Done|a task')}`}</span
        >
      </button>
    </li>`;
  }

  #ready(link: string, isPartial: boolean): TemplateResult {
    return html`<section class="ready" aria-label=${t('Your hand-in')} tabindex="-1">
      <p>
        <strong>${t('It has not been sent yet.')}</strong>
        ${this.site ? t('Send this link to your coach, or show the code.') : t('Send this text to your coach, to paste into the Class page of Piste.')}
      </p>
      ${isPartial ? html`<p class="muted">${t('Some questions have no answer yet. You can go on, and hand in again.')}</p>` : nothing}
      <textarea
        class="input"
        readonly
        rows="3"
        spellcheck="false"
        aria-label=${t('Link to send')}
        .value=${link}
        @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
      ></textarea>
      <div class="chips">
        <button class="button primary" @click=${() => this.#copy(link)}>${icon('copy')}${t('Copy link')}</button>
        ${'share' in navigator ? html`<button class="button" @click=${() => this.#send(link)}>${icon('share')}${t('Send')}</button>` : nothing}
        <button class="button" @click=${() => this.#save(link)}>${icon('download')}${t('Save as a file')}</button>
      </div>
      <p role="status">${this.report?.link === link ? say(this.report.said) : nothing}</p>
      ${guard([link, this.language], () => {
        const code = qrOf(link);
        return code
          ? qrPicture(code, t('QR code of your hand-in'))
          : html`<p class="muted">${t('These answers are too long for a QR code. Send the link.')}</p>`;
      })}
    </section>`;
  }

  #rename({ target }: Event): void {
    this.isNameless = false;
    this.sheet.rename((target as HTMLInputElement).value.slice(0, HOMEWORK_LIMITS.name));
  }

  async #handIn(): Promise<void> {
    this.isNameless = !tidyName(this.sheet.name);
    if (!this.isNameless) this.sheet.handIn();
    await this.updateComplete;
    const next = this.renderRoot.querySelector<HTMLElement>(this.isNameless ? 'input' : '.ready');
    next?.focus({ preventScroll: true });
    (this.renderRoot.querySelector('[role=alert]') ?? next)?.scrollIntoView({ block: 'nearest' });
  }

  /** The clipboard is barred over plain http, and in some frames. */
  async #copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      this.report = { link, said: msg('Copied. Now paste it to your coach.') };
    } catch {
      this.renderRoot.querySelector('textarea')?.focus();
      this.report = { link, said: msg('This page may not use the clipboard. The link is selected: copy it yourself.') };
    }
  }

  async #send(link: string): Promise<void> {
    try {
      await navigator.share({ text: link });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await this.#copy(link);
    }
  }

  #save(link: string): void {
    const { title } = this.sheet.homework;
    const name = fileNameOf(`${this.sheet.name} ${inLanguage(this.language, () => wordingOf(title)(title))}`, 'txt');
    download(new Blob([`${link}\n`], { type: 'text/plain' }), name);
    this.report = { link, said: msg('Saved as {name}.', { name }) };
  }
}
