// Cuts an account into clauses, each with one subject at most, whether or not there is a comma between them.
import { msg } from '../../words/message.ts';
import { who, type Link, type Who } from '../vocabulary/terms.ts';
import { SUBORDINATE } from './mention.ts';
import { ahead, behind, is, linkIn, whoOf, type Place, type Refuse, type Word } from './word.ts';

export interface Clause {
  link: Link;
  /** Another link stands just before its own, or it starts a sentence, as in "…, and as left lunges". */
  opens: boolean;
  subject?: Place & { who: Who; possessive: boolean };
  /** The fencer whose name and colon head its line, and which such line that is, from 1. */
  label?: { who: Who; line: number };
  /** Any fencer among these is an owner or a possessor. An object says nothing, and is left out. */
  words: Word[];
}

const isHead = (word: Word): boolean => is(word, 'act', 'outcome', 'award', 'against');
const isPronoun = (name: Who): boolean => name === 'it' || name === 'someone';

class Cutter {
  readonly clauses: Clause[] = [];
  private clause: Clause = { link: 'stop', opens: true, words: [] };
  private label: Clause['label'];
  private lines = 0;

  constructor(
    private readonly words: readonly Word[],
    private readonly refuse: Refuse,
  ) {}

  cut(): Clause[] {
    for (const [at, word] of this.words.entries()) {
      const link = linkIn(word);
      if (link) this.readLink(link, at);
      else if (is(word, 'who')) this.readWho(word, at);
      else if (is(word, 'colon')) this.readColon();
      else if (is(word, 'lamps')) this.readLamps(word);
      else if (!is(word, 'possessive')) this.clause.words.push(word);
    }
    this.start('stop');
    return this.clauses;
  }

  private get isEmpty(): boolean {
    return !this.clause.subject && this.clause.words.every((word) => is(word, 'the', 'his', 'by', 'with', 'be', 'too'));
  }

  private start(link: Link): void {
    const { clause, isEmpty, label } = this;
    if (!isEmpty) this.clauses.push(clause);
    // Of two links in a row the second counts, unless it is a bare comma.
    const kept = isEmpty && link === 'comma' ? clause.link : link;
    this.clause = { link: kept, opens: isEmpty || link === 'stop', label, words: [] };
  }

  private readLink(link: Link, at: number): void {
    const { subject, words } = this.clause;
    const next = ahead(this.words, at, 'the');
    // "Ana and Bea attack".
    if (link === 'and' && subject && !subject.possessive && !words.length && is(next, 'who'))
      return void (subject.who = 'both');
    if (link === 'stop' && is(ahead(this.words, at, 'link', 'the'), 'who')) this.label = undefined;
    this.start(link);
  }

  private readColon(): void {
    const { subject, words } = this.clause;
    if (!subject || words.some(isHead)) return this.start('comma');
    this.label = { who: subject.who, line: ++this.lines };
    this.clause = { link: 'stop', opens: true, label: this.label, words: [] };
  }

  private readLamps(word: Word): void {
    this.start('comma');
    this.clause.words.push(word);
    this.start('comma');
  }

  private readWho(word: Word, at: number): void {
    const { words, clause } = this;
    const name = whoOf(word) as Who;
    const marked = is(words[at + 1], 'possessive');
    // In "right's parried" and "left's attacking", the 's is "is".
    const contracted = marked && is(words[at + 2], 'act') && words[at + 2]?.form !== 'plain';
    const possessive = (marked && !contracted) || (word.term.is === 'who' && Boolean(word.term.possessive));
    const headed = clause.words.some(isHead);
    if (is(words[at + 1], 'colon') && headed) this.start('stop');
    else if (!headed && clause.subject) return this.readSecondSubject(word, possessive, at);
    else if (headed && (possessive || this.owns(name, at)))
      return void clause.words.push({ ...word, term: { is: 'who', who: name, possessive } });
    else if (headed && !this.hasVerb(name, at)) return;
    else if (headed) this.start('comma');
    this.clause.subject = { who: name, possessive, from: word.from, to: word.to };
    this.clause.words = this.clause.words.filter((before) => !is(before, 'the', 'by', 'with'));
    if (contracted) this.clause.words.push({ ...word, term: { is: 'be' } });
  }

