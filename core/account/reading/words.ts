// Turns an account's tokens into terms of the vocabulary. A word that is in none stands as a name until it is vetted.
import { MOVES } from '../../moves/index.ts';
import { BY, CLAUSE_NAMES, CLAUSES, DURATION_UNITS, SETTING_NAMES } from '../../notation/keywords.ts';
import { lexicon, writtenVariant } from '../../notation/lexicon.ts';
import { Names } from '../../notation/names.ts';
import { readDuration } from '../../notation/numbers.ts';
import { blankDraft, readBuild, readStatement } from '../../notation/parse.ts';
import type { Reader } from '../../notation/reader.ts';
import { isWordy, type Token } from '../../notation/tokens.ts';
import type { Side } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import { actOf, traitsOfVariant } from '../deeds/acts.ts';
import type { Story } from '../deeds/deed.ts';
import { ELISIONS } from '../vocabulary/french.ts';
import { vocabulary, type Sense } from '../vocabulary/index.ts';
import { how, link, number, particle, who, type Term } from '../vocabulary/terms.ts';
import { is, type Word } from './word.ts';

type Read = Pick<Word, 'term'> & Partial<Word>;

const MARKS: Readonly<Record<string, Term>> = {
  ...Object.fromEntries([...',()=•'].map((mark) => [mark, link('comma')])),
  ...Object.fromEntries([...'?!'].map((mark) => [mark, link('stop')])),
  ...Object.fromEntries([...'→>'].map((mark) => [mark, link('then')])),
  '&': link('and'),
  '+': particle('with'),
  '×': particle('times'),
  ':': particle('colon'),
  '/': particle('filler'),
};

