import { css } from 'lit';

export const homeStyles = css`
  .hero {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px 32px;
    align-items: center;
    margin: 4px 0 12px;
  }

  .words {
    display: grid;
    gap: 10px;
    padding: 8px 4px 0;
  }

  .words .label {
    color: var(--_accent);
  }

  h1.display {
    font-size: clamp(28px, 4.2cqi, 66px);
    line-height: 1;
    text-transform: uppercase;
  }

  h1 span {
    white-space: nowrap;
  }

  .words .muted {
    max-width: 64ch;
    font-size: 15px;
  }

  .words .chips {
    gap: 8px;
    margin-top: 4px;
  }

  .words .button {
    height: 40px;
    padding-inline: 12px;
  }

  piste-showreel {
    --piste-stage-max-height: max(300px, 100dvh - 390px);
  }

  .groups {
    display: grid;
    grid-template-columns: repeat(var(--_across, 1), minmax(0, 1fr));
    gap: 10px;
  }

  .groups section,
  .own {
    padding: 4px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: linear-gradient(150deg, var(--_raised), var(--_surface) 60%);
  }

  .groups h2 {
    padding: 10px 8px 4px;
    color: var(--_text);
  }

  .own {
    margin-top: 10px;
  }

  .mode {
    display: grid;
    grid-template: auto auto / auto minmax(0, 1fr);
    column-gap: 10px;
    padding: 8px;
    border-radius: 5px;
    color: inherit;
    text-decoration: none;
    transition: background 0.12s;
  }

  .mode:hover {
    background: var(--_line);
  }

  .name {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: baseline;
    align-self: end;
  }

  .name strong {
    font-size: 15px;
    letter-spacing: -0.02em;
  }

  .status {
    color: var(--_accent);
    font-size: 12px;
    font-weight: 600;
  }

  .pitch {
    font-size: 13px;
    line-height: 1.3;
  }

  .ring {
    grid-row: 1 / 3;
    align-self: center;
    width: 44px;
    border-radius: 50%;
    fill: none;
    stroke: var(--_text);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .track {
    fill: var(--_line);
    stroke: none;
  }

  [data-counts] .track {
    fill: none;
    stroke: var(--_line);
    stroke-width: 5;
  }

  .arc {
    stroke: var(--_accent);
    stroke-width: 5;
    stroke-linecap: butt;
    transform: rotate(-90deg);
    transform-origin: 12px 12px;
  }

  piste-study-next:not(:defined) {
    display: block;
    height: 170px;
  }

  @container (width >= 900px) {
    .hero {
      grid-template-columns: minmax(0, 3fr) minmax(0, 7fr);
    }

    .words {
      gap: 16px;
    }

    h1 span {
      display: block;
    }
  }

  @container (width < 420px) {
    .words .button {
      flex-grow: 1;
    }
  }

  @container (width >= 560px) {
    .groups {
      --_across: 2;
    }
  }

  @container (width >= 1100px) {
    .groups {
      --_across: 4;
    }
  }
`;
