// Decides the phrase from what the referee has seen: who scores, and on what ground.
import { otherSide, SIDES, type Side } from '../phrase/terms.ts';
import { isRenewalName, nameOf, parryBefore, type ActionName } from './actions.ts';
import { ACTIONS_ON } from './agreement.ts';
import { LOCKOUT_TICKS } from './box.ts';
import { followsFailedParry } from './defence.ts';
import { groundOf, type Finding } from './findings.ts';
import type { Ground } from './grounds.ts';
import { isLine, type Priority, type Thrust } from './scene.ts';
import type { Halt, Landing, Watch } from './watch.ts';
import type { Windows } from './windows.ts';

export interface Verdict extends Finding {
  touch: Side | null;
  /** The fencer whom the ground speaks of. */
  side: Side | null;
  /** The action that decides, and whether it landed on target. */
  action?: { thrust: Thrust; name: ActionName; valid?: boolean };
  /** The other fencer's action, which does not score. */
  beaten?: { thrust: Thrust; name: ActionName; landed: boolean };
  tick: number | null;
}

/** t.88: a stop hit is in time if it lands before the final movement begins. Referees want a whole tempo more. */
const isInTime = (hit: Landing, { final }: Thrust, windows: Windows): boolean =>
  final !== null && hit.tick + windows.stopHit < final;

/** t.89.5.f: a riposte by feints that takes more than a tempo lets in a renewal that lands first. */
function beatsSlowRiposte(first: Landing, second: Landing, windows: Windows): boolean {
  const parry = second.thrust.compound ? parryBefore(second.thrust) : null;
  if (!parry || !isRenewalName(nameOf(first.thrust, windows))) return false;
  const early = second.tick - first.tick > Math.max(0, windows.error);
  return early && (second.tick - parry.tick > windows.immediate || first.tick < (second.thrust.final ?? -Infinity));
}

/** The phrase is this fencer's: a hit on target scores, and one off target stops it and is still a hit (t.78). */
function awarded(hit: Landing, name: ActionName, finding: Finding, tick: number): Verdict {
  const { side, valid, thrust } = hit;
  return {
    ...(valid ? finding : { ground: 'off-target' }),
    side,
    touch: valid ? side : null,
    action: { thrust, name, valid },
    tick,
  };
}

/** Where a fencer's hit is void for the fencer's own halt. */
const VOIDED = {
  pass: 'only-pass',
  'off-side': 'only-off-side',
  'off-end': 'only-off-end',
  'body-contact': 'only-begun',
  time: 'only-begun',
} as const satisfies Record<Halt['cause'], Ground>;

const isPlain = (name: ActionName): boolean =>
  name === 'attack' || name === 'attack-on-preparation' || name === 'counterattack';
const stopName = (name: ActionName): ActionName => (isPlain(name) ? 'stop-hit' : name);

/** Whichever arm was first, the initiative says which of two plain thrusts is the attack. */
function nameUnder(priority: Priority | null, thrust: Thrust, windows: Windows): ActionName {
  const name = nameOf(thrust, windows);
  if (priority?.basis !== 'initiative' || !isPlain(name)) return name;
  return priority.side === thrust.side ? 'attack' : 'counterattack';
}

/** Why the other's hit does not count, where one landed. */
function discountOf({ annulled, barred, refused, extended, scene }: Watch, { side, tick }: Landing): Finding | null {
  if (annulled) {
    const { halt } = annulled;
    return {
      ground: halt === barred[annulled.side] ? VOIDED[halt.cause] : 'only-begun',
      by: annulled.tick - halt.tick,
    };
  }
  // A hit that comes long after the lamp, or is begun well after it, was never part of the phrase.
  const late = (refused[otherSide(side)] ?? Infinity) - tick;
  const begun = (extended[otherSide(side)] ?? tick) <= tick + scene.windows.afterLamp;
  return begun && late > LOCKOUT_TICKS && late <= 2 * LOCKOUT_TICKS ? { ground: 'lockout', by: late } : null;
}

/** Null unless the hit stopped a compound action in time. */
function stopOf(hit: Landing, name: ActionName, windows: Windows): Finding | null {
  const { facing } = hit;
  if (!facing?.compound || (facing.final !== null && !isInTime(hit, facing, windows))) return null;
  if (isRenewalName(name) && parryBefore(facing)) return { ground: 'compound-riposte' };
  return { ground: 'stop-hit', ...(facing.final !== null && { by: facing.final - hit.tick }) };
}

function ofOneLamp(watch: Watch, hit: Landing): Verdict {
  const { windows } = watch.scene;
  const { thrust, facing, priority, tick } = hit;
  const held = priority?.side === hit.side;
  const name = nameUnder(priority, thrust, windows);
  const beaten = facing && !held && { thrust: facing, name: nameUnder(priority, facing, windows), landed: false };
  const single = (finding: Finding, as = name): Verdict => ({
    ...awarded(hit, as, finding, tick),
    ...(beaten && { beaten }),
  });

  const stop = !held && !watch.annulled && stopOf(hit, name, windows);
  if (stop) return single(stop, stopName(name));
  const finding = discountOf(watch, hit) ?? (held ? groundOf(watch, thrust, priority, null) : null);
  // One lamp needs no ground of its own, so it takes none that would speak of another action.
  return single(finding && (ACTIONS_ON[finding.ground]?.includes(name) ?? true) ? finding : { ground: 'single-light' });
}

