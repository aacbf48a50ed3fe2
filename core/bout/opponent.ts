// An opponent's mind. It is told how the phrase stands and what was played, and never the other's card.
import { moveOf } from '../moves/index.ts';
import { canJoin } from '../notation/action.ts';
import type { Side } from '../phrase/terms.ts';
import { ATTACKS, CARRY_ON, CLOSE_DISTANCE, isAttack, legalMoves, refusalOfCard, roleOf, ROLES } from './cards.ts';
import type { Card, Outlook, Role, Situation } from './cards.ts';
import { Chance, type Weighted } from '../math/chance.ts';
import { countersOf, isTooLate, replyTo, trapsFor, trapsForMarch, type CounterGraph } from './counters.ts';
import { Experience } from './experience.ts';
import { drawPreparation, isCornered, type Preparation } from './ground.ts';
import type { Fenced } from './exchange.ts';
import { LEVELS, STYLES, type Level, type LevelName, type Style, type StyleName } from './levels.ts';
import { isFutile } from './practice.ts';
import { BAITS, DEFENCE, FITTING, fittingCards, STEPS, TRAPS } from './repertoire.ts';

/** Whatever chooses for one side: an opponent, or a script. */
export interface Mind {
  /** How far beyond a lunge this fencer likes to wait, in metres. */
  readonly distance: number;
  /** A card chosen blind. */
  choose(outlook: Outlook): Card;
  /** In real time, how this fencer fences for ground before the next card. Without it, the card is played at once. */
  prepare?(outlook: Outlook, lull: boolean): Preparation;
  /**
   * In real time, the metres inside a lunge to reach before attacking. Without it, the attack goes once it can reach.
   */
  depth?(): number;
  /** Whether this fencer is looking out for the technique, and so cannot be surprised by it. */
  foresees?(id: string): boolean;
  /** In real time, the answer to a thrust that looks like the technique `seen`; null to carry on. */
  answer(outlook: Outlook, seen: string): Card | null;
  /** Each is drawn afresh: seconds to react, whether a feint draws a parry, seconds to wait, metres misjudged. */
  reaction(): number;
  bites(): boolean;
  patience(): number;
  misjudgement(): number;
  /** Tells this fencer what was played in the phrase that has just ended. */
  review(fenced: Fenced, side: Side): void;
}

/** An action that is chosen beforehand is late only by the part of a reaction beyond this many seconds. */
const FORESEEN = 0.18;

/** How slowly and how warily a mind plays a card that it has ready. */
export const mannerOf = (mind: Mind, tempo: number, surprise = 0): { lag: number; patient: boolean } => ({
  lag: Math.max(0, mind.reaction() + surprise - FORESEEN) / tempo,
  patient: !mind.bites(),
});

export const cardOf = (text: string): Card => ({ ids: text.split('+') });

/** The other's situation, given this fencer's. */
const FROM_THE_OTHER_END: Readonly<Record<Situation, Situation>> = {
  far: 'measure',
  measure: 'measure',
  'facing-line': 'facing-line',
  parried: 'was-parried',
  'was-parried': 'parried',
  'fell-short': 'missed',
  missed: 'fell-short',
};
/** How often an opponent expects again what they have seen twice running. */
const REPEATED = 0.97;
/** What one who leads multiplies these by. */
const INITIATIVE: Readonly<Partial<Record<Role, number>>> = {
  compound: 1.8,
  parry: 0.3,
  'second-intention': 0.4,
  line: 0.35,
};
/** A march is this much less often finished by anything but a simple attack. */
const SLOW_FINISH = 0.5;
/** Near the end line a fencer is this much readier to attack: there is no ground to give, and some to be won back. */
const CORNERED = 1.6;
/**
 * The share of a choice's weight that goes to the graph's counters: to a guess, to a habit, to a habit that has a sure
 * answer, and to a thrust on its way.
 */
