import { html, type TemplateResult } from 'lit';
import { define } from '../../elements/define.ts';
import type { Visit } from '../routes.ts';
import { CountersPage } from './counters-page.ts';

define('piste-counters-page', CountersPage);

export const page = ({ query }: Visit): TemplateResult =>
  html`<piste-counters-page .query=${query.get('q') ?? ''}></piste-counters-page>`;
