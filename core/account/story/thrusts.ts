// Reads attacks and counterattacks by what they are made into, and supplies that where it is not told.
import { otherSide } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import { defends, dodges, isCompound, isTactic, stepsFirst, takesBlade } from '../deeds/acts.ts';
import {
  findsBlade,
  hasFailed,
  isExposed,
  isLine,
  isOffensive,
  isSeeking,
  threatens,
  type Deed,
  type Kind,
} from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import { united } from '../deeds/traits.ts';
import { marchIn } from './marches.ts';
import { INTERLUDES, type Plot, type Rule } from './plot.ts';

/** After one of these, a fencer's thrust is the attack that was being prepared. */
const PREPARED: readonly (Kind | undefined)[] = ['advance', 'feint', 'extension', 'beat', 'take', 'search', 'withdraw'];

/** A marching attack with the hand held back is an attack all the same. */
const isBent = ({ kind, arm, march, held }: Deed): boolean => kind === 'attack' && arm === 'bent' && !(march && held);

const withoutStep = (feet: string | undefined): string | undefined => (feet === MOVE.advanceLunge ? MOVE.lunge : feet);

/** Takes an attack apart into its step, which can be attacked into, and its thrust, which comes afterwards. */
function splitOffStep(plot: Plot, attack: Deed): void {
  const { side, from, to, arm, feet, march } = attack;
  const at = plot.deeds.indexOf(attack);
  const stepped = plot.deeds.slice(0, at).findLast((deed) => deed.side === side);
  if (stepped?.kind === 'advance') stepped.preparing = true;
  const step: Deed = {
    kind: 'advance',
    side,
    from,
    to,
    preparing: true,
    implied: !stepsFirst(attack) && arm !== 'bent',
    ...(march && marchIn(attack)),
  };
  plot.deeds.splice(at, 1, ...(stepped?.kind === 'advance' ? [] : [step]));
  plot.rest.unshift({
    ...attack,
    feet: withoutStep(feet),
    march: undefined,
    arm: undefined,
    preparing: undefined,
    into: undefined,
    order: 'second',
    definite: false,
  });
}

/** An attack that is made into a preparation starts after that has begun, and before the thrust that it leads to. */
export function addAgainstPreparation(plot: Plot, deed: Deed): void {
  const other = otherSide(deed.side);
  const theirs = plot.lastOf(other);
  const intoPreparation = deed.into === 'preparation';
  if (theirs?.kind === 'attack' && !hasFailed(theirs) && (intoPreparation || isBent(theirs) || theirs.preparing))
    splitOffStep(plot, theirs);
  else if (intoPreparation && (!theirs || hasFailed(theirs))) {
    plot.supply(other, plot.nextOf(other)?.kind === 'attack' ? 'attack' : 'advance', deed);
    if (plot.lastOf(other)?.kind === 'attack') return addAgainstPreparation(plot, deed);
  }
  const before = plot.lastOf(other);
  if (before && (isExposed(before) || (before.kind === 'advance' && deed.into))) deed.into = 'preparation';
  plot.deeds.push(deed);
}

/** Whether a thrust renews one's own, or opens a new exchange after both have failed or one has recovered. */
function renews(plot: Plot, own: Deed, { side, again }: Deed): boolean {
  if (!isOffensive(own) && !(threatens(own) && hasFailed(own))) return false;
  const since = plot.since(own);
  const tookTurn = since.some((deed) => deed.side !== side && deed.kind === 'attack' && hasFailed(deed));
  return Boolean(again) || !(tookTurn || since.some((deed) => deed.side === side && deed.kind === 'recover'));
}

/** Supplies those actions of a tactic that the text does not tell. */
export function addTactic(plot: Plot, deed: Deed): void {
  const { side, blade } = deed;
  const plain = { ...deed, blade: undefined };
  const own = plot.lastOf(side);
  if (own?.kind === 'riposte') return void Object.assign(own, united(own, plain));
  if (
    own?.kind !== 'parry' &&
    plot.rest.some((later) => later.side === side && (later.kind === 'parry' || later.kind === 'riposte'))
  )
    return;
  if (!own)
    plot.add({
      ...plain,
      outcome: undefined,
      ...(blade === MOVE.counterTime ? { kind: 'advance', preparing: true } : { blade: MOVE.falseAttack }),
    });
  const other = otherSide(side);
  const stops = blade === MOVE.counterTime || plot.nextOf(other)?.kind === 'counter';
  if (stops && !plot.threatOf(other) && own?.kind !== 'parry') plot.supply(other, 'counter', deed);
  plot.add({ ...plain, kind: 'riposte', returns: !stops });
}

