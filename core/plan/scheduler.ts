// Gives the stepper each written action on time. Unlike the stepper, it has read both scripts to the end.
import type { Cue } from '../moves/types.ts';
import type { Duration } from '../phrase/phrase.ts';
import { thrustOf } from '../sense/intent.ts';
import { defended } from '../step/cues.ts';
import { hasParried } from '../step/follow-ups.ts';
import { onTime, type Written } from '../step/on-time.ts';
import { startsOf, type ResolvedAction } from '../step/resolve.ts';
import type { Omission } from '../step/result.ts';
import type { Stepper } from '../step/stepper.ts';
import { otherSide, SIDES, TICKS_PER_SECOND, type Side } from '../phrase/terms.ts';
import { english, msg, type Message } from '../words/message.ts';

/** A written action, ready to be played. */
export interface Entry {
  resolved: ResolvedAction;
  /** Whether the fencer's attack is this action, or comes after nothing but preparations. */
  leadsToAttack: boolean;
  /** The tick that it must start on, where that is settled beforehand. `drifts` moves it with the action before. */
  fixed?: { tick: number; drifts: boolean; after: number };
  /** Ticks added to when it is on time. */
  delay: number;
}

/** When an action started, and which of the opponent's had started last. */
export interface Start {
  tick: number;
  answers: number;
}

const SECONDS_IN = { s: 1, ms: 0.001 } as const;

export const ticksOf = ({ amount, unit }: Duration, tempo: number): number =>
  Math.round(amount * TICKS_PER_SECOND * (unit === 'T' ? tempo : SECONDS_IN[unit]));

/** With both fencers still for this many tempi, a cue that has not come never will. */
const PATIENCE = 0.25;
/** Actions that wait on what is past are given up before those that wait on the opponent's next. */
const GIVEN_UP_FIRST: readonly Cue[] = ['parried', 'failed'];
/** Actions that need nothing from the opponent. */
const UNPROMPTED: readonly Cue[] = ['advance', 'attack', 'next', 'first', 'search'];

/** What is said of an action whose cue never came. */
const NO_CUE: Record<Cue, Message> = {
  next: msg('the action before it never ended'),
  first: msg('the action before it never ended'),
  attack: msg('the action before it never ended'),
  advance: msg('the opponent never came forward'),
  preparation: msg('the opponent made no preparation'),
  threat: msg('no thrust came for it to meet'),
  extension: msg('the opponent neither attacked nor prepared'),
  launch: msg('no attack came for it to avoid'),
  search: msg('the opponent never went for the blade'),
  taken: msg('the blade was never taken'),
  parried: msg('no parry came before it'),
  failed: msg('no attack failed before it'),
};

export class Scheduler {
  readonly starts: Record<Side, (Start | undefined)[]> = { left: [], right: [] };
  readonly omitted: Omission[] = [];
  private readonly next: Record<Side, number> = { left: 0, right: 0 };
  private readonly last: Record<Side, number> = { left: -1, right: -1 };
  /** The tick on which the next action is now bound to start. */
  private readonly due: Record<Side, number | null> = { left: null, right: null };
  private stillSince = 0;

  constructor(
    private readonly stepper: Stepper,
    private readonly scripts: Record<Side, readonly Entry[]>,
    private readonly leadIn: number,
  ) {}

  /** Every action has been started or given up. */
  get finished(): boolean {
    return SIDES.every((side) => !this.entry(side));
  }

  /** The actions that start on the coming tick. */
  cue(): { side: Side; index: number; resolved: ResolvedAction }[] {
    const { stepper, due } = this;
    for (const side of SIDES) this.skipToTimed(side);
    for (const side of SIDES) this.skipSpareParry(side);
    const ticks = { left: this.tickFor('left'), right: this.tickFor('right') };
    this.together(ticks);
    const starting = SIDES.filter((side) => (ticks[side] ?? Infinity) <= stepper.tick);
    const waiting = SIDES.some((side) => ticks[side] !== null);
    if (waiting || stepper.tick < this.leadIn || !stepper.isFree('left') || !stepper.isFree('right'))
      this.stillSince = stepper.now;
    else if (stepper.now > this.stillSince + PATIENCE) this.breakDeadlock();

    const cued = starting.map((side) => ({
      side,
      index: this.next[side],
      resolved: (this.entry(side) as Entry).resolved,
    }));
    for (const { side, index } of cued) this.last[side] = index;
    for (const { side, index } of cued) {
      const other = otherSide(side);
      this.starts[side][index] = {
        tick: stepper.tick,
        answers: due[other] === null ? this.last[other] : this.next[other],
      };
    }
    for (const { side } of cued) [due[side], this.next[side]] = [null, this.next[side] + 1];
    return cued;
  }

  private entry(side: Side): Entry | undefined {
    return this.scripts[side][this.next[side]];
  }

  private omit(side: Side, why: Message): void {
    const { resolved } = this.entry(side) as Entry;
    this.omitted.push({ side, index: this.next[side]++, id: resolved.moves.at(-1)?.id ?? '', reason: english(why) });
    this.due[side] = null;
  }

  /** An action given a time does not wait for one before it that is still without its cue. */
  private skipToTimed(side: Side): void {
    const entry = this.entry(side);
    const after = this.scripts[side][this.next[side] + 1];
    if (!entry || entry.fixed || after?.resolved.action.timing?.kind !== 'at') return;
    if ((after.fixed?.tick ?? Infinity) <= this.stepper.tick)
      this.omit(side, msg('the next action’s time came before its cue'));
  }

