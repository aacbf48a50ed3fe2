// A thrust from its start to its outcome. Its course, its arm and its delivery each have a file of their own.
import { hasCome } from '../math/scalar.ts';
import { distance, type Vector } from '../math/vector.ts';
import { BLADE_POSITIONS } from '../moves/positions.ts';
import type { Dials, Movement, Thrust } from '../moves/types.ts';
import { armIsOut, isSeeking, NEVER, thrustOf, type Outcome, type Push, type Threat } from '../sense/intent.ts';
import type { FencerView } from '../sense/views.ts';
import type { Target } from '../phrase/terms.ts';
import { Arm, HELD_SHORT } from './arm.ts';
import { Course } from './course.ts';
import { Delivery, type Footing } from './delivery.ts';
import { duckArm } from './detour.ts';
import { castFlick, FLICK } from './flick.ts';
import { keepClear, onGuard } from './guard.ts';
import { Turn } from './passing.ts';
import { GIVE, type Steering } from './steering.ts';
import { DEPTH } from './targeting.ts';
import { THRUST_TIMES as TIMES } from './timing.ts';
import type { SeekMotion, TacticalView, Thruster, ThrustMotion } from './views.ts';

/** The share of the trunk's reach that goes into a feint, and into an arm that is only held out. */
const RESERVE = { feint: 0.2, heldOut: 0.45 } as const;
/** An opponent is coming on with this many metres still to come. */
const COMING = { atAll: 0.05, inEarnest: 0.1, running: 0.6 } as const;
/** An opening is looked for afresh every this many ticks. */
const LOOKS_EVERY = 4;
/** An opponent is alongside once their chest is less than this many metres ahead of the shoulder. */
const ALONGSIDE = 0.3;
/** A runner is inside the point once their chest is less than this many metres ahead of the shoulder. */
const INSIDE_POINT = 0.8;
/** An arm has no more to give at this share of its length. */
const FOLDED = 0.6;
/** At close quarters the shoulders turn by these degrees, which takes the weapon shoulder back and makes room. */
const SQUARES = -38;
/** In degrees. */
const PRONATION = { high: -65, low: 60, angulated: 70 } as const;
/** How long a fencer holds still after each outcome, in tempi. */
const STAYS: Readonly<Record<Outcome, number>> = {
  withdrawn: 0,
  hit: TIMES.staysAfterHit,
  parried: TIMES.staysAfterFailing,
  missed: TIMES.staysAfterFailing,
};

/** The fencer is making an attack whose point is still on its way. */
export function comesOn(fencer: Pick<FencerView, 'intent' | 'now'> & Pick<TacticalView, 'memory'>): boolean {
  const thrust = thrustOf(fencer);
  return thrust !== null && !thrust.ends && fencer.memory.cue === 'attack' && fencer.now < thrust.landsAt;
}

export interface ThrustOptions {
  dials: Dials;
  target: Target | undefined;
  footing: Footing;
  /** It looks for the open line, as an attack does, and does not simply go from where the blade is. */
  opens: boolean;
  /** The point is in line as it starts. */
  fromLine: boolean;
  /** It goes on from a prise de fer. */
  carried: boolean;
}

export class ThrustController implements ThrustMotion {
  readonly kind = 'thrust';
  readonly closes = 0;
  readonly start: number;
  readonly opening: Movement['by'];
  readonly compound: boolean;
  readonly ends: Thrust['ends'];
  readonly derobes: boolean;
  readonly course: Course;
  readonly arm: Arm;
  readonly delivery: Delivery;
  /** It carries a line forward, with no bend of the arm. No footwork ends a line (t.84.1). */
  readonly carriesLine: boolean;
  outcome: Outcome | null = null;
  endedAt = NEVER;
  endsAt = Infinity;
  letsGoAt = Infinity;

  private readonly dials: Dials;
  private readonly opposed: Push;
  private ticks = 0;
  private turn: Turn | null = null;

