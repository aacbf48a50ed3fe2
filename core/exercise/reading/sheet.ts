// An exercise's text as words, with what the vocabulary of accounts makes of each.
import type { Act } from '../../account/deeds/deed.ts';
import { readerOf } from '../../account/story/index.ts';
import { ELISIONS } from '../../account/vocabulary/french.ts';
import { vocabulary, type Sense } from '../../account/vocabulary/index.ts';
import { MOVES } from '../../moves/index.ts';
import { lexicon } from '../../notation/lexicon.ts';
import type { Reader } from '../../notation/reader.ts';
import { isWordy, tokensOf } from '../../notation/tokens.ts';
import type { Message } from '../../words/message.ts';

/** The tokens from `from` up to `to`. */
export interface Run {
  from: number;
  to: number;
}

/** In words. */
const LONGEST_SPELLING = 8;
const APOSTROPHE = /['’ʼ`]/;
const DASH = /\s\p{Pd}|\p{Pd}\s|[—–]/u;

export const indices = ({ from, to }: Run): number[] => Array.from({ length: to - from }, (_, n) => from + n);
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** The pieces of a run between the tokens that end one. */
export function split(run: Run, isEnd: (at: number) => boolean): Run[] {
  const ends = [...indices(run).filter(isEnd), run.to];
  return ends.map((to, n) => ({ from: (ends[n - 1] ?? run.from - 1) + 1, to })).filter(({ from, to }) => to > from);
}

let moveWords: ReadonlySet<string> | undefined;
/** Whether it is a word of some technique's name. */
export function isMoveWord(key: string): boolean {
  moveWords ??= new Set(MOVES.flatMap(({ names }) => tokensOf(`${names.en} ${names.fr}`).map((token) => token.key)));
  return moveWords.has(key);
}

export class Sheet {
  readonly reader: Reader;
  /** Each token's key, with elisions written out. */
  readonly keys: readonly string[];

  constructor(readonly text: string) {
    this.reader = readerOf(text);
    this.keys = this.reader.tokens.map(({ key, end }, at) => {
      const elided = APOSTROPHE.test(text.charAt(end)) && this.reader.tokens[at + 1]?.key !== 's';
      return elided && Object.hasOwn(ELISIONS, key) ? (ELISIONS[key] as string) : key;
    });
  }

  key(at: number): string {
    return this.keys[at] ?? '';
  }

  /** Its keys, with a space after each. */
  spelt({ from, to }: Run): string {
    return this.keys.slice(from, to).join(' ') + (to > from ? ' ' : '');
  }

  /** Where the run goes on after the words that a pattern finds at its start. */
  after(pattern: RegExp, run: Run): number | undefined {
    const found = pattern.exec(this.spelt({ from: run.from, to: Math.min(run.to, run.from + LONGEST_SPELLING) }))?.[0];
    return found ? run.from + found.split(' ').length - 1 : undefined;
  }

  written({ from, to }: Run): string {
    const { offset, length } = this.reader.spanOf(from, to);
    return to > from ? this.text.slice(offset, offset + length) : '';
  }

  /** As it is written, with the quotation marks that open or close at its ends, and no marks of emphasis. */
  quoted(run: Run): string {
    const opens = /["“«‘]\s?$/.exec(this.gapBefore(run.from))?.[0] ?? '';
    const closes = /^\s?["”»’]/.exec(this.gapBefore(run.to))?.[0] ?? '';
    return (opens + this.written(run) + closes).replace(/[*_]/g, '');
  }

  gapBefore(at: number): string {
    const { tokens } = this.reader;
    return this.text.slice(tokens[at - 1]?.end ?? 0, tokens[at]?.start);
  }

  followsDash(at: number): boolean {
    return DASH.test(this.gapBefore(at)) || Boolean(this.reader.tokens[at]?.negative);
  }

  isWord(at: number): boolean {
    return isWordy(this.reader.tokens[at]);
  }

  isCapitalised(at: number): boolean {
    return /^\p{Lu}/u.test(this.written({ from: at, to: at + 1 }));
  }

  sense(at: number): Sense | undefined {
    let end = at;
    while (end - at < LONGEST_SPELLING && this.isWord(end)) end++;
    return vocabulary().senseOf(this.keys.slice(at, end));
  }

  isKnown(at: number): boolean {
    const key = this.key(at);
    const word = this.reader.tokens[at]?.kind === 'word';
    return !word || vocabulary().words.has(key) || isMoveWord(key) || this.sense(at) !== undefined || this.isAction(at);
  }

  /** Whether the name of an action starts here. */
  isAction(at: number): boolean {
    const is = this.sense(at)?.term.is;
    const move = this.reader.tokens[at]?.kind === 'word' && lexicon().names.longestAt(this.reader.tokens, at);
    return is === 'act' || is === 'position' || Boolean(move);
  }

  /** The actions that the vocabulary finds in a run, each with its place. */
  actsIn({ from, to }: Run): (Act & { at: number })[] {
    const acts = [];
    for (let at = from; at < to; at += this.sense(at)?.length ?? 1) {
      const term = this.sense(at)?.term;
      if (term?.is === 'act') acts.push({ ...term.act, at });
    }
    return acts;
  }

  /** Whether a French verb for "vous" starts here. */
  isCommand(at: number): boolean {
    return this.key(at).endsWith('ez') && this.isKnown(at);
  }

  refuse({ from, to }: Run, complaint: Message, suggestion?: string): never {
    throw this.reader.error(from, complaint, to, suggestion);
  }
}
