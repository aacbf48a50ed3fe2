// The facts of time: what started before what, what was immediate, and which point landed first.
import { givesGround, isCompound, takesBlade } from '../deeds/acts.ts';
import {
  findsBlade,
  hasFailed,
  hasLanded,
  hasMissed,
  isLine,
  isOffensive,
  threatens,
  type Deed,
  type Story,
} from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import type { Fact } from './fact.ts';
import { gap, GAPS } from './gap.ts';
import type { Part } from './script.ts';
import type { Mark } from './trace.ts';
import type { Wording } from './wording.ts';

/** A deed's part, with those before it. */
interface Step {
  part: Part;
  before: readonly Part[];
  story: Story;
  say: Wording;
}

const isTheirs =
  ({ deed }: Part) =>
  (other: Part): boolean =>
    other.deed.side !== deed.side;
/** An arm that is out on ordinary steps is the start of an attack; on crossing steps it is not (t.84.3). */
const isThreat = ({ deed }: Part): boolean => (threatens(deed) || deed.arm === 'out') && deed.feet !== MOVE.crossOver;

/** The moment of a deed that the other fencer waits for, before doing what is told next. */
function cueIn({ kind, outcome }: Deed, next: Deed, earlier: Deed | undefined): [theirs: Mark, own: Mark] {
  if ((kind === 'withdraw' || kind === 'pause') && threatens(earlier))
    return ['withdrawal', isOffensive(next) ? 'arm' : 'start'];
  return [hasMissed({ kind, outcome }) && (next.kind === 'advance' || next.march) ? 'over' : 'start', 'start'];
}

/** In prose, what is told next starts later. A list says so only of what is made into another action, or after a miss. */
function follows({ part, before, story, say }: Step): Fact[] {
  const { deed } = part;
  const previous = before.at(-1);
  if (!previous || !isTheirs(part)(previous) || deed.order === 'together' || givesGround(deed)) return [];
  if (isLine(previous.deed) && deed.kind !== 'advance')
    return [gap(say.lineFirst(previous.deed, deed), [previous, 'start'], [part, 'start'], { least: GAPS.lineUp })];
  // A retreat answers a step or a thrust, and is told after whatever else it goes on under.
  if (deed.kind === 'retreat' && previous.deed.kind !== 'advance' && !threatens(previous.deed)) return [];
  if (story.listed && !deed.into && !hasFailed(previous.deed)) return [];
  const [theirs, own] = cueIn(previous.deed, deed, before.slice(0, -1).findLast(isTheirs(part))?.deed);
  return [gap(say.startsAfter(deed, previous.deed), [previous, theirs], [part, own], { least: 0 })];
}

/** A lunge in line has had its arm out all along, and a beat comes before the arm. */
function together({ part, say }: Step, rival: Part): Fact {
  const deeds = [part.deed, rival.deed] as const;
  const mark = deeds.some(({ inLine }) => inLine) || deeds.every(takesBlade) ? 'start' : 'arm';
  return gap(say.together(...deeds), [rival, mark], [part, mark], { least: -GAPS.together, most: GAPS.together });
}

/** Two thrusts that are both on their way, of which this one started second. */
function race({ part, story, say }: Step, rival: Part): Fact[] {
  const [deed, theirs] = [part.deed, rival.deed];
  const after = (least: number): Fact =>
    gap(say.startsAfter(deed, theirs), [rival, theirs.kind === 'attack' ? 'attack' : 'arm'], [part, 'arm'], { least });
  if (deed.kind === 'riposte') return theirs.kind === 'renewal' ? [after(GAPS.any)] : [];
  if (theirs.kind === 'riposte') return theirs.onForte ? [] : [after(GAPS.any)];
  // Two attacks that are only listed start together, as the notation has it.
  if (story.listed && !theirs.into && [deed, theirs].every(({ kind, order }) => kind === 'attack' && !order)) return [];
  const during = hasLanded(theirs) && !theirs.landsBefore && deed.kind !== 'renewal';
  return [
    after(GAPS.first),
    ...(during ? [gap(say.during(deed, theirs), [part, 'arm'], [rival, 'hit'], { least: GAPS.any })] : []),
  ];
}

/** A thrust against the other fencer's thrust or line that came before it. */
function againstThrust(step: Step, rival: Part): Fact[] {
  const { part, say } = step;
  const [deed, theirs] = [part.deed, rival.deed];
  if (deed.order === 'together' && isOffensive(theirs)) return [together(step, rival)];
  if (isLine(theirs)) return [gap(say.lineFirst(theirs, deed), [rival, 'line'], [part, 'arm'], { least: GAPS.line })];
  if (theirs.outcome === 'parried' || deed.inLine || deed.onForte) return [];
  const takesOver = hasFailed(theirs) && deed.kind === 'attack';
  return takesOver
    ? [gap(say.startsAfter(deed, theirs), [rival, 'over'], [part, 'arm'], { least: 0 })]
    : race(step, rival);
}

