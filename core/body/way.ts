// Where the footwork is taking the pelvis, and how fast it should be going when it gets there. The body is aimed one
// footfall ahead, so it keeps its speed through a step that another follows.
import { pelvisAhead } from './stance.ts';
import type { Limb } from './rig.ts';

/** A foot's move, as far as the body's weight is concerned. Times are tempi on the fencer's clock. */
export interface Footfall {
  foot: Limb;
  leaves: number;
  lands: number;
  /** Where the heel comes down. */
  x: number;
  /** How long after that the body comes to rest, if nothing follows. */
  settles: number;
  /** A lunge or a flèche is meant to follow it. */
  runsOn: boolean;
  /** It comes with the stride before it. */
  dragged: boolean;
}

/** A place along the piste, the time to be there, and the speed to pass it at, in metres a tempo. */
export interface Waypoint {
  x: number;
  at: number;
  speed: number;
}

type Start = Pick<Waypoint, 'x' | 'at'>;

/** The body is never aimed less than this many tempi ahead, which would take any force at all. */
export const HORIZON = 0.4;
/** In tempi. */
const TIMES = {
  /** The body passes over a new stance this long after the foot has landed. */
  lag: 0.2,
  /** One who is going on into an attack is there sooner. */
  attacking: 0.12,
  /** It starts to move this long before a foot does. */
  leans: 0.2,
  /** A stride follows on if it leaves within this long of the last one's landing, and is one with it within this. */
  followsOn: 0.3,
  together: 0.15,
} as const;
/** The pace that a step keeps up for the attack that is to follow it, in metres a tempo for 1.78 m. */
const ATTACKING_PACE = 0.48;

export const placeOver = ({ front, rear }: Record<Limb, number>, size: number): number =>
  rear + pelvisAhead((front - rear) / size) * size;

/** A speed between two, nearer the slower. It is none where they differ in direction. */
const blended = (before: number, after: number): number =>
  before * after > 0 ? (2 * before * after) / (before + after) : 0;

/** Where the fencer comes to rest, or the speed carried on into an attack, when no stride follows this one. */
function afterLast(step: Footfall, x: number, from: Start, size: number): Waypoint {
  if (!step.runsOn || from.at >= step.lands + TIMES.followsOn) return { x, at: step.lands + step.settles, speed: 0 };
  const [at, pace] = [step.lands + TIMES.attacking, ATTACKING_PACE * size];
  const beyond = from.at + HORIZON - at;
  if (beyond > 0) return { x: x + pace * beyond, at: at + beyond, speed: pace };
  return { x, at, speed: blended((x - from.x) / (at - from.at), pace) };
}

/** `from` is where the pelvis is now, and `heels` where the feet last stood; it is written over. */
export function waypointOf(
  footfalls: readonly Footfall[],
  heels: Record<Limb, number>,
  from: Start,
  size: number,
): Waypoint | null {
  let last: Waypoint | null = null;
  for (let i = 0, afresh = true; i < footfalls.length; i++) {
    const step = footfalls[i] as Footfall;
    if (afresh && step.leaves > from.at + TIMES.leans) break;
    const dragged = footfalls[i + 1]?.dragged ? footfalls[++i] : undefined;
    const next = footfalls[i + 1];
    heels[step.foot] = step.x;
    if (dragged) heels[dragged.foot] = dragged.x;
    const x = placeOver(heels, size);
    afresh = !next || next.leaves > step.lands + TIMES.followsOn;
    if (afresh || !next) {
      last = afterLast(step, x, from, size);
      if (last.at >= from.at + HORIZON) break;
      continue;
    }
    const at = step.lands + (step.runsOn ? TIMES.attacking : TIMES.lag);
    if (at < from.at + HORIZON || next.lands < step.lands + TIMES.together) continue;
    const onward = (placeOver({ ...heels, [next.foot]: next.x }, size) - x) / (next.lands - step.lands);
    return { x, at, speed: blended((x - from.x) / (at - from.at), onward) };
  }
  return last;
}
