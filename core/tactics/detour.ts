// The one way round a blade. It makes the disengage, the doublé, the change of engagement and the dérobement.
import { WEAPON } from '../blade/weapon.ts';
import { arch, bearing, clamp, cosine, ease, fall, mix, ramp, sine } from '../math/scalar.ts';
import { add, along, atX, between, subtract, unit, type Vector } from '../math/vector.ts';
import type { FencerView } from '../sense/views.ts';
import type { Steering } from './steering.ts';

// Lengths are in metres. Progress, `u`, is the share of the figure's time that has gone.

/**
 * An orbit has its full radius by this progress, and then closes. From under this many degrees it starts part way
 * round.
 */
const ORBIT = { opensBy: 0.3, closes: { from: 0.65, over: 0.35 }, partWay: -115 } as const;
/** A figure goes on blending into the thrust until this progress. */
const BLENDS_UNTIL = 1.4;
/** In the air the point draws a loop of this radius, or a dip of this share of it. */
const IN_THE_AIR = { radius: 0.06, dip: 0.8 } as const;
/** How wide the point goes round a blade, and round a guard or an arm, and what each unit of the `width` dial adds. */
const CLEARANCE = { blade: 0.04, guard: 0.095, wide: 0.02 } as const;
/** It comes out this share of the radius to the far side, and this share above, and then goes on. */
const EXIT = { across: 0.9, above: 0.45, onward: { from: 0.9, over: 0.5 } } as const;
/** The hand goes down to take the whole blade under. */
const DUCK = {
  deepest: 0.18,
  /** From this far ahead of the hand, the blade passes this far under a blade, or a guard. */
  ahead: 0.12,
  underBlade: 0.05,
  underGuard: 0.08,
  half: { from: 0, over: 0.25 },
  full: { from: 0.3, over: 0.25 },
  ends: { until: 1.25, over: 0.4 },
} as const;
/** A place nearer the hand than this is not aimed through, since the blade would swing wildly. */
const LEAST_RUN = 0.25;
/** The place that is gone round. */
const PIVOT = {
  /**
   * The opponent's blade is taken to run at least this far along the piste, and its root to have this share of its
   * point's speed.
   */
  leastRun: 0.1,
  rootSpeed: 0.12,
  /** Ticks by which a blade lags behind its steering, at the usual tempo. */
  lag: 3.4,
  /** It starts to be the guard when the point is this many bands short of it, and is so a band later. */
  guardBands: 1.5,
  band: 0.1,
} as const;
const CUT_OVER = {
  /** The blade is lifted to this slope. The hand rises this far, and comes back from this far ahead of the shoulder. */
  slope: 1.15,
  up: 0.06,
  ahead: 0.44,
  /** It comes back by this share of this length, for each unit of the `width` dial. */
  back: 0.14,
  backShare: 0.6,
  liftedBy: 0.38,
  lowers: { until: 1.05, over: 0.42 },
  /**
   * It crosses from this far on one side of the opponent's point to this far on the other, leaning no more than this.
   */
  aside: 0.07,
  crosses: { from: 0.3, over: 0.3 },
  leastRun: 0.35,
  mostLean: 0.3,
  steeredBy: 0.1,
  released: { until: 1.3, over: 0.35 },
  /** The opponent's point cannot be cut over once it is this near the wrist. */
  tooDeep: 0.1,
} as const;
/** On its way from over the other's arm to under it. */
const ROUND_ARM = {
  /** The blade keeps this far beside the arm, leaning no more than this. */
  beside: 0.085,
  mostLean: 0.3,
  /** It does so once the point is this near the opponent's guard, for what lies up to this far past the point. */
  near: 0.05,
  pastPoint: 0.08,
  /** It is going under once it is steered less than this above the arm, and is over it through these heights. */
  under: 0.01,
  over: { from: -0.05, over: 0.04 },
} as const;

/**
 * A place on a circle that starts at `from`, passes by +wide and underneath, and ends at `to`. Each is [wide, high].
 */
export function orbit(
  from: readonly [number, number],
  radius: number,
  to: readonly [number, number],
  u: number,
): [number, number] {
  const start = bearing(from[0], from[1]);
  const angle = mix(start < ORBIT.partWay ? start + 360 : start, 360 + bearing(to[0], to[1]), clamp(u));
  const opening = mix(Math.sqrt(from[0] * from[0] + from[1] * from[1]), radius, ease(u / ORBIT.opensBy));
  const size = mix(opening, Math.sqrt(to[0] * to[0] + to[1] * to[1]), ramp(u, ORBIT.closes));
  return [size * sine(angle), size * cosine(angle)];
}

/** The other's point is already past this fencer's guard. */
export const isTooDeepToCutOver = ({ sight }: FencerView): boolean =>
  sight.foeTip[0] < sight.wrist[0] + CUT_OVER.tooDeep;

/**
 * `half` changes side, and `full` follows a circling blade round to the side that it left. `over` is the cut-over.
 * `dip` and `loop` draw the same figures in the air, where there is no blade to go round.
 */
export type Figure = 'half' | 'full' | 'over' | 'dip' | 'loop';

export class Detour {
  private from: readonly [number, number] | null = null;

  /** `side` is the side of the other blade on which it ends, and `low` that it passes over a lowered blade. */
  constructor(
    private readonly me: FencerView,
    private readonly figure: Figure,
    readonly start: number,
    readonly lasts: number,
    private readonly side: number,
    private readonly width: number,
    private readonly low = false,
  ) {}

  get end(): number {
    return this.start + this.lasts;
  }

