// One phrase of a bout, played live. It logs every command, so that it can be written out and played again.
// The log is ordinary notation, so it replays to the same hash, opens in the editor and fits in a link.
import { dot, direction, subtract, type ReadonlyVector } from '../math/vector.ts';
import type { ReadonlyFencer } from '../step/views.ts';
import type { PhraseEvent } from '../phrase/events.ts';
import type { Action, Build, Phrase } from '../phrase/phrase.ts';
import { apartFor, setupAt } from '../plan/placing.ts';
import { measureOf } from '../sense/pose.ts';
import type { PhraseResult } from '../step/result.ts';
import { Stepper } from '../step/stepper.ts';
import { holdsLine, thrustOf } from '../sense/intent.ts';
import { SPREAD } from '../body/footwork.ts';
import { bandOf } from '../body/reach.ts';
import { judge, LOCKOUT_TICKS, statesOf, type Call, type Reading } from '../referee/index.ts';
import { otherSide, SIDES, TICKS_PER_SECOND, type Region, type Side } from '../phrase/terms.ts';
import { isMarching, roleOf, type Outlook, type Situation } from './cards.ts';
import { roomOf } from './ground.ts';
import { PLAIN_LINE, STEPS } from './repertoire.ts';
import type { Halted } from './restart.ts';

/** How a phrase starts: all of a Phrase but its actions. */
export interface Opening {
  measure: number;
  position: number;
  tempo: number;
  clock?: number;
  fencers: Record<Side, Build>;
  /** How it is called, if not by the book. The phrase itself is the same in both. */
  reading?: Reading;
}

export interface Command {
  side: Side;
  tick: number;
  action: Action;
  situation: Situation;
}

/** Where a point landed, in metres on a fencer of 1.78 m: toward the weapon shoulder, and up from the pelvis. */
export interface Landing {
  /** Who made the hit. */
  side: Side;
  tick: number;
  region: Region;
  valid: boolean;
  across: number;
  up: number;
}

/** A phrase that is over. It is plain data. */
export interface Fenced {
  phrase: Phrase;
  /** By the reading in force. */
  call: Call;
  /** The other reading's touch, where that is not the same. */
  disputed?: { touch: Side | null };
  commands: readonly Command[];
  /** The ticks at which both chose a card. */
  choices: readonly number[];
  landings: readonly Landing[];
  /** How long the clock ran, in ticks, and the midpoint between the fencers when it stopped. */
  ticks: number;
  position: number;
  /** From the left fencer to the right one at that moment, in metres. */
  apart?: number;
  /** Who was passed, run into or run at, and so is not moved back (t.32). */
  keepsGround?: Side;
  /** Who put a foot over the side line. */
  offSide: Side | null;
  /** Whose metre for that was a touch against, since it went over the end line. The bout adds it. */
  forfeit?: Side;
  /** Null for a rehearsal. */
  hash: string | null;
}

/**
 * The referee halts a phrase after a minute, or so many commands, so that its log stays within the notation's limits.
 */
const LONGEST = { ticks: 60 * TICKS_PER_SECOND, commands: 900 } as const;
/**
 * In tempi: an action under way at a halt has this long to land, and a parry or a miss colours the phrase this long.
 */
const AFTER_HALT = 2;
const RECENT = 2;
/** After a dérobement there is no other for this many tempi. */
const AFTER_DEROBEMENT = 4;
const FOOTWORK: readonly string[] = ['step', 'lunge', 'retreat'];
const HALTS: readonly string[] = ['body-contact', 'pass', 'off-side', 'off-end', 'time'];

/** Three decimals name a tick exactly. */
export const secondsOf = (ticks: number): number => Math.round((ticks * 1000) / TICKS_PER_SECOND) / 1000;

function phraseOf({ fencers, reading, ...settings }: Opening, commands: readonly Command[]): Phrase {
  const script = (side: Side): Phrase[Side] => ({
    ...fencers[side],
    actions: commands
      .filter((command) => command.side === side)
      .map(({ action, tick }) => ({ ...action, timing: { kind: 'at', amount: secondsOf(tick), unit: 's' } })),
  });
  return { ...settings, left: script('left'), right: script('right') };
}

/** A stepper with the fencers where a replay would put them. */
export function stepperFor(opening: Opening, rehearsal: boolean): Stepper {
  const phrase = phraseOf(opening, []);
  return new Stepper(setupAt(phrase, apartFor(phrase, opening.measure)), { rehearsal });
}

