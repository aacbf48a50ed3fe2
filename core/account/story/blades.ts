// Reads parries, beats, lines and dérobements by what they meet, and says what became of that.
import { otherSide, type Side } from '../../phrase/terms.ts';
import { feintsOf, isCompound, takesBlade } from '../deeds/acts.ts';
import {
  findsBlade,
  hasFailed,
  hasLanded,
  hasMissed,
  isLine,
  isOfBlade,
  isOffensive,
  isSeeking,
  threatens,
  type Deed,
  type Kind,
} from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import type { Plot, Rule } from './plot.ts';

const FOOTWORK: readonly Kind[] = ['advance', 'retreat', 'recover'];

function supplyThrust(plot: Plot, parry: Deed, theirs: Deed | undefined): void {
  const { side, returns, outcome } = parry;
  const other = otherSide(side);
  const riposte = theirs?.kind === 'parry' || (returns && isOffensive(plot.lastOf(side, FOOTWORK)));
  const kind = plot.nextOf(other)?.kind === 'counter' ? 'counter' : riposte ? 'riposte' : 'attack';
  plot.supply(other, kind, parry, { path: outcome === 'unfound' && !riposte ? 'compound' : undefined });
}

/** The thrust that a parry is made against. Of two parries in a row against one, it is the last that counts. */
function thrustFor(plot: Plot, parry: Deed): Deed {
  const other = otherSide(parry.side);
  const [theirs, earlier] = [plot.lastOf(other, FOOTWORK), plot.deeds.at(-1)];
  if (theirs && threatens(theirs) && earlier?.side === parry.side && earlier.kind === 'parry') {
    Object.assign(earlier, { outcome: 'unfound', tried: undefined });
    if (theirs.outcome === 'parried') theirs.outcome = undefined;
    if (isOffensive(theirs) && !theirs.blade) theirs.path ??= 'compound';
  } else if (!threatens(theirs) || theirs?.outcome === 'parried') supplyThrust(plot, parry, theirs);
  return plot.lastOf(other, FOOTWORK) as Deed;
}

/** A list says what each fencer tries, so a parry is left to the engine unless it plainly meets a plain thrust. */
const isOnlyTried = (parry: Deed, thrust: Deed, deceived: number): boolean =>
  !parry.outcome &&
  thrust.outcome !== 'fails' &&
  (deceived < feintsOf(thrust) || !isOffensive(thrust) || Boolean(parry.timing ?? parry.variants ?? parry.when));

/** What is told of either a parry or its thrust settles the other. */
function meet(plot: Plot, parry: Deed, thrust: Deed): void {
  const deceived = plot.since(thrust).filter(({ kind }) => kind === 'parry').length;
  if (hasMissed(thrust)) parry.outcome ??= 'unfound';
  else if (hasLanded(thrust) && findsBlade(parry))
    parry.outcome = isCompound(thrust) && !parry.outcome ? 'unfound' : 'weak';
  else if (!findsBlade(parry))
    thrust.outcome ??= isOffensive(thrust) && parry.outcome !== 'unfound' ? 'lands' : undefined;
  else if (plot.listed && isOnlyTried(parry, thrust, deceived)) parry.tried = true;
  else thrust.outcome = 'parried';
  // Of a compound attack that is parried in its feint (t.87), the feint is all that there is.
  if (thrust.outcome === 'parried' && parry.when === 'in time' && isCompound(thrust))
    Object.assign(thrust, { kind: 'feint', path: undefined, blade: undefined, count: undefined, feet: MOVE.advance });
}

const addParry: Rule = (plot, parry) => {
  const { outcome, tried, when, count = 1 } = parry;
  for (let n = count; n > 1; n--) plot.add({ ...parry, count: 1, outcome: undefined });
  const missed = outcome ? !isOfBlade(outcome) : tried && when !== 'late';
  Object.assign(parry, { count: undefined, tried: undefined }, missed && { outcome: 'unfound' });
  const thrust = thrustFor(plot, parry);
  if (isLine(thrust)) return plot.add({ ...parry, kind: 'beat', blade: undefined, position: undefined });
  if (parry.returns && thrust.kind === 'attack') parry.path ??= 'circular';
  meet(plot, parry, thrust);
  plot.deeds.push(parry);
};

