import { css } from 'lit';

/** A link that fills one cell of a grid. */
export const tileStyles = css`
  .tile {
    display: block;
    height: 100%;
    padding: 12px 14px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: inherit;
    text-decoration: none;
  }

  .tile:hover {
    border-color: var(--_accent);
    background: var(--_raised);
  }
`;
