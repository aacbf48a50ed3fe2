// A preparation as it is fenced in real time, a step at a time.
import { clamp } from '../math/scalar.ts';
import { STEP_LENGTH } from '../moves/steps.ts';
import type { Action } from '../phrase/phrase.ts';
import { TICKS_PER_SECOND } from '../phrase/terms.ts';
import type { ReadonlyFencer } from '../step/views.ts';
import { ROOM, roomOf, toCome, type Preparation } from './ground.ts';
import { stepToward } from './repertoire.ts';
import type { Sight } from './sight.ts';

/**
 * In metres: the error in distance that a fencer puts up with, how far they go in and out round it, and how near to a
 * lunge the other may come before something has to be done.
 */
const SLACK = 0.1;
const SWAY = 0.2;
const TOO_NEAR = 0;

/**
 * The fencer makes a `stand` or goes to `attack` with a card, or else prepares again after being `driven` back or left
 * in a `lull`.
 */
export type Upshot = 'stand' | 'attack' | 'driven' | 'lull';

export class Manoeuvre {
  /** The most room that the fencer has had, and the most ground lost from there or won, in metres. */
  private furthest: number;
  private moved = 0;
  /** The ticks at which the fencer came to the chosen distance, and at which ground last changed hands. */
  private arrivedAt: number;
  private hasArrived = false;
  private stirredAt: number;
  private sway = 0;

  constructor(
    private readonly me: ReadonlyFencer,
    private readonly sight: Sight,
    readonly preparation: Preparation,
    began: number,
  ) {
    this.furthest = roomOf(me);
    this.stirredAt = this.arrivedAt = began;
  }

  /** What comes of it, or null while it goes on. `beyond` is the metres by which the other is beyond a lunge. */
  upshot(tick: number, beyond: number): Upshot | null {
    const { me } = this;
    const { tack, gap, gives, keeps, seconds, waits, insists } = this.preparation;
    const room = roomOf(me);
    this.note(tick, beyond);
    const isSpent = tick > this.arrivedAt + seconds * TICKS_PER_SECOND;
    const isStuck = tick > this.stirredAt + waits * TICKS_PER_SECOND;
    const isDriven = this.furthest - room > gives;
    const isCaught = this.isCaught(beyond);
    if (tack === 'press') {
      const hasCornered = beyond < gap && roomOf(me.foe) < ROOM.cornered;
      if (isCaught || isSpent || hasCornered || (isStuck && insists)) return 'attack';
      return isDriven || isStuck ? 'driven' : null;
    }
    if (isCaught && this.preparation.seizes) return 'attack';
    if (isCaught || (room < keeps && beyond < gap)) return 'stand';
    if (isDriven) return tack === 'give' ? 'stand' : 'driven';
    return isSpent || isStuck ? 'lull' : null;
  }

  /** The other is stepping into this fencer's distance. */
  isCaught(beyond: number): boolean {
    return beyond - toCome(this.me) < TOO_NEAR && this.sight.comesOn;
  }

  /** The next step, if one is needed. Each goes a little too far, so that the fencer is never still for long. */
  step(beyond: number): Action | null {
    const { tack, gap, keeps } = this.preparation;
    const off = beyond - toCome(this.me) - gap + this.sway;
    if (off < 0 ? roomOf(this.me) < keeps : tack === 'give' && !this.hasArrived) return null;
    if (Math.abs(off) < SLACK) {
      this.sway = this.sway > 0 ? -SWAY : SWAY;
      return null;
    }
    // While the ground is going one way, the fencer pauses rather than step against it.
    if (tack === 'press' ? off < 0 && this.sight.goesAway : tack === 'give' && off > 0 && this.sight.comesOn)
      return null;
    // Only one who is pressing the other back takes long steps.
    const follows = tack === 'press' && this.sight.goesAway;
    return stepToward(clamp(off, -STEP_LENGTH, follows ? Infinity : STEP_LENGTH));
  }

  private note(tick: number, beyond: number): void {
    const { tack, gap } = this.preparation;
    const room = roomOf(this.me);
    this.furthest = Math.max(this.furthest, room);
    const moved = tack === 'press' ? this.furthest : this.furthest - room;
    this.hasArrived ||= beyond < gap + 2 * SWAY;
    const isNearing = !this.hasArrived && (tack !== 'give' || this.sight.comesOn);
    if (isNearing) this.arrivedAt = tick;
    if (moved > this.moved + SLACK || isNearing) [this.stirredAt, this.moved] = [tick, moved];
  }
}
