import { moveOf } from '../../core/moves/index.ts';
import type { Completion } from '../../core/notation/index.ts';

/** What a completion types: a statement's first word brings its colon, unless one is there. */
export function insertionOf({ kind, text, offset, length }: Completion, whole: string): string {
  const opens = (kind === 'side' || kind === 'setting') && !/^\s*[:(]/.test(whole.slice(offset + length));
  return opens ? `${text}: ` : text;
}

/** The small print beside a completion: a move's name in the other language, or what sort of word it is. */
export function noteOn({ kind, text, id }: Completion): string {
  if (!id) return kind;
  const { en, fr } = moveOf(id).names;
  return fr.toLowerCase() === text.toLowerCase() ? en : fr;
}
