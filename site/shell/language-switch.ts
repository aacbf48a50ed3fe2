import { html, nothing, type TemplateResult } from 'lit';
import { ENGLISH, LANGUAGES } from '../../elements/language/catalogue.ts';
import { t } from '../../elements/language/words.ts';
import { chooseLanguage } from '../parts/language.ts';

/** Each language goes by its own name, so that it can be found from any other. */
function nameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language)!;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export const languageSwitch = (spoken: string): TemplateResult =>
  html`<div class="languages" role="group" aria-label=${t('Language')}>
      ${LANGUAGES.map(
        (language) =>
          html`<button lang=${language} aria-pressed=${language === spoken} @click=${() => chooseLanguage(language)}>
            ${nameOf(language)}
          </button>`,
      )}
    </div>
    ${spoken === ENGLISH ? nothing : html`<p class="caveat">${t('This translation is model-written, and no maître d’armes has checked it.')}</p>`}`;
