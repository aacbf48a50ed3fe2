import { css } from 'lit';

/**
 * The look that every element shares. A host page sets the `--piste-` properties; styles read the short ones.
 * Sizes are in px, since a host page may have changed the size of a rem. Layouts go by container queries, since it may
 * give an element a narrow column on a wide screen.
 */
export const tokens = css`
  :host {
    --_ground: var(--piste-ground, #0a0d13);
    --_surface: var(--piste-surface, #121722);
    --_text: var(--piste-text, #edf1f7);
    --_red: var(--piste-left, #ff5563);
    --_green: var(--piste-right, #2fdc8c);
    --_accent: var(--piste-accent, #ffcf4d);
    --_radius: var(--piste-radius, 8px);
    --_font: var(--piste-font, system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif);
    --_mono: var(--piste-font-mono, ui-monospace, 'SF Mono', Menlo, Consolas, 'Liberation Mono', monospace);

    --_raised: color-mix(in srgb, var(--_text) 7%, var(--_surface));
    --_line: color-mix(in srgb, var(--_text) 13%, var(--_surface));
    --_edge: color-mix(in srgb, var(--_text) 28%, var(--_surface));
    --_rim: color-mix(in srgb, var(--_text) 50%, var(--_surface));
    --_muted: color-mix(in srgb, var(--_text) 68%, var(--_surface));
    --_side: var(--_muted);
    --_control: 32px;

    box-sizing: border-box;
    color: var(--_text);
    font: 400 14px/1.45 var(--_font);
    letter-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    scrollbar-color: var(--_edge) transparent;
    -webkit-tap-highlight-color: transparent;
  }

  /* Orange and blue, which stay apart in every common kind of colour blindness. */
  :host([data-colour-blind]) {
    --piste-left: #ffa02e;
    --piste-right: #58b4ff;
    --_lamp-left: #ffa02e;
    --_lamp-right: #3d9bff;
  }

  :host([data-colour-blind][theme='light' i]) {
    --piste-left: #a84b00;
    --piste-right: #0a5fd0;
  }

  @media (pointer: coarse) {
    :host {
      --_control: 40px;
    }
  }

  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  :where(h1, h2, h3, p, ul, ol, dl, dd, figure) {
    margin: 0;
    padding: 0;
  }

  /* Whatever belongs to a fencer takes their colour from --_side. */
  [data-side='left'] {
    --_side: var(--_red);
  }

  [data-side='right'] {
    --_side: var(--_green);
  }

  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }

  /* Under a sticky bar, --_covered keeps whatever takes the focus clear of it. */
  :where(a, button, input, select, textarea, summary, [tabindex]) {
    scroll-margin-block: var(--_covered, 0);
  }

  /* A drawing keeps its own colours, on its own ground, when the system forces others: those are too few for
     two fencers and four phases. */
  @media (forced-colors: active) {
    .stage,
    .drawing {
      background-color: var(--_surface);
      color: var(--_text);
      forced-color-adjust: none;
    }
  }

  .label {
    color: var(--_muted);
    font: 700 11px/1.2 var(--_font);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  .display {
    font: italic 800 20px/1.15 var(--_font);
    letter-spacing: -0.01em;
  }

  .muted {
    color: var(--_muted);
  }

  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  :host([data-still]) * {
    animation: none !important;
    transition: none !important;
  }

  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;
