// What a stage can be asked to show. Nothing here imports three, so controls can list the choices before it loads.
import type { PhraseResult } from '../../core/phrase/result.ts';
import type { Side } from '../../core/terms.ts';

export const CAMERAS = [
  { name: 'referee', label: 'Referee' },
  { name: 'top', label: 'From above' },
  { name: 'behind-attacker', label: 'Behind attacker' },
  { name: 'behind-defender', label: 'Behind defender' },
  { name: 'weapon', label: 'Over the weapon' },
  { name: 'orbit', label: 'Free orbit' },
  { name: 'blades', label: 'Close on blades' },
] as const;
export type CameraName = (typeof CAMERAS)[number]['name'];

/** A view turned and zoomed by hand: degrees round and up from a camera's own, and a factor. */
export interface Turn {
  from: CameraName;
  yaw: number;
  pitch: number;
  zoom: number;
}

/** The stage draws all but `priority`, which is a bar in the player's own DOM. */
export const OVERLAYS = [
  { name: 'target', label: 'Target zones' },
  { name: 'lines', label: 'Four lines' },
  { name: 'trail', label: 'Point trail' },
  { name: 'zones', label: 'Forte, middle, faible' },
  { name: 'measure', label: 'Measure' },
  { name: 'priority', label: 'Priority' },
  { name: 'joints', label: 'Joint angles' },
  { name: 'ghost', label: 'Ghost' },
  { name: 'effort', label: 'Effort' },
] as const;
export type OverlayName = (typeof OVERLAYS)[number]['name'];

export const GRIPS = ['pistol', 'french'] as const;
export type Grip = (typeof GRIPS)[number];

export const REAR_ARMS = ['relaxed', 'classical'] as const;
export type RearArm = (typeof REAR_ARMS)[number];

export const UNITS = ['m', 'ft'] as const;
export type Units = (typeof UNITS)[number];

export const THEMES = ['dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

/** For two fencers with shadows. The whole frame's is for an integrated GPU. */
export const BUDGET = { drawCalls: 20, triangles: 40_000, mainThreadMs: 2, wholeFrameMs: 12 } as const;

/**
 * What a stage plays back. A `PhraseResult` is one. So is a bout in progress, whose `ticks` and `events` grow between
 * draws: it sets `live`, and the cameras then look only at the past.
 */
export interface Footage extends Pick<PhraseResult, 'ticks' | 'events' | 'fencers' | 'frame'> {
  live?: boolean;
}

/** One fencer of another result, drawn translucent at the same tick. */
export interface Ghost {
  result: Footage;
  side: Side;
}

/** The properties of a stage. Setting one draws nothing: the next `draw` shows it. */
export interface StageSettings {
  camera: CameraName;
  overlays: ReadonlySet<OverlayName>;
  ghost: Ghost | null;
  grip: Grip;
  rearArm: RearArm;
  units: Units;
  colourBlindLamps: boolean;
  hidden: Side | null;
  attacker: Side | null;
  theme: Theme;
}
