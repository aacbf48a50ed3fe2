// How a parry's hand and point go from where they were to the line of attack.
import { WEAPON } from '../blade/weapon.ts';
import { arch, ease, mix, ramp } from '../math/scalar.ts';
import { add, along, atX, between, subtract, type Vector } from '../math/vector.ts';
import type { FencerView } from '../sense/views.ts';
import { orbit } from './detour.ts';
import { CARRY, type ParryAim, type ParryForm } from './parry-aim.ts';

// Lengths are in metres. Progress, `u`, is the share of the parry's time that has gone.

/** A knock stops this far past the line of attack, and a parry that holds goes this many times as far as others. */
const CARRIES = { knock: -0.02, hold: 1.25 } as const;
/** Above the shoulder: level with the face. */
const HIGHEST_HAND = 0.23;
/** Height comes first, and is reached at this progress. */
const HEIGHT_BY = { hand: 0.45, point: 0.5, overhead: 0.6 } as const;
/**
 * The radius of the point. The hand waits this far past the line, which it reaches by this progress, and then closes.
 */
const CIRCLE = { radius: 0.115, waits: 0.01, waitsBy: 0.5, closes: { from: 0.72, over: 0.28 } } as const;
/** How far the point swings the other way before it sweeps, where the parry changes level. */
const GATHER = { direct: 0.08, 'half circle': 0.19, circle: 0 } as const;
/** A lateral parry swings this share of that. */
const LATERAL_GATHER = 0.3;
/** In a change of level the hand gathers this far. Hand and point have gathered by these progresses. */
const REVERSAL = {
  hand: 0.03,
  handBy: 0.4,
  pointBy: 0.35,
  level: { from: 0.12, over: 0.55 },
  sweep: { from: 0.55, over: 0.45 },
} as const;
/**
 * Overhead, the point crosses this far under the attacker's arm by this progress, and rises once it is clear to the
 * side.
 */
const OVERHEAD = {
  under: 0.13,
  acrossBy: 0.3,
  clear: { from: 0.06, over: 0.12 },
  rises: { from: 0.2, over: 0.4 },
} as const;
/**
 * Until it can sweep, a blade waits this far behind the line of attack, and this far under it if on the wrong side:
 * more as the point comes to the attacker's guard.
 */
const WAITS = { behind: 0.025, under: 0.04, underGuard: 0.085, guard: { from: -0.2, over: 0.15 } } as const;
/**
 * An X is looked for between these shares of the blade, at least this far apart. The near one must be this far under.
 */
const CROSS = { near: 0.12, far: 0.75, apart: 0.15, under: -0.01 } as const;

/** The two ends of the weapon. */
export interface Ends {
  hand: Vector;
  point: Vector;
}

/** `level`: the blades do not yet cross in an X. `across`: the point is on the wrong side of the other blade. */
export type Crossing = 'ready' | 'level' | 'across';

export class ParryPath {
  private readonly from: { hand: Vector; aim: Vector };
  private circleFrom: readonly [number, number] | null = null;

  constructor(
    private readonly me: FencerView,
    private readonly form: ParryForm,
  ) {
    this.from = { hand: subtract(me.sight.wrist, me.sight.shoulder), aim: me.sight.aim };
  }

  /** Where the weapon is at progress `u`, before and after it has `found` the blade. */
  at(u: number, aim: ParryAim, found: boolean): Ends {
    const { overhead, circular, reverses } = this.form;
    const hand = add(this.me.sight.shoulder, this.from.hand);
    const start = { hand, point: along(hand, this.from.aim, WEAPON) };
    const end = this.end(aim, found);
    const now = {
      hand: between(start.hand, end.hand, ease(u / (overhead ? HEIGHT_BY.overhead : HEIGHT_BY.hand))),
      point: between(start.point, end.point, ease(u / (overhead ? HEIGHT_BY.overhead : HEIGHT_BY.point))),
    };
    if (circular) this.circle(now, start, end, u, aim);
    else if (reverses) this.reverse(now, start, end, u, aim);
    else if (overhead) this.lift(now, start, end, u);
    else this.sweep(now, start, end, u);
    return now;
  }

  /** A sweep made before the blades cross in an X would pass over or under the other one. */
  get crossing(): Crossing {
    const { wrist, tip, foeGuard, foeTip } = this.me.sight;
    const { low, position, reverses } = this.form;
    const from = (x: number): Vector => subtract(atX(wrist, tip, x), atX(foeGuard, foeTip, x));
    const nearX = Math.max(mix(wrist[0], tip[0], CROSS.near), foeTip[0]);
    const farX = Math.min(Math.max(mix(wrist[0], tip[0], CROSS.far), nearX + CROSS.apart), foeGuard[0]);
    const [near, far] = [from(nearX), from(farX)];
    const level = low ? -1 : 1;
    const straddles = near[1] * level < CROSS.under && far[1] * level > 0;
    const beside = straddles ? mix(near[2], far[2], near[1] / (near[1] - far[1])) : far[2];
    return beside * position.side > 0 && !reverses ? 'across' : straddles ? 'ready' : 'level';
  }