  constructor(
    private readonly me: Thruster,
    private readonly spec: Thrust,
    { dials, target, footing, opens, fromLine, carried }: ThrustOptions,
  ) {
    this.start = me.now;
    this.opening = spec.movements[0]?.by ?? 'straight';
    this.compound = Boolean(spec.compound);
    this.ends = spec.ends;
    this.derobes = Boolean(spec.derobes);
    this.dials = dials;
    this.opposed = [0, -me.bladeSide];
    const stepping = footing.steps && footing.from > me.now + TIMES.armLead;
    const closed = opens ? closedBy(me.foe) : 0;
    const course = (this.course = new Course(me, spec, dials, target ?? spec.target, closed, stepping));
    this.carriesLine = fromLine && keepsLine(spec, dials);
    const gait = spec.urgent ? { ...dials, footTime: dials.footTime * TIMES.urgentPace } : dials;
    this.delivery = new Delivery(
      me,
      footing,
      gait,
      spec.ends === 'short' ? -HELD_SHORT.falseAttack : DEPTH,
      spec.ends === 'line',
    );
    this.delivery.judge(course.targeting, true);

    const begins = me.now + dials.windUp;
    // An arm that has carried the other blade forward is on its way already, so the foot follows at once.
    const armLead = carried ? TIMES.carriedLead : spec.urgent ? TIMES.urgentLead : TIMES.armLead;
    const lead = armLead + course.opening * TIMES.openingBeforeLunge;
    if (course.threat.final) course.launchAt = Math.max(begins + lead, footing.from);
    // Over steps or an opening movement the arm straightens more slowly, so that it never stops.
    const outBy = course.isFinal ? Math.min(course.launchAt, footing.from) : course.shownAt;
    this.arm = new Arm(
      me,
      dials,
      this.carriesLine ? me.now : begins + dials.armDelay,
      Math.max(TIMES.extension * dials.handTime, outBy + TIMES.straightAfter - begins),
    );
  }

  get threat(): Readonly<Threat> {
    return this.course.threat;
  }

  get spot(): Vector {
    return this.course.targeting.spot;
  }

  get atLimb(): boolean {
    return Boolean(this.course.targeting.limb() ?? this.turn);
  }

  get evades(): SeekMotion | null {
    return this.course.evades;
  }

  get opens(): boolean {
    return this.course.rounding && this.course.movement === 0;
  }

  get paused(): boolean {
    return this.course.paused;
  }

  get cramped(): boolean {
    return this.arm.cramped;
  }

  get launched(): boolean {
    return this.delivery.launched;
  }

  get runs(): boolean {
    return this.delivery.runs;
  }

  get held(): boolean {
    return this.spec.ends === 'line' && !this.outcome;
  }

  get inLine(): boolean {
    return this.held || (this.carriesLine && !this.outcome);
  }

  /** This movement is meant to reach the target. */
  get lands(): boolean {
    return this.course.isFinal && (!this.spec.ends || this.spec.ends === 'line');
  }

  /** False while the arm has yet to start or is drawn back, and once it is over. */
  get offensive(): boolean {
    const { course } = this;
    const { now } = this.me;
    return !this.outcome && now >= this.arm.start && (!course.paused || now >= course.shownAt);
  }

  get straightArm(): Vector | null {
    const { me } = this;
    return this.offensive && !this.arm.cramped ? this.course.targeting.hand(me.sight.shoulder, me.arm) : null;
  }

  get leads(): Push | null {
    const going = !this.outcome || (this.outcome === 'hit' && this.me.now < this.letsGoAt);
    return this.spec.opposes && going && this.me.foe.struck ? this.opposed : null;
  }

  get intendedSpread(): number {
    return this.course.isFinal && !this.outcome && !this.delivery.moved && !this.spec.ends ? this.delivery.spread : 0;
  }

  get landsAt(): number {
    const { delivery, course, arm } = this;
    const flicks = course.targeting.whip > 0;
    const byFoot = delivery.moved ? delivery.landsAt : Math.max(course.launchAt, delivery.from) + delivery.flight;
    return Math.max(
      byFoot,
      arm.start + arm.lasts + (flicks ? FLICK.extra : TIMES.landsAfterArm),
      course.shownAt + (flicks ? FLICK.lift : TIMES.landsAfterShown),
    );
  }

