import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { formatIn, messageOf, msg, type Message } from '../../core/index.ts';
import { callInWords, inWords } from '../../elements/formats/wording.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { say, t } from '../../elements/language/words.ts';
import { controls } from '../../elements/theme/controls.ts';
import { icon } from '../../elements/theme/icons.ts';
import { tokens } from '../../elements/theme/tokens.ts';
import { hashOf } from '../parts/router.ts';
import { readRequest, type SheetOptions } from './request.ts';
import { drawSheet } from './sheet.ts';

const FIELDS = [
  ['counter', msg('Counter|the technique that beats')],
  ['error', msg('Error no.')],
  ['from', msg('From tick')],
  ['to', msg('To tick')],
  ['columns', msg('Columns')],
] as const;

const styles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: end;
  }

  .field {
    flex: 1 1 76px;
  }

  .subject {
    flex: 12 1 320px;
  }

  .subject .input {
    font-family: var(--_mono);
  }

  .sheet {
    overflow-x: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
  }

  canvas {
    display: block;
    width: 100%;
    /* Any smaller, and the captions cannot be read. */
    min-width: 1200px;
  }
`;

/** The contact sheet that `npm run film` writes, with its options in the address. */
export class LabPage extends WordedElement {
  static override styles = [tokens, controls, styles];

  @property({ attribute: false }) subject = '';
  @property({ attribute: false }) options: SheetOptions = {};

  @state() private outcome: { text: string; unmet: Message[] } | { problem: Message } | undefined;
  readonly #canvas = document.createElement('canvas');

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('subject') && !changed.has('options') && !changed.has('language')) return;
    try {
      const request = readRequest(this.subject, this.options);
      const result = drawSheet(this.#canvas, request);
      this.#canvas.role = 'img';
      this.#canvas.ariaLabel = `${inWords(result)} ${callInWords(result.call)}`;
      this.outcome = { text: formatIn(this.language, request.phrase), unmet: request.unmet };
    } catch (error) {
      this.outcome = { problem: messageOf(error) };
    }
  }

  protected override render(): TemplateResult {
    const { outcome } = this;
    const field = (name: string, label: string, value = '') =>
      html`<label class="field ${name === 'p' ? 'subject' : ''}">
        <span class="label">${label}</span>
        <input class="input" name=${name} autocapitalize="off" spellcheck="false" .value=${value} />
      </label>`;
    return html`<form @submit=${this.#submit}>
        ${field('p', t('Phrase or technique'), this.subject)}
        ${FIELDS.map(([name, label]) => field(name, say(label), this.options[name]))}
        <button class="button primary">${t('Film|make a contact sheet')}</button>
        ${
          outcome && 'text' in outcome
            ? html`<a class="button" href=${hashOf('/phrase', { p: outcome.text })}>${icon('play')}${t('Play it')}</a>`
            : nothing
        }
      </form>
      ${(outcome && 'unmet' in outcome ? outcome.unmet : []).map(
        (fact) => html`<p class="notice" role="status">${icon('warning')}${t('Not shown: {fact}', { fact })}</p>`,
      )}
      ${
        outcome && 'problem' in outcome
          ? html`<p class="notice" role="alert">${icon('warning')}${say(outcome.problem)}</p>`
          : html`<div class="sheet" tabindex="0" role="group" aria-label=${t('Contact sheet')}>${this.#canvas}</div>`
      }`;
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>;
    location.hash = hashOf('/lab', { p: '', ...this.options, ...typed });
  }
}
