// Reads one clause into its mentions: each action or outcome, with the words that go with it.
import { msg } from '../../words/message.ts';
import { isOfBlade, isOffensive, isSeeking, type Act, type Kind, type Traits } from '../deeds/deed.ts';
import { addTraits, negated } from '../deeds/traits.ts';
import type { Term, Use, Who } from '../vocabulary/terms.ts';
import type { Clause } from './clauses.ts';
import type { Joint, Mention } from './mention.ts';
import { ahead, is, type Is, type Place, type Refuse, type Word } from './word.ts';

/** What is done to the other fencer's action, and so takes it as an object. */
const GOVERNING: readonly (Kind | undefined)[] = ['parry', 'deceive', 'derobe', 'counter'];
/** What can be told in the passive. */
const UNDERGONE: readonly Kind[] = ['parry', 'beat', 'take', 'deceive', 'derobe', 'counter'];
/** The traits that stand before their action in English, as in "parry immediate riposte". */
const ADJECTIVES: readonly (keyof Traits)[] = ['path', 'pace', 'when', 'tried', 'again'];

/** What has been read since the last action, and waits for the next. */
interface Pending extends Pick<Mention, 'definite' | 'moment' | 'who'> {
  traits: Traits;
  negation?: Place;
  be?: Word;
  with?: 'with' | 'by';
}

const actOf = (mention: Mention | undefined): Act | undefined => mention?.kind && { kind: mention.kind };

export class Phrasing {
  readonly mentions: Mention[] = [];
  /** The clause says "too", or only "does not", and leaves the rest to the one before it. */
  repeats: 'too' | 'not' | undefined;
  private pending: Pending = { traits: {} };
  private at = 0;
  /** How the last outcome of the clause was put. */
  private use: Use | undefined;

  /** `before` is the last mention of the clause before. */
  constructor(
    private readonly clause: Clause,
    private readonly before: Mention | undefined,
    private readonly refuse: Refuse,
  ) {
    this.pending.definite = clause.subject?.possessive;
    for (; this.at < clause.words.length; this.at++) this.read(this.word.term);
    this.end();
  }

  private get word(): Word {
    return this.clause.words[Math.min(this.at, this.clause.words.length - 1)] as Word;
  }

  private get current(): Mention | undefined {
    return this.mentions.at(-1);
  }

  private next(...passing: Is[]): Word | undefined {
    return ahead(this.clause.words, this.at, ...passing);
  }

  private read(term: Term): void {
    const { pending } = this;
    switch (term.is) {
      case 'act':
        return this.readAct(term.act);
      case 'outcome':
        return this.readOutcome(term);
      case 'traits':
        return this.readTraits(term.traits);
      case 'who':
        return term.possessive
          ? void Object.assign(pending, { who: term.who, definite: true })
          : this.readOwner(term.who);
      case 'lamps':
        return void this.open({ lamps: term.remark });
      case 'nothing':
        return void this.open({ award: 'for', negated: true, who: undefined });
      case 'award':
      case 'against':
        return this.readAward(term.is === 'award' ? 'for' : 'against');
      case 'starts':
      case 'ends':
        return void ((is(this.next('the', 'his', 'traits', 'by'), 'act') ? pending : (this.current ?? pending)).moment =
          term.is);
      case 'not':
        if (pending.negation) this.refuse(this.word, msg('{word} is a second negation. Say what did happen.'));
        return void (pending.negation = this.word);
      default:
        return this.readParticle(term.is);
    }
  }

  private readParticle(particle: Is): void {
    const { pending } = this;
    if (particle === 'the' || particle === 'his') pending.definite = true;
    if (particle === 'his' && !this.current) pending.who ??= this.clause.subject?.who;
    if (particle === 'be') pending.be = this.word;
    if (particle === 'with' || particle === 'by') pending.with = particle;
    if (particle === 'too') this.repeats = 'too';
  }

  /** Starts a mention, and gives it all that was waiting. */
  private open(said: Partial<Mention>): Mention {
    const { pending, current } = this;
    const { subject, link, label } = this.clause;
    const { form, from, to } = this.word ?? { ...subject, form: 'plain' };
    const mention: Mention = {
      traits: pending.traits,
      joint: current ? 'next' : link,
      form: pending.be && form === 'plain' && !said.kind ? 'finite' : form,
      who: pending.who ?? subject?.who,
      verbal: subject && !subject.possessive && !pending.definite,
      definite: pending.definite,
      moment: pending.moment,
      line: label?.line,
      from,
      to,
      ...said,
    };
    this.pending = { traits: {} };
    this.mentions.push(mention);
    return mention;
  }

