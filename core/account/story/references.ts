// Finds the deed, among those already told, that a mention speaks of again.
import type { Side } from '../../phrase/terms.ts';
import { isCompound, stepsFirst } from '../deeds/acts.ts';
import {
  findsBlade,
  hasFailed,
  hasLanded,
  isLine,
  isOffensive,
  isSeeking,
  threatens,
  type Deed,
  type Kind,
} from '../deeds/deed.ts';
import { SUBORDINATE, type Mention } from '../reading/mention.ts';

/** Whether the other fencer's blade has dealt with it since. */
function isAnswered(deed: Deed, told: readonly Deed[]): boolean {
  const answers = (later: Deed): boolean =>
    findsBlade(later) && (later.kind === 'parry' || later.outcome === 'found' || isLine(deed));
  return told.slice(told.indexOf(deed)).some((later) => later.side !== deed.side && answers(later));
}

const ownOf = (told: readonly Deed[], side: Side): Deed[] => told.filter((deed) => deed.side === side && !deed.denied);

/** Without "the" or "their", an action is a new one unless the words only add how it ended: "attack, counter, attack misses". */
function isRetold({ traits, form, moment, joint, verbal }: Mention, same: Deed, told: readonly Deed[]): boolean {
  const placed = SUBORDINATE.includes(joint) || traits.order === 'first' || moment !== undefined;
  const bare = !traits.feet && !traits.blade && form === 'plain' && (traits.outcome ?? traits.when) !== undefined;
  if (same.outcome || same !== ownOf(told, same.side).at(-1)) return false;
  return isAnswered(same, told) ? bare && !verbal : placed || bare;
}

/** A fencer's deeds so far, as a mention might speak of them. */
interface Own {
  all: readonly Deed[];
  /** The last of the kind that is mentioned, and the last thrust. */
  same: Deed | undefined;
  thrust: Deed | undefined;
  /** The deed, if it is that fencer's last and has not ended. */
  underWay(deed: Deed | undefined): Deed | undefined;
}

type Lookup = (mention: Mention, own: Own, subordinate: boolean) => Deed | undefined;

/** The kinds that are always looked for in their own way. */
const LOOKUPS: Partial<Record<Kind, Lookup>> = {
  final: () => undefined,
  line: ({ definite }, { all, underWay }) => (definite ? all.findLast(isLine) : underWay(all.findLast(isLine))),
  extension: ({ traits }, { thrust, underWay }, subordinate) =>
    (traits.order ?? subordinate) ? underWay(thrust) : undefined,
  finish: (_, { thrust, underWay }, subordinate) => (subordinate ? underWay(thrust) : undefined),
};

/** The step of an advance-lunge, the feint of a compound attack and the attack of a feint are parts of one action. */
const wholeOf: Lookup = ({ kind, traits, definite, verbal }, { all, thrust }, subordinate) => {
  if (kind === 'advance') return (definite || subordinate) && thrust && stepsFirst(thrust) ? thrust : undefined;
  if (!subordinate || verbal) return undefined;
  if (kind === 'feint') return all.findLast(isCompound);
  return kind === 'attack' && !traits.feet && !traits.blade ? all.findLast((deed) => deed.kind === 'feint') : undefined;
};

/** To "start the attack" after one has ended is to start another, and "the lunge" may be a riposte's. */
const theAttack: Lookup = ({ traits, moment, who }, { same, thrust }, subordinate) => {
  if (same) return same.outcome && moment === 'starts' ? undefined : same;
  return thrust?.kind !== 'renewal' && (traits.feet ?? (traits.outcome && who && !subordinate)) ? thrust : undefined;
};

/** For a mention that names an action. */
export function referentOf(mention: Mention, side: Side, told: readonly Deed[]): Deed | undefined {
  const { kind, traits, definite, joint, negated, verbal } = mention;
  if (!kind || negated || traits.again || traits.another || joint === 'with') return undefined;
  const all = ownOf(told, side);
  const same = all.findLast((deed) => deed.kind === kind && (!traits.returns || deed.returns));
  const underWay: Own['underWay'] = (deed) =>
    deed && deed === all.at(-1) && !deed.outcome && !isAnswered(deed, told) ? deed : undefined;
  const own = { all, same, thrust: all.findLast(isOffensive), underWay };
  const subordinate = SUBORDINATE.includes(joint);

  const lookup = LOOKUPS[kind] ?? (!same && wholeOf(mention, own, subordinate) ? wholeOf : undefined);
  if (lookup) return lookup(mention, own, subordinate);
  const particular = definite || (subordinate && (!verbal || kind === 'advance'));
  if (!particular) return same && isRetold(mention, same, told) ? same : undefined;
  return kind === 'attack' ? theAttack(mention, own, subordinate) : same;
}

/** "Beats but misses" and "tries to parry and fails" end the attempt on the blade. "Parries and misses" ends a riposte. */
function endsAttempt(seeker: Deed, { traits: { outcome }, joint }: Mention): boolean {
  const attempted = seeker.tried ?? seeker.kind === 'search';
  return attempted || joint !== 'and' || outcome === 'fails' || (seeker.kind === 'beat' && outcome === 'misses');
}

/** A failure may be that of an attempt on the blade, or as in "right retreats, short", of the other's attack. */
function failedBefore(mention: Mention, own: Deed | undefined, told: readonly Deed[]): Deed | undefined {
  const { joint, who, carried } = mention;
  if (own && isSeeking(own) && !own.outcome && endsAttempt(own, mention)) return own;
  const theirs = told.findLast(isOffensive);
  const ofTheirs = !who && (joint !== 'and' || !carried) && (!own || own.kind === 'retreat');
  return ofTheirs && !theirs?.outcome ? theirs : undefined;
}

/** Whether a hit or a miss is this thrust's, and not that of a new one. */
function endsThrust(thrust: Deed, failure: boolean, { traits, joint, who }: Mention, told: readonly Deed[]): boolean {
  if (!(isOffensive(thrust) || isLine(thrust) || thrust.kind === 'finish' || thrust.kind === 'deceive')) return false;
  if (thrust.outcome) return hasLanded(thrust) !== failure;
  // "Right parries, but it lands anyway" is the attack's hit. After a riposte it would be a remise's.
  const through = told.at(-1)?.kind === 'parry' && (traits.anyway ?? (joint === 'but' || who === 'it'));
  return !isAnswered(thrust, told) || failure || through;
}

/** For a mention that says only how something ended or was done, such as "misses" or "to the flank". */
export function endedBy(mention: Mention, side: Side, told: readonly Deed[]): Deed | undefined {
  const { outcome, again, order } = mention.traits;
  const own = ownOf(told, side).at(-1);
  if (again) return undefined;
  if (!outcome) return order && own && !threatens(own) && !isSeeking(own) && own.kind !== 'advance' ? undefined : own;
  const failure = hasFailed({ kind: 'attack', outcome });
  const earlier = failure ? failedBefore(mention, own, told) : undefined;
  return earlier ?? (own && endsThrust(own, failure, mention, told) ? own : undefined);
}
