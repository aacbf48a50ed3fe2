import { WEAPON } from '../../blade/weapon.ts';
import { clamp, ease, easeOut, mix, signOf } from '../../math/scalar.ts';
import { add, atX, between, distance, subtract, unit, type Vector } from '../../math/vector.ts';
import type { Dials, Movement, Thrust } from '../../moves/types.ts';
import type { Target } from '../../terms.ts';
import type { Fencer } from '../fencer.ts';
import { Delivery, type Footing } from './delivery.ts';
import { castFlick, FLICK } from './flick.ts';
import { keepClear } from './guard.ts';
import { changesSide, linesOf, type ThrustLine } from './lines.ts';
import { duckArm, Round } from './round.ts';
import { THRUST_TIMES as TIMES } from './timing.ts';
import { DEPTH, Way } from './way.ts';
import { isSeeking, type Offer, type Push, type Seeking, type Want, type Work } from './work.ts';

/** A feint stops this far short of the other's guard, since a point that is past it can no longer go round. */
const FEINT_SHORT = 0.025;
/** A false attack stops this far short of the target, and so does a point that is not yet in line. */
const HELD_SHORT = { falseAttack: 0.16, outOfLine: 0.05 } as const;
/** An arm that is drawn back has its wrist this far ahead of the shoulder. */
const DRAWN_BACK = 0.24;
/** How much deeper an overdue point is sent. */
const PRESS = 0.06;
/** What the blade takes up beyond a thrust's depth, before the arm has to bend. */
const SPARE_BOW = 0.035;

export type Outcome = 'hit' | 'parried' | 'missed' | 'withdrawn';

/** The thrust that this fencer is threatening with, if he is. */
export const threatOf = ({ work }: Fencer): ThrustWork | null =>
  work instanceof ThrustWork && !work.outcome ? work : null;

export interface ThrustOrder {
  dials: Dials;
  target: Target | undefined;
  footing: Footing;
  /** It looks for the open line, as an attack does, and does not simply go from where the blade is. */
  opens: boolean;
}

export class ThrustWork implements Work {
  readonly start: number;
  readonly closes = 0;
  readonly armOut = true;
  readonly delivery: Delivery;
  offer: Offer;
  /** The parry or take that it is going round. */
  evades: Seeking | null = null;
  outcome: Outcome | null = null;
  endedAt = -1;
  endsAt = Infinity;
  /** When the trunk starts to come back. */
  letsGoAt = Infinity;
  /** Counts the movements; sensing sees the last one begin. */
  movement = 0;
  /** The target is so near that the arm has no room to straighten. */
  cramped = false;

  private readonly dials: Dials;
  private readonly target: Target | undefined;
  private readonly lines: ThrustLine[];
  private readonly from: { hand: Vector; aim: Vector };
  private readonly armFrom: number;
  private readonly armTime: number;
  private readonly opposed: Push;
  private way: Way;
  private round: Round | null = null;
  /** When the point is, or will be, in the line of the present movement. */
  private shownAt: number;
  private launchAt = Infinity;
  private pauseFrom = -1;
  private answered: Seeking | null = null;
  /** When the next movement is made whatever the defender does. */
  private nextAt = Infinity;
  private feintReach = 0;
  private inLine = 0;
  private pressed = 0;
  private ticks = 0;

