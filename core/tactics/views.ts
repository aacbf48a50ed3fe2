// What a controller may read of each fencer, and the little that it may change of its own.
import type { Legs } from '../body/legs.ts';
import type { Vector } from '../math/vector.ts';
import type { Cue } from '../moves/types.ts';
import type { HoldIntent, SeekIntent, ThrustIntent } from '../sense/intent.ts';
import type { FencerView } from '../sense/views.ts';

// To steer for a blade, or round it, a controller needs more of the other's movement than its intent says.
interface Motion {
  /** The side that it closes: 1 outside, -1 inside, 0 neither. */
  readonly closes: number;
}

export interface SeekMotion extends SeekIntent, Motion {
  readonly circular: boolean;
  /** Its point is down. */
  readonly low: boolean;
  /** When its movement is over. */
  readonly overAt: number;
  /** Where a beat was told to meet the other blade, from 0 at its guard to 1 at its tip. */
  readonly place: number | null;
}

export interface ThrustMotion extends ThrustIntent, Motion {
  /** Where it is aimed, in the thruster's frame. */
  readonly spot: Vector;
  /** The parry or take that the point is going round. */
  readonly evades: SeekMotion | null;
  /** The point is still in its opening movement, and so not yet in the line that it threatens. */
  readonly opens: boolean;
  /** Where the wrist is going, from the shoulder, while the arm is still straightening. */
  readonly straightArm: Vector | null;
  /** The spread of a lunge that is meant but has not left yet; 0 where there is none. */
  readonly intendedSpread: number;
}

export interface TacticalView extends FencerView {
  readonly foe: TacticalView;
  readonly intent: (HoldIntent & Motion) | SeekMotion | ThrustMotion | null;
  /** The cue of the latest action. */
  readonly memory: { readonly cue: Cue | null };
  readonly footwork: { readonly dodging: boolean; readonly dodgesSince: number };
  /** The action in hand has blade work still to begin, and that action opens with a thrust. */
  readonly hasMoreToDo: boolean;
  readonly aboutToThrust: boolean;
}

/** A thrust books its own lunge, and says how long its fencer stays in it. */
export interface Thruster extends TacticalView {
  readonly legs: Legs;
  readonly footwork: TacticalView['footwork'] & { restAt(time: number): void };
  /** Lists a lunge that was not written. */
  listLunge(): void;
}

export const intendedSpreadOf = ({ intent }: TacticalView): number =>
  intent?.kind === 'thrust' ? intent.intendedSpread : 0;
