// Puts deeds in the order in which they happened, where the words give another than the one in which they are told.
import { hasFailed, hasLanded, isOffensive, isSeeking, threatens, type Deed, type Traits } from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import type { Mention } from '../reading/mention.ts';
import { isAnswer, REFLEXIVE } from './owners.ts';

/** Brings a deed forward to just before another, unless it is before it already. */
export function putBefore(deeds: Deed[], deed: Deed, later: Deed): void {
  if (deeds.indexOf(deed) < deeds.indexOf(later)) return;
  deeds.splice(deeds.indexOf(deed), 1);
  deeds.splice(deeds.indexOf(later), 0, deed);
}

function rankAgainst(deeds: Deed[], deed: Deed, rival: Deed, place: NonNullable<Traits['order']>): void {
  if (place === 'first' && deed.kind !== 'counter') putBefore(deeds, deed, rival);
  if (place === 'second') putBefore(deeds, rival, deed);
  // It is the later of two deeds that is marked as starting together with the other.
  const later = deeds.indexOf(deed) > deeds.indexOf(rival) ? deed : rival;
  if (rival.order === 'together') rival.order = undefined;
  deed.order = undefined;
  (place === 'together' ? later : deed).order = place;
}

/** "First", "second" and "late" place a deed by the other fencer's. Said with a hit, they place the hit. */
export function rank(deeds: Deed[], deed: Deed, { order, when, outcome }: Traits): void {
  if (outcome === 'lands' && (order ?? when === 'late')) {
    const landing = order === 'first' ? { landsBefore: 'hit' } : order === 'together' ? {} : { landsSecond: true };
    return void Object.assign(deed, { order: undefined, when: undefined }, landing);
  }
  const rival = deeds.findLast((other) => other.side !== deed.side && threatens(other));
  if (rival?.intended && threatens(deed)) return putBefore(deeds, deed, rival);
  const place = order ?? (when === 'late' && (deed.kind === 'attack' || deed.kind === 'line') ? 'second' : undefined);
  if (rival && place && threatens(deed) && !hasFailed(rival)) rankAgainst(deeds, deed, rival, place);
}

/** A deed of a main clause, and the other deed by which a subordinate mention places it. */
interface Relation {
  deed: Deed;
  other: Deed;
  mention: Mention;
  /** The other deed had not been told before. */
  fresh: boolean;
  /** The main clause says that its fencer "is attacking". */
  ongoing: boolean;
}

/** What it tells of the two outcomes that one comes before the other. */
function endBefore({ deed, other, mention }: Relation): void {
  if (hasLanded(deed) && other.kind === 'parry') other.when = 'late';
  else if (hasLanded(deed)) deed.landsBefore = mention.moment === 'starts' ? 'start' : 'hit';
  if (deed.kind !== 'parry') return;
  // What is parried before it lands does not land.
  deed.outcome ??= 'found';
  if (hasLanded(other)) other.outcome = undefined;
}

function relateBefore(deeds: Deed[], relation: Relation): void {
  const { deed, other, mention } = relation;
  const { moment, traits, kind } = mention;
  const landed = hasLanded(deed);
  const answers =
    isAnswer(deed.kind) && (other.kind === 'attack' || other.kind === 'advance') && deed.side !== other.side;
  const underWay = moment === 'ends' || traits.outcome !== undefined || kind === 'finish';
  if ((answers && moment !== 'starts') || (underWay && !landed)) putBefore(deeds, other, deed);
  else if (!landed || moment === 'starts') putBefore(deeds, deed, other);
  if (deed.kind === 'renewal' && !landed && !underWay) deed.order = 'first';
  endBefore(relation);
}

/** "Lunges as right parries" and "is attacking when right puts out the line" name the later action second. */
function comesSecond({ deed, other, mention, fresh, ongoing }: Relation): boolean {
  const { joint } = mention;
  if (joint === 'after' || joint === 'object' || deed.side === other.side) return false;
  const forming = other.kind === 'line' && fresh && (mention.ongoing || joint === 'as' || joint === 'when');
  const answers = forming || (isAnswer(other.kind) && other.kind !== 'retreat');
  const follows = other.into !== undefined || other.kind === 'finish';
  return (answers && !isAnswer(deed.kind)) || follows || deed.order === 'first' || ongoing;
}

/** A dérobement goes round its object, and so does a disengage that is made on a parry or as it comes. */
function goesRound(deeds: readonly Deed[], { deed, other, mention: { joint } }: Relation): boolean {
  if (joint === 'object') return (deed.kind === 'deceive' || deed.kind === 'derobe') && isSeeking(other);
  const cued = joint === 'as' || joint === 'when' || joint === 'on';
  const finishes =
    deed.blade === MOVE.disengage || deeds.some((each) => each.side === deed.side && each.kind === 'feint');
  return cued && other.kind === 'parry' && !other.outcome && deed.kind === 'attack' && finishes;
}

/** In "lunges without taking the line", the line was there before the lunge. */
function doneInstead(deeds: readonly Deed[], deed: Deed): Deed {
  const before = deeds[deeds.indexOf(deed) - 1];
  return deed.denied && before?.side === deed.side ? before : deed;
}

/** What it is for one deed to be made into another. */
function noteInto(deed: Deed, other: Deed, { kind }: Mention): void {
  if (deed.kind === 'extension' && deed.side !== other.side && isOffensive(other))
    Object.assign(deed, { kind: 'counter', blade: undefined });
  else if (deed.side === other.side) deed.into ??= REFLEXIVE.includes(deed.kind) ? 'action' : undefined;
  else if (kind === 'feint') deed.when ??= 'in time';
  else if (!isOffensive(deed)) return;
  else if (other.kind === 'advance' || kind === 'advance') deed.into = 'preparation';
  else if (other.kind === 'recover') deed.into = 'recovery';
  else if (other.kind === 'pause' || other.kind === 'withdraw') deed.into = 'pause';
}

/**
 * Places a deed by the one that a subordinate mention names: "before the parry", "as left lunges", "deceives the beat".
 * Returns whether that one was put before it.
 */
export function relate(deeds: Deed[], relation: Relation): boolean {
  const { deed, other, mention } = relation;
  const { joint } = mention;
  if (other.kind === 'final') {
    deeds.splice(deeds.indexOf(other), 1);
    if (isOffensive(deed)) deed.when = joint === 'before' ? 'in time' : 'late';
    else if (deed.kind === 'line') deed.order = 'second';
    return false;
  }
  if (joint === 'before') relateBefore(deeds, relation);
  if (goesRound(deeds, relation)) other.outcome = 'unfound';
  if (joint === 'before' || comesSecond(relation)) return false;
  putBefore(deeds, other, doneInstead(deeds, deed));
  if (joint === 'after' && hasLanded(deed) && hasLanded(other)) deed.landsSecond = true;
  if (joint === 'as' && deed.kind === 'attack' && other.kind === 'attack' && !deed.into) deed.order ??= 'together';
  if (joint !== 'after') noteInto(deed, other, mention);
  return true;
}
