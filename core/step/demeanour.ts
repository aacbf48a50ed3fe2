// What a fencer does that is no action: keeping alive in preparation, and flinching when hit. The life is seeded, and
// gives way to either fencer's blade work, so it is never an extension and never decides a parry.
import type { Bearing } from '../body/carriage.ts';
import { SPREAD } from '../body/footwork.ts';
import { Chance } from '../math/chance.ts';
import { cosine, fall, mix, ramp } from '../math/scalar.ts';
import { Spring } from '../math/spring.ts';
import { add, along, unit } from '../math/vector.ts';
import { meansToHit, NEVER } from '../sense/intent.ts';
import { measureOf } from '../sense/pose.ts';
import type { FencerView } from '../sense/views.ts';
import type { Steering } from '../tactics/steering.ts';

type Range = readonly [least: number, most: number];

// Lengths are in metres for 1.78 m, angles in degrees and times in tempi. Each range is drawn from afresh.

/** A bounce: its time, about 2.2 to the second; how far the legs are asked to bend; and the heels' rise for each metre. */
const BOUNCE = { lasts: [1.3, 1.75], depth: [0.06, 0.13], low: 0.35, heels: 260 } as const;
/** A way of standing is kept this long. The hand goes back, up and out from the guard, and the blade climbs and leans. */
const MANNER = {
  kept: [1.3, 3],
  lean: [4, 11],
  back: [0, 0.17],
  up: [-0.2, 0.08],
  out: [-0.07, 0.17],
  climb: [-0.55, 0.4],
  aside: [-0.12, 0.25],
} as const satisfies Record<string, Range>;
/** The hand wanders this share as far in lunging distance, and in full over these metres of measure. */
const WARY = { share: 0.35, measure: { from: 2.2, over: 0.7 } } as const;
/** Multiplies the length of a plain step. */
const STEP: Range = [0.8, 1.45];
/** In radians a tempo: life comes on, and is stilled; the hand drifts. */
const STIFFNESS = { wakes: 3, stills: 10, drifts: 2.6 } as const;
/** A fencer who is hit shrinks from the point and bows the head, less so in the middle of their own thrust. */
const FLINCH = {
  comes: { from: 0.1, over: 0.3 },
  goes: { until: 2.6, over: 1.6 },
  lean: -9,
  crouch: 0.025,
  profile: -10,
  nod: 20,
  thrusting: 0.15,
} as const;

const WANDERS = ['back', 'up', 'out', 'climb', 'aside'] as const;

export class Demeanour {
  /** The stepper sets this. */
  hitAt = NEVER;
  private chance: Chance | null = null;
  private resting = false;
  private readonly life = new Spring();
  private readonly hand = WANDERS.map(() => new Spring());
  private bounce = { start: 0, lasts: 0, depth: 0 };
  private manner = { until: 0, lean: 0, hand: WANDERS.map(() => 0) };

  constructor(private readonly me: FencerView) {}

  /** From here on the fencer prepares as in a bout. */
  wake(seed: string | number): void {
    this.chance ??= new Chance(seed, 'bounce');
    this.resting = false;
  }

  /** The phrase is over. */
  rest(): void {
    this.resting = true;
  }

  /** What to multiply the length of a plain step by. */
  drawStep(): number {
    return this.chance?.between(STEP) ?? 1;
  }

  /** Moves on by a tick of so many `tempi`. */
  bearing({ reach = 0, profile = 0 }: Steering, tempi: number): Bearing {
    const bearing = { reach, crouch: 0, lean: 0, profile, heels: 0, nod: 0 };
    if (this.chance) this.live(bearing, this.chance, tempi);
    if (this.hitAt !== NEVER) this.flinch(bearing);
    return bearing;
  }

  /** A guard with the wander of the hand added. */
  wander(guard: Steering): Steering {
    if (!this.chance) return guard;
    const { size } = this.me;
    const [back = 0, up = 0, out = 0, climb = 0, aside = 0] = this.hand.map(({ value }) => value);
    return { ...guard, hand: along(guard.hand, [-back, up, out], size), aim: add(unit(guard.aim), [0, climb, aside]) };
  }

  private get prepares(): boolean {
    const { intent, struck, spread, foe } = this.me;
    const halted = this.resting || this.hitAt !== NEVER || this.me.lastThrust?.outcome === 'hit';
    return !halted && (!intent || intent.kind === 'hold') && !struck && spread < SPREAD.lunged && !meansToHit(foe);
  }

  private live(bearing: Bearing, chance: Chance, tempi: number): void {
    const { me, prepares } = this;
    const { now } = me;
    const life = this.life.follow(Number(prepares), (prepares ? STIFFNESS.wakes : STIFFNESS.stills) * tempi);
    if (now >= this.bounce.start + this.bounce.lasts)
      this.bounce = { start: now, lasts: chance.between(BOUNCE.lasts), depth: chance.between(BOUNCE.depth) };
    if (now >= this.manner.until)
      this.manner = {
        until: now + chance.between(MANNER.kept),
        lean: chance.between(MANNER.lean),
        hand: WANDERS.map((part) => chance.between(MANNER[part])),
      };
    const { start, lasts, depth } = this.bounce;
    const sunk = life * depth * (BOUNCE.low - cosine((360 * (now - start)) / lasts) / 2 - BOUNCE.low / 2);
    bearing.crouch = sunk;
    bearing.heels = Math.max(0, -sunk) * BOUNCE.heels;
    bearing.lean = life * this.manner.lean;
    const freedom = life * mix(WARY.share, 1, ramp(measureOf(me), WARY.measure));
    const rate = (prepares ? STIFFNESS.drifts : STIFFNESS.stills) * tempi;
    this.hand.forEach((spring, i) => spring.follow((this.manner.hand[i] ?? 0) * freedom, rate));
  }

  private flinch(bearing: Bearing): void {
    const since = this.me.now - this.hitAt;
    const shown = ramp(since, FLINCH.comes) * fall(since, FLINCH.goes);
    const shrinks = shown * (this.me.intent?.kind === 'thrust' ? FLINCH.thrusting : 1);
    bearing.lean += FLINCH.lean * shrinks;
    bearing.crouch += FLINCH.crouch * shrinks;
    bearing.profile += FLINCH.profile * shrinks;
    bearing.nod += FLINCH.nod * shown;
  }
}
