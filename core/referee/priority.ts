// Who has the right of way. The questions are asked in order, and the first that has an answer decides.
import { otherSide, SIDES } from '../phrase/terms.ts';
import { byInitiative, comerOf } from './initiative.ts';
import { parryOf, type Priority, type Right, type Scene, type Thrust } from './scene.ts';

/** An arm that neither lands nor goes forward does not keep a right for ever. */
const isPressed = ({ windows }: Scene, thrust: Thrust, tick: number): boolean =>
  thrust.attack !== null || tick - Math.max(thrust.start, thrust.right?.tick ?? -Infinity) <= windows.exchange;

/**
 * Whether a thrust that starts now takes the right up (t.86). A pause is over once the attack has resumed: t.89.5.d
 * protects a stop hit made during the pause, and not one made into the new attack.
 */
export function isOpen(scene: Scene, right: Right, tick: number): boolean {
  const resumed = right.by === 'withdrawal' ? (scene[otherSide(right.side)].thrust?.attack ?? Infinity) : Infinity;
  return !right.used && tick - right.tick <= scene.windows.immediate && tick - resumed <= scene.windows.together;
}

/** t.85, t.86, t.89.5: the last right earned holds if it is used at once. */
function byRight(scene: Scene, tick: number): Priority | null {
  const right = scene.earned;
  if (!right) return null;
  const { thrust } = scene[right.side];
  const holds = thrust ? thrust.right === right && isPressed(scene, thrust, tick) : isOpen(scene, right, tick);
  return holds ? { side: right.side, basis: 'earned', since: right.tick } : null;
}

/** Nothing that starts after the other's own miss, search or withdrawal can be level with what was under way. */
function byKeeping(scene: Scene, tick: number): Priority | null {
  const thrust = scene.left.thrust?.kept ? scene.left.thrust : scene.right.thrust;
  return thrust?.kept && !thrust.crossed && isPressed(scene, thrust, tick) ? thrust.kept : null;
}

/**
 * t.84.1: a line that is in place before the attack starts must be deflected first.
 * If it had only to be there before the final, a late stop hit would pass for a line.
 * For referees the attack starts with its final step.
 */
function byLine(scene: Scene, tick: number): Priority | null {
  const { reading, line: lead } = scene.windows;
  const lines = SIDES.flatMap((side): Priority[] => {
    const { line: since = null, attack = null } = scene[side].thrust ?? {};
    if (since === null || (attack !== null && attack < since)) return [];
    const other = scene[otherSide(side)].thrust;
    // Of two lines, the one that goes forward is the attack.
    const contested = other?.attack ?? (other && other.line !== null ? -Infinity : Infinity);
    const launch = reading === 'practice' ? comerOf(scene, otherSide(side), tick)?.launch : undefined;
    return since + lead < Math.min(contested, launch ?? Infinity) ? [{ side, basis: 'line', since }] : [];
  });
  return lines.length === 1 ? (lines[0] ?? null) : null;
}

/** Whichever fencer's time is the earlier by more than `margin`. */
function firstBy(
  scene: Scene,
  basis: Priority['basis'],
  margin: number,
  timeOf: (thrust: Thrust) => number | null,
): Priority | null {
  const [left = Infinity, right = Infinity] = SIDES.map((side) => {
    const { thrust } = scene[side];
    return (thrust && timeOf(thrust)) ?? Infinity;
  });
  if (Math.min(left, right) === Infinity) return null;
  if (Math.abs(left - right) <= margin) return { side: null, basis, since: Math.max(left, right) };
  return { side: left < right ? 'left' : 'right', basis, since: Math.min(left, right) };
}

/** Referees give an unused right to a fencer who sets off on a march, unless the other renews the attack at once. */
function isTakenOver(scene: Scene, right: Right, tick: number): boolean {
  const { reading, immediate } = scene.windows;
  const renewed = (scene[otherSide(right.side)].thrust?.start ?? Infinity) <= right.tick + immediate;
  return reading === 'practice' && !renewed && SIDES.some((side) => comerOf(scene, side, tick)?.stepped);
}

/**
 * t.89.4.c: a right that is left unused goes to whoever started again first, going forward or not, and not to who lands
 * first.
 */
function byRenewal(scene: Scene, tick: number): Priority | null {
  const right = scene.earned;
  if (!right || right.used || isTakenOver(scene, right, tick)) return null;
  // A fault is no gain to its maker: after a search or a withdrawal, an arm alone does not come before an attack.
  const attacked =
    (right.by === 'search' || right.by === 'withdrawal') && typeof scene[right.side].thrust?.attack === 'number';
  const { together, error } = scene.windows;
  const first = firstBy(scene, 'renewal', parryOf(right) ? Math.max(0, error) : together, (thrust) =>
    attacked && thrust.side !== right.side ? thrust.attack : thrust.start,
  );
  const thrust = first?.side && scene[first.side].thrust;
  return thrust && thrust.after === right && !thrust.crossed && isPressed(scene, thrust, tick) ? first : null;
}

/**
 * t.83, t.89.2: the first arm to start with a forward movement. An arm put out on the spot would beat the attack that
 * it counters.
 */
function byAttack(scene: Scene): Priority | null {
  const { together, error } = scene.windows;
  const first = firstBy(scene, 'attack', Math.max(0, error), (thrust) => thrust.attack);
  // Simultaneous attacks are conceived together, and an arm that went out with a retreat was an answer.
  const answered = first?.side && scene[otherSide(first.side)].thrust?.flaw === 'backward';
  return answered ? first : firstBy(scene, 'attack', together, (thrust) => thrust.attack);
}

/** With `thrusting`, only a fencer who has a thrust under way can hold the initiative. */
export const priorityAt = (scene: Scene, tick: number, thrusting = true): Priority | null =>
  byRight(scene, tick) ??
  byLine(scene, tick) ??
  byKeeping(scene, tick) ??
  byRenewal(scene, tick) ??
  (scene.windows.reading === 'practice' ? byInitiative(scene, tick, thrusting) : null) ??
  byAttack(scene);

/**
 * Two lamps must be told apart even where neither fencer went forward: a referee still sees an attack, in the first
 * arm.
 */
export const priorityOfHits = (scene: Scene, tick: number): Priority | null =>
  priorityAt(scene, tick) ??
  firstBy(scene, 'arm', scene.windows.together, (thrust) => (thrust.crossed ? null : thrust.start));
