// What the weapon arm does. An extension is an arm that straightens, meaning to hit, with the point at the opponent.
import { distance } from '../math/vector.ts';
import type { PhraseEvent } from '../phrase/events.ts';
import { thrustOf, type ThrustIntent } from './intent.ts';
import { offTarget } from './pose.ts';
import type { FencerView } from './views.ts';

/** In metres from the other's spine, for 1.78 m: a point threatens, and is on the lamé or the bib as a line must be. */
const AIM = { threatens: 0.42, inLine: 0.21 } as const;
/** In shares of the arm's length. */
const ARM = {
  straight: 0.94,
  /** A line that is established may bend this much, as it does on landing. */
  lineGives: 0.3,
  /** Past this it has too little left to straighten to be seen doing so. */
  nearlyStraight: 0.85,
  /** In a tick. */
  straightens: 0.0015,
} as const;
/** A point may be off the target for this many tempi, as in a cut-over or a flick, and the attack still go on. */
const LONGEST_LIFT = 0.95;
/** An arm that cannot straighten is taken to extend this many tempi into its thrust. */
const WITHOUT_STRAIGHTENING = 0.12;

interface Extension {
  compound: boolean;
  final: boolean;
  aimedAt: number;
}

export class ArmSensor {
  private extension: Extension | null = null;
  private inLine = false;
  /** The arm is still out after a thrust that failed. */
  private spent = false;
  /** How straight the arm is, as a share of its length. */
  private length = 0;
  private missed: ThrustIntent | null = null;

  constructor(
    private readonly me: FencerView,
    private readonly emit: (event: PhraseEvent) => void,
  ) {}

  read(tick: number): void {
    const { me } = this;
    const { intent, struck } = me;
    const before = this.length;
    this.length = distance(me.weapon.wrist, me.points.frontShoulder) / me.arm;
    // `own` is this fencer's thrust whatever has become of it, and `live` the same while it is still being aimed.
    const own = intent?.kind === 'thrust' ? intent : null;
    const live = struck ? null : thrustOf(me);
    const offensive = !struck && Boolean(intent?.offensive);
    this.readRecovery(tick, own);
    if (!offensive && !this.extension && !this.inLine && !own) return;

    const aimed = offTarget(me) < AIM.threatens || Boolean(live?.atLimb);
    this.readLine(tick, own, live, aimed);
    this.readOutcome(tick, own);
    if (this.extension) this.follow(tick, this.extension, live, offensive, aimed);
    else if (offensive && aimed) this.readExtension(tick, live, before);
  }

  private say(tick: number, type: 'final' | 'withdrawal' | 'miss' | 'line' | 'line-end'): void {
    this.emit({ tick, side: this.me.side, type });
  }

  private readRecovery(tick: number, own: ThrustIntent | null): void {
    const { struck } = this.me;
    if (this.spent && !own && !struck) this.say(tick, 'withdrawal');
    this.spent = own ? own.outcome === 'parried' || own.outcome === 'missed' : this.spent && struck !== null;
  }

  private readLine(tick: number, own: ThrustIntent | null, live: ThrustIntent | null, aimed: boolean): void {
    const { me, length } = this;
    const meant = Boolean(live?.inLine);
    if (!this.inLine) {
      this.inLine = meant && length > ARM.straight && offTarget(me) < AIM.inLine;
      if (this.inLine) this.say(tick, 'line');
      return;
    }
    if (meant && ((aimed && length > ARM.straight - ARM.lineGives) || me.weapon.pin)) return;
    // A line that has landed was still a line when it did.
    if (own?.outcome === 'hit' && me.now < own.letsGoAt) return;
    this.inLine = false;
    this.say(tick, 'line-end');
  }

  private readOutcome(tick: number, own: ThrustIntent | null): void {
    if (own?.outcome === 'missed' && this.missed !== own) {
      this.missed = own;
      this.say(tick, 'miss');
    }
    if (this.me.struck || (own?.outcome && own.outcome !== 'withdrawn')) this.extension = null;
  }

  private follow(
    tick: number,
    extension: Extension,
    live: ThrustIntent | null,
    offensive: boolean,
    aimed: boolean,
  ): void {
    const { now } = this.me;
    if (aimed) extension.aimedAt = now;
    if (!offensive || now - extension.aimedAt > LONGEST_LIFT) {
      this.extension = null;
      this.say(tick, 'withdrawal');
    } else if (extension.compound && !extension.final && live?.threat.final) {
      extension.final = true;
      this.say(tick, 'final');
    }
  }

  private readExtension(tick: number, live: ThrustIntent | null, before: number): void {
    const { side, now } = this.me;
    const straightens = this.length > before + ARM.straightens;
    // An arm that is straight already, or has no room to straighten, threatens as soon as its point does.
    const cannot =
      live !== null && now > live.start + WITHOUT_STRAIGHTENING && (this.length > ARM.nearlyStraight || live.cramped);
    if (!straightens && !cannot) return;
    const compound = live !== null && live.compound && !live.threat.final;
    this.extension = { compound, final: false, aimedAt: now };
    const indirect = live !== null && (live.opening === 'disengage' || live.opening === 'cut-over');
    this.emit({ tick, side, type: 'extension', ...(compound && { compound }), ...(indirect && { indirect }) });
  }
}
