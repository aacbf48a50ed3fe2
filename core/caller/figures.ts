// What each step takes of the floor and of the clock. It is measured by playing the step, so it cannot differ from the demo.
import type { HeldAction } from '../exercise/index.ts';
import type { Action } from '../phrase/phrase.ts';
import { TICKS_PER_SECOND } from '../phrase/terms.ts';
import { simulate } from '../plan/planner.ts';
import { RANGES, USUAL_BUILD } from '../notation/ranges.ts';
import { blankFrame } from '../step/frame.ts';
import { resolve } from '../step/resolve.ts';
import type { PhraseResult } from '../step/result.ts';

export interface Fencer {
  /** Metres. */
  height: number;
  /** Seconds in one tempo. */
  tempo: number;
  /** With a foil in hand, its point needs room too. */
  armed: boolean;
}

/** Metres from where the rear heel starts: where it ends, and the furthest that any part goes behind and ahead. */
export interface Ground {
  travel: number;
  behind: number;
  ahead: number;
}

export interface Step {
  action: Action;
  seconds: number;
}

/** The calls that take a fencer from guard to guard: one step, or a lunge with what leads to it and its recovery. */
export interface Figure extends Ground {
  steps: readonly Step[];
}

export const actionOf = (id: string): Action => ({ moves: [{ id }] });

const LUNGE = { id: 'FW04' };
const ON_GUARD = actionOf('FW01');
const RECOVER = actionOf('FW05');

/** One ground after another. */
export const joined = (grounds: readonly Ground[]): Ground =>
  grounds.reduce(
    (sum, { travel, behind, ahead }) => ({
      travel: sum.travel + travel,
      behind: Math.max(sum.behind, behind - sum.travel),
      ahead: Math.max(sum.ahead, ahead + sum.travel),
    }),
    { travel: 0, behind: 0, ahead: 0 },
  );

/** The other fencer stands as far off as a phrase allows. The first action has a time, since no cue will come for it. */
function playedAlone([first, ...rest]: readonly Action[], { height, tempo }: Fencer): PhraseResult {
  const actions = first ? [{ ...first, timing: { kind: 'at', amount: 1, unit: 'T' } as const }, ...rest] : [];
  const [left, right] = [
    { ...USUAL_BUILD, height, actions },
    { ...USUAL_BUILD, actions: [] },
  ];
  return simulate({ measure: RANGES.measure.most, tempo, left, right });
}

function groundOf(result: PhraseResult, armed: boolean): Ground {
  const frame = blankFrame();
  const start = result.frame(0, frame).left.points.rearHeel[0];
  const ground = { travel: 0, behind: 0, ahead: 0 };
  for (let tick = 0; tick <= result.ticks; tick++) {
    const { points, blade } = result.frame(tick, frame).left;
    for (const [x] of [...Object.values(points), ...(armed ? blade : [])]) {
      ground.behind = Math.max(ground.behind, start - x);
      ground.ahead = Math.max(ground.ahead, x - start);
    }
    ground.travel = points.rearHeel[0] - start;
  }
  return ground;
}

function secondsOf({ actions }: PhraseResult, index: number): number {
  const own = actions.filter((action) => action.index === index);
  const ticks = Math.max(0, ...own.map(({ end }) => end - Math.min(...own.map(({ start }) => start))));
  return ticks / TICKS_PER_SECOND;
}

const recovers = (action: Action): boolean => resolve(action).feet?.recovers ?? false;
const renews = (action: Action): boolean => resolve(action).cue === 'failed';

/** Left to itself, a thrust or a march would go on until it had found an opponent. */
function footed(action: Action): Action {
  const { feet, thrust, cue, dials } = resolve(action);
  const [first, ...joined] = action.moves;
  if (first && feet?.march && !dials.steps)
    return { ...action, moves: [{ ...first, variants: [...(first.variants ?? []), 'four steps'] }, ...joined] };
  if (!thrust || feet?.finish || action.onTheSpot) return action;
  const lunges = !feet && cue === 'attack' && !thrust.ends && thrust.spread === undefined;
  return lunges ? { ...action, moves: [LUNGE, ...action.moves] } : { ...action, onTheSpot: true };
}

/** Measures steps for one fencer, and plays each only once. */
export class Figures {
  readonly #known = new Map<string, Figure & { onGuard: boolean }>();

  constructor(private readonly fencer: Fencer) {}

  #measured(actions: readonly HeldAction[]): Figure & { onGuard: boolean } {
    const key = JSON.stringify(actions);
    let figure = this.#known.get(key);
    if (!figure) {
      const result = playedAlone(
        actions.map(({ held: _, ...action }) => action),
        this.fencer,
      );
      figure = {
        ...groundOf(result, this.fencer.armed),
        steps: actions.map(({ held = 0, ...action }, index) => ({ action, seconds: secondsOf(result, index) + held })),
        // The engine recovers unasked whoever is left off guard.
        onGuard: !result.actions.some(({ index, layer }) => index === null && layer === 'feet'),
      };
      this.#known.set(key, figure);
    }
    return figure;
  }

  /** Every lunge gets a call to recover, where it has none. `from` and `to` index a figure's first and last written actions. */
  of(written: readonly HeldAction[]): (Figure & { from: number; to: number })[] {
    // The caller sets the time.
    const actions = written.map(({ timing, ...action }) => footed(action));
    const figures: ReturnType<Figures['of']> = [];
    let open: Action[] = [];
    actions.forEach((action, at) => {
      open.push(!open.length && recovers(action) ? ON_GUARD : action);
      const { onGuard } = this.#measured(open);
      const next = actions[at + 1];
      const lunged = !onGuard && open.some((each) => resolve(each).feet?.finish);
      // Feet that are off guard are left so for a recovery, after a lunge for a renewal, and after a half step for a lunge.
      if (!onGuard && next && (recovers(next) || (lunged ? renews(next) : resolve(next).feet?.finish))) return;
      figures.push({ ...this.#measured(lunged ? [...open, RECOVER] : open), from: at + 1 - open.length, to: at });
      open = [];
    });
    return figures;
  }
}
