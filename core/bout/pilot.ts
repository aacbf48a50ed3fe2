// Tempo Mode's opponent: the reflexes of a mind, which sees each movement after its reaction time.
import { holdsLine, isSeeking, meansToHit, thrustOf, type Intent, type ThrustIntent } from '../sense/intent.ts';
import type { Side } from '../phrase/terms.ts';
import type { ReadonlyFencer } from '../step/views.ts';
import { isMarching, refusalOfCard, yields, type Card, type Outlook, type Situation } from './cards.ts';
import type { Exchange } from './exchange.ts';
import { GIVES_UP, Initiative, roleOfCard } from './initiative.ts';
import { SURPRISED } from './levels.ts';
import { mannerOf, type Mind } from './opponent.ts';
import { PendingCard, type Manner } from './pending-card.ts';
import { isFutile } from './practice.ts';
import { DEFENCE, OPENINGS } from './repertoire.ts';
import { reactionTicks, Sight } from './sight.ts';

/**
 * The share of a reaction that a fencer needs after their own parry, which they meant; after their own failure; and
 * after the other's miss.
 */
const EXPECTED = { parry: 0.12, failure: 0.55, miss: 0.6 } as const;

function openingOf({ threat, opening }: ThrustIntent, foe: ReadonlyFencer): string {
  const finish = foe.task?.resolved.feet?.finish;
  if (finish && !finish.fits && foe.memory.lunged) return OPENINGS.running;
  if (threat.level !== 'high') return OPENINGS[threat.level];
  return opening === 'disengage' || opening === 'cut-over' ? OPENINGS[opening] : OPENINGS.straight;
}

const outcomeOf = (intent: Intent | null): ThrustIntent['outcome'] =>
  intent?.kind === 'thrust' ? intent.outcome : null;

/** What has just turned the phrase, if anything has, and the share of a reaction that the fencer needs for it. */
function turnOf({ intent, foe }: ReadonlyFencer): { of: Intent | null; share: number } | null {
  if (isSeeking(intent) && intent.contact === 'parry' && intent.deflected) return { of: intent, share: EXPECTED.parry };
  const outcome = outcomeOf(intent);
  if (outcome === 'parried' || outcome === 'missed') return { of: intent, share: EXPECTED.failure };
  return outcomeOf(foe.intent) === 'missed' ? { of: foe.intent, share: EXPECTED.miss } : null;
}

export class Pilot {
  private readonly me: ReadonlyFencer;
  private readonly sight: Sight;
  private readonly initiative: Initiative;
  private pending: { card: PendingCard; until: number; situation: Situation } | null = null;
  private threat: { of: object; seenAt: number } | null = null;
  private beaten: { by: object; at: number } | null = null;
  private turn: { of: Intent | null; at: number } | null = null;

  constructor(
    private readonly exchange: Exchange,
    private readonly side: Side,
    private readonly mind: Mind,
  ) {
    this.me = exchange.stepper[side];
    this.sight = new Sight(this.me, reactionTicks(mind.reaction()));
    this.initiative = new Initiative(exchange, side, mind, this.sight, (card, situation) =>
      this.intend(card, situation),
    );
  }

  /** Call it before each tick. */
  act(): void {
    const { exchange, me, side } = this;
    this.sight.look(exchange.tick);
    if (!exchange.halted) {
      if (this.sight.spotsMarch) this.meetMarch();
      this.feel();
      this.brace();
      this.watch();
    }
    if (exchange.commanded(side)) return;
    if (this.pending && me.now > this.pending.until && !isMarching(me.foe)) this.pending = null;
    if (this.pending?.card.isDue() && !this.thinksBetter(this.pending.card.card)) {
      exchange.play(side, this.pending.card.resolved.action, this.pending.situation);
      this.pending = null;
      this.initiative.drop();
    } else if (!this.pending && !exchange.halted) this.initiative.act();
  }

  /** Whether the other is coming on is judged from what there has been time to see. */
  private get outlook(): Outlook {
    return { ...this.exchange.outlook(this.side), pressed: this.sight.comesOn };
  }

