import { css } from 'lit';

export const composerStyles = css`
  :host {
    max-width: 1360px;
    margin-inline: auto;
  }

  .bar {
    position: sticky;
    top: 0;
    z-index: 10;
    display: flex;
    gap: 4px;
    align-items: center;
    height: 52px;
    margin-top: -12px;
    background: var(--_ground);
  }

  .panes,
  .workspace {
    --_covered: 60px 0;
  }

  .bar .back {
    padding-left: 2px;
  }

  .saved {
    flex: 1;
    padding-right: 8px;
    font-size: 12px;
    line-height: 1.1;
    text-align: end;
  }

  /* Where its word does not fit, that wraps out of sight and leaves the icon. */
  .bar .primary {
    flex: 0 1 auto;
    flex-wrap: wrap;
    align-content: start;
    margin-left: 4px;
    padding-inline: 11px;
    overflow: clip;
    line-height: var(--_control);
  }

  .bar .primary .icon {
    height: var(--_control);
  }

  .panes {
    display: none;
  }

  .workspace {
    display: grid;
    grid-template-columns: minmax(0, 440px) minmax(0, 1fr);
    gap: 20px;
    align-items: start;
  }

  .editor,
  .blocks,
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  .input.title {
    height: 48px;
    padding-inline: 12px;
    background: var(--_surface);
    font: italic 800 20px var(--_font);
    text-overflow: ellipsis;
  }

  ::placeholder {
    color: var(--_muted);
    opacity: 0.8;
  }

  .blocks {
    gap: 6px;
    list-style: none;
  }

  li {
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    scroll-margin-top: 60px;
  }

  li.open {
    border-color: var(--_edge);
  }

  li.open .summary .label {
    color: var(--_accent);
  }

  li[data-held] {
    position: relative;
    z-index: 2;
    border-color: var(--_accent);
    box-shadow: 0 10px 30px #0008;
  }

  .blocks:has([data-held]) li:not([data-held]) {
    transition: translate 0.12s;
  }

  li header {
    display: flex;
    align-items: center;
    padding-left: 4px;
  }

  .grip {
    cursor: grab;
    touch-action: none;
  }

  .summary {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 1px 8px;
    align-items: center;
    padding: 8px 12px 8px 4px;
    text-align: start;
  }

  .summary .label {
    font-size: 10px;
  }

  .summary .icon {
    grid-area: 1 / 3 / 3;
    color: var(--_muted);
  }

  .time {
    font-size: 11px;
    line-height: 1.1;
    text-align: end;
  }

  .line {
    grid-column: 1 / 3;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .fields {
    padding: 4px 12px 12px;
  }

  .row {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
    align-items: end;
  }

  .row:has(> .button) {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .start .fields {
    padding: 0;
  }

  .row.heading {
    grid-template-columns: minmax(0, 1fr) 68px;
  }

  .row.bout {
    grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
    grid-auto-flow: row;
  }

  .plan {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: end;
    justify-content: space-between;
    font-size: 13px;
  }

  .tick {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: center;
    min-height: var(--_control);
    font-size: 13px;
  }

  .tick input {
    width: 24px;
    height: 24px;
    accent-color: var(--_accent);
  }

  textarea.input {
    height: auto;
    min-height: 84px;
    max-height: 50vh;
    padding-block: 6px;
    field-sizing: content;
    resize: vertical;
  }

  .hint {
    font-size: 12px;
  }

  .fields .chips .button {
    height: calc(var(--_control) - 6px);
    padding-inline: 8px;
    font-size: 12px;
  }

  li footer {
    display: flex;
    padding: 4px;
    border-top: 1px solid var(--_line);
  }

  .later {
    margin-right: auto;
  }

  .adding {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(92px, 1fr));
    gap: 6px;
    padding: 10px;
    border: 1px dashed var(--_edge);
    border-radius: var(--_radius);
  }

  .adding p {
    grid-column: 1 / -1;
    margin-bottom: 4px;
  }

  .adding .button {
    gap: 3px;
    height: 40px;
    padding-inline: 4px;
  }

  .sheet {
    position: sticky;
    top: 52px;
    max-height: calc(100dvh - 112px);
    overflow-y: auto;
    border-radius: var(--_radius);
  }

  /* The bar above has them. */
  piste-lesson::part(tools) {
    display: none;
  }

  /* Any smaller, and iOS zooms in on a field. */
  @media (pointer: coarse) {
    .fields :is(.input, .select) {
      font-size: 16px;
    }
  }

  @media screen and (width < 900px) {
    .panes {
      display: block;
      margin-bottom: 10px;
    }

    .panes .button {
      flex: 1;
    }

    .workspace {
      display: block;
    }

    .sheet {
      position: static;
      max-height: none;
    }

    .edit .sheet,
    .preview .editor {
      display: none;
    }
  }

  @media (width < 440px) {
    .back span {
      display: none;
    }
  }

  @media print {
    .bar,
    .editor {
      display: none;
    }

    .workspace {
      display: block;
    }

    .sheet {
      position: static;
      max-height: none;
      overflow: visible;
      border-radius: 0;
    }
  }
`;
