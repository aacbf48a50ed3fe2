import { css } from 'lit';

export const phraseStyles = css`
  .layout,
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  .writing {
    padding: 12px 16px;
    border-top: 1px solid var(--_line);
  }

  [hidden] + .desk .writing {
    border-top: 0;
  }

  .writing header {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 8px;
  }

  piste-phrase-menus {
    padding: 8px 16px 12px;
    border-top: 1px solid var(--_line);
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
    --_call: 256px;
  }

  @container (width >= 340px) {
    .call {
      --_call: 218px;
    }
  }

  @container (460px <= width < 680px) or (width >= 920px) {
    .call {
      --_call: 178px;
    }
  }

  @container (580px <= width < 680px) or (width >= 1160px) {
    .call {
      --_call: 160px;
    }
  }

  @container (width >= 680px) {
    .desk {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }

    .writing:only-child,
    piste-phrase-menus {
      grid-column: 1 / -1;
    }
  }

  @container (width >= 960px) {
    .editable {
      grid-template-columns: minmax(0, 1fr) clamp(340px, 29cqi, 440px);
    }

    /* The stage stays in sight while long menus scroll past it. */
    .editable .player {
      position: sticky;
      top: 0;
      align-self: start;
    }

    .editable .desk {
      grid-template-columns: minmax(0, 1fr);
      border-left: 1px solid var(--_line);
    }

    .editable .writing {
      border-top: 0;
    }
  }

  @media print {
    piste-phrase-menus,
    slot {
      display: none;
    }
  }
`;
