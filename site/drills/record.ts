// The user's Leitner cards, seen three ways.
import { html, nothing, type TemplateResult } from 'lit';
import { syllabus, techniques } from '../../content/index.ts';
import { BOX_DAYS, DRILL_KINDS, neighboursOf, plural, recentTallyOf, tallyOf, type Tally } from '../../core/index.ts';
import { dueIn } from '../../elements/drill/cards.ts';
import { ABOUT } from '../../elements/drill/kinds.ts';
import { cardTitle, techniquesOf } from '../../elements/drill/topics.ts';
import { locale, rich, say, t, translated } from '../../elements/language/words.ts';
import { emblem } from '../../elements/parts/catalogue/category.ts';
import { techniqueNamed } from '../../elements/parts/catalogue/lookup.ts';
import { weakSpots, type StoredCard } from '../../elements/storage/drills.ts';
import { vars } from '../../elements/theme/vars.ts';
import { linker } from '../parts/links.ts';
import { hashOf } from '../parts/router.ts';

const MAX_WEAK_SPOTS = 12;
const ROUNDS_ON_ONE = 4;

export const percentOf = ([right, asked]: Tally): string =>
  new Intl.NumberFormat(locale(), { style: 'percent' }).format(right / asked);

const techniqueOf = ({ kind, id }: StoredCard): string => techniquesOf(kind, id)[0] ?? id;

export function boxChart(cards: readonly StoredCard[]): TemplateResult {
  const counts = BOX_DAYS.map((_, at) => cards.filter(({ card }) => card.box === at + 1).length);
  return html`<ol class="boxes" aria-label=${t('Cards in each Leitner box')}>
    ${BOX_DAYS.map(
      (days, at) =>
        html`<li ${vars({ share: counts[at]! / Math.max(1, ...counts), box: at })}>
          <strong>${counts[at]}</strong><span class="pile drawing"></span>
          <span class="label">${t('Box {box}', { box: at + 1 })}</span>
          <span class="muted">${days ? say(plural(days, '{count} day', '{count} days')) : t('same day')}</span>
        </li>`,
    )}
  </ol>`;
}

export function weakList(): TemplateResult | typeof nothing {
  const spots = weakSpots().flatMap((spot) => {
    const technique = techniqueNamed(techniqueOf(spot));
    return technique ? { ...spot, technique } : [];
  });
  if (!spots.length) return nothing;
  return html`<h2 class="label ruled">${t('Weak spots')}</h2>
    <ul class="weak">
      ${spots.slice(0, MAX_WEAK_SPOTS).map(({ kind, id, card, technique }) => {
        const [right, asked] = recentTallyOf(card);
        // To be asked about one technique alone would be to be told the answer.
        const company = kind === 'identify' ? neighboursOf(technique, syllabus).slice(0, ROUNDS_ON_ONE - 1) : [];
        const title = cardTitle(kind, id) ?? translated(technique.name);
        const drill = {
          kind,
          techniques: [...new Set([technique.id, ...techniquesOf(kind, id), ...company])].sort().join(','),
          rounds: String(kind === 'build' ? 1 : ROUNDS_ON_ONE),
          card: kind === 'identify' ? undefined : id,
        };
        return html`<li>
          ${emblem(technique.category)}
          <p>
            <a href=${linker({ view: 'learn', technique: technique.id })}>${title}</a>
            <span class="muted"
              >${ABOUT[kind].title} · ${asked ? t('{right} of {asked} right', { right, asked }) : dueIn(card.due)}</span
            >
          </p>
          <a class="button" aria-label=${t('Drill {title}', { title })} href=${hashOf('/drills', drill)}
            >${t('Drill|practise it')}</a
          >
        </li>`;
      })}
    </ul>`;
}

export function recordTable(cards: readonly StoredCard[]): TemplateResult | typeof nothing {
  const filedUnder = (id: string): StoredCard[] => cards.filter((filed) => techniqueOf(filed) === id);
  const met = techniques.filter(({ id }) => filedUnder(id).length);
  if (!met.length) return nothing;
  const entry = ({ kind, id, card }: StoredCard) => {
    const tally = tallyOf(card);
    const title = cardTitle(kind, id);
    return html`<p>
      ${title ? html`<span class="muted">${title}</span>` : nothing}
      ${tally[1] ? rich('{share} of {asked}', { share: html`<strong>${percentOf(tally)}</strong>` }, { asked: tally[1] }) : nothing}
      <span class="muted">${t('Box {box}, {due}', { box: card.box, due: dueIn(card.due) })}</span>
    </p>`;
  };
  const cell = (drill: string, filed: StoredCard[]) =>
    filed.length ? html`<td data-drill=${drill}>${filed.map(entry)}</td>` : html`<td class="muted">–</td>`;
  return html`<details>
    <summary class="label ruled">${t('Accuracy by technique ({count})', { count: met.length })}</summary>
    <div class="scroller" tabindex="0" role="region" aria-label=${t('Accuracy by technique')}>
      <table>
        <tr>
          <th class="label" scope="col">${t('Technique')}</th>
          ${DRILL_KINDS.map((kind) => html`<th class="label" scope="col">${ABOUT[kind].title}</th>`)}
        </tr>
        ${met.map(
          ({ id, name }) =>
            html`<tr>
              <th scope="row"><a href=${linker({ view: 'learn', technique: id })}>${translated(name)}</a></th>
              ${DRILL_KINDS.map((kind) =>
                cell(
                  ABOUT[kind].title,
                  filedUnder(id).filter((filed) => filed.kind === kind),
                ),
              )}
            </tr>`,
        )}
      </table>
    </div>
  </details>`;
}
