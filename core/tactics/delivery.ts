// How a thrust's feet and trunk bring the point to the target. A lunge fits its depth to the target, and a thrust that
// is still short brings the trunk and then the pelvis forward, since the other may be of any height and lunging too.
import { FOLLOW_THROUGH, mirrored, SPREAD, type Finish, type Steps, type Stride } from '../body/footwork.ts';
import type { Booked } from '../body/legs.ts';
import { pelvisAhead, TRUNK_REACH, UTMOST_REACH } from '../body/stance.ts';
import { clamp, mix, signOf } from '../math/scalar.ts';
import { followThrough, LUNGE } from '../moves/steps.ts';
import type { Dials } from '../moves/types.ts';
import { armIsOut, NEVER } from '../sense/intent.ts';
import type { Targeting } from './targeting.ts';
import type { Thruster } from './views.ts';

/** What an action allows its thrust in the way of footwork. */
export interface Footing {
  /** The lunge or flèche that was asked for; with none, the thrust makes whatever lunge it needs. */
  finish: Finish | null;
  /** The spreads that such a lunge may have. */
  least: number;
  most: number;
  /** It takes steps to get in measure, if it needs them. */
  steps: boolean;
  /** When the steps before it are over. */
  from: number;
}

/** A front foot that moves less than this many metres is no lunge; one that need move less than this stays put. */
const OPENING = { lunge: 0.12, least: 0.04 } as const;
/** The time of the smallest lunge, as a share of a full one's. */
const QUICKEST = 0.55;
/** Steps that are still under way will have multiplied the fencer's speed by this. */
const GATHERS = 1.28;
/**
 * No lunge leaves a body that is going back at more than this many metres a tempo, which it checks by this many in each
 * tempo. For each one that is left, the lunge takes this share longer.
 */
const REVERSES = { from: 0.25, checks: 0.8, slower: 0.9 } as const;
/** A lunge can be this share longer than the usual one in the same time. */
const SPARE = 0.13;
/** The share of its usual time in which a point lands when it needs none of the lunge. */
const NEAREST = 0.3;
/** A flèche from too far off lands as late as this share of its usual stride calls for. */
const FURTHEST_RUN = 1.4;
/** Once under way, a lunge goes this share of the way in each tick toward the depth that it sees it needs. */
const REFITS = 0.35;
/** The share of the trunk's reach that is used on the way, and the least that is kept once the feet are there. */
const REACH = { running: 0.8, lunging: 0.95, lunged: 0.7, standing: 0.2 } as const;
/** The trunk starts to make up what is short this many tempi before the point should land. */
const STRAINS_BEFORE = { written: 0.1, unasked: 0.3 } as const;
/** A runner settles which side to pass on this many tempi after setting off, as the second stride leaves. */
const VEERS_AT = 1.35;
/** The smallest lunge still lifts the foot by this share of a full one's. */
const LEAST_LIFT = 0.3;
/** How far the pelvis goes for each metre that a lunge is made wider. */
const PELVIS_PER_SPREAD = pelvisAhead(SPREAD.lunge) / SPREAD.lunge;

export class Delivery {
  /** The foot has left, or the thrust has been made without it. */
  launched = false;
  /** When the point should land, once the foot has left. */
  landsAt = NEVER;
  spread: number;
  private stride: Booked | undefined;
  /** The rear foot's follow-through, and how many metres it goes, for 1.78 m. */
  private follows: { stride: Booked; by: number } | null = null;
  /** For footwork that was asked for: when it left and from where, and the share of it that the target calls for. */
  private leftAt = NEVER;
  private fromHeel: number | null = null;
  private share = 1;
  private veered = false;
  private stretched = 1;
  /** The spread that would land the point, however wide. */
  private wanted = 0;

  /** `depth` is how far past the surface the point is meant to go; `quiet` footwork is not shown as a lunge. */
  constructor(
    private readonly me: Thruster,
    private readonly footing: Footing,
    private readonly dials: Dials,
    private readonly depth: number,
    private readonly quiet: boolean,
  ) {
    this.spread = footing.finish?.spread ?? me.spread;
  }

