// Makes deeds of an account's mentions: whose each is, whether it is new, and where it comes in time.
import { otherSide, type Side } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import {
  isOfBlade,
  isOffensive,
  isSeeking,
  threatens,
  type Act,
  type Deed,
  type Kind,
  type Lamps,
} from '../deeds/deed.ts';
import type { Cast } from '../reading/cast.ts';
import { SUBORDINATE, type Mention } from '../reading/mention.ts';
import type { Refuse } from '../reading/word.ts';
import { addTraits, negated } from '../deeds/traits.ts';
import type { Who } from '../vocabulary/terms.ts';
import { LampNotes } from './lit.ts';
import { answeredIn, isAnswer, ownerBeside, ownerOf, REFLEXIVE } from './owners.ts';
import { endedBy, referentOf } from './references.ts';
import { putBefore, rank, relate } from './sequence.ts';

/** What a denial may be qualified by: "does not riposte at once", "no parry of quarte". */
const DENIABLE = [
  'pace',
  'position',
  'blade',
  'feet',
  'path',
  'returns',
  'unnamed',
  'tried',
  'anyway',
  'again',
  'takesOver',
  'march',
  'onward',
  'drives',
];

/** Whom it is said of, as far as that may be both fencers or neither. */
const subjectOf = ({ who, joint, line, carried }: Mention): Who | undefined =>
  who ?? (joint === 'and' || joint === 'next' || line ? carried : undefined);

export interface Told {
  deeds: Deed[];
  lamps: Lamps;
  winner: Side | null | undefined;
}

class Teller {
  private readonly deeds: Deed[] = [];
  private readonly lamps = new LampNotes(this.deeds);
  private winner: Told['winner'];
  /** The deed of the last mention, and of the last one in a main clause. */
  private last: Deed | undefined;
  private main: { deed: Deed; ongoing: boolean } | undefined;
  /** While a subordinate clause goes on, its deeds come before this one. */
  private before: Deed | undefined;
  /** That clause has a subject of its own, which "and" carries on. */
  private beforeHasSubject = false;
  /** Which side "the opponent" is, where neither fencer is named. */
  private opponent: Side | undefined;

  constructor(
    private readonly cast: Cast,
    private readonly opener: Side,
    private readonly refuse: Refuse,
  ) {}

  tell(mentions: readonly Mention[]): Told {
    for (const mention of mentions) {
      const { lamps, traits, kind } = mention;
      const who = subjectOf(mention);
      const simultaneous =
        !who && !mention.carried && traits.order === 'together' && !traits.outcome && (kind ?? 'attack') === 'attack';
      if (lamps) this.lamps.note(lamps, this.sideOf(lamps.who), this.last);
      else if (who === 'both' || (simultaneous && !this.deeds.some(threatens)))
        this.tellOfBoth({ ...mention, kind: kind ?? (simultaneous ? 'attack' : undefined) });
      else if (who === 'neither') this.tellOfBoth(this.denial(mention));
      else
        this.tellOne(
          simultaneous && this.deeds.filter(isOffensive).length > 1 ? { ...mention, kind: undefined } : mention,
        );
    }
    const lamps =
      this.lamps.settle(this.last) ??
      this.refuse(
        mentions.findLast((mention) => mention.lamps) as Mention,
        msg('{word} does not say whose lamp that is.'),
      );
    return { deeds: this.deeds, lamps, winner: this.winner };
  }

  private sideOf(who: Who | undefined): Side | undefined {
    const { deeds, main, cast, opener } = this;
    const [first] = deeds;
    const attacker =
      deeds.find((deed) => isOffensive(deed) && !isAnswer(deed.kind))?.side ??
      (first && (isAnswer(first.kind) || first.kind === 'line' ? otherSide(first.side) : first.side)) ??
      opener;
    const known = who === undefined ? undefined : cast.sides.get(who);
    if (known) return known;
    if (who === 'attacker' || who === 'defender') return who === 'attacker' ? attacker : otherSide(attacker);
    if (who === 'other')
      return cast.sides.size
        ? main && otherSide(main.deed.side)
        : (this.opponent ??= first ? otherSide(first.side) : 'left');
    return who === 'it' ? deeds.findLast(threatens)?.side : undefined;
  }

  private denial(mention: Mention): Mention {
    const { kind, traits, award } = mention;
    if (award || (kind && !traits.outcome)) return { ...mention, negated: true };
    return {
      ...mention,
      traits: negated(traits) ?? this.refuse(mention, msg('{word} cannot be played. Say what did happen.')),
    };
  }

