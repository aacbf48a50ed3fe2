// Phrase Mode's steps for ground: one card closes the distance, and another gives way until its blade work is due.
import { STEP_LENGTH } from '../moves/steps.ts';
import { thrustOf } from '../sense/intent.ts';
import { feetReadyAt } from '../step/readiness.ts';
import { otherSide, SIDES, type Side } from '../phrase/terms.ts';
import { isMarching, yields, type Card } from './cards.ts';
import type { Exchange } from './exchange.ts';
import { ROOM, roomOf } from './ground.ts';
import { stepToward } from './repertoire.ts';

/** Closing the distance stops this far inside a lunge, in metres. */
const IN_MEASURE = 0.06;
/** In metres: one who gives way does so from this far beyond a lunge, and goes this far before both choose again. */
const GIVING = { from: 1.1, most: 1.8 } as const;
/** A fencer is coming on at this many metres a tempo. */
const COMING = 0.05;

export class SliceFeet {
  readonly closing: Record<Side, boolean> = { left: false, right: false };
  /** The room at which one who gives way will stop; null for one who does not. */
  private readonly stopsAt: Record<Side, number | null> = { left: null, right: null };

  constructor(private readonly exchange: Exchange) {}

  take(side: Side, card: Card): void {
    this.closing[side] = Boolean(card.closes);
    this.stopsAt[side] = yields(card) ? roomOf(this.exchange.stepper[side]) - GIVING.most : null;
  }

  /** Call it before each tick. */
  act(): void {
    const { exchange, closing, stopsAt } = this;
    const closers = SIDES.filter((side) => closing[side]).length;
    if (!closers && stopsAt.left === null && stopsAt.right === null) return;
    const { settledMeasure, stepper } = exchange;
    for (const side of SIDES) {
      const me = stepper[side];
      const beyond = settledMeasure - stepper.reaches[side].lunge;
      const attacked = thrustOf(me.foe)?.held === false;
      if (attacked || beyond + IN_MEASURE <= 0 || isMarching(me.foe)) closing[side] = false;
      if (attacked || me.intent?.kind === 'thrust') stopsAt[side] = null;
      if (stepper.now < feetReadyAt(me) || exchange.commanded(side)) continue;
      if (closing[side]) exchange.play(side, stepToward(Math.min(STEP_LENGTH, (beyond + IN_MEASURE) / closers)), 'far');
      else if (beyond < GIVING.from) this.giveWay(side);
    }
  }

  /** Gives ground while the other closes, and then both choose again. Against a march, it goes on giving ground. */
  private giveWay(side: Side): void {
    const { exchange } = this;
    const me = exchange.stepper[side];
    const stopsAt = this.stopsAt[side];
    if (stopsAt === null || me.foe.legs.stance.speed < COMING || roomOf(me) < ROOM.kept) return;
    if (roomOf(me) > stopsAt || isMarching(me.foe)) exchange.play(side, stepToward(-STEP_LENGTH), 'far');
    else this.closing[otherSide(side)] = false;
  }
}
