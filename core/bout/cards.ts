// What a fencer can choose, and when. Everything here goes by the moves' traits.
import { travelOf } from '../body/footwork.ts';
import { moveOf, MOVES } from '../moves/index.ts';
import type { Move } from '../moves/types.ts';
import { canJoin } from '../notation/action.ts';
import { resolve } from '../step/resolve.ts';
import type { ReadonlyFencer } from '../step/views.ts';
import type { Action } from '../phrase/phrase.ts';
import type { Reading } from '../referee/index.ts';
import type { MeasureBand } from '../phrase/terms.ts';
import { REFUSED } from './refusals.ts';

export const CARD_TIMINGS = ['early', 'on time', 'late'] as const;
export type CardTiming = (typeof CARD_TIMINGS)[number];

export interface Card {
  /** One technique, a footwork and then a blade action, or a march and its finish. With none, the fencer carries on. */
  ids: readonly string[];
  timing?: CardTiming;
  /** The fencer steps into measure. */
  closes?: boolean;
}

export const CARRY_ON: Card = { ids: [] };
export const CLOSE_DISTANCE: Card = { ids: [], closes: true };

/**
 * How the phrase stands for one fencer. `parried`: this fencer has just parried. `fell-short`: the other's attack has
 * just fallen short. `was-parried` and `missed` are the same moments from the other end.
 */
export type Situation = 'far' | 'measure' | 'facing-line' | 'parried' | 'was-parried' | 'fell-short' | 'missed';

/** What a fencer can see and feel when choosing. It holds nothing of the other's card. */
export interface Outlook {
  situation: Situation;
  band: MeasureBand;
  /** The feet are not on guard. */
  lunged: boolean;
  inLine: boolean;
  /** Who has just made a dérobement, and cannot make another yet. */
  derobed?: 'he' | 'the other';
  /** This fencer's composite technique has parts still to come, or their march has its finish. */
  midway: boolean;
  /** Metres from this fencer's rear heel to their end line. */
  room: number;
  /** This fencer is on the march. */
  marching?: boolean;
  /** The other is coming on. */
  pressed?: boolean;
  /** How the phrase will be called, if not by the book. */
  reading?: Reading;
  /** The last step, within a tempo, was backward. Only the competition reading asks. */
  retreating?: boolean;
}

/** The fencer is on the march, and its blade work has yet to start. */
export const isMarching = ({ task, hasMoreToDo }: ReadonlyFencer): boolean =>
  hasMoreToDo && Boolean(task?.resolved.feet?.march) && !task?.controller;

/** Its footwork keeps the distance, and its blade work waits for the other. */
export const yields = ({ ids: [feet, blade] }: Card): boolean =>
  Boolean(feet && blade && moveOf(feet).feet?.answers === 'distance') &&
  ['parry', 'counterattack'].includes(roleOf(blade ?? ''));

export const ROLES = [
  'attack',
  'compound',
  'on-the-blade',
  'second-intention',
  'parry',
  'riposte',
  'renewal',
  'counterattack',
  'line',
  'give-ground',
  'step',
  'preparation',
] as const;
export type Role = (typeof ROLES)[number];

function readRole(move: Move): Role {
  const { cue, thrust, blade, parts, feet } = resolve({ moves: [{ id: move.id }] });
  if (cue === 'parried') return 'riposte';
  if (cue === 'failed') return 'renewal';
  if (thrust?.ends === 'line') return 'line';
  if (cue === 'taken' || (cue === 'threat' && !thrust)) return 'parry';
  if (parts.length || thrust?.ends === 'short') return 'second-intention';
  if (!thrust || thrust.ends) {
    if (!feet) return 'preparation';
    return cue === 'advance' || feet.answers ? 'give-ground' : 'step';
  }
  if (cue !== 'attack') return 'counterattack';
  return blade[0]?.kind === 'take' ? 'on-the-blade' : thrust.movements.length > 1 ? 'compound' : 'attack';
}

const roles = new Map<string, Role>();

export function roleOf(id: string): Role {
  if (!roles.has(id)) roles.set(id, readRole(moveOf(id)));
  return roles.get(id) as Role;
}

