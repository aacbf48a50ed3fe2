// A weapon is a wrist, an aim and a bow. Each follows what the hand wants through a spring, until contact says
// otherwise.
import { BLADE_LINKS, FOIL } from '../body/rig.ts';
import { clamp } from '../math/scalar.ts';
import { decayOf, Spring } from '../math/spring.ts';
import { add, along, distance, length, scale, subtract, unit, type Vector } from '../math/vector.ts';
import { bowFor, chordOf, LINK, slopeOf } from './bow.ts';

/** From wrist to tip. */
export const WEAPON = FOIL.grip + FOIL.blade;

/** In radians a tempo. */
const STIFFNESS = { hand: 15, point: 21, whip: 30, turn: 11 } as const;
/** However quick the tempo, a hand moves no more than this in a tick, nor a point; in metres. */
const FASTEST = { hand: 0.032, unlocking: 0.012, pushed: 0.02, point: 0.085, flick: 0.12, glancing: 0.06 } as const;
/** A thrust bows the blade this far, about 16 cm; the arm takes up the rest. */
const FULL_BOW = 0.8;
/** The most that a bow changes in a tick. Any faster, and it snaps through the other blade. */
const BOW_PER_TICK = 0.11;
/**
 * A straight blade buckles this much faster, since a slight bow hardly shortens it and the elbow would take the jolt.
 */
const BUCKLE = 2.4;
/** That is for a tip that lands at this many metres a tick. A faster one bows it faster, by up to this many times. */
const BOWING = { speed: 0.007, most: 4 } as const;
/** How readily the hand gives way to a push, where the point has 1. */
const HAND_GIVE = 0.07;
/** How readily a planted tip is dragged over the lamé. */
const SKID = 0.5;
/** The tip keeps this far off the floor. */
const FLOOR_CLEARANCE = 0.02;

/** An arm is locked past this share of its length, and is being unlocked when it is steered to less than this. */
const LOCKED = { from: 0.975, bendsTo: 0.9 } as const;
/** Contact may take a wrist to these multiples of the least and the most that its arm reaches. */
const FORCED = { folded: 0.85, stretched: 1.003 } as const;
/** A bow under this is straight. From this a planted tip is loaded. A flick's bow turns up by this share in a tick. */
const BOW = { straight: 0.004, loaded: 0.02, turnsUp: 0.3 } as const;
/** The middle of a blade moves this many metres for each unit of bow. A planted one is allowed this much more bow. */
const ARCH = { perBow: 0.25, planted: 0.1 } as const;
/** A planted tip comes away once the blade is this many metres too short to reach it. */
const COMES_AWAY = 0.008;
/** With the tip planted, the hand gives way this many times as readily. */
const PLANTED_GIVE = 4;

/** Where the weapon is steered, in the piste's frame. */
export interface WeaponGoal {
  /** From the shoulder. */
  hand: Vector;
  aim: Vector;
  /** The bend of a flick. */
  whip: number;
  pronation: number;
  /** How readily the weapon is pushed aside: 1 in a thrust, less in a parry, more when it hangs loose. */
  give: number;
  /** Multiplies the point's stiffness. */
  grip: number;
  /** The hand is behind the point, so that a tip that meets something is loaded. */
  drives: boolean;
  /** The point is steered round arm and mask. */
  shuns: boolean;
  /** It is steered round the other blade. */
  evades: boolean;
}

/** A tip that has landed and stays where it landed. */
export interface Pin {
  solid: number;
  /** From the solid's first end. */
  offset: Vector;
  at: Vector;
  angle: number;
  /** In metres a tick, as it landed. */
  speed: number;
  /** Ticks for which the blade has been bent by it. */
  loaded: number;
}

export class Weapon {
  readonly wrist: Vector;
  readonly aim: Vector;
  bow = 0;
  readonly bowSide: Vector = [0, 1, 0];
  pin: Pin | null = null;
  /** It is pressed into the opponent's body, and so can hardly give way to their blade. */
  cornered = false;
  readonly pronation: Spring;
  goal: WeaponGoal;

  /** The centre line. While the blade is straight only its two ends are kept up, and `stride` steps over the rest. */
  readonly nodes: Vector[] = Array.from({ length: BLADE_LINKS + 1 }, (): Vector => [0.5, 0.5, 0.5]);
  stride = BLADE_LINKS;
  readonly guard: Vector;
  readonly tip: Vector;

