// What Tempo Mode's opponent does of their own accord: prepare, choose a card, and work their way in to play it.
import { SPREAD } from '../body/footwork.ts';
import { clamp } from '../math/scalar.ts';
import { moveOf } from '../moves/index.ts';
import { STEP_LENGTH } from '../moves/steps.ts';
import { feetReadyAt, handReadyAt } from '../step/readiness.ts';
import { resolve } from '../step/resolve.ts';
import { holdsLine } from '../sense/intent.ts';
import { TICKS_PER_SECOND, type Side } from '../phrase/terms.ts';
import type { ReadonlyFencer } from '../step/views.ts';
import { actionOf, refusalOfCard, roleOf, type Card, type Outlook, type Role, type Situation } from './cards.ts';
import type { Exchange } from './exchange.ts';
import { ROOM, roomOf, toCome } from './ground.ts';
import { Manoeuvre, type Upshot } from './manoeuvre.ts';
import type { Mind } from './opponent.ts';
import { STEPS, stepToward } from './repertoire.ts';
import { reactionTicks, type Sight } from './sight.ts';

/** In metres: the fencer attacks from this far inside a lunge, and puts up with this much error. */
const ATTACKS_FROM = 0.05;
const SLACK = 0.16;
/** The arm starts this many tempi before the last step ends, so that the lunge comes out of the step. */
const ARM_FIRST = 0.4;
/** An answer, or a part of a technique, that has found no cue in this many tempi is dropped. */
export const GIVES_UP = 4;

/** In metres beyond a lunge: a line is put out from the first, and there is room for a march from the second. */
const SHOWS_LINE = 0.8;
const MARCHES_FROM = 0.3;
/** An attack is given up after this many seconds of chasing. After so many waits, cards are drawn until one attacks. */
const CHASES = 4;
const BORED = { after: 2, draws: 8 } as const;
const WAITING: readonly Role[] = ['parry', 'counterattack', 'give-ground'];

/** What the fencer means to do next. */
interface Plan {
  card: Card;
  /** The fencer goes in to play it, instead of keeping the distance and waiting. */
  leads: boolean;
  /** It was made against a point in line. */
  line: boolean;
  until: number;
  wary: boolean;
  /** How far the fencer misjudges the distance meanwhile. */
  error: number;
  /** How far inside a lunge the attack starts from. */
  depth: number;
}

export const roleOfCard = ({ ids }: Card): Role => roleOf(ids.at(-1) ?? STEPS.retreat);

const isDefence = (card: Card): boolean => ['parry', 'give-ground'].includes(roleOfCard(card));

function isSlow(card: Card): boolean {
  const { thrust, feet } = resolve(actionOf(card));
  return !thrust || Boolean(thrust.ends) || thrust.movements.length > 1 || Boolean(feet?.lasts);
}

export class Initiative {
  private readonly me: ReadonlyFencer;
  private manoeuvre: Manoeuvre | null = null;
  /** What came of the last manoeuvre. */
  private upshot: Upshot | null = null;
  private plan: Plan | null = null;
  /** The metres that the fencer keeps from the end line. */
  private keeps: number = ROOM.kept;
  private waited = 0;

  /** It takes the fencer's steps itself, and hands a card to `play` when its moment has come. */
  constructor(
    private readonly exchange: Exchange,
    private readonly side: Side,
    private readonly mind: Mind,
    private readonly sight: Sight,
    private readonly play: (card: Card, situation: Situation) => void,
  ) {
    this.me = exchange.stepper[side];
  }

  /** The fencer is intent on their own footwork or attack, and is not standing ready to defend. */
  get isAbsorbed(): boolean {
    return this.plan ? !isDefence(this.plan.card) : this.manoeuvre !== null;
  }

  /** Call it before each tick in which the fencer has no card waiting. */
  act(): void {
    const { me, plan } = this;
    if (this.exchange.stepper.isFree(this.side)) this.move();
    else if (!this.isEndingStep) return;
    else if (this.manoeuvre?.isCaught(this.beyond)) this.move();
    else if (plan?.leads) this.launch(plan, this.beyond - toCome(me));
  }

  /** Starts afresh. `upshot` says if the fencer has been `driven` back, and by default stays as it was. */
  drop(upshot = this.upshot): void {
    this.plan = this.manoeuvre = null;
    this.upshot = upshot;
  }

  /** With `attacks`, it draws cards until one leads. */
  private think(line: boolean, beyond: number, attacks: boolean): Plan {
    const { exchange, mind } = this;
    const outlook: Outlook = {
      ...exchange.outlook(this.side),
      band: beyond > (this.sight.comesOn ? SHOWS_LINE : MARCHES_FROM) ? 'advance-lunge' : 'lunge',
      situation: line ? 'facing-line' : 'measure',
      midway: false,
      pressed: !attacks && this.sight.comesOn,
    };
    const waits = (card: Card): boolean => {
      const role = roleOfCard(card);
      return WAITING.includes(role) || (role === 'line' && (attacks || outlook.inLine));
    };
    let card = mind.choose(outlook);
    for (let draws = 0; (attacks || this.waited >= BORED.after) && draws < BORED.draws && waits(card); draws++)
      card = mind.choose(outlook);
    const leads = !waits(card);
    this.waited = leads ? 0 : this.waited + 1;
    this.sight.delay = reactionTicks(mind.reaction());
    const until = exchange.tick + (leads ? CHASES : mind.patience()) * TICKS_PER_SECOND;
    const depth = (!line && mind.depth?.()) || ATTACKS_FROM;
    return { card, leads, line, until, wary: !mind.bites(), error: mind.misjudgement(), depth };
  }

