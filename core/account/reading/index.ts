// From an account's text to its mentions: words, then their senses, then clauses, then what each clause says.
import type { Reader } from '../../notation/reader.ts';
import { msg } from '../../words/message.ts';
import type { Story } from '../deeds/deed.ts';
import type { Who } from '../vocabulary/terms.ts';
import { castOf, type Cast } from './cast.ts';
import { clausesOf, type Clause } from './clauses.ts';
import { withLamps } from './lamps.ts';
import { SUBORDINATE, type Mention } from './mention.ts';
import { vetNames } from './names.ts';
import { spreadNeither } from './neither.ts';
import { Phrasing } from './phrasing.ts';
import { settleSenses } from './senses.ts';
import { is, type Refuse, type Word } from './word.ts';
import { wordsOf } from './words.ts';

/** "So does right" and "right does not" say of one fencer what has just been said of the other. */
function echoOf(last: Mention, repeats: 'too' | 'not', said: Omit<Mention, 'traits'>, refuse: Refuse): Mention {
  const { kind, traits, definite } = last;
  const { outcome } = traits;
  if (repeats === 'too') return { ...said, kind: outcome && definite ? undefined : kind, traits: { ...traits } };
  if (!outcome) return { ...said, kind, traits: {}, negated: true };
  return outcome === 'lands'
    ? { ...said, traits: { outcome: 'fails' } }
    : refuse(said, msg('{word} is named, but the text does not say what that fencer did.'));
}

/** A clause that leaves something out, as "the riposte too" does, takes it from the mention before. */
function completed(
  { mentions, repeats }: Phrasing,
  { subject, link, label }: Clause,
  last: Mention | undefined,
  refuse: Refuse,
): Mention[] {
  const [first] = mentions;
  const outcome = last?.traits.outcome;
  if (first && repeats && outcome && first.definite && first.form === 'plain') first.traits.outcome ??= outcome;
  if (first || !subject) return mentions;
  if (!repeats || !last || last.lamps || last.negated)
    return refuse(subject, msg('{word} is named, but nothing is said of that fencer.'));
  const { who, from, to } = subject;
  return [echoOf(last, repeats, { joint: link, form: 'finite', who, line: label?.line, from, to }, refuse)];
}

/** A verb with no subject has the last one. A noun has only the label of its line, and its owner if it is after "and". */
function carry(mention: Mention, before: Mention | undefined, subject: Who | undefined, label: Who | undefined): void {
  const { joint, form, definite } = mention;
  if (SUBORDINATE.includes(joint) && form === 'plain') return;
  const verb = form !== 'plain' || mention.passive || (joint === 'and' && (before?.verbal || before?.carried));
  mention.carried = verb && (!definite || form === 'finite') ? (subject ?? label) : label;
}

const isFootworkAside = ({ link }: Clause, read: readonly Mention[]): boolean =>
  (link === 'as' || link === 'into') && read.every(({ kind }) => kind === 'advance' || kind === 'retreat');

/** In "left marches while right gives ground, and lunges", the lunge is left's. */
const resumed = ({ opens, link }: Clause, outer: Who | undefined): Who | undefined =>
  opens && (link === 'and' || link === 'then') ? outer : undefined;

/** "Parried by right" makes no new subject. */
const namesAgent = ({ subject }: Clause, [first]: readonly Mention[]): boolean =>
  !subject && first?.kind === 'parry' && first.traits.outcome === 'found';

/** A line's label holds until a main clause speaks of the other fencer. */
const inForce = (labelled: Who | undefined, clause: Clause, subject: Who | undefined): Who | undefined =>
  !clause.label || (clause.subject && subject !== labelled && !SUBORDINATE.includes(clause.link))
    ? undefined
    : labelled;

function mentionsOf(clauses: readonly Clause[], refuse: Refuse): Mention[] {
  const mentions: Mention[] = [];
  let subject: Who | undefined;
  let line: number | undefined;
  let labelled: Who | undefined;
  let outer: Who | undefined;
  for (const clause of clauses) {
    const { label, link } = clause;
    if (label && label.line !== line) [subject, labelled, line] = [label.who, label.who, label.line];
    const read = completed(new Phrasing(clause, mentions.at(-1), refuse), clause, mentions.at(-1), refuse);
    // "Into left's attack" and "before the advance ends" leave the subject as it was.
    const owner = clause.subject ?? (read[0]?.who ? { who: read[0].who, possessive: true } : undefined);
    const aside = (SUBORDINATE.includes(link) || link === 'answered') && (!owner || owner.possessive);
    subject = resumed(clause, outer) ?? subject;
    outer = isFootworkAside(clause, read) ? subject : undefined;
    if (owner && !aside && !namesAgent(clause, read) && owner.who !== 'it') subject = owner.who;
    labelled = inForce(labelled, clause, subject);
    for (const mention of read) {
      if (link !== 'answered') carry(mention, mentions.at(-1), subject, labelled);
      mentions.push(mention);
    }
  }
  return mentions;
}

/** No clause that anyone types is longer, and the time to read one grows with the square of its length. */
const LONGEST_CLAUSE = 100;

function refuseEndless(words: readonly Word[], refuse: Refuse): void {
  let length = 0;
  const past = words.find((word) => (length = is(word, 'link') ? 0 : length + 1) > LONGEST_CLAUSE);
  if (past)
    refuse(
      past,
      msg('{word} takes its clause past the limit of {limit} words. Put commas between the actions.', {
        limit: LONGEST_CLAUSE,
      }),
    );
}

export function read(reader: Reader, refuse: Refuse): { mentions: Mention[]; cast: Cast; settings: Story['settings'] } {
  const { words: scanned, settings } = wordsOf(reader);
  refuseEndless(scanned, refuse);
  const { cast, words } = castOf(reader, spreadNeither(vetNames(reader, scanned)));
  const clauses = clausesOf(settleSenses(withLamps(words, refuse), refuse), refuse);
  return { mentions: mentionsOf(clauses, refuse), cast, settings };
}