  /** Per tick. */
  handSpeed: Vector = [0, 0, 0];
  aimSpeed: Vector = [0, 0, 0];
  tipSpeed: Vector = [0, 0, 0];

  /** The move that this tick would make with nothing in the way. */
  wristMove: Vector = [0, 0, 0];
  aimMove: Vector = [0, 0, 0];
  private bowMove = 0;
  private pushed = 0;
  private readonly whip = new Spring();
  private shoulder: Vector;
  private arm: readonly [least: number, most: number];
  private before: { hand: Vector; aim: Vector; tip: Vector; free: [hand: Vector, aim: Vector] };

  constructor(shoulder: Vector, goal: WeaponGoal, arm: readonly [least: number, most: number]) {
    this.shoulder = shoulder;
    this.arm = arm;
    this.goal = goal;
    this.wrist = add(shoulder, goal.hand);
    this.aim = unit(goal.aim);
    this.pronation = new Spring(goal.pronation);
    this.guard = this.nodes[0] as Vector;
    this.tip = this.nodes[BLADE_LINKS] as Vector;
    this.shape();
    this.before = { hand: goal.hand, aim: goal.aim, tip: [...this.tip], free: [goal.hand, goal.aim] };
  }

  /** Works out this tick's free move. The weapon rides with the shoulder. */
  steer(goal: WeaponGoal, shoulder: Vector, tempiPerTick: number): void {
    const hand = subtract(this.wrist, this.shoulder);
    const aim: Vector = [this.aim[0], this.aim[1], this.aim[2]];
    const reached = scale(goal.hand, clamp(length(goal.hand), this.arm[0], this.arm[1]) / length(goal.hand));
    // The elbow of a straight arm moves several times as fast as the wrist that starts to bend it.
    const locked = length(hand) > LOCKED.from * this.arm[1] && length(reached) < LOCKED.bendsTo * this.arm[1];
    const [nextHand, handSpeed] = follow(
      hand,
      this.handSpeed,
      reached,
      STIFFNESS.hand * tempiPerTick,
      locked ? FASTEST.unlocking : FASTEST.hand,
    );
    const [nextAim, aimSpeed] = follow(
      aim,
      this.aimSpeed,
      goal.aim,
      STIFFNESS.point * goal.grip * tempiPerTick,
      goal.whip ? FASTEST.flick : FASTEST.point,
    );
    const turned = unit(nextAim);
    this.goal = goal;
    this.shoulder = shoulder;
    this.pushed = 0;
    this.cornered = false;
    this.handSpeed = handSpeed;
    this.aimSpeed = aimSpeed;
    this.before = { hand, aim, tip: [this.tip[0], this.tip[1], this.tip[2]], free: [nextHand, turned] };
    this.wristMove = subtract(add(shoulder, nextHand), this.wrist);
    this.aimMove = subtract(turned, aim);
    this.pronation.follow(goal.pronation, STIFFNESS.turn * tempiPerTick);
    if (!goal.drives) this.pin = null;

    if (this.pin) [this.whip.value, this.whip.speed] = [this.bow, 0];
    else this.whip.follow(goal.whip, STIFFNESS.whip * tempiPerTick);
    const bent = Math.abs(this.whip.value) < BOW.straight ? 0 : this.whip.value;
    this.bowMove = goal.whip ? bent - this.bow : clamp(bent - this.bow, -BOW_PER_TICK, BOW_PER_TICK);
    if (goal.whip && !this.pin) this.bendToward([0, 1, 0], BOW.turnsUp);
  }

  /** At least as far as any part of the blade moves in this tick, left to itself. */
  get sweep(): number {
    const bending = this.pin ? this.bending + ARCH.planted : Math.abs(this.bowMove);
    return length(this.wristMove) + length(this.aimMove) * WEAPON + bending * ARCH.perBow;
  }

  private get bending(): number {
    const { loaded = 0, speed = 0 } = this.pin ?? {};
    return BOW_PER_TICK * (loaded ? 1 : BUCKLE) * clamp(speed / BOWING.speed, 1, BOWING.most);
  }

  /** Makes this tick's free move end at another aim, as nearly as a blade can turn. */
  turnTo(aim: Vector): void {
    this.aimMove = limited(subtract(aim, this.aim), FASTEST.flick);
  }

  bendToward(side: Vector, share = 1): void {
    const [x, y, z] = unit(along(scale(this.bowSide, 1 - share), side, share));
    this.bowSide[0] = x;
    this.bowSide[1] = y;
    this.bowSide[2] = z;
  }

