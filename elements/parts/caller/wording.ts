import { msg, type Action, type Pace, type Said, type Signal } from '../../../core/index.ts';
import { labels } from '../../formats/labels.ts';
import { lengthIn, METRES_IN_A_FOOT } from '../../formats/units.ts';
import type { Units } from '../../formats/view-options.ts';
import { capitalised, nameOf } from '../../formats/wording.ts';
import { language, locale, t } from '../../language/words.ts';

/** The steps that a coach calls by a command, where a language has one. The rest go by their names. */
const COMMANDS: Partial<Record<string, string>> = labels({
  FW01: msg('On guard|a command'),
  FW02: msg('Advance|a command'),
  FW03: msg('Retreat|a command'),
  FW04: msg('Lunge|a command'),
  FW05: msg('Recover|a command'),
  FW06: msg('Recover forward|a command'),
  FW13: msg('Advance-lunge|a command'),
  FW24: msg('Retreat-lunge|a command'),
  AT01: msg('Extension|a command'),
});

const SIGNAL_WORDS: Record<Signal, string> = labels({ go: msg('Go!'), back: msg('Back!') });

/** The variants that a call names, since they change the step. */
const STEP_SIZES: Record<string, (name: string) => string> = {
  'long step': (name) => t('{name}, long', { name }),
  'small step': (name) => t('{name}, small', { name }),
  'slow feet': (name) => t('{name}, slow', { name }),
};

export const PACE_LABELS: Record<Pace, string> = labels({
  slow: msg('Slow|a pace'),
  steady: msg('Steady|a pace'),
  fast: msg('Fast|a pace'),
});

const listOf = (names: readonly string[]): string => new Intl.ListFormat(language(), { type: 'unit' }).format(names);

const callFor = ({ moves }: Action): string =>
  listOf(
    moves.map(({ id, variants = [] }) =>
      variants.reduce((name, key) => STEP_SIZES[key]?.(name) ?? name, COMMANDS[id] ?? nameOf(id)),
    ),
  );

/** "On the clap" is called as "Clap", and "if the coach lunges" as "Coach lunges". French keeps a subject’s article. */
const cueIn = (signal: string): string =>
  capitalised(
    signal
      .replace(/^((on|at|if|when)(\s+(the|an?))?|(sur|au|à)(\s+(le|la|une?))?|si|quand|lorsque)\s+(?=\S)/i, '')
      .replace(/["“”«»]|^['‘]|['’]$/g, '')
      .trim() || signal,
  );

export const wordsOf = (said: Said): string =>
  'action' in said ? callFor(said.action) : 'signal' in said ? SIGNAL_WORDS[said.signal] : cueIn(said.cue);

/** The calls follow one another, so they are no list with an "and". */
export const answerOf = (actions: readonly Action[]): string => actions.map(callFor).join(', ') || t('Stay on guard');

export const numberOf = (value: number): string => new Intl.NumberFormat(locale()).format(value);

/** `0:45`. */
export function clockOf(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** In metres. Nobody measures a room more finely. */
const FINEST = { m: 0.1, ft: METRES_IN_A_FOOT / 2 } as const;

export const roughLengthIn = (units: Units, metres: number, round = Math.round): string =>
  lengthIn(units, round(metres / FINEST[units]) * FINEST[units]);

/** A room that is long enough by this figure must be taken, so it is rounded up. */
export const leastLengthIn = (units: Units, metres: number): string => roughLengthIn(units, metres, Math.ceil);
