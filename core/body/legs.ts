// Plays footwork. A foot moves only in a stride, which lifts it first, so a planted foot cannot slide.
// There are no keyed poses, so any footwork can follow any other from wherever the feet are.
import { arch, clamp, ease, mix } from '../math/scalar.ts';
import { mirrored, SPREAD, type Posture, type Steps, type Stride } from './footwork.ts';
import { LIMBS, type Limb } from './rig.ts';
import { GUARD_HEIGHT, GUARD_TURN, PELVIS_INSIDE, pelvisAhead, UPRIGHT, type Foot, type Stance } from './stance.ts';
import { HORIZON, placeOver, waypointOf, type Footfall, type Waypoint } from './way.ts';

/** Feet skim the floor. */
const USUAL_LIFT = 0.018;
/** The share of a stride at which the foot leaves its place, and at which it is down. */
const TRAVEL = { from: 0.05, to: 0.84 } as const;
/** In tempi a metre. A stride that starts from further off than it was made for takes longer. */
const QUICKEST_STRIDE = 0.72;
/** The body comes to rest this many tempi after a step lands. */
const SETTLES = 0.55;
/** The stride that closes a step belongs to it if it is due within this many tempi. */
const CLOSES_WITHIN = 0.6;
/** Feet are on guard within this many metres of its spread. */
const ON_GUARD = 0.01;
/** A stride can be refitted until this share of it has gone, by this share of the change in each tick. */
const REFIT = { until: 0.75, share: 0.3 } as const;
/** A foot takes up its pitch, and gives it up, over this share of a stride. */
const PITCHES_OVER = 0.3;
/** A foot that is kicked lands on its heel, and keeps its toe up until this much later in its stride. */
const HEEL_FIRST = 0.22;

export interface Gait {
  step: number;
  footTime: number;
  bounce: number;
  lean: number;
}

/** An `approach` is steps that a lunge or a flèche is meant to follow at once. */
export type StrideKind = 'step' | 'approach' | 'lunge' | 'recovery';

/** A stride with its times on the fencer's clock, and `spread` in metres. */
export interface Booked {
  stride: Stride;
  start: number;
  end: number;
  spread: number;
  bounce: number;
  /** How long after it lands the body comes to rest, if nothing follows. */
  settles: number;
  /** Set on the first stride of a piece of footwork that carries the fencer forward. */
  opensWith?: 'step' | 'crossing' | 'lunge';
  /** Set on the first stride of each step back. */
  givesGround?: boolean;
  /** Set on the last stride of an approach. */
  runsOn?: boolean;
}

interface Flight extends Booked {
  from: Foot;
  toX: number;
}

const POSTURE_PARTS = Object.keys(UPRIGHT) as (keyof Posture)[];

export class Legs {
  readonly stance: Stance;
  /** When the booked footwork ends. */
  busyUntil = 0;
  /** How the footwork wants the body carried, and how many metres its steps make it bob. */
  posture: Posture = UPRIGHT;
  bob = 0;
  /** During a run, the side on which this fencer passes, along their own z. Otherwise 0. */
  passes = 0;
  /** What happened in the last `advanceTo`. */
  readonly begun: Booked[] = [];
  readonly landed: Limb[] = [];

  private booked: Booked[] = [];
  private readonly flights: Record<Limb, Flight | null> = { front: null, rear: null };
  /** The latest stride to have left, which the body may still be catching up with. */
  private latest: Flight | null = null;
  private keys: { at: number; posture: Posture }[] = [];
  private run: Waypoint[] = [];
  /** As far as the front heel may step. */
  private limit = Infinity;

