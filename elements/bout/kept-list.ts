// The bouts that can be resumed, and the debriefs that can be read again.
import { css, html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { messageOf, plural, TICKS_PER_SECOND, type Message } from '../../core/index.ts';
import { READING_LABELS } from '../formats/readings.ts';
import { locale, say, t } from '../language/words.ts';
import { scoreLine } from '../parts/bout-cards/opponents.ts';
import { discardBout, keepBout, keptBouts, keptOf, MOST_KEPT, type KeptBout } from '../storage/kept-bouts.ts';
import { watch } from '../storage/watch.ts';
import { lengthLabel } from './config.ts';
import { minutesOf } from './scoreboard.ts';
import { startOf } from './start-fields.ts';

type Entry = [key: string, bout: KeptBout];

const WHEN = { dateStyle: 'medium', timeStyle: 'short' } as const;

const scoreOf = ({ config, standing }: KeptBout): string => scoreLine(config, standing.score);

function factsOf({ standing, config, changed }: KeptBout): string {
  const { over, clock, period } = standing;
  const facts = [
    over
      ? t('Finished|a bout')
      : clock !== null && t('{time} to go', { time: minutesOf(Math.ceil(clock / TICKS_PER_SECOND)) }),
    !over && config.length === 15 && t('Period {period}', { period }),
    lengthLabel(config.length),
    startOf(config),
    config.reading === 'practice' && READING_LABELS.practice,
    config.mode === 'tempo' ? t('Tempo Mode') : t('Phrase Mode'),
    new Date(changed).toLocaleString(locale(), WHEN),
  ];
  return facts.filter(Boolean).join(' · ');
}

function fateOf(unfinished: Entry[]): string {
  if (unfinished.length >= MOST_KEPT.unfinished)
    return t('There is no room for more, so a new bout replaces the oldest: {score}.', {
      score: scoreOf(unfinished.at(-1)![1]),
    });
  return keptBouts.isKept
    ? t('An unfinished bout is kept when you start another.')
    : t('The browser refused to store this. It lasts only until the page is closed or reloaded.');
}

export class KeptList {
  readonly #host: ReactiveControllerHost;
  readonly #resume: (key: string) => void;
  /** The last that was discarded, for Undo. */
  #discarded: Entry | null = null;
  /** Why the last that was asked for cannot be opened. */
  #problem: Message | null = null;

  /** `resume` throws where a bout cannot be read. */
  constructor(host: ReactiveControllerHost, resume: (key: string) => void) {
    this.#host = host;
    this.#resume = resume;
    watch(host, keptBouts.store);
  }

  /** The latest of each kind is on show, and the rest are folded away. */
  render(): TemplateResult | typeof nothing {
    const [unfinished, finished] = [keptOf(keptBouts.get(), false), keptOf(keptBouts.get(), true)];
    const latest = [...unfinished.slice(0, 1), ...finished.slice(0, 1)];
    const earlier = [...unfinished.slice(1), ...finished.slice(1)];
    if (!latest.length && !this.#discarded) return nothing;
    // One who has just left a bout finds the focus on its Resume.
    const leader = (unfinished[0]?.[1].changed ?? 0) > (finished[0]?.[1].changed ?? 0) ? unfinished[0] : null;
    const list = (entries: Entry[]) =>
      html`<ul>
        ${repeat(
          entries,
          ([key]) => key,
          (entry) => this.#row(entry, entry === leader),
        )}
      </ul>`;
    return html`<section class="kept" aria-label=${t('Your bouts')}>
      ${list(latest)}
      ${
        earlier.length
          ? html`<details>
              <summary>${say(plural(earlier.length, '{count} earlier', '{count} earlier|bouts'))}</summary>
              ${list(earlier)}
            </details>`
          : nothing
      }
      ${this.#problem ? html`<p class="notice" role="alert">${t('That bout cannot be opened, and is left as it is.')} ${say(this.#problem)}</p>` : nothing}
      ${this.#discarded ? this.#undo(this.#discarded) : nothing}
      ${unfinished.length ? html`<p class="muted">${fateOf(unfinished)}</p>` : nothing}
    </section>`;
  }

  #row([key, bout]: Entry, leads: boolean): TemplateResult {
    const { over } = bout.standing;
    const discard = () => {
      this.#discarded = [key, bout];
      discardBout(key);
    };
    return html`<li>
      <p id="kept-${key}">
        <strong class="display">${scoreOf(bout)}</strong> <span class="muted">${factsOf(bout)}</span>
      </p>
      <button
        class=${over ? 'button' : 'button primary'}
        aria-describedby="kept-${key}"
        ?data-focus=${leads}
        @click=${() => this.#open(key)}
      >
        ${over ? t('See the debrief') : t('Resume')}
      </button>
      ${over ? nothing : html`<button class="button" aria-describedby="kept-${key}" @click=${discard}>${t('Discard|a bout')}</button>`}
    </li>`;
  }

  #undo([key, bout]: Entry): TemplateResult {
    const undo = () => {
      this.#discarded = null;
      keepBout(key, bout);
    };
    return html`<p class="undo">
      <span role="status">${t('Discarded: {score}.', { score: scoreOf(bout) })}</span>
      <button class="button" @click=${undo}>${t('Undo')}</button>
    </p>`;
  }

  #open(key: string): void {
    this.#problem = null;
    try {
      this.#resume(key);
    } catch (error) {
      this.#problem = messageOf(error);
      this.#host.requestUpdate();
    }
  }
}

export const keptStyles = css`
  .kept {
    display: grid;
    gap: 8px;
    padding: 12px 16px;
    border-bottom: 1px solid var(--_line);
    background: color-mix(in srgb, var(--_accent) 6%, var(--_surface));
    font-size: 12px;
  }

  .kept ul {
    display: grid;
    gap: 14px;
  }

  .kept :is(li, .undo) {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 8px;
    align-items: center;
  }

  .kept li p {
    flex: 1 1 240px;
  }

  .kept .display {
    display: block;
    font-size: 17px;
  }

  .kept summary {
    padding-block: 6px;
    cursor: pointer;
  }
`;
