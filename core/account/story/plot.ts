// A story as it is worked out: the deeds that have been read by what came before them, and those still to be read.
import type { Side } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import { hasFailed, threatens, type Deed, type Kind } from '../deeds/deed.ts';
import type { Refuse } from '../reading/word.ts';

/** Reads a deed of one kind, and adds to the plot whatever it comes to. */
export type Rule = (plot: Plot, deed: Deed) => void;

/** What a fencer may do between a parry and its riposte, or between an attack and its renewal. */
export const INTERLUDES: readonly Kind[] = ['pause', 'advance', 'retreat', 'withdraw', 'recover', 'feint'];

/** A counter-riposte that is told alone supposes four deeds, each before the last. */
const DEEPEST = 12;

export class Plot {
  readonly deeds: Deed[] = [];
  readonly rest: Deed[];
  /** An attack that was broken off, which its finish takes up again. */
  readonly broken: Partial<Record<Side, Partial<Deed>>> = {};
  private supposing = 0;

  constructor(
    told: readonly Deed[],
    readonly listed: boolean,
    private readonly rules: Partial<Record<Kind | 'denial', Rule>>,
    readonly refuse: Refuse,
  ) {
    this.rest = told.map((deed) => ({ ...deed }));
  }

  readAll(): this {
    for (let deed = this.rest.shift(); deed; deed = this.rest.shift()) this.add(deed);
    return this;
  }

  add(deed: Deed): void {
    const rule = this.rules[deed.denied ? 'denial' : deed.kind];
    if (rule) rule(this, deed);
    else this.deeds.push(deed);
  }

  lastOf(side: Side, passing: readonly Kind[] = []): Deed | undefined {
    return this.deeds.findLast(
      (deed) => deed.side === side && !deed.denied && (hasFailed(deed) || !passing.includes(deed.kind)),
    );
  }

  nextOf(side: Side): Deed | undefined {
    return this.rest.find((deed) => deed.side === side);
  }

  since(deed: Deed): Deed[] {
    return this.deeds.slice(this.deeds.indexOf(deed) + 1);
  }

  /** A fencer's thrust or line, if it is the last thing that their blade did and it has not failed. */
  threatOf(side: Side): Deed | undefined {
    const last = this.lastOf(side, ['advance', 'retreat']);
    return last && threatens(last) && !hasFailed(last) ? last : undefined;
  }

  /**
   * Supplies the deed that `cause` must have answered. If it is the next thing told of that fencer, it was only told
   * late; otherwise it is implied.
   */
  supply(side: Side, kind: Kind, cause: Deed, traits: Partial<Deed> = {}): void {
    const next = this.nextOf(side);
    const fits =
      next &&
      !next.denied &&
      !next.again &&
      !next.takesOver &&
      (next.kind === kind || (cause.kind === 'counter' && next.kind === 'finish'));
    if (fits && !(kind === 'riposte' && next.returns))
      this.add(this.rest.splice(this.rest.indexOf(next), 1)[0] as Deed);
    else this.suppose({ kind, side, from: cause.from, to: cause.to, implied: true, ...traits });
  }

  /** A supposed deed may need another before it, and that one the first again. */
  private suppose(deed: Deed): void {
    if (++this.supposing > DEEPEST)
      this.refuse(
        deed,
        msg('{word} cannot be placed for certain. Tell the actions in the order in which they happened.'),
      );
    this.add(deed);
    this.supposing--;
  }
}
