import { html, type TemplateResult } from 'lit';
import { define } from '../../elements/define.ts';
import type { Visit } from '../routes.ts';
import { GlossaryPage } from './glossary-page.ts';

define('piste-glossary-page', GlossaryPage);

export const page = ({ query }: Visit): TemplateResult =>
  html`<piste-glossary-page .query=${query.get('q') ?? ''}></piste-glossary-page>`;
