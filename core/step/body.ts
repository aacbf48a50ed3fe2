// A fencer's legs, joints and weapon. It moves as it is steered, and knows nothing of actions or of the opponent. Each
// fencer is steered in their own frame, so a move is written once for both ends and both hands.
import type { Combatant } from '../blade/contact.ts';
import { Weapon, type WeaponGoal } from '../blade/weapon.ts';
import { Carriage, type Bearing } from '../body/carriage.ts';
import { Legs } from '../body/legs.ts';
import { BONES, listOf, sizeOf, type Points } from '../body/rig.ts';
import { ARM_FOLD, ARM_STRETCH, armLength, bend, poseBody } from '../body/skeleton.ts';
import { solidsOf, Trunk, type Solid } from '../body/surfaces.ts';
import { clamp } from '../math/scalar.ts';
import { add, along, between, direction, distance, dot, scale, squareTo, subtract, unit } from '../math/vector.ts';
import type { ReadonlyVector, Vector } from '../math/vector.ts';
import type { Build } from '../phrase/phrase.ts';
import type { BodyView } from '../sense/views.ts';
import type { Steering } from '../tactics/steering.ts';
import type { Side } from '../phrase/terms.ts';

/**
 * Cosines: the furthest that wrist and fingers will turn the blade from the line of the forearm, and can be forced to.
 */
const WRIST_TURN = { wanted: 0.17, most: 0, forced: -0.12 } as const;
/** The way that the elbow points, as a direction to be squared to the arm. */
const ELBOW = {
  atFirst: [-0.3, -0.9, 0.3] as Vector,
  /** It hangs this far out, comes this far up as the palm turns down, and keeps this far behind the blade. */
  out: 0.4,
  up: 0.6,
  behind: 1.3,
  /** The degrees of pronation over which it does so. */
  from: 60,
  over: 40,
} as const;
/**
 * The elbow swings this share of the way in a tick, and at most this many radians. It has settled after so many ticks.
 */
const SWIVEL = { share: 0.22, fastest: 0.1, settles: 30 } as const;
/** A strained wrist takes the elbow round by this many radians, up to this many times in a tick. */
const RELIEF = { turn: 0.03, passes: 4 } as const;
/** An arm that has moved less than this many metres cannot have run into a blade. */
const UNMOVED = 0.004;

export class Body implements BodyView, Combatant {
  readonly size: number;
  readonly facing: 1 | -1;
  readonly out: 1 | -1;
  readonly handedness: 1 | -1;
  readonly arm: number;
  readonly legs: Legs;
  /** It is set by `takeWeapon`, since a guard needs both fencers to stand first. */
  weapon!: Weapon;
  points: Points;
  solids: Solid[] = [];
  trunk: Trunk;
  speed: Vector = [0, 0, 0];
  now = 0;

  private readonly carriage: Carriage;
  private elbowPole: Vector;
  private wantedAim: Vector = [0, 0, 0];

  constructor(
    readonly side: Side,
    readonly build: Build,
    rearHeel: number,
  ) {
    this.size = sizeOf(build.height);
    this.facing = side === 'left' ? 1 : -1;
    this.handedness = build.hand === 'right' ? 1 : -1;
    this.out = this.facing === this.handedness ? 1 : -1;
    this.arm = armLength(this.size) * ARM_STRETCH;
    this.legs = new Legs(this.size, rearHeel);
    this.elbowPole = this.flip(ELBOW.atFirst);
    this.carriage = new Carriage(this.legs, this.size);
    this.points = this.placed(poseBody(this.legs.stance, this.size));
    this.trunk = new Trunk(this.points, this.size, this.handedness);
  }

  flip(point: ReadonlyVector): Vector {
    return [point[0] * this.facing, point[1], point[2] * this.out];
  }

  get spread(): number {
    const { front, rear } = this.legs.destination();
    return (front - rear) / this.size;
  }

  /** Contact has turned the blade further from the forearm than a wrist goes. */
  get wristStrained(): boolean {
    return dot(this.forearm, this.weapon.aim) < WRIST_TURN.forced;
  }

  /** Puts the weapon in the hand, at rest where it is steered. */
  takeWeapon(steering: Steering): void {
    const range = [ARM_FOLD * armLength(this.size), this.arm] as const;
    const weapon = (this.weapon = new Weapon(this.points.frontShoulder, this.goalOf(steering), range));
    this.wantedAim = weapon.goal.aim;
    for (let i = 0; i < SWIVEL.settles; i++) this.swingArm(weapon.wrist);
    weapon.aim.splice(0, 3, ...withinWrist(weapon.aim, this.forearm, WRIST_TURN.wanted));
    weapon.shape();
    this.solids = solidsOf(this.points, this.size);
  }

