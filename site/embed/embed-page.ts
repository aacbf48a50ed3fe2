import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { messageOf } from '../../core/index.ts';
import { isOn } from '../../elements/formats/flag.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { say } from '../../elements/language/words.ts';
import { sharedView } from '../parts/shared-view.ts';
import { elementOf, loadElement } from './element.ts';
import { fitFrame } from './fit-frame.ts';

/** One element that fills someone's iframe. The options of the address are the element's attributes. */
export class EmbedPage extends WordedElement {
  static override styles = css`
    :host {
      display: block;
    }

    h1 {
      position: absolute;
      margin: 0;
      clip-path: inset(50%);
    }

    :host > :not(h1) {
      border: 0;
      border-radius: 0;
    }

    piste-technique,
    piste-phrase {
      --piste-stage-aspect: 1 / 2;
      --piste-stage-max-height: max(160px, 100dvh - var(--rest, 230px));
    }

    :host > :not(h1, piste-technique, piste-phrase) {
      --piste-stage-max-height: initial;
      box-sizing: border-box;
      min-height: 100dvh;
    }

    piste-phrase[editable] {
      min-height: 100dvh;
    }

    p {
      margin: 0;
      padding: 16px;
    }

    piste-phrase::part(timeline) {
      display: none;
    }

    piste-phrase::part(call) {
      height: auto;
    }

    /* Where a long phrase and its call do not both fit, it is the text that is scrolled to. */
    @media (width < 680px) {
      piste-phrase:not([editable])::part(call) {
        order: -1;
        min-height: 0;
      }
    }
  `;

  @property({ attribute: false }) query = new URLSearchParams();

  /** The element's name once its code has come, or why it has not. */
  @state() private loaded: string | Error | undefined;

  #unfit: (() => void) | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unfit?.();
  }

  protected override async firstUpdated(): Promise<void> {
    this.loaded = await loadElement(this.query).catch((error: Error) => error);
    await this.updateComplete;
    const player = this.renderRoot.querySelector<HTMLElement>('piste-technique, piste-phrase:not([editable])');
    if (player && this.isConnected) this.#unfit = fitFrame(player);
  }

  protected override render(): TemplateResult {
    return html`<h1 translate="no">Piste</h1>
      ${this.#element()}`;
  }

  #element(): unknown {
    const { query, loaded } = this;
    if (!loaded) return nothing;
    if (loaded instanceof Error) return html`<p role="alert">${say(messageOf(loaded))}</p>`;
    const given = (name: string) => query.get(name) ?? nothing;
    const view = sharedView(query, { fixed: true });
    if (loaded === 'phrase')
      return html`<piste-phrase
        phrase=${given('phrase')}
        theme=${given('theme')}
        ?editable=${isOn(query.get('editable'))}
        ${view}
      ></piste-phrase>`;
    if (loaded !== 'technique') return guard([query], () => elementOf(loaded, query));
    return html`<piste-technique
      technique=${given('technique')}
      counter=${given('counter')}
      theme=${given('theme')}
      ?coaching=${isOn(query.get('coaching'))}
      ${view}
    ></piste-technique>`;
  }
}
