// The body's weight. The legs drive the pelvis, but the floor can push the centre of mass only so hard, and nothing
// pulls it down faster than gravity. Lengths are in metres in the fencer's own frame, and speeds in metres a tempo.
import { clamp, mix, signOf } from '../math/scalar.ts';
import { TICKS_PER_SECOND } from '../phrase/terms.ts';
import type { Points } from './rig.ts';
import { HORIZON, type Waypoint } from './way.ts';

/** In metres a second squared. It is the one thing that does not go by the tempo. */
const GRAVITY = 9.81;
/**
 * The hardest that the legs push along the piste and up, in metres a tempo squared for 1.78 m: 1.4 and 1.9 g at the
 * usual tempo. A fencer with a quicker tempo is taken to be that much stronger.
 */
const PUSH = { along: 1.25, up: 1.7 } as const;
/**
 * Along the piste: the tempi that a push takes to build and too much speed to be checked, the share of the push that
 * can be counted on to brake, and the top speed for legs of any length, which is 3.8 m/s at the usual tempo.
 */
const TRAVEL = { builds: 0.05, checks: 0.07, brakes: 0.66, fastest: 1.14 } as const;
/** Near its height the pelvis closes this many times the gap in a tempo. It brakes with this share of what it has. */
const HEIGHT = { rate: 11, brakes: 0.75, fastestRise: 0.5 } as const;
/** The share of the body's mass that moves with the pelvis while the feet stay. */
const CARRIED = 0.85;
/** A correction under this many metres is not worth posing the body again for. */
const NEGLIGIBLE = 1e-5;

/** Dempster's shares of the body's mass, each segment's halved between its ends. The weapon arm is put at its shoulder. */
const SHARES = {
  head: 0.081,
  trunk: 0.2485,
  arm: 0.05,
  shoulder: 0.014,
  elbow: 0.025,
  wrist: 0.011,
  hip: 0.05,
  knee: 0.07325,
  ankle: 0.03775,
} as const;

const centreOf = (p: Points, axis: 0 | 1): number =>
  SHARES.head * p.head[axis] +
  SHARES.trunk * (p.pelvis[axis] + p.neck[axis]) +
  SHARES.arm * p.frontShoulder[axis] +
  SHARES.shoulder * p.rearShoulder[axis] +
  SHARES.elbow * p.rearElbow[axis] +
  SHARES.wrist * p.rearWrist[axis] +
  SHARES.hip * (p.frontHip[axis] + p.rearHip[axis]) +
  SHARES.knee * (p.frontKnee[axis] + p.rearKnee[axis]) +
  SHARES.ankle * (p.frontAnkle[axis] + p.rearAnkle[axis]);

/** The pelvis along one axis, and the last two places of the centre of mass. */
class Axis {
  speed = 0;
  private centre = NaN;
  private centreMoved = 0;

  constructor(public place: number) {}

  /** Holds the centre's change of speed in this tick between two bounds. Returns whether that moved the pelvis. */
  hold(centre: number, least: number, most: number, tempi: number): boolean {
    const change = centre - this.centre - this.centreMoved;
    const excess = (change - clamp(change, least * tempi * tempi, most * tempi * tempi)) / CARRIED;
    if (!(Math.abs(excess) > NEGLIGIBLE)) return false;
    this.place -= excess;
    this.speed -= excess / tempi;
    return true;
  }

  /** The legs may not have let the pelvis get as far as it was sent. */
  settle(place: number, centre: number, tempi: number): void {
    this.speed += (place - this.place) / tempi;
    this.place = place;
    this.centreMoved = centre - this.centre || 0;
    this.centre = centre;
  }
}

/** In metres a tempo squared. */
export const gravityAt = (tempiPerTick: number): number =>
  GRAVITY / (tempiPerTick * TICKS_PER_SECOND) / (tempiPerTick * TICKS_PER_SECOND);

export class Mass {
  readonly along: Axis;
  readonly up: Axis;
  /** What the legs are pushing with along the piste, as a share of the most that they can. */
  effort = 0;

  constructor(
    private readonly size: number,
    x: number,
    y: number,
  ) {
    this.along = new Axis(x);
    this.up = new Axis(y);
  }

  /** Pushes so as to pass the waypoint at its time and speed, by the path that changes the push most evenly. */
  travel({ x, at, speed }: Waypoint, now: number, tempi: number): void {
    const { along } = this;
    const left = Math.max(at - now, HORIZON);
    const gap = x - along.place;
    const most = PUSH.along * this.size;
    // A fencer who cannot be there in time comes late, and never goes too fast to stop.
    const safe = Math.min(Math.sqrt(speed * speed + 2 * TRAVEL.brakes * most * Math.abs(gap)), TRAVEL.fastest);
    const even = ((6 * gap) / left - 4 * along.speed - 2 * speed) / left;
    const way = signOf(gap);
    const wanted = way * Math.min(way * even, (safe - way * along.speed) / TRAVEL.checks);
    this.effort = mix(this.effort, clamp(wanted / most, -1, 1), clamp(tempi / TRAVEL.builds));
    // Left alone, a dying motion sinks into denormal numbers, which are slow.
    if (Math.abs(this.effort) + Math.abs(along.speed) < 1e-9) this.effort = along.speed = 0;
    along.speed += this.effort * most * tempi;
    along.place += along.speed * tempi;
  }

  /** Makes for a height as fast as it can and still stop there. */
  stand(height: number, tempi: number): void {
    const { up } = this;
    const [gravity, push] = [gravityAt(tempi), PUSH.up * this.size];
    const gap = Math.abs(height - up.place);
    const rises = height > up.place;
    const fastest = Math.min(HEIGHT.rate * gap, Math.sqrt(2 * HEIGHT.brakes * (rises ? gravity : push) * gap));
    const wanted = rises ? Math.min(fastest, HEIGHT.fastestRise) : -fastest;
    up.speed = clamp(wanted, up.speed - gravity * tempi, up.speed + push * tempi);
    up.place += up.speed * tempi;
  }

  /** A limb that is thrown takes its share of the push. Returns whether that leaves the pelvis somewhere else. */
  bear(points: Points, tempi: number): boolean {
    const most = PUSH.along * this.size;
    const pushed = this.along.hold(centreOf(points, 0), -most, most, tempi);
    return this.up.hold(centreOf(points, 1), -gravityAt(tempi), Infinity, tempi) || pushed;
  }

  settle(points: Points, tempi: number): void {
    this.along.settle(points.pelvis[0], centreOf(points, 0), tempi);
    this.up.settle(points.pelvis[1], centreOf(points, 1), tempi);
  }
}