  /** Of successive parries, those after the one that finds the blade are not needed, unless a renewal is coming. */
  private skipSpareParry(side: Side): void {
    const entry = this.entry(side);
    const me = this.stepper[side];
    if (!entry || entry.fixed || entry.resolved.blade[0]?.kind !== 'parry' || !hasParried(me)) return;
    const script = this.scripts[side];
    let after = this.next[side] + 1;
    while (script[after]?.resolved.blade[0]?.kind === 'parry') after++;
    const renews = this.entry(otherSide(side))?.resolved.thrust ?? thrustOf(me.foe);
    if (script[after]?.resolved.cue === 'parried' && !renews)
      this.omit(side, msg('the parry before it had found the blade'));
  }

  private tickFor(side: Side): number | null {
    const { stepper } = this;
    const entry = this.entry(side);
    if (!entry) return null;
    if (entry.fixed) {
      const drift = entry.fixed.drifts
        ? (this.starts[side][this.next[side] - 1]?.tick ?? entry.fixed.after) - entry.fixed.after
        : 0;
      return entry.fixed.tick + drift;
    }
    if (this.due[side] !== null) return this.due[side];
    const time = stepper[side].midway ? null : onTime(stepper[side], entry.resolved, this.foresight(side));
    if (!time) return null;
    const { timing } = entry.resolved.action;
    const from = timing?.kind === 'after' ? time.cue : time.onTime;
    const tick = Math.max(this.leadIn, Math.ceil(from / stepper.tempiPerTick - 1e-6)) + entry.delay;
    // Once its time has come a delayed action is bound to it, whatever happens meanwhile.
    if (entry.delay > 0 && tick - entry.delay <= stepper.tick) this.due[side] = tick;
    return tick;
  }

  private foresight(side: Side): Written {
    const other = otherSide(side);
    const theirs = this.entry(other);
    return {
      kind: 'written',
      opponentNext: theirs
        ? { cue: theirs.resolved.cue, timed: Boolean(theirs.fixed), leadsToAttack: theirs.leadsToAttack }
        : null,
      opponentHasActed: this.last[other] >= 0,
    };
  }

  private races(side: Side): boolean {
    const entry = this.entry(side);
    const fencer = this.stepper[side];
    return Boolean(
      entry?.leadsToAttack && !entry.fixed && this.due[side] === null && !defended(fencer) && !fencer.midway,
    );
  }

  /** Two attacks start together: whoever is ready first waits, so that the arms leave on the same tick. */
  private together(ticks: Record<Side, number | null>): void {
    const { stepper, due } = this;
    if (!this.races('left') || !this.races('right')) return;
    const attacks = SIDES.filter((side) => this.entry(side)?.resolved.cue === 'attack');
    const ready = attacks.filter((side) => (ticks[side] ?? Infinity) - (this.entry(side)?.delay ?? 0) <= stepper.tick);
    if (ready.length < 2) return attacks.forEach((side) => (ticks[side] = null));
    const arm = (side: Side): number => {
      const { resolved } = this.entry(side) as Entry;
      return Math.round(startsOf(resolved, resolved.feet?.lasts ?? 0).arm / stepper.tempiPerTick);
    };
    for (const side of SIDES)
      ticks[side] = due[side] =
        stepper.tick + Math.max(0, arm(otherSide(side)) - arm(side)) + (this.entry(side)?.delay ?? 0);
  }

  private breakDeadlock(): void {
    const { stepper } = this;
    this.stillSince = stepper.now - PATIENCE;
    const waiting = SIDES.filter((side) => this.entry(side));
    const withCue = (cues: readonly string[]): Side[] =>
      waiting.filter((side) => !stepper[side].midway && cues.includes(this.entry(side)?.resolved.cue ?? ''));
    const stale = withCue(GIVEN_UP_FIRST);
    const steps = withCue(['advance', 'attack', 'next']);
    const unfinished = waiting.filter((side) => stepper[side].midway);
    if (stale.length) for (const side of stale) this.omit(side, NO_CUE[(this.entry(side) as Entry).resolved.cue]);
    else if (steps.length) for (const side of steps) this.due[side] = stepper.tick + 1 + (this.entry(side)?.delay ?? 0);
    else if (unfinished.length) for (const side of unfinished) stepper.dropParts(side);
    else for (const side of this.blocking(waiting)) this.omit(side, NO_CUE[(this.entry(side) as Entry).resolved.cue]);
  }

  /** Where each waits for the other, the one whose own thrust, or else any move, comes sooner gives way. */
  private blocking(waiting: readonly Side[]): readonly Side[] {
    const moves = ({ resolved }: Entry): boolean => UNPROMPTED.includes(resolved.cue);
    const thrusts = (entry: Entry): boolean => moves(entry) && entry.resolved.moves.some((move) => move.thrusts);
    for (const goes of [thrusts, moves]) {
      const costs = waiting.map((side) => {
        const rest = this.scripts[side].slice(this.next[side]);
        const index = rest.findIndex(goes);
        return index < 0 ? Infinity : rest.slice(0, index).filter((entry) => !moves(entry)).length;
      });
      const least = Math.min(...costs);
      if (least < Infinity) return waiting.filter((_, i) => costs[i] === least);
    }
    return waiting;
  }
}
