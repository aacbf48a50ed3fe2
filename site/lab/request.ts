import { demoOf, PARTNERS } from '../../content/index.ts';
import { findMove, formatIn, msg, PhraseError, reconstruct, type Message, type Phrase } from '../../core/index.ts';
import { badValue } from '../../elements/formats/bad-value.ts';
import { readCamera, readName, readOverlays } from '../../elements/formats/view-names.ts';
import type { CameraName, OverlayName } from '../../elements/formats/view-options.ts';
import { language, t, translated } from '../../elements/language/words.ts';
import { readMatchup, readTechnique } from '../../elements/parts/catalogue/lookup.ts';
import { readError } from '../../elements/technique/subject.ts';

/** What `#/lab` takes in its address, and `npm run film` as options. */
export const SHEET_OPTIONS = [
  'from',
  'to',
  'columns',
  'across',
  'cameras',
  'overlays',
  'counter',
  'error',
  'partner',
] as const;
export type SheetOptions = Partial<Record<(typeof SHEET_OPTIONS)[number], string>>;

export interface SheetRequest {
  title: string;
  phrase: Phrase;
  /** The facts of an account that the phrase does not show. */
  unmet: Message[];
  from?: number;
  to?: number;
  columns: number;
  /** Columns in a band; further ones go in a band below. */
  across: number;
  cameras: CameraName[];
  overlays: Set<OverlayName>;
}

function wholeNumber(options: SheetOptions, name: keyof SheetOptions, least: number, most: number) {
  if (!options[name]) return undefined;
  const value = Number(options[name]);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw badValue(
    msg('{name} must be a whole number from {least} to {most}, not “{text}”.', {
      name,
      least,
      most,
      text: options[name],
    }),
  );
}

type Subject = Pick<SheetRequest, 'title' | 'phrase' | 'unmet'>;

/** Words that are neither a technique nor an account are taken for a misspelt technique, if there are this few. */
const MOST_WORDS_IN_NAME = 2;

function toldOrWritten(subject: string): Subject {
  const { phrase, unmetSaid: unmet } = reconstruct(subject);
  return { title: formatIn(language(), phrase).trim().replaceAll('\n', '; '), phrase, unmet };
}

function subjectOf(subject: string, options: SheetOptions): Subject {
  if (subject.includes(':')) return toldOrWritten(subject);
  try {
    findMove(subject);
  } catch (unnamed) {
    if (!subject) throw unnamed;
    try {
      return toldOrWritten(subject);
    } catch (unread) {
      throw unread instanceof PhraseError && subject.split(/\s+/).length <= MOST_WORDS_IN_NAME ? unnamed : unread;
    }
  }
  return demonstrated(subject, options);
}

function demonstrated(name: string, options: SheetOptions): Subject {
  const move = readTechnique(name);
  const counter = options.counter ? readMatchup(move, options.counter).winner : undefined;
  const error = options.error ? readError(move, options.error) : undefined;
  const partner = options.partner ? readName('partner', PARTNERS, options.partner) : undefined;
  const { phrase } = demoOf(move.id, { counter: counter?.id, error, partner });
  const [own, other] = [move, counter].map((it) => it && `${it.id} ${translated(it.name)}`);
  const title = other ? t('{move} against {counter}', { move: own!, counter: other }) : own!;
  return {
    title: error === undefined ? title : t('{title}, error {number}', { title, number: error }),
    phrase,
    unmet: [],
  };
}

/** Reads notation, an account, or a technique's ID or name, with its options. It throws a readable error for a bad one. */
export function readRequest(subject: string, options: SheetOptions): SheetRequest {
  const columns = wholeNumber(options, 'columns', 1, 32) ?? 8;
  return {
    ...subjectOf(subject.trim(), options),
    from: wholeNumber(options, 'from', 0, 99_999),
    to: wholeNumber(options, 'to', 0, 99_999),
    columns,
    across: wholeNumber(options, 'across', 1, 12) ?? Math.min(columns, 4),
    cameras: (options.cameras || 'referee,top,blades').split(',').map(readCamera),
    overlays: readOverlays(options.overlays ?? ''),
  };
}
