import { BLADE_LINKS, POINT_NAMES, type Points } from '../body/rig.ts';
import type { Vector } from '../math/vector.ts';
import type { Line, MeasureBand, Position } from '../phrase/terms.ts';

/** One fencer at one tick: x along the piste (the left fencer faces +x), y up, z toward the referee. */
export interface Pose {
  points: Points;
  /** The bent centre line, from guard to tip. The grip runs from `frontWrist` to its first point. */
  blade: Vector[];
  /** The turn of the weapon hand in degrees: 0 is thumb up, -90 palm up (supinated), 90 palm down, 180 thumb down. */
  pronation: number;
  /** The position that this fencer's blade closes. */
  closes: Position | null;
  /** The opponent's line that this fencer's point is aimed into. */
  threatens: Line | null;
  /** Metres from this fencer's front shoulder to the nearest valid target. */
  measure: number;
  /** That measure against this fencer's own reaches. */
  band: MeasureBand;
}

export interface Frame {
  left: Pose;
  right: Pose;
}

const blankPose = (): Pose => ({
  points: Object.fromEntries(POINT_NAMES.map((name) => [name, [0, 0, 0]])) as Points,
  blade: Array.from({ length: BLADE_LINKS + 1 }, (): Vector => [0, 0, 0]),
  pronation: 0,
  closes: null,
  threatens: null,
  measure: 0,
  band: 'out',
});

/** A frame for `PhraseResult.frame` to write into, so that playing allocates nothing. */
export const blankFrame = (): Frame => ({ left: blankPose(), right: blankPose() });
