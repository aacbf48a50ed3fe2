import { css } from 'lit';

export const graphStyles = css`
  piste-technique {
    border-width: 0 0 1px;
    border-radius: 0;
  }

  .detail {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 8px 24px;
    align-items: center;
    min-height: 76px;
    padding: 10px 16px;
    border-bottom: 1px solid var(--_line);
    background: var(--_surface);
  }

  .words {
    flex: 1 1 320px;
  }

  .words .display {
    margin-bottom: 3px;
    font-size: 17px;
  }

  .words p {
    font-size: 13px;
  }

  .trust {
    display: grid;
    flex: 0 1 170px;
    gap: 4px;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    align-items: center;
  }

  .legend .label {
    display: inline-flex;
    gap: 6px;
    font-size: 10px;
  }

  .legend .icon {
    width: 12px;
    height: 12px;
  }

  .boards {
    --_row: calc(var(--_control) + 6px);
    background: radial-gradient(var(--_line) 0.8px, transparent 1px) 0 0 / 19px 19px var(--_ground);
  }

  .node {
    display: flex;
    gap: 6px;
    align-items: center;
    height: var(--_control);
    padding-inline: 7px;
    border: 1px solid var(--_line);
    border-radius: 5px;
    background: var(--_surface);
    color: var(--_muted);
    font-size: 12px;
    font-weight: 600;
    line-height: 1.1;
    cursor: pointer;
    user-select: none;
    -webkit-user-select: none;
    /* Clear of the detail, which stays at the top. */
    scroll-margin-block: 210px 12px;
  }

  /* On a low screen it would leave no room for the nodes. */
  @media (height < 500px) {
    .detail {
      position: static;
    }

    .node {
      scroll-margin-block: 12px;
    }
  }

  /* A node has no room to spare, so the mark sits on its edge. */
  .node .book-only {
    position: absolute;
    inset: -10px 4px auto auto;
    background: var(--_ground);
    font-size: 9px;
    line-height: 10px;
  }

  .node .icon {
    width: 14px;
    height: 14px;
  }

  .name {
    display: -webkit-box;
    flex: 1;
    min-width: 0;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .node:hover {
    border-color: var(--_edge);
    color: var(--_text);
  }

  .node[data-loops] {
    border-style: dashed;
    background: var(--_ground);
  }

  .node[data-chosen] {
    border-color: var(--_trust);
    background: color-mix(in srgb, var(--_trust) 12%, var(--_surface));
    color: var(--_text);
  }

  .node[aria-selected='true']:not(.root) {
    box-shadow: 0 0 0 2px var(--_trust);
  }

  .node:focus-visible {
    outline-offset: 3px;
  }

  .root,
  .root:hover {
    border-color: var(--_text);
    background: var(--_raised);
    color: var(--_text);
    font: italic 800 13px/1.05 var(--_font);
  }

  .drawn .caption,
  .outline :is(.edges, .heading) {
    display: none;
  }

  .drawn {
    display: flow-root;
  }

  .drawn .board {
    position: relative;
    height: calc(var(--rows) * var(--_row));
    margin: 46px 2px 14px;
  }

  .drawn :is(.node, .heading) {
    position: absolute;
    left: calc((var(--column) + var(--gap) / 2) * 100% / var(--columns));
    width: calc((1 - var(--gap)) * 100% / var(--columns));
  }

  .drawn .node {
    top: calc(var(--row) * var(--_row) + 3px);
  }

  .heading {
    bottom: calc(100% + 6px);
    font-size: 10px;
    letter-spacing: 0.06em;
  }

  .edges {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
  }

  .edges path {
    stroke: var(--_edge);
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
  }

  .edges [data-chosen] {
    stroke: var(--_trust);
    stroke-width: 2.5;
  }

  .outline .caption {
    padding: 14px 12px 8px;
  }

  .outline .board {
    padding: 0 12px 12px;
  }

  .outline .node .book-only {
    top: -6px;
  }

  .outline .node {
    position: relative;
    margin: 0 0 6px calc(var(--level) * 22px);
    font-size: 13px;
  }

  /* The branch to the node, and a trunk for each level above it. */
  .outline .node:not(.root)::before {
    content: '';
    position: absolute;
    inset: -7px 100% -1px auto;
    width: calc(var(--level) * 22px - 10px);
    background:
      linear-gradient(var(--_edge) 0 0) right 0 top calc(50% + 3px) / 12px 1px no-repeat,
      repeating-linear-gradient(90deg, var(--_edge) 0 1px, transparent 1px 22px);
  }

  /* It keeps one height, so that a node stays under the finger that chose it. */
  @container (width < 760px) {
    .detail {
      align-content: space-between;
      justify-content: space-between;
      min-height: 126px;
    }

    .words {
      flex-basis: 100%;
    }

    .drawn .node {
      gap: 4px;
      padding-inline: 5px;
      font-size: 11px;
    }
  }

  @container (width < 480px) {
    .detail {
      column-gap: 8px;
      min-height: 148px;
      padding-inline: 12px;
    }

    .words .display {
      font-size: 15px;
    }

    .trust {
      flex: 1 1 90px;
    }
  }
`;
