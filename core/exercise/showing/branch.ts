// Searches for the phrase that shows a branch, and finds the moment of its cue.
import { isSeeking, threatens, type Deed, type Story } from '../../account/deeds/deed.ts';
import { MOVE } from '../../account/deeds/ids.ts';
import { sayingsOf, type Fact } from '../../account/search/fact.ts';
import { factsOf } from '../../account/search/facts.ts';
import { gap } from '../../account/search/gap.ts';
import type { Part } from '../../account/search/script.ts';
import { search } from '../../account/search/search.ts';
import type { Trace } from '../../account/search/trace.ts';
import { Wording } from '../../account/search/wording.ts';
import { formatPhrase, parsePhrase } from '../../notation/index.ts';
import type { Side } from '../../phrase/terms.ts';
import type { Branch, Exercise, Showing } from '../types/exercise.ts';
import { showAlone } from './alone.ts';
import type { Stage } from './purpose.ts';
import { storyOfBranch, type BranchStory } from './story.ts';

/** In tempi: how long an action must have been under way to be glimpsed, and to be seen for what it is. */
const [GLIMPSED, SEEN] = [0.3, 0.45];
/** In tempi: how long a step or an engagement takes. */
const STEP = 1;

const feintsWithFeet = ({ kind, feet }: Deed): boolean => kind === 'feint' && feet === MOVE.shortLunge;

/** In a lesson, each fencer lets the other's engagement, invitation or step be made before going on. */
function turnFacts({ story, draft: { parts }, stageOf }: BranchStory): Fact[] {
  const say = new Wording(story.names);
  return parts.flatMap((part, n) => {
    const before = parts[n - 1];
    if (!before || before.deed.side === part.deed.side || part.deed.order === 'together' || story.listed) return [];
    const [deed, theirs] = [part.deed, before.deed];
    const evades = isSeeking(theirs) && theirs.outcome === 'unfound';
    if ((threatens(theirs) && !feintsWithFeet(theirs)) || theirs.march || theirs.kind === 'parry' || evades) return [];
    const answers = deed.kind === 'retreat' || deed.into;
    if (answers && stageOf(deed) !== 'answer') return [];
    return [
      gap(say.startsAfter(deed, theirs), [before, 'start'], [part, 'start'], {
        least: theirs.kind === 'engage' || feintsWithFeet(theirs) ? STEP : SEEN,
      }),
    ];
  });
}

/** The answer waits until the opening has been made and the cue could be seen. A feint that draws the cue cannot. */
function cueFacts({ story, draft: { parts }, stageOf }: BranchStory): Fact[] {
  const say = new Wording(story.names);
  const at = parts.findIndex(({ deed }) => stageOf(deed) === 'answer' && !deed.implied);
  const [before, answer] = [parts[at - 1], parts[at]];
  if (!before || !answer || parts.slice(at).some(({ deed }) => stageOf(deed) === 'cue')) return [];
  const own = before.deed.side === answer.deed.side;
  const waits = own ? before.deed.kind === 'advance' && !before.deed.march : answer.deed.kind === 'parry';
  const least = own ? STEP * (before.deed.count ?? 1) : GLIMPSED;
  return waits ? [gap(say.startsAfter(answer.deed, before.deed), [before, 'start'], [answer, 'start'], { least })] : [];
}

function cueOf({ draft: { parts }, stageOf, hits }: BranchStory, { of, tempo, result }: Trace): number {
  const told = (stage: Stage): Part[] => parts.filter(({ deed }) => stageOf(deed) === stage && !deed.implied);
  const [given, answer] = [told('cue').at(-1), told('answer')[0]].map((part) => part && of(part));
  const opened = Math.max(0, ...told('opening').map((part) => of(part).start ?? 0)) + STEP * tempo;
  const seen = given?.start === undefined ? undefined : given.start + (answer || hits.length ? GLIMPSED : STEP) * tempo;
  const landed = result.events.find(({ type }) => type === 'hit')?.tick ?? Infinity;
  const tick = Math.max(seen ?? 0, answer?.start ?? seen ?? opened);
  return Math.max(0, Math.round(Math.min(tick, landed - GLIMPSED * tempo, result.ticks)));
}

/** The search may not change a guard for one branch, since that would give the cue away. */
function withGuards({ story, draft: { phrase } }: BranchStory): Story {
  const buildOf = (side: Side) => ({ ...story.builds[side], guard: phrase[side].guard });
  return { ...story, builds: { left: buildOf('left'), right: buildOf('right') } };
}

/** Yields after each phrase that it plays, so that a page can go on between them. */
export function* searchBranch(exercise: Exercise, index: number): Generator<void, Showing> {
  const branch = exercise.branches[index] as Branch;
  if (!exercise.roles.right) return yield* showAlone(exercise, branch);
  const told = storyOfBranch(exercise, branch);
  const { draft, hits } = told;
  const story = exercise.branches.length > 1 ? withGuards(told) : told.story;
  const facts = factsOf(story, draft);
  const staged = yield* search(story, draft, [...turnFacts(told), ...cueFacts(told), ...facts]);
  // What the branch says comes before how a lesson is best shown.
  const isShown = staged.unmet.every((fact) => !facts.includes(fact));
  const { trace, unmet } = isShown ? { ...staged, unmet: [] } : yield* search(story, draft, facts);
  return {
    phrase: parsePhrase(formatPhrase(trace.phrase)),
    cue: branch.answer.length ? cueOf(told, trace) : null,
    hits,
    unmet: sayingsOf(unmet),
  };
}

export function showBranch(exercise: Exercise, index: number): Showing {
  const steps = searchBranch(exercise, index);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
