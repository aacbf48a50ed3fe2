// When a riposte or a renewal comes on time. Each follows from an action of the fencer's own, however long ago that
// was.
import { isSeeking, NEVER, thrustOf, type SeekIntent } from '../sense/intent.ts';
import type { ReadonlyFencer } from './views.ts';

/** In tempi: when the cue came, which `after` counts from, and when the action is on time. */
export interface CueTime {
  cue: number;
  onTime: number;
}

/** How long after each thing the next thrust starts, in tempi. */
const FOLLOWS = {
  /** A renewal, after its attack was parried. A renewal or a reply, after the attack missed. */
  parry: 0.5,
  miss: 0.1,
  /** A riposte, after a clash that did not go this fencer's way. */
  clash: 0.15,
  /** A riposte whose parry found nothing, after the attack has ended: the defender was still looking for the blade. */
  emptyParry: 0.75,
} as const;

/** It will come, though when is not yet known. */
export const NOT_YET: CueTime = { cue: Infinity, onTime: Infinity };

/**
 * The hand's last action was a parry that turned the other blade aside. After a beat, the parries are still to come.
 */
export function hasParried({ intent, lastIntent }: ReadonlyFencer): boolean {
  const last = intent ?? lastIntent;
  return isSeeking(last) && last.contact === 'parry' && last.deflected;
}

/** A deceived fencer waits, since thrusting at once would stop-hit the broken-time attack that deceived the parry. */
function afterEmptyParry({ intent, now, foe }: ReadonlyFencer, parry: SeekIntent): CueTime | null {
  const over = parry.held ? parry.readyAt : parry.endsAt;
  if (intent === parry && now < over) return NOT_YET;
  const foeThrust = thrustOf(foe);
  const attacked = foeThrust ? !foeThrust.held : foe.hasMoreToDo;
  const ended = foe.lastThrust?.outcome === 'hit' ? foe.lastThrust.endedAt + FOLLOWS.emptyParry : 0;
  return { cue: over, onTime: attacked ? Infinity : Math.max(over, ended) };
}

/** A fencer who has felt the blade ripostes at once, whether or not the parry was good: a mal-paré has two lamps. */
export function riposteCue(me: ReadonlyFencer): CueTime | null {
  const { sought, clashedAt } = me.memory;
  if (sought?.deflected) return { cue: sought.foundAt, onTime: sought.readyAt };
  if (clashedAt !== NEVER) {
    const ready = sought?.found ? sought.readyAt : 0;
    return { cue: clashedAt, onTime: Math.max(ready, clashedAt + FOLLOWS.clash) };
  }
  if (sought) return afterEmptyParry(me, sought);
  // Fencers also call it a riposte when the attack has fallen short.
  const foeThrust = me.foe.lastThrust;
  const unanswered = foeThrust?.outcome === 'missed' && foeThrust.endedAt > (me.lastThrust?.start ?? NEVER);
  return unanswered ? { cue: foeThrust.endedAt, onTime: foeThrust.endedAt + FOLLOWS.miss } : null;
}

/** Any thrust that did not land can be renewed, even one that was broken off. */
export function renewalCue({ lastThrust: thrust, intent }: ReadonlyFencer): CueTime | null {
  if (!thrust || thrust.outcome === 'hit') return null;
  if (!thrust.outcome) return thrust === intent ? null : { cue: thrust.start, onTime: thrust.start };
  const { outcome, endedAt } = thrust;
  return { cue: endedAt, onTime: endedAt + (outcome === 'parried' ? FOLLOWS.parry : FOLLOWS.miss) };
}
