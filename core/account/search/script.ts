// Writes a story's deeds as the plainest actions of the notation, with no timing that was not told.
import { moveOf } from '../../moves/index.ts';
import { canJoin } from '../../notation/action.ts';
import { USUAL_BUILD, USUAL_SHIFT } from '../../notation/ranges.ts';
import type { Action, MoveChoice, Phrase, Script, Timing } from '../../phrase/phrase.ts';
import type { Position, Side, Target } from '../../phrase/terms.ts';
import { termOf } from '../../notation/french.ts';
import { msg, type Message } from '../../words/message.ts';
import { bounces, isCircular, isCompound } from '../deeds/acts.ts';
import { isOffensive, isSeeking, type Deed, type Story } from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import { isRegion } from '../deeds/traits.ts';
import { bladeOf, feetOf, LINE_OF, marchOf, positionOf } from './moves.ts';

/** Where a deed's actions stand in its fencer's script. */
export interface Part {
  deed: Deed;
  first: number;
  last: number;
}

export interface Draft {
  phrase: Phrase;
  /** In the story's order. A deed that needs no action, such as a denial, has none. */
  parts: Part[];
  /** What the story says of a deed that its action cannot be given. */
  unwritten: { deed: Deed; what: Message }[];
}

/** A riposte that is held back starts this long after its parry, which is past the tempo that t.86 allows. */
const HELD_BACK: Timing = { kind: 'after', amount: 1.5, unit: 'T' };

/** A retreat waits for the other's step, so those that open a phrase are given their times: the first, and each next. */
const OPENING_STEPS = { first: 300, each: 350 } as const;
const stepTime = (n: number): Timing => ({
  kind: 'at',
  amount: OPENING_STEPS.first + n * OPENING_STEPS.each,
  unit: 'ms',
});

const CARRIAGES: Partial<Record<NonNullable<Deed['arm']>, string>> = {
  bent: 'hand back',
  high: 'high point',
  absent: 'absent blade',
};

/** How the blade is carried in a march, and how many steps it has. */
function marchVariants({ arm, steps }: Deed): string[] {
  const counted = Object.entries(moveOf(MOVE.march).variants).find(([, { dials }]) => steps && dials?.steps === steps);
  return [arm && CARRIAGES[arm], counted?.[0]].filter((key) => key !== undefined);
}

/** The variants that the words call for. */
function variantsOf(deed: Deed): string[] {
  const { kind, outcome, arm, meets, evaded, blade, march, held } = deed;
  const thrust = isOffensive(deed);
  const called: Record<string, unknown> = {
    'weak blade': outcome === 'weak',
    'no contact': outcome === 'unfound' && kind !== 'parry' && !evaded,
    'stray point': outcome === 'wide',
    forte: meets === 'forte' && kind !== 'parry' && kind !== 'riposte',
    faible: meets === 'foible' && kind !== 'parry' && kind !== 'take' && (!thrust || blade === MOVE.beatAttack),
    'bent arm': thrust && arm === 'bent' && !march,
    'arm drawn back': kind === 'withdraw' || (kind === 'advance' && arm === 'bent' && held),
    'high point': kind === 'advance' && arm === 'high',
    'opening only': blade === MOVE.invitation,
  };
  return [
    ...new Set([
      ...(deed.variants ?? []),
      ...(march ? marchVariants(deed) : []),
      ...Object.keys(called).filter((key) => called[key]),
    ]),
  ];
}

function timingOf({ timing, kind, when, pace, outcome }: Deed): Timing | undefined {
  if (timing) return timing;
  if (pace === 'delayed' && (kind === 'riposte' || kind === 'renewal')) return HELD_BACK;
  const shifted = when === 'early' || (when === 'late' && outcome !== 'found');
  return kind === 'parry' && shifted ? { kind: when, ...USUAL_SHIFT } : undefined;
}

/** An off-target hit goes to the leg if nothing says where, since a leg keeps stiller than an arm. A line there would be none. */
function targetOf({ target, position, outcome, kind }: Deed): Target | undefined {
  const line = position && kind !== 'line' ? LINE_OF[position] : undefined;
  return target ?? line ?? (outcome === 'off-target' && kind !== 'line' ? 'leg' : undefined);
}

/** A plain thrust goes to the line of the simple parry that meets it. Against quarte, an attack goes there unasked. */
function aimed(deed: Deed, next: Deed | undefined): Deed {
  if (deed.outcome !== 'parried' || deed.position || isCompound(deed) || next?.kind !== 'parry' || isCircular(next))
    return deed;
  const position = next.position ?? (next.blade ? positionOf({ moves: [{ id: next.blade }] }) : undefined);
  if (!position || (position === 'quarte' && deed.kind === 'attack')) return deed;
  // "Low" leaves the side open, and the parry tells it.
  return LINE_OF[position].includes(deed.target ?? '') ? { ...deed, position, target: undefined } : deed;
}