const ON_THE_GRAPH = { guess: 0.4, seen: 0.8, trap: 0.96, coming: 0.6 } as const;
/** Against an expected counterattack, a trap counts as eight reliable counters. */
const TRAP_WEIGHT = 24;
const ANSWERS: readonly Role[] = ['parry', 'counterattack', 'give-ground'];

const lastOf = (text: string): string => text.slice(text.lastIndexOf('+') + 1);
const leads = (text: string): boolean => isAttack(lastOf(text));

const evenly = (ids: readonly string[], weight = 1): Weighted<string> => ids.map((id) => [id, weight]);

function sharedOut(cards: Weighted<string>, share: number): Weighted<string> {
  const total = cards.reduce((sum, [, weight]) => sum + weight, 0);
  return total ? cards.map(([card, weight]) => [card, (weight * share) / total]) : [];
}

const withInitiative = (cards: Weighted<string>): Weighted<string> =>
  cards.map(([card, weight]) => [card, weight * (INITIATIVE[roleOf(lastOf(card))] ?? 1)]);

export class Opponent implements Mind {
  readonly level: Level;
  readonly style: Style;
  readonly distance: number;
  private readonly chance: Chance;
  private readonly experience: Experience;
  /** How many choices running this fencer has made in measure in this phrase. */
  private lulls = 0;

  constructor(
    level: LevelName,
    style: StyleName,
    private readonly graph: CounterGraph,
    seed: string | number,
  ) {
    this.level = LEVELS[level];
    this.style = STYLES[style];
    this.distance = this.style.distance;
    this.chance = new Chance(seed, 'opponent');
    this.experience = new Experience(this.level);
  }

  /** Takes over what the opponent of the last bout had learnt, at a level that keeps it. */
  rememberFrom(last: Opponent): this {
    if (this.level.studies && last.level === this.level) this.experience.takeOver(last.experience);
    return this;
  }

  reaction(): number {
    return this.chance.between(this.level.reaction);
  }

  bites(): boolean {
    return this.chance.happens(this.level.bites);
  }

  patience(): number {
    return this.chance.between(this.style.patience);
  }

  misjudgement(): number {
    return this.chance.between([-this.level.misjudges, this.level.misjudges]);
  }

  foresees(id: string): boolean {
    if (id === STEPS.march) return this.experience.marches >= 2;
    return (
      this.experience.repeated('measure') === id ||
      (Boolean(this.level.studies) && this.expects('measure', ATTACKS) === id)
    );
  }

  depth(): number {
    return this.chance.between(this.level.closesIn);
  }

  prepare(outlook: Outlook, lull = false): Preparation {
    return drawPreparation(this.chance, this.level, this.style, outlook, lull);
  }

  /** What the other most often does from here, of the choices that are remembered; the latest wins a tie. */
  expects(situation: Situation, roles: readonly Role[] = ROLES): string | undefined {
    return this.experience.usual(FROM_THE_OTHER_END[situation], roles);
  }

  choose(outlook: Outlook): Card {
    const { situation, band, midway, marching, pressed } = outlook;
    if (marching || (midway && !['measure', 'far', 'parried'].includes(situation))) return CARRY_ON;
    if (situation === 'facing-line' && band === 'out') return CLOSE_DISTANCE;
    if (situation === 'far' && !pressed) return this.fromAfar(outlook);
    return this.onTheMarch(this.bladeCard(outlook), outlook);
  }

  /**
   * Out of distance the choice is for ground: give way, close, or march to the attack that would be made in measure.
   */
  private fromAfar(outlook: Outlook): Card {
    const { tack } = this.prepare(outlook);
    // One who marches every time is met in the middle, and answered once the march is seen.
    if (tack === 'feel' || this.foresees(STEPS.march)) return CLOSE_DISTANCE;
    const waiting = FITTING.far.filter(([card]) => !leads(card));
    if (tack === 'give') return this.among(outlook, this.sound(waiting));
    const card = this.onTheMarch(this.bladeCard({ ...outlook, situation: 'measure' }), outlook);
    return card.ids[0] === STEPS.march ? card : CLOSE_DISTANCE;
  }

