// An exercise as the fencer who is called to makes it, and the floor that it needs.
import type { Footwork } from '../exercise/index.ts';
import { moveOf } from '../moves/index.ts';
import type { Action } from '../phrase/phrase.ts';
import { actionOf, Figures, joined, type Fencer, type Figure, type Ground, type Step } from './figures.ts';

/** In metres: the rooms that can be given, and what is kept clear of each wall, since nobody's steps are exact. */
export const ROOM = { least: 2, most: 40, clear: 0.3 } as const;

/** The caller's own reaction cues, which can break into any exercise, and the technique that answers each. */
export const SIGNALS = { go: 'FW04', back: 'FW11' } as const;
export type Signal = keyof typeof SIGNALS;

/** Steps from guard to guard. */
export interface Piece extends Ground {
  /** Those that are called by name. */
  steps: readonly Step[];
  /** What is called after them, and the steps that the fencer has to know for it. */
  cue: { words: string; answer: readonly Step[] } | null;
}

/** Pieces that follow one another with no step put between them. */
export interface Passage {
  /** Keeping the distance comes first. With nobody to follow, it is called as steps either way. */
  free: boolean;
  pieces: readonly Piece[];
}

export interface Course {
  /** The passages of one repetition, for each branch. */
  repetitions: readonly (readonly Passage[])[];
  advance: Piece;
  retreat: Piece;
  signals: Readonly<Record<Signal, Piece>>;
  /** What a fencer on guard needs, so as to have come by a step either way or to go by one. */
  stance: Ground;
  /** The shortest room that it can be called in, in metres. */
  needs: number;
}

const pieceOf = (figures: readonly Figure[]): Piece => ({
  ...joined(figures),
  steps: figures.flatMap(({ steps }) => steps),
  cue: null,
});

const keepsDistance = ({ moves }: Action): boolean => moves.some(({ id }) => moveOf(id).feet?.answers === 'distance');

/** Of pieces made from guard to guard. */
export const groundOf = (stance: Ground, pieces: readonly Ground[]): Ground =>
  joined([stance, ...pieces.flatMap((piece) => [piece, stance])]);

function passagesOf(actions: readonly Action[], figures: Figures): Passage[] {
  const runs = [{ free: false, actions: [] as Action[] }];
  for (const action of actions)
    if (keepsDistance(action)) runs.push({ free: true, actions: [] });
    else runs.at(-1)!.actions.push(action);
  return runs.map(({ free, actions }) => ({ free, pieces: figures.of(actions).map((figure) => pieceOf([figure])) }));
}

/** A cue may come in the middle of a figure, as when it chooses the recovery from a lunge. */
function cuedPieces(lead: readonly Action[], words: string, answer: readonly Action[], figures: Figures): Piece[] {
  const all = figures.of([...lead, ...answer]);
  const cued = all.filter(({ to }) => to >= lead.length);
  const { steps, ...ground } = pieceOf(cued);
  const named = lead.length - (cued[0]?.from ?? lead.length);
  return [
    ...all.filter(({ to }) => to < lead.length).map((figure) => pieceOf([figure])),
    { ...ground, steps: steps.slice(0, named), cue: { words, answer: steps.slice(named) } },
  ];
}

/** An editor asks again at every key, for the same fencer, so the steps that were last measured are kept. */
let last: { of: string; figures: Figures } | undefined;

export function courseOf({ pattern, reactions }: Footwork, fencer: Fencer): Course {
  const of = JSON.stringify(fencer);
  if (last?.of !== of) last = { of, figures: new Figures(fencer) };
  const { figures } = last;
  const step = (id: string): Piece => pieceOf(figures.of([actionOf(id)]));
  const [advance, retreat] = [step('FW02'), step('FW03')];
  const stance = {
    travel: 0,
    behind: Math.max(advance.behind, retreat.behind + retreat.travel),
    ahead: Math.max(retreat.ahead, advance.ahead - advance.travel),
  };
  const answered = reactions.map(({ lead = [], signal, actions }) => {
    const before = [...pattern, ...lead];
    // With no cue to stand for them, or with no end that the fencer could know, the steps are called.
    if (!signal || actions.some(keepsDistance)) return passagesOf([...before, ...actions], figures);
    const opening = passagesOf(before, figures);
    const last = before.slice(before.findLastIndex(keepsDistance) + 1);
    return opening.with(-1, { free: opening.at(-1)!.free, pieces: cuedPieces(last, signal, actions, figures) });
  });
  // A repetition with nothing to call would take no time, and a timed round of them would never end.
  const repetitions = (answered.length ? answered : [passagesOf(pattern, figures)]).map((passages) =>
    passages.some(({ free, pieces }) => free || pieces.length) ? passages : [{ free: true, pieces: [] }],
  );
  const longest = repetitions.flat().reduce((most, { pieces }) => {
    const { behind, ahead } = groundOf(stance, pieces);
    return Math.max(most, behind + ahead);
  }, 0);
  // Whole steps bring a fencer back, so the places to start from must span one. Free steps need two.
  const stride = Math.max(advance.travel, -retreat.travel);
  const needs = Math.max(longest, stance.behind + stance.ahead + stride) + stride + 2 * ROOM.clear;
  const signals = { go: step(SIGNALS.go), back: step(SIGNALS.back) };
  return { repetitions, advance, retreat, signals, stance, needs };
}