  private intend(card: Card | null, situation: Situation, manner?: Manner): void {
    const { me, mind, exchange } = this;
    if (!card?.ids.length || refusalOfCard(card, this.outlook)) return;
    const pending = new PendingCard(me, card, manner ?? mannerOf(mind, exchange.opening.tempo));
    this.pending = { card: pending, until: me.now + GIVES_UP, situation };
  }

  /** A card that was chosen earlier may have become futile by the time that it is due. A parry then takes its place. */
  private thinksBetter(card: Card): boolean {
    const { exchange, mind } = this;
    if (exchange.opening.reading !== 'practice' || !mind.prepare || !isFutile(card, this.outlook)) return false;
    this.pending = null;
    this.initiative.drop('driven');
    this.intend({ ids: [DEFENCE.parry] }, 'measure');
    return true;
  }

  /** A parry or a miss by either fencer calls for a new choice. */
  private feel(): void {
    const { me, exchange, mind } = this;
    const turn = turnOf(me);
    if (turn && turn.of !== this.turn?.of)
      this.turn = { of: turn.of, at: exchange.tick + reactionTicks(mind.reaction() * turn.share) };
    if (this.turn?.at !== exchange.tick || me.midway) return;
    const { outlook } = this;
    if (outlook.situation === 'far' || outlook.situation === 'measure') return;
    this.intend(mind.choose(outlook), outlook.situation);
  }

  /** A beat or a take is felt before the thrust behind it is seen. The plan is dropped, and an answer got ready. */
  private brace(): void {
    const { me, exchange, mind } = this;
    const { struck } = me;
    if (struck && struck.kind !== 'parry' && struck !== this.beaten?.by) {
      const seconds = this.isSurprised ? mind.reaction() + SURPRISED.beat : mind.reaction() * EXPECTED.failure;
      this.beaten = { by: struck, at: exchange.tick + reactionTicks(seconds) };
    }
    if (this.beaten?.at !== exchange.tick || (this.pending && !this.pending.card.leads)) return;
    const { outlook } = this;
    this.intend(mind.answer(outlook, OPENINGS.straight), outlook.situation);
  }

  /** Gets a hit ready for a march that has been seen, or else gives way to it. */
  private meetMarch(): void {
    const { mind } = this;
    if (this.committed || !mind.prepare) return;
    const card = mind.choose({ ...this.outlook, situation: 'measure', pressed: true });
    this.initiative.drop('driven');
    const hits = roleOfCard(card) === 'line' || (roleOfCard(card) === 'counterattack' && !yields(card));
    if (hits) this.intend(card, 'far');
  }

  private watch(): void {
    const { me, exchange, mind } = this;
    const thrust = thrustOf(me.foe);
    if (!thrust?.offensive || thrust.held) return;
    if (thrust.threat !== this.threat?.of) {
      const seconds = mind.reaction() + (this.isSurprised ? SURPRISED.thrust : 0);
      this.threat = { of: thrust.threat, seenAt: exchange.tick + reactionTicks(seconds) };
    }
    if (this.threat.seenAt !== exchange.tick || this.committed) return;
    // A feint that draws no parry has been read.
    const reads = !thrust.threat.final && !mind.bites();
    const seen = (reads && me.foe.task?.resolved.moves.at(-1)?.id) || openingOf(thrust, me.foe);
    const { outlook } = this;
    this.intend(mind.answer(outlook, seen), outlook.situation, { patient: reads });
  }

  /** What the other has begun comes out of a march, or finds this fencer intent on their own footwork or attack. */
  private get isSurprised(): boolean {
    const { feet, moves } = this.me.foe.task?.resolved ?? {};
    if (this.mind.foresees?.(moves?.at(-1)?.id ?? '')) return false;
    return Boolean(feet?.march) || this.initiative.isAbsorbed;
  }

  /** The fencer goes through with their own thrust or line, and with an answer that is already waiting. */
  private get committed(): boolean {
    const { me, pending } = this;
    if (meansToHit(me) || holdsLine(me) || me.hasMoreToDo || me.midway) return true;
    return pending !== null && (!pending.card.leads || !['measure', 'far'].includes(pending.situation));
  }
}
