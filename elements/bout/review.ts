import { css, html, nothing, type TemplateResult } from 'lit';
import { formatPhrase, msg, scorerOf, TICKS_PER_SECOND } from '../../core/index.ts';
import type { Alternative, Message, Sequel } from '../../core/index.ts';
import { asRead, WILL_DIFFER } from '../formats/readings.ts';
import { marginOf, reasonOf } from '../formats/wording.ts';
import { say, t, translated } from '../language/words.ts';
import { bookOnlyStyles, bookOnlyTag } from '../parts/catalogue/book-only.ts';
import { bothReadings } from '../playback/both-readings.ts';
import { callPanel, spokenCall } from '../playback/call-panel.ts';
import { transport } from '../playback/transport.ts';
import { freshKey, library, rewritePhrase } from '../storage/library.ts';
import { isStored } from '../storage/section.ts';
import { reducesMotion } from '../storage/settings.ts';
import { icon } from '../theme/icons.ts';
import { awardOf, callList } from './calls.ts';
import { about, fencersOf, type BoutConfig } from './config.ts';
import type { Ending, Game } from './game.ts';
import { answerOf, contextOf, type Replay } from './replay.ts';
import { tickOf } from './screen.ts';

const SEQUELS: Readonly<Record<Sequel, { next: Message; note?: Message }>> = {
  'on-guard': { next: msg('Next phrase') },
  'ground-kept': { next: msg('Next phrase'), note: msg('The fencers keep their ground.') },
  rest: { next: msg('To the break'), note: msg('The period is over.') },
  'extra-minute': {
    next: msg('Extra minute'),
    note: msg('Level at time: the next touch wins, and priority is drawn by lot.'),
  },
  over: { next: msg('See the debrief'), note: msg('The bout is over.') },
};

function sequelOf({ sequel, fenced: { offSide, keepsGround } }: Ending, config: BoutConfig): Message | undefined {
  if (sequel === 'ground-kept' && offSide)
    return msg('{Side} loses a metre for leaving the piste.', about(config, offSide));
  if (sequel === 'ground-kept' && keepsGround)
    return msg('{Side} stays put, and {other} goes back to distance.', about(config, keepsGround));
  return SEQUELS[sequel].note;
}

function alternatives(replay: Replay): TemplateResult | typeof nothing {
  const found = replay.alternatives;
  if (found === undefined) return nothing;
  const choice = (alternative: Alternative) => {
    const watching = replay.watching === alternative;
    const watch = ({ detail, currentTarget }: MouseEvent) => {
      replay.show(watching ? null : alternative, { still: reducesMotion(), asked: true });
      // On a phone the picture may have been scrolled away to reach this.
      if (detail)
        (currentTarget as Element).closest('.bout')?.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
    };
    return html`<button class="button" aria-pressed=${watching} @click=${watch}>
      ${icon('play')}${answerOf(alternative)}
      <span class="muted">${alternative.scores ? t('scores|an answer') : t('saves it')}</span
      >${bookOnlyTag(alternative.bookOnly)}
    </button>`;
  };
  return html`<div class="instead" aria-busy=${!found}>
    <h3 class="label">${t('What would have worked')}</h3>
    ${
      found?.length
        ? html`<div class="chips">${found.map(choice)}</div>`
        : html`<p class="muted">
            ${found ? t('No other answer saves it from there: it was lost earlier, in the distance.') : t('Playing the other answers…')}
          </p>`
    }
  </div>`;
}

/** Save and the way on. They go with the picture, where a finger that is still on the pad cannot land. */
export function reviewButtons(game: Game, replay: Replay, changed: () => void): TemplateResult {
  const { phrase, result, saved } = replay;
  const key = saved.get(phrase);
  const isSaved = key !== undefined && key in library.get() && isStored(library, key);
  const save = () => {
    const { opponent, reading } = game.config;
    const bout = { opponent, score: { ...game.bout.score }, instead: replay.watching !== null };
    saved.set(phrase, key ?? freshKey());
    // With no name it goes by its call, in the language of whoever opens it.
    if (!isSaved) rewritePhrase(saved.get(phrase)!, '', formatPhrase(phrase), asRead(result, 'book'), reading, bout);
    changed();
  };
  const [mark, words] = isSaved
    ? (['check', t('Saved|a phrase')] as const)
    : key && key in library.get()
      ? (['warning', t('Not saved|a phrase')] as const)
      : (['plus', t('Save|a phrase')] as const);
  return html`<div class="onward" part="review">
    <button class="button save" aria-live="polite" @click=${save}>${icon(mark)}${words}</button>
    <button class="button primary next" @click=${() => game.proceed()}>
      ${say(SEQUELS[replay.ending.sequel].next)}<kbd>${t('Enter|the key')}</kbd>
    </button>
  </div>`;
}