  /** Makes a share of the tick's move. */
  move(share: number): void {
    const { wrist, aim, wristMove, aimMove, pin } = this;
    wrist[0] += wristMove[0] * share;
    wrist[1] += wristMove[1] * share;
    wrist[2] += wristMove[2] * share;
    if (pin) return this.press(pin, this.bending * share);
    // A point that has slipped off a body is flung, and the hand adds nothing to that.
    const turn = !this.goal.whip && distance(this.tip, this.before.tip) > FASTEST.flick ? 0 : share;
    aim[0] += aimMove[0] * turn;
    aim[1] += aimMove[1] * turn;
    aim[2] += aimMove[2] * turn;
    this.bow += this.bowMove * share;
    if (Math.abs(this.bow) < 1e-6) this.bow = 0;
    this.shape();
  }

  /** How far the blade moves along `normal`, at `at` from guard to tip, for a push of 1. */
  giveAt(at: number, normal: Vector): number {
    const lever = leverAt(at);
    const axial = normal[0] * this.aim[0] + normal[1] * this.aim[1] + normal[2] * this.aim[2];
    if (this.pin) return HAND_GIVE * PLANTED_GIVE * (1 - lever) * (1 - lever) + SKID * lever * lever;
    return this.goal.give * (HAND_GIVE + lever * lever * (1 - axial * axial));
  }

  /** Turns the blade about the wrist, by about `angle` radians. */
  turnToward(way: Vector, angle: number): void {
    this.aim[0] += way[0] * angle;
    this.aim[1] += way[1] * angle;
    this.aim[2] += way[2] * angle;
    this.shape();
  }

  /** Moves the whole weapon. */
  shove(way: Vector, by: number): void {
    this.wrist[0] += way[0] * by;
    this.wrist[1] += way[1] * by;
    this.wrist[2] += way[2] * by;
    if (this.pin) this.press(this.pin, 0);
    else this.shape();
  }

  /** The arm is pushed against `normal`, as far as it still can be in this tick. */
  giveWay(normal: Vector, by: number): void {
    const given = Math.min(by, FASTEST.pushed - this.pushed);
    this.pushed += given;
    this.shove(normal, -given);
  }

  /** The push that would move the wrist this far. */
  forceFor(move: number): number {
    return move / (HAND_GIVE * (this.pin ? PLANTED_GIVE : this.goal.give));
  }

  push(at: number, normal: Vector, force: number): void {
    const { wrist, aim, pin } = this;
    const lever = leverAt(at);
    const hand = force * HAND_GIVE * (pin ? PLANTED_GIVE * (1 - lever) : this.goal.give);
    wrist[0] += normal[0] * hand;
    wrist[1] += normal[1] * hand;
    wrist[2] += normal[2] * hand;
    if (pin) {
      pin.at = along(pin.at, normal, force * SKID * lever);
      pin.offset = along(pin.offset, normal, force * SKID * lever);
      return this.press(pin, 0);
    }
    const axial = normal[0] * aim[0] + normal[1] * aim[1] + normal[2] * aim[2];
    const turn = (force * this.goal.give * lever) / WEAPON;
    aim[0] += (normal[0] - aim[0] * axial) * turn;
    aim[1] += (normal[1] - aim[1] * axial) * turn;
    aim[2] += (normal[2] - aim[2] * axial) * turn;
    this.shape();
  }

  /** The part of this tick's move that would keep the wrist within the arm's reach. */
  keepInReach(): void {
    const end = subtract(add(this.wrist, this.wristMove), this.shoulder);
    const long = length(end);
    const allowed = clamp(long, this.arm[0], this.arm[1]);
    if (allowed !== long) this.wristMove = along(this.wristMove, end, allowed / long - 1);
  }

  /** How far the wrist is outside the arm's range, as a move that would put it right; null where it is inside. */
  overreach(): Vector | null {
    const long = distance(this.wrist, this.shoulder);
    const allowed = clamp(long, this.arm[0] * FORCED.folded, this.arm[1] * FORCED.stretched);
    return allowed === long ? null : scale(subtract(this.wrist, this.shoulder), allowed / long - 1);
  }

