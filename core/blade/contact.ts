// Keeps blades out of each other and out of bodies. A tick is cut into moves too small to cross the gap between the
// blades, so one can never pass through the other, however fast. Blades that are apart cost one move.
import { BLADE_LINKS, FOIL, type Points } from '../body/rig.ts';
import type { Solid, Trunk } from '../body/surfaces.ts';
import { angleOf, clamp } from '../math/scalar.ts';
import { Approach, approach } from '../math/segments.ts';
import {
  add,
  along,
  between,
  direction,
  dot,
  length,
  scale,
  subtract,
  type ReadonlyVector,
  type Vector,
} from '../math/vector.ts';
import { archOf } from './bow.ts';
import { WEAPON, type Weapon } from './weapon.ts';

/** Between the centre lines of two blades that touch. */
export const BLADE_GAP = 0.007;
/** A blade that is going round the other is steered clear of it from this far out. */
const EVADING_GAP = 0.016;
/** The most that the blades may close on each other in one move, when they touch. */
const SAFE_MOVE = 0.0035;
const MOST_MOVES = 64;
/** Blades this near have slipped when the line between them has turned this far in a tick. */
const SLIP = { gap: 0.02, cosine: 0.3 } as const;
/**
 * A blade this deep in a body is cleared in further passes, and gives only this share of its usual way to the other.
 * A firm parry would otherwise lever a loose blade through the parrier's own arm.
 */
const DEEP = 0.008;
const CLEARING_PASSES = 14;
const CORNERED_GIVE = 0.05;
/** A point that is not meant for an arm or a mask is steered round it from this far out. */
const STAND_OFF = 0.006;

/** A flatter tip skids, and a slower one is not loaded to 500 g. The speed is in metres a tick. */
const LANDS = { mostAngle: 60, leastSpeed: 0.0012 } as const;

/** Near a body or a guard, no move is more than this share of a tick. */
const CROWDED_SHARE = 0.34;
/**
 * Within so many metres a thing is looked at closely: a bent blade, a body, and a guard, first roughly and then link by
 * link.
 */
const NEAR = { blade: 0.03, body: 0.01, bell: 0.08, bellLinks: 0.06 } as const;
/** Shares of the blade from which a place is its tip: for the trunk, for landing, and for a blade that has landed. */
const TIP = { trunk: 0.99, lands: 0.999, pinned: 0.85 } as const;
/** A blade that lands within this many metres of the other bows up, and this much away from it. */
const BOWS_AWAY = { within: 0.1, by: 0.4 } as const;
/** A push out of a body. */
const PUSH = {
  /** The least of it that counts as sideways, squared, and the lever that the grip adds, as a share of the blade. */
  leastSideways: 0.005,
  grip: 0.15,
  /** It moves the wrist by no more than this many metres. */
  wrist: 0.02,
} as const;
/** An arm gives way to a blade that is this many metres into it, by one part in this many of the depth. */
const ARM_GIVES = { from: 0.012, parts: 6 } as const;
/**
 * The bell is a ball this share of the way from the blade's root to the wrist. It pushes with this share of a safe
 * move.
 */
const BELL = { behind: 0.2, push: 0.7 } as const;

export interface Combatant {
  weapon: Weapon;
  solids: readonly Solid[];
  trunk: Trunk;
  /** Of the chest, per tick. */
  speed: Vector;
  points: Points;
  wristStrained: boolean;
}

const link = new Approach();
const near = new Approach();
const surface = new Approach();
const probe: Vector = [0.5, 0.5, 0.5];

/** The nearest approach of a blade to a segment; `first` runs from its guard to its tip. */
function approachBlade({ nodes, stride }: Weapon, a: Vector, b: Vector, within: number, out: Approach): number {
  const least = Math.min(a[0], b[0]) - within;
  const most = Math.max(a[0], b[0]) + within;
  out.gap = Infinity;
  for (let i = 0; i < BLADE_LINKS; i += stride) {
    const from = nodes[i] as Vector;
    const to = nodes[i + stride] as Vector;
    if ((from[0] < least && to[0] < least) || (from[0] > most && to[0] > most)) continue;
    if (approach(from, to, a, b, link) >= out.gap) continue;
    out.copy(link);
    out.first = (i + link.first * stride) / BLADE_LINKS;
  }
  return out.gap;
}

