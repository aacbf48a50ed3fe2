// A flèche's run-by. Each fencer keeps the blade to their own side, unless the defender turns to riposte.
import { WEAPON } from '../blade/weapon.ts';
import { clamp, cosine, ease, fall, mix, ramp, sine } from '../math/scalar.ts';
import { Approach, approach } from '../math/segments.ts';
import {
  along,
  between,
  direction,
  distance,
  subtract,
  unit,
  type ReadonlyVector,
  type Vector,
} from '../math/vector.ts';
import { turnAbout } from '../moves/steps.ts';
import { TRUE_DIALS } from '../moves/dials.ts';
import type { FencerView } from '../sense/views.ts';
import { GIVE, GRIP, type Steering } from './steering.ts';
import { DEPTH } from './targeting.ts';
import type { Thruster } from './views.ts';

// Lengths are in metres, and times in tempi.

/** A blade is taken aside as the other's chest comes within this of the shoulder, until it is this far behind. */
const PASSING = { near: { until: 2, over: 0.4 }, past: { from: -1.1, over: 0.6 } } as const;
/** Where the hand then is, from the shoulder, and the blade's direction. Each is forward, up, and away from the other. */
const ASIDE = { hand: [0.2, -0.26, 0.16], aim: [0.42, -0.3, 0.85] } as const;
/** A point that lies on the far side of the other's chest, and level with it or past, is drawn back and lifted over. */
const ACROSS = {
  beside: { until: 0.05, over: 0.15 },
  deep: { from: -0.55, over: 0.25 },
  hand: [-0.1, -0.15, 0.14],
  aim: [0.1, 1, 0.25],
} as const;

/** The side that the other will pass on, along this fencer's z, or 0 where neither is running. */
function passingSide({ legs, foe, mirror }: FencerView): number {
  if (legs.passes) return -legs.passes;
  return foe.legs.passes * mirror;
}

/**
 * A blade is under the other's arm within this of the line from the armpit to where the elbow would hang. It is drawn
 * out by this much at a time.
 */
const THREADED = { within: 0.11, out: 0.35 } as const;

const scratch = new Approach();

/** This fencer's blade has gone between the other's weapon arm and trunk, and cannot be swung clear. */
function isThreaded({ weapon, foe }: FencerView): boolean {
  const { frontShoulder, frontElbow, frontWrist, pelvis, chest } = foe.points;
  const across = (from: ReadonlyVector, to: ReadonlyVector): boolean =>
    approach(weapon.guard, weapon.tip, from, to, scratch) < THREADED.within;
  return (
    across(between(frontShoulder, frontElbow, 0.5), chest) ||
    across(frontElbow, between(pelvis, chest, 0.5)) ||
    across(between(frontElbow, frontWrist, 0.5), chest)
  );
}

/** Takes a blade that is not thrusting out of the way of a run-by. Gives null where there is none. */
export function clearOfRunner(me: FencerView, steering: Steering): Steering | null {
  const away = -passingSide(me);
  if (!away) return null;
  const { shoulder, tip, foeChest } = me.sight;
  const gap = foeChest[0] - shoulder[0];
  const share = fall(gap, PASSING.near) * ramp(gap, PASSING.past);
  const turned = ([x, y, z]: ReadonlyVector): Vector => [x, y, z * away];
  const across = fall((tip[2] - foeChest[2]) * away, ACROSS.beside) * ramp(tip[0] - foeChest[0], ACROSS.deep);
  if (isThreaded(me))
    return { ...steering, hand: along(me.sight.wrist, me.sight.aim, -THREADED.out), aim: me.sight.aim };
  return {
    ...steering,
    grip: mix(steering.grip ?? 1, GRIP.firm, share),
    hand: between(steering.hand, along(shoulder, turned(between(ASIDE.hand, ACROSS.hand, across)), me.size), share),
    aim: between(unit(steering.aim), turned(between(ASIDE.aim, ACROSS.aim, across)), share),
  };
}