/** A thrust that follows one's own beat goes at once, whatever is told between the two. */
function placeAfterBeat(plot: Plot, deed: Deed): boolean {
  const own = plot.lastOf(deed.side);
  const since = own ? plot.since(own) : [];
  if (
    !own ||
    !isSeeking(own) ||
    !findsBlade(own) ||
    !since.length ||
    !since.every(({ kind }) => kind === 'renewal' || kind === 'counter')
  )
    return false;
  plot.deeds.splice(plot.deeds.indexOf(own) + 1, 0, deed);
  return true;
}

/** "Hits" and "finishes" say more of a thrust that is on its way, and so does "lunges" after a deception. */
const carriesOn = (live: Deed, { again, unnamed, kind, blade }: Deed): boolean =>
  !again &&
  Boolean(
    isOffensive(live)
      ? live.begun ||
          (live.march && !live.blade && !live.feet) ||
          (live.rounds && !blade) ||
          (unnamed ?? kind === 'finish')
      : isLine(live) && unnamed,
  );

/** A bare hit into the other's attack is a counterattack, unless it ends a preparation of one's own. */
function counters(plot: Plot, { side, unnamed, order }: Deed): boolean {
  const against = plot.threatOf(otherSide(side));
  const attacking =
    against !== undefined &&
    isOffensive(against) &&
    !against.into &&
    (against.arm !== 'bent' || Boolean(against.march));
  return attacking && Boolean(unnamed) && !order && !PREPARED.includes(plot.lastOf(side)?.kind);
}

/** A thrust is a riposte after one's parry, a renewal after one's own thrust, and otherwise an attack or a counterattack. */
function kindOfThrust(plot: Plot, deed: Deed): Kind {
  const own = plot.lastOf(deed.side, INTERLUDES);
  if (own?.kind === 'parry' && (own.outcome !== 'unfound' || plot.threatOf(otherSide(deed.side)))) return 'riposte';
  if (!own || !renews(plot, own, deed)) return counters(plot, deed) ? 'counter' : 'attack';
  const answered = plot.since(own).some(({ kind }) => kind === 'retreat' || kind === 'parry' || kind === 'pause');
  const unexplained = !own.outcome && !deed.again && deed.kind === 'attack' && !answered;
  return unexplained ? plot.refuse(deed, msg('{word} is a second thrust. Say what became of the first.')) : 'renewal';
}

const addAttack: Rule = (plot, deed) => {
  const { side, blade } = deed;
  if (isTactic(deed)) return addTactic(plot, deed);
  const [theirs, live] = [plot.lastOf(otherSide(side)), plot.threatOf(side)];
  if (live && carriesOn(live, deed)) return void Object.assign(live, united(live, { ...deed, implied: undefined }));
  if (blade === MOVE.disengage && theirs && isSeeking(theirs) && theirs.outcome !== 'found') {
    if (isLine(live)) return plot.add({ ...deed, kind: 'derobe', blade: undefined });
    if (theirs === plot.deeds.at(-1) && theirs.kind !== 'engage') theirs.tried = true;
  }
  const thrust: Deed = { ...plot.broken[side], ...deed, kind: kindOfThrust(plot, deed), inLine: isLine(live) };
  plot.broken[side] = undefined;
  if (thrust.kind !== 'attack') plot.add(thrust);
  else if (!placeAfterBeat(plot, thrust)) addAgainstPreparation(plot, thrust);
};

/** A dodge that is only tried has no thrust. */
const isFailedDodge = (deed: Deed): boolean =>
  (deed.dodge === 'alone' || (dodges(deed) && Boolean(deed.tried))) && (deed.tried ?? hasFailed(deed));

