import { css, html, nothing, type TemplateResult } from 'lit';
import { readBox, SIDES, type Lamp, type PhraseResult, type Side } from '../../core/index.ts';
import { WILL_DIFFER } from '../formats/readings.ts';
import { nameOf, SIDE_LABELS } from '../formats/wording.ts';
import { t, translated } from '../language/words.ts';
import { passes } from './playhead-display.ts';

export function lampInWords(side: Side, lit: Lamp): string {
  const who = { side: SIDE_LABELS[side] };
  if (!lit) return t('{side}: no lamp', who);
  return lit === 'valid' ? t('{side}: valid touch', who) : t('{side}: off target', who);
}

/**
 * A valid lamp has a disc and an off-target one a cross, so that neither depends on its colour. This is not a setting,
 * since the reader of an embed has no settings page.
 */
export function lamps(side: Side, lit: Lamp): TemplateResult {
  return html`<div class="lamps" part="lamps" role="img" aria-label=${lampInWords(side, lit)}>
    <span class="lamp valid" ?data-lit=${lit === 'valid'}>
      <svg viewBox="0 0 12 12"><circle cx="6" cy="6" r="4.5" /></svg>
    </span>
    <span class="lamp off-target" ?data-lit=${lit === 'off-target'}>
      <svg viewBox="0 0 12 12"><path d="M2 2l8 8M10 2l-8 8" /></svg>
    </span>
  </div>`;
}

/** The tick from which the call is known. A phrase that nothing stopped is called at its end. */
export const calledAt = ({ call, ticks }: PhraseResult): number => Math.max(1, Math.min(call.tick ?? ticks, ticks));

/** What a fencer was asked to do and is doing now, the blade before the feet. */
function moveAt({ actions }: PhraseResult, side: Side, tick: number): string {
  const playing = actions.filter(
    (action) => action.side === side && action.index !== null && action.start <= tick && tick < action.end,
  );
  const shown = playing.findLast(({ layer }) => layer !== 'feet') ?? playing.at(-1);
  return shown ? nameOf(shown.id) : '';
}

/** Whether a playhead that goes forward passes a change in the HUD, or comes to the end. */
export function hudChanges(result: PhraseResult, from: number, to: number): boolean {
  const { actions, events, states } = result;
  for (let i = 0; i < actions.length; i++) {
    const { index, start, end } = actions[i]!;
    if (index !== null && (passes(start, from, to) || passes(end, from, to))) return true;
  }
  for (let i = 0; i < events.length; i++)
    if (events[i]!.type === 'hit' && passes(events[i]!.tick, from, to)) return true;
  for (let i = 0; i < states.length; i++) if (passes(states[i]!.tick, from, to)) return true;
  return passes(calledAt(result), from, to) || passes(result.ticks, from, to);
}

export interface HudOptions {
  /** Marks the fencer who has the right of way. */
  priority?: boolean;
  /** A drill hides the `moves` or the `call` that it asks for. */
  hide?: readonly ('moves' | 'call')[];
  /** A sound, in words. */
  caption?: string;
}

/** What goes with the picture at a tick: the lamps, the moves in play, the priority and the call. */
export function hud(result: PhraseResult, tick: number, options: HudOptions = {}): TemplateResult {
  const { priority, hide = [], caption } = options;
  const { call } = result;
  const box = readBox(result.events);
  const called = tick >= calledAt(result) && !hide.includes('call');
  const holder = priority && !called ? result.states.findLast((state) => state.tick <= tick)?.priority : null;
  return html`<div class="hud" part="hud">
    ${SIDES.map((side) => {
      const move = called || hide.includes('moves') ? '' : moveAt(result, side, tick);
      return html`<div class="corner" data-side=${side}>
        ${lamps(side, (box.lit[side] ?? Infinity) <= tick ? box.lamps[side] : null)}
        ${holder === side ? html`<span class="tag priority">${t('Priority')}</span>` : nothing}
        ${move ? html`<span class="tag move">${move}</span>` : nothing}
      </div>`;
    })}
    ${caption ? html`<p class="caption heard">${caption}</p>` : nothing}
    ${called && call.close ? html`<p class="tag doubt">${translated(WILL_DIFFER)}</p>` : nothing}
    <div class="announcer">
      ${
        called
          ? html`<p class="banner display" part="banner" lang="fr" data-side=${call.touch ?? nothing}>
              ${call.headline.french}
            </p>`
          : nothing
      }
    </div>
  </div>`;
}

