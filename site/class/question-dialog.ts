import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Message } from '../../core/index.ts';
import { inWords } from '../../elements/formats/wording.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { say, t } from '../../elements/language/words.ts';
import type { Showing } from '../../elements/parts/clip-player/clip-player.ts';
import { reducesMotion } from '../../elements/storage/settings.ts';
import { controls } from '../../elements/theme/controls.ts';
import { iconButton } from '../../elements/theme/fields.ts';
import { icon } from '../../elements/theme/icons.ts';
import { tokens } from '../../elements/theme/tokens.ts';
import type { PhraseScene, Posed } from './paper.ts';
import { dialogStyles } from './styles.ts';
import type { Question } from './table.ts';
import { missedText, numberOf } from './wording.ts';

const RATE = 0.5;
const MOST_MISTAKES = 4;

/**
 * Puts one question to the class. It names no pupil, keeps the answer back until it is asked for, and stores nothing.
 *
 * @fires close - It has been closed.
 * @fires turn - Another question is wanted; `detail` is 1 for the next and -1 for the one before.
 */
export class QuestionDialog extends WordedElement {
  static override styles = [tokens, controls, dialogStyles];

  @property({ attribute: false }) question!: Question;
  /** Undefined until it has been set. */
  @property({ attribute: false }) posed: Posed | undefined;
  /** Why it cannot be. */
  @property({ attribute: false }) problem: Message | undefined;
  @property({ attribute: false }) isFirst = false;
  @property({ attribute: false }) isLast = false;

  @state() private isAnswered = false;

  #showing: Showing | undefined;
  #serial = 0;

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog')!;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('posed')) this.isAnswered = false;
    else if (!changed.has('isAnswered') && !changed.has('language')) return;
    const scene = this.posed?.scene;
    this.#showing = scene && 'play' in scene ? this.#showingOf(scene) : undefined;
  }

  protected override firstUpdated(): void {
    this.#dialog.showModal();
  }

  protected override render(): TemplateResult {
    const { question, posed } = this;
    const turn = (by: number) => () => this.dispatchEvent(new CustomEvent('turn', { detail: by }));
    return html`<dialog aria-labelledby="title" @close=${() => this.dispatchEvent(new Event('close'))}>
      <header>
        <h2 id="title">
          <span class="display">${numberOf(question)}</span>
          <span class="label">${missedText(question)}</span>
        </h2>
        ${iconButton('previous', t('Previous question'), turn(-1), { disabled: this.isFirst })}
        ${iconButton('next', t('Next question'), turn(1), { disabled: this.isLast })}
        ${iconButton('close', t('Close|a dialog'), () => this.#dialog.close())}
      </header>
      ${
        posed
          ? this.#stage(posed)
          : html`<p class="panel" role="status">${this.problem ? say(this.problem) : t('Setting the question…')}</p>`
      }
    </dialog>`;
  }

  #stage(posed: Posed): unknown {
    const { scene } = posed;
    if ('play' in scene)
      return html`<piste-clip-player .showing=${this.#showing}>${this.#panel(posed)}</piste-clip-player>`;
    const { exercise, seed, repetition } = scene;
    return html`${keyed(posed, html`<piste-exercise .exercise=${exercise()} .seed=${seed} .only=${repetition}></piste-exercise>`)}
    ${this.#panel(posed)}`;
  }

  #panel({ scene, solution, inWords }: Posed): TemplateResult {
    const { isAnswered } = this;
    const mistakes = this.question.mistakes.slice(0, MOST_MISTAKES);
    return html`<div class="panel">
      ${'prompt' in scene ? html`<h3 class="display">${say(scene.prompt)}</h3>` : nothing}
      <button
        class="button ${isAnswered || !('play' in scene) ? '' : 'primary'}"
        @click=${() => (this.isAnswered = !isAnswered)}
      >
        ${isAnswered ? t('Hide the answer') : t('Show the answer')}
      </button>
      <div role="status">
        ${isAnswered ? html`<p class="solution">${icon('check')}<strong>${solution()}</strong></p>` : nothing}
      </div>
      ${
        isAnswered && mistakes.length
          ? html`<h3 class="label">${t('Wrong answers')}</h3>
              <ul>
                ${mistakes.map(([code, count]) => html`<li><strong>${count} ×</strong> <span class="muted">${inWords(code)}</span></li>`)}
              </ul>`
          : nothing
      }
    </div>`;
  }

  #showingOf({ prompt, play }: PhraseScene): Showing {
    const { result, until } = play();
    const common = { scene: String(this.#serial++), rate: RATE, below: 'transport' } as const;
    const opens = reducesMotion() ? 'at-start' : 'playing';
    if (this.isAnswered) return { ...common, opens, clips: [{ result, description: inWords(result) }] };
    return { ...common, opens, until, hide: ['moves', 'call'], clips: [{ result, description: say(prompt) }] };
  }
}