  constructor(
    private readonly me: Fencer,
    readonly spec: Thrust,
    { dials, target, footing, opens }: ThrustOrder,
  ) {
    const { view, foe, now } = me;
    this.start = now;
    this.dials = dials;
    this.target = target ?? spec.target;
    this.from = { hand: subtract(view.wrist, view.shoulder), aim: view.aim };
    this.opposed = [0, -me.bladeSide];
    const present = signOf(me.bladeSide * me.mirror);
    this.lines = linesOf(spec, this.target, present, opens ? closedBy(foe) : 0);
    this.way = this.wayFor(0);
    const depth = spec.ends === 'short' ? -HELD_SHORT.falseAttack : DEPTH;
    this.delivery = new Delivery(
      me,
      footing,
      spec.urgent ? { ...dials, footTime: dials.footTime * TIMES.urgentPace } : dials,
      depth,
      spec.ends === 'line',
    );
    this.delivery.judge(this.way, 1);

    const [first = { by: 'straight' }] = spec.movements;
    const begins = now + dials.windUp;
    // A point that is already past my guard cannot be cut over: the blade is lifted, and comes down where it was.
    if (first.by === 'cut-over' && view.foeTip[0] < view.wrist[0] + 0.1) {
      this.line.side = present;
      this.way = this.wayFor(0);
    }
    const crosses = this.line.side !== present && this.line.level !== 'overhead';
    const opening =
      (first.by === 'cut-over' ? TIMES.cutOver : changesSide(first) ? TIMES.disengage : crosses ? TIMES.slip : 0) *
      dials.handTime;
    this.armFrom = begins + dials.armDelay;
    const lead = first.by === 'cut-over' ? TIMES.beforeLift : 0;
    if (opening)
      this.round = this.roundFor(
        first.by === 'cut-over' ? 'over' : crosses ? 'half' : 'dip',
        this.armFrom + lead,
        opening,
      );
    // A simple indirect thrust evades a movement that is already under way.
    if (opening && crosses && isSeeking(foe.work) && foe.work.foundAt < 0 && !foe.work.circular)
      this.evades = this.answered = foe.work;
    this.shownAt = begins + Math.max(lead + opening, TIMES.shown * this.haste);
    this.offer = this.offerNow();
    if (this.isFinal && spec.ends !== 'feint')
      this.launchAt = Math.max(
        begins + (spec.urgent ? TIMES.urgentLead : TIMES.armLead) + opening * 0.75,
        footing.from,
      );
    this.armTime = Math.max(
      TIMES.extension * dials.handTime,
      (this.isFinal ? Math.min(this.launchAt, footing.from) : this.shownAt) + 0.3 - begins,
    );
  }

  get isFinal(): boolean {
    return this.movement === this.lines.length - 1;
  }

  get held(): boolean {
    return this.spec.ends === 'line' && !this.outcome;
  }

  /** The arm is drawn back, and threatens nothing. */
  get paused(): boolean {
    const { now } = this.me;
    return now < this.armFrom || (this.pauseFrom >= 0 && now < this.shownAt);
  }

  get offensive(): boolean {
    return !this.outcome && !this.paused;
  }

  get rounding(): boolean {
    return this.round !== null && this.me.now < this.round.end;
  }

  get straightArm(): Vector | null {
    const { me } = this;
    return this.outcome || this.cramped || this.paused ? null : this.way.hand(me.view.shoulder, me.arm);
  }

  get aimsAtLimb(): boolean {
    return this.way.limb() !== undefined;
  }

  /** Where it is aimed, in the frame of the fencer who sees it. */
  spotFor(seer: Fencer): Vector {
    return seer.flip(this.me.flip(this.way.spot));
  }

  get leads(): Push | null {
    const going = !this.outcome || (this.outcome === 'hit' && this.me.now < this.letsGoAt);
    return this.spec.opposes && going && this.me.foe.struck ? this.opposed : null;
  }

  get intendedSpread(): number {
    return this.isFinal && !this.outcome && !this.delivery.moved && !this.spec.ends ? this.delivery.spread : 0;
  }

  /** When the point should land. */
  get landsAt(): number {
    const { delivery } = this;
    const byFoot = delivery.moved ? delivery.landsAt : this.launchAt + delivery.flight;
    const byArm = this.armFrom + this.armTime + (this.line.level === 'overhead' ? FLICK.extra : 0.1);
    return Math.max(byFoot, byArm, this.shownAt + (this.line.level === 'overhead' ? FLICK.lift : 0.4));
  }

  get readyAt(): number {
    if (this.outcome) return this.endedAt + TIMES.afterEnd;
    return this.spec.ends === 'line'
      ? this.start + TIMES.line
      : this.spec.ends === 'feint'
        ? this.start + this.armTime
        : Infinity;
  }

  end(outcome: Outcome): void {
    if (this.outcome) return;
    const { me } = this;
    this.outcome = outcome;
    this.endedAt = me.now;
    // The arm comes back last, unless the body is running on.
    me.restsAt =
      me.now + (outcome === 'withdrawn' ? 0 : outcome === 'hit' ? TIMES.staysAfterHit : TIMES.staysAfterFailing);
    this.letsGoAt = me.restsAt;
    this.endsAt = this.delivery.runs
      ? me.now + 0.25
      : outcome === 'withdrawn'
        ? me.now
        : Math.max(me.restsAt, me.legs.busyUntil) + TIMES.armLast;
  }

