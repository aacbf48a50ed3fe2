import { css, html, nothing, type TemplateResult } from 'lit';
import { translated } from '../../elements/language/words.ts';
import { mirror } from '../../elements/parts/phrase-text/mirror.ts';
import { hashOf } from '../parts/router.ts';
import { tileStyles } from '../parts/tile.ts';
import type { Example } from './examples.ts';

/** Each card opens its phrase in the editor. */
export const exampleCards = (examples: readonly Example[]): TemplateResult =>
  html`<ul class="examples">
    ${examples.map(
      ({ question, phrase, lang }) =>
        html`<li>
          <a class="tile" href=${hashOf('/phrase', { p: translated(phrase) })} lang=${lang ?? nothing}
            ><strong>${translated(question)}</strong>
            <pre>${mirror(translated(phrase), null, undefined)}</pre>
          </a>
        </li>`,
    )}
  </ul>`;

export const exampleStyles = css`
  ${tileStyles}

  .examples {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
    gap: 10px;
    list-style: none;
  }

  .examples pre {
    margin: 6px 0 0;
    color: var(--_muted);
    font: 12px/1.5 var(--_mono);
    white-space: pre-wrap;
  }

  .opening {
    color: var(--_side);
  }
`;
