// The course of a thrust's point: its feints, its deceptions and its final. This is the deception table.
import { mix, signOf } from '../math/scalar.ts';
import type { Dials, Movement, Thrust } from '../moves/types.ts';
import { armIsOut, isSeeking, NEVER, type Threat } from '../sense/intent.ts';
import type { Target } from '../phrase/terms.ts';
import { Detour, isTooDeepToCutOver, type Figure } from './detour.ts';
import { changesSide, linesOf, type ThrustLine } from './lines.ts';
import { Targeting } from './targeting.ts';
import { MOVEMENT_TIMES, THRUST_TIMES as TIMES } from './timing.ts';
import type { SeekMotion, TacticalView } from './views.ts';

/** A blade is lowered when its point is this many metres under its guard. */
const LOWERED = 0.12;

export class Course {
  targeting: Targeting;
  detour: Detour | null = null;
  threat: Threat;
  /** The parry or take that the point is going round. */
  evades: SeekMotion | null = null;
  movement = 0;
  /** How long the opening movement takes. */
  readonly opening: number;
  /** When the point is, or will be, in the line of the present movement. */
  shownAt: number;
  /** When the final calls for the lunge; Infinity until there is a final. */
  launchAt = Infinity;
  /** When the arm was drawn back for a broken-time pause. */
  pauseFrom = NEVER;

  private readonly lines: ThrustLine[];
  private answered: SeekMotion | null = null;
  /** When the next movement is made into a parry that the attacker has misread. */
  private caughtAt = Infinity;

  /**
   * `closed` is the side that the defender closes, if the thrust is to look for the open one. An attacker who is
   * `stepping` lunges at the end of the steps.
   */
  constructor(
    private readonly me: TacticalView,
    private readonly spec: Thrust,
    private readonly dials: Dials,
    private readonly target: Target | undefined,
    closed: number,
    private readonly stepping: boolean,
  ) {
    const { foe, now } = me;
    const by = spec.movements[0]?.by ?? 'straight';
    const present = this.presentSide;
    this.lines = linesOf(spec, target, present, closed);
    // A point that is already past my guard cannot be cut over: the blade is lifted, and comes down where it was.
    if (by === 'cut-over' && isTooDeepToCutOver(me)) this.line.side = present;
    this.targeting = this.retarget();
    this.threat = this.threatNow();

    const crosses = this.line.side !== present && this.line.level !== 'overhead';
    const { figure, lead, lasts } = openingOf(by, crosses);
    this.opening = lasts * dials.handTime;
    if (this.opening) this.detour = this.detourFor(figure, now + dials.windUp + dials.armDelay + lead, this.opening);
    // A simple indirect thrust evades a movement that is already under way.
    if (crosses && isSeeking(foe.intent) && !foe.intent.found && !foe.intent.circular)
      this.evades = this.answered = foe.intent;
    this.shownAt = now + dials.windUp + Math.max(lead + this.opening, TIMES.shown * this.haste);
  }

  get line(): ThrustLine {
    return this.lines[this.movement] as ThrustLine;
  }

  get isFinal(): boolean {
    return this.movement === this.lines.length - 1;
  }

  get paused(): boolean {
    return this.pauseFrom !== NEVER;
  }

  get rounding(): boolean {
    return this.detour !== null && this.me.now < this.detour.end;
  }

  /** The point never leaves the line that it starts in. */
  get direct(): boolean {
    return !this.spec.compound && this.lines.length === 1 && !this.detour;
  }

  /** The share of the usual time for which the first movement is kept up. */
  get haste(): number {
    return this.spec.brisk ? TIMES.brisk : 1;
  }

  /** The thrust goes on the side where the blade is, if the opponent has put it there. */
  keepSide(): void {
    if (this.spec.opposes || this.line.level !== 'high' || this.me.now <= this.shownAt + TIMES.settles) return;
    this.targeting.side = this.me.bladeSide;
    this.threat.side = this.line.side = this.presentSide;
  }

  /** Goes round a parry of the kind expected, locked to its progress. Any other kind finds the blade. */
  deceive(): void {
    const { foe, now } = this.me;
    const next = this.spec.movements[this.movement + 1];
    if (!next || this.isFinal) return;
    const foeIntent = foe.intent;
    const fresh =
      isSeeking(foeIntent) &&
      foeIntent !== this.answered &&
      !foeIntent.found &&
      now < foeIntent.meetsAt - TIMES.tooNear;
    if (fresh && now >= this.shownAt - TIMES.drawnEarly && this.caughtAt === Infinity) {
      this.answered = foeIntent;
      if (next.deceives === 'any' || next.deceives === (foeIntent.circular ? 'circular' : 'simple'))
        return this.goOn(next, foeIntent);
      this.caughtAt = foeIntent.meetsAt - TIMES.caughtBefore;
    }
    if (now >= this.caughtAt) this.goOn(next, null);
    else if (this.caughtAt === Infinity) this.waitForParry(next);
  }

