// The one stepper. It is causal: a tick depends on the state, and on the commands so far.
import { clearBodies, resolveContact, spareWrists } from '../blade/contact.ts';
import { reachesOf, type Reaches } from '../body/reach.ts';
import { signOf } from '../math/scalar.ts';
import { Approach } from '../math/segments.ts';
import { FLECHE, STEP_GAINS } from '../moves/steps.ts';
import type { PhraseEvent } from '../phrase/events.ts';
import type { Action, Build } from '../phrase/phrase.ts';
import { judge, statesOf } from '../referee/index.ts';
import { ArmSensor } from '../sense/arm.ts';
import { BladeSensor, type Meeting } from '../sense/blade.ts';
import { GroundSensor } from '../sense/ground.ts';
import { thrustOf } from '../sense/intent.ts';
import { ParrySensor } from '../sense/parry.ts';
import { onGuard } from '../tactics/guard.ts';
import { TICKS_PER_SECOND, type Side } from '../phrase/terms.ts';
import { ActionLog } from './action-log.ts';
import { CommandQueue } from './commands.ts';
import { Contacts, noteSides } from './contacts.ts';
import { EventLog } from './event-log.ts';
import { Fencer } from './fencer.ts';
import type { Frame } from './frame.ts';
import { readyAt } from './readiness.ts';
import { Recording } from './recording.ts';
import { resolve, type ResolvedAction } from './resolve.ts';
import type { Omission, PhraseResult } from './result.ts';
import type { ReadonlyFencer } from './views.ts';

/** Hashes hold within one version of the engine only. After raising it, run `npm run hashes`. */
export const ENGINE_VERSION = '3';

/** In tempi: at the end they keep what they hold for this long, rest this long, and are on guard within this long. */
const WIND_DOWN = { holds: 1, rests: 0.8, longest: 16 } as const;
/** A flèche lands from further than its nominal spread says, by this many metres of spread. */
const FLECHE_OVERRUN = 0.09;
/** Arms that contact has moved are cleared of blades at most this many times in a tick. */
const REJOININGS = 2;

type Pair = readonly [first: Fencer, second: Fencer];

interface Sensors {
  blade: BladeSensor;
  parry: ParrySensor;
  arm: ArmSensor;
  ground: GroundSensor;
}

export interface Setup {
  /** Seconds in one tempo. */
  tempo: number;
  fencers: Record<Side, Build>;
  /** Where each rear heel stands, along the piste's x. */
  heels: Record<Side, number>;
  /** Which of the other's lines one fencer's blade starts in; with none, as the guards naturally cross. */
  engaged?: { side: Side; line: 'inside' | 'outside' };
  /** Seconds left in the period. */
  clock?: number;
}

export class Stepper {
  /** The tick that the next `step` makes. */
  tick = 0;
  readonly events: PhraseEvent[];
  readonly left: ReadonlyFencer;
  readonly right: ReadonlyFencer;
  readonly tempiPerTick: number;
  readonly reaches: Record<Side, Reaches>;

  private readonly fencers: Record<Side, Fencer>;
  private readonly sensors: Record<Side, Sensors>;
  private readonly contacts: Record<Side, Contacts>;
  private readonly commands = new CommandQueue();
  private readonly eventLog = new EventLog();
  private readonly actionLog: ActionLog;
  private readonly recording: Recording | null;
  private readonly lie = new Approach();

  /** A rehearsal keeps no frames. */
  constructor(
    readonly setup: Setup,
    { rehearsal = false } = {},
  ) {
    const { eventLog } = this;
    this.events = eventLog.events;
    this.tempiPerTick = 1 / (TICKS_PER_SECOND * setup.tempo);
    this.actionLog = new ActionLog(this.tempiPerTick);
    const left = (this.left = new Fencer('left', setup.fencers.left, setup.heels.left, this.actionLog));
    const right = (this.right = new Fencer('right', setup.fencers.right, -setup.heels.right, this.actionLog));
    [left.foe, right.foe] = [right, left];
    const each = <T>(of: (fencer: Fencer) => T): Record<Side, T> => ({ left: of(left), right: of(right) });
    this.fencers = { left, right };
    this.sensors = each((fencer) => ({
      blade: new BladeSensor(fencer),
      parry: new ParrySensor(fencer),
      arm: new ArmSensor(fencer, eventLog.add),
      ground: new GroundSensor(fencer, eventLog.add),
    }));
    this.contacts = each((fencer) => new Contacts(fencer, eventLog));
    this.reaches = each(({ size }) => reachesOf(size, STEP_GAINS, FLECHE.spread + FLECHE_OVERRUN));
    this.recording = rehearsal ? null : new Recording(this.reaches);

    // Unless told, a right-hander's blade is in the inside line. Where the hands are alike, both blades are.
    const lead = this.fencers[setup.engaged?.side ?? (left.handedness >= right.handedness ? 'left' : 'right')];
    lead.bladeSide = signOf((setup.engaged?.line === 'outside' ? 1 : -1) * lead.mirror);
    lead.foe.bladeSide = signOf(-lead.bladeSide * lead.mirror);
    for (const fencer of [left, right]) fencer.takeWeapon(onGuard(fencer));
    this.look();
  }

  /** In tempi. */
  get now(): number {
    return this.tick * this.tempiPerTick;
  }

  /** Starts an action on the next tick, in place of whatever it clashes with. `index` numbers it in the result. */
  command(side: Side, action: Action | ResolvedAction, index: number | null = null): void {
    this.commands.add(this.fencers[side], 'action' in action ? action : resolve(action), index);
  }

