// What sets a branch apart from an account: its cue is given for the answer's sake.
import { feintsOf, isCircular, isCompound } from '../../account/deeds/acts.ts';
import { isLine, isOffensive, isSeeking, threatens, type Deed, type Kind } from '../../account/deeds/deed.ts';
import { MOVE } from '../../account/deeds/ids.ts';
import { joinFragments } from '../../account/story/fragments.ts';
import { gatherMarches } from '../../account/story/marches.ts';
import { otherSide, type Position } from '../../phrase/terms.ts';

export type Stage = 'opening' | 'cue' | 'answer';
export type StageOf = (deed: Deed) => Stage;

const DIRECT: readonly (string | undefined)[] = [undefined, MOVE.straightThrust, MOVE.riposte, MOVE.glideRiposte];

const FEINTED: readonly (string | undefined)[] = [MOVE.disengage, MOVE.cutOver];

const ON_THE_WAY: readonly Kind[] = ['advance', 'opening', 'withdraw'];

const ANSWERS: readonly Kind[] = ['parry', 'retreat', 'counter', 'riposte', 'renewal', 'beat', 'take', 'derobe'];

export const isDone = ({ denied }: Deed): boolean => !denied;
export const usesBlade = ({ kind }: Deed): boolean => !['advance', 'retreat', 'recover', 'pause'].includes(kind);
const isFeint = (deed: Deed | undefined): boolean => deed?.kind === 'feint' || deed?.kind === 'extension';

/** Whether it can go round a parry. */
const deceives = (deed: Deed): boolean =>
  (deed.kind === 'attack' || (deed.kind === 'riposte' && !deed.returns)) &&
  (isCompound(deed) || deed.path === 'indirect' || deed.pace === 'delayed' || !DIRECT.includes(deed.blade));

/** A parry that is given as a cue is drawn by the thrust that deceives it, whose first movement may be the opening's feint. */
function drawParries(deeds: Deed[], parries: readonly Deed[], answer: Deed, before: Deed | undefined): void {
  const circled = answer.blade === MOVE.counterDisengage && parries.some(isCircular);
  if (before && isFeint(before) && circled) answer.blade = MOVE.double;
  if (before && threatens(before) && !(isFeint(before) && isCompound(answer))) return;
  for (const parry of parries) parry.outcome = 'unfound';
  deeds.splice(deeds.indexOf(answer), 1);
  if (before && isFeint(before)) {
    if (before.feet === MOVE.advance && (answer.feet ?? MOVE.lunge) === MOVE.lunge) answer.feet = MOVE.advanceLunge;
    deeds.splice(deeds.indexOf(before), 1, answer);
  } else deeds.splice(deeds.indexOf(parries[0] as Deed), 0, answer);
}

/** A held line would evade the parry as it did the search, so a dérobement that is parried is one that goes on to thrust. */
function derobeIntoParry(deeds: Deed[], derobement: Deed, before: readonly Deed[]): void {
  const { side, from, to } = derobement;
  // The attack that the search was to open is never made.
  const unmade = before.filter((deed) => deed.kind === 'attack' && !deed.outcome);
  for (const attack of unmade) deeds.splice(deeds.indexOf(attack), 1);
  const search = before.findLast((deed) => usesBlade(deed) && !unmade.includes(deed));
  if (search && isSeeking(search)) search.outcome = 'unfound';
  else deeds.splice(deeds.indexOf(derobement), 0, { kind: 'search', side: otherSide(side), from, to });
  Object.assign(derobement, { kind: 'attack', path: 'indirect', blade: undefined });
}

/** The first engagement sets the guards, so one that is told later in another line is a change. */
export function withChanges(told: readonly Deed[]): Deed[] {
  let line: Position | undefined;
  return told.map((deed) => {
    if (deed.kind !== 'engage' || !deed.position) return deed;
    const changes = (line ?? deed.position) !== deed.position;
    line = deed.position;
    return changes ? { ...deed, blade: MOVE.changeOfEngagement } : deed;
  });
}

