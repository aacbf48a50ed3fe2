// Reads ripostes and renewals, and supplies the parry or the failed thrust that each must follow.
import { otherSide } from '../../phrase/terms.ts';
import { isTactic } from '../deeds/acts.ts';
import {
  hasFailed,
  hasMissed,
  isExposed,
  isLine,
  isOffensive,
  isSeeking,
  threatens,
  type Deed,
  type Kind,
} from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import { INTERLUDES, type Plot, type Rule } from './plot.ts';
import { addAgainstPreparation, addTactic } from './thrusts.ts';

const isThrust = (deed: Deed): boolean => isOffensive(deed) || isLine(deed) || (threatens(deed) && hasFailed(deed));

/** Takes back a parry, and the attack that was supposed for it, or a beat or a take that turns out to have been a parry. */
function takeBack(plot: Plot, made: Deed): Deed {
  const supposed = made.kind === 'parry' ? 1 : 0;
  plot.deeds.splice(plot.deeds.indexOf(made) - supposed, 1 + supposed);
  return { ...made, kind: 'parry', blade: supposed ? made.blade : undefined };
}

/** Makes sure of the parry that a riposte follows. A counter-riposte's parry is of a riposte, which has its own. */
function supplyParry(plot: Plot, deed: Deed): void {
  const { side, returns } = deed;
  const other = otherSide(side);
  const own = plot.lastOf(side, INTERLUDES);
  const unriposted = returns && plot.lastOf(other, INTERLUDES)?.kind !== 'riposte';
  const made = own && isSeeking(own) && own.kind !== 'engage' && !plot.since(own).some(threatens) ? own : undefined;
  const stands =
    own?.kind === 'parry'
      ? !(unriposted && plot.lastOf(other)?.implied)
      : made && plot.lastOf(side, [...INTERLUDES, 'beat', 'take'])?.kind === 'parry';
  if (stands) return;
  const parry = made && takeBack(plot, made);
  if (unriposted) plot.supply(other, 'riposte', deed);
  if (parry) plot.add(parry);
  else plot.supply(side, 'parry', deed);
}

const addRiposte: Rule = (plot, deed) => {
  const { side } = deed;
  if (isTactic(deed)) return addTactic(plot, deed);
  const theirs = plot.lastOf(otherSide(side), INTERLUDES);
  if (plot.lastOf(side, INTERLUDES)?.kind !== 'parry') {
    // t.85: a beat on the forte gives the riposte with no parry.
    const forte = plot.deeds.slice(-2).some((before) => before.side !== side && before.meets === 'forte');
    if (forte) return void plot.deeds.push({ ...deed, onForte: true });
    const pulled = plot.lastOf(side)?.feet === MOVE.distancePull;
    if (theirs && (hasMissed(theirs) || isExposed(theirs) || pulled))
      return addAgainstPreparation(plot, { ...deed, kind: 'attack' });
    if (plot.deeds.findLast((before) => before.side === side)?.denied) return plot.add({ ...deed, kind: 'counter' });
  }
  supplyParry(plot, deed);
  const parry = plot.deeds.findLast((before) => before.side === side && before.kind === 'parry');
  const waited =
    parry &&
    plot.since(parry).some((later) => later.side === side && (later.kind === 'pause' || later.kind === 'withdraw'));
  const late = waited || deed.when === 'late' || deed.blade === MOVE.delayedRiposte;
  plot.deeds.push({ ...deed, pace: late ? 'delayed' : deed.pace, when: undefined });
};

/** The thrust that a renewal renews, with the parry that stopped it if a riposte is still to be told. */
function renewedBy(plot: Plot, renewal: Deed): Deed {
  const { side, from, to } = renewal;
  const lastThrust = (): Deed | undefined => plot.deeds.findLast((before) => before.side === side && isThrust(before));
  if (!lastThrust()) plot.add({ kind: 'attack', side, from, to, implied: true });
  const thrust = lastThrust() as Deed;
  const unparried = !plot.since(thrust).some(({ kind }) => kind === 'parry') && !hasMissed(thrust);
  const next = plot.nextOf(otherSide(side))?.kind;
  if (unparried && (next === 'riposte' || (next === 'parry' && !thrust.outcome && thrust.implied)))
    plot.supply(otherSide(side), 'parry', renewal);
  return thrust;
}

const addRenewal: Rule = (plot, deed) => {
  const { side, when, count = 1 } = deed;
  const failed = renewedBy(plot, deed);
  failed.outcome ??= 'fails';
  const waited = plot.lastOf(side)?.kind === 'pause' || when === 'late';
  const blade = deed.blade ?? (deed.unnamed || isLine(failed) ? MOVE.remise : undefined);
  const renewal: Deed = {
    ...deed,
    blade,
    count: undefined,
    pace: waited ? 'delayed' : deed.pace,
    when: when === 'in time' ? when : undefined,
  };
  for (let n = count; n > 1; n--) plot.deeds.push({ ...renewal, outcome: 'fails' });
  // A renewal is made into the pause of a riposte that is held back, whichever of the two is told first.
  const theirs = plot.deeds.at(-1);
  const heldBack = theirs?.kind === 'riposte' && theirs.side !== side && theirs.pace === 'delayed';
  plot.deeds.splice(heldBack && !waited && renewal.order !== 'second' ? -1 : plot.deeds.length, 0, renewal);
};

export const REPLY_RULES = { riposte: addRiposte, renewal: addRenewal } satisfies Partial<Record<Kind, Rule>>;
