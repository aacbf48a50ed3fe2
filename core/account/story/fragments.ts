// Joins the deeds that are one action told in pieces, such as "feints, disengages and lunges".
import { dodges, isHalfLunge, takesBlade } from '../deeds/acts.ts';
import { isOffensive, type Deed, type Kind } from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import { united } from '../deeds/traits.ts';
import { compounded } from './compounds.ts';

/** What two deeds come to, or undefined where they stay two. */
type Joined = Deed[] | undefined;

/** Two blade actions in a row that are one compound attack. */
const COMPOUNDS: Readonly<Record<string, string>> = {
  [MOVE.disengage + MOVE.disengage]: MOVE.oneTwo,
  [MOVE.cutOver + MOVE.disengage]: MOVE.coupeDegage,
  [MOVE.oneTwo + MOVE.disengage]: MOVE.oneTwo,
};
/** The moves that name what a thrust answers, and leave it open how it is made. */
const NOMINAL: readonly (string | undefined)[] = [
  MOVE.remise,
  MOVE.redoublement,
  MOVE.stopHit,
  MOVE.riposte,
  MOVE.indirectRiposte,
  MOVE.counterRiposte,
];
/** The blade work that a step can carry. */
const CARRIED: readonly Kind[] = [
  'extension',
  'feint',
  'beat',
  'search',
  'engage',
  'line',
  'parry',
  'opening',
  'withdraw',
];

const isStep = ({ kind }: Deed): boolean => kind === 'advance' || kind === 'retreat';
const feetOf = ({ kind, feet }: Deed): string => feet ?? (kind === 'advance' ? MOVE.advance : MOVE.retreat);

/** "Attacks with a step", "ripostes with feints": what comes after the thrust in words is part of it, or leads to it. */
function madeWith(thrust: Deed, part: Deed): Joined {
  const { kind } = part;
  if (isStep(part) && thrust.kind === 'attack') return [{ ...part, joined: false }, thrust];
  if (isStep(part)) return thrust.feet ? undefined : [{ ...thrust, feet: feetOf(part) }];
  if (kind === 'pause' || kind === 'withdraw') return [thrust, { ...part, joined: false, into: 'action' }];
  if (kind === 'extension' || (kind === 'parry' && thrust.path === 'opposition')) return [thrust];
  if (thrust.blade) return undefined;
  if (kind === 'feint' && isHalfLunge(thrust)) return [{ ...part, feet: thrust.feet, joined: thrust.joined }];
  if (kind === 'feint') return [{ ...thrust, path: 'compound', count: part.count }];
  return kind === 'beat' || kind === 'take' ? [{ ...part, joined: false }, thrust] : undefined;
}

/** A name that includes its thrust gives it up to the thrust that is named after it. */
function leadsTo(first: Deed, second: Deed): Joined {
  const further = second.kind === 'advance' || (second.kind === 'attack' && second.feet && second.feet !== MOVE.lunge);
  if (first.feet === MOVE.balestra && !first.blade && further)
    return [{ ...first, kind: 'advance', feet: MOVE.jump }, second];
  if (second.kind !== 'attack' || !(second.blade ?? second.feet)) return undefined;
  const own = first.kind === 'attack' && takesBlade(first) && second.blade && second.blade !== MOVE.straightThrust;
  return own
    ? [{ ...first, kind: first.blade === MOVE.beatAttack ? 'beat' : 'take', blade: undefined }, second]
    : undefined;
}

/** Whether a second word for a thrust may name the first again. */
function restates(first: Deed, second: Deed): boolean {
  const { kind, joined, again, line } = second;
  // In a list, the other fencer may have done something between an attack and its continuation, or a second like it.
  const plain = [first, second].every(
    (deed) => !(deed.feet ?? deed.blade ?? deed.unnamed ?? deed.takesOver ?? deed.order),
  );
  if (
    again ||
    (kind === 'finish' && second.into) ||
    (line && (kind === 'finish' || (plain && kind === first.kind && !joined)))
  )
    return false;
  const named = isOffensive(second) && (joined || first.unnamed || (kind === first.kind && kind !== 'renewal'));
  return kind === 'attack' || kind === 'finish' || named;
}

/** The one blade action that two come to, if any does; null where they cannot be one. */
function bladeOf(first: Deed, second: Deed): string | undefined | null {
  if (!second.blade || (takesBlade(first) && second.blade === MOVE.straightThrust)) return first.blade;
  if (!first.blade || (second.joined && NOMINAL.includes(first.blade))) return second.blade;
  return COMPOUNDS[first.blade + second.blade] ?? (first.blade === second.blade ? first.blade : null);
}

/** Two words for thrusts that name one: its footwork and its blade, or what it answers and how it is made. */
function oneThrust(first: Deed, second: Deed): Joined {
  const blade = bladeOf(first, second);
  const twoFeet = first.feet && second.feet && (second.feet !== MOVE.lunge || first.feet === MOVE.lunge);
  if (!restates(first, second) || blade === null || twoFeet) return undefined;
  const dodge =
    [first, second].some((deed) => deed.dodge ?? dodges(deed)) && first.kind === second.kind ? 'thrusting' : undefined;
  const kind = second.kind !== 'finish' && (first.unnamed || first.kind === 'attack') ? second.kind : first.kind;
  return [{ ...united(first, second), kind, blade, dodge, feet: first.feet ?? second.feet }];
}