/** Whether the next thing told of a fencer is an attack by name, and not a bare hit. */
function attacksNext(plot: Plot, side: Side): boolean {
  const next = plot.nextOf(side);
  return next?.kind === 'attack' && !next.unnamed;
}

/** A beat or a take that meets a thrust is a parry, unless it opens a riposte or an attack that races that thrust. */
function parries(plot: Plot, deed: Deed, threat: Deed): boolean {
  const meetsThrust = !isLine(threat) && (threat.kind !== 'extension' || threat.feet !== undefined);
  const clash = [deed, plot.rest[0], plot.deeds.at(-2)].some((each) => each?.order === 'together');
  const raced = plot.listed && threat.kind === 'attack' && attacksNext(plot, deed.side);
  return meetsThrust && !clash && !raced && plot.lastOf(deed.side)?.kind !== 'parry' && deed.blade !== MOVE.pressure;
}

const addTake: Rule = (plot, deed) => {
  const { side, kind, outcome, tried } = deed;
  const threat = plot.threatOf(otherSide(side));
  const failed = outcome ? outcome !== 'found' && outcome !== 'weak' : (tried ?? kind === 'search');
  if (failed) Object.assign(deed, { outcome: 'unfound', tried: undefined });
  else if (kind === 'search') deed.kind = 'beat';
  if (threat && parries(plot, deed, threat))
    return plot.add({ ...deed, kind: 'parry', blade: deed.kind === 'beat' ? MOVE.beatParry : undefined });
  const deflects = findsBlade(deed) && deed.meets !== 'forte' && plot.nextOf(otherSide(side))?.kind !== 'derobe';
  if (threat && isLine(threat) && deflects && !hasLanded(threat)) threat.outcome = 'parried';
  plot.deeds.push(deed);
};

/** To avoid an attack is to leave it short, and to try in vain is to give too little ground. */
function addAvoidance(plot: Plot, deed: Deed, attack: Deed): void {
  const failed = deed.tried ?? hasFailed(deed);
  attack.outcome ??= failed ? 'lands' : 'short';
  plot.deeds.push({
    ...deed,
    kind: 'retreat',
    feet: failed ? undefined : MOVE.distancePull,
    outcome: undefined,
    tried: undefined,
  });
}

/** To deceive a search is a dérobement, and to deceive a parry or a pressure is a disengage. */
const addDeception: Rule = (plot, deed) => {
  const { side } = deed;
  if (!plot.deeds.length && (deed.tried ?? plot.nextOf(otherSide(side))?.kind === 'attack'))
    plot.supply(otherSide(side), 'attack', deed);
  const theirs = plot.lastOf(otherSide(side));
  const search =
    theirs && ['beat', 'take', 'search'].includes(theirs.kind) && theirs.blade !== MOVE.pressure ? theirs : undefined;
  const attacks = attacksNext(plot, side);
  if (isLine(plot.lastOf(side)) || (search && !attacks)) plot.add({ ...deed, kind: 'derobe' });
  else if (search) search.outcome = 'unfound';
  else if (theirs && isOffensive(theirs)) addAvoidance(plot, deed, theirs);
  else if (attacks) (plot.nextOf(side) as Deed).blade ??= MOVE.disengage;
  else plot.add({ ...deed, kind: 'attack', blade: deed.blade ?? MOVE.disengage });
};

/** The attempt on the blade that a dérobement evades, which may be the first half of a beat attack. */
function searchFor(plot: Plot, derobement: Deed): Deed {
  const side = otherSide(derobement.side);
  const theirs = plot.lastOf(side);
  const search: Deed = { kind: 'search', side, from: derobement.from, to: derobement.to, implied: true };
  if (theirs && isSeeking(theirs)) return theirs;
  if (theirs?.kind !== 'attack' || hasFailed(theirs)) {
    plot.deeds.push(search);
    return search;
  }
  const at = plot.deeds.indexOf(theirs);
  const earlier = plot.deeds[at - 1];
  if (earlier?.side === side && isSeeking(earlier)) return earlier;
  if (takesBlade(theirs)) theirs.blade = undefined;
  plot.deeds.splice(at, 0, search);
  return search;
}

