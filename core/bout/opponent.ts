// An opponent's mind. It is told how the phrase stands and what was played, and never the other's card.
import { moveOf } from '../moves/index.ts';
import { BLADE_POSITIONS, type Level as LineLevel } from '../moves/positions.ts';
import { resolve } from '../phrase/order.ts';
import { otherSide, type Side } from '../terms.ts';
import { CARRY_ON, CLOSE_DISTANCE, legalMoves, refusalOfCard, roleOf } from './cards.ts';
import type { Card, Outlook, Role, Situation } from './cards.ts';
import { Chance, type Weighted } from './chance.ts';
import type { Fenced } from './exchange.ts';
import { LEVELS, STYLES, type Level, type LevelName, type Reliability, type Style, type StyleName } from './levels.ts';
import { AMOUNTS_TO, BAITS, DEFENCE, FITTING, STEPS } from './repertoire.ts';

/** What beats each technique, by its ID. */
export type CounterGraph = ReadonlyMap<string, readonly { id: string; reliability: Reliability }[]>;

export const graphOf = (
  techniques: readonly { id: string; counteredBy: readonly { id: string; reliability: Reliability }[] }[],
): CounterGraph => new Map(techniques.map(({ id, counteredBy }) => [id, counteredBy]));

/** Whatever chooses for one side: an opponent, or a script. */
export interface Mind {
  readonly style: Pick<Style, 'distance' | 'patience'>;
  /** A card chosen blind. */
  choose(outlook: Outlook): Card;
  /** In real time, the answer to a thrust that looks like the technique `seen`; null to go on as he was. */
  answer(outlook: Outlook, seen: string): Card | null;
  /** Each is drawn afresh: seconds to react, whether a feint draws him, seconds to wait, metres misjudged. */
  reaction(): number;
  bites(): boolean;
  patience(): number;
  misjudgement(): number;
  /** Tells him what was played in the phrase that has just ended. */
  review(fenced: Fenced, side: Side): void;
}

export const cardOf = (text: string): Card => ({ ids: text.split('+') });

/** The other's situation, given his own. */
const FROM_THE_OTHER_END: Readonly<Record<Situation, Situation>> = {
  far: 'measure',
  measure: 'measure',
  'facing-line': 'facing-line',
  parried: 'was-parried',
  'was-parried': 'parried',
  'fell-short': 'missed',
  missed: 'fell-short',
};
/** With less than this many metres behind him he gives no more ground. */
const LAST_METRES = 0.9;
/** Out of distance, he closes this often. */
const CLOSES = 0.9;
/** The share of his weight that goes to the graph's counters: to a guess, to a habit that he has seen, and to a thrust on its way. */
const ON_THE_GRAPH = { guess: 0.4, seen: 0.8, coming: 0.6 } as const;
const ATTACKS: readonly Role[] = ['attack', 'compound', 'on-the-blade'];
const ANSWERS: readonly Role[] = ['parry', 'counterattack', 'give-ground'];

const lastOf = (text: string): string => text.slice(text.lastIndexOf('+') + 1);
const situated = (situation: Situation): Situation => (situation === 'far' ? 'measure' : situation);

function levelOf(id: string): LineLevel {
  const { thrust } = resolve({ moves: [{ id }] });
  if (thrust?.delivery === 'flick') return 'overhead';
  return thrust?.target === 'low' || thrust?.movements.some(({ by }) => by === 'drop') ? 'low' : 'high';
}

/** A counter as it is played live: a lateral parry goes to the line that is threatened, and no other closes the wrong level. */
export function fitted(counter: string, against: string): string | null {
  const [work] = moveOf(counter).blade ?? [];
  if (work?.kind !== 'parry' || work.position === 'threatened') return counter;
  if (work.path === 'direct') return DEFENCE.parry;
  return work.position !== 'diagonal' && BLADE_POSITIONS[work.position].covers.includes(levelOf(against))
    ? counter
    : null;
}

export const countersOf = (graph: CounterGraph, id: string): NonNullable<ReturnType<CounterGraph['get']>> =>
  graph.get(AMOUNTS_TO[id] ?? id) ?? [];

function sharedOut(cards: Weighted<string>, share: number): Weighted<string> {
  const total = cards.reduce((sum, [, weight]) => sum + weight, 0);
  return total ? cards.map(([card, weight]) => [card, (weight * share) / total]) : [];
}

export class Opponent implements Mind {
  readonly level: Level;
  readonly style: Style;
  private readonly chance: Chance;
  /** The other's latest choices in each of his situations, oldest first. */
  private readonly seen = new Map<Situation, string[]>();
  /** What has lately scored or been hit: above or below 0, by situation and technique. */
  private readonly credit = new Map<string, number>();