  constructor(
    private readonly size: number,
    rearHeel: number,
  ) {
    const foot = (limb: Limb, x: number): Foot => ({ x, z: 0, lift: 0, turn: GUARD_TURN[limb], pitch: 0 });
    this.stance = {
      front: foot('front', rearHeel + SPREAD.guard * size),
      rear: foot('rear', rearHeel),
      pelvisX: rearHeel + pelvisAhead(SPREAD.guard) * size,
      pelvisY: GUARD_HEIGHT * size,
      pelvisZ: -PELVIS_INSIDE * size,
      speed: 0,
      posture: { ...UPRIGHT },
      reach: 0,
      strain: 0,
      swing: 0,
      lag: { trunk: 0, head: 0, hand: 0 },
    };
  }

  /** Drops what has not begun. A foot in the air still lands, and a step is not left half made. Returns when that is. */
  interrupt(now: number): number {
    // A runner cannot stop short.
    if (this.passes) return this.busyUntil;
    const [next] = this.booked;
    const closes =
      next && !next.stride.opens && next.start < now + CLOSES_WITHIN && next.stride.foot !== this.latest?.stride.foot;
    const stepping = this.latest && now < this.latest.end && !this.latest.stride.kick;
    this.booked = closes && stepping ? [next] : [];
    this.keys = [];
    this.run = [];
    const moving = [this.flights.front, this.flights.rear, ...this.booked];
    return (this.busyUntil = Math.max(now, ...moving.map((stride) => (stride ? landingOf(stride) : now))));
  }

  /** Adds footwork from `start`, and returns its strides. */
  book(steps: Steps, start: number, gait: Gait, kind: StrideKind = 'step'): readonly Booked[] {
    const step = isStepping(kind) ? gait.step : 1;
    const strides = steps.strides.map((stride): Booked => {
      // A long or small step is no reason to cross the feet further.
      const opens = stride.opens * (stride.opens > -SPREAD.guard ? step : 1);
      const [from, to] = [start + stride.from * gait.footTime, start + stride.to * gait.footTime];
      const [spread, settles] = [(SPREAD.guard + opens) * this.size, (stride.settles ?? SETTLES) * gait.footTime];
      return { stride, start: from, end: to, spread, settles, bounce: gait.bounce };
    });
    markOpenings(strides, steps, kind);
    if (steps.run) this.setOff(steps, start, gait.footTime);
    this.booked.push(...strides);
    const postures = [{ at: 0 }, ...(steps.postures ?? [])];
    for (const { at, ...parts } of postures) {
      const posture = { ...UPRIGHT, ...parts };
      posture.lean += gait.lean;
      const upright = POSTURE_PARTS.every((part) => !posture[part]);
      this.keys.push({ at: start + at * gait.footTime, posture: upright ? UPRIGHT : posture });
    }
    this.busyUntil = Math.max(this.busyUntil, start + steps.lasts * gait.footTime);
    return strides;
  }

  /** Where a heel will stand when all that is booked is done. */
  destination(): Record<Limb, number> {
    const heels = { front: this.heading('front'), rear: this.heading('rear') };
    for (const { stride, spread } of this.booked)
      heels[stride.foot] = stride.foot === 'front' ? heels.rear + spread : heels.front - spread;
    return heels;
  }

  /** How many metres the pelvis has still to go for that. */
  get toCome(): number {
    return placeOver(this.destination(), this.size) - this.stance.pelvisX;
  }

  /** Whether the fencer will stand as on guard once all that is booked is done. */
  get endsOnGuard(): boolean {
    const { front, rear } = this.destination();
    const last = this.keys.at(-1)?.posture ?? this.posture;
    return Math.abs(front - rear - SPREAD.guard * this.size) < ON_GUARD && last === UPRIGHT;
  }

  /** Changes how wide a stride will open the feet, while there is still time to. */
  refit(booked: Booked, spread: number, now: number): void {
    const flight = this.flights.front;
    if (flight?.stride === booked.stride && flight.start >= booked.start) {
      const freedom = 1 - ease((now - flight.start) / (flight.end - flight.start) / REFIT.until);
      flight.toX += (spread - flight.spread) * REFIT.share * freedom;
      flight.spread = booked.spread = mix(flight.spread, spread, REFIT.share * freedom);
    } else if (this.booked.includes(booked)) booked.spread = spread;
  }

