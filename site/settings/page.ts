import { html, type TemplateResult } from 'lit';
import '../../elements/settings/register.ts';

export const page = (): TemplateResult =>
  html`<h1 class="spoken">Settings</h1>
    <piste-settings></piste-settings>`;