/** Writes how the two blades lie to each other into `out`. Where they are far apart, the gap is a lower bound. */
export function approachBlades(a: Weapon, b: Weapon, out: Approach): number {
  const arches = archOf(a.bow) + archOf(b.bow);
  const chords = approach(a.guard, a.tip, b.guard, b.tip, out);
  if (!arches) return chords;
  const within = NEAR.blade;
  if (chords - arches > within) return (out.gap = chords - arches);
  out.gap = within;
  for (let j = 0; j < BLADE_LINKS; j += b.stride) {
    if (approachBlade(a, b.nodes[j] as Vector, b.nodes[j + b.stride] as Vector, within, near) >= out.gap) continue;
    out.copy(near);
    out.second = (j + near.second * b.stride) / BLADE_LINKS;
  }
  return out.gap;
}

function approachSolid(weapon: Weapon, solid: Solid, trunk: Trunk, out: Approach): number {
  if (approachBlade(weapon, solid.a, solid.b, solid.radius + STAND_OFF, out) > solid.radius + STAND_OFF)
    return Infinity;
  if (solid.kind !== 'trunk') return (out.gap -= solid.radius);
  // The trunk is no capsule: try the tip, and the part of the blade that passes nearest the spine.
  const at = out.first;
  trunk.approach(weapon.tip, out);
  out.first = 1;
  if (at < TIP.trunk && trunk.approach(pointOn(weapon, at), surface) < out.gap) {
    out.copy(surface);
    out.first = at;
  }
  return out.gap;
}

/** The point at `at` from guard to tip. It is overwritten by the next call. */
export function pointOn({ nodes, stride }: { nodes: readonly ReadonlyVector[]; stride: number }, at: number): Vector {
  const place = (at * BLADE_LINKS) / stride;
  const index = Math.min(Math.floor(place), BLADE_LINKS / stride - 1);
  const from = nodes[index * stride] as ReadonlyVector;
  const to = nodes[(index + 1) * stride] as ReadonlyVector;
  probe[0] = from[0] + (to[0] - from[0]) * (place - index);
  probe[1] = from[1] + (to[1] - from[1]) * (place - index);
  probe[2] = from[2] + (to[2] - from[2]) * (place - index);
  return probe;
}

/** The other's solids that this blade could reach in this tick, by index. */
function solidsNear({ weapon }: Combatant, { solids }: Combatant): number[] {
  const margin = weapon.sweep + archOf(weapon.bow) + STAND_OFF + NEAR.body;
  const least = Math.min(weapon.guard[0], weapon.tip[0]);
  const most = Math.max(weapon.guard[0], weapon.tip[0]);
  const found: number[] = [];
  for (let i = 0; i < solids.length; i++) {
    const { a, b, radius } = solids[i] as Solid;
    const within = radius + margin;
    if (Math.min(a[0], b[0]) - most > within || least - Math.max(a[0], b[0]) > within) continue;
    if (approach(weapon.guard, weapon.tip, a, b, link) < within) found.push(i);
  }
  return found;
}

/** Where a planted tip must be by the end of the tick: the body has moved and turned under it. */
function pinMove({ weapon: { pin } }: Combatant, { solids, trunk }: Combatant): Vector | null {
  const solid = pin && solids[pin.solid];
  if (!pin || !solid) return null;
  const carried = add(solid.a, pin.offset);
  const gap =
    solid.kind === 'trunk'
      ? trunk.approach(carried, near)
      : approach(carried, carried, solid.a, solid.b, near) - solid.radius;
  const place = along(carried, near.normal, FOIL.tipRadius - gap);
  pin.offset = subtract(place, solid.a);
  return subtract(place, pin.at);
}

function land(me: Combatant, foe: Combatant, index: number, depth: number, away: Vector | null): boolean {
  const { weapon } = me;
  const solid = foe.solids[index] as Solid;
  const last = weapon.stride > 1 ? weapon.aim : direction(weapon.nodes[BLADE_LINKS - 1] as Vector, weapon.tip);
  const angle = angleOf(-dot(last, near.normal));
  const closing = subtract(along(weapon.wristMove, weapon.aimMove, WEAPON), foe.speed);
  if (angle > LANDS.mostAngle || (!weapon.goal.whip && dot(closing, last) < LANDS.leastSpeed)) return false;
  const at = along(weapon.tip, near.normal, depth);
  weapon.pin = { solid: index, at, offset: subtract(at, solid.a), angle, speed: dot(closing, last), loaded: 0 };
  if (!weapon.bow) weapon.bendToward(away ? along([0, 1, 0], away, BOWS_AWAY.by) : [0, 1, 0]);
  return true;
}