/** In words. */
const LONGEST_SPELLING = 10;
const APOSTROPHE = /^['’ʼ`]$/;
const SECONDS = /^(s|secs?|seconds?|secondes)$/;
const SPACED_DASH = /\s\p{Pd}|\p{Pd}\s|[—–]/u;
/** What is left of a word after an apostrophe. */
const CONTRACTED: Readonly<Record<string, string>> = { m: 'am', re: 'are', ve: 'have' };
const INITIALS: Readonly<Record<string, Side>> = { l: 'left', r: 'right', g: 'left', d: 'right' };

let variants: Names<string> | undefined;
/** A count of steps is read as any other count is, since more than a march can have one. */
const variantNames = (): Names<string> =>
  (variants ??= new Names(
    'variant',
    MOVES.flatMap((move) => Object.entries(move.variants))
      .filter(([, { dials }]) => !dials?.steps)
      .map(([key]) => [key, writtenVariant(key)] as const),
  ));

class Scanner {
  readonly words: Word[] = [];
  readonly draft = blankDraft();
  /** Each token's key, with elisions written out. */
  private readonly keys: string[];
  private readonly used: ReadonlySet<string>;

  constructor(private readonly reader: Reader) {
    this.keys = reader.tokens.map(({ key }, n) => {
      if (APOSTROPHE.test(this.gapBefore(n))) return Object.hasOwn(CONTRACTED, key) ? (CONTRACTED[key] as string) : key;
      const elided = APOSTROPHE.test(this.gapBefore(n + 1)) && reader.tokens[n + 1]?.key !== 's';
      return elided && Object.hasOwn(ELISIONS, key) ? (ELISIONS[key] as string) : key;
    });
    this.used = new Set(this.keys);
  }

  scan(): this {
    const { reader, words } = this;
    while (reader.next) {
      const from = reader.index;
      const startsLine = from === 0 || reader.tokens[from - 1]?.kind === 'stop';
      if (startsLine && (this.readSetting() || this.skipNumbering())) continue;
      if (SPACED_DASH.test(this.gapBefore(from))) words.push({ term: link('comma'), form: 'plain', from, to: from });
      if (reader.next.key === '(' && is(words.at(-1), 'who') && this.readBrackets()) continue;
      const read =
        this.readMark() ??
        this.readTiming() ??
        this.readLetter() ??
        this.readOnly() ??
        this.readKnown() ??
        this.readOther();
      // A run of blank lines is one stop.
      if (!(startsLine && read.term.is === 'link' && read.term.link === 'stop'))
        words.push({ form: 'plain', from, to: reader.index, ...read });
    }
    return this;
  }

  private gapBefore(index: number): string {
    const { tokens, text } = this.reader;
    const [before, token] = [tokens[index - 1], tokens[index]];
    return before && token ? text.slice(before.end, token.start) : '';
  }

  private senseAt(index: number): Sense | undefined {
    return vocabulary().senseOf(this.keys.slice(index, index + 1));
  }

  private take(term: Term): Read {
    this.reader.index++;
    return { term };
  }

  private readSetting(): boolean {
    const { reader } = this;
    const next = SETTING_NAMES.longestAt(reader.tokens, reader.index)?.next;
    if (next === undefined || this.keys[next] !== ':') return false;
    readStatement(reader, lexicon(), this.draft);
    return true;
  }

  /** The "1." or "1)" of a lesson plan. */
  private skipNumbering(): boolean {
    const { reader } = this;
    if (reader.next?.kind !== 'number' || !/^[.)]$/.test(this.keys[reader.index + 1] ?? '')) return false;
    reader.index += 2;
    return true;
  }

  /** Brackets after a fencer describe that fencer as the notation's do, unless they hold another name or an action. */
  private readBrackets(): boolean {
    const { reader, words } = this;
    const from = reader.index + 1;
    const inner = this.senseAt(from)?.term;
    if (inner?.is === 'act' || inner?.is === 'outcome') return false;
    const named = inner ? inner.is === 'who' : /^\p{Lu}/u.test(reader.written(from, from + 1));
    if (named && this.keys[from + 1] === ')') {
      reader.index = from;
      const alias = inner ? this.take(inner) : this.readOther();
      words.push(
        { term: particle('by'), form: 'plain', from, to: from },
        { form: 'plain', from, to: from + 1, ...alias },
      );
      reader.index++;
    } else (words.at(-1) as Word).build = readBuild(reader);
    return true;
  }

  private readMark(): Read | undefined {
    const { next, index } = this.reader;
    if (next?.kind === 'stop') return this.take(link('stop'));
    if (next?.key === 's' && APOSTROPHE.test(this.gapBefore(index))) return this.take(particle('possessive'));
    if (next?.kind !== 'mark') return undefined;
    const term = MARKS[next.key];
    if (!term) throw this.reader.error(index, msg('{word} is not a sign that Piste knows.'));
    return this.take(term);
  }

  /** As in the notation: `at 0.4 s`, `after 1.5 T`, `late by 50 ms`, `50 ms late`. */
  private readTiming(): Read | undefined {
    const { reader } = this;
    const { tokens, index } = reader;
    const clause = CLAUSE_NAMES.longestAt(tokens, index);
    const kind = clause?.value;
    if (clause && (kind === 'at' || kind === 'after' || kind === 'early' || kind === 'late')) {
      const amount = BY.longestAt(tokens, clause.next)?.next ?? clause.next;
      if (tokens[amount]?.kind !== 'number' || this.senseAt(amount + 1)?.term.is === 'act') return undefined;
      // "À" and "après" come before other numbers too, as in "après 2 pas".
      if (!reader.sees(CLAUSES) && !reader.sees(DURATION_UNITS, amount + 1)) return undefined;
      reader.index = amount;
      return { term: how({ timing: { kind, ...readDuration(reader) } }) };
    }
    return this.readShift() ?? this.refuseLength();
  }

  /** The notation says when an action starts, and not how long it lasts. */
  private refuseLength(): undefined {
    const { reader, keys } = this;
    const { index, next } = reader;
    const counts = next?.kind === 'number' || this.senseAt(index)?.term.is === 'number';
    if (counts && SECONDS.test(keys[index + 1] ?? ''))
      throw reader.error(index, msg('{word} is a length of time, which an action cannot be given.'), index + 2);
  }

  private readShift(): Read | undefined {
    const { reader } = this;
    const { tokens, index } = reader;
    const shift = tokens[index]?.kind === 'number' && CLAUSE_NAMES.longestAt(tokens, index + 2)?.value;
    if ((shift !== 'early' && shift !== 'late') || !/^(m?s|t)$/.test(this.keys[index + 1] ?? '')) return undefined;
    return this.take(how({ timing: { kind: shift, ...readDuration(reader) } }));
  }

  /** L and R, and letters that stand for fencers. "A" is one only beside a B, or where a verb follows. */
  private readLetter(): Read | undefined {
    const { reader, keys, used } = this;
    const { index, tokens } = reader;
    const key = keys[index] ?? '';
    if (!/^[a-hj-vx-z]$/.test(key)) return undefined;
    const side = INITIALS[key];
    if (side && !(key === 'd' && used.has('c'))) return this.take(who(side));
    const capital = reader.written(index, index + 1) === key.toUpperCase();
    const verb = this.senseAt(index + 1)?.form === 'finite' || /^(:|s|is)$/.test(keys[index + 1] ?? '');
    // The x of "x3" stands beside its number.
    const free = key === 'a' ? used.has('b') : [index - 1, index + 1].every((at) => tokens[at]?.kind !== 'number');
    return verb || (free && (capital || key === 'b'))
      ? { ...this.take(who(key.toUpperCase())), name: true }
      : undefined;
  }

  /** The longest spelling that starts here. Where the vocabulary and the notation have the same, the vocabulary's. */
  private readKnown(): Read | undefined {
    const { reader, keys } = this;
    const { index } = reader;

    let end = index + 1;
    while (end - index < LONGEST_SPELLING && isWordy(reader.tokens[end]) && !SPACED_DASH.test(this.gapBefore(end)))
      end++;
    const tokens = reader.tokens.slice(index, end);
    const spellings = [vocabulary().senseOf(keys.slice(index, end)) ?? []].flat();
    const [move, way] = [this.moveAt(tokens), this.variantAt(tokens)];
    if (move && !(move.next === 1 && tokens[0]?.kind === 'number'))
      spellings.push({
        term: { is: 'act', act: actOf(move.value.move, move.value.variant) },
        form: 'plain',
        length: move.next,
      });
    if (way) spellings.push({ term: how(traitsOfVariant(way.value)), form: 'plain', length: way.next });
    const [found] = spellings.sort((a, b) => b.length - a.length);
    if (!found) return undefined;
    reader.index += found.length;
    // Only its accent tells the French participle "paré" from "pare".
    const participle = found.length === 1 && /é$/i.test(reader.written(index, index + 1).normalize());
    return { term: found.term, form: participle ? 'past' : found.form };
  }

  /** A technique's own name may have a comma or brackets in it. */
  private moveAt(words: readonly Token[]) {
    const { tokens, index } = this.reader;
    const whole = lexicon().names.longestAt(tokens.slice(index, index + LONGEST_SPELLING), 0);
    const marked = whole && tokens.slice(index, index + whole.next).some(({ kind }) => kind === 'mark');
    return marked ? whole : lexicon().names.longestAt(words, 0);
  }

  /** "Small step" is a way of doing something only after "with". Anywhere else it is a step. */
  private variantAt(words: readonly Token[]) {
    const way = variantNames().longestAt(words, 0);
    return way?.value.endsWith(' step') && !is(this.words.at(-1), 'with') ? undefined : way;
  }

  /** "Ne … que" is "only", and denies nothing. */
  private readOnly(): Read | undefined {
    const [first, , third] = this.keys.slice(this.reader.index, this.reader.index + 3);
    return first === 'ne' && third === 'que' ? this.take(particle('filler')) : undefined;
  }

  private readOther(): Read {
    const { reader } = this;
    const { index, next } = reader;
    if (next?.kind !== 'number') return { ...this.take(who(`"${next?.key}"`)), name: true };
    if (/^\d+$/.test(next.key)) return this.take(number(Number(next.key)));
    throw reader.error(index, 'needs "at", "after", "early by" or "late by" before it, and a unit.');
  }
}

export function wordsOf(reader: Reader): { words: Word[]; settings: Story['settings'] } {
  const { words, draft } = new Scanner(reader).scan();
  return { words, settings: draft.settings };
}
