// Where the fencers stand at the start, and how their blades lie.
import { SPREAD } from '../body/footwork.ts';
import { reachesOf } from '../body/reach.ts';
import { sizeOf } from '../body/rig.ts';
import { pelvisAhead } from '../body/stance.ts';
import { BLADE_POSITIONS } from '../moves/positions.ts';
import { FLECHE, STEP_GAINS } from '../moves/steps.ts';
import { otherSide, SIDES, TEMPO_SECONDS, type MeasureBand, type Side } from '../phrase/terms.ts';
import type { ResolvedAction } from '../step/resolve.ts';
import type { Phrase } from '../phrase/phrase.ts';
import { measureOf } from '../sense/pose.ts';
import { Stepper, type Setup } from '../step/stepper.ts';
import { changesSide, linesOf } from '../tactics/lines.ts';

/** Where each band is entered, from the mean reaches: this much inside its far edge, or beyond the last. From advance-lunge, a plain advance and then a lunge must land too. */
const BAND_MARGIN = { close: -0.12, lunge: -0.15, 'advance-lunge': -0.45, out: 0.25 } as const;
/** Past this measure the blades are apart, and lie as the guards leave them. */
const BLADES_APART = 2.75;

export function metresOf(phrase: Phrase, measure: MeasureBand | number): number {
  if (typeof measure === 'number') return measure;
  const { extend, lunge, advanceLunge } = reachesOf(
    sizeOf((phrase.left.height + phrase.right.height) / 2),
    STEP_GAINS,
    FLECHE.spread,
  );
  return (measure === 'close' ? extend : measure === 'lunge' ? lunge : advanceLunge) + BAND_MARGIN[measure];
}

/** The setup for two fencers whose pelvises stand `apart` metres apart. */
export function setupAt(phrase: Phrase, apart: number, engaged?: Setup['engaged']): Setup {
  const behind = (side: Side): number => apart / 2 + pelvisAhead(SPREAD.guard) * sizeOf(phrase[side].height);
  const middle = phrase.position ?? 0;
  return {
    tempo: phrase.tempo ?? TEMPO_SECONDS.usual,
    fencers: { left: { ...phrase.left }, right: { ...phrase.right } },
    heels: { left: middle - behind('left'), right: middle + behind('right') },
    engaged,
    clock: phrase.clock,
  };
}

/** How far apart the pelvises stand at a measure, which is the mean of the two fencers'. */
export function apartFor(phrase: Phrase, measure: number): number {
  const { left, right } = new Stepper(setupAt({ ...phrase, position: 0 }, 3), { rehearsal: true });
  return 3 + measure - (measureOf(left) + measureOf(right)) / 2;
}

/** The action whose thrust sets the measure: a composite's is that of its first part. */
export const setsMeasure = ({ thrust, cue }: ResolvedAction): boolean =>
  Boolean(thrust) && thrust?.ends !== 'line' && cue !== 'parried';

/** The blades start so that the first thrust's opening movement is the one that its name says. */
export function engagementFor(
  phrase: Phrase,
  actions: Record<Side, ResolvedAction[]>,
  first: Side[],
  measure: number,
): Setup['engaged'] {
  if (measure > BLADES_APART && phrase.measure !== undefined) return undefined;
  const wishes = first.flatMap((side) => {
    const resolved = actions[side].find(({ blade }) => blade.length);
    const [opening] = resolved?.blade ?? [];
    if (opening?.kind === 'take') return [{ side, line: 'inside' as const }];
    if (!resolved || opening?.kind !== 'thrust' || !opening.movements[0]) return [];
    const closed = BLADE_POSITIONS[phrase[otherSide(side)].guard].side;
    const line = linesOf(opening, resolved.action.target ?? opening.target, -1, closed)[0]?.side ?? -1;
    return [
      {
        side,
        line: (changesSide(opening.movements[0]) ? -line : line) > 0 ? ('outside' as const) : ('inside' as const),
      },
    ];
  });
  // Where both attack at once and want it differently, neither gets what they want.
  const agreed =
    wishes.length < SIDES.length || (wishes[0]?.line === wishes[1]?.line) === (phrase.left.hand === phrase.right.hand);
  return agreed ? wishes[0] : undefined;
}