function afterThrust(first: Deed, second: Deed): Joined {
  if (second.kind === 'deceive' && !first.blade) return [{ ...united(first, second), blade: MOVE.disengage }];
  const opposes = second.kind === 'parry' && first.path === 'opposition';
  return (
    leadsTo(first, second) ??
    (second.joined || opposes ? madeWith(first, second) : undefined) ??
    oneThrust(first, second)
  );
}

function afterStep(step: Deed, second: Deed): Joined {
  const { kind, joined } = second;
  const feet = feetOf(step);
  if (kind === step.kind && (step.preparing ?? second.preparing) && !(step.feet && second.feet))
    return [united(step, second)];
  if (second.feet || step.march) return undefined;
  // One gives ground with a parry, and not before it.
  const under = step.kind === 'retreat' && kind === 'parry' && feet !== MOVE.distancePull && feet !== MOVE.matching;
  const carries =
    joined && (CARRIED.includes(kind) || (step.kind === 'retreat' && kind === 'counter' && !second.blade));
  const before = (step.count ?? 1) > 1 ? [{ ...step, count: (step.count ?? 1) - 1 }] : [];
  return under || carries
    ? [...before, { ...second, feet, joined: step.joined, preparing: step.preparing, drives: step.drives }]
    : undefined;
}

function afterParry(parry: Deed, second: Deed): Joined {
  const { kind, joined } = second;
  const vague = !(parry.blade ?? parry.position);
  if (kind === 'parry' && parry.blade === MOVE.successiveParries) return [second];
  if (kind === 'parry' && (parry.outcome === 'found' || (joined && (vague || second.outcome))))
    return [united(parry, second)];
  return kind === 'beat' && joined && !parry.outcome ? [{ ...parry, blade: MOVE.beatParry }] : undefined;
}

const finishedBy = (first: Deed, second: Deed): Joined =>
  second.kind === 'attack' ? [{ ...united(first, second), unnamed: undefined }] : undefined;

const FOLLOWING: Partial<Record<Kind, (first: Deed, second: Deed) => Joined>> = {
  advance: afterStep,
  retreat: afterStep,
  finish: finishedBy,
  final: finishedBy,
  pause: (first, { kind }) => (kind === 'pause' ? [first] : undefined),
  take: (first, second) => {
    if (!first.blade && takesBlade(second))
      return [{ ...second, engages: second.engages ?? first.position, joined: first.joined }];
    const named = !first.blade && second.joined && ['take', 'beat', 'parry'].includes(second.kind);
    return named ? [{ ...united(first, second), kind: second.kind }] : undefined;
  },
  extension: (first, second) => {
    const becomes = !first.feet && ['attack', 'feint', 'counter', 'line', 'riposte'].includes(second.kind);
    return becomes ? [{ ...second, joined: first.joined, order: second.order ?? first.order }] : undefined;
  },
  feint: (first, second) => {
    if (second.kind === 'feint') return [{ ...first, count: (first.count ?? 1) + (second.count ?? 1) }];
    if (second.joined && isHalfLunge(second) && !first.feet) return [{ ...first, feet: second.feet }];
    // What is deceived in a list is the other list's parry, so that waits until the two are one.
    const finishes = isOffensive(second) || (second.kind === 'deceive' && !second.line) || second.kind === 'finish';
    const compound = finishes ? compounded(first, second) : undefined;
    return compound && [compound];
  },
};

function joinedUp(first: Deed, second: Deed): Joined {
  if (first.kind === 'parry' && !isStep(second)) return afterParry(first, second);
  if (first.outcome && !(second.joined && second.kind === 'attack')) return undefined;
  if (isOffensive(first)) return afterThrust(first, second);
  if (second.joined && isStep(second) && CARRIED.includes(first.kind))
    return afterStep({ ...second, joined: first.joined }, { ...first, joined: true });
  return FOLLOWING[first.kind]?.(first, second);
}

/** Two disengages are the parts of a one-two, and two lunges are an attack and its renewal. */
function unrolled(deed: Deed): Deed[] {
  if (deed.kind !== 'attack' || (deed.count ?? 1) < 2 || deed.path === 'compound') return [deed];
  const again = deed.blade !== MOVE.disengage;
  return Array.from({ length: deed.count ?? 1 }, (_, n) => ({
    ...deed,
    count: undefined,
    again: (again && n > 0) || deed.again,
  }));
}

function push(deeds: Deed[], deed: Deed): void {
  const last = deeds.at(-1);
  const pieces = last?.side === deed.side && !last.denied && !deed.denied ? joinedUp(last, deed) : undefined;
  if (!pieces) return void deeds.push(deed);
  deeds.pop();
  const [first, ...rest] = pieces;
  if (first) push(deeds, first);
  deeds.push(...rest);
}

export function joinFragments(told: readonly Deed[]): Deed[] {
  const deeds: Deed[] = [];
  for (const deed of told.flatMap(unrolled)) push(deeds, deed);
  return deeds;
}