/** A counterattack on plain steps is made into them, and not into an attack that nobody told of. */
function meetsSteps(deed: Deed, deeds: readonly Deed[]): boolean {
  const theirs = deeds.filter((each) => each.side !== deed.side && isDone(each));
  const stepped = theirs.some((each) => each.kind === 'advance' && deeds.indexOf(each) < deeds.indexOf(deed));
  const attacks = theirs.some(
    ({ kind, march, unnamed }) => march ?? ((kind === 'attack' && !unnamed) || kind === 'finish'),
  );
  return deed.kind === 'counter' && deed.feet !== MOVE.retreat && stepped && !attacks;
}

/** Parries that are told last, with no riposte, are those that a compound attack is there to go round. */
function withLastDeceived(deeds: Deed[]): Deed[] {
  const at = deeds.findLastIndex(({ kind }) => kind !== 'parry');
  const [thrust, parries] = [deeds[at], deeds.slice(at + 1)];
  if (thrust && !thrust.outcome && parries.length <= feintsOf(thrust))
    for (const parry of parries) if (parry.side !== thrust.side) parry.outcome ??= 'unfound';
  return deeds;
}

/**
 * A thrust of the opening that the answer goes on from was never made whole. With no lunge it was the feint of the
 * answer, and under a parry it is the first movement of the answer's compound attack.
 */
function withOneThrust(deeds: Deed[], stageOf: StageOf): Deed[] {
  const answer = deeds.find((deed) => stageOf(deed) === 'answer' && isDone(deed) && usesBlade(deed));
  const at = deeds.findLastIndex(
    (deed) => deed.side === answer?.side && stageOf(deed) === 'opening' && usesBlade(deed),
  );
  const first = deeds[at];
  if (!answer || first?.kind !== 'attack' || first.outcome || !isDone(first) || answer.again || answer.unnamed)
    return deeds;
  const between = deeds.slice(at + 1, deeds.indexOf(answer));
  const goesOn =
    ['attack', 'deceive', 'finish'].includes(answer.kind) && !between.some(({ kind }) => kind === 'recover');
  const lunged = first.feet !== undefined && first.feet !== MOVE.advance;
  const drawn = between.length > 0 && between.every(({ kind, outcome }) => kind === 'parry' && !outcome);
  if (!goesOn || between.some(isOffensive)) return deeds;
  if (!lunged && FEINTED.includes(first.blade))
    return deeds.with(at, { ...first, kind: 'feint', blade: first.blade === MOVE.cutOver ? first.blade : undefined });
  if (drawn && isCompound(answer) && !isCompound(first))
    return deeds.toSpliced(at, 1).map((deed) => (deed === answer ? { ...deed, feet: deed.feet ?? first.feet } : deed));
  return deeds;
}

/** A step that follows a feint carries it, or else the arm would come back between the two. */
function carryingFeint(deed: Deed, n: number, deeds: readonly Deed[]): Deed {
  const before = deeds[n - 1];
  const carries = deed.kind === 'advance' && !deed.count && before?.kind === 'feint' && before.side === deed.side;
  return carries && !before.feet ? { ...deed, joined: true } : deed;
}

