import { LINE_BREAK, UNSEEN } from './tokens.ts';

/** A stretch of the text, counted as `String.slice` counts. */
export interface Span {
  offset: number;
  length: number;
}

interface Place extends Span {
  line: number;
  column: number;
  word: string;
}

/** A phrase that cannot be read or played. In a phrase that was never text, `line` and `column` are 0. */
export class PhraseError extends Error {
  override readonly name = 'PhraseError';
  /** From 1. */
  readonly line: number;
  /** From 1, in characters that can be seen. */
  readonly column: number;
  /** What was written there; in a Phrase object, the path of the field. */
  readonly word: string;
  readonly offset: number;
  readonly length: number;
  /** Text to put in place of `offset` and `length`. */
  readonly suggestion: string | null;

  constructor(message: string, place: Place, suggestion: string | null = null) {
    super(message);
    this.line = place.line;
    this.column = place.column;
    this.word = place.word;
    this.offset = place.offset;
    this.length = place.length;
    this.suggestion = suggestion;
  }
}

const LONGEST_QUOTATION = 60;

export const quoted = (word: string): string =>
  `"${word.length > LONGEST_QUOTATION ? `${word.slice(0, LONGEST_QUOTATION)}…` : word}"`;

/** "a, b or c". */
export const eitherOf = (words: readonly string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words.join('');

/** `complaint` finishes a sentence whose subject is the word. */
export function errorAt(text: string, { offset, length }: Span, complaint: string, suggestion?: string): PhraseError {
  const lines = text.slice(0, offset).split(LINE_BREAK);
  const line = lines.length;
  const column = [...(lines.at(-1) ?? '')].filter((character) => !UNSEEN.test(character)).length + 1;
  const word = text.slice(offset, offset + length);
  const message = `Line ${line}, column ${column}: ${quoted(word)} ${complaint}`;
  return new PhraseError(message, { line, column, word, offset, length }, suggestion);
}

export const errorIn = (path: string, complaint: string, suggestion?: string): PhraseError =>
  new PhraseError(`${path} ${complaint}`, { line: 0, column: 0, word: path, offset: 0, length: 0 }, suggestion);
