import { css, html, type TemplateResult } from 'lit';
import { RELIABILITY_RULE, SWEPT, type CounterWindow, type Reliability } from '../../../content/index.ts';
import { msg } from '../../../core/index.ts';
import { labels } from '../../formats/labels.ts';
import { milliseconds, shortLengthIn } from '../../formats/units.ts';
import { rich, t } from '../../language/words.ts';
import { settings } from '../../storage/settings.ts';
import { vars } from '../../theme/vars.ts';
import { bookOnlyStyles } from './book-only.ts';

const { reliableMs, reliableCm, riskyMs } = RELIABILITY_RULE;

/** The most trusted first. */
export const RELIABILITIES: readonly Reliability[] = ['reliable', 'situational', 'risky'];

export const RELIABILITY_LABELS = labels<Reliability>({
  reliable: msg('reliable'),
  situational: msg('situational'),
  risky: msg('risky'),
});

export const reliabilityMeanings = (): Readonly<Record<Reliability, string>> => ({
  reliable: t('It wins over at least {ms} ms of timing and {length} of measure.', {
    ms: reliableMs,
    length: shortLengthIn(settings().units, reliableCm),
  }),
  situational: t('It needs the right moment or the right measure.'),
  risky: t('It has less than {ms} ms, and a miss costs the touch.', { ms: riskyMs }),
});

/** Three, two or one bars, so that the tag does not depend on its colour. */
export const reliabilityBars = (reliability: Reliability): TemplateResult =>
  html`<span class="bars drawing" data-reliability=${reliability}><i></i><i></i><i></i></span>`;

export const reliabilityTag = (reliability: Reliability): TemplateResult =>
  html`<span class="reliability label" data-reliability=${reliability} title=${reliabilityMeanings()[reliability]}>
    ${reliabilityBars(reliability)}${RELIABILITY_LABELS[reliability]}
  </span>`;

const span = (before: number, after: number, most: number): TemplateResult =>
  html`<span class="span drawing" ${vars({ before: before / most, after: after / most })}></span>`;

const atLeast = (most: number, ...values: number[]): string => (values.some((value) => value >= most) ? '≥ ' : '');

/** The width of the window in time, as a small bar and a figure. */
export const windowBar = ({ earlyMs, lateMs }: CounterWindow): TemplateResult =>
  html`<span class="window-bar">
    ${span(earlyMs, lateMs, SWEPT.ms)}
    <span
      ><span class="spoken">${t('Window:')} </span
      >${atLeast(SWEPT.ms, earlyMs, lateMs)}${milliseconds(earlyMs + lateMs)}</span
    >
  </span>`;

/** How far off a counter can be, in time and in measure, and still win. */
export function windowGauges(window: CounterWindow): TemplateResult {
  const time = (ms: number): string => atLeast(SWEPT.ms, ms) + milliseconds(ms);
  const length = (cm: number): string => atLeast(SWEPT.cm, cm) + shortLengthIn(settings().units, cm);
  return html`<div class="gauges">
    <p>
      <span>${rich('{amount} early', { amount: html`<b>${time(window.earlyMs)}</b>` })}</span
      >${span(window.earlyMs, window.lateMs, SWEPT.ms)}<span
        >${rich('{amount} late', { amount: html`<b>${time(window.lateMs)}</b>` })}</span
      >
    </p>
    <p>
      <span>${rich('{amount} nearer', { amount: html`<b>${length(window.nearerCm)}</b>` })}</span
      >${span(window.nearerCm, window.furtherCm, SWEPT.cm)}<span
        >${rich('{amount} further', { amount: html`<b>${length(window.furtherCm)}</b>` })}</span
      >
    </p>
  </div>`;
}

export const reliabilityStyles = css`
  ${bookOnlyStyles}

  [data-reliability='reliable'] {
    --_trust: var(--_green);
  }

  [data-reliability='situational'] {
    --_trust: var(--_accent);
  }

  [data-reliability='risky'] {
    --_trust: var(--_red);
  }

  .reliability {
    display: inline-flex;
    flex: none;
    gap: 6px;
    align-items: baseline;
    color: var(--_trust);
    font-size: 10px;
  }

  .bars {
    display: inline-flex;
    flex: none;
    gap: 1px;
    align-items: baseline;
  }

  .bars i {
    width: 3px;
    height: 5px;
    background: var(--_trust);
  }

  .bars i:nth-child(2) {
    height: 8px;
  }

  .bars i:nth-child(3) {
    height: 11px;
  }

  .bars[data-reliability='situational'] i:nth-child(3),
  .bars[data-reliability='risky'] i + i {
    background: var(--_edge);
  }

  .span {
    position: relative;
    flex: 1;
    height: 6px;
    background: var(--_line);
  }

  .span::before,
  .span::after {
    content: '';
    position: absolute;
    inset: 0 calc(50% - var(--after) * 50%) 0 calc(50% - var(--before) * 50%);
    background: color-mix(in srgb, var(--_trust) 70%, var(--_surface));
  }

  .span::after {
    inset: -3px calc(50% - 1px);
    background: var(--_text);
  }

  .window-bar {
    position: relative;
    display: flex;
    gap: 10px;
    align-items: center;
    color: var(--_muted);
    font: 11px var(--_mono);
    white-space: nowrap;
  }

  .window-bar > :last-child {
    width: 8ch;
    text-align: right;
  }

  .gauges {
    display: grid;
    grid-template-columns: auto minmax(30px, 1fr) auto;
    gap: 8px 10px;
    align-items: center;
    color: var(--_muted);
    font-size: 12px;
  }

  .gauges p {
    display: contents;
  }

  .gauges p > :first-child {
    text-align: right;
  }

  .gauges b {
    white-space: nowrap;
    color: var(--_text);
    font-family: var(--_mono);
  }
`;
