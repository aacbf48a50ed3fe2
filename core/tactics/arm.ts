// The arm in a thrust: how far it is out at each moment, and where it points the blade.
import { WEAPON } from '../blade/weapon.ts';
import { clamp, ease, easeOut, mix, ramp } from '../math/scalar.ts';
import { add, atX, between, distance, subtract, unit, type Vector } from '../math/vector.ts';
import type { Dials } from '../moves/types.ts';
import type { FencerView } from '../sense/views.ts';
import { DEPTH } from './targeting.ts';
import type { ThrustController } from './thrust.ts';

// Lengths are in metres, and times in tempi.

const FEINT = {
  /** It stops this far short of the other's guard, since a point that is past it can no longer go round. */
  short: 0.025,
  /** It goes between these shares of the way to a straight arm, which is taken to be at least this far. */
  least: 0.4,
  most: 0.93,
  shortest: 0.05,
  /** The arm goes the rest of the way over this time, counted from when the final is in its line. */
  finishes: { from: -0.3, over: 0.55 },
} as const;
/** How far from the target a point stays that is not meant to land, is not yet in line, or is being paced. */
export const HELD_SHORT = { falseAttack: 0.16, outOfLine: 0.05, paced: 0.12 } as const;
/**
 * A point is in line from this near the spot, and wide of it from this far. An overdue one is let land from this near.
 */
const ASTRAY = { inLine: 0.06, wide: 0.11, caught: 0.15 } as const;
/** A point that is more than this far astray comes back by this many times the excess, counted up to this much. */
const CLEARS_ARM = { from: 0.1, times: 2, most: 0.1 } as const;
/** The share of the way that its being in line is followed in each tick, so that the hand does not jerk. */
const LINING_UP = 0.35;
/**
 * An arm that is drawn back has its wrist this far ahead of the shoulder and this far below, and its blade at this
 * slope.
 */
const DRAWN_BACK = { ahead: 0.24, below: 0.2, lift: 0.3 } as const;
/** How long the arm takes to draw back in a pause, to come out of it, and to do each in a wind-up. */
const DRAWS = { pause: 0.25, resumes: 0.55, windUp: 0.4 } as const;
/**
 * With the wrist nearer than this to the shoulder the hand drops, and then goes out past the hip, each over a length.
 */
const CLOSE = {
  drops: 0.44,
  dropsOver: 0.24,
  below: 0.25,
  goesOut: 0.28,
  outOver: 0.3,
  out: 0.2,
  furthestBack: 0.2,
} as const;
/** The hand has its height and side within this time. A paced point goes in over this part of the arm's time. */
const HAND = { placedBy: 0.6, paced: { from: 0.35, over: 0.65 } } as const;
/** The point is aimed from this share of the way back to where the wrist is, and turns over these times. */
const AIMING = { from: 0.6, forward: 0.4, down: { from: 0.08, over: 0.38 }, across: 0.3 } as const;
/** How much deeper an overdue point is sent, and what the blade takes up beyond its depth before the arm must bend. */
const PRESS = 0.06;
const SPARE_BOW = 0.035;
/** How long that pressure takes to build. */
const PRESSES_OVER = 0.25;

export interface ArmSteering {
  hand: Vector;
  aim: Vector;
  /** How far along it is, from 0 to 1. */
  out: number;
  /** How far the straight arm leaves the point from its depth. */
  short: number;
}

export class Arm {
  /** The target is so near that the arm has no room to straighten. */
  cramped = false;
  /** The target is so near that the hand cannot stay behind the point. */
  overrun = false;

  private readonly from: { hand: Vector; aim: Vector };
  private feintReach = 0;
  private inLine = 0;
  private pressed = 0;

  /** It starts at `start`, and takes `lasts` tempi to straighten. */
  constructor(
    private readonly me: FencerView,
    private readonly dials: Dials,
    readonly start: number,
    readonly lasts: number,
  ) {
    this.from = { hand: subtract(me.sight.wrist, me.sight.shoulder), aim: me.sight.aim };
  }