  /** A feint that draws nothing is kept up only so long. */
  private waitForParry(next: Movement): void {
    const { now } = this.me;
    const usual = this.dials.eyesOpen ? TIMES.eyesOpenWait : TIMES.feintWaits;
    const waits = (this.stepping ? TIMES.steppingWait : usual) * this.haste;
    if (now < this.shownAt + waits) return;
    if (!this.dials.eyesOpen) return this.goOn(next, null);
    // No parry has come, so the attack finishes in the line of the feint.
    this.lines.length = this.movement + 1;
    this.targeting = this.retarget();
    this.threat = this.threatNow();
    this.launchAt = now;
  }

  /** Circles away from an attempt on the blade, if it is seen in time. */
  derobe(): void {
    const { foe, now } = this.me;
    const foeIntent = foe.intent;
    if (!isSeeking(foeIntent) || foeIntent === this.answered || foeIntent.found) return;
    this.answered = foeIntent;
    if (now > mix(foeIntent.start, foeIntent.meetsAt, TIMES.derobesUntil)) return;
    this.evades = foeIntent;
    // A change comes up on the far side, so the point follows it round; anything else is left on the near side.
    if (!foeIntent.circular) this.line.side = signOf(-this.presentSide);
    this.targeting = this.retarget();
    const lasts = Math.max(TIMES.derobement, foeIntent.meetsAt - now + TIMES.derobesPast);
    this.detour = this.detourFor(foeIntent.circular ? 'full' : 'half', now, lasts, foeIntent.low);
  }

  /** The defender's side that the blade is on. */
  private get presentSide(): 1 | -1 {
    return signOf(this.me.bladeSide * this.me.mirror);
  }

  /** Starts the next movement: round `parry`, or as it was planned. */
  private goOn(movement: Movement, parry: SeekMotion | null): void {
    const { me } = this;
    const { now } = me;
    const { by } = movement;
    const caught = this.caughtAt < Infinity;
    this.movement++;
    this.evades = parry;
    this.caughtAt = Infinity;
    if (by === 'pause') this.pauseFrom = now;
    if (by === 'pause' && parry?.closes && !this.target) this.line.side = signOf(-parry.closes);
    // Nobody goes round an arm that is already coming at them: the figure is drawn in the air.
    const countered = armIsOut(me.foe);
    if (countered) this.line.side = this.presentSide;
    this.targeting = this.retarget();
    this.threat = this.threatNow();

    const { start, lasts } = this.timeOf(by, parry);
    const figure = figureOf(movement, parry !== null, caught || countered);
    this.detour = figure && this.detourFor(figure, start, lasts, parry?.low);
    this.shownAt = by === 'straight' ? now : start + lasts;
    if (!this.isFinal) return;
    if (by === 'pause') this.launchAt = this.shownAt + TIMES.launchAfterPause;
    else this.launchAt = caught ? now : Math.max(now, this.shownAt - TIMES.launchBeforeShown);
  }

  /** When a movement starts, and how long it takes. Most are locked to the parry that they go round. */
  private timeOf(by: Movement['by'], parry: SeekMotion | null): { start: number; lasts: number } {
    const { now } = this.me;
    const { handTime } = this.dials;
    const usual = MOVEMENT_TIMES[by] * handTime;
    if (!parry) return { start: now, lasts: usual };
    // The point cannot go over a low parry until that blade has come down.
    const { foeTip, foeGuard } = this.me.sight;
    const lowering = parry.low && !parry.circular && foeTip[1] > foeGuard[1] - LOWERED ? TIMES.lowering : 0;
    const start = now + (by === 'circle' ? TIMES.circleLag : lowering);
    if (by === 'pause' || by === 'cut-over') return { start, lasts: usual };
    const locked = Math.max(usual * TIMES.quickestDeception, parry.overAt - parry.start - lowering);
    return { start, lasts: locked * handTime };
  }

  private retarget(): Targeting {
    const { me, line } = this;
    return new Targeting(
      me,
      this.spec,
      line.level,
      signOf(line.side * me.mirror),
      this.isFinal ? this.target : undefined,
      this.dials.stray,
    );
  }

  private detourFor(figure: Figure, start: number, lasts: number, low?: boolean): Detour {
    const { foeTip, foeGuard } = this.me.sight;
    return new Detour(
      this.me,
      figure,
      start,
      lasts,
      this.targeting.side,
      this.dials.width,
      low ?? foeTip[1] < foeGuard[1] - LOWERED,
    );
  }

  private threatNow(): Threat {
    return { ...this.line, final: this.isFinal && this.spec.ends !== 'feint', since: this.me.now, meetsAt: Infinity };
  }
}

/** The figure of a first movement, how long after the arm it starts, and how long it takes. */
function openingOf(by: Movement['by'], crosses: boolean): { figure: Figure; lead: number; lasts: number } {
  if (by === 'cut-over') return { figure: 'over', lead: TIMES.beforeLift, lasts: TIMES.cutOver };
  const lasts = by === 'disengage' ? TIMES.disengage : crosses ? TIMES.slip : 0;
  return { figure: crosses ? 'half' : 'dip', lead: 0, lasts };
}

function figureOf(movement: Movement, deceives: boolean, inTheAir: boolean): Figure | null {
  if (movement.by === 'circle') return deceives ? 'full' : 'loop';
  if (movement.by === 'cut-over') return 'over';
  return changesSide(movement) ? (inTheAir ? 'dip' : 'half') : null;
}
