import { css } from 'lit';

export const markStyles = css`
  .preparation {
    background: color-mix(in srgb, var(--_side) 50%, var(--_ground));
  }

  .execution {
    background: var(--_side);
  }

  .finish {
    background: var(--_text);
  }

  /* Lower as well as duller, so that the phases differ without their colours. */
  .recovery {
    background: linear-gradient(transparent 50%, var(--_edge) 50%);
  }

  .sync {
    z-index: 1;
    top: -2px;
    width: 7px;
    height: 6px;
    margin-left: -3px;
    background: var(--_accent);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  .holder {
    background: var(--_side);
    box-shadow: -1px 0 var(--_ground);
    color: var(--_ground);
    font: 800 9px/16px var(--_font);
    letter-spacing: 0.06em;
    text-indent: 4px;
    text-overflow: ellipsis;
    text-transform: uppercase;
    container-type: inline-size;
  }

  .initiative .holder {
    background: color-mix(in srgb, var(--_side) 30%, var(--_ground));
    color: var(--_text);
  }

  @container (width < 56px) {
    .holder span {
      display: none;
    }
  }

  .box {
    height: 20px;
  }

  .sign {
    width: 12px;
    height: 12px;
    background: var(--_side);
  }

  .mark.sign {
    top: 4px;
    margin-left: -6px;
  }

  /* Two hits on one tick must both be seen. */
  .mark.sign:not(.contact)[data-side='left'] {
    top: 1px;
  }

  .mark.sign:not(.contact)[data-side='right'] {
    top: 7px;
  }

  .contact {
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }

  .hit {
    border: 2px solid var(--_text);
    border-radius: 50%;
  }

  .off-target {
    background: var(--_text);
    clip-path: polygon(
      16% 0,
      50% 34%,
      84% 0,
      100% 16%,
      66% 50%,
      100% 84%,
      84% 100%,
      50% 66%,
      16% 100%,
      0 84%,
      34% 50%,
      0 16%
    );
  }

  .unlit {
    border-color: var(--_side);
    opacity: 0.6;
  }

  .hit.unlit {
    background: none;
  }

  .lockout {
    border-right: 1px solid var(--_muted);
    /* A tile, since Firefox drops the thin stripes of a repeating gradient where it draws in software. */
    background: linear-gradient(135deg, var(--_edge) 10%, #0000 0 50%, var(--_edge) 0 60%, #0000 0) 0 0 / 7px 7px;
  }

  .bracket {
    inset-block: 2px 5px;
    min-width: 2px;
    border: 1px solid var(--_text);
    border-top: 0;
  }

  .measured {
    padding-inline: 6px;
    color: var(--_muted);
    font-size: 11px;
    line-height: 16px;
    text-overflow: ellipsis;
  }

  @container (width < 480px) {
    .measured {
      align-content: center;
      padding-inline: 4px;
      font-size: 10px;
      line-height: 12px;
      white-space: normal;
    }
  }

  .measured.before {
    text-align: right;
  }

  .measured b {
    color: var(--_text);
  }

  .zones {
    height: 18px;
  }

  .zone {
    container-type: inline-size;
    background: repeating-linear-gradient(
      135deg,
      color-mix(in srgb, var(--_side) 45%, var(--_ground)) 0 3px,
      color-mix(in srgb, var(--_side) 24%, var(--_ground)) 3px 6px
    );
    box-shadow: inset 1px 0 var(--_ground);
    font: 800 9px/18px var(--_font);
    letter-spacing: 0.06em;
    text-align: center;
    text-transform: uppercase;
  }

  .zone.written {
    background: color-mix(in srgb, var(--_side) 22%, var(--_ground));
  }

  @container (width < 92px) {
    .zone span {
      display: none;
    }
  }

  .start {
    inset-block: 0;
    width: 2px;
    border-block: 4px solid var(--_text);
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    min-height: 26px;
    margin: 8px 12px 0;
    font-size: 12px;
  }

  .notes strong {
    color: var(--_side);
  }

  .change {
    display: inline;
    flex: initial;
    height: auto;
    min-height: 26px;
    padding-block: 3px;
    border-radius: 3px;
    box-shadow: inset 2px 0 var(--_side);
    font-size: 12px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 9px;
    padding: 8px 12px 10px;
    color: var(--_muted);
    font-size: 10px;
    list-style: none;
  }

  .legend li {
    display: flex;
    gap: 4px;
    align-items: center;
  }

  .key {
    --_side: var(--_red);
    width: 9px;
    height: 9px;
    margin: 0;
  }

  .key.sync {
    height: 7px;
  }

  .key.hit {
    border-width: 1px;
  }
`;
