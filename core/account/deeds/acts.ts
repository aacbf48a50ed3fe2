// What part a move of the notation plays in a story, and what a deed's moves are made of.
import { travelOf } from '../../body/footwork.ts';
import { moveOf } from '../../moves/index.ts';
import type { BladeWork, Cue, Move } from '../../moves/types.ts';
import type { Act, Kind } from './deed.ts';
import { MOVE } from './ids.ts';

const THRUST_KINDS: Partial<Record<Cue, Kind>> = {
  parried: 'riposte',
  failed: 'renewal',
  extension: 'counter',
  launch: 'counter',
  threat: 'counter',
};

function kindOfBladeWork(work: BladeWork, move: Move): Kind {
  if (work.kind === 'parry') return 'parry';
  if (work.kind === 'take') return work.contact;
  if (work.kind === 'hold') return move.feet ? 'pause' : 'opening';
  if (work.ends === 'line') return work.derobes ? 'derobe' : 'line';
  return work.compound ? 'feint' : 'extension';
}

function kindOfFootwork({ feet, cue }: Move): Kind {
  if (feet?.recovers) return 'recover';
  return feet && (feet.answers || cue === 'advance' || travelOf(feet) < 0) ? 'retreat' : 'advance';
}

function kindOf(move: Move): Kind {
  const { blade: [first] = [], feet, parts, cue, thrusts } = move;
  const unfinished = first?.kind === 'hold' ? !feet && cue !== 'parried' : first?.kind === 'thrust' && first.ends;
  if (first && (!thrusts || (unfinished && unfinished !== 'short'))) return kindOfBladeWork(first, move);
  if (parts && cue === 'threat') return thrusts ? 'riposte' : 'parry';
  if (thrusts) return THRUST_KINDS[cue] ?? 'attack';
  return kindOfFootwork(move);
}

/** The variants of the notation that tell what became of an action, or make it another kind of deed. */
const TELLING_VARIANTS: Readonly<Record<string, Partial<Act>>> = {
  forte: { meets: 'forte' },
  'no contact': { outcome: 'unfound' },
  'weak blade': { outcome: 'weak' },
  'stray point': { outcome: 'wide' },
  'arm drawn back': { kind: 'withdraw' },
};

export const traitsOfVariant = (key: string): Partial<Act> => ({ variants: [key], ...TELLING_VARIANTS[key] });

export function actOf(move: Move, variant?: string): Act {
  if (move.marches) return { kind: 'attack', march: true };
  return {
    kind: kindOf(move),
    [move.layer === 'feet' ? 'feet' : 'blade']: move.id,
    ...(variant && traitsOfVariant(variant)),
    ...(move.cue === 'preparation' && { into: 'preparation' }),
  };
}

const workOf = ({ blade }: Act): readonly BladeWork[] => (blade && moveOf(blade).blade) || [];

/** It is an attack on the blade: a beat or a prise de fer, and then a thrust. */
export const takesBlade = (act: Act): boolean => workOf(act).length > 1 && workOf(act)[0]?.kind === 'take';

export const isCompound = (act: Act): boolean =>
  act.path === 'compound' || workOf(act).some((work) => work.kind === 'thrust' && work.compound && !work.ends);

/** How many parries it is made to go round. */
export function feintsOf(act: Act): number {
  const thrust = workOf(act).find((work) => work.kind === 'thrust');
  return isCompound(act) ? Math.max(1, (thrust?.movements.length ?? 0) - 1) : 0;
}

export const dodges = ({ blade }: Act): boolean => Boolean(blade && moveOf(blade).feet?.evades);

/** It deals with the other's thrust as it goes, by closing the line, by a dodge or by a parry of its own. */
export function defends(act: Act): boolean {
  return act.path === 'opposition' || dodges(act) || isTactic(act) || workOf(act)[0]?.kind === 'parry';
}

/** Its footwork has a step before the lunge, which can be attacked into. */
export const stepsFirst = ({ feet, blade, march }: Act): boolean =>
  Boolean(march) || [feet, blade].some((id) => id && moveOf(id).feet?.finish && moveOf(id).feet?.strides.length);

export const isCircular = (act: Act): boolean =>
  act.path === 'circular' || workOf(act).some((work) => work.kind === 'parry' && work.path === 'circle');

/** Made with a feint, it only carries that forward, and is no attack. */
export const isHalfLunge = ({ kind, feet, blade, outcome }: Act): boolean =>
  kind === 'attack' && feet === MOVE.shortLunge && !blade && !outcome;

/** It goes back for as long as the other fencer comes on. */
export const givesGround = ({ kind, feet }: Act): boolean => kind === 'retreat' && feet === MOVE.matching;

export const bounces = ({ kind, variants }: Act): boolean =>
  kind === 'opening' && Boolean(variants?.includes('bounce'));

/** Counter-time and second intention are each several actions. */
export const isTactic = ({ blade }: Act): boolean => blade === MOVE.counterTime || blade === MOVE.secondIntention;
