// Where each fencer's actions are listed apart, finds the order in which they answer each other.
import { otherSide, type Side } from '../../phrase/terms.ts';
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

/** Two labelled lines, one for each fencer, are two lists. Lines that take turns are a dialogue, told in order. */
export function isListed(deeds: readonly Deed[]): boolean {
  const lines = new Set(deeds.map(({ line }) => line));
  return !lines.has(undefined) && lines.size <= 2;
}

/** How soon an action comes, from one that is taken up beforehand to one whose cue has not come. */
const TURN = { setUp: 0, answer: 1, follow: 2, goOn: 3, free: 4, renewal: 5, heldBack: 6, uncued: 7 } as const;

/** Where the two lists stand, as the fencer whose next deed is in question sees it. */
interface Standing {
  own: Deed | undefined;
  other: Deed | undefined;
  /** The other fencer has just moved. */
  theirsLast: boolean;
  /** The other fencer's thrust is on its way, and has not been parried. */
  threatened: boolean;
  /** What each has still to do. */
  mine: readonly Deed[];
  theirs: readonly Deed[];
}

function counterTurn({ own, other, threatened, theirs }: Standing, { into }: Deed): number {
  if (into === 'pause') return other && isExposed(other) ? TURN.answer : TURN.uncued;
  const comes = theirs.some((deed) => isOffensive(deed) || deed.kind === 'finish');
  // It is kept for the finish of a feint, and for a renewal if the defender gave ground before the attack.
  const kept = comes && (other?.kind === 'feint' || (own?.kind === 'retreat' && isOffensive(other)));
  return (threatened && !kept) || (other && isExposed(other)) ? TURN.answer : TURN.uncued;
}

function thrustTurn({ own, other, theirsLast, theirs }: Standing, { into, kind }: Deed): number {
  if (into === 'recovery') return theirs.some((deed) => deed.kind === 'recover') ? TURN.uncued : TURN.answer;
  if (into) return other && (into !== 'pause' || isExposed(other)) ? TURN.answer : TURN.uncued;
  const given = theirsLast && other && isOffensive({ kind }) && (hasFailed(other) || isExposed(other));
  if (own?.kind === 'parry' || given) return TURN.follow;
  if (isOffensive(own) && isOffensive({ kind })) return TURN.renewal;
  return own && !theirsLast ? TURN.goOn : TURN.free;
}

const TURNS: Partial<Record<Kind, (standing: Standing, deed: Deed) => number>> = {
  line: ({ own, other }, { when, order }) =>
    when === 'late' || order === 'second'
      ? TURN.uncued
      : !isLine(own)
        ? TURN.setUp
        : isSeeking(other) || isOffensive(other)
          ? TURN.renewal
          : TURN.uncued,
  opening: ({ own }) => (own ? TURN.free : TURN.setUp),
  engage: ({ own }) => (own ? TURN.free : TURN.setUp),
  derobe: ({ other }) => (isSeeking(other) || isOffensive(other) ? TURN.answer : TURN.uncued),
  deceive: ({ other }) => (isSeeking(other) || isOffensive(other) ? TURN.answer : TURN.uncued),
  extension: ({ own, mine, threatened }, { feet, when, order }) => {
    if (when === 'late' || order === 'second') return threatened ? TURN.answer : TURN.uncued;
    return own || feet || mine.length > 1 ? TURN.free : TURN.setUp;
  },
  parry: ({ own, other, threatened, theirs }) => {
    const spent = other && hasMissed(other) && theirs.some(isOffensive);
    const again = own?.kind === 'parry' && threatens(other) && (own.outcome === 'unfound' || !theirs.some(isOffensive));
    return (threatened && !spent) || again ? TURN.answer : TURN.uncued;
  },
  beat: (standing, deed) =>
    deed.returns ? (standing.other?.kind === 'beat' ? TURN.answer : TURN.uncued) : thrustTurn(standing, deed),
  counter: counterTurn,
  retreat: ({ other, theirsLast, theirs }, { feet }) => {
    if (feet === MOVE.distancePull && !isOffensive(other) && theirs.some(isOffensive)) return TURN.uncued;
    const pressed = other?.kind === 'advance' || isOffensive(other);
    return theirsLast && pressed ? TURN.answer : pressed && !theirs.some(isOffensive) ? TURN.follow : TURN.uncued;
  },
  riposte: ({ own, threatened }) =>
    own?.kind === 'parry'
      ? TURN.follow
      : threatened
        ? TURN.answer
        : own?.kind === 'pause'
          ? TURN.heldBack
          : TURN.uncued,
  renewal: () => TURN.renewal,
  finish: ({ own }) => (isOffensive(own) ? TURN.renewal : TURN.free),
  pause: ({ own }) => (own?.kind === 'parry' ? TURN.follow : TURN.goOn),
};

function turnOf(side: Side, told: readonly Deed[], lists: Record<Side, Deed[]>): number {
  const [mine, theirs] = [lists[side], lists[otherSide(side)]];
  const [next] = mine;
  if (!next) return Infinity;
  const [own, other] = [side, otherSide(side)].map((each) => told.findLast((deed) => deed.side === each));
  // Whatever comes before a fencer's first line is part of setting it up.
  const line = mine.findIndex(isLine);
  const setsUp =
    line > 0 &&
    mine[line]?.kind === 'line' &&
    !mine[line].when &&
    !mine.slice(0, line).some((deed) => threatens(deed) || isSeeking(deed));
  if (setsUp && !told.some(isLine)) return TURN.setUp;
  const parried = other && told.slice(told.indexOf(other)).some((deed) => deed.side === side && deed.kind === 'parry');
  const standing = {
    own,
    other,
    mine,
    theirs,
    theirsLast: other !== undefined && other === told.at(-1),
    threatened: threatens(other) && !parried,
  };
  return (TURNS[next.kind] ?? thrustTurn)(standing, next);
}

/** "Parry of the riposte" in one list speaks of the riposte in the other, and makes no second one. */
export function withoutEchoes(deeds: readonly Deed[]): Deed[] {
  const isEcho = (deed: Deed): boolean =>
    Boolean(deed.definite) &&
    deeds.some(
      (other) => other.side === deed.side && other.kind === deed.kind && other.line !== deed.line && !other.definite,
    );
  return deeds.filter((deed) => !isEcho(deed));
}

export function interleaved(deeds: readonly Deed[]): Deed[] {
  const first = deeds[0]?.side ?? 'left';
  const lists = {
    left: deeds.filter(({ side }) => side === 'left'),
    right: deeds.filter(({ side }) => side === 'right'),
  };
  const told: Deed[] = [];
  while (told.length < deeds.length) {
    const side = turnOf(first, told, lists) <= turnOf(otherSide(first), told, lists) ? first : otherSide(first);
    told.push(lists[side].shift() as Deed);
  }
  return told;
}
