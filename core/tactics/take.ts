// An engagement, a beat or a prise de fer: it finds the blade, then carries it.
import { WEAPON } from '../blade/weapon.ts';
import { cosine, ease, mix, ramp, sine } from '../math/scalar.ts';
import { add, along, between, subtract, unit, type Vector } from '../math/vector.ts';
import type { Dials, Take } from '../moves/types.ts';
import type { ContactKind } from '../phrase/events.ts';
import type { Push } from '../sense/intent.ts';
import { Detour } from './detour.ts';
import { keepClear, slopeOf } from './guard.ts';
import { LEAST_FORCE, Seeker } from './seeker.ts';
import { GIVE, GRIP, type Steering } from './steering.ts';
import { aimTake, LEVER, type TakeAim } from './take-aim.ts';
import type { SeekMotion, TacticalView } from './views.ts';

// Lengths are in metres. Progress, `u`, is the share that has gone of the time for finding the blade.

/** The progress at which a change has passed under, the weapon is in place, a contact counts, and one is due. */
const PROGRESS = { changed: 0.62, gathered: 0.5, counts: 0.45, meets: 0.9 } as const;
/** The progress over which the blade swings in. */
const SWINGS = {
  take: { from: 0.2, over: 0.8 },
  beat: { from: 0.4, over: 0.6 },
  change: { from: PROGRESS.changed, over: 1 - PROGRESS.changed },
} as const;
/**
 * In tempi: the movement runs on past its time, has failed this long before it is over, and is kept after it is ready.
 */
const TIMES = { runsOn: 0.25, failsBefore: 0.1, kept: 0.2 } as const;
/** A beat draws off this far first, and a take this share of that. Each is aimed this far through the other blade. */
const SWING = { off: 0.045, takeOff: 0.5, through: 0.035, beat: 0.08 } as const;
/** On a short lever the swing shrinks, to no less than this share. */
const LEAST_SWING = 0.15;
/** A search stays this far from the other blade, and its point makes a loop of this radius. */
const SEARCH = { clear: 0.07, loop: 0.09 } as const;
/** The slope at which the blades cross, and the slope from which the other is met with the point down. */
const SLOPES = { crossing: 0.22, low: 0.15 } as const;
/** As it carries the blade. */
const CARRYING = {
  /** It presses this far at first. One that rolls is at full pressure this many times as soon. */
  press: 0.012,
  rolling: 3,
  /** From below, it bears down by this share of the usual, which is upward. */
  lowDrop: -0.5,
  /** One that ends in a thrust goes this far forward. */
  reaching: 0.18,
} as const;
/** In a beat the hand stays this share of the way back toward its own side. */
const BEAT_HAND = 0.6;
/** A point that is sent to a place is aimed from this share of the way to where the hand is going. */
const FORESEEN = 0.3;
/** Past this part of a unit direction, a push is sideways, or a tilt is downward. */
const MOSTLY = 0.5;
/** In degrees. */
const PRONATION = { ceding: 150, rolledUnder: -85, usual: -50 } as const;

export class TakeController extends Seeker implements SeekMotion {
  readonly kind = 'take';
  readonly closing = false;
  readonly contact: ContactKind;
  readonly start: number;
  readonly meetsAt: number;
  readonly overAt: number;
  readonly failsAt: number;
  readonly circular: boolean;
  readonly low: boolean;
  readonly place: number | null;
  readonly strikes: boolean;
  push: Push;

  private readonly beats: boolean;
  private readonly finds: number;
  private readonly carries: number;
  /** The slope of the other blade, where it would lessen the angle at which the two cross. */
  private readonly sloped: number;
  /** Which way the blade presses at first, and which way its point leans across the other. */
  private readonly first: { push: Push; tilt: Push };
  private readonly from: { hand: Vector; aim: Vector };
  private readonly change: Detour | null;
  private aim: TakeAim | null = null;

  constructor(
    private readonly me: TacticalView,
    private readonly spec: Take,
    private readonly dials: Dials,
  ) {
    super();
    const { sight, now } = me;
    this.contact = spec.contact;
    this.beats = spec.contact === 'beat';
    this.place = dials.place;
    this.start = now;
    this.finds = spec.finds * dials.handTime;
    this.carries = spec.carries * dials.handTime;
    this.meetsAt = now + this.finds * PROGRESS.meets;
    this.overAt = now + this.finds + TIMES.runsOn;
    this.failsAt = this.overAt - TIMES.failsBefore;
    this.circular = Boolean(spec.changes);
    this.strikes = spec.contact !== 'engage' && dials.force >= LEAST_FORCE;
    this.from = { hand: subtract(sight.wrist, sight.shoulder), aim: sight.aim };
    const side = spec.changes ? -me.bladeSide : me.bladeSide;
    const foeSlope = slopeOf(sight.foeTip, sight.foeGuard);
    // A parry by ceding starts from the contact that the other's bind has made.
    const cedes = spec.contact === 'parry';
    this.low = cedes ? sight.aim[1] < foeSlope : foeSlope > SLOPES.low;
    this.push = [0, -side];
    this.sloped = this.low ? Math.min(0, foeSlope) : Math.max(0, foeSlope);
    this.first = { push: this.push, tilt: [this.low ? -1 : 1, 0] };
    this.change = spec.changes
      ? new Detour(me, 'half', now, this.finds * PROGRESS.changed, side, dials.width, this.low)
      : null;
  }

