// The pictures of the findings. Your touches are solid and above; those against you are hatched and below.
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import {
  msg,
  PISTE_ZONES,
  plural,
  ranked,
  scoresOf,
  type Scorer,
  type Statistics,
  type Touch,
} from '../../core/index.ts';
import { labels } from '../formats/labels.ts';
import { ACTION_LABELS, ZONE_LABELS } from '../formats/review-wording.ts';
import type { Review } from '../formats/review.ts';
import { say, t } from '../language/words.ts';
import { icon } from '../theme/icons.ts';
import { vars } from '../theme/vars.ts';
import { dayOf, figure, scoreOf, titleOf } from './wording.ts';

/** Plays some touches in turn, under a title. */
export type Play = (title: () => string, touches: readonly Touch[]) => void;

const HEADINGS: Readonly<Record<Scorer, string>> = labels({ you: msg('For you'), opponent: msg('Against you') });

const titled = (scorer: Scorer, what: string): string =>
  scorer === 'you' ? t('{what}, for you', { what }) : t('{what}, against you', { what });

const counted = (what: string, { length }: readonly Touch[]): string =>
  say(plural(length, '{what}: {count} touch', '{what}: {count} touches', { what }));

/** The lead after each touch. */
export function flowOf(review: Review): TemplateResult {
  const scores = scoresOf(review.tags.filter(({ scorer }) => scorer));
  const leads = scores.map(({ you, opponent }) => you - opponent);
  const [ahead, behind] = [Math.max(0, ...leads), Math.max(0, ...leads.map((lead) => -lead))];
  const reach = Math.max(3, ahead, behind);
  const words = [
    ahead ? t('You led by {ahead} at most.', { ahead }) : t('You were never ahead.'),
    behind ? t('You trailed by {behind} at most.', { behind }) : t('You were never behind.'),
  ].join(' ');
  const order = scores.map(({ you, opponent }) => `${you}–${opponent}`).join(', ');
  const bar = (lead: number) =>
    html`<i
      data-scorer=${lead > 0 ? 'you' : lead < 0 ? 'opponent' : 'none'}
      ${vars({ share: Math.abs(lead) / reach })}
    ></i>`;
  return html`<figure class="flow">
    <figcaption>
      <strong>${titleOf(review)}, ${scoreOf(review)}</strong> <span class="muted day">${dayOf(review.date)}</span>
    </figcaption>
    <div class="leads drawing" role="img" aria-label=${t('The score went {order}.', { order })}>
      <span class="above">${t('Ahead|in the score')}</span>${leads.map(bar)}<span class="below"
        >${t('Behind|in the score')}</span
      >
    </div>
    <p class="muted small">${words}</p>
  </figure>`;
}

/** The lines across a piste of 14 m: the ends of the warning areas, the on-guard lines and the centre. */
const LINES = [2, 5, 7, 9, 12];

/** The piste with your end on the left, whichever end you had. */
export function mapOf(statistics: Statistics, play: Play): TemplateResult {
  const { you, opponent } = statistics;
  const most = Math.max(1, ...PISTE_ZONES.flatMap((zone) => [you.byZone[zone].length, opponent.byZone[zone].length]));
  const row = (scorer: Scorer) =>
    html`<div class="columns" data-scorer=${scorer} role="group" aria-label=${HEADINGS[scorer]}>
      ${PISTE_ZONES.map((zone) => {
        const [touches, title] = [statistics[scorer].byZone[zone], () => titled(scorer, ZONE_LABELS[zone])];
        return html`<button
          aria-label=${counted(title(), touches)}
          ?disabled=${!touches.length}
          @click=${() => play(title, touches)}
        >
          <b>${figure(touches.length)}</b
          ><i class="drawing" data-scorer=${scorer} ${vars({ share: touches.length / most })}></i>
        </button>`;
      })}
    </div>`;
  return html`<div class="map">
    <p class="label">${HEADINGS.you}</p>
    ${row('you')}
    <div class="piste drawing" aria-hidden="true">
      <svg viewBox="0 0 14 1" preserveAspectRatio="none">
        <path class="warning" d="M0 0h2v1H0zM12 0h2v1h-2z" />
        ${LINES.map((x) => svg`<path d=${x === 7 ? 'M7 0v.15M7 .85v.15' : `M${x} 0v1`} />`)}
      </svg>
      ${PISTE_ZONES.map((zone) => html`<span>${ZONE_LABELS[zone]}</span>`)}
    </div>
    ${row('opponent')}
    <p class="label">${HEADINGS.opponent}</p>
  </div>`;
}

