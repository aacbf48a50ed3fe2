// Where the weapon lies on guard, and how it keeps out of the way of an opponent who is close.
import { WEAPON } from '../blade/weapon.ts';
import { clamp, ease, fall, mix, ramp } from '../math/scalar.ts';
import { unit, type Vector } from '../math/vector.ts';
import { BLADE_POSITIONS, type BladePosition } from '../moves/positions.ts';
import { fencingLine } from '../sense/pose.ts';
import type { FencerView } from '../sense/views.ts';
import { clearOfRunner } from './passing.ts';
import { GIVE, GRIP, type Steering } from './steering.ts';

// Lengths are in metres. A slope is the metres that a blade rises, or leans, for each metre forward.

/** The wrist on guard, from the shoulder, and the share of the way that it goes toward a taller or shorter hand. */
const GUARD_HAND = { ahead: 0.405, below: 0.19, height: 1.14, meets: 0.35 } as const;
/**
 * A guard takes these shares of the slopes that its position has as a parry: where it crosses no blade, and where it
 * does.
 */
const RELAXED = { climb: 0.8, lean: 0.6, crossedClimb: 0.6 } as const;
/** How blades on guard cross. */
const CROSSING = {
  /**
   * They pass this far from the middle and this far ahead of the hand, with each point this far above the other's hand.
   */
  aside: 0.025,
  ahead: 0.55,
  above: 0.14,
  /** The slopes that this may take. */
  leastClimb: 0.1,
  mostClimb: 0.3,
  mostLean: 0.15,
  /** Fencers who are this far out of line with each other do not cross blades at all. */
  outOfLine: 0.3,
} as const;
export const LOOSE = { give: GIVE.onGuard, grip: GRIP.loose } as const;

/**
 * The point keeps a `margin` from the front of the opponent's chest and mask, which are this far before their middles.
 */
const FRONT = { chest: 0.2, mask: 0.14, margin: 0.04 } as const;
/**
 * The opponent is in the way until their chest is this far to one side of the hand, or this far behind the shoulder.
 */
const IN_THE_WAY = { beside: { until: 0.55, over: 0.2 }, ahead: { from: -0.5, over: 0.4 } } as const;
/**
 * To clear the opponent, the hand comes back to this near the shoulder, and the blade keeps this much of its forward
 * direction.
 */
const CLEARING = { hand: 0.2, forward: 0.1, pointsDown: -0.2 } as const;
/**
 * A rising blade leans this much, once the opponent is this far to one side and it has given up this much forward
 * direction.
 */
const LEANING = { slope: 0.35, aside: 0.2, risen: 0.4 } as const;
/** A slope is read over at least this run, and is never taken as steeper than this. */
const SLOPE = { leastRun: 0.2, steepest: 0.5 } as const;

export function guardHand(me: FencerView, { wide, rise, back = 0 }: BladePosition): Vector {
  const { size } = me;
  const shoulder = me.points.frontShoulder;
  return [
    shoulder[0] * me.facing + (GUARD_HAND.ahead - back) * size,
    shoulder[1] + (rise - GUARD_HAND.below) * size + GUARD_HAND.meets * GUARD_HAND.height * (me.foe.size - size),
    fencingLine(me) + wide,
  ];
}

export const onGuard = (me: FencerView, position?: BladePosition): Steering => keepClear(me, guardOf(me, position));

/** A guard as it is with nobody in the way. */
export function guardOf(me: FencerView, position: BladePosition = BLADE_POSITIONS[me.build.guard]): Steering {
  const hand = guardHand(me, position);
  const { pronation, climb, lean } = position;
  if (!position.covers.includes('high') || position.hangs || position.across)
    return { hand, aim: [1, climb * RELAXED.climb, lean * RELAXED.lean], pronation, ...LOOSE };
  const foeHand = guardHand(me.foe, BLADE_POSITIONS[me.foe.build.guard]);
  const apart = Math.abs(me.legs.stance.pelvisZ - me.foe.legs.stance.pelvisZ * me.mirror) > CROSSING.outOfLine;
  const middle = apart ? hand[2] : (hand[2] + foeHand[2] * me.mirror) / 2 + me.bladeSide * CROSSING.aside;
  const rise =
    clamp(foeHand[1] + CROSSING.above - hand[1], CROSSING.leastClimb, CROSSING.mostClimb) +
    (climb - BLADE_POSITIONS.sixte.climb) * RELAXED.crossedClimb;
  const across = clamp((middle - hand[2]) / CROSSING.ahead, -CROSSING.mostLean, CROSSING.mostLean);
  return { hand, aim: [1, rise, across], pronation, ...LOOSE };
}

/** With the opponent close, the hand comes back and then the point comes up, so that they do not run onto it. */
export function keepClear(me: FencerView, steering: Steering): Steering {
  const passing = me.intent?.kind === 'parry' && me.intent.closing ? null : clearOfRunner(me, steering);
  if (passing) return passing;
  const { foe } = me;
  const { hand } = steering;
  const chest = me.flip(foe.points.chest);
  const front =
    Math.min(chest[0] - FRONT.chest * foe.size, foe.points.head[0] * me.facing - FRONT.mask * foe.size) - FRONT.margin;
  const shoulder = me.points.frontShoulder[0] * me.facing;
  const aim = unit(steering.aim);
  const tooLong = hand[0] + WEAPON * aim[0] - front;
  const inTheWay = fall(Math.abs(chest[2] - hand[2]), IN_THE_WAY.beside) * ramp(chest[0] - shoulder, IN_THE_WAY.ahead);
  if (tooLong <= 0 || !inTheWay) return steering;
  const back = Math.min(tooLong, Math.max(0, hand[0] - shoulder - CLEARING.hand * me.size));
  const forward = mix(aim[0], Math.max(CLEARING.forward, aim[0] - (tooLong - back) / WEAPON), inTheWay);
  // As it rises it leans away from the opponent, so that two who pass do not lock blades.
  const away = clamp((me.legs.stance.pelvisZ - chest[2]) / LEANING.aside, -1, 1) * LEANING.slope;
  const across = mix(aim[2], away, ease((aim[0] - forward) / LEANING.risen));
  const rise =
    (aim[1] < CLEARING.pointsDown ? -1 : 1) * Math.sqrt(Math.max(0, 1 - forward * forward - across * across));
  return { ...steering, hand: [hand[0] - back * inTheWay, hand[1], hand[2]], aim: [forward, rise, across] };
}

/** How far the line from `near` to `far` climbs for each metre along the piste. */
export const slopeOf = (near: Vector, far: Vector): number =>
  clamp((far[1] - near[1]) / Math.max(SLOPE.leastRun, far[0] - near[0]), -SLOPE.steepest, SLOPE.steepest);
