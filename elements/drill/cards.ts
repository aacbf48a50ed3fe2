// What a drill shows before its first round, and after its last.
import { html, nothing, type TemplateResult } from 'lit';
import { msg, plural } from '../../core/index.ts';
import { READING_LABELS } from '../formats/readings.ts';
import { nameOf } from '../formats/wording.ts';
import { say, t } from '../language/words.ts';
import { cardOf, drills, today } from '../storage/drills.ts';
import { settings } from '../storage/settings.ts';
import { icon } from '../theme/icons.ts';
import { ABOUT, kindIcon } from './kinds.ts';
import { bestKeyOf, leftOutNotice, type DrillOptions } from './options.ts';
import { titleOf } from './paper.ts';
import { MARK_ICONS, type RoundHost } from './round.ts';
import { reviewOf, type Run } from './run.ts';
import { cardTitle } from './topics.ts';

const MARK_NAMES = { right: msg('Right:|an answer'), wrong: msg('Missed:'), unmarked: msg('Not marked:') } as const;

export function dueIn(due: number): string {
  const days = due - today();
  return days <= 0
    ? t('due today')
    : days === 1
      ? t('due tomorrow')
      : say(plural(days, 'due in {count} day', 'due in {count} days'));
}

interface Opening {
  timed: boolean;
  setTimed(timed: boolean): void;
  start(): void;
  /** A lesson’s seed means nothing to its reader. */
  inLesson: boolean;
}

/** Whether every question is a coach’s own phrase. */
const isAllOwn = ({ phrases, rounds }: DrillOptions): boolean => phrases.length >= rounds;

export function openingCard(options: DrillOptions, { timed, setTimed, start, inLesson }: Opening): TemplateResult {
  const { kind, only, leftOut, seed, phrases, notices, reading } = options;
  const rounds =
    kind === 'review' ? reviewOf(options).length : typeof options.onlyQuestion === 'number' ? 1 : options.rounds;
  const isEither = seed !== null && kind !== 'review' && !reading;
  const best = phrases.length ? undefined : drills.get().bests[bestKeyOf(options)];
  const facts = [
    rounds ? say(plural(rounds, '{count} round', '{count} rounds|of a drill')) : t('Nothing is due'),
    best !== undefined && t('Best {best} of {rounds}', { best, rounds }),
    kind !== 'identify' && !isEither && READING_LABELS[reading ?? settings().reading],
    seed && kind !== 'review' && !inLesson && t('Seed {seed}', { seed: seed.slice(0, 40) }),
  ];
  return html`<section class="card">
    <span class="badge">${kindIcon(kind)}</span>
    <h2 class="display">${ABOUT[kind].title}</h2>
    <p class="muted">
      ${kind === 'call' && isAllOwn(options) ? t('Watch the phrase. Give the touch, then the reason.') : ABOUT[kind].text}
    </p>
    <p class="label">${facts.filter(Boolean).join(' · ')}</p>
    ${only ? html`<p>${kind === 'identify' ? t('From a list of {count}', { count: only.length }) : only.map(nameOf).join(', ')}</p>` : nothing}
    ${leftOut.length ? html`<p class="notice">${leftOutNotice(leftOut)}</p>` : nothing}
    ${notices.map((notice) => html`<p class="notice">${say(notice)}</p>`)}
    <div class="chips">
      ${rounds ? html`<button class="button primary" data-lead @click=${start}>${icon('play')}${t('Start')}</button>` : nothing}
      ${
        kind === 'counter' || (kind === 'review' && rounds)
          ? html`<button class="button" aria-pressed=${!timed} @click=${() => setTimed(!timed)}>
              ${t('No time limit')}
            </button>`
          : nothing
      }
      <slot name="away"></slot>
    </div>
  </section>`;
}

function standingOf({ score, best, rounds, competes, options }: Run): string {
  if (typeof options.onlyQuestion === 'number') return t('This answer is not recorded.');
  if (isAllOwn(options)) return '';
  if (options.phrases.length) return t('A drill with phrases of its own sets no best score.');
  if (!competes)
    return options.kind === 'review' ? t('What you missed stays due.') : t('Untimed runs set no best score.');
  if (best === undefined) return t('Your first score.');
  return score > best
    ? t('A new best. The last was {best}.', { best })
    : t('Your best is {best} of {rounds}.', { best, rounds });
}

const answerList = (answers: Run['answers'], { named }: Pick<RoundHost, 'named'>): TemplateResult =>
  html`<ol class="answers">
    ${answers.map(({ question, mark }) => {
      const { kind, subject, card: id } = question;
      const card = id && cardOf(kind, id);
      const title = id && cardTitle(kind, id);
      return html`<li data-mark=${mark}>
        ${icon(MARK_ICONS[mark])}<span class="spoken">${say(MARK_NAMES[mark])}</span>
        <span>${!subject ? titleOf(question) : title ? html`${title} (${named(subject)})` : named(id)}</span>
        <span class="muted">${card ? dueIn(card.due) : nothing}</span>
      </li>`;
    })}
  </ol>`;

/** `results` takes the place of the plain list of answers. */
export function closingCard(
  run: Run,
  host: Pick<RoundHost, 'named'>,
  again: () => void,
  results: TemplateResult | null,
): TemplateResult {
  const { options, answers, score, marked } = run;
  const standing = standingOf(run);
  const canRepeat = options.kind !== 'review' || reviewOf(options).length > 0;
  return html`<section class="card closing">
    <h2 class="display score" tabindex="-1" data-lead>
      ${score} <span class="muted">${t('of {total}|a score', { total: marked })}</span>
    </h2>
    ${standing ? html`<p>${standing}</p>` : nothing}
    ${drills.isKept ? nothing : html`<p class="notice">${t('This run is not saved: the browser would not store it.')}</p>`}
    ${results ?? answerList(answers, host)}
    <div class="chips">
      ${canRepeat ? html`<button class="button primary" @click=${again}>${icon('replay')}${t('Again')}</button>` : nothing}
      <slot name="away"></slot>
    </div>
  </section>`;
}