  /**
   * @internal Gives up the parts that are left of this side's composite technique. Only the scheduler knows that their
   * cue will never come.
   */
  dropParts(side: Side): void {
    this.fencers[side].composite = null;
  }

  /** Whether this side has finished all that it was doing, bar a position that it holds and the way back to guard. */
  isFree(side: Side): boolean {
    return readyAt(this[side]) <= this.now && !this.commands.has(side);
  }

  step(): void {
    const { tick, setup } = this;
    const both = this.inOrder();
    this.commands.run(both);
    this.steer(both);
    this.sense(both, this.collide(both));
    for (const fencer of both) fencer.footwork.shadow(fencer.foe);
    if (setup.clock !== undefined && tick === Math.round(setup.clock * TICKS_PER_SECOND))
      this.eventLog.add({ tick, type: 'time' });

    this.actionLog.advanceTo(tick);
    this.recording?.add(this.fencers.left, this.fencers.right);
    this.tick++;
    this.look();
  }

  /** Lets go of whatever is held, and plays on until both are back on guard, or until there has been `enough`. */
  windDown(enough?: () => boolean): void {
    const { left, right } = this.fencers;
    const both = [left, right];
    const limit = this.now + WIND_DOWN.longest;
    let busyAt = this.now;
    while (this.now < limit && (this.now < busyAt + WIND_DOWN.rests || this.tick === 0) && !enough?.()) {
      const free = this.isFree('left') && this.isFree('right');
      if (free && this.now > Math.max(readyAt(left), readyAt(right)) + WIND_DOWN.holds)
        for (const fencer of both) fencer.letGo();
      this.step();
      if (!free || both.some((fencer) => fencer.intent ?? fencer.struck ?? !fencer.legs.endsOnGuard)) busyAt = this.now;
    }
  }

  /** Both poses at a tick that has been played. Unlike `result`, it costs nothing to ask on every frame. */
  frame(tick: number, into?: Frame): Frame {
    if (!this.recording) throw new Error('A rehearsal keeps no frames.');
    return this.recording.frame(tick, into);
  }

  /** The phrase so far. */
  result(omitted: Omission[] = []): PhraseResult {
    const { recording, setup, reaches } = this;
    if (!recording) throw new Error('A rehearsal keeps no frames, so it has no result.');
    const { tempo } = setup;
    const events = this.events.map((event) => ({ ...event }));
    const ticks = recording.ticks;
    const build = (side: Side): Build & { reaches: Reaches } => {
      const { hand, height, guard } = setup.fencers[side];
      return { hand, height, guard, reaches: reaches[side] };
    };
    return {
      engine: ENGINE_VERSION,
      ticks,
      tempo,
      fencers: { left: build('left'), right: build('right') },
      events,
      actions: this.actionLog.actions.map((action) => ({ ...action })).sort((a, b) => a.start - b.start),
      omitted,
      call: judge(events, { tempo }),
      states: statesOf(events, { tempo, until: ticks }),
      hash: recording.hash(events),
      frame: (tick, into) => recording.frame(Math.min(tick, ticks - 1), into),
    };
  }

  /** Where something must go first, the order never depends on the ends, so changing ends changes nothing. */
  private inOrder(): Pair {
    const { left, right } = this.fencers;
    const order =
      left.weapon.tip[1] - right.weapon.tip[1] ||
      left.handedness - right.handedness ||
      left.legs.busyUntil - right.legs.busyUntil ||
      this.commands.compare();
    return order >= 0 ? [left, right] : [right, left];
  }

  /** Each stage is done for both fencers before the next, so that neither steers by the other's move. */
  private steer(both: Pair): void {
    const [first, second] = both;
    for (const fencer of both) fencer.carryOn();
    for (const fencer of both) fencer.intent?.decide();
    const [firstSteering, secondSteering] = [first.steer(), second.steer()];
    first.advance(firstSteering, this.tempiPerTick);
    second.advance(secondSteering, this.tempiPerTick);
  }

  private collide([first, second]: Pair): Meeting {
    const { lie } = this;
    const impact = resolveContact(first, second, lie);
    // An arm that contact has moved may have run into the other blade.
    for (let pass = 0; Number(first.rejoinArm()) + Number(second.rejoinArm()) > 0 && pass < REJOININGS; pass++)
      clearBodies(first, second, lie);
    spareWrists(first, second, lie);
    first.settle();
    second.settle();
    noteSides(first, second, lie);
    return { lie, first, impact };
  }

  /** Lists what the sensors see, and gives each contact and hit its effect. */
  private sense(both: Pair, meeting: Meeting): void {
    const { tick, sensors, contacts, eventLog } = this;
    // Neither fencer's contact is acted on until both have been read.
    const made = both.map(({ side }) => {
      const event = sensors[side].blade.contact(tick, meeting);
      return event && contacts[side].weigh(event);
    });
    for (const contact of made) if (contact) contacts[contact.event.side].apply(contact);
    for (const fencer of both) {
      const { blade, arm, ground } = sensors[fencer.side];
      const hit = blade.hit(tick);
      eventLog.add(hit);
      if (hit) {
        thrustOf(fencer)?.end('hit');
        fencer.foe.demeanour.hitAt = fencer.now;
      }
      contacts[fencer.side].follow();
      eventLog.add(blade.search(tick));
      arm.read(tick);
      ground.read(tick);
      fencer.memory.noteStrides(fencer.legs.begun, fencer.now);
    }
    for (const { side } of both) eventLog.add(sensors[side].parry.read(tick));
  }

  private look(): void {
    const { left, right } = this.fencers;
    left.now = right.now = this.now;
    left.look();
    right.look();
  }
}
