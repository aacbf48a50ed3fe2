// An action as the stepper carries it out: its footwork is booked, and its blade work is given controllers in turn.
import { hasCome } from '../math/scalar.ts';
import type { BladeWork, Cue, Thrust } from '../moves/types.ts';
import type { ContactKind } from '../phrase/events.ts';
import { isSeeking, thrustOf } from '../sense/intent.ts';
import type { Controller } from '../tactics/controller.ts';
import type { Footing } from '../tactics/delivery.ts';
import { HoldController } from '../tactics/hold.ts';
import { changesSide } from '../tactics/lines.ts';
import { ParryController } from '../tactics/parry.ts';
import { TakeController } from '../tactics/take.ts';
import { ThrustController } from '../tactics/thrust.ts';
import { UNASKED } from './action-log.ts';
import { approachFor, bookFootwork } from './booking.ts';
import { handDelayOf } from './cues.ts';
import type { Fencer } from './fencer.ts';
import { March } from './march.ts';
import type { ResolvedAction } from './resolve.ts';

/** In tempi. */
const TIMES = {
  /** A thrust whose blade is held for this long is given up. */
  heldOut: 1,
  /** One who parries from the lunge stays there this long, to see what comes of it. */
  staysToParry: 2,
  /** After a clash that both went for, a blade takes this long to come back for its thrust. */
  rebound: 0.3,
  /** A thrust that starts within this long of the end of a parry or a take goes from where that left the blades. */
  onTheBlade: 0.3,
} as const;
/** On these cues a thrust is an attack, which looks for the open line. */
const OPENS: readonly Cue[] = ['attack', 'next', 'advance'];

export class Task {
  /** Of the latest piece of its blade work that has begun. */
  controller: Controller | null = null;
  private readonly queue: BladeWork[];
  private readonly march: March | null;
  private readonly bookedArmAt: number;
  private readonly footing: Footing;

  constructor(
    private readonly me: Fencer,
    readonly resolved: ResolvedAction,
    readonly index: number | null,
  ) {
    const { dials, feet, seed } = resolved;
    if (dials.bounce) me.demeanour.wake(seed ?? me.now);
    const { footing, armAt, ready } = bookFootwork(me, resolved, index);
    this.queue = [...resolved.blade];
    this.footing = footing;
    this.bookedArmAt = armAt + handDelayOf(me, resolved);
    this.march = feet?.march ? new March(me, resolved, footing, ready) : null;
    if (this.march) me.begin(() => new HoldController(me, { kind: 'hold', position: dials.carried ?? 'absence' }));
  }

  private get armAt(): number {
    return this.march?.armAt ?? this.bookedArmAt;
  }

  /** Other footwork has taken the place of its own. */
  stopFeet(): void {
    this.march?.stop();
  }

  /** The blade work is all begun. */
  get exhausted(): boolean {
    return this.queue.length === 0;
  }

  /** Starts the next piece of blade work when its time has come. */
  proceed(): void {
    const { me, controller } = this;
    if (controller && (me.struck || (controller.kind === 'thrust' && controller.outcome))) this.stopFeet();
    this.march?.goOn();
    const next = this.queue[0];
    if (!next) return;
    const clash = controller && me.struck;
    if (!hasCome(clash ? clash.at + TIMES.rebound : (controller?.readyAt ?? this.armAt), me.now)) return;
    if (this.isHeldOut(next)) {
      if (me.now > this.armAt + TIMES.heldOut) this.queue.length = 0;
      return;
    }
    this.queue.shift();
    const finish = this.march && !controller ? this.resolved.moves[1] : undefined;
    if (finish) me.log.note(me, finish.id, this.index, finish.layer, me.now);
    // The clash has parted the blades, so there is none to thrust along, or to carry to another line.
    const spec = clash && next.kind === 'thrust' ? { ...next, opposes: false, target: undefined } : next;
    this.controller = me.begin((before) => this.controllerFor(spec, before));
  }

  /** A blade that has been thrown aside gives up what it had in hand, unless both were going for the blade at once. */
  abandon(by: ContactKind): void {
    const { me, controller } = this;
    const clashes =
      by !== 'parry' && controller?.kind === 'take' && (!controller.found || controller.foundAt === me.now);
    if (controller && !clashes) this.queue.length = 0;
  }

  /** A blade that is held on the opponent's can parry or disengage, but cannot thrust straight. */
  private isHeldOut(next: BladeWork): boolean {
    const { struck, foe } = this.me;
    return next.kind === 'thrust' && !next.movements.some(changesSide) && Boolean(struck && foe.intent?.leads);
  }

  private controllerFor(spec: BladeWork, before: Controller | null): Controller {
    const { me } = this;
    const { dials } = this.resolved;
    switch (spec.kind) {
      case 'hold':
        return new HoldController(me, spec);
      case 'take':
        return new TakeController(me, spec, dials);
      case 'parry':
        me.footwork.stayUntil(me.now + TIMES.staysToParry);
        me.memory.answeredThreat = thrustOf(me.foe)?.threat ?? null;
        return new ParryController(me, spec, dials);
      case 'thrust':
        this.stepIn(spec);
        return this.thrust(spec, before);
    }
  }

  private thrust(spec: Thrust, before: Controller | null): ThrustController {
    const { me, footing } = this;
    const { cue, action, dials } = this.resolved;
    const onTheBlade = isSeeking(before) && me.now < before.endsAt + TIMES.onTheBlade;
    const armStillOut = before?.kind === 'thrust' && me.now <= before.endsAt;
    const opens = OPENS.includes(cue) && !onTheBlade && !armStillOut;
    const thrust = onTheBlade && before.kind === 'parry' ? riposteFrom(before, spec) : spec;
    const fromLine = Boolean(thrustOf(me)?.inLine);
    return new ThrustController(me, thrust, {
      dials,
      target: action.target ?? thrust.target,
      footing,
      opens,
      fromLine,
      carried: onTheBlade && before.contact === 'take' && before.found && Boolean(thrust.opposes),
    });
  }

  /** A thrust that has waited for other blade work takes its steps now. */
  private stepIn(spec: Thrust): void {
    const { me, resolved, footing } = this;
    if (!this.controller || resolved.feet || !footing.steps) return;
    const steps = approachFor(me, spec, resolved.action.target);
    if (!steps.lasts) return;
    const start = Math.max(me.now, me.legs.busyUntil);
    me.legs.book(steps, start, resolved.dials, 'approach');
    footing.from = me.legs.busyUntil;
    me.log.note(me, UNASKED.advance, this.index, 'feet', start);
  }
}

/**
 * A simple riposte goes from where its parry ended: low after a low one, and along the blade after one that holds it.
 */
function riposteFrom(parry: ParryController, spec: Thrust): Thrust {
  if (!parry.found || spec.movements.length !== 1) return spec;
  return {
    ...spec,
    target: spec.target ?? (parry.closesLow ? 'low' : undefined),
    opposes: spec.opposes || (parry.leads !== null && !spec.delivery),
  };
}
