import { css } from 'lit';

export const examStyles = css`
  .said .display {
    font-size: clamp(16px, 2.2cqi, 20px);
  }

  .options.words {
    grid-template-columns: repeat(auto-fit, minmax(min(165px, 100%), 1fr));
  }

  /* With no keys to show, two fit side by side on the narrowest phone. */
  @media (pointer: coarse) {
    .options.words {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  .words .option {
    gap: 8px;
    padding-inline: 10px 6px;
    font-size: 14px;
  }

  .words .option[data-side] {
    background: color-mix(in srgb, var(--_side) 12%, var(--_surface));
    box-shadow: inset 0 -3px var(--_side);
  }

  .results {
    display: grid;
    gap: 16px;
    width: min(640px, 100cqi - 32px);
    text-align: start;
  }

  .results h3 {
    padding-bottom: 4px;
    border-bottom: 2px solid var(--_line);
    font-size: 15px;
  }

  .results li {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    padding-block: 8px;
    border-bottom: 1px solid var(--_line);
  }

  .results .button {
    flex: none;
  }

  .results strong {
    font-weight: 500;
  }

  @container (width < 420px) {
    .results li {
      flex-direction: column;
      gap: 6px;
      align-items: start;
    }
  }
`;