  /** The body goes on past the opponent. */
  get runs(): boolean {
    return Boolean(this.footing.finish && !this.footing.finish.fits);
  }

  /** When the steps before it are over, and the body has been checked. A march puts that off as it goes on. */
  get from(): number {
    const { now, legs } = this.me;
    const going = -legs.stance.speed - REVERSES.from;
    return Math.max(this.footing.from, going > 0 && this.moves ? now + going / REVERSES.checks : 0);
  }

  get moved(): boolean {
    return this.stride !== undefined;
  }

  /** The widest that the feet can open for this thrust. */
  get widest(): number {
    const { finish, most } = this.footing;
    return finish ? (finish.fits?.[1] ?? finish.spread) : most;
  }

  /** How far the present speed would let the rear foot follow a lunge, for 1.78 m. */
  get carry(): number {
    const { me, footing } = this;
    if (this.stride || this.runs || !footing.steps) return 0;
    const speed = (me.legs.stance.speed / me.size) * (me.now < footing.from ? GATHERS : 1);
    return clamp((speed - FOLLOW_THROUGH.from) * FOLLOW_THROUGH.gain, 0, FOLLOW_THROUGH.most);
  }

  /** From the foot's leaving to the point's landing; 0 on the spot. */
  get flight(): number {
    return this.moves ? (this.footing.finish ?? LUNGE).arrives * this.pace * mix(NEAREST, 1, this.share) : 0;
  }

  /** Judges the distance: outright at the `first` look, and a little at a time after that. */
  judge(targeting: Targeting, first = false): void {
    const { me, footing, stride } = this;
    const wanted = targeting.spreadNeeded(
      this.runs ? SPREAD.guard : this.spread,
      this.depth,
      this.fromHeel ?? me.legs.destination().rear,
    );
    this.wanted = wanted;
    // From nearer than the footwork is made for, the point is there before the foot is.
    if (footing.finish)
      this.share = clamp((wanted - SPREAD.guard) / (this.spread - SPREAD.guard), 0, this.runs ? FURTHEST_RUN : 1);
    if (this.leftAt !== NEVER) this.landsAt = this.leftAt + this.flight;
    if (this.runs) return;
    const [least, most] = footing.finish?.fits ?? [footing.least, footing.most];
    const needed = Math.min(clamp(wanted, least, most), most * this.dials.depth);
    const floor = !first && this.keepsDepth ? this.spread : stride ? 0 : me.spread;
    this.spread = mix(this.spread, Math.max(needed, floor), first ? 1 : REFITS);
    if (!stride) return;
    const by = (this.follows?.by ?? 0) * me.size;
    me.legs.refit(stride, this.spread * me.size + by, me.now);
    if (this.follows) me.legs.refit(this.follows.stride, stride.spread - by, me.now);
  }

  /** Sends the foot, if the distance calls for it. A thrust made on the spot may still send it later. */
  launch(): void {
    const { me, footing, dials } = this;
    this.launched = true;
    if (this.stride || !this.moves || me.now < this.from) return;
    const finish = footing.finish ?? LUNGE;
    const by = this.followsBy;
    if (by) this.spread = clamp(this.wanted - by / PELVIS_PER_SPREAD, SPREAD.shortLunge, this.spread);
    this.stretched = this.stretch;
    const opening = this.spread - me.spread;
    const lunges = !this.quiet && (footing.finish !== null || opening >= OPENING.lunge);
    const steps = this.runs ? this.turnedAside(finish) : this.sized(finish, opening, by);
    const gait = { ...dials, step: 1, footTime: this.pace };
    this.landsAt = me.now + this.flight;
    if (footing.finish) [this.leftAt, this.fromHeel] = [me.now, me.legs.destination().rear + by * me.size];
    const [stride, rear] = me.legs.book(steps, me.now, gait, lunges ? 'lunge' : 'recovery');
    this.stride = stride;
    if (by && rear) this.follows = { stride: rear, by };
    if (lunges && !footing.finish) me.listLunge();
  }

