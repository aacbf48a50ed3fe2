import { html, type LitElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isTyping } from '../../elements/playback/shortcuts.ts';
import { settings } from '../../elements/storage/settings.ts';
import { icon } from '../../elements/theme/icons.ts';

interface Searching {
  label: string;
  hint: string;
  value: string;
  change(value: string): void;
}

/** Enter presses the page's first `data-match`. */
function openBest({ key, target }: KeyboardEvent): void {
  if (key !== 'Enter' || !(target as HTMLInputElement).value.trim()) return;
  ((target as Element).getRootNode() as ShadowRoot).querySelector<HTMLElement>('[data-match]')?.click();
}

export const searchBox = ({ label, hint, value, change }: Searching): TemplateResult =>
  html`<label class="search">
    ${icon('search')}
    <input
      type="search"
      aria-label=${label}
      placeholder=${hint}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${live(value)}
      @input=${({ target }: Event) => change((target as HTMLInputElement).value)}
      @keydown=${openBest}
    />
    <kbd aria-hidden="true">/</kbd>
  </label>`;

/** Lets `/` put the caret in a page's search box. */
export function searchOnSlash(page: LitElement): void {
  const press = (event: KeyboardEvent): void => {
    if (event.key !== '/' || event.ctrlKey || event.metaKey || isTyping(event) || !settings().pageKeys) return;
    event.preventDefault();
    page.renderRoot.querySelector<HTMLInputElement>('.search input')?.focus();
  };
  page.addController({
    hostConnected: () => addEventListener('keydown', press),
    hostDisconnected: () => removeEventListener('keydown', press),
  });
}
