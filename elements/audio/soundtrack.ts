import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { PhraseEvent } from '../../core/events.ts';
import type { PhraseResult } from '../../core/phrase/result.ts';
import { feelOf } from '../bout/feel.ts';
import { settings } from '../settings/store.ts';
import { Speaker } from './speaker.ts';

/** A playhead that goes further than this in one move, in ticks, has been sent there, and passes its events in silence. */
const LONGEST_STRIDE = 32;
/** A caption stays for this many ticks. */
const CAPTIONED_TICKS = 72;
/** What is heard, where saying who did what would answer a drill's question. */
const NOISES: Partial<Record<PhraseEvent['type'], string>> = {
  lunge: 'Swish',
  search: 'Swish',
  'blade-contact': 'Blades meet',
  hit: 'Buzzer',
};

/** The sounds of a phrase that is played back, at the user's volume. It is off until he asks for it. */
export class Soundtrack implements ReactiveController {
  on = false;

  readonly #speaker = new Speaker();
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  /** Call it inside a click or a key press, which is where a browser lets sound start. */
  readonly toggle = (): void => {
    this.on = !this.on;
    if (this.on) this.#speaker.wake();
    else this.#speaker.sleep();
    this.#host.requestUpdate();
  };

  pass({ events }: Pick<PhraseResult, 'events'>, from: number, to: number): void {
    if (!this.on || to - from > LONGEST_STRIDE) return;
    for (const event of events) {
      const sound = event.tick > from && event.tick <= to && feelOf(event).sound;
      if (sound) this.#speaker.play(sound, settings().volume);
    }
  }

  /** The latest sound at a tick, in words, while the sound is on. Footfalls have none. */
  captionAt({ events }: Pick<PhraseResult, 'events'>, tick: number, discreet = false): string | undefined {
    if (!this.on) return undefined;
    const event = events.findLast((event) => event.tick <= tick && feelOf(event).sound && feelOf(event).caption);
    if (!event || event.tick < tick - CAPTIONED_TICKS) return undefined;
    return (discreet && NOISES[event.type]) || feelOf(event).caption;
  }

  hostDisconnected(): void {
    if (this.on) this.toggle();
  }
}