  /** Bends the steering into the figure. */
  steer(steering: Steering): void {
    const u = (this.me.now - this.start) / this.lasts;
    if (u < 0 || u > BLENDS_UNTIL) return;
    if (this.figure === 'over') return this.cutOver(steering, u);
    if (this.figure === 'half' || this.figure === 'full') return this.goRound(steering, u);
    const size = (IN_THE_AIR.radius * this.width) / WEAPON;
    const up = this.low ? -1 : 1;
    const turn = 360 * ease(u);
    const figure: Vector =
      this.figure === 'dip'
        ? [0, -up * arch(u) * IN_THE_AIR.dip, 0]
        : [0, up * sine(turn), this.side * (1 - cosine(turn))];
    steering.aim = along(unit(steering.aim), figure, size);
  }

  private goRound(steering: Steering, u: number): void {
    const { sight } = this.me;
    const { hand } = steering;
    const up = this.low ? -1 : 1;
    const { at, past } = this.pivot();
    const radius = mix(CLEARANCE.blade * this.width, CLEARANCE.guard, past) + CLEARANCE.wide * (this.width - 1);
    const mine = subtract(atX(sight.wrist, sight.tip, at[0]), at);
    this.from ??= [-this.side * mine[2], up * mine[1]];
    const [wide, high] = orbit(this.from, radius, [-EXIT.across * radius, EXIT.above * radius], u);
    // The whole blade has to clear the opponent's, so the hand ducks with the point.
    const nearest = Math.max(sight.foeTip[0], hand[0] + DUCK.ahead);
    const clear = atX(sight.foeGuard, sight.foeTip, nearest)[1] - up * mix(DUCK.underBlade, DUCK.underGuard, past);
    const ducks = this.figure === 'full' ? DUCK.full : DUCK.half;
    hand[1] -= up * clamp(up * (hand[1] - clear), 0, DUCK.deepest) * ramp(u, ducks) * fall(u, DUCK.ends);
    const round = add(at, [0, up * high, -this.side * wide]);
    const onward = atX(hand, add(hand, steering.aim), at[0]);
    const through = between(round, onward, ramp(u, EXIT.onward));
    if (through[0] > hand[0] + LEAST_RUN) steering.aim = subtract(through, between(hand, sight.wrist, 0.5));
  }

  /**
   * The opponent's blade where this point is, or their guard or arm once the point is past it. It is led by the lag of
   * this blade.
   */
  private pivot(): { at: Vector; past: number } {
    const { me } = this;
    const { foe, sight } = me;
    const short = sight.foeGuard[0] - sight.tip[0];
    const share = clamp(short / Math.max(PIVOT.leastRun, sight.foeGuard[0] - sight.foeTip[0]));
    const { weapon } = foe;
    const speed = me.flip(between(add(weapon.handSpeed, foe.speed), weapon.tipSpeed, mix(PIVOT.rootSpeed, 1, share)));
    return {
      at: along(between(sight.foeGuard, sight.foeTip, share), speed, PIVOT.lag),
      past: ease(PIVOT.guardBands - short / PIVOT.band),
    };
  }

  private cutOver(steering: Steering, u: number): void {
    const { sight, size } = this.me;
    const { hand } = steering;
    const lifted = ease(u / CUT_OVER.liftedBy) * fall(u, CUT_OVER.lowers);
    const across = this.side * mix(-1, 1, ramp(u, CUT_OVER.crosses)) * CUT_OVER.aside * this.width;
    const aim = unit(steering.aim);
    const drawnBack = sight.shoulder[0] + (CUT_OVER.ahead - CUT_OVER.back * this.width * CUT_OVER.backShare) * size;
    hand[0] = mix(hand[0], Math.min(hand[0], drawnBack), lifted);
    hand[1] += CUT_OVER.up * lifted;
    // The blade keeps to the side that it is on until it is clear of the other's point.
    const beside = (sight.foeTip[2] + across - hand[2]) / Math.max(CUT_OVER.leastRun, sight.foeTip[0] - hand[0]);
    const steered = isTooDeepToCutOver(this.me) ? 0 : ease(u / CUT_OVER.steeredBy) * fall(u, CUT_OVER.released);
    const lean = mix(aim[2], clamp(beside, -CUT_OVER.mostLean, CUT_OVER.mostLean), steered);
    steering.aim = [aim[0], mix(aim[1], CUT_OVER.slope, lifted), lean];
  }
}

/** A blade that lies over the other's arm, and is to hit under it, first goes down beside it on its own `side`. */
export function duckArm(me: FencerView, steering: Steering, side: number): void {
  const { foe, sight } = me;
  if (sight.tip[0] < sight.foeGuard[0] - ROUND_ARM.near) return;
  const ahead = add(steering.hand, steering.aim);
  const elbow = me.flip(foe.points.frontElbow);
  const shoulder = me.flip(foe.points.frontShoulder);
  let swerve = 0;
  for (const arm of [sight.foeWrist, between(sight.foeWrist, elbow, 0.5), elbow, between(elbow, shoulder, 0.5)]) {
    const run = arm[0] - sight.wrist[0];
    if (run < LEAST_RUN || arm[0] > sight.tip[0] + ROUND_ARM.pastPoint) continue;
    const wanted = atX(steering.hand, ahead, arm[0]);
    const above = ramp(atX(sight.wrist, sight.tip, arm[0])[1] - arm[1], ROUND_ARM.over);
    if (wanted[1] < arm[1] + ROUND_ARM.under)
      swerve = Math.max(swerve, (above * (ROUND_ARM.beside - side * (wanted[2] - arm[2]))) / run);
  }
  steering.aim = along(unit(steering.aim), [0, 0, side], Math.min(swerve, ROUND_ARM.mostLean));
}