  /** "Left makes it miss" and "left draws right's riposte" name a second fencer before the first has done anything. */
  private readSecondSubject(word: Word, possessive: boolean, at: number): void {
    const { clause } = this;
    const name = whoOf(word) as Who;
    const subject = clause.subject as NonNullable<Clause['subject']>;
    if (subject.who === 'both' || (name === subject.who && !possessive)) return;
    if (possessive || is(this.words[at + 1], 'outcome'))
      clause.words.push({ ...word, term: { is: 'who', who: name, possessive: true } });
    else if (name === 'neither' || name === 'both') this.refuse(word, msg('{word} cannot be read here.'));
    else if (!isPronoun(name) && !is(behind(this.words, at, 'the'), 'by'))
      this.refuse(word, msg('{word} stands where an action should be.'));
    else if (isPronoun(subject.who)) subject.who = name;
  }

  /** Whether a fencer who is named after an action made it, as in "riposte right" and "parried by Ana". */
  private owns(name: Who, at: number): boolean {
    const { words, clause } = this;
    if (isPronoun(name)) return false;
    const head = clause.words.findLast(isHead) as Word;
    if (is(behind(words, at, 'the'), 'by') || is(head, 'award', 'against')) return true;
    const next = words[at + 1];
    const ownVerb = is(next, 'act') && next?.form === 'finite';
    const named = clause.subject ?? clause.label ?? clause.words.slice(clause.words.indexOf(head)).find(whoOf);
    return !named && name !== 'both' && !ownVerb && (head.form !== 'finite' || !this.clauses.length);
  }

  private hasVerb(name: Who, at: number): boolean {
    const next = ahead(this.words, at, 'possessive', 'too', 'starts', 'traits');
    if (name === 'it')
      return (
        next?.form === 'finite' ||
        is(next, 'be', 'not') ||
        (is(next, 'outcome') && !is(this.words[at - 1], 'act', 'outcome'))
      );
    const object = name === 'someone' && is(this.words[at - 1], 'act', 'outcome') && next?.form !== 'finite';
    return !object && is(next, 'act', 'outcome', 'be', 'not', 'award');
  }
}

/**
 * "As left advances, right attacks" is told in the order in which it happened, so its first clause becomes a main one.
 * "Before left lands, right parries" is not.
 */
function liftLeading(clauses: Clause[]): void {
  for (const [at, clause] of clauses.entries()) {
    if (!clause.opens || !SUBORDINATE.includes(clause.link)) continue;
    let next = at + 1;
    while (clauses[next]?.link === 'and') next++;
    const main = clauses[next];
    const follows = main && (main.link === 'comma' || main.link === 'then') && !is(main.words[0], 'lamps');
    if (!follows || (at > 0 && !main.subject && main.words.every((word) => !is(word, 'act')))) continue;
    const { link } = clause;
    // "After parrying, right ripostes".
    if (!clause.subject && main.subject && clause.words.find(isHead)?.form === 'finite') clause.subject = main.subject;
    clause.link = 'comma';
    if (link === 'before') main.link = 'after';
  }
}

/** A fencer who is only named goes with the action before the name if that has no owner, and else with the next. */
function placeLoneSubjects(clauses: readonly Clause[], refuse: Refuse): Clause[] {
  const kept: Clause[] = [];
  for (const [at, clause] of clauses.entries()) {
    const { subject, words, link } = clause;
    const [last, next] = [kept.at(-1), clauses[at + 1]];
    const unowned = last && !last.subject && !last.label && !last.words.some(whoOf) && last.words.some(isHead);
    if (!subject || words.some((word) => !is(word, 'be', 'the', 'his', 'by', 'with'))) kept.push(clause);
    else if (unowned && link === 'comma') last.words.push({ ...subject, term: who(subject.who), form: 'plain' });
    else if (next && !next.subject && !is(next.words[0], 'lamps'))
      Object.assign(next, { subject, link: SUBORDINATE.includes(next.link) ? next.link : link });
    else refuse(subject, msg('{word} is named, but nothing is said of that fencer.'));
  }
  return kept;
}

export function clausesOf(words: readonly Word[], refuse: Refuse): Clause[] {
  const clauses = placeLoneSubjects(new Cutter(words, refuse).cut(), refuse);
  liftLeading(clauses);
  return clauses;
}
