import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { mirror } from '../../elements/phrase-text/mirror.ts';
import { controls } from '../../elements/theme/controls.ts';
import { icon } from '../../elements/theme/icons.ts';
import { tokens } from '../../elements/theme/tokens.ts';
import { sharedView } from '../parts/shared-view.ts';
import { hashOf, replaceAddress } from '../router.ts';
import { EXAMPLES } from './examples.ts';

const hashFor = (text: string): string => hashOf('/phrase', { p: text || ' ' });

const styles = css`
  :host {
    display: block;
  }

  [slot='tools'] {
    display: flex;
    flex: 1;
    gap: 6px;
    justify-content: end;
    margin-block: -4px;
  }

  [slot='tools'] .button {
    height: calc(var(--_control) - 4px);
    font-size: 12px;
  }

  h2.label {
    margin: 24px 0 10px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
    gap: 10px;
    list-style: none;
  }

  li a {
    display: block;
    height: 100%;
    padding: 12px 14px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: inherit;
    text-decoration: none;
  }

  li a:hover {
    border-color: var(--_accent);
  }

  pre {
    margin: 6px 0 0;
    color: var(--_muted);
    font: 12px/1.5 var(--_mono);
    white-space: pre-wrap;
  }

  .opening {
    color: var(--_side);
  }
`;

/** The editor, with the address kept up with its text. */
export class PhrasePage extends LitElement {
  static override styles = [tokens, controls, styles];

  @property({ attribute: false }) text = '';
  @property({ attribute: false }) query = new URLSearchParams();
  /** Where the clipboard is barred, as it is over plain http, the link is shown to be copied by hand. */
  @state() private copy: 'done' | 'barred' | null = null;

  get #link(): string {
    return new URL(hashFor(this.text), location.href).href;
  }

  protected override render(): TemplateResult {
    const done = this.copy === 'done';
    return html`<h1 class="spoken">Write a phrase, and see it fenced and called</h1>
      <piste-phrase editable autoplay .phrase=${this.text} ${sharedView(this.query)} @piste-edit=${this.#edit}>
        <div slot="tools">
          ${this.copy === 'barred' ? html`<input class="input" readonly aria-label="Link" .value=${this.#link} />` : nothing}
          <button class="button quiet" aria-live="polite" @click=${this.#copy}>
            ${icon(done ? 'check' : 'link')}${done ? 'Copied' : 'Copy link'}
          </button>
        </div>
      </piste-phrase>
      <h2 class="label">Settle an argument</h2>
      <ul>
        ${EXAMPLES.map(
          ({ question, phrase }) =>
            html`<li>
              <a href=${hashFor(phrase)}
                ><strong>${question}</strong>
                <pre>${mirror(phrase, null, undefined)}</pre>
              </a>
            </li>`,
        )}
      </ul>`;
  }

  #edit({ detail }: CustomEvent<string>): void {
    this.text = detail;
    this.copy = null;
    replaceAddress(hashFor(detail));
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#link);
      this.copy = 'done';
    } catch {
      this.copy = 'barred';
      await this.updateComplete;
      this.renderRoot.querySelector('input')?.select();
    }
  }
}
