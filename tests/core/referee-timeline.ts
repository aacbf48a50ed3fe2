// Timelines written short: "L ext 0, L lunge 7, R parry 48" is three events, each a side, its action and the tick.
import type { PhraseEvent } from '../../core/phrase/events.ts';
import { otherSide } from '../../core/phrase/terms.ts';

const contact = (kind: string, at: number, deflects: boolean) => ({ type: 'blade-contact', kind, at, deflects });

const SHORT_FORMS: Record<string, object> = {
  ext: { type: 'extension' },
  feint: { type: 'extension', compound: true },
  cross: { type: 'step', crossing: true },
  hit: { type: 'hit', valid: true },
  white: { type: 'hit', valid: false },
  parry: contact('parry', 0.8, true),
  'weak-parry': contact('parry', 0.5, false),
  beat: contact('beat', 0.7, true),
  graze: contact('beat', 0.8, false),
  'forte-beat': contact('beat', 0.2, true),
  take: contact('take', 0.7, true),
  'both-feet-off': { type: 'off-side', both: true },
  disengage: { type: 'extension', indirect: true },
  engage: contact('engage', 0.7, true),
};

export const timeline = (text: string): PhraseEvent[] =>
  (text ? text.split(', ') : []).map((entry) => {
    const [tick, what = '', side] = entry.split(' ').reverse();
    const by = side && { side: side === 'L' ? 'left' : 'right' };
    return { tick: Number(tick), ...by, ...(SHORT_FORMS[what] ?? { type: what }) } as PhraseEvent;
  });

export const changeEnds = (events: readonly PhraseEvent[], offset = 0): PhraseEvent[] =>
  events.map(
    (event) => ({ ...event, tick: event.tick + offset, side: event.side && otherSide(event.side) }) as PhraseEvent,
  );