/** A thrust that follows a parry or a beat goes at once, unless it is told that it did not. */
function afterContact({ part, before, say }: Step): Fact[] {
  const { deed } = part;
  const own = before.filter((earlier) => !isTheirs(part)(earlier));
  const contact = deed.onForte
    ? before.findLast((earlier) => earlier.deed.meets === 'forte')
    : deed.kind === 'riposte'
      ? own.findLast((earlier) => earlier.deed.kind === 'parry')
      : own.at(-1);
  if (!contact || deed.march || deed.passing || !(deed.onForte || findsBlade(contact.deed))) return [];
  return [
    gap(
      say.paced(deed),
      [contact, 'contact'],
      [part, 'arm'],
      deed.pace === 'delayed' ? { least: GAPS.pause } : { most: GAPS.immediate },
    ),
  ];
}

/** The right that a miss gives is taken at once by one who attacks. One who waits, or counters the renewal, has let it go. */
export function missFacts(
  part: Part,
  before: readonly Part[],
  story: Story,
  say: Wording,
): { waits: Fact[]; takes: Fact[] } {
  const { deed } = part;
  const none = { waits: [], takes: [] };
  const missed = before.findLast((earlier) => isTheirs(part)(earlier) && hasFailed(earlier.deed));
  if (!missed || missed.deed.outcome === 'parried' || (deed.kind !== 'attack' && deed.kind !== 'counter')) return none;
  const between = story.deeds.slice(story.deeds.indexOf(missed.deed) + 1, story.deeds.indexOf(deed));
  const waited =
    deed.pace === 'delayed' ||
    between.some(({ side, kind }) => (side === deed.side ? kind === 'pause' : kind === 'renewal'));
  if (waited && deed.pace !== 'immediate')
    return { ...none, waits: [gap(say.waits(deed), [missed, 'over'], [part, 'arm'], { least: GAPS.pause })] };
  const prompt =
    deed.kind === 'attack' &&
    between.every(({ kind }) => kind === 'retreat') &&
    !deed.into &&
    !deed.march &&
    (deed.feet ?? MOVE.lunge) === MOVE.lunge;
  return prompt || deed.pace === 'immediate'
    ? { ...none, takes: [gap(say.paced(deed), [missed, 'miss'], [part, 'arm'], { most: GAPS.immediate })] }
    : none;
}

export function orderFacts(part: Part, before: readonly Part[], story: Story, say: Wording): Fact[] {
  const step = { part, before, story, say };
  const { deed } = part;
  const rival = before.findLast(
    (earlier) => isTheirs(part)(earlier) && (isThreat(earlier) || !['advance', 'retreat'].includes(earlier.deed.kind)),
  );
  const against = rival && isThreat(rival) ? rival : undefined;
  if (isOffensive(deed))
    return [
      ...follows(step),
      ...(against ? againstThrust(step, against) : []),
      ...afterContact(step),
      ...missFacts(part, before, story, say).takes,
    ];
  const late = against && isLine(deed) && !isLine(against.deed) && !hasFailed(against.deed);
  return [
    ...follows(step),
    ...(late ? [gap(say.lineLate(deed, against.deed), [against, 'arm'], [part, 'line'], { least: GAPS.line })] : []),
  ];
}

/** t.88 turns on the final of a compound action. A counterattack is ahead of it only if the account says so. */
function againstFinal(part: Part, rival: Part, { listed }: Story, say: Wording): Fact[] {
  const { deed } = part;
  if (!isCompound(rival.deed) || hasFailed(rival.deed) || hasFailed(deed) || deed.kind === 'riposte') return [];
  // t.89.5.f: a riposte that goes by feints is open to the remise.
  const ahead =
    deed.when === 'in time' ||
    (deed.kind === 'renewal' && deed.when !== 'late' && deed.pace !== 'delayed' && !deed.landsSecond);
  if (ahead) return [gap(say.inTime(deed, true), [part, 'hit'], [rival, 'final'], { least: GAPS.any })];
  const open = (listed && deed.blade !== undefined && deed.when !== 'late') || deed.landsBefore;
  return open ? [] : [gap(say.inTime(deed, false), [rival, 'final'], [part, 'hit'], { least: GAPS.any })];
}

/** These need both points to have landed, and so are looked at last. */
export function landingFacts(part: Part, parts: readonly Part[], story: Story, say: Wording): Fact[] {
  const { deed } = part;
  const thrusts = parts.filter((other) => isOffensive(other.deed) || isLine(other.deed));
  const theirs = thrusts.filter(isTheirs(part));
  const rival = theirs.at(-1);

  if (!rival || !thrusts.includes(part)) return [];
  const met = deed.kind === 'renewal' ? rival : theirs.findLast((other) => parts.indexOf(other) < parts.indexOf(part));
  const least = GAPS.any;
  return [
    ...(met && isOffensive(deed) ? againstFinal(part, met, story, say) : []),
    ...(deed.landsBefore
      ? [
          gap(say.landsBefore(deed, rival.deed), [part, 'hit'], [rival, deed.landsBefore === 'hit' ? 'hit' : 'arm'], {
            least,
          }),
        ]
      : []),
    ...(deed.landsSecond ? [gap(say.landsBefore(rival.deed, deed), [rival, 'hit'], [part, 'hit'], { least })] : []),
  ];
}
