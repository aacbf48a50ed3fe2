// The score, the fencers and the controls share one screen. `--_room` is its height, and `--_panel` that of the controls.
import { css } from 'lit';

export const layoutStyles = css`
  :host {
    container-name: bout;
  }

  .bout {
    --_above: 0px;
    --_board: 56px;
    --_room: calc(100svh - var(--_above) - 4px);
    /* What is left under a stage of a fair size. */
    --_spare: calc(var(--_room) - var(--_board) - 240px);
    --_panel: 220px;
  }

  .bout[data-mode='tempo'] {
    --_panel: clamp(292px, var(--_spare), 360px);
  }

  .bout[data-mode='phrase'] {
    --_panel: clamp(358px, var(--_spare), 430px);
  }

  .screen {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
  }

  .scene {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    min-height: 120px;
    max-height: min(var(--piste-stage-max-height, 100dvh), var(--_room) - var(--_board) - var(--_panel));
    aspect-ratio: var(--piste-stage-aspect, 16 / 9);
  }

  .scene .stage {
    flex: 1 1 0;
    max-height: none;
    aspect-ratio: auto;
  }

  .scene:has(.onward) {
    min-height: 170px;
  }

  .below-stage {
    border-top: 1px solid var(--_line);
  }

  /* The page keeps its height while a slice plays and while cards are dealt, or it would be scrolled back. */
  .interval,
  piste-bout-cards {
    display: block;
    min-height: var(--_panel);
  }

  @container (width < 480px) {
    .scene {
      aspect-ratio: var(--piste-stage-aspect, 3 / 2);
    }
  }

  @container (width >= 760px) {
    .bout[data-mode='phrase'] {
      --_panel: 356px;
    }
  }

  @container (width >= 700px) {
    .bout[data-mode='tempo'] {
      --_panel: 208px;
    }
  }

  @container (width >= 1000px) {
    .bout[data-mode='phrase'] {
      --_panel: 272px;
    }
  }

  /* On a short, wide screen the controls take its whole height, and leave a gap that the picture lies over. */
  @media (height < 480px) {
    @container bout (width >= 540px) {
      .bout[data-mode] {
        --_panel: max(var(--_room), 268px);
        --_left: clamp(168px, 25cqi, 220px);
        --_right: 192px;
        --_under: 0px;
      }

      .bout[data-mode][data-players='2'] {
        --_right: var(--_left);
      }

      .bout[data-mode='phrase'][data-players] {
        --_left: 0px;
        --_right: max(52cqi, 100cqi - 400px);
        --_under: 72px;
      }

      [data-mode] .screen {
        position: absolute;
        inset: 0 var(--_right) auto var(--_left);
        z-index: 1;
        height: calc(var(--_panel) - var(--_under));
      }

      [data-mode] .screen:has(.onward, .waiting) {
        height: var(--_panel);
      }

      [data-mode] .scene {
        flex: 1 1 0;
        max-height: none;
        aspect-ratio: auto;
      }

      [data-mode] .below-stage {
        border: 0;
      }

      [data-mode] .verdict {
        display: grid;
        grid-template-columns: var(--_left) var(--_right);
        gap: 8px 0;
        justify-content: space-between;
        min-height: var(--_panel);
        padding: 0;
        font-size: 13px;
      }

      [data-mode='phrase'] .verdict {
        grid-template-columns: var(--_right);
        justify-content: end;
      }

      [data-mode] .verdict .further {
        display: block;
      }

      [data-mode] .verdict > * {
        padding-inline: 10px;
      }

      [data-mode] .said .display {
        font-size: 17px;
      }
    }
  }
`;