  private add(traits: Traits, more: Traits): void {
    if (!addTraits(traits, more))
      this.refuse(this.word, msg('{word} contradicts what is already said of that action.'));
  }

  private end(): void {
    const { pending, current } = this;
    const { negation, traits, moment } = pending;
    // "The attack is right's."
    if (current && !current.who && pending.who && is(this.word, 'who')) this.readOwner(pending.who);
    // In "the stop hit misses, the attack doesn't", what is denied is the miss.
    const echoes = this.before?.traits.outcome !== undefined && this.before.traits.outcome !== 'lands';
    if (negation && echoes) this.refuse(negation, msg('{word} does not say what did not happen.'));
    else if (negation && current?.kind && !current.negated) this.add(current.traits, { ...traits, outcome: 'fails' });
    else if (negation && !current && this.clause.subject) this.repeats = 'not';
    else if (negation) this.refuse(negation, msg('{word} does not say what did not happen.'));
    else if (current) this.add(current.traits, traits);
    else if (moment || Object.keys(traits).length) this.open({});
  }

  /** Gives a fencer the actions that come before the name, as in "parry riposte right". */
  private readOwner(who: Who): void {
    const current = this.current as Mention;
    const touch = !current.kind && this.use === 'touch' && !current.traits.target && !current.passive;
    if (touch) Object.assign(current, { award: 'for', traits: {} });
    // In "attack parried riposte right", the attack is not right's.
    const first = this.mentions.findLastIndex((mention, n) => {
      const before = this.mentions[n - 1];
      const answers = mention.joint === 'next' && isOffensive(actOf(before)) && mention.kind !== 'attack';
      return !before || before.who || answers || mention.joint === 'object' || mention.passive;
    });
    for (const mention of this.mentions.slice(first))
      if (mention.passive || mention.award || !mention.verbal)
        Object.assign(mention, { who, passive: false, verbal: false });
    this.pending = { traits: this.pending.traits };
  }

  private isPassive(kind: Kind): boolean {
    const { pending, word, current, clause } = this;
    if (word.form === 'finite') return false;
    if (pending.be)
      return word.form === 'past'
        ? isOffensive({ kind }) || UNDERGONE.includes(kind)
        : UNDERGONE.includes(kind) && clause.words[this.at - 1] === pending.be;
    // "Ripostes after having parried" is no passive, and nor is "retreated and parried".
    const last =
      current ?? (clause.subject || clause.link === 'and' || clause.link === 'after' ? undefined : this.before);
    const undergoes = last?.kind === 'line' || isOffensive(actOf(last)) || (kind !== 'parry' && isSeeking(actOf(last)));
    return word.form === 'past' && UNDERGONE.includes(kind) && undergoes;
  }

  private readAct({ kind, ...own }: Act): void {
    const { current, pending, word } = this;
    const finite = word.form === 'finite';
    const passive = this.isPassive(kind) && !(kind === 'attack' && (own.blade ?? own.feet));
    const said = { kind, negated: Boolean(pending.negation), ongoing: Boolean(pending.be) && finite };
    const names = current && !current.kind && !finite && this.canEnd({ ...current, kind }, current.traits.outcome);
    const mention = names ? this.name(current, said) : this.openAction({ ...said, passive });
    mention.traits = { ...own, ...mention.traits, ...(own.outcome && { outcome: own.outcome }) };
    if (passive && kind === 'parry' && !said.negated) mention.traits.outcome ??= 'found';
  }

  /** Gives an outcome its action: "hits with a flick", "misses the riposte", "is hit by Ana's remise". */
  private name(outcome: Mention, said: Partial<Mention>): Mention {
    const { pending, word } = this;
    this.add(outcome.traits, pending.traits);
    this.pending = { traits: {} };
    const owner = pending.who && { who: pending.who, passive: false };
    return Object.assign(outcome, said, owner, { definite: pending.definite, from: word.from, to: word.to });
  }

  private openAction(said: Partial<Mention> & { kind: Kind; passive: boolean }): Mention {
    const { current, pending, word } = this;
    const { kind, passive } = said;
    if (!current) return this.open(said);
    // In "the riposte beats the remise", no blade is beaten.
    if (
      current.form === 'plain' &&
      isOffensive(actOf(current)) &&
      word.form === 'finite' &&
      (kind === 'beat' || kind === 'take')
    )
      this.refuse(word, msg('{word} can be read in more than one way here. Say what each fencer did.'));
    const joint = current.kind || word.form === 'finite' ? this.jointTo(current, kind, passive) : 'into';
    if (joint !== 'object') return this.open({ ...said, joint });
    if (current.kind === 'parry' && (kind === 'riposte' || kind === 'counter')) current.traits.returns = true;
    return this.open({ ...said, joint, who: pending.who, verbal: false });
  }

