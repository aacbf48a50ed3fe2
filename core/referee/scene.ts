// What the referee keeps in mind as a phrase goes on. Times are ticks.
import type { Side } from '../phrase/terms.ts';
import type { Windows } from './windows.ts';

/** Who has the right of way, and why. */
export interface Priority {
  /** Null where both started together. */
  side: Side | null;
  basis: 'earned' | 'line' | 'renewal' | 'attack' | 'initiative' | 'arm';
  /** The tick from which it counts. */
  since: number;
}

/** A right of way that one fencer has earned, by their own blade or by the other's fault. */
export interface Right {
  side: Side;
  tick: number;
  /** `forte` is the other's beat on this fencer's forte (t.85.2). */
  by: 'parry' | 'beat' | 'take' | 'forte' | 'miss' | 'search' | 'withdrawal';
  /** The other's thrust that it ended. */
  over: Thrust | null;
  /** An earlier, unused parry by the same fencer, whose next action is still its riposte. */
  parry: Right | null;
  /** The other's own right, which the other gave up by drawing the arm back. */
  forfeited: Right | null;
  /** Whether a thrust has taken it up in time. */
  used: boolean;
}

/**
 * `opposed`: its maker parried with the arm out, so the same thrust may yet land. `dropped`: the point left the line.
 */
export type Ending = 'parried' | 'deflected' | 'missed' | 'withdrawn' | 'searched' | 'forte' | 'opposed' | 'dropped';

/** One threat, from the arm's starting to straighten until it lands or ends. */
export interface Thrust {
  side: Side;
  start: number;
  /** When it became an attack, by going forward (t.83.2). */
  attack: number | null;
  /** When it became a point in line (t.84). */
  line: number | null;
  compound: boolean;
  final: number | null;
  /** It opens by a disengage or a cut-over. */
  indirect: boolean;
  lunged: boolean;
  /** Whether it has a lunge of its own, and does not just start in the lunge of an earlier thrust. */
  ownLunge: boolean;
  /** The arm started during a retreat, or after the foot had left in a lunge with no step (t.83.2). */
  flaw: 'backward' | 'foot-first' | null;
  /** Whether it has been carried by crossing steps, which are a preparation (t.84.3). */
  crossed: boolean;
  /** The right that it took up. */
  right: Right | null;
  /** The right of way that it already had when the other's action failed, and so keeps. */
  kept: Priority | null;
  /** The right, of either fencer, that had lately been earned when it began. */
  after: Right | null;
  /** The other's thrust that was under way when it began. */
  against: Thrust | null;
  /** Whether the other was stepping in, with no attack, when it began. */
  intoPreparation: boolean;
  /** Whether its maker had drawn the arm back since their last thrust. */
  afresh: boolean;
  end: { how: Ending; tick: number } | null;
}

/** Forward movement with no break in it. */
export interface Drive {
  since: number;
  /** The last tick at which another step or the lunge would carry it on. */
  until: number;
  /** Whether it has a step, and is not a lunge alone. */
  stepped: boolean;
  /** When its latest step began, or its lunge where there is no step; Infinity once the arm has been withdrawn. */
  last: number;
}

export interface Fencer {
  /** The one under way. */
  thrust: Thrust | null;
  /** The last that ended, for as long as the arm has stayed out. */
  spent: Thrust | null;
  /** The last tick of this fencer's latest step or lunge. */
  movingUntil: number;
  moving: 'step' | 'crossing' | 'lunge';
  /** When each of these last began. */
  steppedAt: number;
  lungedAt: number;
  retreatedAt: number;
  drive: Drive | null;
}

export interface Scene extends Record<Side, Fencer> {
  windows: Windows;
  /** The last right earned. */
  earned: Right | null;
  /** The last thrust that was parried or missed. */
  failed: Thrust | null;
}

const onGuard = (): Fencer => ({
  thrust: null,
  spent: null,
  movingUntil: -Infinity,
  moving: 'step',
  steppedAt: -Infinity,
  lungedAt: -Infinity,
  retreatedAt: -Infinity,
  drive: null,
});

export const openScene = (windows: Windows): Scene => ({
  windows,
  left: onGuard(),
  right: onGuard(),
  earned: null,
  failed: null,
});

/**
 * A line that steps forward is still a line, but one that lunges is an attack, as is an attack whose arm is straight.
 */
export const isLine = ({ line, attack, lunged, compound }: Thrust): boolean =>
  line !== null && !lunged && !compound && (attack === null || line <= attack);

/** The parry, or the beat on the forte, that makes the use of a right a riposte. */
export const parryOf = (right: Right | null): Right | null =>
  right && (right.by === 'parry' || right.by === 'forte' ? right : right.parry);
