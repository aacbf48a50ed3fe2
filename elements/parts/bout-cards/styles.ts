import { css } from 'lit';

/** Small cards in two columns, and one row of controls. The field for a search takes the place of the prompt. */
const compact = css`
  section {
    --_key: 0px;
    gap: 4px;
    padding: 4px 6px;
  }

  header {
    align-items: center;
    min-height: 30px;
  }

  header .display {
    font-size: 13px;
  }

  header .label {
    font-size: 10px;
    letter-spacing: 0;
  }

  .cards {
    --_columns: 2;
    --_rows: 5;
    --_gap: 3px;
  }

  .card {
    gap: 0;
    min-height: 32px;
    padding: 1px 3px 1px 9px;
    font-size: 12px;
    line-height: 1.15;
  }

  .card :is(span, i) {
    font-size: 11px;
  }

  kbd {
    display: none;
  }

  footer {
    gap: 3px;
  }

  footer .chips {
    gap: 2px;
  }

  footer :is(.button, .select) {
    height: 36px;
    padding-inline: 4px;
    font-size: 11px;
  }

  footer .select {
    padding-right: 18px;
  }

  footer .field {
    flex-basis: 40px;
  }

  .search {
    flex: none;
  }

  .search .input {
    position: absolute;
    inset: 4px 6px auto auto;
    width: calc(var(--_right, 100%) - 12px);
    height: 30px;
  }

  [data-all] header {
    opacity: 0;
  }

  section:not([data-all]) .input:not(:focus) {
    opacity: 0;
    pointer-events: none;
  }

  .about {
    display: grid;
    font-size: 10px;
  }
`;

/** The bout says how tall the cards are in `--_panel`, and on a short screen how wide in `--_right`. */
export const cardStyles = css`
  :host {
    --_key: 22px;
    display: block;
  }

  section {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    height: var(--_panel);
    padding: 10px 16px;
  }

  section:focus-visible {
    border-radius: var(--_radius);
    outline-offset: -2px;
  }

  header {
    display: flex;
    gap: 12px;
    align-items: baseline;
    justify-content: space-between;
  }

  header .display {
    font-size: 17px;
  }

  header b {
    color: var(--_side);
  }

  header .label {
    white-space: nowrap;
  }

  .cards {
    --_columns: 4;
    --_rows: 3;
    --_gap: 6px;
    display: grid;
    grid-auto-rows: minmax(min-content, calc((100% + var(--_gap)) / var(--_rows) - var(--_gap)));
    grid-template-columns: repeat(var(--_columns), minmax(0, 1fr));
    gap: var(--_gap);
    align-content: start;
    overflow-y: auto;
  }

  /* Part of a row shows, to say that there is more. */
  [data-all] .cards {
    grid-auto-rows: minmax(min-content, calc(100% / (var(--_rows) + 0.5)));
  }

  .card {
    position: relative;
    display: grid;
    gap: 1px;
    align-content: center;
    padding: 3px 6px 3px 13px;
    border-radius: 6px;
    outline-offset: -2px;
    background: var(--_raised);
    box-shadow: inset 3px 0 var(--_kind);
    line-height: 1.25;
    text-align: start;
    transition: background 0.1s;
  }

  /* Under a finger it would stay, on the next hand's card. */
  @media (hover: hover) {
    .card:hover {
      background: color-mix(in srgb, var(--_kind) 18%, var(--_raised));
    }
  }

  .card .icon {
    width: 14px;
    height: 14px;
    margin-right: 5px;
    vertical-align: -2px;
  }

  .card:disabled {
    background: none;
    box-shadow: inset 0 0 0 1px var(--_line);
    color: var(--_muted);
    cursor: not-allowed;
  }

  .card strong:has(~ kbd) {
    padding-right: var(--_key);
  }

  .card :is(span, i) {
    font-size: 12px;
  }

  .card kbd {
    position: absolute;
    top: 6px;
    right: 6px;
  }

  kbd {
    min-width: 18px;
    padding: 0;
    color: var(--_muted);
    font-size: 10px;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 16px;
  }

  footer .field {
    flex: 1 1 110px;
    max-width: 220px;
  }

  .search {
    display: flex;
    flex: 2 1 140px;
    gap: 4px;
  }

  .about {
    flex: 1 0 100%;
    font-size: 12px;
    line-height: 1.3;
  }

  .about b {
    color: var(--_text);
  }

  @container (width >= 1000px) {
    .cards {
      --_columns: 5;
      --_rows: 2;
    }
  }

  @container (width < 1000px) {
    .card {
      font-size: 13px;
      line-height: 1.15;
    }

    .about [data-other] {
      display: none;
    }
  }

  @container (width < 760px) {
    ${compact}
  }

  /* A hand is never cut. Where its words are long, it is the note under it that leaves the screen. */
  @media (height >= 480px) {
    section:not([data-all]) {
      grid-template-rows: auto minmax(min-content, 1fr) auto;
      min-height: min-content;
    }

    section:not([data-all]) .cards {
      overflow: visible;
    }
  }

  /* The picture lies over the top of the first column. */
  @media (height < 480px) {
    @container (width >= 540px) {
      ${compact}

      section {
        grid-template: '. prompt' auto 'options cards' minmax(0, 1fr) / minmax(0, 1fr) calc(var(--_right) - 10px);
        gap: 2px 10px;
        padding-block: 2px;
      }

      header {
        grid-area: prompt;
      }

      .cards {
        grid-area: cards;
      }

      footer {
        grid-area: options;
        align-self: end;
      }

      .about [data-other] {
        display: none;
      }
    }
  }

  @media (pointer: coarse) {
    section {
      --_key: 0px;
    }

    kbd {
      display: none;
    }
  }
`;
