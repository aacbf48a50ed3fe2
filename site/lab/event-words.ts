import { msg, type ContactKind, type PhraseEvent } from '../../core/index.ts';
import { REGIONS } from '../../elements/bout/hit-map.ts';
import { labels } from '../../elements/formats/labels.ts';
import { decimal } from '../../elements/formats/units.ts';
import { t } from '../../elements/language/words.ts';

/** The English is the engine's own code, so that a sheet can be read beside the events. */
const EVENTS = labels<Exclude<PhraseEvent['type'], 'hit' | 'blade-contact'>>({
  step: msg('step|an event'),
  extension: msg('extension|an event'),
  lunge: msg('lunge|an event'),
  final: msg('final|an event'),
  withdrawal: msg('withdrawal|an event'),
  miss: msg('miss|an event'),
  line: msg('line|an event'),
  'line-end': msg('line-end|an event'),
  search: msg('search|an event'),
  retreat: msg('retreat|an event'),
  dodge: msg('dodge|an event'),
  'failed-parry': msg('failed-parry|an event'),
  'body-contact': msg('body-contact|an event'),
  pass: msg('pass|an event'),
  'off-end': msg('off-end|an event'),
  'off-side': msg('off-side|an event'),
  footfall: msg('footfall|an event'),
  time: msg('time|an event'),
});

const CONTACTS = labels<ContactKind>({
  parry: msg('PARRY|an event'),
  beat: msg('BEAT|an event'),
  take: msg('TAKE|an event'),
  engage: msg('ENGAGE|an event'),
});

export function eventInWords(event: PhraseEvent): string {
  if (event.type === 'hit') {
    const values = { region: event.region ? REGIONS[event.region] : '' };
    return (event.valid ? t('HIT {region}', values) : t('OFF TARGET {region}', values)).trim();
  }
  if (event.type !== 'blade-contact') return EVENTS[event.type];
  const values = { contact: CONTACTS[event.kind], place: decimal(event.at, 2) };
  return event.deflects ? t('{contact} at {place}', values) : t('{contact} at {place} (no deflection)', values);
}
