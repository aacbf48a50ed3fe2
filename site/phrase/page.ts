import { html, type TemplateResult } from 'lit';
import { define } from '../../elements/define.ts';
import '../../elements/phrase/register.ts';
import type { Visit } from '../routes.ts';
import { FIRST_PHRASE } from './examples.ts';
import { PhrasePage } from './phrase-page.ts';

define('piste-phrase-page', PhrasePage);

export const page = ({ query }: Visit): TemplateResult =>
  html`<piste-phrase-page .text=${query.get('p') ?? FIRST_PHRASE} .query=${query}></piste-phrase-page>`;