  get held(): boolean {
    return Boolean(this.spec.holds) && this.found;
  }

  get closes(): number {
    return Math.abs(this.push[1]) > MOSTLY ? Math.sign(this.push[1]) : 0;
  }

  get readyAt(): number {
    return this.found ? this.foundAt + this.carries : this.overAt;
  }

  get endsAt(): number {
    return this.held ? Infinity : this.readyAt + TIMES.kept;
  }

  get leads(): Push | null {
    return this.found && this.strikes && !this.beats && this.me.now <= this.readyAt ? this.push : null;
  }

  get offensive(): boolean {
    return this.me.hasMoreToDo && this.found && this.contact === 'take';
  }

  accepts([up, out]: Push): boolean {
    if (this.evaded || this.dials.misses) return false;
    const pressing = up * this.push[0] + out * this.push[1];
    const counts = this.progress > (this.change ? PROGRESS.changed : PROGRESS.counts);
    return this.contact === 'parry' || (counts && pressing > 0);
  }

  decide(): void {
    if (this.aim && (this.found || this.evaded || this.me.now > this.overAt)) return;
    this.aim = aimTake(this.me, this.beats, this.place);
  }

  steer(): Steering {
    const { me, from, beats } = this;
    const { shoulder, wrist } = me.sight;
    const aim = this.aim as TakeAim;
    const { carried } = this;
    const tilt = this.roll(carried);
    const crossing = this.crossing(aim, carried);
    const start = add(shoulder, from.hand);
    const end = along(crossing, unit(along([1, this.sloped, 0], tilt, SLOPES.crossing)), -aim.lever);
    // A beat is made by the fingers: the hand stays on its own side.
    if (beats && !this.change) end[2] = mix(end[2], start[2], BEAT_HAND);

    const gathered = ease(this.progress / PROGRESS.gathered);
    const hand = between(start, end, gathered);
    const point = between(along(start, from.aim, WEAPON), along(end, unit(subtract(crossing, end)), WEAPON), gathered);
    const cedes = this.contact === 'parry' && tilt[1] < -MOSTLY;
    const steering: Steering = {
      hand,
      // The hand may not reach as far as the place asks, so the point is aimed from where the hand is.
      aim: aim.exact
        ? between(from.aim, unit(subtract(crossing, between(wrist, hand, FORESEEN))), gathered)
        : subtract(point, hand),
      pronation: cedes ? PRONATION.ceding : tilt[1] < 0 ? PRONATION.rolledUnder : PRONATION.usual,
      give: this.strikes ? GIVE.striking : 1,
      grip: beats ? GRIP.firm : 1,
    };
    if (!this.found) this.change?.steer(steering);
    return keepClear(me, steering);
  }

  private get progress(): number {
    return (this.me.now - this.start) / this.finds;
  }

  /** The share of the way that it has carried the other blade. */
  private get carried(): number {
    return this.found && (this.strikes || this.spec.holds) ? ease((this.me.now - this.foundAt) / this.carries) : 0;
  }

  private get evaded(): boolean {
    const { intent } = this.me.foe;
    return intent?.kind === 'thrust' && intent.evades === this;
  }

  /** Rolls the point over the other blade, toward the side that it was pressing. Returns which way it then leans. */
  private roll(carried: number): Vector {
    const { push, tilt } = this.first;
    const turn = (this.spec.turn ?? 0) * carried;
    const [cos, sin] = [cosine(turn), sine(turn)];
    this.push = [push[0] * cos - tilt[0] * sin, push[1] * cos - tilt[1] * sin];
    return [0, tilt[0] * cos + push[0] * sin, tilt[1] * cos + push[1] * sin];
  }

  /** Where the blade is sent to cross the other. */
  private crossing(aim: TakeAim, carried: number): Vector {
    const { me, spec, push } = this;
    const looped = this.dials.misses ? 360 * ease((me.now - this.start) / (this.overAt - this.start)) : 0;
    const drop = (spec.drop ?? 0) * carried * (this.low ? CARRYING.lowDrop : 1) - SEARCH.loop * sine(looped);
    const slide = (spec.slide ?? (me.hasMoreToDo ? CARRYING.reaching : 0)) * carried;
    const pressed = this.found ? this.pressure(carried) : this.swing(aim, looped);
    const mark: Vector = [me.sight.shoulder[0] + aim.at[0] + slide, aim.at[1] - drop, aim.at[2]];
    return along(mark, [0, push[0], push[1]], pressed);
  }

  /** How far past the other blade it is sent while it looks for it. */
  private swing({ lever }: TakeAim, looped: number): number {
    const { beats, dials } = this;
    if (dials.misses) return -SEARCH.clear - SEARCH.loop * (1 - cosine(looped));
    const through =
      (beats ? SWING.beat * Math.min(1, dials.force / LEAST_FORCE) : SWING.through) *
      dials.width *
      Math.min(1, lever / LEVER.beat + LEAST_SWING);
    const swung = ramp(this.progress, this.change ? SWINGS.change : beats ? SWINGS.beat : SWINGS.take);
    return mix(-SWING.off * (beats ? dials.width : SWING.takeOff), through, swung);
  }

  /** How far past it once it is found. After a beat the point stops in line. */
  private pressure(carried: number): number {
    const { spec } = this;
    if (this.beats) return 0;
    return mix(CARRYING.press, spec.press * this.dials.width, ease(carried * (spec.turn ? CARRYING.rolling : 1)));
  }
}
