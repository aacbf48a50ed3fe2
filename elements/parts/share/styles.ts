import { css } from 'lit';

export const shareStyles = css`
  :host {
    display: contents;
  }

  dialog {
    width: min(560px, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    /* Held by its top, so that the row of ways stays under the pointer as the panel changes. */
    margin: max(8px, 50dvh - 340px) auto auto;
    padding: 0;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 20px 60px #0008;
    color: var(--_text);
  }

  dialog::backdrop {
    background: #05070bb8;
  }

  header {
    display: flex;
    gap: 12px;
    align-items: start;
    justify-content: space-between;
    padding: 14px 10px 12px 16px;
  }

  h2 {
    display: grid;
    gap: 3px;
    min-width: 0;
  }

  h2 .display {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .ways {
    padding-inline: 8px;
    border-bottom: 1px solid var(--_line);
  }

  .ways .chips {
    gap: 0;
  }

  .ways .button {
    flex: auto;
    height: 40px;
    padding-inline: 4px;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
  }

  .ways .button[aria-pressed='false']:not(:hover) {
    color: var(--_muted);
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 16px;
    font-size: 13px;
  }

  canvas {
    width: 100%;
    max-height: 42dvh;
    border-radius: 5px;
    background: var(--_ground);
    object-fit: contain;
  }

  svg.qr {
    justify-self: center;
    width: min(100%, 400px, 56dvh);
    border-radius: 5px;
  }

  textarea {
    padding: 8px 10px;
    border: 1px solid var(--_line);
    border-radius: 5px;
    background: var(--_ground);
    font: 12px/1.5 var(--_mono);
    word-break: break-all;
    resize: none;
  }

  .actions,
  .options label,
  .report {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .looks {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
    align-items: end;
  }

  .looks .field {
    flex: 1 1 190px;
  }

  .actions {
    /* On a short screen the buttons stay in sight. */
    position: sticky;
    bottom: 0;
    flex-wrap: wrap;
    justify-content: end;
    margin-block: -6px;
    padding-block: 6px;
    background: var(--_surface);
  }

  .options {
    flex: auto;
  }

  input,
  progress {
    accent-color: var(--_accent);
  }

  input {
    width: 18px;
    height: 18px;
  }

  progress {
    width: 100%;
  }

  .report {
    overflow-wrap: anywhere;
  }

  .report:not(:has(.icon)) {
    margin-top: -12px;
  }

  .report .icon {
    color: var(--_green);
  }

  @media (width < 440px) {
    .options:has(label) {
      flex-basis: 100%;
    }

    h2 .display {
      font-size: 17px;
    }
  }

  @media print {
    dialog {
      display: none;
    }
  }
`;
