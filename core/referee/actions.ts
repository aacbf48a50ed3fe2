// What a referee calls a thrust. The name comes from what it answered, never from the technique.
import { isLine, parryOf, type Right, type Thrust } from './scene.ts';
import type { Windows } from './windows.ts';

export type ActionName =
  | 'attack'
  | 'attack-on-preparation'
  | 'attack-on-blade'
  | 'point-in-line'
  | 'counterattack'
  | 'stop-hit'
  | 'time-hit'
  | 'riposte'
  | 'delayed-riposte'
  | 'counter-riposte'
  | 'counter-time'
  | 'remise'
  | 'redoublement'
  | 'reprise';

/** The right of its own maker that a thrust follows from, whether it came in time for it or not. */
const ownRightOf = ({ right, after, side }: Thrust): Right | null => right ?? (after?.side === side ? after : null);

/**
 * The parry that a thrust is the riposte of. One that drew the arm back first is a riposte still, though a late one.
 */
export const parryBefore = (thrust: Thrust): Right | null =>
  parryOf(ownRightOf(thrust) ?? thrust.after?.forfeited ?? null);

function isCounterattack({ against, attack, start, intoPreparation }: Thrust, windows: Windows): boolean {
  if (!against || isLine(against)) return attack === null && intoPreparation;
  if (against.right && against.right.tick <= start) return true;
  if (against.attack === null) return attack === null && (against.compound || intoPreparation);
  return (attack ?? Infinity) - against.attack > windows.together;
}

function riposteOf(thrust: Thrust, parry: Right, windows: Windows): ActionName {
  const { over } = parry;
  if (over && parryBefore(over)) return 'counter-riposte';
  if (over && parry.by === 'parry' && !over.right && isCounterattack(over, windows)) return 'counter-time';
  if (thrust.start < parry.tick) return parry.by === 'parry' ? 'time-hit' : 'counterattack';
  return thrust.right && thrust.start - parry.tick <= windows.immediate ? 'riposte' : 'delayed-riposte';
}

/** It follows a thrust by the same fencer that was parried or missed. */
function isRenewal({ after, side }: Thrust): boolean {
  const failed = (after?.forfeited ?? after)?.over;
  return failed?.side === side && (failed.end?.how === 'parried' || failed.end?.how === 'missed');
}

/**
 * t.13: a remise is direct, with the arm still out. A redoublement is a new action of the hand, and a reprise a new
 * attack from the guard.
 */
function renewalOf({ afresh, ownLunge, indirect, compound }: Thrust): ActionName {
  if (afresh && ownLunge) return 'reprise';
  return afresh || indirect || compound ? 'redoublement' : 'remise';
}

export const isRenewalName = (name: ActionName): boolean =>
  name === 'remise' || name === 'redoublement' || name === 'reprise';

/** t.89.5.d: it is made into the pause of an attack. */
const isIntoPause = ({ right }: Thrust): boolean =>
  right?.by === 'withdrawal' && right.over !== null && right.over.attack !== null && !isLine(right.over);

export function nameOf(thrust: Thrust, windows: Windows): ActionName {
  const { right } = thrust;
  if (isLine(thrust)) return 'point-in-line';
  const parry = parryBefore(thrust);
  if (parry) return riposteOf(thrust, parry, windows);
  if (right?.by === 'beat' || right?.by === 'take') return 'attack-on-blade';
  if (isRenewal(thrust)) return renewalOf(thrust);
  if (isIntoPause(thrust)) return 'stop-hit';
  // t.83.1: the reply to an attack that fell short is an attack, and no riposte, since there was no parry.
  if (right && right.tick <= thrust.start) return 'attack';
  if (isCounterattack(thrust, windows)) return 'counterattack';
  return thrust.intoPreparation && !thrust.against?.lunged ? 'attack-on-preparation' : 'attack';
}