  private bladeCard(outlook: Outlook): Card {
    const fitting = fittingCards(outlook).map(([card]) => roleOf(lastOf(card)));
    if (!this.level.counters) return this.anything(outlook, fitting);
    return this.sureCard(outlook) ?? this.considered(outlook, fitting);
  }

  /** An attack that starts from beyond a lunge may be made the finish of a march. */
  private onTheMarch(card: Card, outlook: Outlook): Card {
    const [id, other] = card.ids;
    if (!id || other || outlook.pressed || outlook.situation === 'facing-line') return card;
    const march = { ids: [STEPS.march, id] };
    const joins = !moveOf(id).feet?.lasts && canJoin(moveOf(STEPS.march), moveOf(id)) && !refusalOfCard(march, outlook);
    const often =
      this.style.marches *
      (roleOf(id) === 'attack' ? 1 : SLOW_FINISH) *
      Math.min(1, this.experience.worth('measure', STEPS.march));
    return joins && this.chance.happens(often) ? march : card;
  }

  /** The card that the situation and the other's known habits leave no doubt about, if there is one. */
  private sureCard({ situation, derobed }: Outlook): Card | null {
    if (situation === 'facing-line' && derobed === 'the other') return cardOf(TRAPS.after);
    if (situation === 'facing-line' && this.experience.derobes) return cardOf(TRAPS.derobement);
    // Against one who counterattacks, a failed attack is not renewed.
    const countered = situation === 'missed' && roleOf(this.trustedHabit('measure') ?? STEPS.guard) === 'counterattack';
    return countered ? cardOf(DEFENCE.parry) : null;
  }

  private considered(outlook: Outlook, fitting: readonly Role[]): Card {
    const { chance, level } = this;
    const { situation } = outlook;
    const habit = this.trustedHabit(situation);
    // One who has let a choice in measure go by without coming is waiting for the attack.
    this.lulls = situation === 'measure' ? this.lulls + 1 : 0;
    if (!level.studies || this.lulls < 2) return this.against(habit, outlook, fitting);
    if (chance.happens(level.baits)) return this.among(outlook, evenly(BAITS));
    const answer = this.expects(situation, ANSWERS) ?? DEFENCE.parry;
    // A parry that waits for the thrust is beaten only by a feint.
    const feints = roleOf(answer) === 'parry';
    return this.against(answer, outlook, feints ? ['compound'] : fitting, feints);
  }

  answer(outlook: Outlook, seen: string): Card | null {
    if (!this.level.counters) return this.anything(outlook, ['parry'], ANSWERS);
    const counters = this.counters(seen, outlook).filter(
      ([id]) => ANSWERS.includes(roleOf(id)) && !isTooLate(id, seen, outlook.reading),
    );
    return this.among(outlook, [...sharedOut(counters, ON_THE_GRAPH.coming), [DEFENCE.parry, 1 - ON_THE_GRAPH.coming]]);
  }

  review(fenced: Fenced, side: Side): void {
    this.lulls = 0;
    this.experience.review(fenced, side);
  }

  private trustedHabit(situation: Situation): string | undefined {
    const habit = this.expects(situation);
    const repeats = habit === this.experience.repeated(FROM_THE_OTHER_END[situation]);
    return this.chance.happens(repeats ? REPEATED : this.level.trusts) ? habit : undefined;
  }

