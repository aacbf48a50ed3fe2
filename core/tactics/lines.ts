// Which line each movement of a thrust goes to.
import type { Level } from '../moves/positions.ts';
import type { Movement, Thrust } from '../moves/types.ts';
import type { Target } from '../phrase/terms.ts';

/** `side` is the defender's: 1 outside, -1 inside. */
export interface ThrustLine {
  level: Level;
  side: 1 | -1;
}

const LOW: readonly Target[] = ['flank', 'belly', 'leg', 'low', 'low inside', 'low outside'];
const OUTSIDE: readonly Target[] = ['flank', 'shoulder', 'back', 'arm', 'outside', 'high outside', 'low outside'];
const INSIDE: readonly Target[] = ['inside', 'high inside', 'low inside'];

const FRONT: readonly Target[] = ['chest', 'inside', 'high inside'];

const opposite = (side: number): 1 | -1 => (side > 0 ? -1 : 1);

export const changesSide = ({ by }: Movement): boolean => by === 'disengage' || by === 'cut-over';

/**
 * `present` is the defender's side that the blade is on, and `closed` the side that the defender closes, or 0. Told
 * where to finish, the thrust works back from there; otherwise its first movement goes to the open line.
 */
export function linesOf(spec: Thrust, target: Target | undefined, present: 1 | -1, closed: number): ThrustLine[] {
  const { movements } = spec;
  const low = Boolean(target && LOW.includes(target));
  // Nothing comes down on the flank from overhead, and a flick to the chest comes in through the high line.
  const flicks = spec.delivery === 'flick' && !low && !FRONT.includes(target ?? 'shoulder');
  const told = !target || flicks ? 0 : OUTSIDE.includes(target) ? 1 : INSIDE.includes(target) ? -1 : 0;
  const turns = movements.slice(1).filter(changesSide).length;
  const opening = movements[0] && changesSide(movements[0]) ? opposite(present) : present;
  const drop = movements.findIndex(({ by }) => by === 'drop');
  // Going under the hand, the point can come up on either side of it.
  let side = told && drop < 0 ? (turns % 2 ? opposite(told) : told) : closed ? opposite(closed) : opening;
  return movements.map((movement, i) => {
    if (i > 0 && changesSide(movement)) side = opposite(side);
    if (i === drop && told) side = told;
    const last = i === movements.length - 1;
    return { side, level: flicks && last ? 'overhead' : (drop < 0 ? low : i >= drop) ? 'low' : 'high' };
  });
}

/** How high a thrust ends, wherever the blades lie. */
export const finalLevelOf = (spec: Thrust, target: Target | undefined): Level =>
  linesOf(spec, target, 1, 0).at(-1)?.level ?? 'high';
