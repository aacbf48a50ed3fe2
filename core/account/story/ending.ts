// How a story ends: the hits that its lamps imply, and the outcomes that nobody thought worth saying.
import { OFF_TARGET_REGIONS, otherSide, SIDES, type Side } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import { defends, takesBlade } from '../deeds/acts.ts';
import {
  findsBlade,
  hasFailed,
  hasLanded,
  isExposed,
  isLine,
  isOffensive,
  threatens,
  type Deed,
  type Lamps,
} from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import type { Plot } from './plot.ts';

const BEAT_ATTACKS: Readonly<Record<string, string>> = {
  [MOVE.straightThrust]: MOVE.beatAttack,
  [MOVE.disengage]: MOVE.beatDisengage,
};

const isThrust = (deed: Deed | undefined): boolean => !deed?.denied && (isOffensive(deed) || isLine(deed));
const isAimedOff = ({ target }: Deed): boolean => OFF_TARGET_REGIONS.some((region) => region === target);
const isFootwork = ({ kind }: Deed): boolean => kind === 'advance' || kind === 'retreat' || kind === 'recover';

/** Fencers who miss the blade go on, unless they have attacked already, are said to be hit, are marched on, or only give a cue. */
const searchGoesOn = ({ deeds, listed }: Plot, own: readonly Deed[], answer: Deed): boolean =>
  !own.some(isOffensive) &&
  !deeds.some(({ side, march }) => march && side === answer.side) &&
  !hasLanded(answer) &&
  (!listed || isLine(answer));

/** Nobody asks about an attack into a faulty preparation, or into an arm that is out, unless that went on and hit. */
function goesOn(plot: Plot, side: Side): boolean {
  const { deeds, listed } = plot;
  const own = deeds.filter((deed) => deed.side === side);
  const last = own.at(-1);
  const answer = deeds.findLast((deed) => deed.side !== side && isThrust(deed) && !hasFailed(deed));
  if (!last || last.denied || !answer || own.some(({ kind }) => kind === 'parry' || kind === 'line')) return false;
  if (own.some(({ outcome }) => outcome === 'unfound')) return searchGoesOn(plot, own, answer);
  if (deeds.indexOf(answer) < deeds.indexOf(last)) return false;
  if (findsBlade(last)) return answer.kind === 'renewal' || answer.kind === 'counter';
  if (last.kind === 'pause')
    return last.into !== undefined || own.some(({ kind }) => kind === 'feint' || kind === 'extension');
  if (last.kind === 'advance' && (listed || last.implied) && !last.arm) return false;
  return (
    isExposed(last) ||
    last.kind === 'extension' ||
    last.arm === 'out' ||
    (last.kind === 'advance' && answer.into !== undefined)
  );
}

/** A march is finished, unless the words end with the other fencer's hit. */
function marchesOn({ deeds }: Plot, side: Side): boolean {
  const last = deeds.findLast((deed) => deed.side === side && !deed.denied);
  return (
    last?.kind === 'advance' && Boolean(last.march) && !deeds.some((deed) => deed.side !== side && hasLanded(deed))
  );
}

function supplyHits(plot: Plot, lamps: Lamps): void {
  for (const side of SIDES) {
    const own = plot.deeds.filter((deed) => deed.side === side);
    const last = plot.lastOf(side);
    if (own.some(hasLanded) || isThrust(plot.threatOf(side))) continue;
    // A prise de fer ends in its thrust.
    const unfinished = last?.kind === 'take' && last.blade !== MOVE.pressure && findsBlade(last);
    const { from, to } = last ?? plot.deeds[0] ?? { from: 0, to: 0 };
    const hits = lamps[side] ? lamps[side] !== 'unlit' : marchesOn(plot, side) || goesOn(plot, side);
    if (hits || unfinished) plot.add({ kind: 'attack', unnamed: true, lit: true, side, from, to });
  }
}