/** On these grounds it is an attack that loses. On the others, a plain thrust that loses is a counterattack. */
const PUNISH_AN_ATTACK: ReadonlySet<Ground> = new Set(['stop-hit', 'pause', 'line', 'derobement', 'search', 'forte']);

function nameOfWinner(
  { scene }: Watch,
  { priority, thrust: landed }: Landing,
  thrust: Thrust,
  ground: Ground,
): ActionName {
  const own = nameUnder(priority, thrust, scene.windows);
  const attacked = own === 'counterattack' && landed.attack !== null && !thrust.right;
  const name = ground === 'stop-hit' ? stopName(own) : attacked ? 'attack' : own;
  const agreeing = ACTIONS_ON[ground];
  return !agreeing || agreeing.includes(name) ? name : agreeing[0];
}

function nameOfLoser({ scene, attempts }: Watch, thrust: Thrust, winner: ActionName, ground: Ground): ActionName {
  const own = nameOf(thrust, scene.windows);
  if (!isPlain(own)) return own;
  if (ground.startsWith('parry-') && followsFailedParry(attempts, thrust)) return 'riposte';
  return winner === 'counterattack' || PUNISH_AN_ATTACK.has(ground) ? 'attack' : 'counterattack';
}

/** Why the first hit wins against the right of way, if it does. */
function exceptionFor(first: Landing, second: Landing, windows: Windows): Finding | null {
  const { priority, thrust } = second;
  if (first.tick === second.tick) return null;
  // A march that holds the attack was under way before any arm.
  const marched = priority?.basis === 'initiative' && priority.since < first.tick;
  if (!first.valid && thrust.start > first.tick + windows.error && !marched)
    return { ground: 'white-lamp', by: thrust.start - first.tick };
  if (beatsSlowRiposte(first, second, windows)) return { ground: 'compound-riposte', by: second.tick - first.tick };
  if (isInTime(first, thrust, windows)) return { ground: 'stop-hit', by: (thrust.final ?? 0) - first.tick };
  if (priority && priority.basis !== 'earned' && priority.since >= first.tick + windows.error)
    return { ground: 'hit-first', by: priority.since - first.tick };
  return null;
}

function ofTwoLamps(watch: Watch, first: Landing, second: Landing): Verdict {
  const { priority, tick } = second;
  const award = (hit: Landing, finding: Finding, thrust = hit.thrust): Verdict => {
    const lost = (hit === first ? second : first).thrust;
    const name = nameOfWinner(watch, { ...hit, priority }, thrust, finding.ground);
    return {
      ...awarded({ ...hit, thrust }, name, finding, tick),
      ...(finding.ground === 'white-lamp' && finding),
      beaten: { thrust: lost, name: nameOfLoser(watch, lost, name, finding.ground), landed: true },
    };
  };

  const apart = first.tick < second.tick;
  // The first thrust may have gained a right since it landed, if the other went on to miss or was kept out.
  if (priority?.side === first.side) {
    const thrust = (apart && second.facing) || first.thrust;
    return award(first, groundOf(watch, thrust, priority, second), thrust);
  }
  const exception = exceptionFor(first, second, watch.scene.windows);
  if (exception) return award(first, exception);
  if (priority?.side) return award(second, groundOf(watch, second.thrust, priority, first));

  // t.89.2: simultaneous attacks give nothing, even when only one is on target.
  const [a, b] = [first, second].map(({ thrust }) => thrust.attack ?? thrust.start);
  return { ground: 'simultaneous', by: Math.abs((a ?? 0) - (b ?? 0)), side: null, touch: null, tick };
}

function ofHalt({ annulled, refused }: Watch, { cause, side, tick }: Halt): Verdict {
  const hit = annulled?.tick ?? Math.min(refused.left ?? Infinity, refused.right ?? Infinity);
  const late = hit < Infinity ? { by: hit - tick } : {};
  if (cause === 'off-end' && side) return { ground: 'off-end', side, touch: otherSide(side), tick };
  return { ground: cause === 'off-end' ? 'both-off-end' : cause, ...late, side, touch: null, tick };
}

function ofNoLamp({ scene }: Watch): Verdict {
  const lines = SIDES.flatMap((side) => scene[side].thrust ?? []).filter(isLine);
  const thrust = scene.failed ?? (lines.length === 1 ? lines[0] : undefined);
  if (!thrust) return { ground: 'nothing', side: null, touch: null, tick: null };
  const ground = !thrust.end ? 'line-held' : thrust.end.how === 'parried' ? 'parried' : 'missed';
  return {
    ground,
    side: thrust.side,
    touch: null,
    action: { thrust, name: nameOf(thrust, scene.windows) },
    tick: null,
  };
}

export function verdictOf(watch: Watch): Verdict {
  const [first, second] = watch.landings;
  if (first) return second ? ofTwoLamps(watch, first, second) : ofOneLamp(watch, first);
  return watch.halt ? ofHalt(watch, watch.halt) : ofNoLamp(watch);
}
