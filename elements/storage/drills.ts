import * as v from 'valibot';
import {
  answered,
  BOX_DAYS,
  DRILL_KINDS,
  isDue,
  isWeak,
  levelAfter,
  mergeCards,
  msg,
  recentTallyOf,
  TOP_LEVEL,
  type DrillKind,
  type LeitnerCard as Card,
} from '../../core/index.ts';
import { complaint, like } from '../formats/causes.ts';
import { later, mergeByKey } from './merges.ts';
import { refiled } from './refiled-cards.ts';
import { Section } from './section.ts';

export interface DrillRecord {
  /** By drill and what it asks again: `identify AT10`, `counter FW04`, `call riposte` or `build march`. */
  cards: Readonly<Record<string, Card>>;
  /** The most right answers in a finished run, by drill, rounds and any list of techniques: `call 10`. */
  bests: Readonly<Record<string, number>>;
  /** How narrow the margins of Call It have become. */
  callLevel: { value: number; changed: number };
}

const KINDS = DRILL_KINDS.join('|');
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const TIME = v.pipe(v.number(), v.finite(), v.minValue(0));
const keyLike = (pattern: string, example: string) =>
  v.pipe(v.string(), v.regex(new RegExp(`^${pattern}$`), like(example)));

const CARD = v.object({
  box: v.pipe(COUNT, v.minValue(1), v.maxValue(BOX_DAYS.length)),
  due: COUNT,
  changed: TIME,
  days: v.record(
    keyLike('\\d{1,6}', '20812'),
    v.pipe(
      v.strictTuple([COUNT, COUNT]),
      v.check(([right, asked]) => asked > 0 && right <= asked, complaint(msg('there are more answers than questions'))),
    ),
  ),
});

const VERSION_1 = v.looseObject({ cards: v.record(keyLike(`(${KINDS}) [A-Z]{2}\\d{2}`, 'identify AT10'), CARD) });

export const drills = new Section<DrillRecord>({
  name: 'drills',
  title: 'drill record',
  version: 2,
  schema: v.object({
    cards: v.record(keyLike(`(${KINDS}) [\\w-]{1,40}`, 'identify AT10'), CARD),
    bests: v.record(keyLike(`(${KINDS}|exam) \\d+( \\w+)*`, 'call 10'), COUNT),
    callLevel: v.object({ value: v.pipe(COUNT, v.maxValue(TOP_LEVEL)), changed: TIME }),
  }),
  initial: { cards: {}, bests: {}, callLevel: { value: 0, changed: 0 } },
  merge: (ours, theirs) => ({
    cards: mergeByKey(ours.cards, theirs.cards, mergeCards),
    bests: mergeByKey(ours.bests, theirs.bests, Math.max),
    callLevel: later(ours.callLevel, theirs.callLevel),
  }),
  isWork: ({ cards }) => Object.keys(cards).length > 0,
  // What is damaged is left for the schema to describe.
  upgrade: (data) => (v.is(VERSION_1, data) ? { ...data, cards: refiled(data.cards) } : data),
});

export const MS_IN_A_DAY = 86_400_000;

/** Days since 1970 by the user's own calendar, so that a card falls due at midnight there. */
export const today = (now = new Date()): number =>
  Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MS_IN_A_DAY;

export const cardOf = (kind: DrillKind, id: string): Card | undefined => drills.get().cards[`${kind} ${id}`];

export function noteAnswer(kind: DrillKind, id: string, right: boolean): void {
  const key = `${kind} ${id}`;
  const changed = Date.now();
  drills.update((record) => ({
    ...record,
    cards: { ...record.cards, [key]: answered(record.cards[key], right, today(), changed) },
    callLevel: kind === 'call' ? { value: levelAfter(record.callLevel.value, right), changed } : record.callLevel,
  }));
}

export function noteScore(key: string, score: number): void {
  drills.update((record) =>
    score > (record.bests[key] ?? -1) ? { ...record, bests: { ...record.bests, [key]: score } } : record,
  );
}

export interface StoredCard {
  kind: DrillKind;
  id: string;
  card: Card;
}

/** Every card, the weakest first. */
export function storedCards(): StoredCard[] {
  const accuracy = ({ card }: StoredCard): number => {
    const [right, asked] = recentTallyOf(card);
    return right / (asked || 1);
  };
  return Object.entries(drills.get().cards)
    .map(([key, card]) => {
      const [kind, id] = key.split(' ') as [DrillKind, string];
      return { kind, id, card };
    })
    .sort((a, b) => a.card.box - b.card.box || accuracy(a) - accuracy(b) || b.card.changed - a.card.changed);
}

export const dueCards = (): StoredCard[] => storedCards().filter(({ card }) => isDue(card, today()));

export const weakSpots = (): StoredCard[] => storedCards().filter(({ card }) => isWeak(card));
