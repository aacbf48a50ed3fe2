import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { messageOf, type Message } from '../../core/index.ts';
import type { VideoMark } from '../formats/review.ts';
import { WordedElement } from '../language/worded-element.ts';
import { rich, say, t } from '../language/words.ts';
import { icon } from '../theme/icons.ts';
import { baseStyles, requestStyles } from './styles.ts';
import { compare, keepOpen, markOf } from './video-file.ts';
import { clockOf } from './wording.ts';

const described = ({ name, seconds }: VideoMark): string => (seconds ? `${name} (${clockOf(seconds, 0)})` : name);

/**
 * Asks for a video, and notices one that will not play or is not the one wanted.
 *
 * @slot - Buttons beside its own.
 * @fires opened - A file is open; `detail` is its mark.
 */
export class FileRequest extends WordedElement {
  static override styles = [baseStyles, requestStyles];

  /** The video that was tagged, if there has been one. */
  @property({ attribute: false }) wanted: VideoMark | undefined;
  @property() label = '';
  /** The bout is being tagged without one. */
  @property({ attribute: false }) isOptional = false;

  @state() private problem: Message | null = null;
  @state() private other: { file: File; mark: VideoMark } | null = null;
  @state() private isOpening = false;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('wanted') && changed.get('wanted')?.print !== this.wanted?.print)
      [this.problem, this.other] = [null, null];
  }

  protected override render(): TemplateResult {
    const { wanted, other, problem } = this;
    const choose = () => this.renderRoot.querySelector('input')!.click();
    return html`<div class="request" @dragover=${(event: Event) => event.preventDefault()} @drop=${this.#drop}>
      ${wanted && !other ? html`<p>${rich('To watch this bout, choose {video} again.', { video: html`<strong>${described(wanted)}</strong>` })}</p>` : nothing}
      ${wanted && other ? html`<p class="notice" role="alert">${icon('warning')}${this.#difference(wanted, other.mark)}</p>` : nothing}
      ${problem ? html`<p class="notice" role="alert">${icon('warning')}${say(problem)}</p>` : nothing}
      <div class="chips">
        <button class="button big ${this.isOptional ? '' : 'primary'}" aria-busy=${this.isOpening} @click=${choose}>
          ${icon('camera')}${other ? t('Choose another|video') : this.label || t('Choose the video')}
        </button>
        ${other ? html`<button class="button big" @click=${() => this.#take(other.file, other.mark)}>${t('Use this one|video')}</button>` : nothing}
        <slot></slot>
      </div>
      <p class="muted small" role="status">
        ${this.isOpening ? t('Opening…') : t('The video stays on your device. It is never uploaded or copied.')}
      </p>
      <input type="file" accept="video/*,.mov,.mkv,.mts" aria-label=${t('Video file')} hidden @change=${this.#chosen} />
    </div>`;
  }

  #difference(wanted: VideoMark, given: VideoMark): string {
    const files = { given: described(given), wanted: described(wanted) };
    return compare(wanted, given) === 'same-length'
      ? t('{given} is not the file that you tagged, {wanted}. It has the same length, so it may be a copy.', files)
      : t('{given} is not the file that you tagged, {wanted}. Your tags may not line up with it.', files);
  }

  #drop(event: DragEvent): void {
    event.preventDefault();
    void this.#open(event.dataTransfer?.files[0]);
  }

  #chosen({ target }: Event): void {
    const input = target as HTMLInputElement;
    void this.#open(input.files?.[0]);
    input.value = '';
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    [this.problem, this.other, this.isOpening] = [null, null, true];
    try {
      const mark = await markOf(file);
      if (!this.wanted || compare(this.wanted, mark) === 'same') this.#take(file, mark);
      else this.other = { file, mark };
    } catch (error) {
      this.problem = messageOf(error);
      this.dispatchEvent(new CustomEvent('piste-error', { detail: error, bubbles: true, composed: true }));
    } finally {
      this.isOpening = false;
    }
  }

  #take(file: File, mark: VideoMark): void {
    this.other = null;
    keepOpen(mark, file);
    this.dispatchEvent(new CustomEvent('opened', { detail: mark }));
  }
}
