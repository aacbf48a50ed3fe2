// The one definition of "on time". The scheduler, the parts of a composite technique and a bout's cards all ask here.
// It starts from the action's cue, and allows for what the fencer knows on the occasion.
import { travelOf } from '../body/footwork.ts';
import { hasCome } from '../math/scalar.ts';
import type { Cue } from '../moves/types.ts';
import { holdsLine, thrustOf } from '../sense/intent.ts';
import { measureOf } from '../sense/pose.ts';
import { comesOn } from '../tactics/thrust.ts';
import { CUES, defended } from './cues.ts';
import { NOT_YET, type CueTime } from './follow-ups.ts';
import { handReadyAt, readyAt } from './readiness.ts';
import type { ResolvedAction } from './resolve.ts';
import type { ReadonlyFencer } from './views.ts';

export type { CueTime };

/** A flèche from inside this many metres arrives early, and is answered this many tempi after the arm starts. */
const FLECHE = { near: 2.3, metAfter: 0.05 } as const;

/** An action of a written phrase is played in its turn, and foresees the opponent's next one. */
export interface Written {
  kind: 'written';
  opponentNext: { cue: Cue; timed: boolean; leadsToAttack: boolean } | null;
  opponentHasActed: boolean;
}

/** A card in a bout foresees nothing, so that neither fencer's card can depend on the other's. */
export interface Chosen {
  kind: 'chosen';
  /** It was chosen to go `from` then, without waiting for anything from the opponent. */
  leads: boolean;
  from: number;
  givesGround: boolean;
}

/** When an action is on time, or null while its cue has not come. With no occasion, it goes by the cue alone. */
export function onTime(me: ReadonlyFencer, resolved: ResolvedAction, occasion?: Written | Chosen): CueTime | null {
  if (!occasion) return CUES[resolved.cue](me, resolved);
  return occasion.kind === 'written' ? asWritten(me, resolved, occasion) : asChosen(me, resolved, occasion);
}

/** Whether it starts on the coming tick, if it is to be `early` by so many tempi. */
export const isDue = ({ now }: ReadonlyFencer, time: CueTime | null, early = 0): boolean =>
  time !== null && hasCome(time.onTime - early, now);

/** A stop hit is kept for the attack if one is coming, and otherwise goes into the preparation. */
const stopHitWithoutThrust = (me: ReadonlyFencer, resolved: ResolvedAction, attackComing: boolean): CueTime | null =>
  attackComing ? null : CUES.preparation(me, resolved);

const hasThrustInHand = ({ task }: ReadonlyFencer): boolean => task?.resolved.thrust !== undefined;

function asWritten(me: ReadonlyFencer, resolved: ResolvedAction, written: Written): CueTime | null {
  const { foe, intent } = me;
  const { opponentNext } = written;
  // Only another parry cuts short one that is about to find the blade.
  if (resolved.cue !== 'threat' && intent?.kind === 'parry' && intent.closing) return NOT_YET;
  const time = CUES[resolved.cue](me, resolved);
  switch (resolved.cue) {
    case 'parried':
    case 'failed':
      return time && afterWhatIsBetween(me, resolved, time);
    case 'next':
    case 'attack':
      return wouldWalkOntoPoint(me, resolved) ? null : afterOpening(foe, written, time);
    case 'advance':
      // With nothing to answer, a retreat is simply the next step.
      return time ?? (opponentNext || mayYetCome(foe) ? null : CUES.next(me, resolved));
    case 'extension':
      return time ?? stopHitWithoutThrust(me, resolved, willAttack(foe, written));
    default:
      return time;
  }
}

const mayYetCome = (foe: ReadonlyFencer): boolean => comesOn(foe) || readyAt(foe) === Infinity;

const willAttack = (foe: ReadonlyFencer, { opponentNext }: Written): boolean =>
  Boolean(opponentNext?.leadsToAttack) || (hasThrustInHand(foe) && readyAt(foe) === Infinity);

/** What is written between a riposte and its parry, or a renewal and its failed attack, is seen through first. */
function afterWhatIsBetween(me: ReadonlyFencer, { cue }: ResolvedAction, time: CueTime): CueTime {
  const source = cue === 'parried' ? me.memory.sought : me.lastThrust;
  if (source && source === me.task?.controller) return time;
  const ready = readyAt(me);
  return { cue: source === (me.intent ?? me.lastIntent) ? time.cue : ready, onTime: Math.max(time.onTime, ready) };
}

/** One who has made an attack fall short lets it end before stepping in. */
function wouldWalkOntoPoint(me: ReadonlyFencer, { feet }: ResolvedAction): boolean {
  const thrust = thrustOf(me.foe);
  const stepsIn = feet !== undefined && travelOf(feet) >= 0 && feet.strides.length > 0;
  return stepsIn && defended(me) && thrust !== null && !thrust.ends && thrust.launched;
}

/** The opponent's line, engagement or invitation is there first. */
function afterOpening(foe: ReadonlyFencer, written: Written, time: CueTime | null): CueTime | null {
  if (!time || isAboutToOpen(foe, written)) return null;
  const { intent, memory } = foe;
  if (!intent || (memory.cue !== 'first' && memory.cue !== 'search')) return time;
  const opened = intent.held ? intent.readyAt : readyAt(foe);
  if (opened <= time.onTime) return time;
  return opened === Infinity ? null : { cue: opened, onTime: opened };
}

function isAboutToOpen(foe: ReadonlyFencer, { opponentNext: next, opponentHasActed }: Written): boolean {
  if (!next || next.timed || foe.midway) return false;
  const opens = next.cue === 'first' || (next.cue === 'search' && !holdsLine(foe));
  return opens && (!opponentHasActed || readyAt(foe) <= foe.now);
}

function asChosen(me: ReadonlyFencer, resolved: ResolvedAction, chosen: Chosen): CueTime | null {
  const { cue } = resolved;
  const { from } = chosen;
  if (cue === 'parried' || cue === 'failed') return CUES[cue](me, resolved) ?? { cue: from, onTime: from };
  if (!chosen.leads) return asAnswer(me, resolved);
  // The hand need not wait for the feet, and a retreat is wanted most when the blade has been thrown aside.
  const ready = resolved.thrust ? handReadyAt(me) : chosen.givesGround ? 0 : readyAt(me);
  return { cue: from, onTime: Math.max(from, ready) };
}

function asAnswer(me: ReadonlyFencer, resolved: ResolvedAction): CueTime | null {
  const { foe } = me;
  const { cue } = resolved;
  if (cue === 'threat' && holdsLine(foe)) return null;
  const time = CUES[cue](me, resolved);
  if (!time) return cue === 'extension' ? stopHitWithoutThrust(me, resolved, hasThrustInHand(foe)) : null;
  const foeThrust = thrustOf(foe);
  if (!foeThrust?.runs || measureOf(foe) >= FLECHE.near * foe.size) return time;
  return { cue: time.cue, onTime: Math.min(time.onTime, foeThrust.start + FLECHE.metAfter) };
}
