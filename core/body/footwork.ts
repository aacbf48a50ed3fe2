// Footwork as data. Times are in tempi; lengths are in metres for a fencer of 1.78 m; angles are in degrees.
import type { Limb } from './rig.ts';
import type { Waypoint } from './way.ts';

/** Heel to heel. */
export const SPREAD = {
  /** Feet closer than `crossed`, or wider than `lunged`, must recover before they can step. */
  crossed: 0.12,
  guard: 0.47,
  lunged: 0.72,
  shortLunge: 0.83,
  lunge: 1.16,
  /** A stop hit may lunge nearly as far as an attack. */
  stopHit: 1.24,
  longest: 1.25,
} as const;

/**
 * A lunge made at more than this many metres a tempo may draw the rear foot after it, by this many metres for each one
 * more, up to the most. An attack with a step is shown with the usual.
 */
export const FOLLOW_THROUGH = { from: 0.2, gain: 1.3, least: 0.05, usual: 0.25, most: 0.5 } as const;

/** One foot leaves the floor and comes down again. */
export interface Stride {
  foot: Limb;
  from: number;
  to: number;
  /** How much wider than the guard the feet then stand; negative past -0.47 where they cross. */
  opens: number;
  lift?: number;
  /** How far the toe is raised on the way, or the heel where negative. */
  pitch?: number;
  /** Off the line of the piste, to the fencer's outside. */
  aside?: number;
  /** Which way the foot points when it lands, toward the chest side; with none, as on guard. */
  turn?: number;
  /** From 0 to 1: how far the foot is thrown out ahead of the body, to hang there until the body brings it down. */
  kick?: number;
  /** How long after it lands the body comes to rest, where that is not as after a step. */
  settles?: number;
  /** The body draws it along, and does not wait for it. */
  dragged?: boolean;
}

/** How the body is carried, as departures from the guard. */
export interface Posture {
  crouch: number;
  /** Of the pelvis: forward, and to the outside. */
  shift: number;
  sway: number;
  /** Of the trunk: forward, toward the chest side, and round into profile. */
  lean: number;
  tilt: number;
  profile: number;
  /** How far the front heel comes up, as that leg drives. */
  drive: number;
  /** How far both heels come up, in a bounce. */
  heels: number;
  /** 1 puts the free hand on the floor. */
  prop: number;
}

export interface Steps {
  lasts: number;
  strides: readonly Stride[];
  /** It is a way out of a lunge, so it needs no recovery before it. */
  recovers?: boolean;
  /** Each is taken up from its time on; what it leaves out returns to the guard's. */
  postures?: readonly (Partial<Posture> & { at: number })[];
  /** In a run the feet follow the body. Each of these says how far it has come by then, and at what metres a tempo. */
  run?: readonly Waypoint[];
}

/** The last part of an attack's footwork, which leaves when the blade calls for it. */
export interface Finish extends Steps {
  /** When the point should land, and the spread of a lunge that would reach as far. */
  arrives: number;
  spread: number;
  /** The first stride goes as far as the target needs, between these spreads. */
  fits?: readonly [least: number, most: number];
}

export interface Footwork extends Steps {
  finish?: Finish;
  /** How long before the finish the arm starts. */
  armLead?: number;
  /** The way back to guard, where it is not the usual recovery. */
  recovery?: Steps;
  /** `distance` steps as the opponent does; `attack` gives just enough ground to make their attack fall short. */
  answers?: 'distance' | 'attack';
  /** It takes the target out of the way of a thrust that is already launched. */
  evades?: boolean;
  /** Its steps are taken one at a time, as the distance calls for them; its strides are only the usual ones. */
  march?: { last?: Steps };
}

/** One after the other; each may be hurried or dragged by a `pace`, a multiple of its time. */
export function chain(...links: (Steps | [Steps, pace: number])[]): Steps {
  const whole = { lasts: 0, strides: [] as Stride[], postures: [] as NonNullable<Steps['postures']>[number][] };
  for (const link of links) {
    const [steps, pace] = Array.isArray(link) ? link : [link, 1];
    const at = (time: number): number => whole.lasts + time * pace;
    whole.strides.push(...steps.strides.map((stride) => ({ ...stride, from: at(stride.from), to: at(stride.to) })));
    whole.postures.push({ at: at(0) }, ...(steps.postures ?? []).map((key) => ({ ...key, at: at(key.at) })));
    whole.lasts += steps.lasts * pace;
  }
  return whole;
}

/** A run's strides are mirrored about half this many metres to the fencer's outside. */
const MIRRORED_RUN = 0.04;

/** The same stride, for passing on the other side. */
export const mirrored = (stride: Stride): Stride => ({ ...stride, aside: MIRRORED_RUN - (stride.aside ?? 0) });

/** How far the rear heel travels, from the guard. */
export function travelOf({ strides }: Steps, step = 1): number {
  const heels = { front: 0, rear: 0 };
  for (const { foot, opens } of strides)
    heels[foot] = foot === 'front' ? heels.rear + opens * step : heels.front - opens * step;
  return heels.rear;
}
