import { css } from 'lit';

export const timelineStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }

  i {
    font-style: normal;
  }

  .meter {
    --_gutter: 72px;
    position: relative;
    display: grid;
    gap: 2px;
    margin: 4px 12px 0;
    cursor: col-resize;
    user-select: none;
    -webkit-user-select: none;
    /* A finger that moves up or down scrolls the page. */
    touch-action: pan-y pinch-zoom;
  }

  .meter.dragging {
    cursor: grabbing;
  }

  .lane {
    display: grid;
    grid-template-columns: var(--_gutter) minmax(0, 1fr);
    height: 16px;
  }

  .name {
    align-self: center;
    padding-right: 8px;
    color: var(--_muted);
    font-size: 10px;
    font-weight: 600;
    line-height: 1;
    text-align: right;
    white-space: nowrap;
  }

  .track {
    position: relative;
    overflow: clip;
  }

  .run,
  .mark {
    position: absolute;
    left: calc(var(--from) / var(--span) * 100%);
  }

  .run {
    inset-block: 0;
    width: calc((var(--to) - var(--from)) / var(--span) * 100%);
    overflow: clip;
    white-space: nowrap;
  }

  .scale {
    height: 24px;
  }

  .ruler {
    border-bottom: 1px solid var(--_edge);
  }

  .figure {
    bottom: 0;
    padding: 0 0 3px 4px;
    border-left: 1px solid var(--_edge);
    color: var(--_muted);
    font: 10px/1.1 var(--_mono);
  }

  .fencer,
  .intervals {
    position: relative;
    display: grid;
    gap: 2px;
  }

  /* Room for the most lanes that a phrase can have, so that the height is known before it is fenced. */
  :host([steady]) .fencer {
    grid-auto-rows: minmax(0, 1fr);
    height: 70px;
  }

  :host([steady]) .actions {
    height: auto;
  }

  :host([steady]) .intervals {
    align-content: start;
    height: 34px;
  }

  .side {
    position: absolute;
    inset: 0 auto 0 0;
    width: 16px;
    border-radius: 2px;
    background: var(--_side);
    color: var(--_ground);
    font: 800 10px/16px var(--_font);
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  .actions {
    height: 26px;
  }

  .actions .track,
  .priority .track,
  .initiative .track,
  .box .track,
  .zones .track {
    background: var(--_ground);
  }

  .bar {
    min-width: 4px;
    border-radius: 2px;
    background: color-mix(in srgb, var(--_side) 24%, var(--_ground));
    box-shadow:
      inset 2px 0 var(--_side),
      -1px 0 var(--_ground);
    text-align: left;
  }

  .bar.unasked {
    --_side: var(--_edge);
    color: var(--_muted);
  }

  button.bar {
    cursor: grab;
    touch-action: inherit;
  }

  button.bar:hover,
  button.bar[aria-pressed='true'] {
    background: color-mix(in srgb, var(--_side) 38%, var(--_ground));
  }

  button.bar[aria-pressed='true'] {
    z-index: 1;
    outline: 1px solid var(--_text);
    outline-offset: -1px;
  }

  button.bar:focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }

  .title {
    position: absolute;
    inset: 2px 2px auto 7px;
    overflow: hidden;
    font-size: 11px;
    font-weight: 700;
    line-height: 15px;
    text-overflow: ellipsis;
  }

  /* Cut into cells, as a frame meter is. */
  .phases {
    position: absolute;
    inset: auto 0 0;
    height: 7px;
  }

  .phases::after {
    content: '';
    position: absolute;
    inset: 0;
    background: repeating-linear-gradient(90deg, transparent 0 5px, var(--_ground) 5px 6px);
  }

  .tail {
    inset-block: auto 0;
    height: 4px;
    background: linear-gradient(90deg, var(--_edge) 5px, var(--_ground) 0) 0 / 6px;
  }

  .over {
    position: absolute;
    inset: 0 0 0 var(--_gutter);
    z-index: 2;
    pointer-events: none;
  }

  .playhead {
    position: absolute;
    inset-block: 4px 0;
    left: calc(var(--share) * 100%);
    width: 2px;
    margin-left: -1px;
    background: var(--_accent);
  }

  .playhead::before {
    content: '';
    position: absolute;
    left: -5px;
    width: 12px;
    height: 12px;
    background: inherit;
    clip-path: polygon(0 0, 100% 0, 100% 55%, 50% 100%, 0 55%);
  }

  @media (pointer: coarse) {
    .actions {
      height: 32px;
    }
  }

  @container (width < 480px) {
    .meter {
      --_gutter: 58px;
      margin-inline: 8px 10px;
    }

    .name {
      padding-right: 5px;
    }

    /* What a gap measures takes two lines. */
    .lane.gaps {
      height: 24px;
    }

    :host([steady]) .intervals {
      height: 50px;
    }
  }

  /* Eight figures would run into each other. */
  @container (width < 380px) {
    .figure:nth-of-type(even) {
      display: none;
    }
  }
`;