  decide(): void {
    const { me, delivery, spec } = this;
    const { foe, now } = me;
    const settled = Boolean(this.outcome ?? me.weapon.pin);
    if (foe.dodgesSince >= 0 && foe.dodgesSince >= Math.max(this.start, this.launchAt - TIMES.seesDodge))
      this.way.commit();
    // He looks for an opening in a guard, but cannot swerve from a parry that he has not foreseen.
    const parried =
      isSeeking(foe.work) && foe.work !== this.evades && now < foe.work.overAt && foe.work.start >= this.start;
    if (!settled && !parried && now > this.shownAt + 0.25 && this.line.level !== 'overhead') this.keepSide();
    this.way.update(!settled && !parried && ++this.ticks % 4 === 0);
    if (this.outcome) return;
    if (spec.derobes) this.derobe();
    if (!this.isFinal) this.deceive();
    if (!settled) delivery.judge(this.way, 0.35);
    if (!settled && now >= this.launchAt - 1e-9 && (delivery.launchedAt < 0 || this.held || now < this.landsAt)) {
      // A line does not go out to meet an opponent who is not coming.
      if (!this.held || me.view.foeComing > 0.1) delivery.launch();
    }
    this.offer.meetsAt = this.meetsAt();

    if (spec.ends === 'feint' && now > this.start + this.armTime + (spec.shown ?? 0)) this.end('withdrawn');
    const awaited =
      me.view.foeComing > 0.05 || (me.marks.cue !== 'attack' && !delivery.moved && Boolean(threatOf(foe)?.comesOn));
    const late = now - this.landsAt;
    if (!settled && !this.held && late > (awaited ? TIMES.waits : TIMES.overdue)) this.end('missed');
  }

  /** It is an attack whose lunge is still to come. */
  get comesOn(): boolean {
    return !this.spec.ends && this.me.marks.cue === 'attack' && this.me.now < this.landsAt;
  }

  steer(): Want {
    const { me, way, dials, spec, from } = this;
    const { view, now } = me;
    const t = now - this.armFrom;
    const start = add(view.shoulder, from.hand);
    const straight = add(view.shoulder, way.hand(view.shoulder, me.arm * dials.arm));
    const out = easeOut(t / this.armTime);
    const hand = between(start, straight, ease(t / Math.min(this.armTime, 0.6)));
    hand[0] = mix(start[0], straight[0], out * this.allowance(start[0], straight[0]));

    const drawn = this.drawnBack();
    hand[0] = mix(hand[0], view.shoulder[0] + DRAWN_BACK * me.size, drawn);
    hand[1] = mix(hand[1], view.shoulder[1] - 0.2 * me.size, drawn);

    // Point first: until it is in line, the hand keeps it short of his body, drawing back if it must.
    const astray = distance(atX(view.wrist, view.tip, way.spot[0]), way.spot);
    const off = now > this.landsAt && astray < 0.15 ? 0 : astray;
    const lined =
      me.weapon.pin || (this.held && !this.rounding)
        ? 1
        : this.rounding || (this.outcome && this.outcome !== 'hit')
          ? 0
          : ease((0.11 - off) / 0.05);
    this.inLine = mix(this.inLine, lined, 0.35);
    const lands = this.isFinal && (!spec.ends || spec.ends === 'line');
    // A point that is due and has not landed is pressed further.
    if (!me.weapon.pin && !this.outcome) this.pressed = this.held ? PRESS : PRESS * ease((now - this.landsAt) / 0.25);
    // The wider the point is, the further back it must come to clear his arm.
    const clear = HELD_SHORT.outOfLine + 2 * clamp(off - 0.1, 0, 0.1);
    const depth = lands ? mix(-clear, DEPTH + Math.max(this.pressed, SPARE_BOW), this.inLine) : -HELD_SHORT.falseAttack;
    const furthest = way.handFor(hand[1], hand[2], depth);
    const cramped = clamp(view.shoulder[0] + 0.28 * me.size - furthest, 0, 0.45);
    // At close quarters the elbow goes back past the hip.
    hand[1] = mix(
      hand[1],
      Math.min(hand[1], view.shoulder[1] - 0.25 * me.size),
      ease((view.shoulder[0] + 0.44 * me.size - furthest) / 0.24),
    );
    hand[2] = mix(hand[2], view.shoulder[2] + 0.2 * me.size, ease(cramped / 0.3));
    const limit = way.handFor(hand[1], hand[2], depth);
    // From near at hand the point still takes its full time to arrive.
    const paced = mix(
      Math.min(start[0], way.handFor(hand[1], hand[2], -0.12)),
      limit,
      ease((t / this.armTime - 0.35) / 0.65),
    );
    this.cramped = paced < hand[0];
    hand[0] = Math.max(Math.min(hand[0], limit, paced), view.shoulder[0] - 0.2 * me.size);
    if (this.outcome === 'hit' && limit < view.shoulder[0] - 0.1) this.endsAt = Math.min(this.endsAt, now);

    // Across first, then down: over his arm, not into it.
    const toSpot = unit(subtract(way.spot, between(hand, view.wrist, 0.6)));
    const aim: Vector = [
      mix(from.aim[0], toSpot[0], ease(t / 0.4)),
      mix(from.aim[1], toSpot[1], ease((t - 0.08) / 0.38)) + 0.3 * drawn,
      mix(from.aim[2], toSpot[2], ease(t / 0.3)),
    ];
    const short =
      way.handFor(straight[1], straight[2], DEPTH + this.pressed) - Math.max(0, view.foeComing) - straight[0];
    const committed = this.isFinal && now >= this.launchAt ? 1 : this.held || spec.ends === 'feint' ? 0.45 : 0.2;
    const want: Want = {
      hand,
      aim,
      pronation: spec.delivery === 'angulated' && way.side > 0 ? 70 : this.line.level === 'low' ? 60 : -65,
      reach:
        now > this.letsGoAt
          ? 0
          : this.delivery.reach(short) *
            out *
            (this.held && view.foeComing < 0.1 && !me.weapon.pin ? 0.45 : committed) *
            (1 - drawn),
      give: spec.opposes ? 0.3 : this.evades && this.rounding ? 2 : 0.8,
      drives: lands && t > 0 && (!this.outcome || me.weapon.pin !== null),
      shuns: !way.limb(),
    };
    if (!me.weapon.pin && !this.rounding) duckArm(me, want, way.side);
    this.round?.steer(want);
    if (this.line.level === 'overhead')
      castFlick(
        me,
        want,
        way,
        this.outcome ? Math.max(now - this.landsAt, 0) : now - this.landsAt,
        dials,
        Boolean(this.outcome),
      );
    return this.outcome && !me.weapon.pin && this.outcome !== 'hit' && this.delivery.runs ? keepClear(me, want) : want;
  }

