import { css } from 'lit';

export const classStyles = css`
  :host {
    max-width: 1100px;
    min-height: 70dvh;
    margin-inline: auto;
    overflow-wrap: anywhere;
  }

  .intake,
  .lesson {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
    align-items: end;
  }

  textarea.input {
    flex: 1 1 420px;
    height: auto;
    padding: 10px 12px;
    border: 1px dashed var(--_rim);
    border-radius: var(--_radius);
    background: var(--_surface);
    /* Any smaller, and iOS zooms in on it. */
    font-size: 16px;
    resize: vertical;
  }

  ::placeholder {
    color: var(--_muted);
    font-size: 14px;
  }

  .intake .chips {
    gap: 8px;
  }

  .intake .button {
    height: 40px;
    padding-inline: 14px;
  }

  .report > * {
    margin-top: 8px;
  }

  .said {
    display: flex;
    gap: 8px;
    padding-top: 4px;
  }

  .said .icon {
    color: var(--_green);
  }

  .lesson {
    margin-block: 28px 10px;
  }

  .lesson h2 {
    flex: 2 1 300px;
    font-size: 24px;
    text-align: left;
  }

  .lesson .field {
    flex: 1 1 280px;
  }

  .none {
    display: grid;
    gap: 10px;
    margin-block: 36px;
  }

  .none ol {
    padding-left: 1.4em;
    line-height: 1.8;
  }

  .removal {
    position: sticky;
    bottom: 8px;
    z-index: 4;
    margin-block: 8px;
  }

  .removal .notice {
    align-items: center;
    justify-content: space-between;
  }

  .small {
    max-width: 80ch;
    margin-top: 8px;
    font-size: 12px;
  }

  @media print {
    .intake,
    .report,
    .removal {
      display: none;
    }
  }
`;

export const resultsStyles = css`
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr));
    gap: 6px;
    list-style: none;
  }

  li {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 10px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .number {
    flex: none;
    min-width: 2.2em;
    color: var(--_accent);
    font-style: italic;
    font-weight: 800;
  }

  .about {
    display: grid;
    flex: 1;
    gap: 2px;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .about strong {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }

  .about .muted,
  .key {
    font-size: 12px;
  }

  .share {
    height: 4px;
    margin-top: 3px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--_red) calc(var(--share) * 100%), var(--_line) 0);
  }

  @container (width < 400px) {
    li .button span {
      display: none;
    }
  }

  .more {
    margin-top: 6px;
  }

  .marks {
    position: relative;
    max-height: 80dvh;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    /* The names and the headings cover these, so what takes the focus must stop short of them. */
    scroll-padding: 48px 0 40px 130px;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    min-width: 36px;
    height: 36px;
    padding: 0;
    border-bottom: 1px solid var(--_line);
    text-align: center;
  }

  th,
  tfoot td {
    position: sticky;
    background: var(--_surface);
  }

  thead th,
  tfoot :is(th, td) {
    z-index: 1;
    background: var(--_raised);
    color: var(--_muted);
    font-size: 12px;
    font-weight: 600;
    line-height: 1.2;
  }

  thead th {
    top: 0;
  }

  tfoot :is(th, td) {
    bottom: 0;
    border-bottom: 0;
  }

  thead .button {
    width: 100%;
    padding-inline: 4px;
    outline-offset: -2px;
    color: var(--_accent);
    font-size: 12px;
  }

  th:first-child {
    left: 0;
    width: clamp(104px, 24cqi, 220px);
    min-width: clamp(104px, 24cqi, 220px);
    max-width: clamp(104px, 24cqi, 220px);
    padding: 4px 8px;
    overflow: hidden;
    border-right: 1px solid var(--_line);
    font-weight: 600;
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }

  :is(thead, tfoot) th:first-child {
    z-index: 2;
  }

  small {
    display: block;
    font-size: 11px;
    font-weight: 400;
  }

  .score {
    min-width: 48px;
    font-weight: 700;
    overflow-wrap: normal;
  }

  thead th,
  .date {
    overflow-wrap: normal;
  }

  .date {
    padding-inline: 12px;
    white-space: nowrap;
  }

  .right {
    color: var(--_green);
  }

  .wrong {
    background: color-mix(in srgb, var(--_red) 28%, var(--_surface));
    font-weight: 700;
  }

  .none,
  .unmarked {
    color: var(--_muted);
  }

  .key,
  .notice {
    margin-block: 8px 12px;
  }

  .chips {
    gap: 8px;
    margin-bottom: 8px;
  }

  @media print {
    .marks {
      max-height: none;
      overflow: visible;
    }

    .chips {
      display: none;
    }
  }
`;

export const dialogStyles = css`
  dialog {
    --piste-stage-max-height: 66dvh;
    width: min(1200px, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    /* Held by its top, so that Next stays under the pointer as the panel changes. */
    margin: max(8px, 50dvh - 360px) auto auto;
    padding: 0;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
    container-type: inline-size;
  }

  dialog::backdrop {
    background: var(--_ground);
  }

  header,
  h2,
  .solution {
    display: flex;
    gap: 4px 8px;
    align-items: center;
  }

  header {
    padding: 8px 8px 8px 14px;
  }

  h2 {
    flex: 1;
    flex-wrap: wrap;
  }

  piste-exercise {
    border-inline: 0;
    border-radius: 0;
  }

  .panel {
    display: grid;
    gap: 10px;
    align-content: start;
    justify-items: start;
    padding: 14px;
    overflow-wrap: anywhere;
  }

  .solution {
    align-items: start;
    font-size: 16px;
  }

  .solution .icon {
    margin-top: 2px;
    color: var(--_green);
  }

  ul {
    display: grid;
    gap: 6px;
    list-style: none;
  }
`;