  constructor(
    level: LevelName,
    style: StyleName,
    private readonly graph: CounterGraph,
    seed: string | number,
  ) {
    this.level = LEVELS[level];
    this.style = STYLES[style];
    this.chance = new Chance(seed, 'opponent');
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

  /** What the other most often does from here, of the choices that he remembers; the latest wins a tie. */
  expects(situation: Situation): string | undefined {
    const seen = this.seen.get(FROM_THE_OTHER_END[situation]) ?? [];
    const times = (id: string): number => seen.filter((other) => other === id).length;
    return seen.reduce<string | undefined>((best, id) => (best && times(best) > times(id) ? best : id), undefined);
  }

  choose(outlook: Outlook): Card {
    const { chance, level, style } = this;
    const { situation } = outlook;
    if (outlook.midway && situation !== 'measure' && situation !== 'far' && situation !== 'parried') return CARRY_ON;
    if (situation === 'far' && chance.happens(CLOSES)) return CLOSE_DISTANCE;
    if (situation === 'facing-line' && outlook.band === 'out') return CLOSE_DISTANCE;
    const fitting = FITTING[situation].map(([card]) => roleOf(lastOf(card)));
    if (!level.counters) return this.anything(outlook, fitting);

    const favourites = situation === 'measure' ? style.favourites.map((id) => [id, 1] as const) : [];
    const usual = [...FITTING[situation], ...favourites];
    const expected = chance.happens(level.trusts) ? this.expects(situation) : undefined;
    if (expected && situation === 'measure' && chance.happens(level.baits))
      return this.among(
        outlook,
        BAITS.map((id) => [id, 1]),
      );
    const guess = expected ?? lastOf(chance.pick(FITTING[FROM_THE_OTHER_END[situation]]) ?? '');
    // The graph also holds counters that must be set up beforehand, which are of no use in the middle of a phrase.
    const counters = this.counters(guess, outlook).filter(([id]) => fitting.includes(roleOf(id)));
    const share = situation === 'facing-line' ? 0 : expected ? ON_THE_GRAPH.seen : ON_THE_GRAPH.guess;
    const card = this.among(outlook, [...sharedOut(counters, share), ...sharedOut(usual, 1 - share)]);
    // Against an attack that he expects, his own goes first.
    const races = expected && ATTACKS.includes(roleOf(expected)) && ATTACKS.includes(roleOf(card.ids.at(-1) ?? ''));
    return races ? { ...card, timing: 'early' } : card;
  }

  answer(outlook: Outlook, seen: string): Card | null {
    if (!this.level.counters) return this.anything(outlook, ['parry'], ANSWERS);
    const counters = this.counters(seen, outlook).filter(([id]) => ANSWERS.includes(roleOf(id)));
    return this.among(outlook, [...sharedOut(counters, ON_THE_GRAPH.coming), [DEFENCE.parry, 1 - ON_THE_GRAPH.coming]]);
  }

  review({ commands, call, choices }: Fenced, side: Side): void {
    const { level, seen, credit } = this;
    for (const [key, value] of credit) credit.set(key, value * level.retains);
    const mine = new Map<Situation, string>();
    for (const { side: by, action, situation } of commands) {
      const id = action.moves.at(-1)?.id ?? '';
      // Steps that only keep the distance are no choice.
      const keepsDistance = ['step', 'give-ground'].includes(roleOf(id)) && !resolve(action).feet?.answers;
      if (keepsDistance && (situation === 'far' || !choices.length)) continue;
      if (by === side) mine.set(situated(situation), id);
      else if (level.remembers)
        seen.set(situated(situation), [...(seen.get(situated(situation)) ?? []), id].slice(-level.remembers));
    }
    const change = call.touch === side ? 0.6 : call.touch === otherSide(side) ? -1.5 : 0;
    for (const [situation, id] of mine)
      credit.set(`${situation} ${id}`, (credit.get(`${situation} ${id}`) ?? 0) + change);
  }

  private counters(id: string, outlook: Outlook): Weighted<string> {
    return countersOf(this.graph, id).flatMap(({ id: counter, reliability }) => {
      const card = fitted(counter, id);
      const weight = this.level.counters?.[reliability] ?? 0;
      return card && !refusalOfCard(cardOf(card), outlook) ? [[card, weight] as const] : [];
    });
  }

  /** Any legal technique. He takes a kind of action first, more often one of `likely`. */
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
    const cornered = outlook.room < LAST_METRES;
    const weighed = cards.map(([text, weight]): [string, number] => {
      const id = lastOf(text);
      const retreats = text.split('+').some((part) => roleOf(part) === 'give-ground');
      if (refusalOfCard(cardOf(text), outlook) || (cornered && retreats)) return [text, 0];
      const credit = this.credit.get(`${situated(outlook.situation)} ${id}`) ?? 0;
      const change = 1 + (level.learns - 1) * credit * credit;
      return [text, weight * (style.roles[roleOf(id)] ?? 1) * (credit < 0 ? 1 / change : change)];
    });
    const card = cardOf(chance.pick(weighed) ?? DEFENCE.parry);
    const [first = ''] = card.ids;
    const parries = roleOf(first) === 'parry' && moveOf(first).layer === 'blade';
    return parries && !cornered && !outlook.lunged && chance.happens(level.givesGround)
      ? { ids: [STEPS.retreat, first] }
      : card;
  }
}