  private get haste(): number {
    return this.spec.brisk ? TIMES.brisk : 1;
  }

  private get line(): ThrustLine {
    return this.lines[this.movement] as ThrustLine;
  }

  private wayFor(movement: number): Way {
    const { me } = this;
    const { level, side } = this.lines[movement] as ThrustLine;
    const final = movement === this.lines.length - 1;
    return new Way(me, this.spec, level, signOf(side * me.mirror), final ? this.target : undefined, this.dials.stray);
  }

  private roundFor(figure: ConstructorParameters<typeof Round>[1], start: number, lasts: number, low?: boolean): Round {
    const { view } = this.me;
    const lowered = low ?? view.foeTip[1] < view.foeGuard[1] - 0.13;
    return new Round(this.me, figure, start, lasts, this.way.side, this.dials.width, lowered);
  }

  /** He thrusts on the side where his blade is, if the other has put it there. */
  private keepSide(): void {
    const { me } = this;
    if (this.spec.opposes || this.line.level === 'low') return;
    this.way.side = me.bladeSide;
    this.offer.side = this.line.side = signOf(me.bladeSide * me.mirror);
  }

  private offerNow(): Offer {
    return { ...this.line, final: this.isFinal && this.spec.ends !== 'feint', meetsAt: Infinity };
  }

  private meetsAt(): number {
    if (!this.offer.final || this.held)
      return this.shownAt + (this.spec.ends ? TIMES.drawsAlone : TIMES.draws * this.haste);
    const before =
      this.line.level === 'overhead' ? FLICK.met : this.delivery.flight ? TIMES.metInLunge : TIMES.metOnTheSpot;
    return Math.max(this.landsAt - before, this.shownAt + 0.1);
  }

  /** The deception table: go round a parry of the kind expected, locked to its progress. Any other finds the blade. */
  private deceive(): void {
    const { me, dials } = this;
    const { foe, now } = me;
    const next = this.spec.movements[this.movement + 1] as Movement;
    const his = foe.work;
    const fresh = isSeeking(his) && his !== this.answered && his.foundAt < 0 && now < his.meetsAt - 0.1;
    if (fresh && now >= this.shownAt - TIMES.drawnEarly && this.nextAt === Infinity) {
      this.answered = his;
      if (next.deceives === 'any' || next.deceives === (his.circular ? 'circular' : 'simple')) return this.goOn(his);
      // He has read it wrongly, and makes the movement that he planned, into the parry.
      this.nextAt = his.meetsAt - 0.3;
    }
    if (now >= this.nextAt) return this.goOn(null, true);
    if (this.nextAt < Infinity || now < this.shownAt + TIMES.feintWaits * this.haste) return;
    if (!dials.eyesOpen) return this.goOn(null);
    this.lines.length = this.movement + 1;
    this.way = this.wayFor(this.movement);
    this.offer = this.offerNow();
    this.launchAt = now;
  }

