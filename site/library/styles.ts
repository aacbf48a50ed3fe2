import { css } from 'lit';

export const libraryStyles = css`
  .library,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    align-content: start;
  }

  .library {
    gap: 20px;
    max-width: 720px;
  }

  .library[data-open] {
    max-width: none;
  }

  .open {
    --piste-stage-max-height: 52dvh;
    order: -1;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: center;
    justify-content: space-between;
    min-height: 40px;
  }

  h1.display {
    font-size: 28px;
    text-transform: uppercase;
  }

  .name {
    flex: 1 1 240px;
    width: auto;
    font-size: 15px;
    font-weight: 700;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .row {
    display: grid;
    width: 100%;
    padding: 8px 12px 8px 15px;
    border-radius: 6px;
    outline-offset: -2px;
    background: var(--_surface);
    box-shadow: inset 3px 0 var(--_side);
    text-align: start;
  }

  .row > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .row span {
    font-size: 12px;
  }

  .row:hover,
  .row[aria-current='true'] {
    background: var(--_line);
  }

  .saved-list .notice {
    align-items: center;
    justify-content: space-between;
  }

  .vacant {
    display: grid;
    gap: 14px;
    justify-items: center;
    padding: 48px 24px;
    border: 1px dashed var(--_edge);
    border-radius: var(--_radius);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .vacant .chips {
    justify-content: center;
  }

  @container (width >= 900px) {
    .library[data-open] {
      grid-template-columns: 340px minmax(0, 1fr);
    }

    .open {
      order: 0;
    }

    [data-open] ul {
      max-height: calc(100dvh - 190px);
      overflow-y: auto;
    }
  }
`;
