import { css } from 'lit';

const heading = css`
  .head {
    display: flex;
    gap: 4px;
    align-items: center;
  }

  h3 {
    flex: 1;
    min-width: 0;
    font-size: 14px;
    line-height: 1.2;
  }

  h3 span {
    display: block;
    overflow: hidden;
    font-size: 12px;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

const desk = css`
  .desk {
    /* What the pad and the video's own controls leave of a phone's screen. */
    --_tallest: max(140px, 100svh - 350px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-top: 1px solid var(--_line);
  }

  .pad {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    align-content: start;
    padding: 4px 6px 6px;
    outline: none !important;
  }

  .desk:not(.filmed, .editing) .pad {
    justify-self: center;
    width: min(520px, 100%);
  }

  /* Every question has the same room, so the buttons under it never move. */
  .question {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
    height: calc(var(--_control) + 144px);
  }

  .state {
    flex: 1;
    text-align: center;
  }

  .rest {
    display: grid;
    gap: 4px;
    place-content: center;
    justify-items: center;
    overflow: hidden;
    font-size: 13px;
    text-align: center;
  }

  .actions,
  .finder,
  .zones,
  .scorers {
    display: grid;
    gap: 4px;
  }

  .actions,
  .finder {
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
  }

  .finder :is(input, p) {
    grid-column: 1 / -1;
  }

  .zones {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 2px;
    margin-block: 16px;
  }

  :is(.actions, .finder, .zones) .button {
    position: relative;
    min-width: 0;
    height: auto;
    padding: 0 2px;
    overflow: hidden;
    font-size: clamp(11px, 3.3cqi, 12px);
    line-height: 1.15;
    white-space: normal;
  }

  .zones .button {
    border-block: 2px solid var(--_rim);
    border-radius: 0;
  }

  .zones [data-zone$='end']:not([aria-pressed='true']) {
    background: var(--_line);
  }

  kbd {
    position: absolute;
    top: 1px;
    left: 4px;
    min-width: 0;
    padding: 0;
    border: 0;
    color: var(--_muted);
    font-size: 10px;
  }

  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }

  .scorers {
    grid-template-columns: minmax(0, 1fr) 72px minmax(0, 1fr);
  }

  .scorer {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 64px;
    padding-inline: 6px;
    border: 1px solid var(--_side);
    border-radius: 6px;
    background: color-mix(in srgb, var(--_side) 14%, var(--_surface));
    font-size: 13px;
    font-weight: 600;
    line-height: 1.2;
  }

  .scorer:enabled:active {
    background: color-mix(in srgb, var(--_side) 34%, var(--_surface));
  }

  .scorer:disabled {
    border-color: var(--_line);
    background: none;
    cursor: default;
  }

  .scorer .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .scorer b {
    font-size: 28px;
  }

  .later {
    border-top: 1px solid var(--_line);
  }

  .change .button {
    margin-block: -4px;
  }

  /* The clip stays in sight above a long account. */
  @media (height >= 600px) {
    .editing .video {
      --_tallest: 26svh;
      position: sticky;
      top: 0;
      z-index: 6;
      align-self: start;
    }

    .filmed.editing .pad {
      --_covered: calc(26svh + 80px);
    }
  }

  @container (width >= 640px) {
    .desk.filmed {
      grid-template-columns: minmax(0, 1fr) clamp(300px, 32%, 400px);
    }

    .desk.filmed.editing {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .filmed .video {
      --_tallest: max(160px, 100svh - 210px);
    }

    .filmed.editing .video {
      position: sticky;
      top: 0;
      align-self: start;
    }

    .filmed .pad {
      border-left: 1px solid var(--_line);
    }

    .filmed:not(.editing) .pad {
      align-content: center;
    }
  }
`;

export const deskStyles = [heading, desk];

const editor = css`
  :host,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  .fields {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px 4px;
  }

  .field.note {
    grid-column: 1 / -1;
  }

  /* An action's name needs a row of its own. */
  @container (width < 460px) or (640px <= width < 920px) {
    .fields {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .fields > :nth-child(3) {
      grid-column: 1 / -1;
    }
  }

  textarea.input {
    height: 56px;
    padding-block: 4px;
    resize: vertical;
  }

  section {
    gap: 6px;
    padding-top: 10px;
    border-top: 1px solid var(--_line);
    font-size: 13px;
  }

  .ends,
  .calls {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    overflow-wrap: anywhere;
  }

  .calls > div {
    display: grid;
    align-content: space-between;
  }

  [data-side] {
    color: var(--_side);
  }

  .ends,
  dd {
    font-weight: 700;
  }
`;

export const editorStyles = [heading, editor];
