// What the feet do, and where a fencer stands on the piste and beside the other.
import { LIMBS } from '../body/rig.ts';
import { Approach, approach } from '../math/segments.ts';
import type { PhraseEvent } from '../phrase/events.ts';
import { PISTE } from '../phrase/terms.ts';
import type { FencerView } from './views.ts';

/**
 * In metres. The feet are not looked at until the pelvis is this near the end line, or this far off the centre line.
 */
const NEAR_EDGE = { end: 1, side: 0.3 } as const;
/** A heel under this many metres is on the floor. */
const GROUNDED = 0.01;
/** In metres that this fencer's pelvis is ahead of the other's: far enough to have passed, and too far off to touch. */
const AHEAD = { passed: 0.15, clear: -1 } as const;
/** Two spines nearer than this many metres are in contact, for 1.78 m. */
const BODY_CONTACT = 0.3;

const scratch = new Approach();

function isOffEnd({ points, facing }: FencerView): boolean {
  const end = PISTE.length / 2;
  return (
    points.pelvis[0] * facing < NEAR_EDGE.end - end &&
    LIMBS.every((limb) => Math.max(points[`${limb}Heel`][0] * facing, points[`${limb}Toe`][0] * facing) < -end)
  );
}

function feetOffSide({ points }: FencerView): number {
  if (Math.abs(points.pelvis[2]) <= NEAR_EDGE.side) return 0;
  return LIMBS.filter(
    (limb) =>
      points[`${limb}Heel`][1] < GROUNDED &&
      Math.min(Math.abs(points[`${limb}Heel`][2]), Math.abs(points[`${limb}Toe`][2])) > PISTE.width / 2,
  ).length;
}

type Halt = 'off-end' | 'pass' | 'body-contact';

export class GroundSensor {
  private readonly holding = new Set<Halt>();
  private feetOff = 0;
  private dodging = false;

  constructor(
    private readonly me: FencerView,
    private readonly emit: (event: PhraseEvent) => void,
  ) {}

  read(tick: number): void {
    this.readFeet(tick);
    this.readPlace(tick);
  }

  private readFeet(tick: number): void {
    const { side, legs, footwork } = this.me;
    if (footwork.dodging && !this.dodging) this.emit({ tick, side, type: 'dodge' });
    this.dodging = footwork.dodging;
    for (const { opensWith, givesGround } of legs.begun) {
      if (givesGround && !this.dodging) this.emit({ tick, side, type: 'retreat' });
      else if (opensWith === 'lunge') this.emit({ tick, side, type: 'lunge' });
      else if (opensWith) this.emit({ tick, side, type: 'step', ...(opensWith === 'crossing' && { crossing: true }) });
    }
    for (const foot of legs.landed) this.emit({ tick, side, type: 'footfall', foot });
  }

  private readPlace(tick: number): void {
    const { me } = this;
    const { points, foe, facing } = me;
    const ahead = (points.pelvis[0] - foe.points.pelvis[0]) * facing;
    // Whoever is moving faster toward the other did it.
    const active = me.speed[0] * facing >= foe.speed[0] * foe.facing;
    const touching =
      ahead > AHEAD.clear &&
      approach(points.pelvis, points.neck, foe.points.pelvis, foe.points.neck, scratch) <
        (BODY_CONTACT * (me.size + foe.size)) / 2;
    this.report(tick, 'off-end', isOffEnd(me), true);
    const feetOff = feetOffSide(me);
    if (feetOff > this.feetOff)
      this.emit({ tick, side: me.side, type: 'off-side', ...(feetOff === LIMBS.length && { both: true }) });
    this.feetOff = feetOff;
    this.report(tick, 'pass', ahead > AHEAD.passed, active);
    this.report(tick, 'body-contact', touching, active);
  }

  /** Reports a state when it begins, if it is this fencer's `own` doing. */
  private report(tick: number, type: Halt, holds: boolean, own: boolean): void {
    if (!holds) return void (this.holding.size && this.holding.delete(type));
    if (this.holding.has(type)) return;
    this.holding.add(type);
    if (own) this.emit({ tick, side: this.me.side, type });
  }
}