  /** Starts the next movement: round `parry`, or as planned. */
  private goOn(parry: Seeking | null, caught = false): void {
    const { me, dials } = this;
    const { now } = me;
    const { by } = this.spec.movements[++this.movement] as Movement;
    this.evades = parry;
    this.nextAt = Infinity;
    if (by === 'pause' && parry?.closes && !this.target) this.line.side = signOf(-parry.closes);
    // Nobody goes round an arm that is already coming at him: the figure is drawn in the air.
    const countered = Boolean(me.foe.work?.armOut);
    if (countered) this.line.side = signOf(me.bladeSide * me.mirror);
    this.way = this.wayFor(this.movement);
    const late = parry?.low && !parry.circular && me.view.foeTip[1] > me.view.foeGuard[1] - 0.1;
    const start = now + (by === 'circle' && parry ? TIMES.circleLag : late ? 0.3 : 0);
    const usual =
      (by === 'circle'
        ? TIMES.circle
        : by === 'pause'
          ? TIMES.pause
          : by === 'cut-over'
            ? TIMES.cutOver
            : TIMES.deception) * dials.handTime;
    const lasts =
      parry && by !== 'pause' && by !== 'cut-over'
        ? Math.max(usual * 0.8, parry.overAt - parry.start - (late ? 0.3 : 0)) * dials.handTime
        : usual;
    if (by === 'pause') this.pauseFrom = now;
    const figure =
      by === 'circle'
        ? parry
          ? 'full'
          : 'loop'
        : by === 'cut-over'
          ? 'over'
          : changesSide({ by })
            ? caught || countered
              ? 'dip'
              : 'half'
            : null;
    this.round = figure && this.roundFor(figure, start, lasts, parry?.low);
    this.shownAt = by === 'straight' ? now : start + lasts;
    this.offer = this.offerNow();
    if (this.isFinal)
      this.launchAt =
        by === 'pause' ? this.shownAt + 0.15 : caught ? now : Math.max(now, this.shownAt - TIMES.launchBeforeShown);
  }

  private derobe(): void {
    const { me } = this;
    const his = me.foe.work;
    if (!isSeeking(his) || his === this.answered || his.foundAt >= 0) return;
    this.answered = his;
    if (me.now > mix(his.start, his.meetsAt, 0.55)) return;
    this.evades = his;
    // A change comes up on the far side, so the point follows it round; anything else is left on the near side.
    if (!his.circular) this.line.side = signOf(-me.bladeSide * me.mirror);
    this.way = this.wayFor(this.movement);
    this.round = this.roundFor(
      his.circular ? 'full' : 'half',
      me.now,
      Math.max(0.4, his.meetsAt - me.now + 0.1),
      his.low,
    );
  }

  /** How much of the way to a straight arm the hand may go: a feint leaves room to go round the other's guard. */
  private allowance(start: number, straight: number): number {
    const { me } = this;
    if (!this.spec.compound && this.lines.length === 1 && !this.round) return 1;
    const { rear } = me.legs.destination();
    const stepping = Math.max(0, rear - me.legs.stance.rear.x);
    const room = me.view.foeGuard[0] - stepping - FEINT_SHORT - WEAPON - start;
    if (!this.isFinal || this.spec.ends === 'feint' || me.now < this.shownAt)
      this.feintReach = Math.max(this.feintReach, clamp(room / Math.max(0.05, straight - start), 0.4, 0.93));
    if (this.held) return 1;
    return this.isFinal && this.spec.ends !== 'feint'
      ? mix(this.feintReach, 1, ease((me.now - this.shownAt + 0.3) / 0.55))
      : this.feintReach;
  }

  /** How far the arm is drawn back, in a wind-up or a broken-time pause. */
  private drawnBack(): number {
    const { now } = this.me;
    const { windUp } = this.dials;
    if (this.pauseFrom >= 0) return ease((now - this.pauseFrom) / 0.25) * ease((this.shownAt + 0.55 - now) / 0.55);
    return windUp && ease((now - this.start) / 0.4) * ease((this.start + windUp + 0.4 - now) / 0.4);
  }
}

/** The side that a fencer's blade closes: 1 outside, -1 inside, 0 neither. */
function closedBy({ struck, order, work, guardSide }: Fencer): number {
  const attacking = order?.exhausted === false && order.plan.blade[0]?.kind === 'thrust';
  return struck || attacking ? 0 : (work?.closes ?? guardSide);
}