  private tellOfBoth(told: Mention): void {
    // Two who march on each other both attack.
    const mention: Mention = told.traits.march ? { ...told, kind: 'attack' } : told;
    const { kind, traits, award, negated } = mention;
    if (award) this.winner = negated ? null : this.refuse(mention, msg('{word} cannot be given to both.'));
    if (award && !kind && !traits.outcome) return;
    const together = this.opensPhrase(mention);
    // Whoever had the last word with the blade goes on first.
    const last = this.deeds.at(-1);
    const first = last && isOffensive(last) ? otherSide(last.side) : (last?.side ?? this.opener);
    this.tellOfEach({ ...mention, traits: { ...traits, order: undefined } }, first);
    this.tellOfEach(
      { ...mention, traits: { ...traits, order: together ? 'together' : traits.order } },
      otherSide(first),
    );
    if (together) (this.last as Deed).order = 'together';
  }

  /** What both do before either has threatened, they do at the same time. */
  private opensPhrase({ kind, negated }: Mention): boolean {
    const opens = kind ? isOffensive({ kind }) || ['beat', 'take', 'finish'].includes(kind) : !this.deeds.length;
    return opens && !negated && !this.deeds.some(threatens);
  }

  /** In "both attack with a flèche", each one's flèche goes beside their own attack. */
  private tellOfEach(mention: Mention, side: Side): void {
    const joined = mention.joint === 'with';
    const own = this.deeds.findLastIndex((deed) => deed.side === side);
    this.tellOne({ ...mention, award: undefined, joint: joined ? 'with' : 'comma' }, side);
    const next = this.deeds[own + 1];
    if (joined && next) putBefore(this.deeds, this.last as Deed, next);
  }

  private tellOne(mention: Mention, side = this.doerOf(mention)): void {
    const { joint, kind, traits, award, negated } = mention;
    const { last } = this;
    if (award && !kind && (!traits.outcome || negated)) return this.award(mention, side);
    if (joint === 'object' && last?.kind === 'final') return;
    // A stop hit that lands with the final is not ahead of it.
    if (kind === 'final' && joint === 'with' && last?.kind === 'counter') return void (last.when = 'late');
    const deed = this.place(mention, side);
    if (award) this.winner = award === 'for' ? deed.side : otherSide(deed.side);
    if (traits.alone) this.lamps.only(deed.side);
    this.last = deed;
  }

  /** The deed that a subordinate mention is placed by. */
  private anchorOf(mention: Mention): Deed | undefined {
    const { joint, kind } = mention;
    if (!SUBORDINATE.includes(joint)) return undefined;
    const anchor = joint === 'object' ? this.last : this.main?.deed;
    // "Does not land before the final" may deny the hit, or only its time.
    if (anchor?.outcome === 'fails' && joint === 'before')
      this.refuse(mention, msg('{word} can be read in more than one way here. Say what did happen, in its order.'));
    if (anchor?.denied && (joint === 'before' || (joint === 'after' && kind !== 'parry')))
      this.refuse(mention, msg('{word} places an action that is denied. Say what did happen, in its order.'));
    return anchor;
  }

  private goesOnAside({ joint, who, carried }: Mention): boolean {
    const resumes = this.main?.deed.march && this.sideOf(carried) === this.main.deed.side;
    return joint === 'next' || joint === 'with' || (joint === 'and' && !who && this.beforeHasSubject && !resumes);
  }

  /** Finds or makes a mention's deed, and puts it at its place in time. */
  private place(mention: Mention, side: Side | undefined): Deed {
    const { joint, who, kind, traits } = mention;
    const { deeds, main } = this;
    const anchor = this.anchorOf(mention);
    if (!this.goesOnAside(mention)) this.before = undefined;
    const aside = anchor ?? this.before;

    const count = deeds.length;
    const deed = kind ? this.tellAction(mention, kind, side, anchor) : this.tellEnding(mention, side, anchor);
    const fresh = deeds.length > count;
    if (fresh && this.before) putBefore(deeds, deed, this.before);
    if (!anchor || anchor === deed) rank(deeds, deed, traits);
    else if (
      relate(deeds, { deed: anchor, other: deed, mention, fresh, ongoing: Boolean(main?.ongoing) }) &&
      joint !== 'object' &&
      who
    )
      [this.before, this.beforeHasSubject] = [anchor, Boolean(mention.verbal)];
    if (!aside && joint !== 'with') this.main = { deed, ongoing: Boolean(mention.ongoing) };
    return deed;
  }

  /** Who did it, as far as the words say. In a passive they name the other fencer. */
  private doerOf({ who, carried, passive, joint }: Mention): Side | undefined {
    const { last } = this;
    const named = this.sideOf(who) ?? (who === 'someone' ? undefined : this.sideOf(carried));
    if (joint === 'answered' && !who) return last && otherSide(last.side);
    if (!passive) return named;
    const patient = joint === 'next' || !named ? (last?.side ?? named) : named;
    return patient && otherSide(patient);
  }

  private award({ negated, award }: Mention, side: Side | undefined): void {
    const [thrust, second] = this.deeds.filter(isOffensive);
    // "Left attacks, no touch" says that it failed; after two thrusts, it is the referee's decision.
    if (negated && thrust && !second) thrust.outcome ??= 'fails';
    const named = side ?? this.last?.side;
    this.winner = negated ? null : named && (award === 'for' ? named : otherSide(named));
  }

