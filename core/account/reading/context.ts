// A word in its surroundings, by which its sense is settled.
import type { Message } from '../../words/message.ts';
import type { Act } from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import { actIn, ahead, behind, is, outcomeIn, traitsIn, type Is, type Refuse, type Word } from './word.ts';

export const ARTICLES: Is[] = ['filler', 'the', 'his'];

export class Context {
  constructor(
    private readonly words: readonly Word[],
    private readonly at: number,
    /** The words before it, as they have been settled. */
    readonly settled: readonly Word[],
    /** Those of its own clause. */
    readonly clause: readonly Word[],
    private readonly stop: Refuse,
  ) {}

  get word(): Word {
    return this.words[this.at] as Word;
  }

  next(...passing: Is[]): Word | undefined {
    return ahead(this.words, this.at, ...passing);
  }

  follows(...kinds: Is[]): boolean {
    return is(behind(this.words, this.at, ...ARTICLES), ...kinds);
  }

  /** The action that the clause has named so far. */
  get act(): Act | undefined {
    return actIn(this.clause.findLast(actIn));
  }

  /** The last action that has been named, if it goes forward as a march does. */
  get advance(): Act | undefined {
    const named = actIn(this.settled.findLast((word) => actIn(word) && actIn(word)?.kind !== 'opening'));
    return named?.march || (named?.kind === 'advance' && !named.feet) ? named : undefined;
  }

  get hasFleche(): boolean {
    return this.words.some((word) => actIn(word)?.feet === MOVE.fleche);
  }

  get hasHit(): boolean {
    return this.clause.some((word) => outcomeIn(word) === 'lands');
  }

  get hasLine(): boolean {
    const since = this.clause.slice(this.clause.findLastIndex(actIn));
    return since.map((word) => actIn(word) ?? traitsIn(word)).some((said) => said?.position ?? said?.engages);
  }

  get endsClause(): boolean {
    const next = this.next('filler', 'too');
    return !next || is(next, 'link', 'lamps');
  }

  /** It is all that its clause says. */
  get isAlone(): boolean {
    return this.clause.every((word) => is(word, 'who')) && this.endsClause;
  }

  /** The words that are left of this clause. */
  get rest(): Word[] {
    let end = this.at + 1;
    while (end < this.words.length && !is(this.words[end], 'link')) end++;
    return this.words.slice(this.at + 1, end);
  }

  refuse(complaint: Message): never {
    return this.stop(this.word, complaint);
  }
}