export function actionsOf(statistics: Statistics, scorer: Scorer, play: Play): TemplateResult {
  const most = Math.max(
    1,
    ...[statistics.you, statistics.opponent].flatMap(({ byAction }) =>
      Object.values(byAction).map(({ length }) => length),
    ),
  );
  const { all, byAction } = statistics[scorer];
  const unnamed = all.filter(({ tag }) => !tag.action);
  const row = (label: () => string, touches: readonly Touch[], isDrawn = true) =>
    html`<li>
      <button class="row" @click=${() => play(() => titled(scorer, label()), touches)}>
        <span>${label()}</span>
        <span class="bar"
          >${isDrawn ? html`<i class="drawing" data-scorer=${scorer} ${vars({ share: touches.length / most })}></i>` : nothing}</span
        >
        <b>${figure(touches.length)}</b>${icon('play')}
      </button>
    </li>`;
  return html`<section class="by-action">
    <h3 class="label">${counted(HEADINGS[scorer], all)}</h3>
    <ul aria-label=${HEADINGS[scorer]}>
      ${ranked(byAction).map(([action, touches]) => row(() => ACTION_LABELS[action], touches))}
      ${unnamed.length ? row(() => t('No action given'), unnamed, false) : nothing}
    </ul>
  </section>`;
}

export const pictureStyles = css`
  i[data-scorer='you'] {
    background: var(--_accent);
  }

  i[data-scorer='opponent'] {
    background: repeating-linear-gradient(135deg, var(--_text) 0 1.5px, var(--_line) 1.5px 5px);
    box-shadow: inset 0 0 0 1px var(--_text);
  }

  .flows {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
    gap: 16px;
  }

  .flow figcaption {
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  .leads {
    position: relative;
    display: flex;
    gap: min(2px, 0.3%);
    height: 110px;
    margin-block: 4px;
    padding-left: 54px;
    background-image: linear-gradient(var(--_rim) 0 0);
    background-position: center;
    background-size: 100% 1px;
    background-repeat: no-repeat;
  }

  .leads i {
    position: relative;
    top: 50%;
    flex: 0 1 22px;
    height: max(3px, var(--share) * 50%);
  }

  .leads [data-scorer='you'] {
    translate: 0 -100%;
  }

  .leads [data-scorer='none'] {
    background: var(--_muted);
    translate: 0 -50%;
  }

  .leads span {
    position: absolute;
    left: 0;
    color: var(--_muted);
    font-size: 11px;
  }

  .leads .above {
    bottom: 54%;
  }

  .leads .below {
    top: 54%;
  }

  .columns,
  .piste {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) minmax(0, 4fr) minmax(0, 3fr) minmax(0, 2fr);
  }

  .columns button {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    height: 72px;
    border-radius: 4px;
  }

  .columns[data-scorer='opponent'] button {
    flex-direction: column-reverse;
    justify-content: start;
  }

  .columns button:disabled {
    color: var(--_muted);
    cursor: default;
  }

  .columns button:enabled:hover {
    background: var(--_raised);
  }

  .columns i {
    width: 28px;
    height: calc(var(--share) * 50px);
  }

  .piste {
    position: relative;
    align-items: center;
    height: 40px;
    margin-block: 2px;
    outline: 1px solid var(--_rim);
    background: var(--_raised);
    font-size: 10px;
    line-height: 1.2;
    text-align: center;
  }

  .piste span {
    position: relative;
  }

  .piste svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .piste path {
    fill: var(--_line);
    stroke: var(--_rim);
    vector-effect: non-scaling-stroke;
  }

  .piste .warning {
    stroke: none;
  }

  .by-action .row {
    display: grid;
    grid-template-columns: minmax(0, 150px) minmax(30px, 1fr) auto auto;
  }

  .bar i {
    display: block;
    width: max(3px, var(--share) * 100%);
    height: 14px;
  }
`;
