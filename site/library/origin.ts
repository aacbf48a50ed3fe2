import { t } from '../../elements/language/words.ts';
import { scoreLine } from '../../elements/parts/bout-cards/opponents.ts';
import type { SavedPhrase } from '../../elements/storage/library.ts';

/** The bout that a phrase was saved from, if it was. */
export function originOf({ bout }: SavedPhrase): string {
  if (!bout) return '';
  const score = scoreLine(bout, bout.score);
  return bout.instead ? `${t('If instead')} · ${score}` : score;
}
