// Which spot a thrust goes for, where the hand lies, and how far the body must come for it to land.
import { chordOf } from '../blade/bow.ts';
import { WEAPON } from '../blade/weapon.ts';
import { FOIL } from '../body/rig.ts';
import { shoulderHeight, spreadFor } from '../body/stance.ts';
import { SOLIDS, type Solid } from '../body/surfaces.ts';
import { clamp, mix } from '../math/scalar.ts';
import { Approach, approach } from '../math/segments.ts';
import { add, along, atX, between, direction, dot, type ReadonlyVector, type Vector } from '../math/vector.ts';
import type { Level } from '../moves/positions.ts';
import type { Thrust } from '../moves/types.ts';
import { armIsOut } from '../sense/intent.ts';
import { LANE } from '../sense/pose.ts';
import type { Target } from '../phrase/terms.ts';
import { intendedSpreadOf, type TacticalView } from './views.ts';

// Lengths are in metres.

/** A thrust is sent this far past the surface, which is what bows the blade. */
export const DEPTH = 0.055;
/** The bend that a flick is cast with, to each level. A low one is a plain thrust. */
const WHIP: Readonly<Record<Level, number>> = { overhead: 1, high: 0.6, low: 0 };

/**
 * A way in. First the spot: its height up the other's spine, and its way to their outside. Then the hand's: up, and
 * across.
 */
type Entry = readonly [height: number, wide: number, handUp: number, handOver: number];

const SPOTS: Partial<Record<Target, readonly [height: number, wide: number]>> = {
  chest: [0.38, 0],
  belly: [0.14, -0.02],
  flank: [0.19, 0.05],
  shoulder: [0.52, 0.045],
  back: [0.4, 0.1],
};
/**
 * The heights, widths and shifts of the hand that are tried, the likeliest first. Only so many heights are the chest.
 */
const CHEST_HEIGHTS = 3;
const HEIGHTS = { high: [0.37, 0.42, 0.31, 0.25, 0.18], low: [0.15, 0.21, 0.1] } as const;
const WIDES = [0, -0.045, 0.045] as const;
const HAND_SHIFTS = [
  [0, 0],
  [0.1, 0],
  [-0.1, 0],
  [0, 0.06],
] as const;
/** A spot that was named may move this far up or down, and by this share of the usual widths. */
const NAMED = { height: 0.025, wide: 0.4 } as const;
/** No opening is looked for in an opponent who is further off than this. */
const NEAR = 3;
/** A way in is open with this much room. */
const ROOM = 0.035;
/** The cosine of the slant up to which one way in is as good as another; a hit must be within 60°. */
const SQUARE_ENOUGH = 0.8;
/** The room that is lost for each metre on the wrong side of the opponent's guard, and for each unit of that cosine. */
const PENALTY = { wrongSide: 0.3, slant: 0.25 } as const;
/**
 * A blade is tried from this far behind where the wrist will be to this far short of the spot. It may pass this far
 * under a guard on either side.
 */
const TRIAL = { behind: 0.1, short: 0.12, under: 0.06 } as const;
/** The spot that was wanted, and the one already chosen, are preferred by these weights. */
const PREFERENCE = { wanted: 0.06, chosen: 0.04 } as const;
/** Where the hand lies across the piste. */
const LANES = {
  /** They are measured from this far to the outside of the pelvis. The shoulder is this far. */
  centre: 0.01,
  shoulder: 0.078,
  /** With two arms out, each hand keeps this far to its own side, and one that opposes goes this far across. */
  shared: 0.075,
  opposed: 0.12,
  /** An angulated hit goes this far off the line, and this much further on the outside. */
  angulated: 0.27,
  angulatedOutside: 0.06,
  /**
   * Otherwise it keeps this far from the other's wrist, or from a struck one, leaving its lane by no more than this.
   */
  beside: 0.07,
  besideStruck: 0.12,
  furthest: 0.16,
} as const;
/** The hand rises halfway from this far above the shoulder to the spot, and no higher than this. */
const HAND = { above: 0.04, highest: 0.17 } as const;
/** In a flick it is this far above the spot. */
const FLICK_HAND = { back: 0.3, usual: 0.1 } as const;
/** How far the hand may go from the shoulder, in shares of the arm's length. */
const ARM_RANGE = { down: 0.55, aside: 0.62, flickDown: 0.3, flickUp: 0.72 } as const;
/** The least that an arm, and a weapon, are taken to run along the piste, squared. */
const LEAST_RUN_SQUARED = { arm: 0.04, weapon: 0.09 } as const;
/** From a spot back to the surface: the usual depth, where the search for it starts, its bounds, and its passes. */
const SKIN = { usual: 0.13, guess: 0.15, least: 0.03, most: 0.22, passes: 3 } as const;
/** Shares of the way along an arm or a leg: where it is aimed at, and where a sleeve starts. */
const ALONG_LIMB = { spot: 0.55, sleeve: 0.04 } as const;

