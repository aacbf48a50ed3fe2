// The body below the weapon arm, in the fencer's own frame: x forward, y up, z to their outside.
import { clamp, cosine, mix, sine } from '../math/scalar.ts';
import { SPREAD, type Posture } from './footwork.ts';
import { BONES } from './rig.ts';

/** `x` and `z` are the heel's, were the foot flat. `turn` is toward the chest side; `pitch` raises the toe. */
export interface Foot {
  x: number;
  z: number;
  lift: number;
  turn: number;
  pitch: number;
}

export interface Stance {
  front: Foot;
  rear: Foot;
  pelvisX: number;
  pelvisY: number;
  pelvisZ: number;
  /** Of the pelvis along the piste, in metres a tempo. */
  speed: number;
  posture: Posture;
  /** How far the trunk is put into a thrust: 0 on guard, 1 in a lunge. */
  reach: number;
  /** That reach, and what the pelvis adds to it. */
  strain: number;
  /** How far the free arm is thrown back. */
  swing: number;
  /** How far each has swung forward by its own weight: degrees for the trunk and the head, metres for the free hand. */
  lag: { trunk: number; head: number; hand: number };
}

export const UPRIGHT: Readonly<Posture> = {
  crouch: 0,
  shift: 0,
  sway: 0,
  lean: 0,
  tilt: 0,
  profile: 0,
  drive: 0,
  heels: 0,
  prop: 0,
};
export const GUARD_TURN = { front: 0, rear: 82 } as const;
export const GUARD_HEIGHT = 0.83;
/** The pelvis is this many metres to the inside of the feet. */
export const PELVIS_INSIDE = 0.01;

/** Degrees, on guard and at full reach. The shoulders' and hips' are from the line of the piste. */
export const TRUNK_ANGLES = { lean: [3, 11.5], shoulders: [45, 25], hips: [40, 28] } as const;
/** Any further, and the trunk would lean past the 15° of good form. */
export const MOST_REACH = 1.3;
/** Past that, a thrust that is still short brings the pelvis over the front foot, as far as this. */
export const UTMOST_REACH = 2.5;

/** A hip is never further along the piste from its ankle than this share of the leg. */
export const LEG_SPLAY = 0.9;
/** A trunk that leans into a lunge keeps this share of its height. */
const LEANING_HEIGHT = 0.98;

/** The pelvis's share of the way from rear heel to front heel. */
const WEIGHT = { guard: 0.574, lunge: 0.644 } as const;

/** How far the pelvis is ahead of the rear heel. Both are for 1.78 m. */
export const pelvisAhead = (spread: number): number =>
  spread * mix(WEIGHT.guard, WEIGHT.lunge, clamp((spread - SPREAD.guard) / (SPREAD.lunge - SPREAD.guard)));

export const angleAt = (range: readonly [number, number], reach: number): number => mix(range[0], range[1], reach);

/** How far the front shoulder is ahead of the rear heel. */
export const shoulderAhead = (spread: number, reach: number): number =>
  pelvisAhead(spread) +
  BONES.shoulders * sine(angleAt(TRUNK_ANGLES.lean, reach)) +
  BONES.halfShoulders * cosine(angleAt(TRUNK_ANGLES.shoulders, reach));

/** What the trunk alone adds to a thrust. */
export const TRUNK_REACH = shoulderAhead(SPREAD.guard, 1) - shoulderAhead(SPREAD.guard, 0);

const SHOULDER_PER_SPREAD =
  (shoulderAhead(SPREAD.lunge, 1) - shoulderAhead(SPREAD.guard, 1)) / (SPREAD.lunge - SPREAD.guard);

/** The spread of the feet that puts the shoulder this far ahead of the rear heel, at full reach. */
export function spreadFor(ahead: number): number {
  const guess = SPREAD.guard + (ahead - shoulderAhead(SPREAD.guard, 1)) / SHOULDER_PER_SPREAD;
  return guess + (ahead - shoulderAhead(guess, 1)) / SHOULDER_PER_SPREAD;
}

/** The front shoulder's height over feet at this spread, with the rear leg as straight as it must be. */
export function shoulderHeight(spread: number): number {
  const leg = BONES.thigh + BONES.shin;
  const back = Math.min(pelvisAhead(spread) - BONES.halfHips, LEG_SPLAY * leg);
  return (
    Math.min(GUARD_HEIGHT, BONES.ankleHeight + Math.sqrt(leg * leg - back * back)) + LEANING_HEIGHT * BONES.shoulders
  );
}