  /** Ends the tick: whatever contact took from the free move, it takes from the speed too. */
  settle(): void {
    const { before } = this;
    const hand = subtract(this.wrist, this.shoulder);
    const held = distance(hand, before.free[0]) + distance(this.aim, before.free[1]) > 1e-4;
    if (held) {
      this.handSpeed = limited(subtract(hand, before.hand), FASTEST.hand);
      this.aimSpeed = limited(subtract(this.aim, before.aim), FASTEST.glancing);
    }
    this.tipSpeed = subtract(this.tip, before.tip);
    if (this.pin) this.pin.loaded = this.bow > BOW.loaded ? this.pin.loaded + 1 : 0;
  }

  /** Fills in every node, for a blade that is about to be recorded. */
  trace(): readonly Vector[] {
    if (this.stride > 1) this.layLinks();
    return this.nodes;
  }

  /** Keeps the tip on its pin: the blade bows, and the arm gives what the bow cannot. */
  private press(pin: Pin, mostChange: number): void {
    const { wrist, aim } = this;
    const long = distance(pin.at, wrist);
    const chord = long - FOIL.grip;
    for (let axis = 0; axis < 3; axis++) aim[axis] = ((pin.at[axis] as number) - (wrist[axis] as number)) / long;
    const most = Math.max(FULL_BOW, this.goal.whip);
    this.bow = clamp(Math.min(bowFor(chord), most), this.bow - mostChange, this.bow + mostChange);
    const excess = chordOf(this.bow) - chord;
    if (excess > 0) for (let axis = 0; axis < 3; axis++) (wrist[axis] as number) -= (aim[axis] as number) * excess;
    else if (excess < -COMES_AWAY) this.pin = null;
    this.shape();
  }

  shape(): void {
    const { wrist, aim, guard, tip } = this;
    const lowest = (FLOOR_CLEARANCE - wrist[1]) / WEAPON;
    let long = Math.sqrt(aim[0] * aim[0] + aim[1] * aim[1] + aim[2] * aim[2]);
    if (aim[1] < lowest * long) {
      aim[1] = lowest * long;
      long = Math.sqrt(aim[0] * aim[0] + aim[1] * aim[1] + aim[2] * aim[2]);
    }
    aim[0] /= long;
    aim[1] /= long;
    aim[2] /= long;
    guard[0] = wrist[0] + aim[0] * FOIL.grip;
    guard[1] = wrist[1] + aim[1] * FOIL.grip;
    guard[2] = wrist[2] + aim[2] * FOIL.grip;
    this.stride = this.bow ? 1 : BLADE_LINKS;
    if (this.bow) return this.layLinks();
    tip[0] = guard[0] + aim[0] * FOIL.blade;
    tip[1] = guard[1] + aim[1] * FOIL.blade;
    tip[2] = guard[2] + aim[2] * FOIL.blade;
  }

  private layLinks(): void {
    const { aim, bowSide, nodes, bow } = this;
    const axial = bowSide[0] * aim[0] + bowSide[1] * aim[1] + bowSide[2] * aim[2];
    const square = bow ? 1 / Math.sqrt(Math.max(1e-9, 1 - axial * axial)) : 0;
    const x = (bowSide[0] - aim[0] * axial) * square;
    const y = (bowSide[1] - aim[1] * axial) * square;
    const z = (bowSide[2] - aim[2] * axial) * square;
    for (let link = 0; link < BLADE_LINKS; link++) {
      const from = nodes[link] as Vector;
      const to = nodes[link + 1] as Vector;
      const slope = bow * slopeOf(link);
      const run = bow ? LINK / Math.sqrt(1 + slope * slope) : LINK;
      to[0] = from[0] + (aim[0] + x * slope) * run;
      to[1] = from[1] + (aim[1] + y * slope) * run;
      to[2] = from[2] + (aim[2] + z * slope) * run;
    }
  }
}

const leverAt = (at: number): number => (FOIL.grip + at * FOIL.blade) / WEAPON;

const limited = (speed: Vector, most: number): Vector => scale(speed, Math.min(1, most / (length(speed) + 1e-12)));

/** One tick of a critically damped spring, as `Spring` makes it. Returns the new value and speed. */
function follow(value: Vector, speed: Vector, goal: Vector, rate: number, fastest: number): [Vector, Vector] {
  const decay = decayOf(rate);
  const off = subtract(value, goal);
  const drive = along(speed, off, rate);
  const next = along(goal, add(off, drive), decay);
  if (distance(next, value) <= fastest) return [next, scale(along(speed, drive, -rate), decay)];
  const move = limited(subtract(next, value), fastest);
  return [add(value, move), move];
}