/** A cue is given on the opening, so it cannot answer a thrust that is still to come. */
export function cued(told: readonly Deed[], stageOf: StageOf): Deed[] {
  const gathered = gatherMarches(told);
  const opens = (deed: Deed): boolean => stageOf(deed) === 'opening';
  const staged = [...joinFragments(gathered.filter(opens)), ...gathered.filter((deed) => !opens(deed))];
  const deeds = joinFragments(withOneThrust(staged, stageOf).map(carryingFeint)).map((deed) => ({ ...deed }));
  const cues = deeds.filter((deed) => stageOf(deed) === 'cue' && isDone(deed));
  const cue = cues.at(-1);
  for (const deed of deeds) if (meetsSteps(deed, deeds)) deed.into ??= 'preparation';
  if (!cue) return withLastDeceived(deeds);
  const theirs = (deed: Deed): boolean => deed.side !== cue.side && isDone(deed);
  const before = deeds.slice(0, deeds.indexOf(cue)).filter(theirs);
  const [answer] = deeds.slice(deeds.indexOf(cue)).filter(theirs).filter(usesBlade);
  if (cue.kind === 'counter' && before.length && !before.some(isOffensive)) cue.into ??= 'preparation';
  // One who stays still with the point in line keeps it there.
  if (!answer && isLine(before.findLast(usesBlade)))
    return deeds.filter((deed) => !(theirs(deed) && deed.kind === 'pause'));
  if (cue.kind === 'derobe' && answer?.kind === 'parry') derobeIntoParry(deeds, cue, before);
  const parries = cues.slice(cues.findLastIndex(({ kind, outcome }) => kind !== 'parry' || outcome) + 1);
  if (parries.length && answer && deceives(answer)) drawParries(deeds, parries, answer, before.findLast(usesBlade));
  return deeds;
}

/** A thrust that follows one's own unanswered thrust on a later line starts afresh: the lines are options, and no phrase. */
export function secondStartIn(opening: readonly Deed[]): Deed | undefined {
  const deeds = joinFragments(opening).filter(isDone);
  return deeds.find((deed, n) => {
    const at = deeds.slice(0, n).findLastIndex((each) => each.side === deed.side && isOffensive(each));
    const [first, between] = [deeds[at], deeds.slice(at + 1, n)];
    const ended = between.some(({ side, kind }) => (side === deed.side ? kind === 'recover' : ANSWERS.includes(kind)));
    const fresh = (deed.kind === 'attack' || deed.kind === 'riposte') && !(deed.again ?? deed.returns ?? deed.unnamed);
    const unopposed = first && !first.outcome && first.blade !== MOVE.falseAttack && first.feet !== MOVE.shortLunge;
    return fresh && unopposed && first.line !== deed.line && !ended && between.some(({ side }) => side !== deed.side);
  });
}

/** A march, a bent arm or a search that is answered is one that would have gone on to its thrust. */
export function withFinish(told: readonly Deed[]): Deed[] {
  const derobed = told.findLast(({ kind }) => kind === 'derobe');
  const begun = told.findLast(({ kind, march, side, into }) =>
    derobed ? side !== derobed.side : (kind === 'advance' && march) || (kind === 'withdraw' && into === 'action'),
  );
  if (!begun) return [...told];
  const { side, from, to } = begun;
  const later = told.slice(told.indexOf(begun) + 1).filter(isDone);
  const unfinished = !isOffensive(begun) && later.every((deed) => deed.side !== side || ON_THE_WAY.includes(deed.kind));
  const met = told.some((deed) => deed.side !== side && (isLine(deed) || (isOffensive(deed) && later.includes(deed))));
  return unfinished && met ? [...told, { kind: 'finish', side, from, to }] : [...told];
}

/** A thrust that is written plain stays plain: the search may not make a disengage of it. One to the back is a flick. */
export function asWritten(deed: Deed): Deed {
  const { kind, feet, blade, path, implied, unnamed, target } = deed;
  const named = (kind === 'attack' && feet !== undefined) || (kind === 'riposte' && !unnamed);
  return named && !(blade ?? path ?? implied) && target !== 'back' && target !== 'shoulder'
    ? { ...deed, path: 'direct' }
    : deed;
}

/** An account explains two parries by a feint, but a lunge that is written with none has none. */
export const isStretched = ({ path, feet, side, from }: Deed, told: readonly Deed[]): boolean =>
  path === 'compound' &&
  feet !== undefined &&
  told.some((deed) => deed.from === from && deed.feet === feet) &&
  !told.some((deed) => deed.side === side && (isFeint(deed) || isCompound(deed)));
