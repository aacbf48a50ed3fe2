// A march is told in pieces: its steps, how the blade is carried, the ground that is given to it, and its finish.
import { moveOf } from '../../moves/index.ts';
import { canJoin } from '../../notation/action.ts';
import { otherSide } from '../../phrase/terms.ts';
import { bounces, givesGround } from '../deeds/acts.ts';
import { isOffensive, type Deed, type Traits } from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import { united } from '../deeds/traits.ts';

const COUNTS = Object.values(moveOf(MOVE.march).variants).map(({ dials }) => dials?.steps);
/** A march that the notation cannot write as one is shown as this many plain steps, unless the words count them. */
const PLAIN_STEPS = 2;

/** What a deed says of its march. */
export const marchIn = ({ march, steps, arm, held, drives }: Traits): Traits => ({ march, steps, arm, held, drives });

const isPlainAdvance = ({ kind, feet }: Deed): boolean => kind === 'advance' && (feet ?? MOVE.advance) === MOVE.advance;
const isAbsence = ({ kind, blade }: Deed): boolean => kind === 'opening' && blade === MOVE.absence;

/** The deed as words said of a march, where it can be no more than that. */
function asPiece(deed: Deed): Deed | undefined {
  const { side, from, to, count, drives, joined } = deed;
  const place = { kind: 'advance', side, from, to, drives } as const;
  if (isPlainAdvance(deed)) return { ...deed, feet: undefined, count: undefined, steps: count };
  if (isAbsence(deed)) return { ...place, arm: deed.arm ?? 'absent', held: true, march: deed.march };
  if (bounces(deed) && joined) return { ...place, variants: deed.variants };
  return deed.kind === 'withdraw' ? { ...place, arm: 'bent' } : undefined;
}

/** Steps with the hand held back are a march, and so is more than one with the blade out of the way. */
const isMarch = ({ march, arm, held, onward, steps = 1 }: Deed): boolean =>
  Boolean(march) ||
  (arm === 'bent' && Boolean(held)) ||
  (arm === 'absent' && Boolean(onward)) ||
  (arm !== undefined && arm !== 'out' && steps > 1);

/** The one march that two deeds of a fencer tell of, if they do. */
function asOne(first: Deed, second: Deed): Deed | undefined {
  const unfinished = first.kind === 'attack' && first.march && !first.outcome;
  // An arm that is drawn back once the attack has been told breaks it.
  if (unfinished && second.kind === 'withdraw' && !second.joined) return undefined;
  const one = unfinished ? first : asPiece(first);
  const other = second.kind === 'attack' && second.march ? second : asPiece(second);
  if (!one || !other || ![first, second].some((deed) => deed.march ?? isPlainAdvance(deed))) return undefined;
  const steps = one.steps && other.steps ? one.steps + other.steps : (one.steps ?? other.steps);
  const deed = { ...united(one, other), steps, kind: unfinished ? one.kind : other.kind };
  return isMarch(deed) && !(unfinished && other === second) ? deed : undefined;
}

/** A point that is carried high in a march is no more a fault than a hand that is held back. */
const asMarch = (deed: Deed): Deed => ({ ...deed, march: true, held: deed.held ?? deed.arm === 'high' });

/** Makes one deed of all that is told of a march before its finish, whatever the other fencer does meanwhile. */
export function gatherMarches(told: readonly Deed[]): Deed[] {
  const deeds: Deed[] = [];
  for (const deed of told) {
    const at = deeds.findLastIndex(({ side }) => side === deed.side);
    const own = deeds[at];
    const adjoins = own && !own.denied && !deed.denied && (own.march ?? at === deeds.length - 1);
    const whole = adjoins ? asOne(own, deed) : undefined;
    const alone = isPlainAdvance(deed) ? (asPiece(deed) as Deed) : deed;
    if (whole) deeds[at] = asMarch(whole);
    else deeds.push(alone.march || (alone.kind === 'advance' && isMarch(alone)) ? asMarch(alone) : deed);
  }
  return deeds;
}

