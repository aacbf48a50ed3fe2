// An exercise for one fencer. Nothing answers anything in it, so its actions are simply made one after another.
import { bounces } from '../../account/deeds/acts.ts';
import { isOffensive, type Deed, type Story } from '../../account/deeds/deed.ts';
import { MOVE } from '../../account/deeds/ids.ts';
import { draftOf } from '../../account/search/script.ts';
import { joinFragments } from '../../account/story/fragments.ts';
import { moveOf } from '../../moves/index.ts';
import { RANGES, USUAL_BUILD } from '../../notation/ranges.ts';
import type { Action, Phrase } from '../../phrase/phrase.ts';
import { PISTE, TICKS_PER_SECOND } from '../../phrase/terms.ts';
import { simulate } from '../../plan/planner.ts';
import { resolve } from '../../step/resolve.ts';
import type { PhraseResult } from '../../step/result.ts';
import { msg } from '../../words/message.ts';
import type { Branch, Exercise, Footwork, HeldAction, Passage, Showing } from '../types/exercise.ts';
import { telling } from './account.ts';

/** With nobody to answer, a thrust is a lunge, a riposte is the arm alone, and a parry has to be some parry. */
function unopposed(deed: Deed): Deed {
  const { kind, blade, feet, position, march, onTheSpot } = deed;
  const plain: Deed = { ...deed, line: undefined, march: undefined };
  if (march) return { ...plain, kind: 'advance', feet: feet ?? (deed.count ? undefined : MOVE.doubleAdvance) };
  if (kind === 'parry') return { ...plain, position: position ?? (blade ? undefined : 'quarte') };
  if (kind === 'pause' || (kind === 'opening' && !blade && !position && !bounces(deed)))
    return { ...plain, kind: 'opening', blade: MOVE.onGuard };
  return kind === 'finish' && !onTheSpot ? { ...plain, kind: 'attack' } : plain;
}

/** "Two lunges" has a recovery between them, so each is a deed of its own. */
const unrolled = (deed: Deed): Deed[] =>
  isOffensive(deed) && deed.path !== 'compound'
    ? Array.from({ length: deed.count ?? 1 }, (_, n) => ({ ...deed, count: undefined, again: n > 0 || deed.again }))
    : [deed];

/** An attack that names no footwork would take as many steps as it needs to reach an opponent. */
const footed = (deed: Deed): Deed =>
  deed.kind === 'attack' && !deed.onTheSpot ? { ...deed, feet: deed.feet ?? MOVE.lunge } : { ...deed, onTheSpot: true };

function actionsOf(exercise: Exercise, passages: readonly Passage[]): HeldAction[] {
  if (!passages.length) return [];
  return telling(exercise, passages, (told) => {
    const done = told.deeds
      .filter(({ denied }) => !denied)
      .map((deed) => ({ ...unopposed(deed), side: 'left' as const }));
    const deeds = joinFragments(done.flatMap(unrolled)).map(footed);
    const story: Story = { deeds, listed: false, lamps: {}, builds: { left: {}, right: {} }, settings: {}, names: {} };
    const { phrase, parts, unwritten } = draftOf(story);
    const [lost] = unwritten;
    if (lost) told.refuse(lost.deed, msg('{word} cannot be made {manner}.', { manner: lost.what }));
    const actions = phrase.left.actions.map(({ timing: _, ...action }): HeldAction => action);
    for (const { before, seconds } of told.holds) {
      const action = actions[parts.findLast(({ deed }) => deed.from < before)?.last ?? 0];
      if (action) action.held = (action.held ?? 0) + seconds;
    }
    return actions;
  });
}

/** Null unless the exercise is for one fencer. */
export function footworkOf(exercise: Exercise): Footwork | null {
  if (exercise.roles.right) return null;
  const reactions = exercise.branches.flatMap(({ signal, answer }, branch) =>
    signal === null ? [] : { branch, signal, actions: actionsOf(exercise, answer) },
  );
  return { pattern: actionsOf(exercise, exercise.opening), reactions };
}

/** In seconds: how long a fencer takes to react to a signal, and waits for it. */
const [REACTION, WAIT] = [0.25, 0.3];
/** In metres: the unseen opponent stands at the far end, and the fencer at the first of these measures that leaves room behind. */
const MEASURES = [RANGES.measure.most, 7.5, 5];
const FAR_END = PISTE.length / 2 - 2;

const isCramped = ({ events }: PhraseResult): boolean =>
  events.some(({ type }) => ['off-end', 'body-contact', 'pass', 'hit'].includes(type));

const at = (action: Action, seconds: number): Action => ({
  ...action,
  timing: { kind: 'at', amount: Math.ceil(seconds * 100) / 100, unit: 's' },
});

/** Gives a time to each action that would wait for an opponent, to the one that waits for the signal, and to any after a hold. */
export function* showAlone(exercise: Exercise, { answer }: Branch): Generator<void, Showing> {
  const pattern = actionsOf(exercise, exercise.opening);
  const written = [...pattern, ...actionsOf(exercise, answer)];
  const last = written.at(-1);
  // Something has to end a hold.
  if (last?.held) written.push({ moves: [{ id: resolve(last).feet?.finish ? MOVE.recovery : MOVE.onGuard }] });
  const actions = written.map(({ held: _, ...action }): Action => action);
  const phraseOf = (count: number, measure: number = RANGES.measure.most): Phrase => ({
    tempo: exercise.settings.tempo,
    measure,
    position: FAR_END - measure / 2,
    left: { ...USUAL_BUILD, ...exercise.roles.left.build, actions: actions.slice(0, count) },
    right: { ...USUAL_BUILD, actions: [] },
  });
  let cue: number | null = null;
  for (const [n, action] of actions.entries()) {
    const signalled = n === pattern.length && answer.length > 0;
    const waits = action.moves.some(({ id }) => !['next', 'first', 'attack', 'advance'].includes(moveOf(id).cue));
    const held = written[n - 1]?.held ?? 0;
    if (!signalled && !waits && !held) continue;
    const played = n
      ? simulate(phraseOf(n)).actions.filter(({ side, index }) => side === 'left' && index !== null)
      : [];
    const free = held + Math.max(WAIT, ...played.map(({ end }) => end / TICKS_PER_SECOND));
    actions[n] = at(action, signalled ? free + REACTION : free);
    if (signalled) cue = Math.round(free * TICKS_PER_SECOND);
    yield;
  }
  const phrases = MEASURES.map((measure) => phraseOf(actions.length, measure));
  let [phrase, result] = [phrases[0] as Phrase, simulate(phrases[0] as Phrase)];
  for (const other of phrases.slice(1)) {
    if (!isCramped(result)) break;
    yield;
    [phrase, result] = [other, simulate(other)];
  }
  const unmet = [
    ...result.omitted.map(({ id }) => msg('{name} is made with no opponent.', { name: { text: moveOf(id).names.en } })),
    ...(isCramped(result) ? [msg('The footwork keeps within the length of the piste.')] : []),
  ];
  return { phrase, cue, hits: [], unmet };
}
