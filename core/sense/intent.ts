// What a fencer's hand is trying to do. A controller publishes this, and sensing, cues and bouts read nothing else of
// it.
// Times are tempi from the start of the phrase.
import type { Level } from '../moves/positions.ts';
import type { Movement, Thrust } from '../moves/types.ts';
import type { ContactKind } from '../phrase/events.ts';

/** The time of something that has not happened. It comes before every real time. */
export const NEVER = -1;

/** A direction across the piste: up, and to the fencer's own outside. */
export type Push = readonly [up: number, out: number];

export type Outcome = 'hit' | 'parried' | 'missed' | 'withdrawn';

/** A movement that can be parried. A thrust makes a new one for each feint, and for the final. */
export interface Threat {
  level: Level;
  /** The defender's side that is threatened: 1 outside, -1 inside. */
  side: 1 | -1;
  final: boolean;
  /** When the movement began, and when a parry that is on time meets the blade. */
  since: number;
  meetsAt: number;
}

interface AnyIntent {
  readonly start: number;
  /** When the next action may follow on time; Infinity while that is not yet known. */
  readonly readyAt: number;
  /** When the hand is free to go back to guard; Infinity for what is held. */
  readonly endsAt: number;
  /** It is held until something else is asked of the hand. */
  readonly held: boolean;
  /** The hand is going forward to hit. */
  readonly offensive: boolean;
  /** Which way it is carrying the other blade, while it keeps that blade on its own. */
  readonly leads: Push | null;
}

export interface HoldIntent extends AnyIntent {
  readonly kind: 'hold';
}

/** A parry or a take, which goes looking for the other blade. */
export interface SeekIntent extends AnyIntent {
  readonly kind: 'parry' | 'take';
  /** The contact that it would make. A parry by ceding is a take whose contact is a parry. */
  readonly contact: ContactKind;
  /** When it should meet the blade, and from when it has failed to. */
  readonly meetsAt: number;
  readonly failsAt: number;
  /** It is on its way to a blade that it is due to catch. Only a parry can tell. */
  readonly closing: boolean;
  /** Whether it has met the blade, and when. */
  readonly found: boolean;
  readonly foundAt: number;
  /** Whether that has moved the other point off the target, and when. */
  readonly deflected: boolean;
  readonly deflectedAt: number;
  /** Why it cannot meet the thrust that is coming, if it cannot. Only a parry can tell. */
  readonly astray?: 'deceived' | 'wrong-line';
  /** That contact has the authority to throw the other blade. */
  readonly strikes: boolean;
  /** Whether a touch of the blades, pressing the other this way, is the contact that it is looking for. */
  accepts(pressing: Push): boolean;
}

export interface ThrustIntent extends AnyIntent {
  readonly kind: 'thrust';
  readonly threat: Readonly<Threat>;
  /** Its first movement. */
  readonly opening: Movement['by'];
  readonly compound: boolean;
  /** How it ends, where it is not meant to hit. */
  readonly ends: Thrust['ends'];
  /** The point circles away from any attempt on the blade. */
  readonly derobes: boolean;
  /** It is aimed at an arm, a leg or the mask. */
  readonly atLimb: boolean;
  /** The arm is meant to be straight throughout, with the point at the target. */
  readonly inLine: boolean;
  /** The target is so near that the arm has no room to straighten. */
  readonly cramped: boolean;
  /** The arm has been drawn back for a broken-time pause. */
  readonly paused: boolean;
  /** The foot has left, or the thrust has been made without it. */
  readonly launched: boolean;
  /** The body goes on past the opponent. */
  readonly runs: boolean;
  /** When the point should land. */
  readonly landsAt: number;
  /** How it ended and when, and when the trunk starts to come back. */
  readonly outcome: Outcome | null;
  readonly endedAt: number;
  readonly letsGoAt: number;
}

export type Intent = HoldIntent | SeekIntent | ThrustIntent;

interface Intending<Kind extends Intent = Intent> {
  readonly intent: Kind | null;
}

export const isSeeking = <Kind extends Intent>(intent: Kind | null): intent is Extract<Kind, SeekIntent> =>
  intent !== null && (intent.kind === 'parry' || intent.kind === 'take');

/** The thrust that this fencer is making, if it has no outcome yet. */
export const thrustOf = <Kind extends Intent>({ intent }: Intending<Kind>): Extract<Kind, ThrustIntent> | null =>
  intent?.kind === 'thrust' && !intent.outcome ? (intent as Extract<Kind, ThrustIntent>) : null;

/** The fencer is making a thrust that is meant to hit. */
export function meansToHit(fencer: Intending): boolean {
  const thrust = thrustOf(fencer);
  return thrust !== null && !thrust.ends;
}

/** The arm is out, or on its way out, whatever has become of the thrust. */
export const armIsOut = ({ intent }: Intending): boolean => intent?.kind === 'thrust';

export const holdsLine = ({ intent }: Intending): boolean => intent?.kind === 'thrust' && intent.held;
