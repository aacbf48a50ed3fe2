import { css } from 'lit';

/** The frame of the site, and the few classes that every page may use: `intro` and `dead-end`. */
export const shellStyles = css`
  :host {
    --_margin: max(clamp(8px, 1.6vw, 24px), (100vw - 1680px) / 2);
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
    background: var(--_ground);
  }

  .top {
    position: relative;
    display: flex;
    gap: 0 clamp(10px, 1.6vw, 28px);
    align-items: center;
    height: 48px;
    padding-inline: var(--_margin);
  }

  .top::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 1px;
    background: linear-gradient(90deg, var(--_red), var(--_line) 35% 65%, var(--_green));
  }

  .skip {
    position: absolute;
    top: 8px;
    z-index: 1;
  }

  .skip:not(:focus) {
    top: -60px;
  }

  .brand {
    display: flex;
    gap: 8px;
    align-items: center;
    color: var(--_text);
    letter-spacing: 0.04em;
    text-decoration: none;
    text-transform: uppercase;
  }

  .brand img {
    width: 28px;
    height: 28px;
  }

  .aside {
    display: flex;
    margin-left: auto;
  }

  .aside a {
    padding: 8px 0;
    color: var(--_muted);
    font-size: 13px;
    font-weight: 600;
    text-decoration: none;
  }

  .aside a:is(:hover, [aria-current]) {
    color: var(--_text);
  }

  .aside a[aria-current] {
    box-shadow: inset 0 -3px var(--_accent);
  }

  main {
    /* One notice, above, serves every element in the page. */
    --piste-storage-notice: none;
    /* Leaves room for the timeline under the stage. */
    --piste-stage-max-height: max(300px, 100dvh - 410px);
    --piste-timeline-room: 200px;
    padding: 12px var(--_margin) 24px;
    outline: none !important;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 20px;
    align-items: center;
    padding: 14px var(--_margin);
    border-top: 1px solid var(--_line);
    font-size: 12px;
  }

  footer p {
    margin-right: auto;
  }

  footer a {
    margin-block: -2px;
    padding-block: 4px;
    color: inherit;
  }

  footer .caveat {
    flex-basis: 100%;
  }

  .languages {
    display: flex;
    margin: -6px;
  }

  .languages button {
    padding: 6px;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  .languages [aria-pressed='true'] {
    color: var(--_text);
    font-weight: 700;
    text-decoration: none;
  }

  main.bare {
    --piste-storage-notice: initial;
    padding: 0;
  }

  @media print {
    :host {
      display: block;
      min-height: 0;
      background: none;
    }

    .top,
    footer {
      display: none;
    }
  }

  .intro {
    margin: 8px 0 14px;
  }

  /* As a page's masthead. */
  .intro h1 {
    font-size: 28px;
    text-transform: uppercase;
  }

  .dead-end {
    display: grid;
    gap: 14px;
    justify-items: center;
    padding: 18dvh 16px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .dead-end .chips {
    justify-content: center;
  }

  .dead-end h1 {
    font-size: clamp(28px, 6vw, 48px);
  }

  code {
    color: var(--_text);
    font-family: var(--_mono);
  }
`;