  /** A runner whose blade has since been taken round to the other side goes by on that one. */
  veer(): void {
    const { legs, now, sight, struck, bladeSide } = this.me;
    if (!legs.passes || !this.stride || this.veered || now < this.leftAt + VEERS_AT * this.pace) return;
    this.veered = true;
    if (legs.passes !== (struck ? signOf(sight.tip[2] - sight.foeChest[2]) : bladeSide)) legs.veer();
  }

  /** How far the trunk is put into the thrust. `short` is how far the straight arm leaves the point from its depth. */
  reach(short: number): number {
    const { me } = this;
    const before = this.footing.finish ? STRAINS_BEFORE.written : STRAINS_BEFORE.unasked;
    const flying = this.launched ? me.now < this.landsAt - before : this.moves;
    if (flying) return this.runs ? REACH.running : REACH.lunging;
    const least = me.spread > SPREAD.shortLunge ? REACH.lunged : REACH.standing;
    // What the body has still to sink is not short.
    const left = short - (this.runs ? 0 : Math.max(0, me.legs.toCome));
    return clamp(me.legs.stance.strain + left / (TRUNK_REACH * me.size), least, UTMOST_REACH);
  }

  /** The rear foot follows by as much as keeps the lunge at its usual width, if the speed allows. */
  private get followsBy(): number {
    const beyond = (this.wanted - Math.min(SPREAD.lunge, this.widest)) * PELVIS_PER_SPREAD;
    const by = this.dials.depth < 1 ? 0 : Math.min(beyond, this.carry);
    return by < FOLLOW_THROUGH.least ? 0 : by;
  }

  /** An attack is not cut short for an opponent who only leans toward it. */
  private get keepsDepth(): boolean {
    const { foe, memory } = this.me;
    return armIsOut(foe) && foe.memory.cue !== 'attack' && foe.spread < SPREAD.shortLunge && memory.cue === 'attack';
  }

  private get moves(): boolean {
    return this.stride !== undefined || this.runs || this.spread - this.me.spread > OPENING.least;
  }

  private get pace(): number {
    const opening = (this.spread - SPREAD.guard) / (SPREAD.lunge - SPREAD.guard);
    const full = this.footing.finish
      ? 1
      : mix(QUICKEST, 1, clamp(opening - (this.stride ? 0 : Math.max(0, this.me.spread - SPREAD.guard))));
    return full * this.stretch * this.dials.footTime;
  }

  /** How many times as long it takes, from feet that are closer than on guard or a body that is still going back. */
  private get stretch(): number {
    const { me } = this;
    if (this.stride) return this.stretched;
    // A tall runner goes no faster than another, so the longer strides take longer.
    if (this.runs) return Math.max(1, me.size);
    const further = Math.max(1, (this.spread - me.spread) / (SPREAD.lunge - SPREAD.guard) - SPARE);
    return Math.sqrt(further) * (1 + clamp(-me.legs.stance.speed, 0, REVERSES.from) * REVERSES.slower);
  }

  /** A runner passes on the side of their own blade, so as not to cross the other's. */
  private turnedAside(run: Steps): Steps {
    return this.me.bladeSide < 0 ? run : { ...run, strides: run.strides.map(mirrored) };
  }

  /** The lunge as wide as is needed. A small one kicks and sinks less. */
  private sized(lunge: Finish, opening: number, follows: number): Steps {
    const size = clamp(opening / (lunge.spread - SPREAD.guard), LEAST_LIFT);
    const kick = (stride: Stride): Stride => ({
      ...stride,
      opens: this.spread - SPREAD.guard + follows,
      kick: (stride.kick ?? 0) / this.stretch / this.stretch,
      lift: (stride.lift ?? 0) * size,
      pitch: (stride.pitch ?? 0) * size,
    });
    const sunk = clamp((this.spread - SPREAD.lunged) / (SPREAD.lunge - SPREAD.lunged));
    return {
      ...lunge,
      strides: [...lunge.strides.map(kick), ...(follows ? [followThrough(this.spread)] : [])],
      postures: lunge.postures?.map((key) => ({ ...key, crouch: (key.crouch ?? 0) * sunk * sunk })),
    };
  }
}