  get readyAt(): number {
    if (this.outcome) return this.endedAt + TIMES.afterEnd;
    if (this.spec.ends === 'line') return this.start + TIMES.line;
    return this.spec.ends === 'feint' ? this.start + this.arm.lasts : Infinity;
  }

  end(outcome: Outcome): void {
    if (this.outcome) return;
    const { now, legs, footwork } = this.me;
    this.outcome = outcome;
    this.endedAt = now;
    this.letsGoAt = now + STAYS[outcome];
    footwork.restAt(this.letsGoAt);
    // The arm comes back last, unless the body is running on.
    if (this.turn) this.endsAt = this.turn.end();
    else if (this.runs) this.endsAt = now + TIMES.staysRunning;
    else this.endsAt = outcome === 'withdrawn' ? now : Math.max(this.letsGoAt, legs.busyUntil) + TIMES.armLast;
  }

  /** The arm of a spent thrust comes back with the feet. */
  recover(): void {
    if (!this.outcome) return;
    this.endsAt = Math.min(this.endsAt, this.me.now + TIMES.armLast);
    this.letsGoAt = this.me.now;
  }

  decide(): void {
    const { me, course, spec } = this;
    const { now, sight } = me;
    const settled = Boolean(this.outcome ?? me.weapon.pin);
    if (!settled && this.turns) this.turn ??= new Turn(me);
    if (this.turn) return void (this.turn.hopeless && this.end('missed'));
    this.followTarget(settled);
    this.delivery.veer();
    // There is nothing to thrust at in an opponent who is already alongside.
    if (sight.foeChest[0] < sight.shoulder[0] + ALONGSIDE && !me.weapon.pin) {
      this.end(spec.ends ? 'withdrawn' : 'missed');
      this.endsAt = Math.min(this.endsAt, now + TIMES.staysAlongside);
    }
    if (this.outcome) return;

    if (spec.derobes) course.derobe();
    course.deceive();
    if (!settled) this.deliver();
    course.threat.meetsAt = this.meetsAt();
    if (spec.ends === 'feint' && now > this.readyAt + (spec.shown ?? 0)) this.end('withdrawn');
    if (!settled && !this.held && this.isSpent) this.end('missed');
  }

  /** A runner's point that has gone past the target is carried on, and cannot be put back. */
  private get isSpent(): boolean {
    const { now, sight } = this.me;
    return (this.runs && sight.tip[0] > sight.foeChest[0]) || now - this.landsAt > this.patience;
  }

  steer(): Steering {
    const { me, course, outcome } = this;
    const { now, weapon } = me;
    if (this.turn) return this.turn.steer(onGuard(me));
    const steering = this.steerStraight();
    if (!weapon.pin && !course.rounding) duckArm(me, steering, course.targeting.side);
    course.detour?.steer(steering);
    if (course.targeting.whip) {
      const due = now - this.landsAt;
      castFlick(me, steering, course.targeting, outcome ? Math.max(due, 0) : due, this.dials, outcome !== null);
    }
    return outcome && !weapon.pin && this.runs ? keepClear(me, steering) : steering;
  }

  /** A runner has got inside the point of this riposte. */
  private get turns(): boolean {
    const { foe, legs, memory, sight } = this.me;
    return (
      memory.cue === 'parried' &&
      !legs.passes &&
      foe.legs.passes !== 0 &&
      sight.foeChest[0] < sight.shoulder[0] + INSIDE_POINT
    );
  }

  private followTarget(settled: boolean): void {
    const { course, start } = this;
    const { foe, now } = this.me;
    if (foe.footwork.dodgesSince >= Math.max(start, course.launchAt - TIMES.seesDodge)) course.targeting.commit();
    // The attacker looks for an opening in a guard, but cannot swerve from an unforeseen parry.
    const foeIntent = foe.intent;
    const free =
      !settled &&
      !(isSeeking(foeIntent) && foeIntent !== course.evades && now < foeIntent.overAt && foeIntent.start >= start);
    if (free) course.keepSide();
    course.targeting.update(free && ++this.ticks % LOOKS_EVERY === 0);
  }

