// Finds what an account says of the lamps, and puts one word in the place of each such remark.
import { msg } from '../../words/message.ts';
import { outcome, type LampRemark } from '../vocabulary/terms.ts';
import { is, linkIn, outcomeIn, traitsIn, whoOf, type Is, type Refuse, type Word } from './word.ts';

const LAMPS: Is[] = ['lamp', 'white', 'coloured'];
const NEGATIONS: Is[] = ['no', 'not', 'ne', 'without'];
const SMALL_WORDS: Is[] = [
  'the',
  'his',
  'be',
  'on',
  'in',
  'by',
  'to',
  'with',
  'filler',
  'does',
  'holds',
  'too',
  'possessive',
  'colon',
];

const isAlone = (word: Word): boolean => Boolean(traitsIn(word)?.alone);
const isVerdict = (word: Word): boolean => outcomeIn(word) === 'off-target' || outcomeIn(word) === 'lands';
const qualifies = (word: Word | undefined): boolean =>
  word !== undefined && (is(word, ...LAMPS, ...NEGATIONS, 'number') || isAlone(word));
const belongs = (word: Word | undefined): boolean => qualifies(word) || is(word, 'who', ...SMALL_WORDS);

function remarkOf(words: readonly Word[], attached: boolean, refuse: Refuse): Word {
  const place = { from: words[0]?.from ?? 0, to: words.at(-1)?.to ?? 0 };
  const counts = words.flatMap(({ term }) => (term.is === 'number' ? [term.value] : []));
  const fencers = new Set(words.map(whoOf).filter((who) => who && who !== 'it' && who !== 'someone'));
  if (counts.length > 1 || (counts[0] ?? 0) > 2 || fencers.size > 1)
    refuse(place, msg('{word} does not say plainly which lamps lit.'));
  const white = words.some((word) => is(word, 'white') || outcomeIn(word) === 'off-target');
  const remark: LampRemark = {
    who: [...fencers][0],
    count: words.some((word) => is(word, ...NEGATIONS)) ? 0 : counts[0],
    colour: white ? 'white' : words.some((word) => is(word, 'coloured')) ? 'coloured' : undefined,
    alone: words.some(isAlone),
    attached,
  };
  return { term: { is: 'lamps', remark }, form: 'plain', ...place };
}

/** Beside an action, a remark takes in a fencer only where that cannot be the action's own: "left's lamp", "both lamps". */
function extentOf(clause: readonly Word[], at: number): [from: number, to: number] {
  let [from, to] = [at, at + 1];
  while (qualifies(clause[from - 1])) from--;
  if (is(clause[from - 1], 'possessive')) from -= 2;
  else if (from === at && is(clause[from - 1], 'who')) from--;
  while (belongs(clause[to])) to++;
  while (to < clause.length && to > at + 1 && is(clause[to - 1], 'who', 'the', 'his', 'possessive')) to--;
  return [Math.max(0, from), to];
}

function readClause(clause: readonly Word[], afterLamps: boolean, refuse: Refuse): Word[] {
  const at = clause.findIndex((word) => is(word, ...LAMPS));
  const whole = clause.every((word) => belongs(word) || (at >= 0 && isVerdict(word)));
  // In "white for left, green for right" the second half has no word for a lamp.
  const carriesOn = afterLamps && clause.some((word) => is(word, 'who') || isAlone(word));
  const colours = clause.filter((word) => is(word, 'who'));
  if (whole && at < 0 && carriesOn && colours.length > 1) return [remarkOf(colours.slice(-1), false, refuse)];
  if (whole && (at >= 0 || carriesOn)) return [remarkOf(clause, false, refuse)];
  if (at < 0) return [...clause];
  const [from, to] = extentOf(clause, at);
  const [before, after] = [clause.slice(0, from), readClause(clause.slice(to), false, refuse)];
  const lamps = remarkOf(clause.slice(from, to), from > 0, refuse);
  // "White light for the riposte" says how that action ended.
  const remark = lamps.term.is === 'lamps' ? lamps.term.remark : {};
  const given = from === 0 && is(clause[to - 1], 'by', 'on') && !remark.who && remark.count !== 2;
  if (!given) return [...before, lamps, ...after];
  const ending = outcome(remark.count === 0 ? 'unlit' : remark.colour === 'white' ? 'off-target' : 'lands');
  return [{ ...lamps, term: ending }, ...after, ...(remark.count === 1 ? [lamps] : [])];
}

export function withLamps(words: readonly Word[], refuse: Refuse): Word[] {
  const read: Word[] = [];
  let clause: Word[] = [];
  let afterLamps = false;
  for (const word of [...words, undefined]) {
    if (word && !is(word, 'link')) {
      clause.push(word);
      continue;
    }
    read.push(...readClause(clause, afterLamps, refuse));
    if (clause.length) afterLamps = is(read.at(-1), 'lamps');
    if (linkIn(word) === 'stop') afterLamps = false;
    if (word) read.push(word);
    clause = [];
  }
  return read;
}
