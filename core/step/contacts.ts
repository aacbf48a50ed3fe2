// What a contact does: it throws a blade, ends a thrust, and is remembered. Sensing only says that it happened.
import { signOf } from '../math/scalar.ts';
import type { Approach } from '../math/segments.ts';
import { subtract } from '../math/vector.ts';
import type { BladeContact } from '../phrase/events.ts';
import { isTurnedAside } from '../sense/blade.ts';
import { armIsOut, thrustOf } from '../sense/intent.ts';
import type { SeekingController } from '../tactics/controller.ts';
import type { ThrustController } from '../tactics/thrust.ts';
import { FORTE } from '../phrase/events.ts';
import type { EventLog } from './event-log.ts';
import type { Fencer } from './fencer.ts';

/** A contact deflects if the point leaves the target within this many tempi of it, or of the end of its movement. */
const DEFLECTS_WITHIN = { contact: 0.7, movement: 0.3 } as const;
/** A struck blade is slack for this many tempi. */
const SLACK = { thrust: 2.1, guard: 0.8 } as const;
/** A point that is parried within this many tempi of landing is not stopped at once. */
const LATE_PARRY = 0.33;
/** A parry that meets the blade within this many tempi of the hit is over before the defender knows of the hit. */
const JUST_LANDED = 0.15;
/**
 * Blades are side by side if they overlap by this many metres, with this much of the line between them across the
 * piste.
 */
const SIDE_BY_SIDE = { overlap: 0.02, across: 0.3 } as const;

/** A contact, as things stood before either fencer's was acted on. */
export interface Contact {
  event: BladeContact;
  controller: SeekingController;
  /** The thrust that it met. */
  thrust: ThrustController | null;
  onForte: boolean;
  /** It throws the other blade. */
  strikes: boolean;
}

/** One fencer's contacts with the other's blade. */
export class Contacts {
  /** A contact that has thrown the other blade, and may yet take its point off the target. */
  private pending: Contact | null = null;

  constructor(
    private readonly me: Fencer,
    private readonly log: EventLog,
  ) {}

  weigh(event: BladeContact): Contact {
    const { foe } = this.me;
    const controller = this.me.intent as SeekingController;
    const thrust = thrustOf(foe);
    // The forte has the leverage, so a beat there moves only a spent arm. It gives the other the riposte (t.85).
    // Two beats in one clash go by that place too, and not by which was harder, since a referee can see the place.
    const onForte = controller.contact === 'beat' && event.at < FORTE;
    const spent = armIsOut(foe) && !thrust;
    return {
      event,
      controller,
      thrust,
      onForte,
      strikes: controller.strikes && !foe.weapon.pin && (!onForte || spent),
    };
  }

  apply(contact: Contact): void {
    const { event, controller, thrust } = contact;
    const { foe, now, mirror } = this.me;
    controller.foundAt = now;
    this.log.add(event);
    if (contact.onForte || (foe.intent?.kind === 'parry' && controller.contact === 'beat')) foe.memory.clashedAt = now;
    if (!contact.strikes) return this.fail(event);
    this.pending = contact;
    foe.beStruck({
      kind: controller.contact,
      at: now,
      until: now + (thrust ? SLACK.thrust : SLACK.guard),
      push: [controller.push[0], controller.push[1] * mirror],
      hand: subtract(foe.flip(foe.weapon.wrist), foe.flip(foe.points.frontShoulder)),
      driven: thrust !== null && foe.weapon.goal.drives && now > thrust.landsAt - LATE_PARRY,
    });
    thrust?.end('parried');
  }

  /** Settles a pending contact, once the other point has left the target or has had its time to. */
  follow(): void {
    if (!this.pending) return;
    const { event, controller } = this.pending;
    const { foe, now } = this.me;
    const limit = Math.max(controller.foundAt + DEFLECTS_WITHIN.contact, controller.readyAt + DEFLECTS_WITHIN.movement);
    if (isTurnedAside(foe)) {
      controller.deflectedAt = now;
      this.log.confirmDeflection(event);
    } else if (foe.weapon.pin || now > limit) this.fail(event);
    else return;
    this.pending = null;
  }

  /** A parry that met a thrust too weakly, or just after it had landed, is still felt as a parry. */
  private fail({ kind }: BladeContact): void {
    const { memory, foe, now } = this.me;
    const landed = foe.lastThrust?.outcome === 'hit' && now <= foe.lastThrust.endedAt + JUST_LANDED;
    if (memory.sought?.contact === 'parry' && (kind === 'parry' || landed)) memory.clashedAt = memory.sought.foundAt;
  }
}

/** Each blade's side of the other is remembered while they do not overlap, or lie one above the other. */
export function noteSides(first: Fencer, second: Fencer, lie: Approach): void {
  const overlap = (first.weapon.tip[0] - second.weapon.tip[0]) * first.facing > SIDE_BY_SIDE.overlap;
  if (!overlap || Math.abs(lie.normal[2]) < SIDE_BY_SIDE.across) return;
  first.bladeSide = signOf(lie.normal[2] * first.out);
  second.bladeSide = signOf(-lie.normal[2] * second.out);
}
