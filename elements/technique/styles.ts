import { css } from 'lit';

export const techniqueStyles = css`
  .head {
    display: flex;
    gap: 12px;
    align-items: center;
    min-height: 58px;
    padding: 8px 12px;
  }

  .names,
  .versus {
    flex: 1;
    min-width: 0;
  }

  .names p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 7px;
    font-size: 12px;
  }

  .names p > :not(:last-child)::after {
    content: '·';
    margin-left: 7px;
  }

  .level {
    text-transform: capitalize;
  }

  .versus [data-side] {
    color: var(--_side);
  }

  .versus .label {
    margin-inline: 4px;
    white-space: nowrap;
  }

  .open {
    padding-right: 6px;
  }

  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  /* Nobody is there to be hit, or to be called against. */
  .none .announcer,
  .none .lamps {
    display: none;
  }

  .cue {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 58px;
    padding: 8px 12px;
  }

  .cue:not(:last-child) {
    border-bottom: 1px solid var(--_line);
  }

  .cue > p,
  .stack {
    flex: 1;
    min-width: 0;
  }

  .cue .label {
    display: flex;
    margin-bottom: 2px;
    font-size: 10px;
  }

  .stack {
    display: grid;
    align-items: center;
  }

  .stack .label {
    color: var(--_accent);
  }

  .stack p {
    grid-area: 1 / 1;
  }

  .stack p:not([data-shown]) {
    visibility: hidden;
  }

  .why,
  .fault {
    padding-left: 16px;
  }

  .why > p > .label {
    gap: 12px;
    align-items: baseline;
  }

  .why [data-side] {
    color: var(--_side);
  }

  .fault {
    box-shadow: inset 3px 0 var(--_red);
  }

  .fault .label {
    color: var(--_red);
  }

  .staging {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 28px;
    padding: 8px 12px 8px 16px;
    border-top: 1px solid var(--_line);
  }

  .switch {
    display: flex;
    gap: 10px;
    align-items: center;
  }

  .switch .label {
    font-size: 10px;
  }

  .switch .chips {
    flex-wrap: nowrap;
    gap: 1px;
    overflow: hidden;
    border-radius: 5px;
  }

  .switch .button {
    border-radius: 0;
    outline-offset: -2px;
  }

  .player > .readings {
    padding: 10px 12px;
  }

  .verdict {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
  }

  .window {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    align-content: start;
    padding: 14px 16px;
    border-top: 1px solid var(--_line);
  }

  .window > p {
    font-size: 12px;
  }

  piste-coaching {
    border-top: 1px solid var(--_line);
  }

  @container (width >= 960px) {
    .coached {
      grid-template-columns: minmax(0, 1fr) clamp(350px, 31cqi, 460px);
    }

    /* The stage stays in sight while the coaching scrolls past it. */
    .coached .player {
      position: sticky;
      top: 0;
      align-self: start;
    }

    /* The steps are beside it. */
    .coached .step {
      display: none;
    }

    piste-coaching {
      border-left: 1px solid var(--_line);
    }
  }

  @container (width < 480px) {
    .head {
      gap: 8px;
    }

    .head .display {
      font-size: 17px;
    }

    .names :is(.kind, .level),
    .names p > i::after {
      display: none;
    }

    .cue {
      gap: 2px;
      padding-inline: 4px;
      font-size: 13px;
    }

    .why,
    .fault {
      flex-wrap: wrap;
      justify-content: space-between;
      padding-inline: 14px 8px;
    }

    .fault > p {
      flex-basis: 100%;
      margin-bottom: 4px;
    }

    .staging {
      padding-inline: 10px;
    }

    .switch {
      flex: 1 1 100%;
      flex-wrap: wrap;
      gap: 4px;
      justify-content: space-between;
    }

    .switch .chips {
      flex: 1 1 100%;
    }

    .switch .button {
      flex: auto;
      padding-inline: 2px;
      font-size: 12px;
    }
  }

  /* The longest names need its room. */
  @container (width < 340px) {
    .head .emblem {
      display: none;
    }
  }

  @media print {
    slot,
    .staging,
    .cue .button {
      display: none;
    }
  }
`;
