import { css } from 'lit';

export const phraseStyles = css`
  .layout,
  .workspace {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  .writing {
    padding: 12px 16px;
    border-top: 1px solid var(--_line);
  }

  [hidden] + .workspace .writing {
    border-top: 0;
  }

  .editable .writing {
    padding-top: 8px;
    border-top: 0;
    border-bottom: 1px solid var(--_line);
  }

  .writing > header {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 2px;
    align-items: center;
  }

  .writing > header > .label {
    margin-right: auto;
  }

  /* The host's tools need the whole row. */
  @container (width < 380px) {
    .writing {
      padding-inline: 10px;
    }

    .writing > header > .label {
      display: none;
    }

    .writing > header > .redo {
      margin-right: auto;
    }
  }

  /* What is left of the last phrase that could be read must not pass for the call of this one. */
  :is(.stale, .blank) .hud {
    visibility: hidden;
  }

  .stale :is(.picture, piste-timeline, piste-phrase-menus) {
    opacity: 0.4;
    /* A word that is half typed does not make them blink. */
    transition: opacity 0.2s 0.4s;
  }

  piste-phrase-menus {
    padding: 8px 16px 12px;
    border-top: 1px solid var(--_line);
  }

  @container (width < 380px) {
    piste-phrase-menus {
      padding-inline: 10px;
    }
  }

  /* The call's room is kept before the phrase is fenced. It fits the usual calls at each width, and a longer one scrolls. */
  @media screen {
    .layout:not(.editable) .call {
      height: var(--_call);
      min-height: 100%;
      overflow: auto;
      outline-offset: -2px;
    }
  }

  .call {
    --_call: 296px;
  }

  @container (width >= 340px) {
    .call {
      --_call: 258px;
    }
  }

  @container (460px <= width < 680px) or (width >= 920px) {
    .call {
      --_call: 202px;
    }
  }

  @container (580px <= width < 680px) or (width >= 1188px) {
    .call {
      --_call: 160px;
    }
  }

  @container (width >= 680px) {
    .workspace {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }

    .writing:only-child,
    .editable .call,
    piste-phrase-menus {
      grid-column: 1 / -1;
    }
  }

  @container (width >= 960px) {
    .editable {
      grid-template-columns: minmax(0, 1fr) clamp(360px, 29cqi, 440px);
      grid-template-rows: auto 1fr;
    }

    /* The stage stays in sight while long menus scroll past it. */
    .editable .player {
      grid-area: 1 / 1 / 3;
      position: sticky;
      top: 0;
      align-self: start;
    }

    .editable .workspace {
      grid-template-columns: minmax(0, 1fr);
    }

    .editable :is(.writing, .workspace) {
      border-bottom: 0;
      border-left: 1px solid var(--_line);
    }
  }

  @media print {
    piste-phrase-menus,
    piste-phrase-taps,
    .writing .button,
    slot {
      display: none;
    }
  }
`;
