// A fencer is a body with a controller for its hand. The rest of the state has owners of its own: the task in hand, the
// footwork and the memory. Only step/ holds a Fencer; everything else is given a read-only view.
import { signOf } from '../math/scalar.ts';
import type { Thrust } from '../moves/types.ts';
import type { Build } from '../phrase/phrase.ts';
import { armIsOut, isSeeking, thrustOf } from '../sense/intent.ts';
import type { Sight } from '../sense/views.ts';
import type { Controller } from '../tactics/controller.ts';
import { guardOf, keepClear } from '../tactics/guard.ts';
import { finalLevelOf } from '../tactics/lines.ts';
import { clearOfRunner } from '../tactics/passing.ts';
import type { Steering } from '../tactics/steering.ts';
import { thrownAside, type Struck } from '../tactics/struck.ts';
import { DEPTH, Targeting } from '../tactics/targeting.ts';
import type { ThrustController } from '../tactics/thrust.ts';
import { intendedSpreadOf, type Thruster } from '../tactics/views.ts';
import type { Side, Target } from '../phrase/terms.ts';
import { UNASKED, type ActionLog } from './action-log.ts';
import { Body } from './body.ts';
import { Demeanour } from './demeanour.ts';
import { FootworkState } from './footwork.ts';
import { Memory } from './memory.ts';
import type { Composite } from './composite.ts';
import type { Task } from './task.ts';
import type { ReadonlyFencer } from './views.ts';

/** In metres: a fencer steps no nearer than this to the other's front heel, until this far past the other's chest. */
const STEPPING = { gap: 0.06, passed: 0.3 } as const;
/** A blade stays slack for this many tempi after the other has stopped leading it. */
const SLACK_AFTER_LEAD = 0.9;
/** In a run-by, a struck blade is taken out of the way after this many tempi. */
const RUNNER_RECOVERS = 0.35;

export class Fencer extends Body implements Thruster, ReadonlyFencer {
  readonly footwork = new FootworkState(this);
  readonly memory = new Memory();
  readonly demeanour = new Demeanour(this);
  /** The stepper sets this, once both fencers stand. */
  foe!: Fencer;
  sight!: Sight;
  bladeSide: 1 | -1 = 1;

  /** The command queue sets these. */
  task: Task | null = null;
  composite: Composite | null = null;

  private controller: Controller | null = null;
  private lastController: Controller | null = null;
  private thrust: ThrustController | null = null;
  private thrown: Struck | null = null;
  /**
   * As far as the front heel may step in this tick. It is set beforehand, so neither fencer sees the other move first.
   */
  private heelLimit = 0;

  constructor(
    side: Side,
    build: Build,
    rearHeel: number,
    readonly log: ActionLog,
  ) {
    super(side, build, rearHeel);
    if (build.bounce) this.demeanour.wake(build.bounce);
  }

  get intent(): Controller | null {
    return this.controller;
  }

  get lastIntent(): Controller | null {
    return this.lastController;
  }

  get lastThrust(): ThrustController | null {
    return this.thrust;
  }

  get struck(): Readonly<Struck> | null {
    return this.thrown;
  }

  get mirror(): 1 | -1 {
    return this.out === this.foe.out ? 1 : -1;
  }

  get hasMoreToDo(): boolean {
    return this.task !== null && !this.task.exhausted;
  }

  get aboutToThrust(): boolean {
    return this.hasMoreToDo && this.task?.resolved.blade[0]?.kind === 'thrust';
  }

  get midway(): boolean {
    return this.composite !== null && !this.composite.finished;
  }

  shoulderFor(thrust: Thrust, target: Target | undefined, spread: number): number {
    const targeting = new Targeting(this, thrust, finalLevelOf(thrust, target), signOf(this.bladeSide), target);
    return targeting.shoulderFor(spread, DEPTH);
  }

  listLunge(): void {
    if (this.task) this.log.note(this, UNASKED.lunge, this.task.index, 'feet', this.now);
  }

  /** Starts a tick. Both fencers' clocks must be set before either looks. */
  look(): void {
    const { foe, weapon } = this;
    const shoulder = this.flip(this.points.frontShoulder);
    const foeChest = this.flip(foe.points.chest);
    this.sight = {
      shoulder,
      wrist: this.flip(weapon.wrist),
      aim: this.flip(weapon.aim),
      tip: this.flip(weapon.tip),
      foeWrist: this.flip(foe.weapon.wrist),
      foeGuard: this.flip(foe.weapon.guard),
      foeTip: this.flip(foe.weapon.tip),
      foeChest,
      foeComing: foe.footwork.travelToCome(armIsOut(foe), intendedSpreadOf(foe)),
    };
    this.heelLimit = foeChest[0] < shoulder[0] - STEPPING.passed ? Infinity : -foe.legs.stance.front.x - STEPPING.gap;
  }

  /** Hands the weapon to a new controller. `make` sees it already freed, and the old controller still in place. */
  begin(make: (before: Controller | null) => Controller): Controller {
    this.thrown = null;
    this.lastController = this.controller ?? this.lastController;
    const controller = (this.controller = make(this.lastController));
    if (controller.kind === 'thrust') this.thrust = controller;
    if (isSeeking(controller)) this.memory.seek(controller);
    else if (controller.kind === 'thrust' && !controller.ends) this.memory.seek(null);
    return controller;
  }

  /** The other blade has thrown this one aside. */
  beStruck(struck: Struck): void {
    this.thrown = struck;
    this.task?.abandon(struck.kind);
  }

  /** Gives up whatever the fencer holds or has still to do. */
  letGo(): void {
    this.composite = null;
    this.demeanour.rest();
    thrustOf(this)?.end('withdrawn');
    if (this.controller?.held) this.controller = null;
  }

  /** Takes up the next blade work, drops what is over, and sends a fencer with nothing left to do back to guard. */
  carryOn(): void {
    const { now, thrown } = this;
    this.task?.proceed();
    if (thrown && this.foe.intent?.leads) thrown.until = Math.max(thrown.until, now + SLACK_AFTER_LEAD);
    if (this.thrown && now > this.thrown.until) this.thrown = null;
    if (this.controller && this.isOver(this.controller, thrown !== null)) {
      this.lastController = this.controller;
      this.controller = null;
    }
    if (!this.engaged && this.footwork.returnToGuard()) this.log.note(this, UNASKED.recovery, null, 'feet', now);
  }

  steer(): Steering {
    if (this.thrown) {
      const thrown = thrownAside(this, this.thrown);
      return (this.now > this.thrown.at + RUNNER_RECOVERS && clearOfRunner(this, thrown)) || thrown;
    }
    const { controller } = this;
    if (controller && !(controller.kind === 'hold' && controller.loose)) return controller.steer();
    return keepClear(this, this.demeanour.wander(controller?.steer() ?? guardOf(this)));
  }

  advance(steering: Steering, tempiPerTick: number): void {
    this.move(steering, this.demeanour.bearing(steering, tempiPerTick), tempiPerTick, this.heelLimit);
  }

  /** A struck arm that was out stays out until its blade is free again. Any other gives up at once. */
  private isOver(controller: Controller, wasStruck: boolean): boolean {
    if (this.now >= controller.endsAt) return true;
    if (controller.kind !== 'thrust') return this.thrown !== null;
    return wasStruck && !this.thrown && controller.start < this.now;
  }

  /** The hand is doing something for which the feet must stay where they are. */
  private get engaged(): boolean {
    const thrust = thrustOf(this);
    return (
      (thrust !== null && (!thrust.ends || thrust.delivery.moved)) || this.hasMoreToDo || isSeeking(this.controller)
    );
  }
}
