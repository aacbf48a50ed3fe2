// A struck blade is thrown to a place beside the opponent, or led on the opponent's blade. If it were left to coast, it
// would be deflected by how fast it was met, and a small, correct parry would often fail.
import { pointOn } from '../blade/contact.ts';
import { FOIL } from '../body/rig.ts';
import { clamp, ease } from '../math/scalar.ts';
import { add, along, atX, subtract, unit, type Vector } from '../math/vector.ts';
import type { ContactKind } from '../phrase/events.ts';
import { armIsOut, type Push } from '../sense/intent.ts';
import { threatensTrunk } from '../sense/pose.ts';
import type { FencerView } from '../sense/views.ts';
import { GIVE, GRIP, type Steering } from './steering.ts';

// Lengths are in metres, and times in tempi.

/** Where a thrown point goes: at least this far ahead of the hand, and this far beside, above or below the chest. */
const THROWN_POINT = { ahead: 0.7, beside: 0.36, above: 0.85, below: 0.45 } as const;
/** A push is sideways from this part of its unit direction. Any other slides the point this share of the way aside. */
const SIDEWAYS = { from: 0.5, slides: 0.8 } as const;
/** The hand goes this far with the blade, over this long. */
const THROWN_HAND = { goes: 0.09, over: 0.3 } as const;
/**
 * A point that is still on the target after this long has caught. Its hand comes back this far a tick, to this near.
 */
const CAUGHT = { after: 0.15, eachTick: 0.015, nearest: 0.2 } as const;
/** A parried point is still driven for this long: in the air, and once it has landed. */
const STILL_FLYING = { free: 0.17, landed: 0.6 } as const;
/** A blade that is led. */
const LED = {
  /**
   * It lies this share of the way along itself, between these shares of the way along the other, and leans this far in.
   */
  faible: 0.7,
  least: 0.14,
  most: 0.8,
  leans: 0.012,
  /** It is kept this far off the chest. */
  wide: 0.22,
  /** The least runs along the piste that are gone by: of the other blade, of its own, and to the chest. */
  bladeRun: 0.2,
  ownRun: 0.2,
  chestRun: 0.5,
} as const;

/** A blade that has been met by the other, and is no longer its owner's to aim. */
export interface Struck {
  readonly kind: ContactKind;
  readonly at: number;
  until: number;
  /** Which way it is thrown, in its owner's frame. */
  push: Push;
  /** Where the hand was, from the shoulder. */
  readonly hand: Vector;
  /** It was all but landing. */
  readonly driven: boolean;
}

/** The aim that leans on the other blade; null where that lies too far across the piste. */
function aimWhenLed(me: FencerView, [up, out]: Push): Vector | null {
  const { foe, sight } = me;
  const faible = sight.wrist[0] + (FOIL.grip + LED.faible * FOIL.blade) * sight.aim[0];
  const run = Math.max(LED.bladeRun, sight.foeGuard[0] - sight.foeTip[0]);
  const on = me.flip(pointOn(foe.weapon, clamp((sight.foeGuard[0] - faible) / run, LED.least, LED.most)));
  const aim = subtract(add(on, [0, -up * LED.leans, -out * LED.leans]), sight.wrist);
  // Once the opponent's thrust is under way, this blade is not let back onto the target.
  const passes = atX(sight.wrist, add(sight.wrist, aim), sight.foeChest[0]);
  const wide = (passes[1] - sight.foeChest[1]) * up + (passes[2] - sight.foeChest[2]) * out;
  const lacking = armIsOut(foe)
    ? Math.max(0, LED.wide - wide) / Math.max(LED.chestRun, sight.foeChest[0] - sight.wrist[0])
    : 0;
  return aim[0] > LED.ownRun ? along(unit(aim), [0, up, out], lacking) : null;
}

function aimWhenThrown({ sight, foe, bladeSide }: FencerView, [up, out]: Push, hand: Vector): Vector {
  // Sent straight down, a point would end between the other's feet; it slides off to the side that it is on.
  const aside = Math.abs(out) > SIDEWAYS.from ? Math.sign(out) : bladeSide * SIDEWAYS.slides;
  const past: Vector = [
    Math.max(sight.foeChest[0], hand[0] + THROWN_POINT.ahead),
    sight.foeChest[1] + up * (up > 0 ? THROWN_POINT.above : THROWN_POINT.below),
    sight.foeChest[2] + aside * THROWN_POINT.beside * foe.size,
  ];
  return subtract(past, hand);
}

/** A struck blade goes where it was sent. While the other blade keeps hold of it, it leans there. */
export function thrownAside(me: FencerView, struck: Struck): Steering {
  const { now, weapon } = me;
  const leads = me.foe.intent?.leads;
  const parried = struck.kind === 'parry';
  if (leads) struck.push = [leads[0], leads[1] * me.mirror];
  const { push } = struck;
  // A point that has caught on the other's arm is let back until it is free.
  if ((!leads || parried) && now > struck.at + CAUGHT.after && threatensTrunk(me) && struck.hand[0] > CAUGHT.nearest)
    struck.hand[0] -= CAUGHT.eachTick;
  const given = THROWN_HAND.goes * ease((now - struck.at) / THROWN_HAND.over);
  const hand = add(add(me.sight.shoulder, struck.hand), [0, push[0] * given, push[1] * given]);
  // A point that was on its way is still behind its thrust for a moment, and lands on whatever it meets.
  const flying = parried && now < struck.at + (weapon.pin ? STILL_FLYING.landed : STILL_FLYING.free);
  const led = leads && aimWhenLed(me, push);
  return {
    hand,
    aim: led ?? aimWhenThrown(me, push, hand),
    pronation: weapon.goal.pronation,
    reach: me.legs.stance.reach,
    give: GIVE.slack,
    grip: led ? GRIP.firm : GRIP.loose,
    drives: flying && struck.driven,
  };
}
