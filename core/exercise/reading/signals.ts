// Tells a signal, such as a clap, from a cue that is a fencing action.
import { indices, wordSet, type Run, type Sheet } from './sheet.ts';

export const SIGNALS = wordSet(
  'clap claps clapping whistle whistles signal signals beep beeps command call calls shout shouts say says ' +
    'glove colour color number blue yellow ' +
    'sifflet siffle bip bips top tops hop claquement claquements commandement ordre dit annonce bleu jaune',
);
const GESTURE = /\b((raise|raises|raised|leve) (\S+ )?(hand|main)|(frappe|tape) (dans les|des) mains) /;
/** These could be actions or fencers, but not when they are all that follows "on". */
const CALLS =
  /^(the )?(go|stop|halt|change|allez|halte|left|right|red|green|gauche|droite|rouge|vert|\S+ fingers?|hand (up|down)) $/;
const QUOTATION = /["“”«»‘’]/;

/** `conditional` says that "if", "on" or the like comes before it. */
export function isSignal(sheet: Sheet, cue: Run, conditional: boolean): boolean {
  const spelt = sheet.spelt(cue);
  const quoted = [cue.from, cue.to].every((at) => QUOTATION.test(sheet.gapBefore(at)));
  const named = indices(cue).some((at) => SIGNALS.has(sheet.key(at))) || GESTURE.test(spelt);
  return named || quoted || (conditional && CALLS.test(spelt));
}
