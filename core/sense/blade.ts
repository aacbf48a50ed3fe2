// What a blade has met: the other blade, a body, or nothing.
import { BLADE_GAP, pointOn } from '../blade/contact.ts';
import type { Solid } from '../body/surfaces.ts';
import { Approach } from '../math/segments.ts';
import type { Vector } from '../math/vector.ts';
import type { BladeContact, Hit, PhraseEvent } from '../phrase/events.ts';
import { TICKS_PER_SECOND, VALID_REGIONS, type Region } from '../phrase/terms.ts';
import { isSeeking, thrustOf, type Intent, type SeekIntent } from './intent.ts';
import { threatensTrunk } from './pose.ts';
import type { FencerView } from './views.ts';

/** Blades touch within this many metres of their least gap. */
const TOUCHING = 0.002;
/** The grip adds this share of a blade to each lever, so that a contact at the guard has a finite strength. */
const GRIP_LEVER = 0.2;
/** The load must last 14 ms, which is two ticks. */
const DWELL_TICKS = 2;

const scratch = new Approach();

/** How the blades lie after a tick. */
export interface Meeting {
  readonly lie: Readonly<Approach>;
  /** Whose blade is the first of `lie`. */
  readonly first: FencerView;
  /** The speed at which they met, in metres a tick. */
  readonly impact: number;
}

/** This fencer's point is off the target, and has not landed. */
export const isTurnedAside = (fencer: FencerView): boolean => !threatensTrunk(fencer) && !fencer.weapon.pin;

export class BladeSensor {
  private hitWith: Intent | null = null;
  private searchedWith: SeekIntent | null = null;

  constructor(private readonly me: FencerView) {}

  /** The contact that this fencer is looking for, if the blades have just made it. It has deflected nothing yet. */
  contact(tick: number, { lie, first, impact }: Meeting): BladeContact | null {
    const { me } = this;
    const { intent } = me;
    if (lie.gap > BLADE_GAP + TOUCHING || !isSeeking(intent) || intent.found || me.now > intent.endsAt || me.struck)
      return null;
    const toward = me === first ? -1 : 1;
    if (!intent.accepts([toward * lie.normal[1], toward * lie.normal[2] * me.out])) return null;
    const [own, at] = me === first ? [lie.first, lie.second] : [lie.second, lie.first];
    return {
      tick,
      side: me.side,
      type: 'blade-contact',
      kind: intent.kind === 'parry' && !thrustOf(me.foe) ? 'engage' : intent.contact,
      at,
      own,
      deflects: false,
      strength: (impact * TICKS_PER_SECOND * (at + GRIP_LEVER)) / (own + GRIP_LEVER),
      point: [...pointOn(me.weapon, own)],
    };
  }

  /** One action makes one hit, however long its point stays. */
  hit(tick: number): Hit | null {
    const { me } = this;
    const { pin } = me.weapon;
    if (!pin || pin.loaded < DWELL_TICKS || this.hitWith === me.intent) return null;
    this.hitWith = me.intent;
    const point: Vector = [...me.weapon.tip];
    const region = me.foe.trunk.regionOf((me.foe.solids[pin.solid] as Solid).kind, point, scratch);
    const valid = (VALID_REGIONS as readonly Region[]).includes(region);
    return { tick, side: me.side, type: 'hit', valid, point, region, angle: pin.angle };
  }

  /** An attempt on the blade that has ended without finding it. */
  search(tick: number): PhraseEvent | null {
    const { side, intent, lastIntent, struck, foe, now } = this.me;
    const attempt = isSeeking(intent) ? intent : lastIntent;
    if (!isSeeking(attempt) || attempt.found || attempt === this.searchedWith) return null;
    if (attempt === intent && now < attempt.failsAt) return null;
    this.searchedWith = attempt;
    // A parry that goes by in an attack's pause was deceived by it, and has gone looking for nothing.
    const deceived = attempt.kind === 'parry' && thrustOf(foe)?.paused;
    // Nor is it a search if the opponent struck this blade first.
    const met = struck !== null && struck.at >= attempt.start;
    return deceived || met ? null : { tick, side, type: 'search' };
  }
}
