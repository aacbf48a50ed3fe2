// How the right of way passes: by a fencer's own blade, or by the other's fault.
import { FORTE, type BladeContact } from '../phrase/events.ts';
import { otherSide, SIDES, type Side } from '../phrase/terms.ts';
import { isOpen, priorityAt } from './priority.ts';
import { isLine, parryOf, type Ending, type Right, type Scene, type Thrust } from './scene.ts';
import { begin, end, takeUp } from './threats.ts';

/** A right that an event gives, before it is known whether the other fencer earned one in the same tick. */
export interface Claim {
  side: Side;
  by: Right['by'];
}

/**
 * What becomes of the other fencer's thrust. Of two claims by one fencer in a tick, the earlier in this list is taken.
 */
const ENDINGS: Record<Right['by'], Ending> = {
  parry: 'parried',
  beat: 'deflected',
  take: 'deflected',
  forte: 'forte',
  miss: 'missed',
  withdrawal: 'withdrawn',
  search: 'searched',
};

export function claimOfContact(scene: Scene, { side, tick, kind, at, deflects }: BladeContact): Claim | null {
  if (kind === 'engage') return null;
  const other = otherSide(side);
  // t.85: a beat on the forte gives the right away, as any search that misses does, line or no line.
  if (kind === 'beat' && at < FORTE) return { side: other, by: 'forte' };
  if (!deflects) return null;
  // Whatever turns an attack aside is a parry, and whatever turns a line aside is an attack on the blade.
  const threat = scene[other].thrust;
  if (threat && isLine(threat)) return { side, by: kind === 'parry' ? 'take' : kind };
  return { side, by: threat && priorityAt(scene, tick)?.side === other ? 'parry' : kind };
}

/** To referees, broken time gives the other nothing. But until the arm comes again, a real attack takes the phrase. */
function breakTime(scene: Scene, side: Side, tick: number): null {
  const fencer = scene[side];
  end(scene, side, 'withdrawn', tick);
  fencer.drive &&= { ...fencer.drive, last: Infinity };
  return null;
}

export function claimOfFault(
  scene: Scene,
  side: Side,
  tick: number,
  by: 'miss' | 'search' | 'withdrawal',
): Claim | null {
  const { thrust, spent } = scene[side];
  const claim = { side: otherSide(side), by };
  if (thrust && by === 'withdrawal' && scene.windows.reading === 'practice' && !parryOf(thrust.right))
    return breakTime(scene, side, tick);
  if (thrust || by === 'search') return claim;
  const opposed = spent?.end?.how === 'opposed';
  // A thrust fails once: its miss or its recovery, after it has been parried, gives nothing more.
  // If each withdrawal started a new tempo, a delayed riposte would be immediate again.
  if (by === 'miss') return !spent || opposed ? claim : null;
  // t.89.5.f: to draw the arm back gives up a riposte, unless it is only the bending of the arm that made the parry.
  return scene.earned?.side === side && isOpen(scene, scene.earned, tick) && !opposed ? claim : null;
}

/** A search or a beat on the forte leaves the arm out, so it goes on as a new action. */
function carryOn(scene: Scene, { by, over, tick }: Pick<Right, 'by' | 'over' | 'tick'>): void {
  if (!over || (by !== 'search' && by !== 'forte')) return;
  const thrust = begin(scene, over.side, tick);
  thrust.compound = over.compound && over.final === null;
  if (over.attack !== null) thrust.attack = tick;
}

const isFault = (by: Right['by']): boolean => by === 'miss' || by === 'withdrawal' || by === 'search' || by === 'forte';

/** An action that has the right of way stays what it is, whatever fails against it. Only a line gains: a dérobement. */
const staysAsItIs = (thrust: Thrust, by: Right['by']): boolean =>
  parryOf(thrust.right) !== null || (isFault(by) && !(by === 'search' && isLine(thrust)));

/** The right that a claim gives. It carries on from a recent, unused right of the same fencer. */
function rightOf(scene: Scene, { side, by }: Claim, tick: number, over: Thrust | null): Right {
  const last = scene.earned;
  const recent = last && !last.used && tick - last.tick <= scene.windows.exchange ? last : null;
  const own = recent?.side === side ? recent : null;
  return {
    side,
    tick,
    by,
    over: own && (isFault(by) || !over) ? (own.over ?? over) : over,
    parry: parryOf(own),
    forfeited: by === 'withdrawal' && !own && !over ? recent : null,
    used: false,
  };
}

function earn(scene: Scene, claim: Claim, tick: number, hasHit: boolean): void {
  const { side, by } = claim;
  const { thrust } = scene[side];
  const priority = priorityAt(scene, tick);
  const over = end(scene, otherSide(side), ENDINGS[by], tick);
  scene[otherSide(side)].drive = null;
  if (thrust && priority?.side === side && staysAsItIs(thrust, by)) {
    if (priority.basis !== 'earned' && priority.basis !== 'line') thrust.kept = priority;
  } else {
    const right = (scene.earned = rightOf(scene, claim, tick, over));
    if (thrust && by === 'parry' && !hasHit) end(scene, side, 'opposed', tick);
    else if (thrust) takeUp(thrust, right);
  }
  carryOn(scene, { by, over, tick });
}

/** Settles the claims of one group of events. `hitter` has already landed, so nothing can undo that thrust. */
export function settle(scene: Scene, claims: readonly Claim[], tick: number, hitter: Side | null): void {
  const order = Object.keys(ENDINGS);
  const ranked = claims.toSorted((a, b) => order.indexOf(a.by) - order.indexOf(b.by));
  const best = SIDES.flatMap((side) => ranked.find((claim) => claim.side === side) ?? []);
  const [claim, rival] = hitter ? best.filter(({ side }) => side === hitter) : best;
  if (!claim) return;
  if (!rival) return earn(scene, claim, tick, hitter !== null);

  // Both did it at once, so neither gains by it.
  scene.earned = scene.left.drive = scene.right.drive = null;
  const ended = best.map(({ side, by }) => ({ by, tick, over: end(scene, otherSide(side), ENDINGS[by], tick) }));
  for (const each of ended) carryOn(scene, each);
  // Where both thrusts failed alike, neither is the one to tell of.
  const [one, other] = ended.map(({ over }) => over?.end?.how);
  if (one && one === other) scene.failed = null;
}
