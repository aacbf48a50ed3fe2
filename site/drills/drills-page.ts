import { html, nothing, type TemplateResult } from 'lit';
import { plural, sumOf, tallyOf } from '../../core/index.ts';
import { dueIn } from '../../elements/drill/cards.ts';
import { ABOUT, kindIcon, PAPER_KINDS } from '../../elements/drill/kinds.ts';
import { bestKeyOf } from '../../elements/drill/options.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { say, t } from '../../elements/language/words.ts';
import { drills, dueCards, storedCards, type StoredCard } from '../../elements/storage/drills.ts';
import { watch } from '../../elements/storage/watch.ts';
import { icon } from '../../elements/theme/icons.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { hashOf } from '../parts/router.ts';
import { boxChart, percentOf, recordTable, weakList } from './record.ts';
import { drillsPageStyles } from './styles.ts';

function review(cards: readonly StoredCard[]): TemplateResult {
  const due = dueCards().length;
  const soonest = Math.min(...cards.map(({ card }) => card.due));
  const [headline, note] = due
    ? [say(plural(due, '{count} card due today', '{count} cards due today')), ABOUT.review.text]
    : cards.length
      ? [t('All caught up'), t('The next card is {due}.', { due: dueIn(soonest) })]
      : [
          t('Nothing to review yet'),
          t('Each answer files a card. What you miss comes back today, and what you know, later.'),
        ];
  return html`<section class="review" aria-label=${t('Daily review')}>
    <div>
      <h2 class="label">${t('Daily review')}</h2>
      <p class="display">${headline}</p>
      <p class="muted">${note}</p>
      ${
        due
          ? html`<a class="button primary" href=${hashOf('/drills', { kind: 'review' })}
              >${icon('play')}${t('Review the cards')}</a
            >`
          : nothing
      }
    </div>
    ${boxChart(cards)}
  </section>`;
}

function drillCard(kind: (typeof PAPER_KINDS)[number], cards: readonly StoredCard[]): TemplateResult {
  const { title, text, rounds } = ABOUT[kind];
  const best = drills.get().bests[bestKeyOf({ kind, rounds, only: null })];
  const tally = sumOf(cards.filter((filed) => filed.kind === kind).map(({ card }) => tallyOf(card)));
  return html`<li>
    <a class="drill" href=${hashOf('/drills', { kind })}>
      <span class="badge">${kindIcon(kind)}</span>
      <h2 class="display">${title}</h2>
      <p class="muted">${text}</p>
      <p class="figures">
        <span><span class="label">${t('Best|score')}</span> ${best ?? '–'} / ${rounds}</span>
        ${kind === 'exam' ? nothing : html`<span><span class="label">${t('Accuracy')}</span> ${tally[1] ? percentOf(tally) : '–'}</span>`}
      </p>
    </a>
  </li>`;
}

/** The drills and the exam, and what the user's answers to them add up to. */
export class DrillsPage extends WordedElement {
  static override styles = [...pageStyles, drillsPageStyles];

  constructor() {
    super();
    watch(this, drills.store);
  }

  protected override render(): TemplateResult {
    const cards = storedCards();
    return html`<header class="masthead">
        <div>
          <h1 class="display">${t('Drills')}</h1>
          <p class="muted">${t('Identify it, counter it, call it and build it.')}</p>
        </div>
      </header>
      <ul class="drills">
        ${PAPER_KINDS.map((kind) => drillCard(kind, cards))}
      </ul>
      ${review(cards)}
      <piste-export-reminder .about=${['drill record']}></piste-export-reminder>
      ${weakList()} ${recordTable(cards)}
      <h2 class="label ruled">${t('Set a drill for a class')}</h2>
      <piste-class-link></piste-class-link>`;
  }
}
