import { html, type TemplateResult } from 'lit';

/** Paths on a grid of 24. */
const PATHS = {
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  replay: 'M4 5v5h5M4.5 10A8 8 0 1 1 5 16',
  back: 'M7 6v12M17 6l-6 6 6 6',
  forward: 'M17 6v12M7 6l6 6-6 6',
  loop: 'M17 3l3 3-3 3M4 12v-2a4 4 0 0 1 4-4h12M7 21l-3-3 3-3M20 12v2a4 4 0 0 1-4 4H4',
  camera: 'M3 7h12v10H3zM15 11l6-3v8l-6-3',
  layers: 'M12 4l9 5-9 5-9-5zM3 14l9 5 9-5',
  keys: 'M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.1',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  download: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  grip: 'M5 9h14M5 15h14',
  bin: 'M4 7h16M10 7V4h4v3M6 7l1 13h10l1-13',
  check: 'M5 13l4 4L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20',
  dials: 'M4 8h8M18 8h2M4 16h2M12 16h8M15 5v6M9 13v6',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 10l4 4M20 10l-4 4',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  warning: 'M12 4l9 16H3zM12 10v4M12 17v.1',
} as const;

export type IconName = keyof typeof PATHS;

const SOLID: readonly IconName[] = ['play', 'pause'];

/** An icon is only decoration: its button carries the name. */
export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon ${SOLID.includes(name) ? 'solid' : ''}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
