// What the stage shows in each phase, and what lies over it.
import { html, nothing, type TemplateResult } from 'lit';
import { Bout, Exchange, readBox, roleOf, SIDES, statesOf } from '../../core/index.ts';
import type { Alternative, PhraseResult, Side } from '../../core/index.ts';
import type { OverlayName } from '../formats/view-options.ts';
import { withCall } from '../formats/wording.ts';
import { t } from '../language/words.ts';
import { namesOf } from '../parts/bout-cards/opponents.ts';
import { shortNameOf } from '../parts/bout-cards/wording.ts';
import { calledAt, hud, lamps } from '../playback/hud.ts';
import type { Shot } from '../playback/viewport.ts';
import type { Footage } from '../stage/index.ts';
import { keptBouts } from '../storage/kept-bouts.ts';
import type { Settings } from '../storage/settings.ts';
import { labelOf } from './config.ts';
import { buildsOf, footageOf, type Game } from './game.ts';
import { answerOf, contextOf, type Replay } from './replay.ts';

const PLAIN: ReadonlySet<OverlayName> = new Set();
const TRAIL: ReadonlySet<OverlayName> = new Set(['trail']);
/** A technique is named over its fencer for this many ticks. */
const NAMED_TICKS = 110;
/** Before a bout they stand this many metres apart, to fill the picture. */
const PORTRAIT_MEASURE = 2.9;

const portraits = new WeakMap<Settings, Footage>();

function portraitOf(settings: Settings): Footage {
  if (!portraits.has(settings)) {
    const exchange = new Exchange({ ...new Bout({ fencers: buildsOf(settings) }).opening, measure: PORTRAIT_MEASURE });
    exchange.step();
    portraits.set(settings, { ...footageOf(exchange), live: false });
  }
  return portraits.get(settings)!;
}

/** The tick that the stage and the timeline show. */
export function tickOf(game: Game | null, replay: Replay | null): number {
  if (!game || game.phase === 'debrief') return 0;
  return game.phase === 'review' && replay ? replay.playback.tick : game.tick;
}

export function sceneOf(game: Game | null, replay: Replay | null, settings: Settings): Omit<Shot, 'tick'> {
  if (game?.phase === 'review' && replay) {
    const { result, camera } = replay;
    return { footage: result, camera, overlays: TRAIL, attacker: result.call.touch };
  }
  const footage = !game || game.phase === 'debrief' ? portraitOf(settings) : game.footage;
  return { footage, camera: 'referee', overlays: PLAIN, attacker: null };
}

/** Within a phase, this count rises whenever the live HUD or the clock may have changed. */
export function hudRevisionOf({ exchange, clock }: Game): number {
  const { commands, choices, stepper, tick } = exchange;
  let unnamed = commands.length;
  while (unnamed > 0 && commands[unnamed - 1]!.tick >= tick - NAMED_TICKS) unnamed--;
  return stepper.events.length + commands.length + unnamed + choices.length - (clock ?? 0);
}

/** Who has the right of way while the players choose. */
const holderIn = ({ phase, exchange, bout }: Game): Side | null | undefined =>
  phase === 'choose'
    ? statesOf(exchange.stepper.events, { tempo: bout.tempo, until: exchange.tick, reading: bout.reading }).at(-1)
        ?.priority
    : null;

/** In real time the opponent's technique is not named: reading it is the game. */
function moveIn({ exchange, slices, players }: Game, side: Side): string {
  const last = exchange.commands.findLast((command) => command.side === side);
  const id = last?.action.moves.at(-1)?.id;
  const since = slices ? (exchange.choices.at(-1) ?? 0) : exchange.tick - NAMED_TICKS;
  if (!last || !id || last.tick < since || !(slices || players.includes(side))) return '';
  return slices && last.situation === 'far' && roleOf(id) === 'step' ? '' : shortNameOf(id);
}

