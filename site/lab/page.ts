import { html, type TemplateResult } from 'lit';
import { t, translated } from '../../elements/language/words.ts';
import { define } from '../../elements/theme/define.ts';
import type { Visit } from '../parts/router.ts';
import { FIRST_PHRASE } from '../phrase/examples.ts';
import { LabPage } from './lab-page.ts';
import { SHEET_OPTIONS } from './request.ts';

define('piste-lab-page', LabPage);

export function page({ query }: Visit): TemplateResult {
  const options = Object.fromEntries(SHEET_OPTIONS.map((name) => [name, query.get(name) ?? undefined]));
  const subject = (query.get('p') ?? translated(FIRST_PHRASE))
    .replace(/#.*/g, '')
    .trim()
    .replace(/\s*\n\s*/g, '; ');
  return html`<header class="intro">
      <h1 class="display">${t('Motion lab')}</h1>
      <p class="muted">
        ${t('A phrase or a technique, moment by moment: from the side, from above and close on the blades.')}
      </p>
    </header>
    <piste-lab-page .subject=${subject} .options=${options}></piste-lab-page>`;
}
