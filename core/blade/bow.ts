// A bent blade is twelve equal links whose slope falls evenly, so its length is exact whatever the bend.
// `bow` is the slope at the guard: at 1 the arch stands about 20 cm high.
import { BLADE_LINKS, FOIL } from '../body/rig.ts';

export const LINK = FOIL.blade / BLADE_LINKS;

/** The slope of a link against the chord, for a bow of 1. */
export const slopeOf = (link: number): number => 1 - (2 * link + 1) / BLADE_LINKS;

/** The straight distance from guard to tip. */
export function chordOf(bow: number): number {
  let half = 0;
  for (let link = 0; link < BLADE_LINKS / 2; link++) {
    const slope = bow * slopeOf(link);
    half += LINK / Math.sqrt(1 + slope * slope);
  }
  return 2 * half;
}

export function bowFor(chord: number): number {
  if (chord >= FOIL.blade) return 0;
  let bow = Math.sqrt(6 * (1 - chord / FOIL.blade));
  for (let i = 0; i < 2 && bow > 1e-3; i++) bow *= Math.sqrt((FOIL.blade - chord) / (FOIL.blade - chordOf(bow)));
  return bow;
}

/** At least the height of the arch. */
export const archOf = (bow: number): number => (Math.abs(bow) * FOIL.blade) / 4;
