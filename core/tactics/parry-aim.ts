// How a parry's blade lies, and where it is to meet the line of attack.
import { WEAPON } from '../blade/weapon.ts';
import { clamp } from '../math/scalar.ts';
import { atX, unit, type Vector } from '../math/vector.ts';
import { BLADE_POSITIONS, type BladePosition, type Level } from '../moves/positions.ts';
import type { Dials, Parry } from '../moves/types.ts';
import { thrustOf, type Push } from '../sense/intent.ts';
import { fencingLine } from '../sense/pose.ts';
import { guardHand, slopeOf } from './guard.ts';
import { changesLevel, positionFor } from './parry-choice.ts';
import type { TacticalView, ThrustMotion } from './views.ts';

// Lengths are in metres.

/** How far past the line of attack the forte goes. */
export const CARRY = 0.09;
/**
 * The shares of its position's climb that a blade keeps overhead and in a time hit, and how far a time hit leans in.
 */
const FLATTENED = { overhead: 0.3, timeHit: 0.9, timeHitLean: 0.03 } as const;
/** From the wrist to where the blades cross: the forte, unless the other point is short of it. */
const STATION = { least: 0.38, hanging: 0.29, most: 0.8, overlap: 0.2 } as const;
/** How far ahead of its guard the hand goes. */
const FORWARD = {
  timeHit: 0.13,
  overhead: -0.16,
  /** Otherwise it stays this far behind the other point, within these bounds. */
  behindPoint: 0.2,
  least: -0.12,
  most: 0.08,
  /** It keeps this far from the other's guard, coming back this far at most to do so. */
  fromGuard: 0.55,
  furthestBack: 0.2,
} as const;
/** Where a thrust comes in, from the defender's shoulder, when there is no blade to go by. */
const USUAL_HEIGHT: Record<Level, number> = { high: -0.09, low: -0.3, overhead: 0.3 };
/** A parry follows a blade this far from that place, leads it by this much, and stays this far under a flick. */
const FOLLOWS = { down: 0.3, up: 0.35, aside: 0.35, lead: 0.15, underFlick: 0.05 } as const;

/** What is settled when a parry starts. */
export interface ParryForm {
  readonly spec: Parry;
  readonly dials: Dials;
  readonly position: BladePosition;
  /** The blade's direction at the end, and which way it pushes. */
  readonly lie: Vector;
  readonly push: Push;
  readonly overhead: boolean;
  readonly circular: boolean;
  /** The point goes from one level to the other, and so swings the other way first. */
  readonly reverses: boolean;
  readonly low: boolean;
  readonly hangs: boolean;
}

export function formOf(me: TacticalView, spec: Parry, dials: Dials): ParryForm {
  const threat = thrustOf(me.foe)?.threat;
  const position = positionFor(me, spec, threat);
  const { covers, climb } = position;
  const overhead = covers.includes('overhead') && (covers.length === 1 || threat?.level === 'overhead');
  const circular = spec.path === 'circle';
  const above = BLADE_POSITIONS['high quinte'];
  const lie: Vector = overhead
    ? [1, climb * FLATTENED.overhead, above.lean]
    : spec.finish === 'thrust'
      ? [1, climb * FLATTENED.timeHit, -position.side * FLATTENED.timeHitLean]
      : [1, climb, position.lean * dials.width];
  return {
    spec,
    dials,
    position,
    lie,
    push: overhead ? above.push : position.push,
    overhead,
    circular,
    reverses: !circular && !overhead && changesLevel(me, position),
    low: climb < 0,
    hangs: Boolean(position.hangs) && !overhead,
  };
}

export interface ParryAim {
  /** The line of attack where the forte meets it, and where the point is. Their x is from the shoulder. */
  readonly forte: Vector;
  readonly point: Vector;
  /** The blade's unit direction, the hand's place ahead of the shoulder, and how far from it the blades cross. */
  readonly slope: Vector;
  readonly ahead: number;
  readonly station: number;
}