const TURN = {
  /**
   * The blade is upright this long after the turn starts. It is lowered once the runner is this far behind, and this
   * far off.
   */
  raised: 0.5,
  behind: { from: 0.1, over: 0.4 },
  lowered: { from: 0.9, over: 0.35 },
  /** The point is held this far short, and goes in as the runner gets this far off. */
  short: 0.12,
  goesIn: { from: 1.25, over: 0.15 },
  /** After it has ended, the defender stays this long, and takes this long to face the front again. */
  stays: 0.5,
  returns: 1.4,
} as const;
/** The upright blade: how far the hand is from the shoulder and below it, and the blade's lean toward the runner. */
const UPRIGHT = { out: 0.24, below: 0.12, lean: 0.2, swings: 130 } as const;
/** The spot on the runner's back: up the spine, and from it to the surface. */
const BACK = { height: 0.33, skin: 0.13 } as const;

/** A riposte that the runner has got inside of: the defender lifts the point, turns, and hits the runner's back. */
export class Turn {
  private readonly start: number;
  private readonly side: number;
  private endedAt = Infinity;

  constructor(private readonly me: Thruster) {
    this.start = me.now;
    this.side = passingSide(me);
    me.legs.book(turnAbout(this.side), me.legs.interrupt(me.now), TRUE_DIALS, 'recovery');
  }

  /** The runner is past the point's reach, or has stopped short of passing. */
  get hopeless(): boolean {
    return !this.me.foe.legs.passes;
  }

  /** Turns the defender back, and returns when the hand will be free. */
  end(): number {
    const { legs, now } = this.me;
    this.endedAt = now + TURN.stays;
    legs.book(turnAbout(0), Math.max(this.endedAt, legs.busyUntil), TRUE_DIALS, 'recovery');
    return this.endedAt + TURN.returns;
  }

  steer(before: Steering): Steering {
    const { me, side } = this;
    const { foe, sight, now, size } = me;
    const back = (now - this.endedAt) / TURN.returns;
    const behind = me.legs.stance.pelvisX - foe.points.pelvis[0] * me.facing;
    const round = UPRIGHT.swings * ease((now - this.start) / (2 * TURN.raised)) * (1 - ease(2 * back - 0.5));
    const toward: Vector = [cosine(round), 0, side * sine(round)];
    const upright = {
      hand: along(along(sight.shoulder, toward, UPRIGHT.out * size), [0, -1, 0], UPRIGHT.below * size),
      aim: along([0, 1, 0], toward, UPRIGHT.lean),
    };
    const raised = ease((now - this.start) / TURN.raised) * (1 - ease(2 * back - 1));
    const spot = me.flip(foe.trunk.at(BACK.height, 0, 0));
    const far = distance(sight.shoulder, spot);
    const lowered = ramp(behind, TURN.behind) * ramp(far, TURN.lowered) * (1 - ease(2 * back));
    const thrust = this.thrust(spot, far);
    return {
      hand: between(between(before.hand, upright.hand, raised), thrust.hand, lowered),
      aim: between(between(unit(before.aim), upright.aim, raised), thrust.aim, lowered),
      pronation: 0,
      give: GIVE.thrusting,
      grip: GRIP.firm,
      drives: lowered > 0.5 && now < this.endedAt,
      shuns: true,
    };
  }

  private thrust(spot: Vector, far: number): Pick<Steering, 'hand' | 'aim'> {
    const { foe, sight, arm } = this.me;
    const depth = mix(-TURN.short, 2 * DEPTH, ramp(far, TURN.goesIn));
    const out = clamp(far - BACK.skin * foe.size - WEAPON + depth, 0, arm);
    return {
      hand: along(sight.shoulder, direction(sight.shoulder, spot), Math.max(out, UPRIGHT.out)),
      aim: unit(subtract(spot, sight.wrist)),
    };
  }
}
