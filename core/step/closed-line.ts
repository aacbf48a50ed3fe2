// A closed line is closed. A simple thrust that is sent into the line of a guard meets its forte, and the guard has
// only to hold: that is a parry, though none was asked for.
import { hasCome } from '../math/scalar.ts';
import { BLADE_POSITIONS } from '../moves/positions.ts';
import { thrustOf } from '../sense/intent.ts';
import { LINES } from '../phrase/terms.ts';
import { CUES } from './cues.ts';
import type { Fencer } from './fencer.ts';
import { resolve, type ResolvedAction } from './resolve.ts';

/** Targets that name a side. One that names a part of the body is found by whatever way is open. */
const SIDED: readonly string[] = [...LINES, 'inside', 'outside'];

/** A hand is back on guard this many tempi after its last action. */
const SETTLES = 0.3;

/** A low guard starts to close this many tempi sooner than a parry does. */
const LOW_LEAD = 0.3;

function isOnGuardSince({ intent, lastIntent, struck, hasMoreToDo }: Fencer, since: number): boolean {
  const onGuard = intent ? intent.kind === 'hold' && intent.loose : !hasMoreToDo;
  // A hand that is still on its way back from a parry closes nothing.
  const returning = lastIntent && lastIntent.kind !== 'hold' && lastIntent.endsAt + SETTLES > since;
  return onGuard && !struck && !returning;
}

/** The parry that the guard makes on the coming tick, if it makes one. */
export function guardsLine(me: Fencer): ResolvedAction | null {
  const { foe } = me;
  const foeThrust = thrustOf(foe);
  if (!foeThrust?.threat.final || foeThrust.ends || !foe.task || !isOnGuardSince(me, foeThrust.start)) return null;
  const { action, thrust } = foe.task.resolved;
  // A feint unsettles a guard, and a flick or an angulated hit is made to go round one.
  if (!SIDED.includes(action.target ?? '') || thrust?.compound || thrust?.delivery) return null;
  const { covers, side } = BLADE_POSITIONS[me.build.guard];
  if (side !== foeThrust.threat.side || covers[0] !== foeThrust.threat.level) return null;
  const parry = resolve({ moves: [{ id: 'parry' }] });
  const time = CUES.threat(me, parry);
  // A low point lies under a straight attack, and must be on its own side of it before the blades cross.
  const early = foeThrust.threat.level === 'low' && foeThrust.opening === 'straight' ? LOW_LEAD : 0;
  return time && hasCome(time.onTime - early, me.now) ? parry : null;
}
