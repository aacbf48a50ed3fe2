import { techniques } from '../../content/index.ts';
import { Exchange, graphOf, Slices, USUAL_BUILD, type Card, type Opening } from '../../core/index.ts';

export const graph = graphOf(techniques);

export const openingAt = (measure: number, more: Partial<Opening> = {}): Opening => ({
  measure,
  position: 0,
  tempo: 0.3,
  fencers: { left: USUAL_BUILD, right: USUAL_BUILD },
  ...more,
});

export const IN_MEASURE = 2.1;

export const card = (...ids: string[]): Card => ({ ids });

/** Plays slices of a phrase, each a card for the left and one for the right. */
export function playSlices(opening: Opening, ...turns: [left: Card, right: Card][]): Slices {
  const slices = new Slices(new Exchange(opening));
  for (const [left, right] of turns) {
    slices.commit({ left: { card: left }, right: { card: right } });
    while (!slices.waiting && !slices.exchange.over) slices.step();
  }
  return slices;
}
