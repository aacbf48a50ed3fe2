import { css } from 'lit';
import { callStyles } from '../playback/call-panel.ts';
import { hudStyles } from '../playback/hud.ts';
import { playerStyles } from '../playback/styles.ts';
import { transportStyles } from '../playback/transport.ts';
import { viewportStyles } from '../playback/viewport.ts';
import { controls } from '../theme/controls.ts';
import { tokens } from '../theme/tokens.ts';
import { callListStyles } from './calls.ts';
import { debriefStyles } from './debrief.ts';
import { keptStyles } from './kept-list.ts';
import { layoutStyles } from './layout.ts';
import { padStyles } from './pad-styles.ts';
import { reviewStyles } from './review.ts';
import { scoreboardStyles } from './scoreboard.ts';
import { setupStyles } from './setup.ts';
import { startStyles } from './start-fields.ts';

const frame = css`
  /* Its ring says that the keys are live. */
  .bout {
    border-radius: var(--_radius);
  }

  .bout:focus-visible {
    outline: 0;
  }

  .bout:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 2;
    border: 2px solid var(--_accent);
    border-radius: inherit;
    pointer-events: none;
  }

  .bout:not([data-phase='review']) .picture {
    pointer-events: none;
  }

  .button.big {
    height: 42px;
    padding-inline: 18px;
    font-size: 15px;
    font-weight: 700;
  }

  .button kbd {
    margin-left: 4px;
    border-color: currentColor;
    font-size: 10px;
  }

  @media (pointer: coarse) {
    .button kbd {
      display: none;
    }
  }

  .waiting,
  .outcome {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 8px;
    place-content: center;
    justify-items: center;
    padding: 12px;
    background: color-mix(in srgb, var(--_ground) 80%, transparent);
    text-align: center;
  }

  [data-phase='pass'] .waiting {
    background: var(--_ground);
  }

  .waiting .chips {
    gap: 8px;
    justify-content: center;
  }

  piste-technique {
    border-width: 1px 0 0;
    border-radius: 0;
  }

  .waiting h2 {
    font-size: clamp(22px, 4cqi, 40px);
  }

  /* It has to fit the lowest stage. */
  @container (width < 480px) {
    .waiting {
      gap: 4px;
      padding: 4px;
      font-size: 12px;
    }

    .waiting .button {
      padding-inline: 10px;
      font-size: 13px;
    }
  }

  .outcome {
    gap: 0;
    background: radial-gradient(closest-side, var(--_ground), color-mix(in srgb, var(--_ground) 35%, transparent));
  }

  .outcome h2 {
    color: var(--_side);
    font-size: clamp(34px, 7cqi, 80px);
    text-transform: uppercase;
    animation: arrive 0.5s ease-out;
  }

  .outcome p {
    font-size: clamp(22px, 3.5cqi, 40px);
  }

  .slate {
    --_side: var(--_accent);
    position: absolute;
    bottom: 8px;
    left: 8px;
  }

  @container (width >= 560px) {
    .slate {
      inset: auto auto 12px 16px;
    }

    .slate .short {
      display: none;
    }
  }

  /* A small stage has little room over the heads, so the lamps are slim and the words go by the feet. */
  @container (width < 560px) {
    .scene .stage:has(> .hud) {
      --_band: 18px;
    }

    .hud {
      padding: 3px;
    }

    .corner[data-side] {
      flex-flow: column;
      gap: 2px;
      align-items: start;
      max-width: 38%;
    }

    .corner[data-side='right'] {
      align-items: end;
      text-align: end;
    }

    .lamps {
      align-self: auto;
      margin-bottom: auto;
    }

    .lamp {
      width: 44px;
      height: 12px;
    }

    .lamp.off-target {
      width: 18px;
    }

    .tag {
      padding: 1px 5px;
      font-size: 10px;
      letter-spacing: 0;
    }

    .slate {
      inset: auto auto 3px 50%;
      translate: -50%;
    }

    .slate .long {
      display: none;
    }
  }
`;

const effects = css`
  .captions {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: end center;
    padding: 8px;
    pointer-events: none;
  }

  @container (width < 560px) {
    .captions {
      padding-bottom: 20px;
    }

    .hud:has(.priority + .move) ~ .captions {
      padding-bottom: 37px;
    }

    .caption:not(.word) {
      font-size: 11px;
    }
  }

  .word {
    padding: 2px 18px 4px;
    font-size: clamp(20px, 3.4cqi, 38px);
    font-weight: 800;
    animation: arrive 0.16s ease-out;
  }

  /* The result and the waiting overlay have large words of their own. */
  [data-phase='debrief'] .captions,
  .captions:has(~ .waiting) {
    opacity: 0;
  }

  .glow {
    --_glow: var(--_side);
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 var(--_spread) calc(var(--_spread) / 8) var(--_glow);
    opacity: 0;
    pointer-events: none;
    animation: glow var(--_lasts) ease-out;
  }

  .glow.spark {
    --_glow: var(--_accent);
    --_spread: 18px;
    --_lasts: 0.25s;
  }

  .glow.white {
    --_glow: #fff;
    --_spread: 36px;
    --_lasts: 0.45s;
  }

  .glow.touch {
    --_spread: 70px;
    --_lasts: 0.7s;
  }

  .glow.victory {
    --_glow: var(--_accent);
    --_spread: 170px;
    --_lasts: 2.2s;
  }

  /* With reduced motion it is a frame that stays, and is thicker for a bigger event. */
  .glow[data-steady] {
    box-shadow: inset 0 0 0 calc(2px + var(--_spread) / 16) var(--_glow);
    opacity: 1;
    animation: none;
  }

  @keyframes glow {
    from {
      opacity: 1;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 1.35;
    }
  }
`;

export const boutStyles = [
  ...[tokens, controls, playerStyles, viewportStyles, hudStyles, transportStyles, callStyles],
  ...[frame, effects, scoreboardStyles, setupStyles, startStyles, keptStyles, padStyles],
  ...[reviewStyles, callListStyles, debriefStyles, layoutStyles],
];
