import { css } from 'lit';

export const drillsPageStyles = css`
  .drills,
  .weak {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
    gap: 10px;
  }

  .drill,
  .review,
  .weak li,
  .scroller {
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .drill {
    display: grid;
    grid-template: auto 1fr auto / auto 1fr;
    gap: 10px 12px;
    align-items: center;
    height: 100%;
    padding: 16px;
    color: inherit;
    text-decoration: none;
    transition: border-color 0.12s;
  }

  .drills li:last-child {
    grid-column: 1 / -1;
  }

  .drill:hover {
    border-color: var(--_accent);
  }

  .drill h2 {
    font-size: 22px;
  }

  .drill p {
    grid-column: 1 / -1;
    align-self: start;
  }

  .badge {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    background: color-mix(in srgb, var(--_accent) 16%, var(--_surface));
    color: var(--_accent);
    clip-path: polygon(8px 0, 100% 0, 100% calc(100% - 8px), calc(100% - 8px) 100%, 0 100%, 0 8px);
  }

  .badge .icon {
    width: 24px;
    height: 24px;
  }

  .figures {
    display: flex;
    justify-content: space-between;
    padding-top: 10px;
    border-top: 1px solid var(--_line);
    font-weight: 700;
  }

  .figures .label {
    margin-right: 4px;
  }

  .review {
    display: flex;
    flex-wrap: wrap;
    gap: 16px 40px;
    align-items: center;
    margin-top: 10px;
    padding: 18px 16px 14px;
    background: linear-gradient(100deg, color-mix(in srgb, var(--_accent) 9%, var(--_surface)), var(--_surface) 60%);
  }

  .review > div {
    display: grid;
    flex: 1 1 280px;
    gap: 6px;
    justify-items: start;
  }

  .review h2 {
    color: var(--_accent);
  }

  .review .display {
    font-size: 26px;
  }

  .review .button {
    height: 40px;
    margin-top: 6px;
    padding-inline: 16px;
  }

  .boxes {
    display: grid;
    flex: 1 1 300px;
    grid-template-columns: repeat(5, 1fr);
    gap: 6px;
    list-style: none;
  }

  .boxes li {
    display: flex;
    flex-direction: column;
    justify-content: end;
    height: 120px;
    font-size: 11px;
    text-align: center;
  }

  .boxes strong {
    font: italic 800 16px/1.4 var(--_font);
  }

  .pile {
    height: calc(3px + var(--share) * 58px);
    margin-bottom: 6px;
    background: color-mix(in srgb, var(--_accent) calc(var(--box) * 25%), var(--_edge));
  }

  .weak li {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 10px;
  }

  .weak p {
    display: grid;
    flex: 1;
    line-height: 1.3;
  }

  .weak p a,
  th a {
    color: inherit;
    font-weight: 700;
    text-decoration-color: var(--_edge);
  }

  .weak p a:hover,
  th a:hover,
  summary.label:hover {
    color: var(--_accent);
  }

  .weak .muted,
  td .muted {
    display: block;
    font-size: 12px;
  }

  summary.ruled {
    margin-block: 14px 0;
    padding-block: 10px;
    cursor: pointer;
  }

  summary::before {
    content: '';
    border: 5px solid transparent;
    border-right: 0;
    border-left: 7px solid;
  }

  [open] > summary::before {
    rotate: 90deg;
  }

  .scroller {
    overflow-x: auto;
  }

  table {
    width: 100%;
    min-width: 720px;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 7px 12px;
    text-align: start;
  }

  tr + tr {
    border-top: 1px solid var(--_line);
  }

  /* Five columns do not fit, so each technique lists the drills in which it was met. */
  @container (width < 722px) {
    table {
      min-width: 0;
    }

    tr {
      display: flex;
      flex-wrap: wrap;
      padding-block: 8px;
    }

    tr:first-child,
    td:not([data-drill]) {
      display: none;
    }

    tr:nth-child(2) {
      border: 0;
    }

    th {
      flex-basis: 100%;
    }

    th,
    td {
      padding-block: 2px;
    }

    td::before {
      content: attr(data-drill);
      font-size: 12px;
    }

    .boxes .label {
      font-size: 10px;
      letter-spacing: 0;
    }
  }

  @container (580px <= width < 1160px) {
    .drills {
      grid-template-columns: 1fr 1fr;
    }
  }

  @container (width >= 1160px) {
    .drills {
      grid-template-columns: repeat(4, 1fr);
    }
  }
`;