  /** A card for what is expected, or else for a guess. `roles` keeps out counters that had to be set up beforehand. */
  private against(expected: string | undefined, outlook: Outlook, roles: readonly Role[], sure = false): Card {
    const { situation } = outlook;
    const usual = this.usualCards(outlook);
    const guess = expected ?? lastOf(this.chance.pick(FITTING[FROM_THE_OTHER_END[situation]]) ?? '');
    const studied = this.level.studies && expected ? replyTo(expected, situation) : [];
    const known =
      outlook.pressed && this.foresees(STEPS.march) ? trapsForMarch(expected, outlook.reading) : trapsFor(expected);
    const traps = evenly([...known, ...studied], TRAP_WEIGHT);
    const counters = [...this.counters(guess, outlook), ...traps].filter(([id]) => roles.includes(roleOf(lastOf(id))));
    const ground = traps.length || sure ? 'trap' : expected ? 'seen' : 'guess';
    const share = situation === 'facing-line' ? 0 : ON_THE_GRAPH[ground];
    const cards = [...sharedOut(counters, share), ...sharedOut(usual, 1 - share)];
    const isOpen = (situation === 'measure' || situation === 'far') && ground !== 'trap';
    const card = this.among(outlook, isOpen && this.level.leads ? withInitiative(cards) : cards);
    // Against a riposte that this fencer has studied, the parry goes first.
    const races = (studied.length > 0 && situation === 'was-parried') || this.hurries(card, expected, situation);
    return races ? { ...card, timing: 'early' } : card;
  }

  /**
   * The attack goes first against an attack or a line that is expected, and sometimes against one that is only feared.
   */
  private hurries({ ids }: Card, expected: string | undefined, situation: Situation): boolean {
    if (!isAttack(ids.at(-1) ?? STEPS.guard)) return false;
    const races = expected !== undefined && (isAttack(expected) || roleOf(expected) === 'line');
    return races || (situation === 'measure' && this.chance.happens(this.level.hurries));
  }

  private usualCards(outlook: Outlook): Weighted<string> {
    const fitting = outlook.pressed ? this.sound(fittingCards(outlook)) : fittingCards(outlook);
    return [...fitting, ...evenly(outlook.situation === 'measure' ? this.style.favourites : [])];
  }

  /** One who leads knows that a bare stop hit into a march seldom has the time. */
  private sound(cards: Weighted<string>): Weighted<string> {
    const isRash = (card: string): boolean => moveOf(lastOf(card)).cue === 'extension';
    return this.level.leads ? cards.filter(([card]) => !isRash(card)) : cards;
  }

  private counters(id: string, outlook: Outlook): Weighted<string> {
    // A card that is found several times is worth the best of them.
    const weights = new Map<string, number>();
    for (const { id: card, reliability } of countersOf(this.graph, [id], outlook.reading))
      weights.set(card, Math.max(weights.get(card) ?? 0, this.level.counters?.[reliability] ?? 0));
    return [...weights].filter(([card]) => !refusalOfCard(cardOf(card), outlook));
  }

  /** Any legal technique. A kind of action is drawn first, more often one of `likely`. */
  private anything(outlook: Outlook, likely: readonly Role[], only?: readonly Role[]): Card {
    const legal = legalMoves(outlook).filter((id) => !only || only.includes(roleOf(id)));
    const ofRole = (role: Role): number => legal.filter((id) => roleOf(id) === role).length;
    const weightOf = (role: Role): number => (1 + 2 * likely.filter((other) => other === role).length) / ofRole(role);
    return this.among(
      outlook,
      legal.map((id) => [id, weightOf(roleOf(id))]),
    );
  }

  private among(outlook: Outlook, cards: Weighted<string>): Card {
    const { chance, level, style } = this;
    const cornered = isCornered(outlook) && !chance.happens(level.forgetsLine);
    const weighed = cards.map(([text, weight]): [string, number] => {
      const id = lastOf(text);
      const retreats = text.split('+').some((part) => roleOf(part) === 'give-ground');
      if (refusalOfCard(cardOf(text), outlook) || isFutile(cardOf(text), outlook) || (cornered && retreats))
        return [text, 0];
      const role = roleOf(id);
      const rash = role === 'renewal' ? level.renews : cornered && isAttack(id) ? CORNERED : 1;
      return [text, weight * rash * (style.roles[role] ?? 1) * this.experience.worth(outlook.situation, id)];
    });
    const card = cardOf(chance.pick(weighed) ?? DEFENCE.parry);
    const [first = ''] = card.ids;
    const parries = roleOf(first) === 'parry' && moveOf(first).layer === 'blade';
    return parries && !cornered && !outlook.lunged && chance.happens(level.givesGround)
      ? { ids: [STEPS.retreat, first] }
      : card;
  }
}