export const ATTACKS: readonly Role[] = ['attack', 'compound', 'on-the-blade'];
export const isAttack = (id: string): boolean => ATTACKS.includes(roleOf(id));

/** An attack that covers more than this many metres before its lunge is a march. */
const MARCH = 0.5;

interface Restriction {
  reason: string;
  applies(move: Move, outlook: Outlook): boolean | undefined;
}

const hasFailed = ({ situation }: Outlook): boolean => situation === 'was-parried' || situation === 'missed';

const isUnsettled = (outlook: Outlook): boolean =>
  (outlook.lunged && !outlook.inLine) || hasFailed(outlook) || outlook.situation === 'parried';

/**
 * The first that applies is the reason given. A dodge, a dérobement and a march are restricted because each would
 * otherwise beat Expert when simply repeated.
 */
const RESTRICTIONS: readonly Restriction[] = [
  {
    reason: REFUSED.unparried,
    applies: ({ parts }, { situation }) => parts?.[0]?.unless === 'parrying' && situation !== 'was-parried',
  },
  {
    reason: REFUSED.unsettled,
    applies: ({ id, feet }, outlook) => (roleOf(id) === 'line' || feet?.evades) && isUnsettled(outlook),
  },
  {
    reason: REFUSED.closeForFleche,
    applies: ({ feet }, { band }) => feet?.finish && !feet.finish.fits && band === 'close',
  },
  { reason: REFUSED.repeated, applies: ({ cue }, { derobed }) => derobed === 'he' && cue === 'search' },
  {
    reason: REFUSED.closeForMarch,
    applies: ({ feet }, { band }) => feet?.finish && travelOf(feet) > MARCH && (band === 'close' || band === 'lunge'),
  },
  { reason: REFUSED.notLunged, applies: ({ feet }, { lunged }) => feet?.recovers && !lunged },
  {
    reason: REFUSED.notClose,
    applies: ({ blade }, { band }) =>
      band !== 'close' && blade?.some((piece) => piece.kind === 'thrust' && piece.delivery === 'close'),
  },
  {
    reason: REFUSED.bladeOutOfReach,
    applies: ({ cue, blade }, { band }) => band === 'out' && cue !== 'taken' && blade?.[0]?.kind === 'take',
  },
];

/** Why this technique cannot be played now, or null where it can. */
export function refusalOf(id: string, outlook: Outlook): string | null {
  const move = moveOf(id);
  const role = roleOf(id);
  if (role === 'riposte') return outlook.situation === 'parried' ? null : REFUSED.noParry;
  if (role === 'renewal') return hasFailed(outlook) ? null : REFUSED.noFailure;
  return RESTRICTIONS.find(({ applies }) => applies(move, outlook))?.reason ?? null;
}

export const legalMoves = (outlook: Outlook): string[] =>
  MOVES.filter(({ id }) => !refusalOf(id, outlook)).map(({ id }) => id);

export function refusalOfCard({ ids }: Card, outlook: Outlook): string | null {
  const [first, second, third] = ids.map((id) => moveOf(id));
  if (first && second && (third || !canJoin(first, second))) return first.marches ? REFUSED.noFinish : REFUSED.noJoin;
  // A march brings its finish into measure.
  const outlookFor = (n: number): Outlook => (n && first?.marches ? { ...outlook, band: 'lunge' } : outlook);
  return ids.map((id, n) => refusalOf(id, outlookFor(n))).find(Boolean) ?? null;
}

/** How the blade is carried in a march: ready for the finish, and out of reach of a beat. */
function carriageFor(finish: string): string[] {
  const { thrust, blade } = resolve({ moves: [{ id: finish }] });
  if (thrust?.delivery === 'flick') return ['hand back'];
  return blade[0]?.kind === 'take' ? ['high point'] : [];
}

/** In a bout a feint is made with the eyes open: it finishes straight if no parry comes. */
export const actionOf = ({ ids }: Card): Action => ({
  moves: ids.map((id, n) => {
    const { variants: offered, marches } = moveOf(id);
    const finish = ids[n + 1];
    const variants = 'eyes open' in offered ? ['eyes open'] : marches && finish ? carriageFor(finish) : [];
    return variants.length ? { id, variants } : { id };
  }),
});
