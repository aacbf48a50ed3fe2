// A fencer who follows a list, to try the opponents against.
import { CLOSE_DISTANCE, CARRY_ON, refusalOfCard, type Card, type Outlook, type Situation } from './cards.ts';
import { moveOf } from '../moves/index.ts';
import { Chance } from '../math/chance.ts';
import { cardOf, type Mind } from './opponent.ts';

export interface Routine {
  /** The cards that are played in turn in each situation. `measure` serves for any that is left out. */
  cards: Readonly<Partial<Record<Situation, readonly string[]>>> & { measure: readonly string[] };
  /** What the fencer does, in real time, on seeing a thrust. */
  answer?: string;
}

/** An attentive person's, in seconds. */
const REACTION = [0.2, 0.3] as const;
const PATIENCE = [0.4, 1.2] as const;
/** In metres: how far beyond a lunge the fencer waits, and by how much that is misjudged. */
const DISTANCE = 0.25;
const MISJUDGES = [-0.1, 0.1] as const;

export class Scripted implements Mind {
  readonly distance = DISTANCE;
  private readonly chance: Chance;
  private turns = 0;

  constructor(
    private readonly routine: Routine,
    seed: string | number,
  ) {
    this.chance = new Chance(seed, 'script');
  }

  choose(outlook: Outlook): Card {
    const { band, situation, marching } = outlook;
    const isFar = band === 'out' && ['far', 'facing-line'].includes(situation);
    const cards = this.routine.cards[situation] ?? this.routine.cards.measure;
    const card = cardOf(cards[this.turns % cards.length] ?? '');
    const marches = card.ids.some((id) => moveOf(id).marches);
    if (marching) return CARRY_ON;
    if (isFar && !marches && !outlook.pressed) return CLOSE_DISTANCE;
    return refusalOfCard(card, outlook) ? CARRY_ON : card;
  }

  answer(): Card | null {
    return this.routine.answer ? cardOf(this.routine.answer) : null;
  }

  reaction(): number {
    return this.chance.between(REACTION);
  }

  bites(): boolean {
    return true;
  }

  patience(): number {
    return this.chance.between(PATIENCE);
  }

  misjudgement(): number {
    return this.chance.between(MISJUDGES);
  }

  /** Each phrase moves on to the next card. */
  review(): void {
    this.turns++;
  }
}
