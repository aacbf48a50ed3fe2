import { css } from 'lit';

/** Buttons, chips, selects, pop-ups and notices. They are native elements underneath, for keys and screen readers. */
export const controls = css`
  button,
  select,
  input,
  textarea {
    margin: 0;
    color: inherit;
    font: inherit;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
  }

  a {
    color: var(--_accent);
    text-underline-offset: 3px;
  }

  .icon {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .icon.solid {
    fill: currentColor;
  }

  .button {
    display: inline-flex;
    flex: none;
    gap: 6px;
    align-items: center;
    justify-content: center;
    min-width: var(--_control);
    height: var(--_control);
    padding: 0 10px;
    border-radius: 5px;
    background: var(--_raised);
    color: var(--_text);
    font-size: 13px;
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
    transition: background 0.12s;
  }

  .button.quiet {
    background: none;
    color: var(--_muted);
  }

  .button.small {
    height: calc(var(--_control) - 4px);
    font-size: 12px;
  }

  .button.square {
    padding: 0;
  }

  .button:hover,
  .button[aria-expanded='true'] {
    background: var(--_line);
    color: var(--_text);
  }

  .button[aria-pressed='true'] {
    background: color-mix(in srgb, var(--_accent) 16%, transparent);
    box-shadow: inset 0 -2px var(--_accent);
    color: var(--_accent);
  }

  .button.primary {
    background: var(--_accent);
    color: var(--_ground);
  }

  .button.primary:hover {
    background: color-mix(in srgb, var(--_accent) 80%, var(--_text));
  }

  .button:disabled {
    opacity: 0.4;
    pointer-events: none;
  }

  /* Its ring is not dimmed with it. */
  .button.quiet[aria-disabled] {
    background: none;
    color: var(--_edge);
    cursor: default;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  /* A label that is wider than its row, in any language, takes a second line. */
  :where(.chips) > .button {
    max-width: 100%;
    min-height: min-content;
    line-height: 1.15;
    text-align: center;
    white-space: normal;
  }

  .field {
    display: grid;
    gap: 4px;
    align-content: start;
    min-width: 0;
  }

  .field > .label {
    font-size: 10px;
  }

  .select,
  .input {
    width: 100%;
    min-width: 0;
    height: var(--_control);
    padding: 0 8px;
    border: 1px solid var(--_line);
    border-radius: 5px;
    background-color: var(--_raised);
    font-size: 13px;
    appearance: textfield;
  }

  /* An empty field is known by its edge alone, which must stand out from the page by 3 to 1. */
  .input {
    border-bottom-color: var(--_rim);
  }

  .select {
    padding-right: 22px;
    background-image:
      linear-gradient(45deg, transparent 50%, var(--_muted) 50%),
      linear-gradient(135deg, var(--_muted) 50%, transparent 50%);
    background-position:
      right 13px center,
      right 8px center;
    background-size: 5px 5px;
    background-repeat: no-repeat;
    text-overflow: ellipsis;
    cursor: pointer;
    appearance: none;
  }

  .select:hover,
  .input:hover {
    border-color: var(--_rim);
  }

  .select :is(option, optgroup) {
    background: var(--_surface);
    color: var(--_text);
  }

  .popup {
    position: absolute;
    z-index: 5;
    padding: 12px;
    overflow: auto;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 10px 30px #0008;
  }

  .notice {
    display: flex;
    gap: 8px;
    align-items: start;
    padding: 8px 10px;
    border-left: 3px solid var(--_accent);
    background: color-mix(in srgb, var(--_accent) 10%, var(--_surface));
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  .notice > .icon {
    color: var(--_accent);
  }

  kbd {
    display: inline-block;
    min-width: 22px;
    padding: 1px 6px;
    border: 1px solid var(--_edge);
    border-bottom-width: 2px;
    border-radius: 4px;
    font: 600 11px/1.5 var(--_mono);
    text-align: center;
  }

  /* The system's colours take away every fill and shadow, so edges do their work. */
  @media (forced-colors: active) {
    button:not(.term),
    .button,
    .notice {
      border: 1px solid;
    }

    [aria-pressed='true'],
    [aria-selected='true'],
    [aria-current]:not([aria-current='false']) {
      border: 3px solid Highlight !important;
    }

    .button.quiet[aria-disabled] {
      color: GrayText;
    }

    .select {
      appearance: auto;
    }

    .icon {
      forced-color-adjust: auto;
    }
  }
`;
