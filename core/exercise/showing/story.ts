// The story of a branch for two fencers.
import { isOffensive, isSeeking, type Deed, type Lamps, type Story } from '../../account/deeds/deed.ts';
import { draftOf, type Draft } from '../../account/search/script.ts';
import { ended } from '../../account/story/ending.ts';
import { plotOf } from '../../account/story/index.ts';
import { isListed } from '../../account/story/lists.ts';
import { joinMarches } from '../../account/story/marches.ts';
import { checkPhrase } from '../../notation/index.ts';
import { otherSide, SIDES, type Side } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import type { Branch, Exercise } from '../types/exercise.ts';
import { sideOf } from '../reading/fencers.ts';
import { telling } from './account.ts';
import { hitsOf } from './hits.ts';
import { asWritten, cued, isStretched, secondStartIn, withChanges, withFinish, type StageOf } from './purpose.ts';

export interface BranchStory {
  /** The deeds as the words name them, before any is joined to another or taken apart. */
  told: readonly Deed[];
  story: Story;
  draft: Draft;
  hits: Side[];
  stageOf: StageOf;
}

export function storyOfBranch(exercise: Exercise, { cue, answer }: Branch): BranchStory {
  const { opening, roles, settings } = exercise;
  const passages = [...opening, ...(cue ? [cue] : []), ...answer];
  return telling(exercise, passages, ({ deeds: told, lamps: said, refuse, passageOf }) => {
    const stageOf: StageOf = (deed) => {
      const passage = passageOf(deed);
      return passage === cue ? 'cue' : passage && answer.includes(passage) ? 'answer' : 'opening';
    };
    const second = secondStartIn(told.filter((deed) => stageOf(deed) === 'opening'));
    if (second) refuse(second, msg('{word} follows a thrust that nothing has stopped. Start each option with "if".'));
    // A line that goes on to the other fencer's action tells the two in their order.
    const apart = told.every((deed) => deed.definite || passageOf(deed)?.side !== otherSide(deed.side));
    const listed = !answer.length && apart && isListed(told);
    const inOrder = listed
      ? told
      : cued(
          told.map((deed) => ({ ...deed, line: undefined })),
          stageOf,
        );
    const plot = plotOf(withFinish(withChanges(inOrder)), listed, refuse);
    // With no cue to stand for it, a fencer whose actions are written makes no attack besides.
    const supposed = plot.deeds.find(
      ({ kind, implied, side }) =>
        kind === 'attack' && implied && told.some((deed) => deed.side === side && isSeeking(deed)),
    );
    if (supposed && !answer.length) refuse(supposed, msg('{word} answers an attack that is not written.'));
    const stretched = plot.deeds.find((deed) => isStretched(deed, told));
    if (stretched) refuse(stretched, msg('{word} is a simple attack, but it is parried twice.'));
    const hits = hitsOf(told, plot.deeds, stageOf, {
      answerer: answer[0]?.side,
      pupil: sideOf('pupil', roles),
      listed,
    });
    for (const side of hits) {
      // A recovery after it would otherwise say that it had failed.
      const last = plot.lastOf(side, ['recover', 'retreat', 'pause']);
      if (last && isOffensive(last)) last.outcome ??= 'lands';
    }
    const meant: Lamps = Object.fromEntries(SIDES.map((side) => [side, hits.includes(side) ? 'lit' : 'unlit']));
    const lamps = { ...meant, ...said };
    const story: Story = {
      deeds: joinMarches(ended(plot, lamps)).map(asWritten),
      listed,
      lamps,
      settings,
      builds: { left: roles.left.build, right: roles.right?.build ?? {} },
      names: Object.fromEntries(SIDES.flatMap((side) => (roles[side]?.name ? [[side, roles[side].name]] : []))),
    };
    const draft = draftOf(story);
    checkPhrase(draft.phrase);
    return { told, story, draft, hits, stageOf };
  });
}