  private jointTo(current: Mention, kind: Kind, passive: boolean): Joint {
    const { pending, word } = this;
    // "Draws the arm back for a flick" says what is to come.
    if (pending.with === 'by' && current.kind === 'withdraw') pending.traits.intended = true;
    if (passive || pending.negation || word.form === 'finite' || pending.traits.intended) return 'next';
    if (pending.with && !pending.who) return this.jointWith(current, kind);
    const governs = GOVERNING.includes(current.kind) && (current.form !== 'plain' || current.kind === 'deceive');
    return pending.definite || pending.who || (governs && kind !== 'riposte' && kind !== current.kind)
      ? 'object'
      : 'next';
  }

  /** "Attack by the disengage" says how it is made. One renews a riposte, recovers from a lunge and ripostes from a parry. */
  private jointWith(current: Mention, kind: Kind): Joint {
    const { pending } = this;
    if (pending.with !== 'by') return 'with';
    if (current.kind === 'riposte' && kind === 'parry') return 'after';
    return current.kind === 'recover' || (pending.definite && (kind === 'attack' || kind === 'riposte'))
      ? 'object'
      : 'with';
  }

  private readTraits({ leads, ...said }: Traits): void {
    const { current, pending } = this;
    const adjective = leads ?? (ADJECTIVES.some((key) => key in said) && is(this.next('traits'), 'act'));
    const traits = pending.negation && !adjective ? this.denied(said) : said;
    this.add(adjective || !current ? pending.traits : current.traits, traits);
  }

  private denied(said: Traits): Traits {
    const { from } = this.pending.negation as Place;
    this.pending.negation = undefined;
    return (
      negated(said) ?? this.refuse({ from, to: this.word.to }, msg('{word} cannot be played. Say what did happen.'))
    );
  }

  private readOutcome({ outcome: said, use }: Extract<Term, { is: 'outcome' }>): void {
    const { current, pending, word, clause } = this;
    const denied = pending.negation !== undefined;
    const outcome = use === 'good' && isSeeking(actOf(current)) ? 'found' : said;
    const traits = denied ? this.denied({ outcome }) : { outcome };
    this.use = use;
    if (is(this.next(), 'act') && word.form !== 'finite' && (outcome === 'weak' || pending.with))
      return this.add(pending.traits, traits);

    if (this.onlyArrives(said)) return;
    const apart = !current || !this.canEnd(current, outcome);
    const mention = apart ? this.open({ passive: this.isHit }) : current;
    this.add(mention.traits, { ...this.pending.traits, ...traits });
    this.pending = { traits: {} };
    if (use === 'scores' && !denied) mention.award = 'for';
    // "No touch" is the referee's last word, unless it is said of one action.
    if (use === 'touch' && denied && apart && !clause.subject) Object.assign(mention, { award: 'for', negated: true });
  }

  /** A parry that "arrives late" has not hit. */
  private onlyArrives(outcome: Traits['outcome']): boolean {
    const { current, use } = this;
    return outcome === 'lands' && !use && Boolean(current?.definite) && isSeeking(actOf(current));
  }

  /** "Left is hit" is right's hit. */
  private get isHit(): boolean {
    const { current, pending, word, use } = this;
    return (
      !current &&
      pending.be !== undefined &&
      !pending.definite &&
      word.form !== 'finite' &&
      (use === 'hit' || use === 'touch')
    );
  }

  /** A parry cannot land, and a thrust cannot find the blade: such an outcome is another action's. */
  private canEnd({ kind, negated, passive }: Mention, outcome: Traits['outcome']): boolean {
    if (!kind || !outcome) return true;
    if (negated) return false;
    const thrusts = isOffensive({ kind }) || kind === 'line' || kind === 'finish';
    if (isOfBlade(outcome)) return isSeeking({ kind }) || kind === 'deceive' || kind === 'derobe';
    if (outcome === 'lands' || outcome === 'off-target') return thrusts;
    return thrusts || (!passive && (isSeeking({ kind }) || kind === 'derobe' || kind === 'deceive'));
  }

  private readAward(award: 'for' | 'against'): void {
    const { negation } = this.pending;
    const { subject } = this.clause;
    if (negation && (subject ?? this.current))
      this.refuse(negation, msg('{word} does not say who is given the touch.'));
    if (this.current) this.current.award = award;
    else this.open({ award, negated: Boolean(negation), who: subject?.who === 'it' ? undefined : subject?.who });
  }
}
