import { css } from 'lit';

export const explorerStyles = css`
  .explorer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    margin-bottom: 12px;
  }

  .panel,
  .nothing {
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .panel {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  .panel header {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    padding: 10px 12px;
  }

  h1 {
    position: relative;
    flex: 1;
  }

  .tabs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    border-bottom: 1px solid var(--_line);
  }

  .tabs a {
    padding: 12px;
    outline-offset: -2px;
    text-align: center;
    text-decoration: none;
  }

  .tabs a:hover,
  .tabs [aria-current] {
    color: var(--_text);
  }

  .tabs [aria-current] {
    box-shadow: inset 0 -2px var(--_accent);
  }

  .tabs b {
    margin-left: 4px;
    color: var(--_accent);
  }

  /* Above the demo, the list runs sideways, so that the stage stays on the first screen. */
  .matchups {
    position: relative;
    display: grid;
    grid-auto-columns: minmax(270px, 1fr);
    grid-auto-flow: column;
    overflow: auto;
    scrollbar-width: thin;
  }

  .matchups a {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 4px;
    height: 100%;
    padding: 10px 14px;
    border-right: 1px solid var(--_line);
    outline-offset: -2px;
    color: inherit;
    font-size: 13px;
    text-decoration: none;
  }

  .matchups a:hover {
    background: var(--_raised);
  }

  .matchups [aria-current],
  .matchups [aria-current]:hover {
    background: color-mix(in srgb, var(--_accent) 9%, transparent);
    box-shadow: inset 3px 0 var(--_accent);
  }

  .who {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
    font-size: 14px;
  }

  .who strong {
    flex: 1;
  }

  .who .icon {
    width: 16px;
    height: 16px;
  }

  .demo {
    --piste-stage-max-height: max(320px, 100dvh - 440px);

    scroll-margin-top: 8px;
  }

  .nothing {
    align-content: center;
    height: 100%;
    min-height: 300px;
  }

  @container (width < 480px) {
    h1.display {
      font-size: 17px;
    }
  }

  /* The longest names need its room. */
  @container (width < 340px) {
    .panel .emblem {
      display: none;
    }
  }

  @container (width >= 960px) {
    .explorer {
      grid-template-columns: clamp(300px, 26cqi, 400px) minmax(0, 1fr);
    }

    .matchups a {
      border-right: 0;
      border-bottom: 1px solid var(--_line);
    }

    /* A long list scrolls beside the demo, and takes its height. */
    .matchups {
      flex: 1 1 0;
      grid-auto-flow: row;
      align-content: start;
    }
  }
`;
