// What would have worked: the phrase is played again with other answers, while the scorer repeats the same actions. So
// every suggestion is true of this phrase, and can be watched.
import { resolve } from '../step/resolve.ts';
import type { Phrase } from '../phrase/phrase.ts';
import { otherSide, type Side } from '../phrase/terms.ts';
import { refusalOfCard, roleOf, type Card } from './cards.ts';
import { Exchange, type Command, type Fenced, type Opening } from './exchange.ts';
import { PendingCard } from './pending-card.ts';
import { countersOf, type CounterGraph } from './counters.ts';
import { cardOf } from './opponent.ts';
import { DEFENCE, FITTING } from './repertoire.ts';

export interface Alternative {
  card: Card;
  /** It is followed by the direct riposte. */
  ripostes: boolean;
  /** It wins the touch; otherwise it only saves it. */
  scores: boolean;
  /** The bout is called by the book, and in competition this would not do as well. */
  bookOnly: boolean;
  phrase: Phrase;
}

const MOST = { tried: 14, shown: 3 } as const;
/**
 * In ticks: a trial runs this long past the real halt, pauses this often, and undoes what the defender began this long
 * before.
 */
const OVERTIME = 150;
const BREATH = 48;
const JUST_BEFORE = 45;
/** The defender looks for a riposte every this many ticks, since reading the situation is slow. */
const LOOKS_EVERY = 4;

const isStep = ({ action }: Command): boolean =>
  ['step', 'give-ground'].includes(roleOf(action.moves.at(-1)?.id ?? ''));

/** The fencer who was touched, who in a trial plays one card and then the plain riposte or attack that it earns. */
class Defender {
  private pending: PendingCard | null;
  private replied = false;

  constructor(
    private readonly exchange: Exchange,
    private readonly side: Side,
    card: Card,
    standing: boolean,
  ) {
    this.pending = new PendingCard(exchange.stepper[side], card, { standing });
  }

  /** Call it before each tick. */
  act(): void {
    const { exchange, side, pending } = this;
    if (!pending) return this.reply();
    if (exchange.commanded(side) || !pending.isDue()) return;
    exchange.play(side, pending.resolved.action);
    this.pending = null;
  }

  private reply(): void {
    const { exchange, side } = this;
    const me = exchange.stepper[side];
    if (this.replied || me.midway || exchange.halted || exchange.tick % LOOKS_EVERY !== 0) return;
    const { situation } = exchange.outlook(side);
    this.replied = situation === 'parried' || situation === 'fell-short';
    if (this.replied)
      this.pending = new PendingCard(me, cardOf(situation === 'parried' ? DEFENCE.riposte : DEFENCE.attack));
  }
}

/** Plays the log up to `from`, then the scorer's part alone against `card`. With no card it stops at `from`. */
function* trial(opening: Opening, fenced: Fenced, side: Side, from: number, card?: Card): Generator<void, Exchange> {
  const exchange = new Exchange(opening, true);
  const log = fenced.commands.filter((command) => command.side !== side || command.tick < from);
  let defender: Defender | undefined;
  for (let next = 0; !exchange.over;) {
    if (exchange.tick === from) {
      if (!card) break;
      const standing = fenced.choices.length > 0 && exchange.outlook(side).situation === 'measure';
      defender = new Defender(exchange, side, card, standing);
    }
    for (let command = log[next]; command?.tick === exchange.tick; command = log[++next])
      if (!exchange.commanded(command.side)) exchange.play(command.side, command.action);
    defender?.act();
    exchange.step();
    if (exchange.tick > fenced.ticks + OVERTIME) exchange.halt();
    if (exchange.tick % BREATH === 0) yield;
  }
  return exchange;
}

/** Answers that would have saved the fencer who was touched. It yields often, so that a page can spread the work. */
export function* alternativesTo(opening: Opening, fenced: Fenced, graph: CounterGraph): Generator<void, Alternative[]> {
  const { touch } = fenced.call;
  const decisive = fenced.commands.findLast(
    (command) => command.side === touch && command.tick <= fenced.ticks && !isStep(command),
  );
  if (!touch || !decisive) return [];
  const side = otherSide(touch);
  const own = fenced.commands.findLast(
    (command) => command.side === side && command.tick <= fenced.ticks && !isStep(command),
  );
  // The scorer may have been answering the defender's own thrust, and then that thrust is the mistake to undo.
  const provoked =
    own && own.tick < decisive.tick && own.tick > decisive.tick - JUST_BEFORE && resolve(own.action).thrust;
  const began = provoked ? own.tick : decisive.tick;
  const from = fenced.choices.findLast((tick) => tick <= began) ?? began;

  const outlook = (yield* trial(opening, fenced, side, from)).outlook(side);
  const against = decisive.action.moves.map(({ id }) => id);
  const counters = countersOf(graph, against, opening.reading).map(({ id }) => id);
  const fitting = FITTING[outlook.situation === 'far' ? 'measure' : outlook.situation].map(([card]) => card);
  const cards = [...new Set([...counters, ...fitting])].map(cardOf).filter((card) => !refusalOfCard(card, outlook));

  const found: Alternative[] = [];
  for (const card of cards.slice(0, MOST.tried)) {
    const { fenced: tried } = (yield* trial(opening, fenced, side, from, card)).finish();
    const played = tried.commands.filter((command) => command.side === side && command.tick >= from);
    if (tried.call.touch === touch || !played.length) continue;
    const ripostes = played.slice(1).some(({ action }) => roleOf(action.moves[0]?.id ?? '') === 'riposte');
    const bookOnly = tried.call.reading === 'book' && tried.disputed !== undefined && tried.disputed.touch !== side;
    found.push({ card, ripostes, scores: tried.call.touch === side, bookOnly, phrase: tried.phrase });
    if (found.filter(({ scores }) => scores).length >= MOST.shown) break;
  }
  return found.sort((a, b) => Number(b.scores) - Number(a.scores)).slice(0, MOST.shown);
}
