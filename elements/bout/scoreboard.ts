import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PISTE, SIDES, type Side } from '../../core/index.ts';
import { t } from '../language/words.ts';
import { namesOf } from '../parts/bout-cards/opponents.ts';
import { setShare } from '../theme/vars.ts';
import type { Game } from './game.ts';

export const minutesOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function periodOf({ bout, phase }: Game): string {
  if (phase === 'rest') return t('Break|between periods');
  if (bout.priority) return t('Extra minute');
  return bout.periods > 1
    ? t('Period {period} of {periods}', { period: bout.period, periods: bout.periods })
    : bout.length > 1
      ? t('First to {length}', { length: bout.length })
      : t('One phrase');
}

/** The score, the clock, and where on the piste the fencers are. `tools` go in its corners. */
export function scoreboard(game: Game, tools: unknown): TemplateResult {
  const { bout, clock: seconds } = game;
  const names = namesOf(game.config);
  const isAlone = game.players.length === 1;
  const fencer = (side: Side) =>
    html`<div class="fencer" data-side=${side}>
      <span class="label name">${names[side]}</span>
      <span class="side muted"
        >${bout.priority === side ? html`<b>${t('Priority')}</b>` : isAlone ? (side === 'left' ? t('left|a fencer') : t('right|a fencer')) : nothing}</span
      >
      ${keyed(bout.score[side], html`<span class="score display">${bout.score[side]}</span>`)}
    </div>`;
  return html`<header class="board" part="score">
    ${fencer('left')}
    <div class="time">
      ${seconds === null ? nothing : html`<span role="timer" ?data-short=${seconds <= 10}>${minutesOf(seconds)}</span>`}
      <span class="label">${periodOf(game)}</span>
    </div>
    ${fencer('right')}
    <div class="tools">${tools}</div>
    <div class="ground drawing" aria-hidden="true">${SIDES.map((side) => html`<i data-side=${side}></i>`)}</div>
  </header>`;
}

/** Puts the board's marks, left and right, where the fencers stand. */
export function markGround(marks: ArrayLike<HTMLElement>, { exchange }: Game): void {
  for (let i = 0; i < marks.length; i++)
    setShare(marks[i]!, exchange.stepper[SIDES[i]!].points.pelvis[0] / PISTE.length + 0.5);
}

export const scoreboardStyles = css`
  .board {
    position: relative;
    display: grid;
    flex: none;
    grid-template: 1fr auto / minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0 clamp(6px, 3cqi, 28px);
    align-items: center;
    height: var(--_board);
    padding: 2px 10px 0;
    background: var(--_ground);
    scroll-margin-top: var(--_above);
  }

  .fencer {
    display: grid;
    grid-template: 'name score' 'side score';
    gap: 0 clamp(4px, 1.6cqi, 16px);
    place-content: center end;
    place-items: center end;
  }

  .fencer[data-side='right'] {
    grid-template: 'score name' 'score side';
    justify-content: start;
    justify-items: start;
  }

  .name {
    grid-area: name;
    align-self: end;
    color: var(--_text);
  }

  .side {
    grid-area: side;
    align-self: start;
    font-size: 11px;
    line-height: 1.2;
  }

  .fencer b {
    color: var(--_accent);
  }

  .score {
    grid-area: score;
    color: var(--_side);
    font-size: 36px;
    font-variant-numeric: tabular-nums;
    animation: score 0.45s ease-out;
  }

  @keyframes score {
    from {
      scale: 1.7;
    }
  }

  .time {
    display: grid;
    justify-items: center;
  }

  .time [role='timer'] {
    font: 700 20px/1.1 var(--_mono);
  }

  .time [data-short] {
    color: var(--_accent);
  }

  .time .label {
    font-size: 10px;
  }

  .tools {
    position: absolute;
    top: 8px;
    right: 8px;
    display: flex;
    gap: 2px;
  }

  /* The piste from above: the last two metres at each end, and the centre. */
  .ground {
    --_warning: color-mix(in srgb, var(--_accent) 45%, var(--_ground));
    position: relative;
    grid-column: 1 / -1;
    justify-self: center;
    width: min(100%, 420px);
    height: 4px;
    margin: 1px 0 5px;
    background:
      linear-gradient(var(--_muted) 0 0) center / 1px 100% no-repeat,
      linear-gradient(90deg, var(--_warning) 14.3%, var(--_line) 0 85.7%, var(--_warning) 0);
  }

  .ground i {
    position: absolute;
    top: -3px;
    left: calc(var(--share) * 100% - 3px);
    width: 6px;
    height: 10px;
    border-radius: 2px;
    background: var(--_side);
  }

  @container (width < 600px) {
    .board {
      padding-inline: calc(var(--_control) + 2px);
    }

    .tools {
      inset: 4px 2px auto;
      justify-content: space-between;
    }
  }

  @container (width < 440px) {
    .fencer {
      grid-template: 'side score' 'name name';
    }

    .fencer[data-side='right'] {
      grid-template: 'score side' 'name name';
    }

    .side {
      align-self: center;
      font-size: 10px;
    }

    .score {
      font-size: 26px;
      line-height: 1.05;
    }

    .time [role='timer'] {
      line-height: 27px;
    }

    .board .label {
      font-size: 10px;
      letter-spacing: 0;
      text-transform: none;
    }
  }

  /* Between two pads, the words for the sides would lie over the tools. */
  @container (width < 280px) {
    .side:not(:has(b)) {
      display: none;
    }
  }
`;
