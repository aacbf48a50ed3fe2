import { css } from 'lit';
import { controls } from '../theme/controls.ts';
import { tokens } from '../theme/tokens.ts';

const shared = css`
  :host {
    display: block;
  }

  ul,
  ol {
    list-style: none;
  }

  .small {
    font-size: 12px;
  }

  .button.big,
  ::slotted(.big) {
    height: 44px;
    padding-inline: 16px;
    font-size: 14px;
  }

  /* Any smaller, and iOS zooms in on it. */
  .input {
    font-size: 16px;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(160px, 100%), 1fr));
    gap: 8px;
  }

  .row {
    display: flex;
    gap: 10px;
    align-items: center;
    width: 100%;
    min-width: 0;
    min-height: var(--_control);
    padding: 4px;
    border-bottom: 1px solid var(--_line);
    text-align: start;
  }

  button.row:hover,
  .row[aria-current='true'] {
    background: var(--_raised);
  }

  .row > .icon {
    color: var(--_muted);
  }

  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .words > :is(.muted, .label) {
    display: inline-block;
  }

  .words > .note {
    display: block;
    font-size: 12px;
    white-space: pre-line;
  }

  .score {
    flex: none;
    min-width: 44px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .day {
    white-space: nowrap;
  }

  .clock {
    flex: none;
    color: var(--_muted);
    font: 12px var(--_mono);
  }

  details {
    padding: 0 12px;
    border-top: 1px solid var(--_line);
  }

  details[open] {
    padding-bottom: 12px;
  }

  summary {
    padding-block: 11px;
    font-weight: 600;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  summary .muted {
    display: inline-block;
    margin-left: 4px;
    font-size: 12px;
    font-weight: 400;
  }
`;

/** What the review and its private elements have in common. */
export const baseStyles = [tokens, controls, shared];

export const reviewStyles = css`
  .start {
    padding-top: 20px;
    text-align: center;
  }

  .start > p {
    margin: 4px 12px -4px;
  }

  .known {
    display: grid;
    grid-template-columns: minmax(0, 400px);
    gap: 6px;
    justify-content: center;
    padding: 0 12px 16px;
    overflow-wrap: anywhere;
  }

  .known .button {
    height: auto;
    min-height: var(--_control);
    white-space: normal;
  }

  .bar {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    padding: 4px;
  }

  .bar > .button:first-child {
    gap: 0;
    padding-left: 0;
  }

  .bar .field {
    display: flex;
    flex: 0 1 340px;
    gap: 8px;
    align-items: center;
  }

  .about .button {
    margin-top: 10px;
  }

  .bar .input {
    text-overflow: ellipsis;
  }

  @container (width < 380px) {
    .bar .field {
      display: grid;
      gap: 2px;
    }

    .bar .keys {
      display: none;
    }
  }

  @media (pointer: coarse) {
    .bar .keys {
      display: none;
    }
  }
`;

export const requestStyles = css`
  .request {
    display: grid;
    grid-template-columns: minmax(0, 560px);
    gap: 10px;
    place-content: center;
    height: 100%;
    padding: 16px 12px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .notice {
    text-align: start;
  }

  .chips {
    gap: 8px;
    justify-content: center;
  }
`;