  private add(act: Act & Partial<Deed>, side: Side, { from, to, line }: Mention): Deed {
    const deed = { ...act, side, from, to, line };
    this.deeds.push(deed);
    return deed;
  }

  private amend(deed: Deed, mention: Mention, traits = mention.traits): Deed {
    if (!addTraits(deed, traits)) this.refuse(mention, msg('{word} contradicts what is already said of that action.'));
    return deed;
  }

  private tellAction(mention: Mention, kind: Kind, side: Side | undefined, anchor: Deed | undefined): Deed {
    const { traits, joint, negated, definite } = mention;
    const likely = side ?? this.likelySide({ ...traits, kind }, mention, anchor);
    const known =
      referentOf(mention, likely, this.deeds) ??
      (side ? undefined : referentOf(mention, otherSide(likely), this.deeds));
    if (known) {
      // In "remise of the riposte" it is the object that tells whose it is.
      if (anchor && !side && joint === 'object' && REFLEXIVE.includes(anchor.kind)) anchor.side = known.side;
      const { blade, feet, ...rest } = traits;
      return this.amend(
        known,
        mention,
        known.kind === kind ? { ...rest, blade: known.blade ?? blade, feet: known.feet ?? feet } : rest,
      );
    }
    if (
      negated &&
      ((definite && !mention.verbal && kind !== 'take') ||
        Object.entries(traits).some(([key, value]) => value !== undefined && !DENIABLE.includes(key)))
    )
      this.refuse(mention, msg('{word} is denied in a way that cannot be played. Say what did happen.'));
    return this.add(
      {
        ...traits,
        kind,
        joined: joint === 'with' || joint === 'next',
        denied: negated,
        definite: definite || joint === 'object',
      },
      likely,
      mention,
    );
  }

  private likelySide(act: Act, { joint, definite, negated, form }: Mention, anchor: Deed | undefined): Side {
    const { last, opener, deeds } = this;
    const { kind } = act;
    if (!last) return (isAnswer(kind) && !act.returns) || act.into || kind === 'line' ? otherSide(opener) : opener;
    // "Without parrying" is said of whoever has just acted.
    if (joint === 'with' || (negated && form === 'finite')) return last.side;
    if (anchor) return ownerBeside(kind, joint, anchor, deeds);
    return (kind === 'attack' && definite ? answeredIn(deeds) : undefined) ?? ownerOf(act, deeds);
  }

  /** "Misses", "to the flank", "first": it is said of a fencer's last action, or it is a thrust that has no name. */
  private tellEnding(mention: Mention, side: Side | undefined, anchor: Deed | undefined): Deed {
    const { outcome, pace } = mention.traits;
    const latest = mention.joint === 'next' ? this.last : this.main?.deed;
    const owner = side ?? (anchor && outcome ? otherSide(anchor.side) : latest?.side) ?? this.opener;
    // "Right delays" is a pause, where right has no thrust to be late with.
    const own = this.deeds.findLast((each) => each.side === owner);
    if (pace === 'delayed' && !outcome && !isOffensive(own)) return this.add({ kind: 'pause' }, owner, mention);
    const deed = isOfBlade(outcome) ? this.seekerOf(mention, owner) : endedBy(mention, owner, this.deeds);
    return deed ? this.amend(deed, mention) : this.addUnnamed(mention, owner);
  }

  private addUnnamed(mention: Mention, side: Side): Deed {
    const { traits, moment } = mention;
    const { outcome, arm, order, into, again, target } = traits;
    if (arm && !outcome) return this.add({ ...traits, kind: arm === 'out' ? 'extension' : 'withdraw' }, side, mention);
    if (!(outcome ?? order ?? into ?? again ?? moment ?? target))
      this.refuse(mention, msg('{word} is said of no action.'));
    return this.add(
      { ...traits, kind: 'attack', unnamed: outcome !== undefined || again, begun: !outcome && !again },
      side,
      mention,
    );
  }

  private seekerOf(mention: Mention, side: Side): Deed {
    const { deeds } = this;
    const own = deeds.findLast((deed) => deed.side === side);
    if (own && isSeeking(own) && !own.denied) return own;
    const answers = deeds.some((deed) => deed.side !== side && threatens(deed) && deed.kind !== 'line');
    if (mention.traits.outcome === 'weak' && !answers) this.refuse(mention, msg('{word} is said of no parry or beat.'));
    const seeker = this.add({ kind: answers ? 'parry' : 'beat' }, side, mention);
    // "Attacks but does not find the blade": the attempt on it came first.
    if (own?.kind === 'attack' && !own.outcome && !answers) putBefore(deeds, seeker, own);
    return seeker;
  }
}

/** `opener` is the attacker's side, where the text opens without naming one. */
export const tell = (mentions: readonly Mention[], cast: Cast, opener: Side, refuse: Refuse): Told =>
  new Teller(cast, opener, refuse).tell(mentions);
