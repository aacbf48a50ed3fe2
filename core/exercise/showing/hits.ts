// Whose point a branch means to land.
import { hasLanded, isLine, isOffensive, type Deed } from '../../account/deeds/deed.ts';
import { MOVE } from '../../account/deeds/ids.ts';
import { SIDES, type Side } from '../../phrase/terms.ts';
import { isDone, usesBlade, type StageOf } from './purpose.ts';

const aimsToHit = (deed: Deed): boolean =>
  isDone(deed) &&
  (isOffensive(deed) ||
    isLine(deed) ||
    ['finish', 'final', 'deceive'].includes(deed.kind) ||
    (deed.kind === 'take' && deed.blade !== MOVE.pressure));

interface Cast {
  answerer?: Side | 'both';
  pupil?: Side;
  listed: boolean;
}

/** With no cue, it is the pupil's thrust if nothing stops that, or else the last of a fencer who is said to make one. */
function lastWordIn(told: readonly Deed[], deeds: readonly Deed[], { pupil, listed }: Cast): Deed | undefined {
  const thrusts = deeds.filter((deed) => aimsToHit(deed) && !deed.implied);
  const meant = thrusts.filter(({ side }) => told.some((deed) => deed.side === side && aimsToHit(deed)));
  // A finish or a dérobement is told last, though its action began first.
  const last = listed ? meant.at(-1) : told.findLast(aimsToHit);
  const own = meant.findLast(({ side }) => side === pupil);
  const unanswered = own && !own.outcome && deeds.findLast((deed) => deed.side === pupil && usesBlade(deed)) === own;
  return unanswered && !isLine(own) ? own : (last ?? thrusts.at(-1));
}

/** Whoever is said to land, or else whoever makes the answer's last thrust, unless that is said to fail. */
export function hitsOf(told: readonly Deed[], deeds: readonly Deed[], stageOf: StageOf, cast: Cast): Side[] {
  const said = SIDES.filter((side) => told.some((deed) => deed.side === side && hasLanded(deed)));
  if (said.length) return said;
  if (deeds.at(-1)?.order === 'together' && deeds.at(-1)?.kind === 'attack') return [...SIDES];
  const { answerer } = cast;
  const answers = told.filter((deed) => stageOf(deed) === 'answer');
  const held = told.find((deed) => isLine(deed) && deed.side === answerer);
  const aimed = answerer ? (answers.findLast(aimsToHit) ?? held) : lastWordIn(told, deeds, cast);
  const last = aimed && deeds.findLast((deed) => deed.side === aimed.side && aimsToHit(deed));
  if (!last || (last.outcome && !hasLanded(last) && last.outcome !== 'found') || last.blade === MOVE.falseAttack)
    return [];
  const replies = deeds.slice(deeds.indexOf(last) + 1).filter((deed) => deed.side !== last.side && isDone(deed));
  // A line waits to be run onto, and a thrust that is only retreated from is an exercise in distance.
  if (last.kind === 'line')
    return replies.some((deed) => isOffensive(deed) || last.blade === MOVE.derobement) ? [last.side] : [];
  const toldAfter = told.slice(told.findLastIndex((deed) => deed.side === last.side && aimsToHit(deed)));
  const fled = [replies, toldAfter].every((some) =>
    some.some(({ kind, side }) => kind === 'retreat' && side !== last.side),
  );
  return !answerer && fled ? [] : [last.side];
}