/** A pause before a riposte or a renewal is that action's timing, and one who has not moved need not stop. */
function needsAction(deed: Deed, own: readonly Deed[]): boolean {
  if (deed.denied || (deed.kind === 'opening' && !deed.blade && !bounces(deed))) return false;
  if (deed.kind !== 'pause') return true;
  const [before, after] = [own[own.indexOf(deed) - 1], own[own.indexOf(deed) + 1]];
  return after ? Boolean(before) && after.kind !== 'riposte' && after.kind !== 'renewal' : before?.kind === 'advance';
}

function actionOf(deed: Deed, ids: readonly string[], unwritten: Draft['unwritten']): Action {
  const moves: MoveChoice[] = ids.map((id) => ({ id }));
  for (const key of variantsOf(deed)) {
    const owner = moves.findLast(({ id }) => key in moveOf(id).variants);
    if (owner) (owner.variants ??= []).push(key);
    else unwritten.push({ deed, what: msg('with “{variant}”', { variant: termOf(key) }) });
  }
  if (deed.path === 'circular' && !isCircular({ kind: deed.kind, blade: ids.at(-1) }))
    unwritten.push({ deed, what: msg('in a circle') });
  const target = targetOf(deed);
  if (ids.some((id) => moveOf(id).thrusts))
    return { moves, ...(target && { target }), ...(deed.onTheSpot && !deed.feet && { onTheSpot: true }) };
  if (deed.target && isRegion(deed.target))
    unwritten.push({ deed, what: msg('to the {target}', { target: termOf(deed.target) }) });
  return { moves };
}

function actionsOf(deed: Deed, before: Deed | undefined, unwritten: Draft['unwritten']): Action[] {
  if (deed.march) return [{ ...actionOf(deed, marchOf(deed), unwritten), ...(deed.timing && { timing: deed.timing }) }];
  const blade = bladeOf(deed, before);
  const feet = feetOf(deed, blade);
  // A move of the whole body joins no footwork, so a step comes before it.
  const whole = blade && feet && !canJoin(moveOf(feet), moveOf(blade));
  const steps = whole && !moveOf(feet).thrusts ? [{ moves: [{ id: feet }] }] : [];
  const ids = [whole ? undefined : feet, blade].filter((id) => id !== undefined);
  const action = actionOf(deed, ids.length ? ids : [MOVE.straightThrust], unwritten);
  const timing = timingOf(deed);
  const repeats = Array.from({ length: isCompound(deed) ? 0 : (deed.count ?? 1) - 1 }, () => action);
  return [...steps, { ...action, ...(timing && { timing }) }, ...repeats];
}

/** The line of the first engagement, beat or take is the guard from which both start. */
export function guardOf({ deeds, builds }: Story, side: Side): Position | undefined {
  const lineOf = (deed: Deed): Position | undefined =>
    deed.engages ?? (isSeeking(deed) && deed.kind !== 'parry' ? deed.position : undefined);
  const taken = deeds.find((deed) => deed.side === side && deed.kind === 'opening' && !deed.blade)?.position;
  return builds[side].guard ?? taken ?? deeds.map(lineOf).find(Boolean);
}

export function draftOf(story: Story): Draft {
  const { deeds, settings } = story;
  const scriptOf = (side: Side): Script => ({
    ...USUAL_BUILD,
    ...story.builds[side],
    guard: guardOf(story, side) ?? USUAL_BUILD.guard,
    actions: [],
  });
  const draft: Draft = {
    phrase: { ...settings, left: scriptOf('left'), right: scriptOf('right') },
    parts: [],
    unwritten: [],
  };
  const done = deeds.filter(({ denied }) => !denied);
  const own = { left: done.filter(({ side }) => side === 'left'), right: done.filter(({ side }) => side === 'right') };
  for (const [n, deed] of done.entries()) {
    if (!needsAction(deed, own[deed.side])) continue;
    const { actions } = draft.phrase[deed.side];
    const first = actions.length;
    // A march is written with its finish, which is the same fencer's next deed.
    if (deed.kind === 'advance' && deed.march) {
      draft.parts.push({ deed, first, last: first });
      continue;
    }
    const written = actionsOf(aimed(deed, done[n + 1]), done[n - 1], draft.unwritten);
    const unprompted =
      deed.kind === 'retreat' &&
      !deed.timing &&
      done.slice(0, n).every(({ kind }) => kind === 'retreat' || kind === 'opening');
    actions.push(...written.map((action, k) => (unprompted ? { ...action, timing: stepTime(first + k) } : action)));
    draft.parts.push({ deed, first, last: actions.length - 1 });
  }
  return draft;
}
