// Two minds fence, with nobody watching.
import type { PhraseResult } from '../step/result.ts';
import { SIDES, type Side } from '../phrase/terms.ts';
import { Bout, type BoutOptions } from './bout.ts';
import { yields } from './cards.ts';
import { Exchange, type Fenced } from './exchange.ts';
import { SURPRISED } from './levels.ts';
import { mannerOf, type Mind } from './opponent.ts';
import { Pilot } from './pilot.ts';
import { STEPS } from './repertoire.ts';
import { Slices, type Choice } from './slices.ts';

export const BOUT_MODES = ['phrase', 'tempo'] as const;
export type BoutMode = (typeof BOUT_MODES)[number];

/** A mind's card for the coming slice, with how slowly and how warily it is played. */
export function choiceOf(mind: Mind, exchange: Exchange, side: Side): Choice {
  const outlook = exchange.outlook(side);
  const card = mind.choose(outlook);
  const isSurprised = (yields(card) || outlook.pressed) && !mind.foresees?.(STEPS.march);
  return { card, ...mannerOf(mind, exchange.opening.tempo, isSurprised ? SURPRISED.march : 0) };
}

export function fencePhrase(
  exchange: Exchange,
  mode: BoutMode,
  minds: Record<Side, Mind>,
): { fenced: Fenced; result: PhraseResult | null } {
  const slices = mode === 'phrase' ? new Slices(exchange) : null;
  const pilots = slices ? [] : SIDES.map((side) => new Pilot(exchange, side, minds[side]));
  while (!exchange.over) {
    if (slices?.waiting)
      slices.commit({ left: choiceOf(minds.left, exchange, 'left'), right: choiceOf(minds.right, exchange, 'right') });
    for (const pilot of pilots) pilot.act();
    (slices ?? exchange).step();
  }
  return exchange.finish();
}

/** Plays a whole bout. As a `rehearsal` it is quicker and ends the same, but its phrases have no hashes. */
export function fenceBout(
  minds: Record<Side, Mind>,
  { mode = 'phrase', rehearsal = false, ...options }: BoutOptions & { mode?: BoutMode; rehearsal?: boolean } = {},
): Bout {
  const bout = new Bout(options);
  while (!bout.over) {
    const { fenced } = fencePhrase(new Exchange(bout.opening, rehearsal), mode, minds);
    bout.award(fenced);
    for (const side of SIDES) minds[side].review(fenced, side);
  }
  return bout;
}