export const hudStyles = css`
  /* The lamps and the call have a band of their own above the picture, where no camera or zoom can put a fencer. */
  .stage:has(> .hud) {
    --_band: clamp(34px, 4.6cqi, 46px);
  }

  .hud {
    --_lamp-height: clamp(16px, 2.6cqi, 24px);
    --_valid-width: clamp(28px, 20cqi - 40px, 140px);
    --_white-width: clamp(18px, 5cqi, 46px);
    --_margin: clamp(6px, 1.8cqi, 16px);
    position: absolute;
    inset: 0;
    display: flex;
    justify-content: space-between;
    padding: calc((var(--_band) - var(--_lamp-height)) / 2) var(--_margin);
    pointer-events: none;
  }

  .corner {
    display: flex;
    flex-wrap: wrap;
    gap: 5px 8px;
    align-content: start;
    align-items: center;
    max-width: 49%;
    /* Lamps are as bright in a light theme as in a dark one. */
    --_lamp: var(--_lamp-left, #ff4353);
    --_slant: -14deg;
  }

  .corner[data-side='right'] {
    flex-direction: row-reverse;
    --_lamp: var(--_lamp-right, #2fdc8c);
    --_slant: 14deg;
  }

  .lamps {
    display: flex;
    gap: 4px;
    align-self: start;
    padding-inline: 3px;
  }

  [data-side='right'] > .lamps {
    flex-direction: row-reverse;
  }

  .lamp {
    --_glow: var(--_lamp);
    position: relative;
    display: grid;
    place-items: center;
    width: var(--_valid-width);
    height: var(--_lamp-height);
  }

  .lamp.off-target {
    --_glow: #fff;
    width: var(--_white-width);
  }

  .lamp::before {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid color-mix(in srgb, var(--_glow) 40%, #0a0d13);
    background: color-mix(in srgb, var(--_glow) 10%, #0a0d13);
    transform: skewX(var(--_slant, 0deg));
  }

  .lamp[data-lit]::before {
    border-color: #fff;
    background: var(--_glow);
    box-shadow: 0 0 22px 2px color-mix(in srgb, var(--_glow) 70%, transparent);
  }

  .lamp svg {
    position: relative;
    height: 62%;
    visibility: hidden;
    fill: #0a0d13;
    stroke: #0a0d13;
    stroke-width: 2;
  }

  .lamp[data-lit] svg {
    visibility: visible;
  }

  .tag {
    padding: 1px 8px;
    background: color-mix(in srgb, var(--_ground) 82%, transparent);
    color: var(--_side);
    font: italic 800 clamp(11px, 1.7cqi, 14px) / 1.3 var(--_font);
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }

  /* A name that is too long for the band goes by the feet, and not over the head. */
  @container (width < 480px) {
    .corner {
      align-content: space-between;
    }

    .tag {
      padding-inline: 5px;
      font-size: 10px;
      letter-spacing: 0;
    }
  }

  .tag.priority {
    background: var(--_side);
    color: var(--_ground);
  }

  .doubt {
    position: absolute;
    inset: var(--_band) 0 auto;
    width: fit-content;
    margin-inline: auto;
    color: var(--_text);
  }

  .announcer {
    position: absolute;
    inset: 0 calc(var(--_margin) + var(--_valid-width) + var(--_white-width) + 14px) auto;
    display: flex;
    align-items: center;
    min-height: var(--_band);
    justify-content: center;
  }

  .caption {
    padding: 2px 10px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--_ground) 85%, transparent);
    font-size: 13px;
    font-weight: 600;
    text-align: center;
  }

  .heard {
    position: absolute;
    inset: auto 0 10px;
    width: fit-content;
    margin-inline: auto;
  }

  .banner {
    --_side: var(--_text);
    padding: 0 0.4em 0.1em;
    border-bottom: 3px solid var(--_side);
    background: color-mix(in srgb, var(--_ground) 82%, transparent);
    font-size: clamp(clamp(11px, 3.6cqi, 13px), 2.3cqi, 22px);
    line-height: 1.1;
    text-align: center;
  }

  .banner[data-side='left'] {
    --_side: var(--_red);
  }

  .banner[data-side='right'] {
    --_side: var(--_green);
  }
`;