function placeOn({ points, size }: ReadonlyFencer, point: ReadonlyVector): Pick<Landing, 'across' | 'up'> {
  const from = subtract(point, points.pelvis);
  return {
    across: dot(subtract(point, points.chest), direction(points.rearShoulder, points.frontShoulder)) / size,
    up: dot(from, direction(points.pelvis, points.neck)) / size,
  };
}

export class Exchange {
  readonly stepper: Stepper;
  readonly commands: Command[] = [];
  readonly choices: number[] = [];
  private readonly landings: Landing[] = [];
  private readonly played: Record<Side, number> = { left: 0, right: 0 };
  private readonly lastTick: Record<Side, number> = { left: -1, right: -1 };
  private readonly derobedAt: Record<Side, number> = { left: -Infinity, right: -Infinity };
  private readonly heels: number;
  private read = 0;
  private stopped: ({ tick: number } & Halted) | null = null;
  private endsAt: number = LONGEST.ticks;

  /** A rehearsal keeps no frames, and so has no result and no hash. */
  constructor(
    readonly opening: Opening,
    private readonly rehearsal = false,
  ) {
    this.stepper = stepperFor(opening, rehearsal);
    this.heels = this.heelsWhenStill;
  }

  get tick(): number {
    return this.stepper.tick;
  }

  /** A lamp has lit or the referee has called halt. The clock has stopped, though a second hit may yet count. */
  get halted(): boolean {
    return this.stopped !== null;
  }

  get over(): boolean {
    return this.tick > this.endsAt;
  }

  /** The ticks for which the clock has run. */
  get elapsed(): number {
    return this.stopped?.tick ?? this.tick;
  }

  /** The measure at which they will stand on guard once the steps that they have begun are done. */
  get settledMeasure(): number {
    return this.opening.measure - (this.heelsWhenStill - this.heels);
  }

  /** Whether this side has been given a command for the coming tick. The notation has room for one. */
  commanded(side: Side): boolean {
    return this.lastTick[side] === this.tick;
  }

  play(side: Side, action: Action, situation: Situation = 'measure'): void {
    if (this.commanded(side)) throw new RangeError('A fencer starts one action on a tick.');
    this.lastTick[side] = this.tick;
    this.commands.push({ side, tick: this.tick, action, situation });
    this.stepper.command(side, action, this.played[side]++);
    if (this.commands.length >= LONGEST.commands) this.halt();
  }

  step(): void {
    const { stepper } = this;
    stepper.step();
    for (; this.read < stepper.events.length; this.read++) {
      const event = stepper.events[this.read];
      if (event?.type === 'search') this.deceived(otherSide(event.side));
      else if (event?.type === 'hit') {
        const { side, tick, valid, region = 'chest', point = stepper[side].weapon.tip } = event;
        this.landings.push({ side, tick, valid, region, ...placeOn(stepper[side].foe, point) });
        if (this.landings.length === 1) this.stop(tick, LOCKOUT_TICKS);
      } else if (event && HALTS.includes(event.type) && !this.halted)
        this.stop(event.tick, event.type === 'time' ? 0 : Math.round(AFTER_HALT / stepper.tempiPerTick), event);
    }
  }

  /** The referee stops a phrase in which nothing has been decided. */
  halt(): void {
    if (!this.halted) this.stop(this.tick, 0);
  }

  outlook(side: Side): Outlook {
    const me = this.stepper[side];
    const band = bandOf(measureOf(me), this.stepper.reaches[side]);
    const afterBlades = this.aftermath(side);
    const circling = (who: Side): boolean => this.stepper.now < this.derobedAt[who] + AFTER_DEROBEMENT;
    return {
      situation: afterBlades ?? (holdsLine(me.foe) ? 'facing-line' : band === 'out' ? 'far' : 'measure'),
      band,
      lunged: me.spread > SPREAD.lunged || me.footwork.dodging,
      inLine: holdsLine(me),
      ...(circling(side) ? { derobed: 'he' } : circling(otherSide(side)) && { derobed: 'the other' }),
      midway: me.midway || isMarching(me),
      room: roomOf(me),
      ...(isMarching(me) && { marching: true }),
      ...(isMarching(me.foe) && { pressed: true }),
      ...(this.opening.reading === 'practice' && { reading: 'practice', retreating: this.retreats(side) }),
    };
  }

