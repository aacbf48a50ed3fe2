// How the body is carried over its feet: the pelvis by its mass, and the trunk, the head and the free arm after it.
import { clamp, mix, ramp, sine } from '../math/scalar.ts';
import { Pendulum, Spring } from '../math/spring.ts';
import { SPREAD, type Posture } from './footwork.ts';
import type { Legs } from './legs.ts';
import { Mass } from './mass.ts';
import type { Points } from './rig.ts';
import { highestPelvis, poseBody } from './skeleton.ts';
import { GUARD_HEIGHT, MOST_REACH, PELVIS_INSIDE, TRUNK_REACH, UPRIGHT } from './stance.ts';

/** A guard breathes: this many metres, once in this many tempi. */
const BREATH = { depth: 0.004, tempi: 7 } as const;
/** In radians a tempo. */
const STIFFNESS = { posture: 5.6, reach: 8, swing: 8, aside: 14 } as const;
/** The pelvis is brought down for where it and the feet will be this many tempi on. */
const SINKS_AHEAD = 0.15;
/** The legs bring it no lower than this many metres: a foot that is left further behind comes off the floor. */
const DEEPEST = 0.555;
/** Over these spreads a lunge becomes so deep that it has no more to give. */
const DEEP_LUNGE = { from: 1, over: 0.25 } as const;
/** The free arm is thrown back as the feet open past the guard by this much, over this much more. */
const FREE_ARM = {
  from: 0.05,
  over: 0.42,
  /** Its share of the swing: in any lunge, for each unit of reach in one, and for each unit with the feet on guard. */
  lunged: 0.15,
  reaching: 1.3,
  standing: 0.2,
  /** It also goes back, clear of the rear thigh, as the fencer squats by these many metres. */
  squatting: { from: 0.2, over: 0.2 },
} as const;
/**
 * What hangs on the pelvis is left behind by a push, and swings on when it stops. Each has its lag under the hardest
 * push (degrees; metres for the hand), its stiffness in radians a tempo, and its damping.
 */
const LAGS = {
  trunk: { most: 2.5, rate: 6, damping: 0.6 },
  head: { most: 6, rate: 5, damping: 0.5 },
  hand: { most: 0.2, rate: 2.6, damping: 0.35 },
} as const;

/** What a fencer does with the body besides footwork. */
export interface Bearing extends Pick<Posture, 'crouch' | 'lean' | 'profile' | 'heels'> {
  /** How far the trunk is put into a thrust: 0 on guard, 1 in a lunge. */
  reach: number;
  /** Degrees that the head is bowed. */
  nod: number;
}

const POSTURE_PARTS = Object.keys(UPRIGHT) as (keyof Posture)[];
const isStirring = ({ value, speed }: Spring): boolean => value !== 0 || speed !== 0;

export class Carriage {
  private readonly mass: Mass;
  private readonly springs = POSTURE_PARTS.map(() => new Spring());
  private readonly crouch = this.springs[POSTURE_PARTS.indexOf('crouch')] as Spring;
  private readonly aside: Spring;
  private readonly reach = new Spring();
  private readonly swing = new Spring();
  private readonly trunk = new Pendulum(LAGS.trunk.damping);
  private readonly head = new Pendulum(LAGS.head.damping);
  private readonly hand = new Pendulum(LAGS.hand.damping);

  constructor(
    private readonly legs: Legs,
    private readonly size: number,
  ) {
    const { pelvisX, pelvisY, pelvisZ } = legs.stance;
    this.mass = new Mass(size, pelvisX, pelvisY);
    this.aside = new Spring(pelvisZ);
  }

  /** Moves the body on by a tick of so many `tempi`, and gives its joints in the fencer's own frame. */
  advanceTo(now: number, tempi: number, bearing: Bearing): Points {
    const { mass } = this;
    this.hold(bearing, tempi);
    this.drive(now, tempi, bearing);
    this.trail(bearing, tempi);
    let points = this.pose();
    if (mass.bear(points, tempi)) points = this.pose();
    mass.settle(points, tempi);
    return points;
  }

  private pose(): Points {
    const { stance } = this.legs;
    stance.pelvisX = this.mass.along.place;
    stance.pelvisY = this.mass.up.place;
    stance.speed = this.mass.along.speed;
    return poseBody(stance, this.size);
  }

  private hold({ reach, crouch, lean, profile, heels }: Bearing, tempi: number): void {
    const { stance, posture, bob } = this.legs;
    const wanted =
      crouch || lean || profile || bob
        ? {
            ...posture,
            crouch: posture.crouch + crouch - bob,
            lean: posture.lean + lean,
            profile: posture.profile + profile,
            heels,
          }
        : posture;
    // Most of the time the fencer is upright and at rest, and no part has anywhere to go.
    if (wanted !== UPRIGHT || this.springs.some(isStirring))
      POSTURE_PARTS.forEach((part, i) => {
        stance.posture[part] = this.springs[i]?.follow(wanted[part], STIFFNESS.posture * tempi) ?? 0;
      });
    stance.strain = this.reach.follow(reach, STIFFNESS.reach * tempi);
    stance.reach = Math.min(stance.strain, MOST_REACH);
  }

  private drive(now: number, tempi: number, { reach }: Bearing): void {
    const { legs, mass, size } = this;
    const { stance } = legs;
    const ahead = legs.feetAt(now + SINKS_AHEAD);
    const spread = (ahead.front.x - ahead.rear.x) / size;
    const strained = Math.max(0, reach - MOST_REACH) * TRUNK_REACH * (1 - ramp(spread, DEEP_LUNGE));
    const way = legs.way(now);
    way.x += strained * size;
    mass.travel(way, now, tempi);

    const { place, speed } = mass.along;
    const coming = place + speed * SINKS_AHEAD;
    const stopsShort = !way.speed && (way.x - place) * (way.x - coming) < 0;
    const x = stopsShort ? way.x : coming;
    const breath = BREATH.depth * sine((360 * now) / BREATH.tempi);
    const height = (GUARD_HEIGHT - stance.posture.crouch) * size + breath;
    const highest = Math.max(highestPelvis(stance, ahead, x, size), DEEPEST * size);
    mass.stand(Math.min(height, highest), tempi);
    // The body comes up from wherever the legs have brought it down to.
    if (highest < height) this.crouch.value += (height - highest) / size;

    const middle = (ahead.front.z + ahead.rear.z) / 2 + (stance.posture.sway - PELVIS_INSIDE) * size;
    stance.pelvisZ = this.aside.follow(middle, STIFFNESS.aside * tempi);
    const lunged = clamp((Math.abs(spread) - SPREAD.guard - FREE_ARM.from) / FREE_ARM.over);
    stance.swing = this.swing.follow(
      Math.max(
        lunged * clamp(FREE_ARM.lunged + FREE_ARM.reaching * reach),
        FREE_ARM.standing * stance.reach,
        ramp(stance.posture.crouch, FREE_ARM.squatting),
      ),
      STIFFNESS.swing * tempi,
    );
  }

  private trail({ nod }: Bearing, tempi: number): void {
    const { effort } = this.mass;
    const { lag, swing } = this.legs.stance;
    lag.trunk = this.trunk.follow(-effort * LAGS.trunk.most, LAGS.trunk.rate * tempi);
    lag.head = this.head.follow(nod - effort * LAGS.head.most, LAGS.head.rate * tempi);
    // An arm that is thrown back is held there, and no longer hangs.
    lag.hand = this.hand.follow(mix(-effort * LAGS.hand.most, 0, swing), LAGS.hand.rate * tempi);
  }
}
