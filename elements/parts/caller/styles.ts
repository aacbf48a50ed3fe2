import { css } from 'lit';

export const callerStyles = css`
  :host {
    display: block;
    margin-top: 6px;
    border-top: 1px solid var(--_line);
  }

  .form {
    display: grid;
    gap: 14px;
    justify-items: start;
  }

  summary {
    padding-block: 10px;
    cursor: pointer;
  }

  p#title {
    margin-top: 12px;
  }

  #title {
    font-size: 16px;
    font-weight: 700;
  }

  @media print {
    :host {
      display: none;
    }
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 20px;
  }

  .length {
    width: 150px;
  }

  /* Any smaller, and iOS zooms in on it. */
  .input {
    font-size: 16px;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    list-style: none;
    overflow-wrap: anywhere;
  }

  .legend li {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
  }

  .legend .cue {
    flex-basis: 100%;
  }

  .legend .button {
    height: auto;
    min-height: var(--_control);
    text-align: start;
    white-space: normal;
  }

  .start {
    height: auto;
    min-height: 44px;
    padding-inline: 20px;
    white-space: normal;
    font-size: 15px;
  }

  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    margin: 0;
    padding: min(16px, 2.5dvh) 16px;
    border: 0;
    background: var(--_ground);
    color: var(--_text);
  }

  header {
    display: flex;
    gap: 16px;
    align-items: baseline;
    justify-content: space-between;
    font: 700 clamp(18px, 5vmin, 40px) / 1.1 var(--_font);
  }

  .clock {
    min-height: 1.1em;
    font-size: 2.2em;
    font-variant-numeric: tabular-nums;
  }

  .words {
    display: grid;
    place-items: center;
    container-type: size;
  }

  /* As large as it will go, on one line or with a line to a word. */
  .word {
    --on-one: min(165cqw / var(--letters), 80cqh);
    --on-several: min(165cqw / var(--longest), 80cqh / var(--lines));

    padding-block: 0.05em;
    border-block: 0.05em solid transparent;
    font: 800 max(var(--on-one), var(--on-several)) / 1 var(--_font);
    letter-spacing: -0.02em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  /* A rule comes and goes, so that the same call twice is seen as two. */
  .word[data-odd] {
    border-bottom-color: currentColor;
  }

  .word[data-cue] {
    color: var(--_accent);
  }

  .foot {
    display: grid;
    gap: 10px;
    text-align: center;
  }

  .hint {
    font-size: clamp(15px, 3.5vmin, 28px);
  }

  .room {
    position: relative;
    height: 18px;
    border: solid var(--_rim);
    border-width: 0 3px 1px;
  }

  .room::after {
    content: '';
    position: absolute;
    bottom: 2px;
    left: calc(var(--place) * 100%);
    width: 14px;
    height: 14px;
    background: var(--_accent);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    transition: left 0.3s;
  }

  .buttons {
    display: flex;
    gap: 10px;
    justify-content: center;
  }

  .buttons .button {
    flex: 0 1 240px;
    border: 1px solid var(--_edge);
    height: clamp(40px, 8dvh, 52px);
    font-size: 18px;
  }
`;