/** Pushes a blade out of the solids near it, by no more than `most`, or plants its tip. Returns how deep it was. */
function meetBody(
  me: Combatant,
  foe: Combatant,
  indices: readonly number[],
  most: number,
  away: Vector | null,
): number {
  const { weapon } = me;
  let deepest = 0;
  for (const index of indices) {
    const solid = foe.solids[index] as Solid;
    const shunned = weapon.goal.shuns && solid.kind !== 'trunk';
    const depth = (shunned ? STAND_OFF : FOIL.tipRadius) - approachSolid(weapon, solid, foe.trunk, near);
    if (!(depth > 0) || (weapon.pin && near.first > TIP.pinned && weapon.pin.solid === index)) continue;
    const atTip = near.first > TIP.lands && weapon.goal.drives && !weapon.pin;
    if (atTip && !shunned && land(me, foe, index, Math.min(depth, most), away)) continue;
    const force = depth / weapon.giveAt(near.first, near.normal);
    const axial = dot(near.normal, weapon.aim);
    // A push along the blade cannot carry it through the other one, so only the sideways part is limited.
    const sideways =
      force *
      weapon.goal.give *
      Math.sqrt(Math.max(PUSH.leastSideways, 1 - axial * axial)) *
      clamp(near.first + PUSH.grip);
    weapon.push(near.first, near.normal, Math.min(force * Math.min(1, most / sideways), weapon.forceFor(PUSH.wrist)));
    // An arm is no wall: a blade that cannot get out of its way moves it.
    if (solid.kind === 'arm' && depth > ARM_GIVES.from)
      foe.weapon.giveWay(near.normal, Math.min(most, depth / ARM_GIVES.parts));
    deepest = Math.max(deepest, depth);
  }
  weapon.cornered = deepest > DEEP;
  return deepest;
}

/** How far each blade may be pushed without crossing the other. */
const safePush = ({ gap }: Approach): number => Math.max(gap - SAFE_MOVE, SAFE_MOVE) / 2;

function meetBodies(a: Combatant, b: Combatant, solids: readonly [number[], number[]], lie: Approach): number {
  const close = lie.gap < BOWS_AWAY.within;
  return Math.max(
    meetBody(a, b, solids[0], safePush(lie), close ? [...lie.normal] : null),
    meetBody(b, a, solids[1], safePush(lie), close ? scale(lie.normal, -1) : null),
  );
}

function separate(a: Weapon, b: Weapon, found: Approach, depth: number): void {
  const [mine, theirs] = [a.cornered ? CORNERED_GIVE : 1, b.cornered ? CORNERED_GIVE : 1];
  const force = depth / (mine * a.giveAt(found.first, found.normal) + theirs * b.giveAt(found.second, found.normal));
  a.push(found.first, found.normal, force * mine);
  b.push(found.second, found.normal, -force * theirs);
}

const bellOf = ({ guard, wrist }: Weapon): Vector => between(guard, wrist, BELL.behind);

function meetBell(blade: Weapon, other: Weapon, most: number): void {
  const bell = bellOf(other);
  const depth = FOIL.guardRadius + FOIL.tipRadius - approachBlade(blade, bell, bell, NEAR.bellLinks, near);
  near.second = 0;
  if (depth > 0) separate(blade, other, near, Math.min(depth, most * clamp(near.first + PUSH.grip) * BELL.push));
}

const nearBell = (blade: Weapon, other: Weapon, margin: number): boolean =>
  approach(blade.guard, blade.tip, other.guard, other.guard, link) < NEAR.bell + margin + archOf(blade.bow);

const pressureOf = ({ gap, normal }: Approach): Vector | null => (gap < SLIP.gap ? [...normal] : null);

/** One blade slipping round the other's tip ends the tick there, so that no two frames have it on opposite sides. */
const hasSlipped = ({ gap, normal }: Approach, pressed: Vector | null): boolean =>
  pressed !== null && gap < SLIP.gap && dot(normal, pressed) < SLIP.cosine;

const sweepOf = (a: Combatant, b: Combatant, pinned: number): number => a.weapon.sweep + b.weapon.sweep + pinned + 1e-6;

/**
 * Makes this tick's moves of both weapons, and writes how the blades then lie into `lie`.
 * Returns the speed, in metres a tick, at which the blades met; 0 where they did not.
 */