/** Whether the notation can write it as a march and one move that finishes it. */
function canMarch(deed: Deed): boolean {
  const { blade, feet, path, steps, arm, onTheSpot } = deed;
  const named = blade !== undefined || (path ?? 'direct') !== 'direct';
  const finish = blade ?? feet;
  if (!isOffensive(deed) || deed.kind === 'counter' || onTheSpot || arm === 'out' || !COUNTS.includes(steps))
    return false;
  return !(named && (feet ?? MOVE.lunge) !== MOVE.lunge) && (!finish || canJoin(moveOf(MOVE.march), moveOf(finish)));
}

function asPlainSteps(march: Deed): Deed {
  const { side, from, to, steps, arm, preparing, drives } = march;
  const step: Deed = march.kind === 'advance' ? march : { kind: 'advance', side, from, to, arm, preparing, drives };
  return { ...step, march: undefined, held: arm !== undefined && arm !== 'out', count: steps ?? PLAIN_STEPS };
}

/** A march catches one who only gives ground, so where it fails and nothing else is told, the defender has pulled away. */
const isLeftShort = ({ outcome }: Deed, answer: Deed | undefined): boolean =>
  (outcome === 'short' || outcome === 'fails' || outcome === 'misses') && (answer?.kind ?? 'attack') === 'attack';

/** Plain retreats before a march last as long as it does, and one who is driven back makes them untold. */
function giveGround(deeds: Deed[], march: Deed): void {
  const side = otherSide(march.side);
  const { from, to } = march;
  const isGround = (deed: Deed | undefined): boolean =>
    deed?.side === side && deed.kind === 'retreat' && !deed.denied && (givesGround(deed) || !(deed.feet ?? deed.count));
  // A retreat that opens the account has nothing else to answer.
  const ground = deeds[1] === march && isGround(deeds[0]) ? deeds.splice(0, 1) : [];
  const at = deeds.indexOf(march) + 1;
  while (isGround(deeds[at])) ground.push(...deeds.splice(at, 1));
  const answer = deeds.slice(at).find((deed) => deed.side === side);
  const steps = answer?.feet === MOVE.retreat;
  if (!ground.length && !steps && !(march.drives && (answer?.kind !== 'retreat' || answer.feet))) return;
  // A counterattack that went on back would take the target out of the march's reach.
  if (steps && answer.kind === 'counter') answer.feet = undefined;
  const retreat: Deed = { kind: 'retreat', side, from, to };
  const pull = ground.length && isLeftShort(march, answer) ? [{ ...retreat, feet: MOVE.distancePull }] : [];
  deeds.splice(at, 0, { ...ground.reduce(united, retreat), feet: MOVE.matching }, ...pull);
}

/** Joins the march at this place to its finish. It stays a deed of its own only if more than a retreat comes between. */
function joinMarch(deeds: Deed[], at: number): void {
  const march = deeds[at] as Deed;
  const end = isOffensive(march)
    ? at
    : deeds.findIndex((deed, n) => n > at && deed.side === march.side && !deed.denied);
  const thrust = deeds[end];
  const finish: Deed | undefined = thrust && {
    ...thrust,
    ...marchIn({ ...march, arm: march.arm ?? thrust.arm }),
    variants: [...new Set([...(march.variants ?? []), ...(thrust.variants ?? [])])],
    timing: march.timing ?? thrust.timing,
  };
  if (!finish || !canMarch(finish)) {
    const rest = end === at ? [{ ...march, march: undefined, arm: undefined, drives: undefined }] : [];
    return void deeds.splice(at, 1, asPlainSteps(march), ...rest);
  }
  finish.kind = 'attack';
  finish.marched = deeds.slice(at + 1, end).some(({ kind, denied }) => kind !== 'retreat' && !denied);
  if (finish.marched) deeds[end] = finish;
  else deeds.splice(at, end - at + 1, finish, ...deeds.slice(at + 1, end));
  giveGround(deeds, deeds[at] as Deed);
}

/** Afterwards, an advance that is a march is followed by its finish, and the rest are plain steps. */
export function joinMarches(told: readonly Deed[]): Deed[] {
  const deeds = [...told];
  for (const [at, { march, marched, denied }] of deeds.entries())
    if (march && !marched && !denied) joinMarch(deeds, at);
  return deeds;
}