/** A dérobement is made from a line, which is there before the search that it evades. */
const addDerobement: Rule = (plot, deed) => {
  const search = Object.assign(searchFor(plot, deed), { outcome: 'unfound', tried: undefined, evaded: true });
  const held = plot.deeds.findLast(
    (before) => before.side === deed.side && (isLine(before) || before.kind === 'extension'),
  );
  const line = held ?? { ...deed, count: undefined };
  if (!held) plot.deeds.splice(plot.deeds.indexOf(search), 0, line);
  Object.assign(line, { kind: 'line', blade: MOVE.derobement, outcome: deed.outcome, variants: deed.variants });
};

const addLine: Rule = (plot, deed) => {
  // A line that is put back was there before whatever turned it aside.
  const beat = deed.again && !plot.lastOf(deed.side) ? plot.deeds.findIndex(findsBlade) : -1;
  if (beat >= 0) plot.deeds.splice(beat, 0, { ...deed, again: undefined, outcome: 'parried' });
  // A line lands only on a fencer who comes onto it.
  const { side, from, to } = deed;
  if (hasLanded(deed) && [...plot.deeds, ...plot.rest].every((each) => each.side === side))
    plot.rest.unshift({ kind: 'attack', side: otherSide(side), from, to, implied: true });
  const own = plot.lastOf(deed.side);
  if (!own || !isLine(own)) plot.deeds.push(deed);
  else if (hasFailed(own)) plot.add({ ...deed, kind: 'renewal', blade: MOVE.remise });
  else own.outcome ??= deed.outcome;
};

/** An arm that is put out and leads to nothing more is a thrust if an attack has begun, and a line if one follows. */
function kindOfArm(plot: Plot, side: Side): Kind {
  const [own, theirs] = [plot.lastOf(side)?.kind, plot.rest[0]];
  if (isOffensive(plot.threatOf(otherSide(side))))
    return own === 'advance' || own === 'withdraw' ? 'attack' : 'counter';
  const met =
    theirs?.side === otherSide(side) && (theirs.kind === 'attack' || (isSeeking(theirs) && theirs.kind !== 'parry'));
  return met && own !== 'advance' ? 'line' : 'extension';
}

const addExtension: Rule = (plot, deed) => {
  const { side, feet } = deed;
  const next = plot.nextOf(side);
  const parried = plot.lastOf(side)?.kind === 'parry';
  if (isLine(plot.threatOf(side))) return;
  if (isLine(plot.lastOf(side))) return addLine(plot, deed);
  // The arm that starts first has the attack, whatever is told between it and its lunge.
  const lunges = attacksNext(plot, side) && plot.rest.slice(0, plot.rest.indexOf(next as Deed)).every(threatens);
  if (lunges && !feet && !parried) return plot.supply(side, 'attack', deed);
  const leadsOn =
    (feet && feet !== MOVE.retreat) ||
    (next && !next.unnamed && ['attack', 'finish', 'advance', 'deceive'].includes(next.kind));
  const kind = parried ? 'riposte' : leadsOn ? 'extension' : kindOfArm(plot, side);
  if (kind === 'extension') plot.deeds.push(deed);
  else plot.add({ ...deed, kind, blade: undefined, arm: undefined });
};

export const BLADE_RULES = {
  parry: addParry,
  beat: addTake,
  take: addTake,
  search: addTake,
  engage: (plot, deed) =>
    (deed.tried ?? deed.outcome === 'unfound')
      ? addTake(plot, { ...deed, kind: 'search', blade: undefined })
      : void plot.deeds.push(deed),
  deceive: addDeception,
  derobe: addDerobement,
  line: addLine,
  extension: addExtension,
} satisfies Partial<Record<Kind, Rule>>;
