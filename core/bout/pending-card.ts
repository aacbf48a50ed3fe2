// A card that has been chosen and waits until it is on time. It reads only what has happened.
import { hasCome } from '../math/scalar.ts';
import type { Cue } from '../moves/types.ts';
import { holdsLine, thrustOf } from '../sense/intent.ts';
import { groundFor } from '../step/measure.ts';
import { isDue, onTime, type Chosen } from '../step/on-time.ts';
import { resolve, type ResolvedAction } from '../step/resolve.ts';
import type { ReadonlyFencer } from '../step/views.ts';
import { actionOf, roleOf, yields, type Card } from './cards.ts';
import { ROOM, roomOf } from './ground.ts';
import { STEPS } from './repertoire.ts';

/**
 * In tempi. Early and late are more than the quarter tempo of simultaneous attacks. From a standing start a step
 * leaves just before an attack that is on time, which therefore sees it; an early attack goes blind. It takes priority,
 * and would always be best if a retreat did not make it fall short.
 */
const SHIFT = 0.35;
const LEAD = { step: 0.25, thrust: SHIFT } as const;
/** On these cues a card waits for nothing from the opponent. */
const LEADS: readonly Cue[] = ['next', 'first', 'attack', 'parried', 'failed'];
/** A hit into a preparation leaves when the other will be within its reach in this many tempi. */
const MEETS_IN = 0.8;
/** A lunge can be this many metres longer than it is shown. */
const STRETCH = 0.15;

/** What is left of a card that gives way once its blade work is due. A parry is made with one more step, if there is room. */
function finishOf(me: ReadonlyFencer, card: Card): Card {
  const [, blade] = card.ids;
  if (!blade || !yields(card)) return card;
  return { ids: roleOf(blade) === 'parry' && roomOf(me) > ROOM.kept ? [STEPS.retreat, blade] : [blade] };
}

export interface Manner {
  /** Tempi by which the fencer is slow. */
  lag?: number;
  /** The fencer lets feints go by, and parries the final. */
  patient?: boolean;
  /** Both fencers start from rest, at a signal. */
  standing?: boolean;
}

export class PendingCard {
  readonly resolved: ResolvedAction;
  /** It goes without waiting for anything from the opponent. */
  readonly leads: boolean;
  private readonly occasion: Chosen;
  private feinted = false;
  private bound: number | null = null;

  constructor(
    private readonly me: ReadonlyFencer,
    readonly card: Card,
    private readonly manner: Manner = {},
  ) {
    const { cue, thrust } = (this.resolved = resolve(actionOf(finishOf(me, card))));
    const leads = (this.leads =
      LEADS.includes(cue) || (cue === 'advance' && !thrust) || (cue === 'search' && !holdsLine(me)));
    const lead = cue === 'attack' ? LEAD.thrust : LEAD.step;
    const givesGround = roleOf(card.ids.at(-1) ?? '') === 'give-ground';
    this.occasion = { kind: 'chosen', leads, from: me.now + (manner.standing && leads ? lead : 0), givesGround };
  }

  /** It has its cue, and will start whatever happens. */
  get committed(): boolean {
    return this.leads || this.bound !== null;
  }

  /** Whether it starts on the coming tick. */
  isDue(): boolean {
    const { me, card, manner } = this;
    if (this.bound === null) {
      if (this.letsFeintGo()) {
        this.feinted = true;
        return false;
      }
      if (this.isOutOfReach()) return false;
      if (!isDue(me, onTime(me, this.resolved, this.occasion), card.timing === 'early' ? SHIFT : 0)) return false;
      // Against a feint, being late is what lets it go by.
      this.bound = me.now + (card.timing === 'late' && !this.feinted ? SHIFT : 0) + (manner.lag ?? 0);
    }
    return hasCome(this.bound, me.now);
  }

  /** A counterattack waits for the other to come within reach. */
  private isOutOfReach(): boolean {
    const { me, resolved } = this;
    if (this.leads || !resolved.thrust || thrustOf(me.foe)) return false;
    return groundFor(me, resolved) > Math.max(0, me.foe.legs.stance.speed) * MEETS_IN + STRETCH;
  }

  private letsFeintGo(): boolean {
    const foeThrust = thrustOf(this.me.foe);
    const waits = Boolean(this.manner.patient) || this.card.timing === 'late';
    return waits && this.resolved.cue === 'threat' && foeThrust !== null && !foeThrust.held && !foeThrust.threat.final;
  }
}
