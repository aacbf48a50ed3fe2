// What may be read of a fencer. Its fields are read-only, and it has no method that changes the fencer.
import type { Pin, WeaponGoal } from '../blade/weapon.ts';
import type { Booked, Legs } from '../body/legs.ts';
import type { Limb, ReadonlyPoints } from '../body/rig.ts';
import type { Stance } from '../body/stance.ts';
import type { Solid, Trunk } from '../body/surfaces.ts';
import type { ReadonlyVector, Vector } from '../math/vector.ts';
import type { ContactKind } from '../phrase/events.ts';
import type { Build } from '../phrase/phrase.ts';
import type { Side } from '../phrase/terms.ts';
import type { Intent, ThrustIntent } from './intent.ts';

interface WeaponView {
  readonly wrist: ReadonlyVector;
  readonly aim: ReadonlyVector;
  readonly guard: ReadonlyVector;
  readonly tip: ReadonlyVector;
  readonly nodes: readonly ReadonlyVector[];
  readonly stride: number;
  readonly handSpeed: ReadonlyVector;
  readonly tipSpeed: ReadonlyVector;
  readonly pronation: { readonly value: number };
  readonly pin: Readonly<Pin> | null;
  readonly goal: Readonly<WeaponGoal>;
}

interface LegsView extends Readonly<Pick<Legs, 'busyUntil' | 'passes' | 'endsOnGuard' | 'destination'>> {
  readonly stance: Readonly<Stance>;
  readonly begun: readonly Readonly<Booked>[];
  readonly landed: readonly Limb[];
}

/** Points are in the piste's frame. */
export interface BodyView {
  readonly side: Side;
  readonly build: Readonly<Build>;
  /** The height, as a multiple of 1.78 m. */
  readonly size: number;
  /** The signs of this fencer's forward and outside, along the piste's x and z. */
  readonly facing: 1 | -1;
  readonly out: 1 | -1;
  /** The length of the straight arm. */
  readonly arm: number;
  /** Tempi from the start of the phrase. */
  readonly now: number;
  readonly points: ReadonlyPoints;
  readonly solids: readonly Readonly<Solid>[];
  readonly trunk: Trunk;
  /** Of the chest, in metres a tick. */
  readonly speed: ReadonlyVector;
  /** Heel to heel when the booked footwork is done, for 1.78 m. */
  readonly spread: number;
  readonly legs: LegsView;
  readonly weapon: WeaponView;
  /** Between the piste's frame and this fencer's own, either way. */
  flip(point: ReadonlyVector): Vector;
}

/** What a fencer sees at the start of a tick, in their own frame: x toward the opponent, z to their own outside. */
export interface Sight {
  readonly shoulder: Vector;
  readonly wrist: Vector;
  readonly aim: Vector;
  readonly tip: Vector;
  readonly foeWrist: Vector;
  readonly foeGuard: Vector;
  readonly foeTip: Vector;
  readonly foeChest: Vector;
  /** How much nearer the opponent will come with the footwork already begun; negative for one who is leaving. */
  readonly foeComing: number;
}

/** A body, its place beside the other, and its declared intent. */
export interface FencerView extends BodyView {
  readonly foe: FencerView;
  readonly sight: Sight;
  /** `dodging`: the footwork under way takes the target out of the way of a thrust. */
  readonly footwork: { readonly dodging: boolean };
  /** The opponent's outside, along this fencer's z. */
  readonly mirror: 1 | -1;
  /** On which side of the other blade this one lies: 1 where it is toward this fencer's outside. */
  readonly bladeSide: 1 | -1;
  /** What the hand is doing, and what it did before that. */
  readonly intent: Intent | null;
  readonly lastIntent: Intent | null;
  /** The latest thrust, whatever the fencer has done since. */
  readonly lastThrust: ThrustIntent | null;
  /** This blade has been met by the other, and can no longer be aimed. */
  readonly struck: { readonly kind: ContactKind; readonly at: number } | null;
}