/** Where a flick comes down: up the spine, along the shoulders, and toward the chest. */
const FLICK_SPOTS = {
  shoulder: [0.52, 0.112, 0.005],
  back: [0.525, 0.095, -0.032],
} as const;

const scratch = new Approach();

export class Targeting {
  /** In the thruster's frame. */
  spot: Vector = [0, 0, 0];
  /** From the spot back to the surface that the point meets. */
  private skin: number = SKIN.usual;
  private entry: Entry | null = null;
  /** How far the chosen hand is from its lane. */
  private handOver = 0;
  private obstacles: readonly Obstacle[] = [];
  /** The opponent's body as it was last seen, where the thrust no longer follows it. */
  private committed: Vector | null = null;

  /** `side` is the side of the other blade that the thrust takes, along the thruster's own z. */
  constructor(
    private readonly me: TacticalView,
    private readonly spec: Thrust,
    readonly level: Level,
    public side: 1 | -1,
    private readonly target: Target | undefined,
    private readonly stray = 0,
  ) {
    this.choose();
  }

  /** The bend that the blade is cast with; 0 where it is thrust. */
  get whip(): number {
    return this.target && this.spec.delivery === 'flick' ? WHIP[this.level] : 0;
  }

  /** From here on the point goes where the target was. */
  commit(): void {
    this.committed ??= this.spot;
  }

  /** Follows the target; `seeks` looks afresh for the way that guard, arm and mask leave open. */
  update(seeks: boolean): void {
    if (seeks && !this.committed) return this.choose();
    this.spot = this.committed ?? this.spotOf(this.entry as Entry);
  }

  /** The wrist of a straight arm, from the shoulder. */
  hand(shoulder: Vector, arm: number, [, , up, over] = this.entry as Entry, spot = this.spot): Vector {
    const above = this.target === 'back' ? FLICK_HAND.back : FLICK_HAND.usual;
    const rise =
      this.level === 'overhead'
        ? clamp(spot[1] + above - shoulder[1], -ARM_RANGE.flickDown * arm, ARM_RANGE.flickUp * arm)
        : clamp(mix(HAND.above, spot[1] - shoulder[1], 0.5), -ARM_RANGE.down * arm, HAND.highest) + up;
    const across = clamp(
      (this.level === 'overhead' && !this.me.foe.intent?.offensive ? spot[2] : over) - shoulder[2],
      -ARM_RANGE.aside * arm,
      ARM_RANGE.aside * arm,
    );
    return [Math.sqrt(Math.max(LEAST_RUN_SQUARED.arm, arm * arm - rise * rise - across * across)), rise, across];
  }

  /** How far along the piste a wrist at this height and side must be, for the point to go `depth` past the surface. */
  handFor(y: number, z: number, depth: number): number {
    const weapon = this.whip ? FOIL.grip + chordOf(this.whip) : WEAPON;
    const long = this.level === 'overhead' ? weapon : weapon + this.skin - depth;
    const [rise, across] = [this.spot[1] - y, this.spot[2] - z];
    return this.spot[0] - Math.sqrt(Math.max(LEAST_RUN_SQUARED.weapon, long * long - rise * rise - across * across));
  }

  /** Where along the piste the shoulder must be for that, over feet at `spread`, once the opponent has come on. */
  shoulderFor(spread: number, depth: number, arm = this.me.arm): number {
    const { sight, size, legs } = this.me;
    const shoulder: Vector = [0, shoulderHeight(spread) * size, legs.stance.pelvisZ + LANES.shoulder * size];
    const hand = this.hand(shoulder, arm);
    return this.handFor(shoulder[1] + hand[1], shoulder[2] + hand[2], depth) - sight.foeComing - hand[0];
  }

