// A march is booked a step at a time, since the opponent may give ground. It goes on until its finish will reach, or
// for as many steps as were asked for.
import { travelOf, type Steps } from '../body/footwork.ts';
import { clamp } from '../math/scalar.ts';
import { marchingStep } from '../moves/steps.ts';
import type { Footing } from '../tactics/delivery.ts';
import type { Fencer } from './fencer.ts';
import { groundFor } from './measure.ts';
import { armLeadOf, type ResolvedAction } from './resolve.ts';

/** In tempi. The next step is chosen this long before the last ends, so that the body runs on into it. */
const CHOSEN_BEFORE = 0.4;
/** The lunge leaves this long before the last step ends. */
const LUNGE_OVERLAP = 0.08;
/** A step is fitted to the distance between these shares of its length. */
const FITS = { least: 0.5, most: 1.2 } as const;
/** An opponent who is giving ground is expected to keep it up for this many tempi. */
const KEEPS_GOING = 1;
/** More than the piste has room for. */
const MOST_STEPS = 40;

export class March {
  /** When the blade work is to start; Infinity until the finish is in sight. */
  armAt = Infinity;
  private taken = 0;
  private over = false;

  /** It sets `footing.from` as it goes. `next` is when the first step starts. */
  constructor(
    private readonly me: Fencer,
    private readonly resolved: ResolvedAction,
    private readonly footing: Footing,
    private next: number,
  ) {
    footing.from = Infinity;
  }

  /** Books the next step, if it is time to. */
  goOn(): void {
    const { me, resolved, footing } = this;
    const { dials } = resolved;
    if (this.over || me.now < this.next - CHOSEN_BEFORE) return;
    const ground = (groundFor(me, resolved) - Math.min(0, me.foe.legs.stance.speed) * KEEPS_GOING) / me.size;
    const left = dials.steps ? dials.steps - this.taken : this.stepsFor(ground);
    const rest = Array.from({ length: left }, (_, n) => this.step(n, left));
    const fit = clamp(ground / this.travel(rest), FITS.least, FITS.most);
    const [step = this.step(0, 1)] = rest;
    // Only the last two are fitted: a step that is further out would be lengthened for nothing.
    const gait = left > 2 ? dials : { ...dials, step: dials.step * fit };
    me.legs.book(step, this.next, gait, 'approach');
    footing.from = this.next + rest.reduce((sum, { lasts }) => sum + lasts, 0) * dials.footTime - LUNGE_OVERLAP;
    this.armAt = footing.from - armLeadOf(resolved);
    this.next += step.lasts * dials.footTime;
    this.taken++;
    this.over = left === 1;
  }

  /** The finish is made from wherever the march has got to. */
  stop(): void {
    if (this.over) return;
    this.over = true;
    this.footing.from = Math.min(this.footing.from, this.next);
    this.armAt = Math.min(this.armAt, this.me.now);
  }

  /** The `n`th step from here, of so many that are left. */
  private step(n: number, left: number): Steps {
    const { feet, dials } = this.resolved;
    return (n === left - 1 && feet?.march?.last) || marchingStep(this.taken + n, dials.steps);
  }

  private travel(steps: readonly Steps[]): number {
    return steps.reduce((sum, step) => sum + travelOf(step, this.resolved.dials.step), 0);
  }

  private stepsFor(ground: number): number {
    let [left, covered] = [1, this.travel([this.step(0, 0)])];
    const stretch = (): number => (FITS.most - 1) * this.travel([this.step(left - 1, 0)]);
    while (covered + stretch() < ground && this.taken + left < MOST_STEPS)
      covered += this.travel([this.step(left++, 0)]);
    return left;
  }
}
