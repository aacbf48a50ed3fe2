import { css } from 'lit';

export const exerciseStyles = css`
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
  }

  .layout > .notice {
    grid-column: 1 / -1;
    margin: 12px;
  }

  .stale .picture {
    opacity: 0.45;
  }

  piste-exercise-editor {
    padding: 12px;
    border-bottom: 1px solid var(--_line);
  }

  @container (width >= 760px) {
    .layout {
      grid-template-columns: minmax(0, 1fr) clamp(300px, 36cqi, 420px);
    }

    .editable {
      grid-template: auto 1fr / clamp(360px, 44cqi, 520px) minmax(0, 1fr);
    }

    piste-exercise-editor {
      grid-row: 1 / 3;
      align-self: stretch;
      border-right: 1px solid var(--_line);
      border-bottom: 0;
    }

    .layout:not(.editable) .panel {
      align-self: stretch;
      border-left: 1px solid var(--_line);
    }

    .layout:not(.editable) .transport {
      border-bottom: 0;
    }
  }

  /* On a phone the picture and all the answers must be in sight together. */
  @container (width < 480px) {
    .stage {
      aspect-ratio: var(--piste-stage-aspect, 10 / 7);
    }
  }

  /* The names have a band of their own above the picture, where no camera can put a fencer. */
  .stage:has(.names > *) {
    --_band: 26px;
  }

  .names {
    position: absolute;
    inset: 0 4px auto;
    display: flex;
    align-items: center;
    height: var(--_band);
    gap: 12px;
    justify-content: space-between;
    pointer-events: none;
  }

  .names .label,
  .cue {
    padding: 3px 8px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--_ground);
    color: var(--_text);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .cue {
    position: absolute;
    inset: auto 0 8px;
    width: fit-content;
    max-width: calc(100% - 24px);
    margin-inline: auto;
    font-size: 13px;
    font-weight: 600;
    pointer-events: none;
  }

  @container player (width < 480px) {
    .transport .clock {
      width: 0;
      min-width: 0;
      padding: 0;
      visibility: hidden;
    }
  }

  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    align-content: start;
    padding: 12px;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: center;
    justify-content: space-between;
  }

  header:not(:has(*)) {
    display: none;
  }

  .title {
    font-size: 16px;
    font-weight: 700;
  }

  .opening {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 4px 10px;
    list-style: none;
  }

  .opening li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
  }

  .opening li > :only-child {
    grid-column: 1 / -1;
  }

  .options,
  .options li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    list-style: none;
  }

  .option {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: 44px;
    padding: 5px 10px;
    border-radius: 5px;
    background: var(--_raised);
    text-align: start;
  }

  .option > :is(span, strong) {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  .option .muted {
    font-size: 13px;
  }

  .option .icon {
    color: var(--_mark, var(--_muted));
  }

  @media (hover: hover) {
    .option:enabled:hover {
      background: var(--_line);
    }
  }

  .option:disabled {
    cursor: default;
  }

  .option:disabled:not(.right, .wrong) {
    opacity: 0.5;
  }

  .option:is([aria-current='true'], .right, .wrong) {
    --_mark: var(--_accent);
    background: color-mix(in srgb, var(--_mark) 12%, var(--_surface));
    box-shadow: inset 3px 0 var(--_mark);
  }

  .option.right {
    --_mark: var(--_green);
  }

  .option.wrong {
    --_mark: var(--_red);
  }

  .schedule {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    list-style: none;
  }

  .schedule li {
    padding: 2px 10px;
    border: 1px solid var(--_edge);
    border-radius: 99px;
    font-size: 13px;
  }

  .progress,
  .after {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
  }

  .after {
    min-height: var(--_control);
  }

  .after .button {
    margin-left: auto;
  }

  .button.lead {
    padding-inline: 22px;
  }

  p.lead:focus {
    outline: 0;
  }

  summary {
    padding-block: 6px;
    color: var(--_muted);
    font-size: 13px;
    cursor: pointer;
  }

  @media print {
    .transport,
    header .chips,
    piste-caller {
      display: none;
    }
  }
`;
