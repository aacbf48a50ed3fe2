// Tempo Mode's eyes. A fencer sees where the other was a reaction ago, and allows for the other's speed.
import { holdsLine } from '../sense/intent.ts';
import { measureOf } from '../sense/pose.ts';
import { TICKS_PER_SECOND } from '../phrase/terms.ts';
import type { ReadonlyFencer } from '../step/views.ts';
import { isMarching } from './cards.ts';

/** In ticks: how much of the past is kept, and over how long a speed is judged. */
const KEPT = 128;
const JUDGED_OVER = 36;
/** A fencer is coming on, or going away, at this many metres a tick. */
const MOVING = 0.004;

/** A reaction in ticks, no longer than the past that is kept. */
export const reactionTicks = (seconds: number): number =>
  Math.min(Math.round(seconds * TICKS_PER_SECOND), KEPT - JUDGED_OVER - 1);

export class Sight {
  /** Where the other's pelvis has been, by tick. */
  private readonly track = new Float64Array(KEPT);
  private tick = 0;
  /** The last ticks at which the other held no line, and was not marching. */
  private lineSince = 0;
  private marchSince = 0;

  /** `delay` is the age in ticks of what the fencer sees. */
  constructor(
    private readonly me: ReadonlyFencer,
    public delay: number,
  ) {
    this.track.fill(me.foe.points.pelvis[0]);
  }

  get comesOn(): boolean {
    return this.pace > MOVING;
  }

  get goesAway(): boolean {
    return this.pace < -MOVING;
  }

  get seesLine(): boolean {
    return this.tick > this.lineSince + this.delay;
  }

  /** The fencer has seen, on this very tick, that the other is on the march. */
  get spotsMarch(): boolean {
    return this.tick === this.marchSince + this.delay;
  }

  /** The measure as this fencer judges it, from the other's last seen place and speed. */
  get measure(): number {
    const { me } = this;
    const unseen = (this.sighted(0) - me.foe.points.pelvis[0]) * me.facing;
    return measureOf(me) + unseen - this.pace * this.delay;
  }

  /** Call it before each tick. */
  look(tick: number): void {
    const { foe } = this.me;
    this.tick = tick;
    this.track[tick % KEPT] = foe.points.pelvis[0];
    if (!holdsLine(foe)) this.lineSince = tick;
    if (!isMarching(foe)) this.marchSince = tick;
  }

  /** How fast the other seems to be coming, in metres a tick. */
  private get pace(): number {
    return ((this.sighted(JUDGED_OVER) - this.sighted(0)) * this.me.facing) / JUDGED_OVER;
  }

  /** Where the other's pelvis was, so many ticks before the last that has been seen. */
  private sighted(ago: number): number {
    return this.track[(this.tick - this.delay - ago + KEPT) % KEPT] as number;
  }
}
