// Fencing for ground: what a fencer does with the feet before committing the blade.
import { placeOver } from '../body/way.ts';
import type { Chance } from '../math/chance.ts';
import { PISTE } from '../phrase/terms.ts';
import type { ReadonlyFencer } from '../step/views.ts';
import type { Outlook } from './cards.ts';
import type { Level, Style } from './levels.ts';

/** A fencer presses forward, gives way, or goes in and out to feel for the other's intentions. */
export type Tack = 'press' | 'give' | 'feel';

export interface Preparation {
  tack: Tack;
  /** It lasts at most this many seconds once the fencer is at distance, which is this many metres beyond a lunge. */
  seconds: number;
  gap: number;
  /** The seconds to wait for ground to change hands. If none does, a fencer who is pressing attacks or gives way. */
  waits: number;
  insists: boolean;
  /** The fencer attacks if the other steps into distance. */
  seizes: boolean;
  /** The fencer makes a stand after giving this many metres. */
  gives: number;
  /** The metres to keep behind the rear heel. Below 0, the fencer has lost sight of the end line. */
  keeps: number;
}

type Range = readonly [least: number, most: number];

/** One who presses wants a shorter distance than the other will put up with, and so drives the other back. */
const TACKS: Readonly<Record<Tack, Record<'seconds' | 'gap' | 'waits' | 'gives', Range>>> = {
  press: { seconds: [2, 4.5], gap: [0.55, 0.85], waits: [0.6, 1.3], gives: [0.7, 1.1] },
  give: { seconds: [6, 9], gap: [1.2, 1.5], waits: [1, 1.6], gives: [3, 7] },
  feel: { seconds: [0.6, 1.6], gap: [1.1, 1.4], waits: [1, 1.4], gives: [0.5, 0.8] },
};
/**
 * How often a fencer takes each tack, and insists. One who has won ground keeps coming, and one who has lost it keeps
 * going.
 */
const LEANINGS = {
  level: { press: 1, give: 0.7, feel: 0.5, insists: 0.25 },
  ahead: { press: 1, give: 0.05, feel: 0.1, insists: 1 },
  behind: { press: 0.5, give: 1, feel: 0.1, insists: 0.4 },
  pressed: { press: 0.1, give: 1, feel: 0, insists: 1 },
  lull: { press: 1, give: 0, feel: 0, insists: 0.6 },
  cornered: { press: 1, give: 0, feel: 0, insists: 1 },
} as const satisfies Record<string, Record<Tack | 'insists', number>>;
/** In metres of room: a fencer has lost ground with less than this, and won it with more than this. */
const LEVEL = { least: 3.8, most: 6.6 } as const;
/**
 * In metres behind the rear heel: a fencer is cornered with less than this, and gives no ground with less than this.
 */
export const ROOM = { cornered: 0.9, kept: 0.35 } as const;

/** Metres from where a fencer's rear heel is going to their end line. */
export const roomOf = ({ legs }: ReadonlyFencer): number => legs.destination().rear + PISTE.length / 2;

/** Metres that the body has still to go, for the steps already begun. */
export const toCome = ({ legs, size }: ReadonlyFencer): number =>
  placeOver(legs.destination(), size) - legs.stance.pelvisX;

export const isCornered = ({ room }: Outlook): boolean => room < ROOM.cornered;

function leaningOf(outlook: Outlook, heedsLine: boolean, lull: boolean): keyof typeof LEANINGS {
  if (heedsLine && isCornered(outlook)) return 'cornered';
  if (lull) return 'lull';
  if (outlook.room > LEVEL.most) return 'ahead';
  return outlook.pressed ? 'pressed' : outlook.room < LEVEL.least ? 'behind' : 'level';
}

/** After a `lull`, in which nothing came of waiting, the fencer takes the initiative. */
export function drawPreparation(
  chance: Chance,
  level: Level,
  style: Style,
  outlook: Outlook,
  lull: boolean,
): Preparation {
  const heeds = !chance.happens(level.forgetsLine);
  const leaning = LEANINGS[leaningOf(outlook, heeds, lull)];
  const tacks = Object.keys(TACKS) as Tack[];
  const tack = chance.pick(tacks.map((tack) => [tack, leaning[tack] * (style.tacks[tack] ?? 1)])) ?? 'feel';
  const { seconds, gap, waits, gives } = TACKS[tack];
  return {
    tack,
    seconds: chance.between(seconds),
    gap: chance.between(gap),
    waits: chance.between(waits),
    insists: chance.happens(leaning.insists),
    seizes: chance.happens(level.seizes),
    gives: chance.between(gives),
    keeps: heeds ? ROOM.kept : -Infinity,
  };
}
