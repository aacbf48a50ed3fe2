import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import {
  costliestOf,
  LEAST_TOUCHES,
  plural,
  reviewFindingsOf,
  statisticsOf,
  type ReviewFinding,
  type Statistics,
} from '../../core/index.ts';
import { WordedElement } from '../language/worded-element.ts';
import { say, t } from '../language/words.ts';
import type { Linker } from '../parts/catalogue/links.ts';
import { listReviews, reviews } from '../storage/reviews.ts';
import { watch } from '../storage/watch.ts';
import { selectField } from '../theme/fields.ts';
import { icon } from '../theme/icons.ts';
import { actionsOf, flowOf, mapOf, pictureStyles, type Play } from './pictures.ts';
import type { Programme } from './reel.ts';
import { scopesOf, type Entry } from './scopes.ts';
import { baseStyles } from './styles.ts';
import { sentenceOf } from './wording.ts';

const MOST_FLOWS = 6;

const styles = css`
  .findings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(320px, 40%), 100%), 1fr));
    gap: 20px 32px;
    align-items: start;
    padding: 14px 12px;
    border-top: 1px solid var(--_line);
  }

  .findings > header,
  .wide {
    grid-column: 1 / -1;
  }

  header {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -10px;
  }

  section > .label {
    margin-bottom: 8px;
  }

  .sentences .row {
    justify-content: space-between;
    padding-block: 8px;
  }

  .sentences li:first-child .row {
    font-size: 17px;
    font-weight: 700;
    line-height: 1.3;
  }

  .sentences + p,
  .map + p {
    margin-top: 6px;
  }

  .cures {
    display: grid;
    gap: 12px;
  }
`;

/**
 * What some bouts show, in sentences and pictures, and the cure.
 *
 * @fires reel - Touches are about to be played in turn.
 */
export class Findings extends WordedElement {
  static override styles = [baseStyles, pictureStyles, styles];

  /** The key of the bout that is open, if one is. */
  @property() bout = '';
  @property({ attribute: false }) linker: Linker | null = null;

  @state() private scope = '';
  @state() private programme: Programme | null = null;

  constructor() {
    super();
    watch(this, reviews.store);
  }

  protected override render(): unknown {
    const all = listReviews();
    const scopes = scopesOf(
      all,
      all.find(([key]) => key === this.bout),
    );
    const scope = scopes.find(({ value }) => value === this.scope) ?? scopes[0];
    if (!scope) return nothing;
    const statistics = statisticsOf(scope.bouts.map(([, review]) => review));
    const hasTouches = statistics.you.all.length + statistics.opponent.all.length > 0;
    const play: Play = (title, touches) => {
      this.dispatchEvent(new Event('reel'));
      this.programme = { title, touches: touches.map(({ bout, tag }) => ({ key: scope.bouts[bout]![0], tag })) };
    };
    return html`<section class="findings" part="findings" aria-labelledby="findings">
        <header>
          <h2 class="display" id="findings">${t('Findings')}</h2>
          ${selectField({ label: t('Bouts'), bare: true, choices: scopes, value: scope.value, choose: (value) => (this.scope = value) })}
        </header>
        ${hasTouches ? this.#renderFindings(scope.bouts, statistics, play) : html`<p class="muted wide">${t('Tag some touches, and what they show appears here.')}</p>`}
      </section>
      ${
        this.programme &&
        keyed(
          this.programme,
          html`<piste-review-reel
            .programme=${this.programme}
            @closed=${() => (this.programme = null)}
          ></piste-review-reel>`,
        )
      }`;
  }

  #renderFindings(bouts: readonly Entry[], statistics: Statistics, play: Play): TemplateResult {
    const findings = reviewFindingsOf(statistics);
    const fenced = bouts.filter(([, { tags }]) => tags.some(({ scorer }) => scorer));
    const unplaced = [...statistics.you.all, ...statistics.opponent.all].filter(({ tag }) => !tag.zone).length;
    const cures = costliestOf(findings).map(
      (action) => html`<piste-cure .action=${action} .linker=${this.linker}></piste-cure>`,
    );
    return html`<section class=${cures.length ? '' : 'wide'}>
        ${this.#renderSentences(findings, statistics, fenced.length, play)}
      </section>
      ${cures.length ? html`<div class="cures">${cures}</div>` : nothing} ${actionsOf(statistics, 'opponent', play)}
      ${actionsOf(statistics, 'you', play)}
      <section>
        <h3 class="label">${t('Where on the piste')}</h3>
        ${mapOf(statistics, play)}
        ${unplaced ? html`<p class="muted small">${say(plural(unplaced, '{count} touch has no place.', '{count} touches have no place.'))}</p>` : nothing}
      </section>
      <section>
        <h3 class="label">
          ${fenced.length > MOST_FLOWS ? t('The flow of the score, in the latest {most} bouts', { most: MOST_FLOWS }) : t('The flow of the score')}
        </h3>
        <div class="flows">${fenced.slice(0, MOST_FLOWS).map(([, review]) => flowOf(review))}</div>
      </section>`;
  }

  #renderSentences(
    findings: readonly ReviewFinding[],
    { you, opponent }: Statistics,
    bouts: number,
    play: Play,
  ): TemplateResult {
    const score = { scored: you.all.length, received: opponent.all.length };
    const unnamed = opponent.all.filter(({ tag }) => !tag.action).length;
    const sentence = (finding: ReviewFinding) =>
      html`<li>
        <button class="row" @click=${() => play(() => sentenceOf(finding), finding.touches)}>
          ${sentenceOf(finding)}${icon('play')}
        </button>
      </li>`;
    const notes = [
      say(
        plural(
          bouts,
          'In {count} bout you scored {scored} and received {received}.',
          'In {count} bouts you scored {scored} and received {received}.',
          score,
        ),
      ),
      costliestOf(findings).length
        ? ''
        : t('No action against you stands out. It takes at least {least} touches of one kind to say so.', {
            least: LEAST_TOUCHES,
          }),
      unnamed
        ? say(
            plural(
              unnamed,
              'No action is given for {count} touch against you.',
              'No action is given for {count} touches against you.',
            ),
          )
        : '',
    ];
    return html`${
        findings.length
          ? html`<ul class="sentences">
              ${findings.map(sentence)}
            </ul>`
          : nothing
      }
      <p class="muted">${notes.filter(Boolean).join(' ')}</p>`;
  }
}