export function resolveContact(a: Combatant, b: Combatant, lie: Approach): number {
  const solids = [solidsNear(a, b), solidsNear(b, a)] as const;
  const pins = [pinMove(a, b), pinMove(b, a)] as const;
  const pinSweep = (pins[0] ? length(pins[0]) : 0) + (pins[1] ? length(pins[1]) : 0);
  const margin = sweepOf(a, b, pinSweep);
  const bells = [nearBell(a.weapon, b.weapon, margin), nearBell(b.weapon, a.weapon, margin)] as const;
  const crowded = solids[0].length + solids[1].length > 0 || bells[0] || bells[1];
  let impact = 0;
  let deepest = 0;

  approachBlades(a.weapon, b.weapon, lie);
  const pressed = pressureOf(lie);
  for (let left = 1; left > 1e-9 && !hasSlipped(lie, pressed);) {
    const room = Math.max(lie.gap - SAFE_MOVE, SAFE_MOVE);
    // A tip that lands part way through the tick starts its blade bending, so the sweep is read again.
    const share = Math.min(left, crowded ? CROWDED_SHARE : 1, Math.max(room / sweepOf(a, b, pinSweep), 1 / MOST_MOVES));
    left -= share;
    for (let i = 0; i < 2; i++) {
      const { weapon } = i ? b : a;
      const pinMoves = pins[i];
      if (weapon.pin && pinMoves) weapon.pin.at = along(weapon.pin.at, pinMoves, share);
      weapon.move(share);
    }
    impact = Math.max(impact, partBlades(a.weapon, b.weapon, lie) / share);
    if (!crowded) continue;
    const most = safePush(lie);
    deepest = meetBodies(a, b, solids, lie);
    if (bells[0]) meetBell(a.weapon, b.weapon, most);
    if (bells[1]) meetBell(b.weapon, a.weapon, most);
    partBlades(a.weapon, b.weapon, lie);
  }
  if (deepest > DEEP) clearBodies(a, b, lie);
  else keepWrists(a.weapon, b.weapon, lie);
  return impact;
}

/** Pushes both blades out of bodies that have moved since `resolveContact`. */
export function clearBodies(a: Combatant, b: Combatant, lie: Approach): void {
  const solids = [solidsNear(a, b), solidsNear(b, a)] as const;
  for (let pass = 0, deep = true; deep && pass < CLEARING_PASSES; pass++) {
    deep = meetBodies(a, b, solids, lie) > DEEP;
    // What no push to the side has freed is caught in a crease, as under the chin, and is drawn back out of it.
    if (pass >= CLEARING_PASSES / 2)
      for (const { weapon } of [a, b]) if (weapon.cornered && !weapon.pin) weapon.giveWay(weapon.aim, SAFE_MOVE);
    partBlades(a.weapon, b.weapon, lie);
  }
  keepWrists(a.weapon, b.weapon, lie);
}

/** A wrist that can bend no further brings the blade with it. */
export function spareWrists(a: Combatant, b: Combatant, lie: Approach): void {
  const pressed = pressureOf(lie);
  for (const fencer of [a, b]) {
    const { weapon, points } = fencer;
    for (let pass = 0; fencer.wristStrained && pass < MOST_MOVES && !hasSlipped(lie, pressed); pass++) {
      weapon.pin = null;
      weapon.turnToward(direction(points.frontElbow, points.frontWrist), SAFE_MOVE);
      partBlades(a.weapon, b.weapon, lie);
    }
  }
}

/** Returns how deep the blades were in each other. */
function partBlades(a: Weapon, b: Weapon, lie: Approach): number {
  const gap = a.goal.evades || b.goal.evades ? EVADING_GAP : BLADE_GAP;
  const depth = gap - approachBlades(a, b, lie);
  if (!(depth > 0)) return 0;
  separate(a, b, lie, depth);
  if (a.bow || b.bow) approachBlades(a, b, lie);
  else lie.gap = gap;
  return depth;
}

/** Contact may have pushed a wrist past what its arm allows. */
function keepWrists(a: Weapon, b: Weapon, lie: Approach): void {
  for (const weapon of [a, b]) {
    const back = weapon.overreach();
    if (!back) continue;
    weapon.pin = null;
    const moves = Math.ceil(length(back) / SAFE_MOVE);
    for (let i = 0; i < moves; i++) {
      weapon.shove(back, 1 / moves);
      if (i < moves - 1 || !weapon.overreach()) partBlades(a, b, lie);
    }
  }
}