/** The hand's place along the piste. */
function handAlong(me: TacticalView, { spec, position, overhead, hangs }: ParryForm): number {
  const { sight, size } = me;
  const guard = guardHand(me, position)[0];
  // A blade that hangs needs the hand well out.
  const usual = clamp(sight.foeTip[0] - guard - FORWARD.behindPoint, hangs ? 0 : FORWARD.least, FORWARD.most);
  const forward = spec.finish === 'thrust' ? FORWARD.timeHit : overhead ? FORWARD.overhead : usual;
  // Against an arm that is already near, as in a riposte, the hand comes further back.
  return Math.min(
    guard + forward * size,
    Math.max(sight.foeGuard[0] - FORWARD.fromGuard, guard - FORWARD.furthestBack * size),
  );
}

const spotOf = (me: TacticalView, thrust: ThrustMotion): Vector => me.flip(me.foe.flip(thrust.spot));

/** What the line of attack runs to, from the other's wrist; null where there is nothing to go by. */
function headingOf(
  me: TacticalView,
  { overhead, position }: ParryForm,
  homes: boolean,
  overdue: boolean,
): Vector | null {
  const thrust = thrustOf(me.foe);
  if (homes && !thrust?.opens && !(overhead && overdue)) return me.sight.foeTip;
  return thrust && !overhead && position.covers.includes(thrust.threat.level) ? spotOf(me, thrust) : null;
}

/** The line of attack at `x`. */
function lineAt(me: TacticalView, { overhead, position }: ParryForm, heading: Vector | null, x: number): Vector {
  const { shoulder, foeWrist } = me.sight;
  const height = shoulder[1] + USUAL_HEIGHT[overhead ? 'overhead' : (position.covers[0] ?? 'high')] * me.size;
  const aside = overhead ? shoulder[2] : fencingLine(me);
  if (!heading) return [x - shoulder[0], height, aside];
  const foeBlade = atX(foeWrist, heading, Math.min(x, foeWrist[0]));
  // Against a flick the blade comes up underneath, and no sooner than the other lifts.
  const wanted = overhead ? Math.min(height, foeBlade[1] - CARRY - FOLLOWS.underFlick) : foeBlade[1];
  return [
    x - shoulder[0],
    clamp(wanted, height - FOLLOWS.down, height + FOLLOWS.up),
    overhead ? aside : clamp(foeBlade[2], aside - FOLLOWS.aside, aside + FOLLOWS.aside),
  ];
}

/** A parry that `homes` steers for the other blade; it is `overdue` once it should have met it. */
export function aimParry(me: TacticalView, form: ParryForm, homes: boolean, overdue: boolean): ParryAim {
  const { sight } = me;
  const { lie, low, overhead } = form;
  const thrust = thrustOf(me.foe);
  // The blades must cross in an X, so against a blade that slopes as mine does, mine slopes more.
  const sloped = homes && !overhead ? slopeOf(sight.foeTip, sight.foeGuard) : 0;
  const slope = unit([1, lie[1] + (low ? Math.min(0, sloped) : Math.max(0, sloped)), lie[2]]);
  const hand = handAlong(me, form);
  const least = form.hangs ? STATION.hanging : STATION.least;
  const station =
    overhead || !thrust
      ? STATION.least
      : clamp((sight.foeTip[0] - hand + STATION.overlap) / slope[0], least, STATION.most);
  const crossing = hand + station * slope[0];
  const heading = headingOf(me, form, homes, overdue);
  const forte = lineAt(me, form, heading, crossing);
  if (homes && thrust && !overhead) {
    // The hand goes to where the other blade is heading, if that is further from the point than where it is.
    const ahead = atX(sight.foeWrist, spotOf(me, thrust), Math.min(crossing, sight.foeWrist[0]))[1] - forte[1];
    forte[1] += low ? clamp(ahead, 0, FOLLOWS.lead) : clamp(ahead, -FOLLOWS.lead, 0);
  }
  const point = lineAt(me, form, heading, hand + WEAPON * slope[0]);
  return { forte, point, slope, ahead: hand - sight.shoulder[0], station };
}
