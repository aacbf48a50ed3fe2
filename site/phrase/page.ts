import { html, type TemplateResult } from 'lit';
import { reworded } from '../../elements/formats/account-text.ts';
import { translated } from '../../elements/language/words.ts';
import { define } from '../../elements/theme/define.ts';
import '../../elements/phrase/register.ts';
import { draft } from '../../elements/storage/draft.ts';
import type { Visit } from '../parts/router.ts';
import { FIRST_PHRASE } from './examples.ts';
import { PhrasePage } from './phrase-page.ts';

define('piste-phrase-page', PhrasePage);

function openingOf(query: URLSearchParams): { text: string; from: string } {
  const kept = draft.get();
  // The address follows the text only after a pause, so on a reload or Back the draft may be the newer.
  if (kept.changed && kept.visit === history.state) return kept;
  if (query.has('p') || query.has('new'))
    return { text: reworded(query.get('p') ?? ''), from: query.get('from') ?? '' };
  return kept.text.trim() ? kept : { text: translated(FIRST_PHRASE), from: '' };
}

export function page({ query }: Visit): TemplateResult {
  const { text, from } = openingOf(query);
  return html`<piste-phrase-page .text=${text} .from=${from} .query=${query}></piste-phrase-page>`;
}