/** A broken-time attack is taken apart, so that a counterattack can be made into its pause. */
function openBrokenTime(plot: Plot, attack: Deed): void {
  const { side, from, to, outcome } = attack;
  attack.outcome = undefined;
  plot.add({ kind: 'withdraw', side, from, to });
  plot.rest.unshift({ kind: 'finish', side, from, to, outcome });
}

/** A counterattack is made into an attack, so the one that the steps or the feint lead to has begun. */
function awaitsAttack(plot: Plot, { side, when, blade }: Deed): boolean {
  const [theirs, next] = [plot.lastOf(otherSide(side)), plot.nextOf(otherSide(side))];
  if (theirs?.kind !== 'feint') return !threatens(theirs);
  return when === 'late' || (when !== 'in time' && !blade && (next?.kind === 'attack' || next?.kind === 'finish'));
}

function addAgainstAttack(plot: Plot, deed: Deed): void {
  const other = otherSide(deed.side);
  if (awaitsAttack(plot, deed)) plot.supply(other, 'attack', deed);
  const attack = plot.threatOf(other);
  if (attack?.kind === 'feint' && deed.when !== 'late') deed.into = 'preparation';
  if (attack && isOffensive(attack) && deed.when === 'in time' && !attack.blade) attack.path ??= 'compound';
  // A simple attack has no final to be ahead of, so the most that can be meant is that it landed first.
  if (attack && isOffensive(attack) && deed.when === 'in time' && !isCompound(attack)) deed.landsBefore ??= 'hit';
  plot.deeds.push(deed);
}

const addCounter: Rule = (plot, deed) => {
  const other = otherSide(deed.side);
  if (isFailedDodge(deed)) return plot.add({ ...deed, kind: 'deceive', blade: undefined });
  if (!plot.lastOf(other) && !deed.into) plot.supply(other, 'attack', deed);
  const attack = plot.lastOf(other);
  if (attack?.blade === MOVE.brokenTime && !hasFailed(attack) && deed.when !== 'late') openBrokenTime(plot, attack);
  const theirs = plot.lastOf(other);
  // One who is going back before a march makes no attack on it, wherever its hand is.
  const driven = theirs?.march && (deed.feet === MOVE.retreat || plot.lastOf(deed.side)?.kind === 'retreat');
  const exposed = theirs && !driven && (isExposed(theirs) || isBent(theirs));
  (deed.into === 'preparation' || exposed ? addAgainstPreparation : addAgainstAttack)(plot, deed);
};

/** A pause or a bent arm in the course of an attack leaves the start of it as a feint, and its finish to come. */
const addBreak: Rule = (plot, deed) => {
  const own = plot.threatOf(deed.side);
  if (own?.kind === 'attack' && !own.outcome && !takesBlade(own) && !defends(own)) {
    const { blade, feet, target, from, to, side } = own;
    const compound = isCompound(own);
    plot.broken[side] = {
      target,
      feet: withoutStep(feet),
      blade: compound ? undefined : blade,
    };
    plot.deeds[plot.deeds.indexOf(own)] = {
      kind: compound ? 'feint' : 'extension',
      side,
      from,
      to,
      feet: MOVE.advance,
    };
  }
  plot.deeds.push(deed);
};

const addDenial: Rule = (plot, deed) => {
  const { kind, side, pace, feet, takesOver } = deed;
  const own = plot.threatOf(side);
  const last = plot.deeds.at(-1);
  if (kind === 'riposte' || takesOver || (isOffensive(deed) && pace))
    plot.deeds.push({ ...deed, kind: 'pause', denied: false, pace: undefined });
  else if (kind === 'finish' && own && isOffensive(own)) own.outcome ??= 'short';
  else if (kind === 'attack' && feet && own) own.onTheSpot = true;
  else if (kind === 'extension' && last?.side === side) last.arm = 'bent';
  else if (kind !== 'pause' && kind !== 'withdraw') plot.deeds.push(deed);
};

export const THRUST_RULES = {
  attack: addAttack,
  finish: addAttack,
  final: (plot, deed) => addAttack(plot, { ...deed, kind: 'finish' }),
  counter: addCounter,

  pause: addBreak,
  withdraw: addBreak,
  denial: addDenial,
} satisfies Partial<Record<Kind | 'denial', Rule>>;
