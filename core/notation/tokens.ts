// Cuts text into words, numbers and marks. All that makes no difference to a phrase is dropped here.

export interface Token {
  /** A `stop` ends a statement. A `mark` is any other sign, whether the grammar knows it or not. */
  kind: 'word' | 'number' | 'mark' | 'stop';
  /** In lower case, with no accents. A number's has no sign. */
  key: string;
  /** Whether a minus sign stands before this number. */
  negative: boolean;
  /** Where it starts and ends in the text as written. */
  start: number;
  end: number;
}

export const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;

/** Accents, zero-width characters, soft hyphens and byte order marks. */
export const UNSEEN = /[\p{M}\p{Cf}]/u;

const FOLDS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(UNSEEN, 'gu'), ''],
  [/[\p{Pd}\u2212]/gu, '-'],
  [/[\p{Quotation_Mark}`*_\u02bc\u2032]/gu, ' '],
  [/œ/g, 'oe'],
];

function fold(character: string): string {
  if (LINE_BREAK.test(character)) return '\n';
  if (/[a-z\d ,:]/i.test(character)) return character.toLowerCase();
  return FOLDS.reduce((plain, [sign, as]) => plain.replace(sign, as), character.normalize('NFKD').toLowerCase());
}

/** The text in plain letters, with the place in the original of each. */
function plainTextOf(text: string): { plain: string; starts: number[]; ends: number[] } {
  const starts: number[] = [];
  const ends: number[] = [];
  const folds = new Map<string, string>();
  let plain = '';
  let offset = 0;
  for (const character of text) {
    const folded = folds.get(character) ?? fold(character);
    folds.set(character, folded);
    const end = offset + character.length;
    if (!folded && ends.at(-1) === offset) ends[ends.length - 1] = end;
    for (let n = 0; n < folded.length; n++) {
      starts.push(offset);
      ends.push(end);
    }
    plain += folded;
    offset = end;
  }
  return { plain, starts, ends };
}

/** A hyphen straight after a letter or digit joins words, and is no minus sign. */
const NUMBER = /((?<![\p{L}\d])- ?)?((?:\d+(?:\.\d+|,\d+(?![-\d]))?|(?<![\p{L}.])\.\d+)(?:e[-+]?\d+)?)/u;
/**
 * In "parry #4" the sign stands before the parry's number. Anywhere else it starts a comment. The sign is matched before
 * the look back, which would otherwise cross a run of spaces once for each of them.
 */
const NUMBER_SIGN = /#(?<=\b(?:parry|parade|circle|counter)[^\S\n]*#)(?=[1-8](?!\d))/u;
const TOKEN = new RegExp(`${NUMBER_SIGN.source}|#[^\\n]*|${NUMBER.source}|(\\p{L}+)|([\\n;.])|(->|[^\\s-])`, 'gu');

export function tokensOf(text: string): Token[] {
  const { plain, starts, ends } = plainTextOf(text);
  const tokens: Token[] = [];
  for (const { 0: whole, 1: minus, 2: number, 3: word, 4: stop, 5: mark, index } of plain.matchAll(TOKEN)) {
    const key = number ?? word ?? stop ?? (mark === '->' ? '→' : mark);
    if (key === undefined) continue;
    tokens.push({
      kind: number ? 'number' : word ? 'word' : stop ? 'stop' : 'mark',
      key,
      negative: minus !== undefined,
      start: starts[index] ?? 0,
      end: ends[index + whole.length - 1] ?? 0,
    });
  }
  return tokens;
}

export const keyOf = (tokens: readonly Token[]): string => tokens.map((token) => token.key).join('');

export const isWordy = (token: Token | undefined): token is Token => token?.kind === 'word' || token?.kind === 'number';