/** The call of what is on stage, what would have worked, and the replay's controls. */
export function review(game: Game, replay: Replay): TemplateResult {
  const { config } = game;
  const { result, watching, ending } = replay;
  const { call } = result;
  const sequel = !watching && sequelOf(ending, config);
  const touch = watching ? call.touch : scorerOf(ending.fenced);
  const fencers = fencersOf(config);
  const headline = translated(call.headline.english);
  return html`<section class="review" part="review" aria-label=${t('The phrase')}>
    <div class="verdict" data-side=${touch ?? nothing}>
      <div class="said">
        ${watching ? html`<p class="label supposed">${t('If instead: {answer}', { answer: answerOf(watching) })}</p>` : nothing}
        <p class="label">
          ${awardOf(config, touch)}${call.close ? html` <span class="differ">${translated(WILL_DIFFER)}</span>` : nothing}
        </p>
        <h2 class="display" lang="fr">${call.headline.french}</h2>
        ${headline === call.headline.french ? nothing : html`<p class="muted">${headline}.</p>`} ${spokenCall(call)}
      </div>
      <div class="because">
        <p>${reasonOf(call, fencers)} ${marginOf(call, fencers)}</p>
        <p class="muted">${contextOf(replay, config)} ${sequel ? say(sequel) : nothing}</p>
        ${!watching && replay.alternatives?.length ? html`<p class="further muted">${t('What would have worked is below.')}</p>` : nothing}
      </div>
    </div>
    ${bothReadings(result, (scorer) => awardOf(config, scorer))} ${alternatives(replay)}
    <details class="why">
      <summary>${t('Why?')}</summary>
      ${callPanel({ call, omitted: result.omitted })}
    </details>
    <div class="player">
      ${transport(replay, replay.result.ticks / TICKS_PER_SECOND)}
      <piste-timeline
        part="timeline"
        .result=${replay.result}
        .tick=${tickOf(game, replay)}
        @seek=${({ detail }: CustomEvent<number>) => replay.seek(detail)}
      ></piste-timeline>
    </div>
    ${callList(game)}
  </section>`;
}

export const reviewStyles = css`
  ${bookOnlyStyles}

  .review > .readings {
    padding: 10px 16px;
    border-top: 1px solid var(--_line);
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 32px;
    place-content: center start;
    align-items: center;
    padding: 12px 16px;
    background: linear-gradient(100deg, color-mix(in srgb, var(--_side) 14%, transparent), transparent 60%);
    box-shadow: inset 3px 0 var(--_side);
  }

  /* Where the pad was there are only words. */
  [data-mode='tempo'] .verdict {
    min-height: var(--_panel);
  }

  /* It is said only where the call fills the screen. */
  [data-mode='phrase'] .further {
    display: none;
  }

  .said,
  .because {
    display: grid;
    flex: 1 1 260px;
    gap: 3px;
    min-width: 0;
    overflow-wrap: break-word;
  }

  .because {
    flex-grow: 2;
  }

  .said .label {
    color: var(--_side);
  }

  .said .supposed {
    color: var(--_accent);
  }

  .onward {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    padding: 3px 8px 7px;
    background: var(--_ground);
  }

  .onward .button {
    flex: 1 0 auto;
    height: 40px;
    padding-inline: 12px;
  }

  @container (width < 370px) {
    .onward kbd {
      display: none;
    }
  }

  /* A wide picture has a corner to spare. */
  @container (width >= 760px) {
    .onward {
      position: absolute;
      inset: auto 12px 12px auto;
      padding: 0;
      background: none;
    }
  }

  .instead {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
    align-items: center;
    min-height: 53px;
    padding: 10px 16px;
    border-top: 1px solid var(--_line);
    font-size: 13px;
  }

  .instead .button {
    height: auto;
    max-width: 100%;
    min-height: var(--_control);
    text-align: start;
    white-space: normal;
  }

  .instead .icon {
    width: 13px;
  }

  .instead .muted {
    font-weight: 400;
  }

  .why {
    border-top: 1px solid var(--_line);
  }

  .why summary {
    padding: 9px 16px;
    outline-offset: -2px;
    font-weight: 700;
    cursor: pointer;
  }
`;