  /** Moves the body on, and works out the weapon's free move. `limit` is as far as the front heel may step. */
  move(steering: Steering, bearing: Bearing, tempiPerTick: number, limit: number): void {
    const { weapon } = this;
    const { chest } = this.points;
    const goal = this.goalOf(steering);
    this.wantedAim = goal.aim;
    goal.aim = withinWrist(goal.aim, this.forearm, WRIST_TURN.wanted);
    this.legs.advanceTo(this.now, tempiPerTick, limit);
    this.points = this.placed(this.carriage.advanceTo(this.now, tempiPerTick, bearing));
    this.speed = subtract(this.points.chest, chest);
    this.trunk = new Trunk(this.points, this.size, this.handedness);
    weapon.steer(goal, this.points.frontShoulder, tempiPerTick);
    weapon.keepInReach();
    this.swingArm(add(weapon.wrist, weapon.wristMove));
    weapon.turnTo(withinWrist(unit(add(weapon.aim, weapon.aimMove)), this.forearm, WRIST_TURN.most));
    this.solids = solidsOf(this.points, this.size);
  }

  /** Joins the arm to the wrist again after contact. Returns whether that moved it enough to matter to a blade. */
  rejoinArm(): boolean {
    const { weapon, points } = this;
    const moved = distance(points.frontWrist, weapon.wrist);
    if (moved < 1e-9) return false;
    const elbow = points.frontElbow;
    this.joinArm(weapon.wrist);
    // A wrist that contact has bent as far as it goes takes the elbow round with it.
    for (let i = 0; i < RELIEF.passes && this.wristStrained; i++) {
      const axis = direction(points.frontShoulder, weapon.wrist);
      const pole = unit(squareTo(this.elbowPole, axis));
      this.elbowPole = unit(along(pole, unit(squareTo(weapon.aim, axis)), -RELIEF.turn));
      this.joinArm(weapon.wrist);
    }
    this.solids = solidsOf(this.points, this.size);
    return moved + distance(elbow, points.frontElbow) > UNMOVED || this.wristStrained;
  }

  /** Ends the tick's motion, once contact has had its way. */
  settle(): void {
    this.joinArm(this.weapon.wrist);
    this.weapon.settle();
  }

  private get forearm(): Vector {
    return direction(this.points.frontElbow, this.points.frontWrist);
  }

  /** The elbow hangs, and swings to put the forearm behind the blade. */
  private swingArm(wrist: Vector): void {
    const axis = direction(this.points.frontShoulder, wrist);
    const pronated = clamp((this.weapon.pronation.value - ELBOW.from) / ELBOW.over);
    const hanging: Vector = [0, -1 + ELBOW.up * pronated, (ELBOW.out + pronated) * this.out];
    const wanted = unit(squareTo(along(hanging, this.wantedAim, -ELBOW.behind), axis));
    const pole = unit(squareTo(this.elbowPole, axis));
    const share = Math.min(SWIVEL.share, SWIVEL.fastest / (distance(pole, wanted) + 1e-9));
    this.elbowPole = unit(between(pole, wanted, share));
    this.joinArm(wrist);
  }

  private joinArm(wrist: Vector): void {
    const { points, size } = this;
    points.frontWrist = [wrist[0], wrist[1], wrist[2]];
    points.frontElbow = bend(points.frontShoulder, wrist, BONES.upperArm * size, BONES.forearm * size, this.elbowPole);
  }

  private goalOf(steering: Steering): WeaponGoal {
    const shoulder = this.flip(this.points.frontShoulder);
    return {
      hand: this.flip(subtract(steering.hand, shoulder)),
      aim: this.flip(unit(steering.aim)),
      whip: steering.whip ?? 0,
      pronation: steering.pronation,
      give: steering.give ?? 1,
      grip: steering.grip ?? 1,
      drives: steering.drives ?? false,
      shuns: steering.shuns ?? false,
      evades: steering.evades ?? false,
    };
  }

  /** Turns joints from the fencer's own frame into the piste's. */
  private placed(points: Points): Points {
    for (const point of listOf(points)) {
      point[0] *= this.facing;
      point[2] *= this.out;
    }
    return points;
  }
}

/** The aim nearest to this one whose cosine to the forearm is at least `least`. */
const withinWrist = (aim: Vector, forearm: Vector, least: number): Vector =>
  dot(aim, forearm) >= least
    ? aim
    : along(scale(forearm, least), unit(squareTo(aim, forearm)), Math.sqrt(1 - least * least));