  private deliver(): void {
    const { course, delivery } = this;
    const { foe, now, sight } = this.me;
    delivery.judge(course.targeting);
    // A line does not go out to meet an opponent who is not attacking.
    const goes = this.held
      ? sight.foeComing > COMING.inEarnest && thrustOf(foe) !== null
      : !delivery.launched || now < this.landsAt;
    if (goes && hasCome(course.launchAt, now)) delivery.launch();
  }

  /** How long overdue it may be before it has missed. */
  private get patience(): number {
    const { foe, memory, sight } = this.me;
    const counters = memory.cue !== 'attack' && !this.delivery.moved && comesOn(foe);
    return sight.foeComing > COMING.atAll || counters ? TIMES.waits : TIMES.overdue;
  }

  /** The steering of the arm alone, before any figure or flick is laid over it. */
  private steerStraight(): Steering {
    const { me, course, outcome } = this;
    const { now, weapon } = me;
    const { hand, aim, out, short } = this.arm.steer(this);
    if (outcome === 'hit' && (this.arm.overrun || this.charged)) this.endsAt = Math.min(this.endsAt, now);
    return {
      hand,
      aim,
      pronation: this.pronation,
      reach:
        now > this.letsGoAt
          ? 0
          : this.delivery.reach(outcome === 'hit' ? Math.min(short, 0) : short) * out * this.commitment,
      profile: this.spec.delivery === 'close' && now < this.letsGoAt ? SQUARES : 0,
      give: this.spec.opposes ? GIVE.opposing : course.evades && course.rounding ? GIVE.evading : GIVE.thrusting,
      drives: this.lands && now > this.arm.start && (!outcome || weapon.pin !== null),
      shuns: !this.atLimb,
      evades: !outcome && course.evades !== null && course.evades === me.foe.intent,
    };
  }

  private get pronation(): number {
    const { targeting, line } = this.course;
    if (this.spec.delivery === 'angulated' && targeting.side > 0) return PRONATION.angulated;
    return line.level === 'low' ? PRONATION.low : PRONATION.high;
  }

  /** A point that stayed on a runner would be carried round by the run, and its hand driven into the shoulder. */
  private get charged(): boolean {
    const { sight, now, arm } = this.me;
    const folded = distance(sight.wrist, sight.shoulder) < FOLDED * arm;
    return sight.foeComing > COMING.running && (folded || now > this.endedAt + TIMES.staysOnRunner);
  }

  /** The share of the trunk's reach that is put into it. */
  private get commitment(): number {
    const { me } = this;
    const waiting =
      this.held &&
      me.sight.foeComing < COMING.inEarnest &&
      !me.weapon.pin &&
      !(armIsOut(me.foe) && !me.foe.intent?.held);
    if (waiting || this.spec.ends === 'feint') return RESERVE.heldOut;
    return me.now >= this.course.launchAt ? 1 : this.held ? RESERVE.heldOut : RESERVE.feint;
  }

  private meetsAt(): number {
    const { course } = this;
    if (!course.threat.final || this.held)
      return course.shownAt + (this.spec.ends ? TIMES.drawsAlone : TIMES.draws * course.haste);
    const before =
      course.line.level === 'overhead' ? FLICK.met : this.delivery.flight ? TIMES.metInLunge : TIMES.metOnTheSpot;
    return Math.max(this.landsAt - before, course.shownAt + TIMES.metAfterShown);
  }
}

/** The side that a fencer's blade closes: 1 outside, -1 inside, 0 neither. */
function closedBy({ struck, aboutToThrust, intent, build }: TacticalView): number {
  return struck || aboutToThrust ? 0 : (intent?.closes ?? BLADE_POSITIONS[build.guard].side);
}

/** A simple thrust that neither lifts the point nor bends the arm. */
function keepsLine({ movements, delivery, ends }: Thrust, { arm, windUp }: Dials): boolean {
  const simple = movements.length === 1 && movements[0]?.by !== 'cut-over' && !delivery;
  return simple && !ends && arm === 1 && !windUp;
}
