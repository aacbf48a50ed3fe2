import { css } from 'lit';

export const drillStyles = css`
  /* Right and wrong are told by a tick or a cross. Red and green belong to the fencers. */
  [data-mark='right'] {
    --_mark: var(--_accent);
  }

  [data-mark='wrong'],
  [data-mark='unmarked'] {
    --_mark: var(--_muted);
  }

  [data-lead][tabindex] {
    outline: none;
  }

  .bar {
    display: flex;
    gap: clamp(6px, 2cqi, 14px);
    align-items: center;
    height: 42px;
    scroll-margin-top: 6px;
    padding-inline: 14px 4px;
    border-bottom: 1px solid var(--_line);
    white-space: nowrap;
  }

  .bar h2 {
    display: flex;
    gap: 8px;
    align-items: center;
    color: var(--_text);
  }

  .bar h2 .icon {
    color: var(--_accent);
  }

  .pips {
    display: flex;
    flex: 1;
    justify-content: end;
    min-width: 0;
    transform: skewX(-14deg);
  }

  .pips span {
    flex: 0 1 28px;
    height: 10px;
    margin-left: min(3px, 24px / var(--rounds));
    background: var(--_line);
  }

  .pips [data-mark='right'] {
    background: var(--_accent);
  }

  .pips [data-mark='wrong'] {
    background: linear-gradient(135deg, var(--_muted) 12%, #0000 0 50%, var(--_muted) 0 62%, #0000 0) 0 0 / 6px 6px;
  }

  .pips [data-mark='unmarked'] {
    background: var(--_muted);
  }

  .pips [data-mark='now'] {
    background: var(--_text);
  }

  .panel,
  .prompt,
  .verdict {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
  }

  .panel {
    padding: clamp(14px, 2cqi, 20px);
  }

  .prompt {
    gap: 4px;
  }

  .panel > .button {
    justify-self: start;
  }

  .panel > .button,
  .panel > .chips:not(.cards) > .button,
  .card .button {
    height: 40px;
    padding-inline: 16px;
    font-size: 14px;
  }

  .chips {
    gap: 6px;
  }

  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
    gap: 6px;
  }

  .option {
    display: flex;
    gap: 12px;
    align-items: center;
    min-height: 52px;
    padding: 6px 12px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_raised);
    text-align: start;
    transition: border-color 0.12s;
  }

  .option kbd {
    flex: none;
    color: var(--_muted);
  }

  .option .words {
    display: grid;
    line-height: 1.3;
  }

  .option .muted {
    font-size: 12px;
  }

  .options.across {
    grid-template-columns: repeat(3, 1fr);
  }

  .across .option {
    flex-direction: column-reverse;
    gap: 8px;
    justify-content: center;
    min-height: 92px;
    padding-inline: 4px;
    text-align: center;
    background: color-mix(in srgb, var(--_side) 12%, var(--_surface));
    box-shadow: inset 0 -3px var(--_side);
  }

  .across strong {
    font: italic 800 17px var(--_font);
  }

  @media (height < 700px) {
    .panel {
      gap: 8px;
      padding: 10px;
    }

    .option {
      min-height: 44px;
      padding-block: 2px;
    }
  }

  @media (height < 380px) {
    .prompt .display {
      font-size: 15px;
    }

    .prompt,
    .options {
      gap: 2px;
    }

    .option {
      min-height: 38px;
    }
  }

  @media (hover: hover) {
    .option:hover {
      border-color: var(--_accent);
    }
  }

  @media (pointer: coarse) {
    .option kbd {
      display: none;
    }
  }

  .verdict {
    gap: 8px;
  }

  .verdict h3 {
    display: flex;
    gap: 10px;
    align-items: center;
  }

  .verdict h3 .icon {
    width: 28px;
    height: 28px;
    padding: 4px;
    border-radius: 50%;
    background: var(--_mark);
    color: var(--_ground);
    stroke-width: 3;
  }

  .verdict a {
    font-weight: 700;
  }

  .panel .call {
    min-height: 0;
    border: 0;
  }

  .demands {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    list-style: none;
  }

  .demands li {
    padding: 3px 10px;
    background: color-mix(in srgb, var(--_accent) 14%, var(--_surface));
    color: var(--_accent);
    font-size: 12px;
    font-weight: 700;
  }

  .cards {
    gap: 4px;
    padding-top: 12px;
    border-top: 1px solid var(--_line);
  }

  .cards .button {
    gap: 4px;
    padding-left: 7px;
  }

  .cards .icon {
    width: 13px;
    color: var(--_muted);
  }

  .panel > .label {
    margin-bottom: -4px;
  }

  .card {
    display: grid;
    gap: 12px;
    place-content: center;
    justify-items: center;
    min-height: clamp(340px, 42cqi, 520px);
    padding: 28px 16px;
    background:
      radial-gradient(60% 90% at 0 100%, color-mix(in srgb, var(--_red) 13%, transparent), transparent),
      radial-gradient(60% 90% at 100% 100%, color-mix(in srgb, var(--_green) 11%, transparent), transparent);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .card > p {
    max-width: 46ch;
  }

  .card h2 {
    font-size: clamp(28px, 5cqi, 44px);
  }

  .card .score {
    font-size: clamp(48px, 8cqi, 72px);
  }

  .score .muted {
    font-size: 0.45em;
  }

  .card .chips {
    gap: 8px;
    align-items: center;
    justify-content: center;
    margin-top: 6px;
  }

  .badge {
    display: grid;
    place-items: center;
    width: 56px;
    height: 56px;
    background: color-mix(in srgb, var(--_accent) 16%, var(--_surface));
    color: var(--_accent);
    clip-path: polygon(10px 0, 100% 0, 100% calc(100% - 10px), calc(100% - 10px) 100%, 0 100%, 0 10px);
  }

  .badge .icon {
    width: 30px;
    height: 30px;
  }

  .answers {
    width: min(720px, 100cqi - 32px);
    columns: 300px;
    column-gap: 32px;
    list-style: none;
    text-align: start;
  }

  .answers li {
    display: flex;
    gap: 10px;
    align-items: center;
    padding-block: 7px;
    border-bottom: 1px solid var(--_line);
    break-inside: avoid;
  }

  .answers .icon {
    color: var(--_mark);
  }

  .answers a {
    color: inherit;
  }

  .answers strong {
    font-weight: 400;
  }

  .answers .muted {
    flex: none;
    margin-left: auto;
    font-size: 12px;
  }

  @container (width < 420px) {
    .answers li {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      row-gap: 0;
    }

    .answers .muted {
      grid-column: 2;
      margin-left: 0;
    }
  }
`;
