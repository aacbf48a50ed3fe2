import { css } from 'lit';

export const clipPlayerStyles = css`
  :host {
    display: block;
    min-width: 0;
    container-type: inline-size;
  }

  .layout {
    /* The screen's height, less the bar of a drill. */
    --room: calc(100svh - 52px);

    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .screen {
    container: player / inline-size;
  }

  /* A page that keeps room for a timeline can lend it to the picture while there is none. */
  .layout:not([data-below='timeline']) .stage {
    max-height: calc(var(--piste-stage-max-height, 80vh) + var(--piste-timeline-room, 0px));
  }

  slot {
    display: block;
  }

  @container (width < 860px) {
    piste-timeline {
      border-top: 1px solid var(--_line);
    }
  }

  @container (width >= 860px) {
    .panelled {
      grid-template: auto 1fr / minmax(0, 1fr) clamp(320px, 31cqi, 420px);
    }

    .panelled slot {
      grid-area: 1 / 2 / 3;
      border-left: 1px solid var(--_line);
    }
  }

  /* Against the clock there is no time to scroll, so the picture gives up what room the answers need. */
  @container (width < 860px) {
    .timed {
      display: flex;
      flex-direction: column;
      max-height: var(--room);
      overflow-y: auto;
    }

    .timed :is(.screen, .takes, figure) {
      display: flex;
      flex-direction: column;
      min-height: 0;
    }

    .timed .screen {
      min-height: 140px;
    }

    .timed .countdown {
      flex: none;
      height: 34px;
    }
  }

  /* A phone on its side. */
  @media (height < 520px) {
    @container (width >= 500px) {
      .panelled {
        display: grid;
        grid-template: auto 1fr / minmax(0, 1fr) clamp(300px, 48cqi, 420px);
      }

      .panelled slot {
        grid-area: 1 / 2;
        border-left: 1px solid var(--_line);
      }

      .panelled piste-timeline {
        grid-column: 1 / -1;
      }

      .layout.panelled .screen .stage {
        max-height: calc(var(--room) - 60px);
      }
    }
  }

  .takes {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2px;
  }

  /* Two halves are as tall as the one picture was, so that nothing below them jumps. The band is the caption's. */
  .pair .stage {
    --_band: 60px;
    aspect-ratio: 8 / 9;
  }

  figure {
    position: relative;
  }

  figcaption {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    gap: 2px;
    align-content: center;
    min-height: 60px;
    padding: 4px 12px;
    background: color-mix(in srgb, var(--_ground) 82%, transparent);
    pointer-events: none;
  }

  figure:first-child figcaption {
    box-shadow: inset 0 -2px var(--_accent);
  }

  figure:first-child figcaption .label {
    color: var(--_accent);
  }

  figcaption .display {
    font-size: clamp(13px, 2.4cqi, 20px);
  }

  .countdown {
    display: flex;
    gap: 12px;
    align-items: center;
    height: calc(var(--_control) + 18px);
    padding-inline: 14px;
    border-block: 1px solid var(--_line);
  }

  .countdown-bar {
    flex: 1;
    height: 10px;
    background: linear-gradient(90deg, var(--_accent) calc(var(--share) * 100%), var(--_line) 0);
    transform: skewX(-14deg);
  }

  .figure {
    min-width: 6ch;
    font: 700 15px var(--_mono);
    text-align: right;
  }

  @container player (width < 480px) {
    .pair .stage {
      aspect-ratio: 5 / 8;
    }

    .transport .clock {
      padding: 0;
      visibility: hidden;
    }
  }
`;