  /** Takes the rest of a run round the other side. */
  veer(): void {
    for (const booked of this.booked) booked.stride = mirrored(booked.stride);
    this.passes *= -1;
  }

  /** `limit` is as far as the front heel may step. */
  advanceTo(now: number, tempiPerTick: number, limit: number): void {
    if (this.begun.length || this.landed.length) this.begun.length = this.landed.length = 0;
    this.limit = limit;
    this.bob = 0;
    for (const limb of LIMBS) this.bob += this.fly(limb, now, tempiPerTick);
    for (let next = this.booked[0]; next && next.start <= now + 1e-9; next = this.booked[0]) {
      if (!this.leave(next, now)) break;
      this.booked.shift();
    }
    while (this.keys[0] && this.keys[0].at <= now + 1e-9) this.posture = this.keys.shift()?.posture ?? UPRIGHT;
    while (this.run[0] && this.run[0].at < now + HORIZON) this.run.shift();
    if (now >= this.busyUntil) this.passes = 0;
  }

  /** Where the strides under way will have put the feet by then, were they flat. */
  feetAt(time: number): Record<Limb, Foot> {
    const at = (limb: Limb): Foot => {
      const flight = this.flights[limb];
      return flight ? { ...this.footOn(flight, time, { ...flight.from }), pitch: 0 } : this.stance[limb];
    };
    return { front: at('front'), rear: at('rear') };
  }

  /** Where the pelvis is to go next. */
  way(now: number): Waypoint {
    const { stance, size, run } = this;
    if (run[0]) return { ...run[0] };
    const heels = { front: stance.front.x, rear: stance.rear.x };
    const way = waypointOf(this.footfalls(now), heels, { x: stance.pelvisX, at: now }, size) ?? {
      x: placeOver(heels, size),
      at: now,
      speed: 0,
    };
    way.x += (this.keys.findLast(({ at }) => at <= way.at)?.posture ?? this.posture).shift * size;
    return way;
  }

  private setOff({ run = [], strides }: Steps, start: number, footTime: number): void {
    const { size } = this;
    const from = placeOver(this.destination(), size);
    this.passes = Math.sign(strides.at(-1)?.aside ?? 0);
    this.run = run.map(({ at, x, speed }) => ({
      at: start + at * footTime,
      x: from + x * size,
      speed: (speed * size) / footTime,
    }));
  }

  /** The strides under way and to come, in the order in which they land. */
  private footfalls(now: number): Footfall[] {
    const { front, rear } = this.flights;
    const { latest } = this;
    const flying = front && rear ? (landingOf(front) > landingOf(rear) ? [rear, front] : [front, rear]) : [];
    if (!flying.length && latest && now < latest.end + latest.settles) flying.push(front ?? rear ?? latest);
    const footfalls = flying.map((flight) => footfallOf(flight, flight.toX));
    const heels = { front: this.heading('front'), rear: this.heading('rear') };
    for (const booked of this.booked) {
      const { foot } = booked.stride;
      footfalls.push(footfallOf(booked, (heels[foot] = this.placeFor(booked, heels))));
    }
    return footfalls;
  }

  /** Where a stride puts its heel, from feet that are heading for these places. */
  private placeFor({ stride, spread }: Booked, heels: Record<Limb, number>): number {
    const wanted = stride.foot === 'front' ? heels.rear + spread : heels.front - spread;
    return stride.aside ? wanted : Math.min(wanted, Math.max(this.limit, heels[stride.foot]));
  }

  private heading(limb: Limb): number {
    return this.flights[limb]?.toX ?? this.stance[limb].x;
  }