  /** Keeps the weapon from sweeping until the blades cross. */
  holdBack({ hand, point }: Ends, aim: ParryAim): void {
    const { crossing } = this;
    const { low, position } = this.form;
    const { side } = position;
    if (crossing === 'ready') return;
    const { tip, foeGuard } = this.me.sight;
    const under = mix(WAITS.under, WAITS.underGuard, ramp(tip[0] - foeGuard[0], WAITS.guard));
    if (crossing === 'across')
      point[1] = low ? Math.max(point[1], aim.point[1] + under) : Math.min(point[1], aim.point[1] - under);
    hand[2] = side * Math.min(side * hand[2], side * aim.forte[2] - WAITS.behind);
    point[2] = side * Math.min(side * point[2], side * aim.point[2] - WAITS.behind);
  }

  private end({ forte, slope, station, ahead }: ParryAim, found: boolean): Ends {
    const { spec, dials, push, overhead } = this.form;
    const { shoulder } = this.me.sight;
    const carry =
      spec.finish === 'knock' && found
        ? CARRIES.knock
        : CARRY * dials.width * Math.min(1, dials.force) * (spec.finish === 'hold' ? CARRIES.hold : 1);
    const hand = along([0, forte[1] + push[0] * carry, forte[2] + push[1] * carry], slope, -station);
    hand[0] = shoulder[0] + ahead;
    if (!overhead) hand[1] = Math.min(hand[1], shoulder[1] + HIGHEST_HAND * this.me.size);
    return { hand, point: along(hand, slope, WEAPON) };
  }

  private circle({ hand, point }: Ends, start: Ends, end: Ends, u: number, aim: ParryAim): void {
    const { position, low, dials } = this.form;
    const { side } = position;
    const level = low ? -1 : 1;
    const from = (p: Vector): [number, number] => [(p[2] - aim.point[2]) * side, (p[1] - aim.point[1]) * level];
    this.circleFrom ??= from(start.point);
    const [wide, high] = orbit(this.circleFrom, CIRCLE.radius * dials.width, from(end.point), u);
    // A hand that starts on the far side stays there, or it would sweep the blade before the point had gone round.
    const waitsAt = side * Math.min(side * start.hand[2], side * aim.forte[2] + CIRCLE.waits);
    const waiting = mix(start.hand[2], waitsAt, ease(u / CIRCLE.waitsBy));
    hand[2] = mix(waiting, end.hand[2], ramp(u, CIRCLE.closes));
    point[1] = aim.point[1] + high * level;
    point[2] = aim.point[2] + wide * side;
  }

  private reverse({ hand, point }: Ends, start: Ends, end: Ends, u: number, aim: ParryAim): void {
    const { position, spec, dials } = this.form;
    const { side } = position;
    const beyond = (z: number, centre: number, by: number): number => side * Math.min(side * z, side * centre - by);
    const sweep = ramp(u, REVERSAL.sweep);
    const handGathered = beyond(start.hand[2], aim.forte[2], REVERSAL.hand);
    const pointGathered = beyond(start.point[2], aim.point[2], GATHER[spec.path] * dials.width);
    hand[2] = mix(mix(start.hand[2], handGathered, ease(u / REVERSAL.handBy)), end.hand[2], sweep);
    point[1] = mix(start.point[1], end.point[1], ramp(u, REVERSAL.level));
    point[2] = mix(mix(start.point[2], pointGathered, ease(u / REVERSAL.pointBy)), end.point[2], sweep);
  }

  /** The point goes across under the attacker's arm before it comes up. */
  private lift({ point }: Ends, start: Ends, end: Ends, u: number): void {
    const { foeWrist, tip } = this.me.sight;
    const arm = Math.min(foeWrist[1], this.me.foe.points.frontElbow[1]);
    const under = Math.min(start.point[1], arm - OVERHEAD.under);
    point[1] = mix(under, end.point[1], ramp(foeWrist[2] - tip[2], OVERHEAD.clear) * ramp(u, OVERHEAD.rises));
    point[2] = mix(start.point[2], end.point[2], ease(u / OVERHEAD.acrossBy));
  }

  private sweep({ hand, point }: Ends, start: Ends, end: Ends, u: number): void {
    const { position, spec } = this.form;
    hand[2] = mix(start.hand[2], end.hand[2], ease(u));
    point[2] = mix(start.point[2], end.point[2], ease(u));
    if (spec.path !== 'direct') point[2] -= position.side * GATHER[spec.path] * LATERAL_GATHER * arch(u * 2);
  }
}