  /** The spread of the feet that lands the point, from a rear heel at `heel`. `guess` is near it. */
  spreadNeeded(guess: number, depth: number, heel: number): number {
    return spreadFor((this.shoulderFor(guess, depth) - heel) / this.me.size);
  }

  private spotOf([height, wide]: Entry): Vector {
    const { me, target } = this;
    const { foe } = me;
    const solid = this.limb();
    const flick = FLICK_SPOTS[target === 'back' ? target : 'shoulder'];
    const spot = me.flip(
      solid
        ? between(solid.a, solid.b, solid.kind === 'mask' ? 0 : ALONG_LIMB.spot)
        : this.level === 'overhead'
          ? foe.trunk.at(flick[0], flick[1], flick[2])
          : along(foe.points.pelvis, foe.trunk.spine, height * foe.size),
    );
    if (!solid && this.level !== 'overhead') spot[2] += wide * foe.size * me.mirror;
    spot[2] -= this.stray * me.mirror;
    return spot;
  }

  /** The off-target part that is aimed at, if one is. */
  limb(): Readonly<Solid> | undefined {
    const { solids } = this.me.foe;
    if (this.target === 'leg') return solids.find(({ kind }) => kind === 'leg');
    return this.target === 'arm' ? solids[SOLIDS.upperArm] : this.target === 'mask' ? solids[SOLIDS.mask] : undefined;
  }

  private lane(): number {
    const { me, side, spec } = this;
    const { foe, sight } = me;
    const centre = me.legs.stance.pelvisZ + LANES.centre;
    const own = centre + LANE * me.size;
    if (me.footwork.dodging) return sight.shoulder[2];
    if (spec.delivery === 'angulated')
      return centre + side * LANES.angulated * me.size + (side > 0 ? LANES.angulatedOutside : 0);
    if (spec.opposes) return sight.foeChest[2] / 2 - side * LANES.opposed;
    const foeLane = me.mirror * (foe.legs.stance.pelvisZ + LANES.centre + LANE * foe.size);
    if (armIsOut(foe) && !foe.struck) return mix(own, foeLane, 0.5) + side * LANES.shared;
    // Otherwise the hand keeps its own lane, unless that is on the wrong side of the other's.
    const beside = foe.struck ? LANES.besideStruck : LANES.beside;
    return side * Math.max(side * own, Math.min(side * sight.foeWrist[2] + beside, side * own + LANES.furthest));
  }

  private choose(): void {
    const { me, level, entry } = this;
    const { foe, sight } = me;
    const [height, wide] = this.named ?? [this.heights[0] as number, 0];
    const wanted: Entry = [height, wide, 0, this.lane()];
    const chosen: Entry = entry ? [entry[0], entry[1], entry[2], wanted[3] + this.handOver] : wanted;
    const seeks = sight.foeChest[0] - sight.shoulder[0] < NEAR && level !== 'overhead' && !this.limb();
    this.obstacles = obstaclesOf(foe);
    let best = wanted;
    // A way that is still open is kept, so that the point does not wander.
    if (seeks && entry && this.room(chosen, -Infinity) > ROOM / 3) best = chosen;
    else if (seeks && this.room(wanted, -Infinity) < ROOM) best = this.mostOpen(wanted, chosen);
    this.entry = best;
    this.handOver = best[3] - wanted[3];
    this.spot = this.spotOf(best);
    this.skin = this.skinDepth();
  }

  private get named(): readonly [height: number, wide: number] | undefined {
    return this.target && SPOTS[this.target];
  }

  private get heights(): readonly number[] {
    return HEIGHTS[this.level === 'low' ? 'low' : 'high'];
  }

  private mostOpen(wanted: Entry, chosen: Entry): Entry {
    const { named, side } = this;
    const { foe } = this.me;
    const armOut = armIsOut(foe) || foe.struck !== null;
    // Only an arm that is out may send a high thrust to the belly.
    const open = this.level === 'high' && !armOut ? this.heights.slice(0, CHEST_HEIGHTS) : this.heights;
    let [top, best] = [-Infinity, wanted];
    for (const height of named ? [wanted[0], wanted[0] - NAMED.height, wanted[0] + NAMED.height] : open)
      for (const wide of WIDES)
        for (const [up, over] of armOut ? HAND_SHIFTS : HAND_SHIFTS.slice(0, 1)) {
          const entry: Entry = [height, wanted[1] + wide * (named ? NAMED.wide : 1), up, wanted[3] + over * side];
          const cost = PREFERENCE.wanted * apart(entry, wanted) + PREFERENCE.chosen * apart(entry, chosen);
          if (ROOM - cost <= top) continue;
          const score = this.room(entry, top + cost) - cost;
          if (score > top) [top, best] = [score, entry];
        }
    return best;
  }

