// What a caller calls. In an exercise for two it is one fencer's part, and the voice gives the other's cues.
import { MOVE } from '../../account/deeds/ids.ts';
import { moveOf } from '../../moves/index.ts';
import type { Action } from '../../phrase/phrase.ts';
import { otherSide, SIDES, type Side } from '../../phrase/terms.ts';
import type { Branch, Exercise, Footwork } from '../types/exercise.ts';
import { footworkOf } from './alone.ts';
import { storyOfBranch } from './story.ts';

const KEEP_DISTANCE: Action = { moves: [{ id: MOVE.matching }] };

const keepsDistance = ({ moves }: Action): boolean => moves.some(({ id }) => id === MOVE.matching);
const isStep = ({ moves }: Action): boolean => moves.some(({ id }) => id !== MOVE.onGuard && moveOf(id).feet);

/** Each fencer's actions in the phrase that shows a branch: those of the opening, and the rest. */
function scriptsOf(exercise: Exercise, branch: Branch): Record<Side, [Action[], Action[]]> {
  const { draft, stageOf } = storyOfBranch(exercise, branch);
  const scriptOf = (side: Side): [Action[], Action[]] => {
    const { actions } = draft.phrase[side];
    const first = draft.parts.find(({ deed }) => deed.side === side && stageOf(deed) !== 'opening')?.first;
    // Ground is given while the other comes on, so before the cue, though it may be written with the answer.
    const cut = Math.max(first ?? actions.length, actions.slice(0, -1).findLastIndex(keepsDistance) + 1);
    return [actions.slice(0, cut), actions.slice(cut)];
  };
  return { left: scriptOf('left'), right: scriptOf('right') };
}

/** The pupil, or whoever is given the first cue, or whoever keeps the distance, or else the second to be named. */
function calledSideOf(exercise: Exercise): Side {
  const { roles, branches } = exercise;
  const cues = branches.flatMap(({ cue }) => (cue?.words ? cue.side : []));
  const leader = SIDES.find((side) => roles[side]?.part === 'coach') ?? cues.find((side) => side !== 'both');
  if (leader) return otherSide(leader);
  const { left, right } = scriptsOf(exercise, branches[0]!);
  return left[0].some(keepsDistance) && !right[0].some(keepsDistance) ? 'left' : 'right';
}

/** The fencer who is called to, and what they do. One who is given no opening of their own follows the other's steps. */
export function calledPartOf(exercise: Exercise): Footwork & { side: Side } {
  const alone = footworkOf(exercise);
  if (alone) return { ...alone, side: 'left' };
  const side = calledSideOf(exercise);
  const reactions = exercise.branches.map((each, branch) => {
    const { cue, signal, heading } = each;
    const scripts = scriptsOf(exercise, each);
    const [[own, actions], [theirs]] = [scripts[side], scripts[otherSide(side)]];
    const lead = !own.length && theirs.some(isStep) ? [KEEP_DISTANCE] : own;
    const isGiven = Boolean(cue?.words) && cue?.side !== side;
    return { branch, lead, signal: signal ?? (isGiven ? heading : ''), actions };
  });
  return { side, pattern: [], reactions };
}