/** For a screen reader: the last slice before a choice, and after a phrase the whole of it, its call and the score. */
export function inBrief(game: Game | null, replay: Replay | null): string {
  if (game && replay) {
    const names = namesOf(game.config);
    const score = SIDES.map((side) => `${names[side]} ${game.bout.score[side]}`).join(', ');
    const { result, watching } = replay;
    const told = `${withCall(result)} ${contextOf(replay, game.config)}`.trim();
    return watching ? `${t('If instead: {answer}', { answer: answerOf(watching) })}. ${told}` : `${told} ${score}.`;
  }
  if (game?.phase !== 'choose') return '';
  const holder = holderIn(game);
  const moves = SIDES.map((side) => ({ fencer: labelOf(game.config, side), move: moveIn(game, side) }))
    .filter(({ move }) => move)
    .map((played) => t('{fencer}: {move}.', played));
  const priority = holder ? [t('{fencer} has priority.', { fencer: labelOf(game.config, holder) })] : [];
  return [...moves, ...priority].join(' ');
}

function liveHud(game: Game): TemplateResult {
  const box = readBox(game.exchange.stepper.events);
  const holder = holderIn(game);
  return html`<div class="hud" part="hud">
    ${SIDES.map((side) => {
      const move = moveIn(game, side);
      return html`<div class="corner" data-side=${side}>
        ${lamps(side, box.lamps[side])}
        ${holder === side ? html`<span class="tag priority">${t('Priority')}</span>` : nothing}
        ${move ? html`<span class="tag move">${move}</span>` : nothing}
      </div>`;
    })}
  </div>`;
}

function outcome({ bout, config }: Game): TemplateResult {
  const { winner, score } = bout;
  const name = winner && namesOf(config)[winner];
  const yours = winner === 'left' && config.opponent !== 'human';
  const byLot = winner && score.left === score.right;
  return html`<div class="outcome" data-side=${winner ?? nothing}>
    <h2 class="display">${yours ? t('You win') : name ? t('{name} wins', { name }) : t('No touch')}</h2>
    <p class="display">${byLot ? t('{left}–{right}, on priority', score) : `${score.left}–${score.right}`}</p>
  </div>`;
}

/** What covers the stage while the bout waits for a player. */
export function waitingOverlay(
  { phase, bout }: Game,
  paused: boolean,
  proceed: () => void,
  leave: () => void,
): TemplateResult | typeof nothing {
  const [title, text, action] = paused
    ? [
        t('Paused'),
        keptBouts.isKept ? t('The clock is stopped. Leave, and you can resume later.') : t('The clock is stopped.'),
        t('Resume'),
      ]
    : phase === 'pass'
      ? [t('Pass the device'), t('Left has chosen. Right chooses next, with Left looking away.'), t('Right is ready')]
      : phase === 'rest'
        ? [
            t('Break|between periods'),
            t('Period {period} starts in a minute, or when you are ready.', { period: bout.period }),
            t('Fence on'),
          ]
        : [];
  if (!title) return nothing;
  return html`<div class="waiting" role="group" aria-label=${title}>
    <h2 class="display">${title}</h2>
    <p class="muted">${text}</p>
    <div class="chips">
      <button class="button primary big" data-focus @click=${proceed}>${action}<kbd>${t('Enter|the key')}</kbd></button>
      ${paused ? html`<button class="button big" @click=${leave}>${t('Leave the bout')}</button>` : nothing}
    </div>
  </div>`;
}

/** The call is written beside the picture, so no banner lies over the fencers. */
function calledHud(result: PhraseResult, tick: number, priority: boolean): TemplateResult {
  return hud(result, tick, tick >= calledAt(result) ? { hide: ['moves', 'call'] } : { priority });
}

/** A small stage has room only for the short form. */
const supposed = (alternative: Alternative): TemplateResult =>
  html`<span class="short">${t('If instead')}</span
    ><span class="long">${t('If instead: {answer}', { answer: answerOf(alternative) })}</span>`;

export function overStage(game: Game | null, replay: Replay | null): TemplateResult | typeof nothing {
  if (!game) return nothing;
  if (game.phase === 'debrief') return outcome(game);
  if (game.phase !== 'review' || !replay)
    return game.ending ? calledHud(game.ending.result, game.tick, false) : liveHud(game);
  const { watching, result, playback } = replay;
  return html`${calledHud(result, playback.tick, true)}
    <span class="tag slate">${watching ? supposed(watching) : t('Replay|the slow one')}</span>`;
}