  /** Sends both back to guard, and gives the record. `result` is null for a rehearsal. */
  finish(): { fenced: Fenced; result: PhraseResult | null } {
    const { stepper } = this;
    const { tick: ticks, ...places } = this.stopped ?? { tick: this.tick, ...this.places() };
    const commands = [...this.commands];
    // A replay winds down after its last command, so the log closes with one. A flèche is left to run on.
    const standing = SIDES.filter((side) => !this.runs(side));
    for (const side of standing.length ? standing : SIDES)
      if (!this.commanded(side)) this.play(side, { moves: [{ id: STEPS.guard }] });
    stepper.step();
    if (!this.rehearsal || !this.landings.length) stepper.windDown();
    const result = this.rehearsal ? null : stepper.result();
    const { tempo, reading = 'book' } = this.opening;
    const call = judge(stepper.events, { tempo, reading });
    const { touch } = judge(stepper.events, { tempo, reading: reading === 'book' ? 'practice' : 'book' });
    const disputed = touch !== call.touch && { disputed: { touch } };
    const lit = SIDES.flatMap((side) => (call.lamps[side] && this.landings.find((hit) => hit.side === side)) || []);
    const offSide = stepper.events.find(({ type, tick }) => type === 'off-side' && tick <= ticks)?.side ?? null;
    const phrase = phraseOf(this.opening, this.commands);
    const hash = result?.hash ?? null;
    return {
      fenced: {
        phrase,
        call,
        ...disputed,
        commands,
        choices: this.choices,
        landings: lit,
        ticks,
        ...places,
        offSide,
        hash,
      },
      result,
    };
  }

  private get heelsWhenStill(): number {
    return this.stepper.left.legs.destination().rear + this.stepper.right.legs.destination().rear;
  }

  /** Where they stand, as the event `by` halts them. */
  private places(by?: PhraseEvent): Halted {
    const [left, right] = [this.stepper.left.points.pelvis[0], this.stepper.right.points.pelvis[0]];
    const running = SIDES.filter((side) => this.runs(side));
    const [rusher, other] =
      !running.length && (by?.type === 'pass' || by?.type === 'body-contact') ? [by.side] : running;
    return {
      position: (left + right) / 2,
      apart: right - left,
      ...(rusher && !other && { keepsGround: otherSide(rusher) }),
    };
  }

  /** A dérobement deceives one attempt on the blade, and leaves a plain line. Held for good, nothing would beat it. */
  private deceived(side: Side): void {
    const line = thrustOf(this.stepper[side]);
    if (!line?.derobes || this.halted) return;
    this.derobedAt[side] = this.stepper.now;
    this.play(side, { moves: [{ id: PLAIN_LINE }] }, 'facing-line');
  }

  private retreats(side: Side): boolean {
    const { events, tick, tempiPerTick } = this.stepper;
    const last = events.findLast((event) => event.side === side && FOOTWORK.includes(event.type));
    return last?.type === 'retreat' && (tick - last.tick) * tempiPerTick <= 1;
  }

  private runs(side: Side): boolean {
    const { task, legs, now } = this.stepper[side];
    const finish = task?.resolved.feet?.finish;
    return Boolean(finish && !finish.fits) && now < legs.busyUntil;
  }

  private stop(tick: number, grace: number, by?: PhraseEvent): void {
    this.stopped ??= { tick, ...this.places(by) };
    this.endsAt = tick + grace;
  }

  /** The referee's state machine says whether a parry or a miss is still to be answered, and by whom. */
  private aftermath(side: Side): Situation | null {
    const { events, tick, tempiPerTick } = this.stepper;
    const since = tick - RECENT / tempiPerTick;
    const recent = events.findLast(({ type }) => type === 'blade-contact' || type === 'miss');
    if (!recent || recent.tick < since || thrustOf(this.stepper[side])?.offensive) return null;
    const last = statesOf(events, { tempo: this.opening.tempo, until: tick }).findLast(
      ({ state, tick: from }) => from >= since && (state === 'parry-contact' || state === 'fell-short'),
    );
    if (!last?.priority) return null;
    const answered = this.commands.some(
      (command) => command.side === side && command.tick > last.tick && command.action.moves.some(thrusts),
    );
    if (answered) return null;
    const theirs = last.priority === otherSide(side);
    return last.state === 'parry-contact' ? (theirs ? 'was-parried' : 'parried') : theirs ? 'missed' : 'fell-short';
  }
}

const thrusts = ({ id }: { id: string }): boolean => !['parry', 'step', 'give-ground'].includes(roleOf(id));
