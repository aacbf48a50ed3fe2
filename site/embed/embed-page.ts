import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { sharedView } from '../parts/shared-view.ts';

/** One element that fills someone's iframe. The options of the address are the element's attributes. */
export class EmbedPage extends LitElement {
  static override styles = css`
    :host {
      display: block;
    }

    h1 {
      position: absolute;
      margin: 0;
      clip-path: inset(50%);
    }

    :host > * {
      /* A frame's height is fixed by the host, so the picture gives way to the rest. */
      --piste-stage-aspect: 1 / 2;
      --piste-stage-max-height: max(160px, 100vh - var(--rest));
      min-height: 100vh;
      border: 0;
      border-radius: 0;
    }

    piste-technique {
      --rest: 190px;
    }

    piste-phrase {
      --rest: 230px;
    }

    piste-phrase::part(timeline) {
      display: none;
    }

    piste-lesson {
      --piste-stage-aspect: initial;
    }

    @media (width < 680px) {
      piste-phrase {
        --rest: 300px;
      }
    }
  `;

  @property({ attribute: false }) query = new URLSearchParams();

  protected override render(): TemplateResult {
    return html`<h1>Piste</h1>
      ${this.#element()}`;
  }

  #element(): TemplateResult {
    const { query } = this;
    const given = (name: string) => query.get(name) ?? nothing;
    if (query.has('lesson'))
      return html`<piste-lesson lesson=${given('lesson')} theme=${given('theme')}></piste-lesson>`;
    if (query.has('phrase'))
      return html`<piste-phrase
        phrase=${given('phrase')}
        theme=${given('theme')}
        ?autoplay=${query.has('autoplay')}
        ?loop=${query.has('loop')}
        ${sharedView(query)}
      ></piste-phrase>`;
    return html`<piste-technique
      technique=${given('technique')}
      counter=${given('counter')}
      error=${given('error')}
      partner=${given('partner')}
      theme=${given('theme')}
      ?committed=${query.has('committed')}
      ?autoplay=${query.has('autoplay')}
      ?loop=${query.has('loop')}
      ${sharedView(query)}
    ></piste-technique>`;
  }
}