  /** The wrist as the point lands. */
  private landingHand(entry: Entry, spot: Vector): Vector {
    const { me } = this;
    const { shoulder } = me.sight;
    const height = Math.min(shoulder[1], shoulderHeight(Math.max(me.spread, intendedSpreadOf(me))) * me.size);
    // An opponent who is lunging will be lower by then, which comes to the same as my being higher.
    const { foe } = me;
    const foeHeight = shoulderHeight(Math.max(foe.spread, intendedSpreadOf(foe))) * foe.size;
    const raised = height + Math.max(0, foe.points.frontShoulder[1] - foeHeight);
    const hand = this.hand([0, raised, shoulder[2]], me.arm, entry, spot);
    return [spot[0] - WEAPON - TRIAL.behind, raised + hand[1], shoulder[2] + hand[2]];
  }

  /**
   * By how much a blade in this way clears the opponent's guard, arm and mask, on the side of their blade that it is to
   * take, less something for arriving aslant. It is not worked out to the end once it is under `least`.
   */
  private room(entry: Entry, least: number): number {
    const { me } = this;
    const { sight } = me;
    const spot = this.spotOf(entry);
    const hand = this.landingHand(entry, spot);
    const from = me.flip(hand);
    const to = me.flip(along(spot, direction(spot, hand), TRIAL.short));
    let room = Infinity;
    for (const { a, b, radius } of this.obstacles) {
      room = Math.min(room, approach(from, to, a, b, scratch) - radius);
    }
    const passing = atX(hand, spot, clamp(sight.foeGuard[0], hand[0], spot[0]));
    const under = this.level === 'low' && passing[1] < sight.foeGuard[1] - TRIAL.under;
    room = Math.min(
      ROOM,
      under ? room : room - PENALTY.wrongSide * Math.max(0, -this.side * (passing[2] - sight.foeGuard[2])),
    );
    if (room <= least || this.stray) return room;
    const back = direction(to, from);
    this.march(me.flip(spot), back);
    return room - PENALTY.slant * Math.max(0, SQUARE_ENOUGH - dot(scratch.normal, back));
  }

  private skinDepth(): number {
    const { me, spot } = this;
    const limb = this.limb();
    if (limb || this.level === 'overhead') return limb?.radius ?? 0;
    if (this.stray) return SKIN.usual;
    const back = me.flip(direction(spot, this.landingHand(this.entry as Entry, spot)));
    return this.march(me.flip(spot), back);
  }

  /** How far the surface is from a spot inside the trunk. It leaves the normal there in `scratch`. */
  private march(inside: Vector, back: Vector): number {
    let depth: number = SKIN.guess;
    for (let i = 0; i < SKIN.passes; i++)
      depth = clamp(depth - this.me.foe.trunk.approach(along(inside, back, depth), scratch), SKIN.least, SKIN.most);
    return depth;
  }
}

interface Obstacle {
  a: ReadonlyVector;
  b: ReadonlyVector;
  radius: number;
}

/** The opponent's mask, arm and guard. An arm that is on its way out is taken where it will be. */
function obstaclesOf(foe: TacticalView): Obstacle[] {
  const { solids, weapon, points, intent } = foe;
  const straightArm = intent?.kind === 'thrust' && !foe.struck && intent.straightArm;
  const bell = (at: ReadonlyVector): Obstacle => ({ a: at, b: at, radius: FOIL.guardRadius });
  const [mask, upperArm, forearm] = solids.slice(SOLIDS.mask, SOLIDS.forearm + 1) as [Solid, Solid, Solid];
  if (!straightArm) return [mask, upperArm, forearm, bell(weapon.guard)];
  const wrist = add(points.frontShoulder, foe.flip(straightArm));
  const sleeve = between(points.frontShoulder, wrist, ALONG_LIMB.sleeve);
  return [mask, { a: sleeve, b: wrist, radius: upperArm.radius }, bell(along(wrist, weapon.aim, FOIL.grip))];
}

const apart = (a: Entry, b: Entry): number =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]) + Math.abs(a[3] - b[3]);
