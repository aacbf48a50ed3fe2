// Where on the other blade an engagement, a beat or a take is to land.
import { clamp, mix } from '../math/scalar.ts';
import { atX, type Vector } from '../math/vector.ts';
import { BLADE_POSITIONS } from '../moves/positions.ts';
import { guardHand } from './guard.ts';
import type { TacticalView } from './views.ts';

// Lengths are in metres.

/** The other blade is met this share of the way along it: on the middle for a beat, on the faible for a take (t.85). */
const MARK = { beat: 0.66, other: 0.76, furthest: 0.9 } as const;
/** From the wrist to where the blades cross. */
export const LEVER = { forte: 0.25, least: 0.36, beat: 0.62, other: 0.5, faible: 0.85, most: 0.92 } as const;
/** To reach a place on the blade that was asked for, the hand goes this far forward or back from the guard. */
const STRETCH = { forward: 0.19, back: 0.2 } as const;
/** Otherwise it goes this far, and the mark is chosen for a hand that goes this far. */
const HAND = { forward: 0.1, back: 0.12, markForward: 0.12, markBack: 0.08 } as const;
/**
 * The mark keeps this far inside the longest lever, this far from the opponent's guard, and this far ahead of this
 * fencer's.
 */
const MARGIN = { lever: 0.2, foeGuard: 0.12, ownGuard: 0.2 } as const;

export interface TakeAim {
  /** The place on the other blade, with x from the shoulder, and the wrist's distance from it. */
  readonly at: Vector;
  readonly lever: number;
  /** The place was asked for. */
  readonly exact: boolean;
}

const alongFoeBlade = ({ sight }: TacticalView, share: number): number =>
  mix(sight.foeGuard[0], sight.foeTip[0], share);

/** Where along the piste a beat is to land, if that was asked for. Two beats are one clash, so they share the place. */
function placeAsked(me: TacticalView, beats: boolean, place: number | null): number | null {
  const foeIntent = me.foe.intent;
  const theirs = beats && foeIntent?.kind === 'take' && !foeIntent.found ? foeIntent.place : null;
  if (theirs !== null && theirs < (place ?? Infinity)) return mix(me.flip(me.weapon.guard)[0], me.sight.tip[0], theirs);
  return place === null ? null : alongFoeBlade(me, place);
}

function aimAt({ sight }: TacticalView, x: number, hand: number, exact: boolean): TakeAim {
  const at = atX(sight.foeGuard, sight.foeTip, Math.max(x, sight.foeTip[0]));
  return { at: [x - sight.shoulder[0], at[1], at[2]], lever: x - hand, exact };
}

export function aimTake(me: TacticalView, beats: boolean, place: number | null): TakeAim {
  const { sight, size } = me;
  const guard = guardHand(me, BLADE_POSITIONS.sixte)[0];
  const asked = placeAsked(me, beats, place);
  if (asked !== null) {
    const wanted = clamp(guard, asked - LEVER.faible, asked - LEVER.least);
    const hand = clamp(wanted, guard - STRETCH.back * size, guard + STRETCH.forward * size);
    return aimAt(me, clamp(asked, hand + LEVER.forte, hand + LEVER.most), hand, true);
  }
  const furthest = guard + HAND.markForward * size + LEVER.most;
  const wanted = Math.max(alongFoeBlade(me, beats ? MARK.beat : MARK.other), guard - HAND.markBack + LEVER.least);
  const x = Math.min(
    Math.max(Math.min(wanted, furthest - MARGIN.lever), alongFoeBlade(me, MARK.furthest)),
    furthest,
    Math.max(sight.foeGuard[0] - MARGIN.foeGuard, guard + MARGIN.ownGuard),
  );
  const hand = clamp(x - (beats ? LEVER.beat : LEVER.other), guard - HAND.back, guard + HAND.forward * size);
  return aimAt(me, x, hand, false);
}