  /** The fencer has yet to recover from a lunge, or is waiting for the next part of a technique. */
  private get occupied(): boolean {
    const { me } = this;
    return (me.spread > SPREAD.lunged && !holdsLine(me)) || (me.midway && me.now < (me.intent?.start ?? 0) + GIVES_UP);
  }

  /** The metres by which the other seems to be beyond a lunge. */
  private get beyond(): number {
    return this.sight.measure - this.exchange.stepper.reaches[this.side].lunge + (this.plan?.error ?? 0);
  }

  private get isEndingStep(): boolean {
    const { me } = this;
    return me.now > feetReadyAt(me) - ARM_FIRST && me.now >= handReadyAt(me) && !me.struck && !this.occupied;
  }

  private move(): void {
    const { me, exchange, sight } = this;
    if (this.occupied) return;
    const line = sight.seesLine;
    const { beyond } = this;
    if (this.plan && (exchange.tick > this.plan.until || this.plan.line !== line)) this.plan = null;
    if (!this.plan) {
      const upshot = line || holdsLine(me) ? 'stand' : this.prepare(beyond);
      if (upshot !== 'stand' && upshot !== 'attack') return;
      this.plan = this.think(line, beyond, upshot === 'attack');
    }
    this.follow(this.plan, beyond);
  }

  /** Takes the next step of the preparation, or says what has come of it. */
  private prepare(beyond: number): Upshot | null {
    const { me, exchange, mind, sight } = this;
    if (!mind.prepare) return 'stand';
    const outlook = (): Outlook => ({ ...exchange.outlook(this.side), pressed: this.upshot === 'driven' });
    const isLull = this.upshot !== null && this.upshot !== 'driven';
    const manoeuvre = (this.manoeuvre ??= new Manoeuvre(me, sight, mind.prepare(outlook(), isLull), exchange.tick));
    this.keeps = manoeuvre.preparation.keeps;
    const upshot = manoeuvre.upshot(exchange.tick, beyond);
    const step = upshot ? null : manoeuvre.step(beyond);
    if (upshot) [this.manoeuvre, this.upshot] = [null, upshot];
    if (step) exchange.play(this.side, step, 'far');
    return upshot;
  }

  private follow(plan: Plan, beyond: number): void {
    const { exchange, side, sight } = this;
    this.holdOff(plan, beyond);
    if (!plan.leads) return this.wait(plan, beyond);
    // If the other is coming on, there is no need to step into distance.
    if (this.launch(plan, beyond) || (sight.comesOn && beyond < SHOWS_LINE)) return;
    const lacking = beyond + plan.depth;
    exchange.play(side, stepToward(plan.line ? Math.min(lacking, STEP_LENGTH) : lacking), 'far');
  }

  /** Plays a card that leads, if the distance is right for it. Returns whether it was. */
  private launch(plan: Plan, beyond: number): boolean {
    const { card } = plan;
    const marches = card.ids.some((id) => moveOf(id).marches);
    // If the other is coming on, the attack goes as soon as it can reach.
    const depth = this.sight.comesOn ? 0 : plan.depth;
    if (!marches && beyond > (roleOfCard(card) === 'line' ? SHOWS_LINE : -depth)) return false;
    if (refusalOfCard(card, this.exchange.outlook(this.side))) this.plan = null;
    else this.play(card, plan.line ? 'facing-line' : 'measure');
    return true;
  }

  /** Nothing slow is begun while the other is coming on: the fencer waits for them. */
  private holdOff(plan: Plan, beyond: number): void {
    if (!plan.leads || !plan.wary || roleOfCard(plan.card) === 'line') return;
    if (beyond >= SHOWS_LINE || !this.sight.comesOn || !isSlow(plan.card)) return;
    plan.leads = false;
    plan.until = this.exchange.tick + this.mind.patience() * TICKS_PER_SECOND;
  }

  /**
   * Having made a stand, the fencer gives ground only grudgingly. A counterattack is got ready once the other comes on.
   */
  private wait({ card }: Plan, beyond: number): void {
    const { me, exchange, mind, sight } = this;
    const off = beyond - mind.distance;
    if (roleOfCard(card) === 'counterattack' && sight.comesOn && off < 0) this.play(card, 'measure');
    else if (off > SLACK || (off < -SLACK && roomOf(me) > this.keeps))
      exchange.play(this.side, stepToward(clamp(off, -STEP_LENGTH / 2, STEP_LENGTH)), 'far');
  }
}
