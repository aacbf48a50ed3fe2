// How good each opponent is, and how they like to fence.
import { msg } from '../words/message.ts';
import type { Role } from './cards.ts';
import type { Tack } from './ground.ts';

export const LEVEL_NAMES = ['novice', 'club', 'expert', 'adaptive'] as const;
export type LevelName = (typeof LEVEL_NAMES)[number];

export type Reliability = 'reliable' | 'situational' | 'risky';

export interface Level {
  /** Seconds from seeing a movement to answering it. */
  reaction: readonly [least: number, most: number];
  /** The share of feints that draw this fencer's parry. */
  bites: number;
  /** The weight of each kind of counter in the graph; null for one who plays anything legal. */
  counters: Readonly<Record<Reliability, number>> | null;
  // With no memory, even Expert would lose to any strong action repeated.
  /** How many of the other's choices this fencer remembers in each situation, and how often they act on them. */
  remembers: number;
  trusts: number;
  /** This fencer takes a lull to mean that the other is waiting, and keeps what they learn for a rematch. */
  studies?: boolean;
  /** How much a card's weight changes when it scores or is hit, and how much of that lasts to the next phrase. */
  learns: number;
  retains: number;
  /** How often this fencer steps back with a parry, and how often they offer a bait. */
  givesGround: number;
  baits: number;
  /** This fencer knows that the attack has the right of way, and would rather make one than wait for one. */
  leads?: boolean;
  /** How often an attack is made early, to be first if the other attacks too. */
  hurries: number;
  /** How often this fencer attacks when the other steps into distance. */
  seizes: number;
  /** How often this fencer loses sight of the end line. */
  forgetsLine: number;
  /** In real time, how many metres inside a lunge this fencer gets before attacking. */
  closesIn: readonly [least: number, most: number];
  /** How far this fencer misjudges the distance, in metres. */
  misjudges: number;
  /** Multiplies the weight of renewing an attack that has lost the right of way. */
  renews: number;
}

/**
 * The seconds by which a fencer is slower to answer what they are not standing ready for: a beat; a thrust out of a
 * march, which comes from no line, when a card is ready; and any thrust, when an answer has to be chosen first.
 */
export const SURPRISED = { beat: 0.12, march: 0.17, thrust: 0.22 } as const;

/** Expert has a short memory, since with none they would lose to any strong action that was simply repeated. */
const EXPERT: Level = {
  reaction: [0.16, 0.24],
  bites: 0.25,
  counters: { reliable: 3, situational: 0.5, risky: 0 },
  remembers: 2,
  trusts: 0.45,
  learns: 5,
  retains: 0.75,
  givesGround: 0.5,
  baits: 0,
  leads: true,
  hurries: 0.6,
  seizes: 0.8,
  forgetsLine: 0,
  closesIn: [0.3, 0.55],
  misjudges: 0.04,
  renews: 0.3,
};

const FORGETFUL = {
  remembers: 0,
  trusts: 0,
  learns: 1,
  retains: 0,
  baits: 0,
  renews: 1,
  hurries: 0,
  seizes: 0,
} as const;

export const LEVELS: Readonly<Record<LevelName, Level>> = {
  novice: {
    ...FORGETFUL,
    reaction: [0.3, 0.45],
    bites: 0.8,
    counters: null,
    givesGround: 0,
    forgetsLine: 0.5,
    closesIn: [0, 0.1],
    misjudges: 0.35,
  },
  club: {
    ...FORGETFUL,
    reaction: [0.22, 0.32],
    bites: 0.5,
    counters: { reliable: 3, situational: 1.5, risky: 0.5 },
    givesGround: 0.15,
    forgetsLine: 0.05,
    closesIn: [0.05, 0.3],
    misjudges: 0.25,
  },
  expert: EXPERT,
  adaptive: { ...EXPERT, remembers: 20, trusts: 0.85, retains: 0.98, baits: 0.08, studies: true },
};

export interface Style {
  /** In English, by which an element finds the translation. */
  label: string;
  /** How to know the style, and how to beat it. */
  description: string;
  /** Multiplies the weight of each kind of action. */
  roles: Readonly<Partial<Record<Role, number>>>;
  /** Further cards of this style for when the fencers are in measure. */
  favourites: readonly string[];
  /** Multiplies how often each tack is taken; and how often an attack that starts from afar is made with a march. */
  tacks: Readonly<Partial<Record<Tack, number>>>;
  marches: number;
  /** Where this fencer likes to wait, in metres beyond a lunge, and for how many seconds. */
  distance: number;
  patience: readonly [least: number, most: number];
}

export const STYLES = {
  marcher: {
    label: msg('Marcher').text,
    description: msg('Takes the ground and keeps coming. Attack into the preparation, or make the attack fall short.')
      .text,
    roles: { attack: 2.2, compound: 1.6, renewal: 1.6, parry: 0.7, 'give-ground': 0.3, line: 0.2 },
    favourites: ['AT07', 'FW13', 'FW12'],
    tacks: { press: 3, give: 0.6 },
    marches: 0.85,
    distance: 0.1,
    patience: [0.2, 0.7],
  },
  'parry-riposter': {
    label: msg('Parry-riposter').text,
    description: msg('Waits on guard for your attack. Feint, or attack with a second intention.').text,
    roles: { parry: 2.6, counterattack: 0.5, renewal: 0.5 },
    favourites: ['PA16', 'PA19'],
    tacks: { give: 2 },
    marches: 0.4,
    distance: 0.3,
    patience: [0.7, 1.6],
  },
  counterattacker: {
    label: msg('Counterattacker').text,
    description: msg('Hits into anything slow. Keep your attack simple, or draw the stop hit and parry it.').text,
    roles: { counterattack: 3, line: 2.5, 'give-ground': 1.6, renewal: 1.8 },
    favourites: ['CT04', 'CT08'],
    tacks: { give: 2, feel: 1.3 },
    marches: 0.3,
    distance: 0.35,
    patience: [0.7, 1.6],
  },
  'blade-taker': {
    label: msg('Blade taker').text,
    description: msg('Wants your blade before attacking. Deny it, and hit during the search.').text,
    roles: { 'on-the-blade': 3.5, compound: 0.6 },
    favourites: ['BL09', 'BL10', 'BL12'],
    tacks: { press: 1.5 },
    marches: 0.45,
    distance: 0.15,
    patience: [0.4, 1.1],
  },
  'second-intention': {
    label: msg('Second-intention fencer').text,
    description: msg('The first action is a trap for your riposte. Riposte indirectly, or not at once.').text,
    roles: { 'second-intention': 4, compound: 1.3 },
    favourites: ['CT07', 'AT15'],
    tacks: { feel: 1.5 },
    marches: 0.45,
    distance: 0.25,
    patience: [0.4, 1.2],
  },
} as const satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];
