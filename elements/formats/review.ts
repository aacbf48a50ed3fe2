// A reviewed bout, as it is stored and as it is read from a file.
import * as v from 'valibot';
import {
  inOrder,
  msg,
  PISTE_ZONES,
  REVIEW_LIMITS,
  SCORERS,
  SIDES,
  TAG_ACTIONS,
  TECHNIQUE_MOVES,
  type Message,
  type Tagged,
} from '../../core/index.ts';
import { complaint } from './causes.ts';

/** Enough to know a video again, and nothing of its picture. */
export interface VideoMark {
  name: string;
  /** Its size and a checksum of a few samples; blank where only the name is known. */
  print: string;
  /** Its length; 0 where that is not known. */
  seconds: number;
}

export interface Review extends Tagged {
  /** Whose bout it is, for a coach with several pupils. Blank is the user. */
  fencer: string;
  opponent: string;
  event: string;
  /** As `2026-12-20`, or blank. */
  date: string;
  /** A bout that is tagged live has none. */
  video?: VideoMark;
  /** When a live bout's clock stood at zero. */
  started?: number;
  changed: number;
}

export type Reviews = Readonly<Record<string, Review>>;

export const LONGEST_FILE_NAME = 255;

const words = (most: number) => v.pipe(v.string(), v.maxLength(most));
const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const name = words(REVIEW_LIMITS.name);
const seconds = upTo(REVIEW_LIMITS.seconds);
const instant = upTo(8.64e15);

const ACTIONS = new Set<string>([...TAG_ACTIONS, ...TECHNIQUE_MOVES.map(({ id }) => id)]);
const isAction = (action: string): boolean => ACTIONS.has(action);

const TAG = v.object({
  id: v.pipe(v.number(), v.safeInteger()),
  time: seconds,
  scorer: v.nullable(v.picklist(SCORERS)),
  action: v.exactOptional(v.pipe(v.string(), v.check(isAction))),
  zone: v.exactOptional(v.picklist(PISTE_ZONES)),
  note: v.exactOptional(words(REVIEW_LIMITS.note)),
  account: v.exactOptional(words(REVIEW_LIMITS.account)),
  engine: v.exactOptional(words(20)),
  called: v.exactOptional(words(200)),
});

export const REVIEW: v.GenericSchema<unknown, Review> = v.object({
  fencer: name,
  opponent: name,
  event: name,
  date: v.union([v.literal(''), v.pipe(v.string(), v.isoDate())]),
  end: v.picklist(SIDES),
  changes: v.array(seconds),
  tags: v.pipe(
    v.array(TAG),
    v.check(
      (tags) => new Set(tags.map(({ id }) => id)).size === tags.length,
      complaint(msg('two tags have the same ID')),
    ),
    v.transform((tags) => inOrder(tags)),
  ),
  video: v.exactOptional(v.object({ name: words(LONGEST_FILE_NAME), print: words(40), seconds })),
  started: v.exactOptional(instant),
  changed: instant,
});

/** All that a CSV file holds of a bout, to tell whether two are the same. */
export const gistOf = ({ fencer, opponent, event, date, end, changes, tags, video }: Review): string =>
  JSON.stringify([
    [fencer, opponent, event, date, end, changes, video?.name, video?.print],
    tags.map(({ time, scorer, action, zone, note = '', account = '' }) => [
      time,
      scorer,
      action,
      zone,
      note.trim(),
      account.trim(),
    ]),
  ]);

export type ReviewLimit = 'bouts' | 'tags' | 'allTags';

/** The first limit that these bouts are over. */
export function limitPassedBy(bouts: readonly { tags: { length: number } }[]): ReviewLimit | null {
  if (bouts.length > REVIEW_LIMITS.bouts) return 'bouts';
  if (bouts.some(({ tags }) => tags.length > REVIEW_LIMITS.tags)) return 'tags';
  return bouts.reduce((sum, { tags }) => sum + tags.length, 0) > REVIEW_LIMITS.allTags ? 'allTags' : null;
}

export const LIMIT_MESSAGES: Readonly<Record<ReviewLimit, Message>> = {
  bouts: msg('The limit is {most} bouts. Export the old ones, and delete them to make room.', {
    most: REVIEW_LIMITS.bouts,
  }),
  tags: msg('The limit is {most} tags in one bout. Put the rest in another bout.', { most: REVIEW_LIMITS.tags }),
  allTags: msg('The limit is {most} tags in all. Export your old bouts, and delete them to make room.', {
    most: REVIEW_LIMITS.allTags,
  }),
};
