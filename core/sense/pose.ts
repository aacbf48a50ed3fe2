// What a fencer's pose amounts to: the line that it closes, the line that it threatens, and the measure.
import { TRUNK_SECTIONS } from '../body/target.ts';
import { Approach, approach } from '../math/segments.ts';
import { along, atX } from '../math/vector.ts';
import type { Line, Position } from '../phrase/terms.ts';
import type { FencerView } from './views.ts';

/** In metres, for 1.78 m: how far to a fencer's outside the straight arm lies, and the middle of the chest. */
export const LANE = 0.068;
const CHEST_ASIDE = 0.005;
/** In metres off the fencing line: the hand closes a side from this far, until it is so wide that it closes nothing. */
const CLOSES = { outside: 0.035, inside: -0.02, tooWide: 0.3 } as const;
/** An arm that is further out than this share of its length is thrusting, and closes nothing. */
const THRUSTING = 0.86;
/** Degrees of pronation past which the palm is down, or up. */
const PALM = { down: 35, up: -50 } as const;
/** Parts of the blade's unit direction past which its point is up, down, across the body, or toward the opponent. */
const POINT = { up: 0.04, down: -0.15, across: -0.5, forward: 0.5 } as const;
/**
 * The edges of the lines, in metres: under the pelvis, over the neck, beside the spine, and high from low under the
 * chest.
 */
const EDGES = { under: 0.05, over: 0.02, beside: 0.16, low: 0.08 } as const;
/** For 1.78 m. */
const TRUNK_HALF_WIDTH = 0.17;
/** The line of a blade is followed for this many metres, which is further than any opponent who matters. */
const SIGHT_LINE = 12;
const [CHEST_HEIGHT = 0, CHEST_WIDTH = 0, CHEST_DEPTH = 0] = TRUNK_SECTIONS[6] ?? [];

const scratch = new Approach();

/** Halfway between this fencer's chest and the other's weapon. Guards and parries are measured from it. */
export const fencingLine = (me: FencerView): number =>
  me.legs.stance.pelvisZ + CHEST_ASIDE + (me.mirror * LANE * me.foe.size) / 2;

/** How near the line of this fencer's blade passes to the opponent's spine, for 1.78 m. */
export const offTarget = ({ weapon, foe }: FencerView): number =>
  approach(weapon.guard, along(weapon.guard, weapon.aim, SIGHT_LINE), foe.points.pelvis, foe.points.neck, scratch) /
  foe.size;

export const threatensTrunk = (me: FencerView): boolean => offTarget(me) < TRUNK_HALF_WIDTH;

/** The position of a hand that is off the fencing line, by the slope of its blade and the turn of its palm. */
function positionBeside(outside: boolean, slope: number, pronation: number): Position | null {
  const pronated = pronation > PALM.down;
  if (slope > POINT.up) return outside ? (pronated ? 'tierce' : 'sixte') : pronated ? 'quinte' : 'quarte';
  if (slope > POINT.down) return null;
  if (!outside) return pronated ? 'prime' : 'septime';
  return pronated ? 'seconde' : pronation < PALM.up ? 'octave' : null;
}

export function positionOf(me: FencerView): Position | null {
  const { wrist, aim, pronation } = me.weapon;
  const shoulder = me.points.frontShoulder;
  if (me.struck) return null;
  if (wrist[1] > shoulder[1] && pronation.value > PALM.down && aim[1] < POINT.down) return 'prime';
  if (wrist[1] > shoulder[1] && aim[2] * me.out < POINT.across) return 'quinte';
  const wide = wrist[2] * me.out - fencingLine(me);
  if ((wrist[0] - shoulder[0]) * me.facing > THRUSTING * me.arm || Math.abs(wide) > CLOSES.tooWide) return null;
  const outside = wide > CLOSES.outside;
  return !outside && wide > CLOSES.inside ? null : positionBeside(outside, aim[1], pronation.value);
}

/** High or low by where the point is aimed; inside or outside by the side of the defender's blade that it is on. */
export function lineOf({ weapon, foe, facing, bladeSide, mirror }: FencerView): Line | null {
  const { chest, pelvis, neck } = foe.points;
  if (weapon.aim[0] * facing < POINT.forward || (chest[0] - weapon.wrist[0]) * facing < 0) return null;
  const at = atX(weapon.guard, weapon.tip, chest[0]);
  const wide = (at[2] - chest[2]) * foe.out;
  if (at[1] < pelvis[1] - EDGES.under || at[1] > neck[1] + EDGES.over || Math.abs(wide) > EDGES.beside * foe.size)
    return null;
  const outside = bladeSide * mirror > 0;
  if (at[1] > chest[1] - EDGES.low * foe.size) return outside ? 'high outside' : 'high inside';
  return outside ? 'low outside' : 'low inside';
}

/** Along the piste, from this fencer's front shoulder to the nearest of the other's chest. */
export function measureOf({ points, foe, facing }: FencerView): number {
  const { spine, shoulders } = foe.trunk;
  const wide = CHEST_WIDTH * shoulders[0];
  const deep = CHEST_DEPTH * shoulders[2];
  const centre = foe.points.pelvis[0] + spine[0] * CHEST_HEIGHT * foe.size;
  return (centre - points.frontShoulder[0]) * facing - Math.sqrt(wide * wide + deep * deep) * foe.size;
}