/** A thrust that is followed by another action of the same fencer's, or by the other's turn, did not land. */
function failEarlier({ deeds, listed }: Plot): void {
  for (const [at, deed] of deeds.entries()) {
    if (!isOffensive(deed) || deed.outcome || deed.denied) continue;
    const later = deeds.slice(at + 1).filter(({ denied }) => !denied);
    const theirs = later.filter(({ side }) => side !== deed.side);
    const again = later.some((next) => next.side === deed.side && (isOffensive(next) || next.kind === 'parry'));
    const reply = theirs.find(isOffensive);
    const recovered = later[0]?.kind === 'recover' || reply?.into === 'recovery';
    const takenOver = reply?.kind === 'attack' && (theirs[0]?.kind === 'retreat' || reply.takesOver || recovered);
    if (again && !(listed && theirs[0]?.tried)) deed.outcome = 'fails';
    else if (takenOver) deed.outcome = 'short';
  }
}

/** Whether the story leaves a last thrust to the engine, since something is made against it that may or may not work. */
function isInDoubt(thrust: Deed, deeds: readonly Deed[]): boolean {
  const { side } = thrust;
  const rival = deeds.findLast((deed) => deed.side !== side && isThrust(deed));
  const since = deeds.slice(deeds.indexOf(thrust) + 1).filter(({ denied }) => !denied);
  const givenUp = since.some((deed) => deed.side === side && !isFootwork(deed));
  const thwarts = (deed: Deed): boolean =>
    (deed.kind === 'parry' && Boolean(deed.tried)) ||
    (defends(deed) && deed.dodge !== 'thrusting') ||
    (deed.kind === 'retreat' && !rival) ||
    (isLine(thrust) && takesBlade(deed));
  const unparried =
    thrust.kind === 'riposte' &&
    deeds.some(
      (deed) =>
        deed.side === side &&
        deed.kind === 'parry' &&
        (deed.tried ?? deed.outcome === 'unfound') &&
        !deeds.slice(deeds.indexOf(deed) + 1).some((next) => next.side === side && findsBlade(next)),
    );
  const unmet = isLine(thrust) && !isOffensive(rival);
  return (
    givenUp ||
    since.some((deed) => deed.side !== side && thwarts(deed)) ||
    unparried ||
    unmet ||
    thrust.blade === MOVE.falseAttack
  );
}

/** Where each fencer ends with a thrust and nothing says that one failed, both lamps are lit: that is why people ask. */
function landLast(deeds: readonly Deed[], lamps: Lamps, side: Side): void {
  const last = deeds.findLast((deed) => deed.side === side && isThrust(deed));
  if (!last) return;
  const lamp = lamps[side];
  const lighting = deeds.find((deed) => deed.side === side && hasLanded(deed)) ?? last;
  const open = !last.outcome || hasLanded(last);
  if (lamp === 'unlit' && open) last.outcome = 'unlit';
  else if (lamp === 'off-target') lighting.outcome = 'off-target';
  else if (open && isAimedOff(last)) last.outcome = 'off-target';
  else if (lamp && lamp !== 'unlit') lighting.outcome ??= 'lands';
  if (!isInDoubt(last, deeds)) last.outcome ??= 'lands';
}

/** The catalogue's one action for a beat or a prise de fer and the thrust after it. */
function attackOnBlade(first: Deed, thrust: Deed, adjacent: boolean): string | undefined {
  if (!findsBlade(first) || first.feet || (first.count ?? 1) > 1 || !isOffensive(thrust) || thrust.denied)
    return undefined;
  const blade =
    thrust.blade ??
    (thrust.path === 'indirect' ? MOVE.disengage : thrust.path === 'compound' ? MOVE.oneTwo : MOVE.straightThrust);
  if (first.kind === 'take' && first.blade !== MOVE.pressure)
    return blade === MOVE.straightThrust || thrust.kind !== 'attack' ? (first.blade ?? MOVE.glide) : undefined;
  return first.kind === 'beat' && !first.blade && thrust.kind === 'attack' && adjacent
    ? BEAT_ATTACKS[blade]
    : undefined;
}