  /** Starts a stride, unless that foot is still in the air. */
  private leave(booked: Booked, now: number): boolean {
    const { foot } = booked.stride;
    const flying = this.flights[foot];
    if (flying && progress(flying, now) < TRAVEL.to) return false;
    const from = { ...this.stance[foot] };
    const toX = this.placeFor(booked, { front: this.heading('front'), rear: this.heading('rear') });
    const end = now + Math.max(booked.end - booked.start, Math.abs(toX - from.x) * QUICKEST_STRIDE);
    this.busyUntil = Math.max(this.busyUntil, mix(now, end, TRAVEL.to));
    this.latest = this.flights[foot] = { ...booked, start: Math.max(now, booked.start), end, from, toX };
    this.begun.push(booked);
    return true;
  }

  /** Moves a foot along its stride, and returns how far that makes the body bob. */
  private fly(limb: Limb, now: number, tempiPerTick: number): number {
    const flight = this.flights[limb];
    if (!flight) return 0;
    const u = progress(flight, now);
    this.footOn(flight, now, this.stance[limb]);
    if (u >= TRAVEL.to && progress(flight, now - tempiPerTick) < TRAVEL.to) this.landed.push(limb);
    if (u >= endOf(flight.stride)) this.flights[limb] = null;
    return flight.bounce * arch(u);
  }

  private footOn(flight: Flight, time: number, foot: Foot): Foot {
    const { stride, from } = flight;
    const u = progress(flight, time);
    const share = clamp((u - TRAVEL.from) / (TRAVEL.to - TRAVEL.from));
    const gone = ease(thrown(share, stride.kick));
    foot.x = mix(from.x, flight.toX, gone);
    foot.z = mix(from.z, (stride.aside ?? 0) * this.size, gone);
    foot.turn = mix(from.turn, stride.turn ?? GUARD_TURN[stride.foot], gone);
    // A kick is highest early, and then skims.
    foot.lift = arch(thrown(u / TRAVEL.to, stride.kick)) * (stride.lift ?? USUAL_LIFT) * this.size;
    const pitched = (stride.pitch ?? 0) * ease((endOf(stride) - u) / PITCHES_OVER);
    foot.pitch = mix(from.pitch, pitched, ease(u / PITCHES_OVER));
    return foot;
  }
}

const isStepping = (kind: StrideKind): boolean => kind === 'step' || kind === 'approach';

/** Notes which strides carry the fencer forward or back, and which runs on into an attack. */
function markOpenings(strides: readonly Booked[], { recovers }: Steps, kind: StrideKind): void {
  const [first, last] = [strides[0], strides.at(-1)];
  if (!first || !last) return;
  if (kind === 'lunge') first.opensWith = 'lunge';
  if (!isStepping(kind)) return;
  for (const booked of strides) {
    const { foot, opens } = booked.stride;
    if (foot === 'front' ? opens > 0 : opens < -SPREAD.guard) booked.opensWith = foot === 'front' ? 'step' : 'crossing';
    else if (foot === 'rear' ? opens > 0 : opens < -SPREAD.guard) booked.givesGround = true;
  }
  // A recovery made by bringing the rear foot up is a step forward.
  if (recovers && first.stride.foot === 'rear') first.opensWith = 'step';
  last.runsOn = kind === 'approach';
}

const progress = ({ start, end }: Flight, time: number): number => Math.max(0, (time - start) / (end - start));
const thrown = (share: number, kick = 0): number => share + kick * share * Math.max(0, 1 - share);
/** The progress at which the foot is flat. */
const endOf = ({ kick }: Stride): number => (kick ? 1 + HEEL_FIRST : 1);
const landingOf = ({ start, end }: Booked): number => mix(start, end, TRAVEL.to);

const footfallOf = (booked: Booked, x: number): Footfall => ({
  foot: booked.stride.foot,
  leaves: booked.start,
  lands: landingOf(booked),
  x,
  settles: booked.settles,
  runsOn: Boolean(booked.runsOn),
  dragged: Boolean(booked.stride.dragged),
});
