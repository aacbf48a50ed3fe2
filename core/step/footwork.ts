// What a fencer's feet do unasked: they go back to guard, and keep the distance.
import { SPREAD, travelOf, type Footwork, type Steps } from '../body/footwork.ts';
import { pelvisAhead } from '../body/stance.ts';
import { clamp } from '../math/scalar.ts';
import { TRUE_DIALS } from '../moves/dials.ts';
import { advance, FORWARD_RECOVERY, RECOVERY, retreat, SETTLE } from '../moves/steps.ts';
import { NEVER } from '../sense/intent.ts';
import { PISTE } from '../phrase/terms.ts';
import type { Body } from './body.ts';
import type { ReadonlyFencer } from './views.ts';

/**
 * A fencer goes back to guard this many tempi after the footwork ends. The wait is fixed, since in a live bout nothing
 * says whether more actions will come.
 */
const RESTS_AFTER = 0.8;
/**
 * In keeping the distance: the tempi that a fencer waits for the first step, lags each one, and waits for the next; the
 * shortest step, and the piste that is kept behind, in metres; and the share of each step of a march that is given.
 */
const SHADOWING = { first: 2.5, lag: 0.5, next: 0.3, shortest: 0.2, room: 0.1, ofMarch: 0.45 } as const;
/** What the opponent foresees of this fencer's footwork. */
const FORESEEN = {
  /**
   * In tempi: a recovery, from this long before it is due to this long after, and nothing once the fencer has stood
   * this long.
   */
  before: 0.35,
  after: 0.1,
  still: 0.3,
  /** In metres: what the trunk adds to a recovery and to a lunge, and the most that the fencer will come or go. */
  trunkBack: 0.06,
  trunkForward: 0.05,
  most: 1.15,
} as const;

/** Times are tempi from the start of the phrase. */
export class FootworkState {
  /** The way back to guard, where it is not the usual one, and the earliest that it is taken. */
  private recovery: Steps | null = null;
  private restsAt = 0;
  /** Until then this fencer steps as the opponent does. */
  shadowsUntil = NEVER;
  dodgesSince = NEVER;

  constructor(private readonly body: Body) {}

  get dodging(): boolean {
    return this.dodgesSince !== NEVER;
  }

  /** The last footwork was to keep the distance. */
  get shadowed(): boolean {
    return this.shadowsUntil !== NEVER;
  }

  /** Takes note of footwork that has just been booked. */
  follow(feet: Footwork): void {
    const { now, legs } = this.body;
    this.recovery = feet.recovery ?? null;
    this.dodgesSince = feet.evades ? now : NEVER;
    this.shadowsUntil = feet.answers === 'distance' ? now + SHADOWING.first : NEVER;
    this.restsAt = Math.max(legs.busyUntil, now) + RESTS_AFTER;
  }

  restAt(time: number): void {
    this.restsAt = time;
  }

  stayUntil(time: number): void {
    this.restsAt = Math.max(this.restsAt, time);
  }

  stopShadowing(): void {
    this.shadowsUntil = NEVER;
  }

  /** The recovery that is needed before this footwork, if the fencer is not on guard. */
  recoveryBefore(feet: Footwork): Steps | null {
    const { spread } = this.body;
    if (spread <= SPREAD.crossed) return SETTLE;
    if (spread <= SPREAD.lunged && !this.dodging) return null;
    return this.recovery ?? (travelOf(feet) > 0 ? FORWARD_RECOVERY : RECOVERY);
  }

  /** Books the way back to guard, if it is time to. Returns whether it did. */
  returnToGuard(): boolean {
    const { body } = this;
    const { now, legs } = body;
    if (now < this.restsAt || now < legs.busyUntil || legs.endsOnGuard) return false;
    legs.book(this.recovery ?? (body.spread < SPREAD.lunged ? SETTLE : RECOVERY), now, TRUE_DIALS, 'recovery');
    this.recovery = null;
    this.dodgesSince = NEVER;
    return true;
  }

  /**
   * Answers each step that the opponent has just begun with one of the same length, or a shorter one against a march.
   */
  shadow(foe: ReadonlyFencer): void {
    const { now, legs, size } = this.body;
    if (now > this.shadowsUntil) return;
    for (const { stride, opensWith } of foe.legs.begun) {
      if (stride.opens <= 0 || opensWith === 'lunge' || stride.dragged) continue;
      const marches = foe.task?.resolved.feet?.march;
      // The defender gives ground to a march until its blade work starts, and must then answer that.
      if (marches && foe.task?.controller) continue;
      const share = marches ? SHADOWING.ofMarch : 1;
      const length = (Math.max(stride.opens * share, SHADOWING.shortest) * foe.size) / size;
      // A rehearsal stands far off the piste, and has all the room that it wants.
      const behind = legs.destination().rear + PISTE.length / 2;
      const room = behind < 0 ? Infinity : Math.max(0, behind - SHADOWING.room) / size;
      const step = stride.foot === 'front' ? retreat(Math.min(length, room)) : advance(length);
      legs.book(step, Math.max(now + SHADOWING.lag, legs.busyUntil), TRUE_DIALS);
      this.shadowsUntil = Math.max(legs.busyUntil, foe.legs.busyUntil) + SHADOWING.next;
    }
  }

  /**
   * How many metres this fencer is seen to have still to come. `intendedSpread` is that of a lunge that has not left.
   */
  travelToCome(armOut: boolean, intendedSpread: number): number {
    const { now, legs, size } = this.body;
    const { front, rear } = legs.destination();
    const lunged = (front - rear) / size;
    // A fencer who has lain in a lunge for a while is about to leave it.
    const due = now > this.restsAt - FORESEEN.before && now < this.restsAt + FORESEEN.after;
    if (armOut && due && now >= legs.busyUntil && lunged > SPREAD.guard && !this.recovery)
      return (pelvisAhead(SPREAD.guard) - pelvisAhead(lunged) - FORESEEN.trunkBack) * size;
    const spread = Math.max(lunged, intendedSpread);
    if (now >= legs.busyUntil + FORESEEN.still && spread <= lunged) return 0;
    const pelvis = rear + pelvisAhead(spread) * size;
    const trunk = spread > SPREAD.shortLunge ? FORESEEN.trunkForward * clamp(1 - legs.stance.reach) : 0;
    return clamp(pelvis - legs.stance.pelvisX + trunk, -FORESEEN.most, FORESEEN.most);
  }
}