function joinAttacksOnBlade(told: readonly Deed[]): Deed[] {
  const deeds: Deed[] = [];
  for (const deed of told) {
    const at = deeds.findLastIndex(({ side }) => side === deed.side);
    const first = deeds[at];
    // A blade that is held cannot hit, so against a thrust that follows, a prise de fer lets go of it.
    const released =
      first?.kind === 'take' &&
      !first.blade &&
      told.slice(told.indexOf(deed)).some((later) => later.side !== deed.side && isOffensive(later));
    const blade =
      first &&
      !released &&
      attackOnBlade(
        first,
        deed,
        at === deeds.length - 1 || deed.order === 'together' || deeds.at(-1)?.order === 'together',
      );
    if (!first || !blade) deeds.push(deed);
    else {
      const variants = [...(first.variants ?? []), ...(deed.variants ?? [])];
      const feet = deed.feet === MOVE.lunge ? undefined : deed.feet;
      deeds[at] = {
        ...deed,
        blade,
        feet,
        path: undefined,
        variants,
        meets: first.meets,
        engages: first.position ?? deed.engages,
        order: first.order ?? deed.order,
      };
    }
  }
  return deeds;
}

/** A story is refused where it had to suppose a thrust of a fencer who is then said to attack: the two may be one. */
function refuseDoubts({ deeds, refuse }: Plot): void {
  const supposed = deeds.filter((deed) => deed.implied && threatens(deed));
  for (const deed of deeds) {
    const doubled =
      !deed.implied &&
      !deed.lit &&
      supposed.some(
        (other) => other.side === deed.side && (other.kind === deed.kind || deed.kind === 'counter') && !deed.returns,
      );
    const unexplained = deeds
      .slice(0, deeds.indexOf(deed))
      .some((earlier) => isOffensive(earlier) && !hasFailed(earlier));
    const renamed = deed.implied && (deed.kind === 'renewal' || (deed.kind === 'attack' && unexplained));
    // A counter-riposte is called one. A plain riposte to a riposte that nobody told of is more likely the other's.
    const returned =
      deed.kind === 'riposte' &&
      !deed.implied &&
      !deed.returns &&
      deeds
        .slice(deeds.indexOf(deed) - 2, deeds.indexOf(deed))
        .filter(({ implied }) => implied)
        .map(({ kind }) => kind)
        .join() === 'riposte,parry';
    if (doubled || renamed || returned)
      refuse(deed, msg('{word} cannot be placed for certain. Tell the actions in the order in which they happened.'));
  }
}

/** An evasion that works is shown as a sidestep. A sidestep is not hit, so one that fails is shown as giving ground. */
function chooseEvasions({ deeds }: Plot, lamps: Lamps): void {
  for (const deed of deeds.filter(({ dodge, blade, kind }) => dodge && !blade && kind === 'counter')) {
    const lamp = lamps[otherSide(deed.side)];
    const attack = deeds.findLast((other) => other.side !== deed.side && isOffensive(other));
    const hit = lamp ? lamp !== 'unlit' : attack && (attack.outcome ? hasLanded(attack) : deed.dodge === 'thrusting');
    Object.assign(deed, hit ? { feet: deed.feet ?? MOVE.halfRetreat } : { blade: MOVE.inquartata });
  }
}

/** "In passing" is said of the runner, and places the thrust that answers the flèche. So does a riposte to the back. */
function placePassing({ deeds }: Plot): void {
  const fleche = deeds.findLast(({ feet }) => feet === MOVE.fleche);
  const answer = fleche && deeds.findLast((deed) => deed.side !== fleche.side && isThrust(deed));
  if (!answer) return;
  const turns = answer.kind === 'riposte' && answer.target === 'back' && !answer.blade;
  if (!turns && !deeds.some(({ passing }) => passing)) return;
  for (const deed of deeds) deed.passing = deed === answer;
}

export function ended(plot: Plot, lamps: Lamps): Deed[] {
  refuseDoubts(plot);
  supplyHits(plot, lamps);
  failEarlier(plot);
  chooseEvasions(plot, lamps);
  placePassing(plot);
  const deeds = joinAttacksOnBlade(plot.deeds);
  for (const deed of deeds) if (deed.outcome === 'lands' && isAimedOff(deed)) deed.outcome = 'off-target';
  for (const side of SIDES) landLast(deeds, lamps, side);
  return deeds;
}
