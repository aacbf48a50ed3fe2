// Whose an action is, where the words do not say: the action itself tells.
import { otherSide, type Side } from '../../phrase/terms.ts';
import { isTactic } from '../deeds/acts.ts';
import {
  hasFailed,
  hasLanded,
  isLine,
  isOffensive,
  isSeeking,
  threatens,
  type Act,
  type Deed,
  type Kind,
} from '../deeds/deed.ts';
import type { Joint } from '../reading/mention.ts';

/** The actions that answer the other fencer's. */
const ANSWERS: readonly (Kind | undefined)[] = ['parry', 'counter', 'riposte', 'retreat', 'derobe'];
export const isAnswer = (kind: Kind | undefined): boolean => ANSWERS.includes(kind);

/** The actions whose object is the same fencer's: one finishes, renews or pauses in one's own attack. */
export const REFLEXIVE: readonly Kind[] = ['renewal', 'finish', 'pause', 'withdraw', 'recover'];

/** The actions that lead up to a thrust of one's own. */
const PREPARATIONS: readonly (Kind | undefined)[] = [
  'advance',
  'beat',
  'take',
  'search',
  'engage',
  'feint',
  'extension',
  'pause',
  'withdraw',
  'recover',
];

/** What has been told so far, which is not nothing. */
interface Told {
  all: readonly Deed[];
  last: Deed;
  /** The fencer whom the last thrust or line threatens. */
  threatened: Side | undefined;
  /** Whoever parried, if no thrust has come since. */
  parrier: Side | undefined;
}

const against = (deed: Deed | undefined): Side | undefined => deed && otherSide(deed.side);

/** "Attack parried, riposte no, remise" is the attack's remise, as referees use it. A riposte's is named as such. */
function renewer({ all }: Told): Side | undefined {
  const thrusts = all.filter((deed) => isOffensive(deed) || isLine(deed));
  const [before, last] = [thrusts.at(-2), thrusts.at(-1)];
  if (!last) return against(all.findLast(({ kind }) => kind === 'parry')) ?? all.find(threatens)?.side;
  if (!before) return last.kind === 'riposte' && !hasFailed(last) ? otherSide(last.side) : last.side;
  const parriedSince = all.slice(all.indexOf(last)).some(({ kind }) => kind === 'parry');
  return parriedSince || (hasFailed(last) && last.kind !== 'riposte') ? last.side : before.side;
}

function riposter({ all, parrier, threatened, last }: Told, { returns }: Act): Side | undefined {
  const unanswered = returns && !all.some(({ kind }) => kind === 'riposte');
  if (unanswered) return all.find(isOffensive)?.side;
  if (last.meets === 'forte') return otherSide(last.side);
  return parrier ?? threatened ?? (isSeeking(last) ? last.side : undefined);
}

/** The parry of a riposte or a counterattack that has not been told yet is the attacker's. */
function parrier({ all, last, parrier: earlier, threatened }: Told, { returns }: Act): Side | undefined {
  if (last.kind === 'retreat') return last.side;
  if (returns && !all.some(({ kind }) => kind === 'riposte' || kind === 'counter'))
    return earlier ? otherSide(earlier) : last.side;
  return returns && earlier ? otherSide(earlier) : (earlier ?? threatened);
}

/** "The attack", told after a parry, a retreat or a counterattack, is the one that they answer. */
export function answeredIn(all: readonly Deed[]): Side | undefined {
  const first = all.find((deed) => threatens(deed) || isAnswer(deed.kind));
  return first && isAnswer(first.kind) ? otherSide(first.side) : undefined;
}

const continuer = ({ last }: Told): Side => last.side;

const RULES: Partial<Record<Kind, (told: Told, act: Act) => Side | undefined>> = {
  parry: parrier,
  riposte: riposter,
  counter: ({ last, threatened }) => (last.kind === 'retreat' || last.denied ? last.side : threatened),
  retreat: ({ all, last }) =>
    against(all.findLast((deed) => isOffensive(deed) || deed.kind === 'advance')) ?? last.side,
  derobe: ({ last }) => (isSeeking(last) ? undefined : last.side),
  deceive: ({ last }) => (isSeeking(last) ? undefined : last.side),
  renewal: renewer,
  finish: (told) => renewer(told) ?? told.all.findLast(({ kind }) => kind === 'advance')?.side,
  line: ({ last }) => (isOffensive(last) || last.kind === 'advance' ? undefined : last.side),
  pause: continuer,
  withdraw: continuer,
  recover: continuer,
};

/** Anything else carries on the last fencer's action, unless that is a thrust which has ended, a line or an invitation. */
function byDefault({ all, last }: Told, { kind, into, takesOver }: Act): Side {
  // A march is finished by whoever made it, though the ground that is given to it was told last.
  const theirs = all.findLast(({ side }) => side !== last.side);
  if (last.kind === 'retreat' && theirs?.march && !theirs.outcome && !into && !takesOver) return theirs.side;
  const marching = all.some(({ side, march }) => side === last.side && march);
  const unfinished = last.kind === 'attack' && !last.outcome && !last.into && kind !== 'beat' && kind !== 'take';
  const answers =
    into ??
    ((isOffensive(last) && !unfinished) || isLine(last) || (last.kind === 'opening' && last.blade && !marching));
  return answers ? otherSide(last.side) : last.side;
}

export function ownerOf(act: Act, all: readonly Deed[]): Side {
  const last = all.at(-1) as Deed;
  const blade = all.findLast((deed) => (threatens(deed) || isSeeking(deed)) && !deed.denied);
  const told = {
    all,
    last,
    threatened: against(all.findLast(threatens)),
    parrier: blade?.kind === 'parry' ? blade.side : undefined,
  };
  if (isTactic(act))
    return (
      all.findLast(({ kind }) => kind === 'parry')?.side ?? (last.kind === 'counter' ? otherSide(last.side) : last.side)
    );
  const rule = RULES[act.again ? 'renewal' : act.kind] ?? byDefault;
  return rule(told, act) ?? otherSide(last.side);
}

/** Whether a fencer does the first of these on the way to the second. */
const leadsTo = (first: Kind, second: Kind): boolean =>
  PREPARATIONS.includes(first) || (first === 'parry' && second === 'riposte');

/** For an action that places another: "after a feint" is one's own, and "before the parry" is the other's. */
export function ownerBeside(kind: Kind, joint: Joint, anchor: Deed, all: readonly Deed[]): Side {
  const renewal = anchor.kind === 'renewal';
  const riposter = kind === 'parry' && renewal ? all.findLast((deed) => deed.kind === 'riposte')?.side : undefined;
  const theirs = kind === 'parry' || kind === 'line' || (renewal && kind === 'riposte' && joint !== 'object');
  const leadsUp = joint === 'after' && (kind === 'retreat' || leadsTo(kind, anchor.kind));
  const leadsOn = joint === 'before' && !hasLanded(anchor) && leadsTo(anchor.kind, kind);
  return (
    riposter ??
    ((REFLEXIVE.includes(anchor.kind) && !theirs) || leadsUp || leadsOn ? anchor.side : otherSide(anchor.side))
  );
}