  steer(thrust: ThrustController): ArmSteering {
    const { me, from } = this;
    const { sight, size } = me;
    const { shoulder } = sight;
    const { targeting } = thrust.course;
    const t = me.now - this.start;
    const start = add(shoulder, from.hand);
    const straight = add(shoulder, targeting.hand(shoulder, me.arm * this.dials.arm));
    const out = easeOut(t / this.lasts);
    const drawn = this.drawnBack(thrust);
    const hand = between(start, straight, ease(t / Math.min(this.lasts, HAND.placedBy)));
    hand[0] = mix(start[0], straight[0], out * this.allowance(thrust, start[0], straight[0]));
    hand[0] = mix(hand[0], shoulder[0] + DRAWN_BACK.ahead * size, drawn);
    hand[1] = mix(hand[1], shoulder[1] - DRAWN_BACK.below * size, drawn);

    const depth = this.depth(thrust);
    const room = targeting.handFor(hand[1], hand[2], depth) - shoulder[0];
    hand[1] = mix(
      hand[1],
      Math.min(hand[1], shoulder[1] - CLOSE.below * size),
      ease((CLOSE.drops * size - room) / CLOSE.dropsOver),
    );
    hand[2] = mix(hand[2], shoulder[2] + CLOSE.out * size, ease((CLOSE.goesOut * size - room) / CLOSE.outOver));
    const limit = targeting.handFor(hand[1], hand[2], depth);
    // From near at hand the point still takes its full time to arrive.
    const paced = mix(
      Math.min(start[0], targeting.handFor(hand[1], hand[2], -HELD_SHORT.paced)),
      limit,
      thrust.carriesLine ? 1 : ramp(t / this.lasts, HAND.paced),
    );
    this.cramped = paced < hand[0];
    this.overrun = limit < shoulder[0] - CLOSE.furthestBack / 2;
    hand[0] = Math.max(Math.min(hand[0], limit, paced), shoulder[0] - CLOSE.furthestBack * size);

    // Across first, then down: over the opponent's arm, not into it.
    const toSpot = unit(subtract(targeting.spot, between(hand, sight.wrist, AIMING.from)));
    const aim: Vector = [
      mix(from.aim[0], toSpot[0], ease(t / AIMING.forward)),
      mix(from.aim[1], toSpot[1], ramp(t, AIMING.down)) + DRAWN_BACK.lift * drawn,
      mix(from.aim[2], toSpot[2], ease(t / AIMING.across)),
    ];
    const short =
      targeting.handFor(straight[1], straight[2], DEPTH + this.pressed) - Math.max(0, sight.foeComing) - straight[0];
    return { hand, aim, out: out * (1 - drawn), short };
  }

  /**
   * How far past the surface the point may go. Until it is in line the hand keeps it short, drawing back if it must.
   */
  private depth(thrust: ThrustController): number {
    const { sight, now, weapon } = this.me;
    const { course, outcome, held } = thrust;
    const astray = distance(atX(sight.wrist, sight.tip, course.targeting.spot[0]), course.targeting.spot);
    const off = now > thrust.landsAt && astray < ASTRAY.caught ? 0 : astray;
    const withheld = course.rounding || (outcome !== null && outcome !== 'hit');
    const lined =
      weapon.pin || (thrust.inLine && !withheld)
        ? 1
        : withheld
          ? 0
          : ease((ASTRAY.wide - off) / (ASTRAY.wide - ASTRAY.inLine));
    this.inLine = mix(this.inLine, lined, LINING_UP);
    if (!weapon.pin && !outcome) this.pressed = held ? PRESS : PRESS * ease((now - thrust.landsAt) / PRESSES_OVER);
    if (!thrust.lands) return -HELD_SHORT.falseAttack;
    // The wider the point is, the further back it must come to clear the opponent's arm.
    const clear = HELD_SHORT.outOfLine + CLEARS_ARM.times * clamp(off - CLEARS_ARM.from, 0, CLEARS_ARM.most);
    return mix(-clear, DEPTH + Math.max(this.pressed, SPARE_BOW), this.inLine);
  }

  /** How much of the way to a straight arm the hand may go: a feint leaves room to go round the other's guard. */
  private allowance({ course, held }: ThrustController, start: number, straight: number): number {
    const { legs, sight, now } = this.me;
    if (course.direct || held) return 1;
    const stepping = Math.max(0, legs.destination().rear - legs.stance.rear.x);
    const room = sight.foeGuard[0] - stepping - FEINT.short - WEAPON - start;
    if (!course.threat.final || now < course.shownAt)
      this.feintReach = Math.max(
        this.feintReach,
        clamp(room / Math.max(FEINT.shortest, straight - start), FEINT.least, FEINT.most),
      );
    return course.threat.final ? mix(this.feintReach, 1, ramp(now - course.shownAt, FEINT.finishes)) : this.feintReach;
  }

  /** How far the arm is drawn back, in a wind-up or a broken-time pause. */
  private drawnBack({ course, start }: ThrustController): number {
    const { now } = this.me;
    const { windUp } = this.dials;
    if (course.paused)
      return (
        ease((now - course.pauseFrom) / DRAWS.pause) * ease((course.shownAt + DRAWS.resumes - now) / DRAWS.resumes)
      );
    return windUp && ease((now - start) / DRAWS.windUp) * ease((start + windUp + DRAWS.windUp - now) / DRAWS.windUp);
  }
}
