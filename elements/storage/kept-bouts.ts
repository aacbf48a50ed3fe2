// Bouts that can be resumed, and the last that were finished, for their debriefs.
import * as v from 'valibot';
import * as core from '../../core/index.ts';
import { msg } from '../../core/index.ts';
import { complaint, like } from '../formats/causes.ts';
import { later, mergeByKey } from './merges.ts';
import { Section } from './section.ts';

/** Beyond these, one more takes the place of the oldest of its kind. */
export const MOST_KEPT = { unfinished: 10, finished: 3 } as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const within = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const both = <Schema extends v.GenericSchema>(schema: Schema) => v.object({ left: schema, right: schema });
const list = <Schema extends v.GenericSchema>(schema: Schema) => v.pipe(v.array(schema), v.readonly());

const SIDE = v.picklist(core.SIDES);
const READING = v.picklist(core.READINGS);
const TECHNIQUE = v.picklist(
  core.MOVES.map(({ id }) => id),
  'Expected the ID of a technique',
);
const POSITION = within(-core.PISTE.length / 2, core.PISTE.length / 2);
const GROUND = v.object({ position: POSITION, measure: within(1, 2 * core.PISTE.warningLine) });

const STANDING = v.object({
  score: both(count),
  period: count,
  clock: v.nullable(within(0, core.BOUT_CLOCK.period * core.TICKS_PER_SECOND)),
  priority: v.nullable(SIDE),
  winner: v.nullable(SIDE),
  over: v.boolean(),
  ground: v.nullable(GROUND),
});

const keyOf = <Table extends object>(table: Table) => v.picklist(Object.keys(table) as (keyof Table & string)[]);

/** A call is kept as codes, so that it reads in any language. */
const CALL = v.object({
  reading: READING,
  touch: v.nullable(SIDE),
  lamps: both(v.nullable(v.picklist(['valid', 'off-target']))),
  action: v.custom<core.CallAction>((action) => typeof action === 'string'),
  tick: v.nullable(v.number()),
  codes: v.object({
    outcome: v.custom<core.CallCode>((code) => typeof code === 'string' && core.headlineOfCode(code) !== undefined),
    ground: keyOf(core.GROUNDS),
    side: v.nullable(SIDE),
    ms: v.nullable(v.number()),
    doubt: v.nullable(keyOf(core.DOUBTS)),
  }),
});

const COMMAND = v.object({
  side: SIDE,
  tick: count,
  action: v.object({ moves: v.array(v.object({ id: TECHNIQUE, variants: v.exactOptional(v.array(v.string())) })) }),
  situation: v.picklist(['far', 'measure', 'facing-line', 'parried', 'was-parried', 'fell-short', 'missed']),
});

const LANDING = v.object({
  side: SIDE,
  tick: v.number(),
  region: v.picklist([...core.VALID_REGIONS, ...core.OFF_TARGET_REGIONS]),
  valid: v.boolean(),
  across: v.number(),
  up: v.number(),
});

/** A `Fenced`, with its phrase as notation. Its call is kept whole, since another engine may play it differently. */
const PHRASE = v.object({
  phrase: v.string(),
  call: CALL,
  disputed: v.exactOptional(v.object({ touch: v.nullable(SIDE) })),
  commands: list(COMMAND),
  choices: list(count),
  landings: list(LANDING),
  ticks: v.number(),
  position: v.number(),
  apart: v.exactOptional(v.number()),
  keepsGround: v.exactOptional(SIDE),
  offSide: v.nullable(SIDE),
  hash: v.nullable(v.string()),
  forfeit: v.exactOptional(SIDE),
});

const CHOICE = v.object({
  card: v.object({
    ids: list(TECHNIQUE),
    timing: v.exactOptional(v.picklist(core.CARD_TIMINGS)),
    closes: v.exactOptional(v.boolean()),
  }),
  lag: v.exactOptional(within(0, 10)),
  patient: v.exactOptional(v.boolean()),
});

const KEPT_BOUT = v.object({
  changed: within(0, 8.64e15),
  engine: v.string(),
  seed: v.string(),
  config: v.pipe(
    v.object({
      opponent: v.picklist([...core.LEVEL_NAMES, 'human']),
      opponentStyle: v.picklist([...core.STYLE_NAMES, 'any']),
      length: v.picklist(core.BOUT_LENGTHS),
      mode: v.picklist(core.BOUT_MODES),
      reading: v.optional(READING, 'book'),
      place: v.optional(v.picklist(core.BOUT_PLACES), 'middle'),
      score: v.optional(v.pipe(v.string(), v.regex(/^\d\d?-\d\d?$/, like('3-4'))), '0-0'),
    }),
    v.check(
      ({ score, length }) => score.split('-').every((touches) => Number(touches) < length),
      complaint(msg('the bout is over at the score from which it starts')),
    ),
  ),
  standing: STANDING,
  phrases: v.array(PHRASE),
  /** Of the phrase on stage. */
  opening: v.object({
    ...GROUND.entries,
    tempo: within(core.TEMPO_SECONDS.least, core.TEMPO_SECONDS.most),
    clock: v.exactOptional(within(0, core.BOUT_CLOCK.period)),
    fencers: both(
      v.object({
        hand: v.picklist(['left', 'right']),
        height: within(core.HEIGHT_METRES.least, core.HEIGHT_METRES.most),
        guard: v.picklist(core.POSITIONS),
        bounce: v.exactOptional(count),
      }),
    ),
    reading: v.exactOptional(READING),
  }),
  /** What the bout was in the middle of. `turns` and `review` need the engine that played them. */
  moment: v.variant('kind', [
    v.object({ kind: v.picklist(['on-guard', 'rest']) }),
    v.object({ kind: v.literal('turns'), from: STANDING, turns: v.array(both(CHOICE)) }),
    v.object({
      kind: v.literal('review'),
      sequel: v.picklist(['on-guard', 'ground-kept', 'rest', 'extra-minute', 'over']),
      cutShort: v.nullable(v.picklist(['minute', 'choices', 'actions'])),
    }),
  ]),
});

export type KeptBout = v.InferOutput<typeof KEPT_BOUT>;
type Kept = Readonly<Record<string, KeptBout>>;

export const keptBouts = new Section<Kept>({
  name: 'kept-bouts',
  title: 'bouts to resume',
  version: 1,
  schema: v.record(v.string(), KEPT_BOUT),
  initial: {},
  merge: (ours, theirs) => mergeByKey(ours, theirs, later),
});

/** The finished or the unfinished ones with their keys, the latest first. */
export const keptOf = (all: Kept, over: boolean): [string, KeptBout][] =>
  Object.entries(all)
    .filter(([, { standing }]) => standing.over === over)
    .sort(([, a], [, b]) => b.changed - a.changed);

const without = (all: Kept, key: string | undefined): Kept =>
  Object.fromEntries(Object.entries(all).filter(([other]) => other !== key));

/** Returns whether it is stored. */
export const keepBout = (key: string, bout: KeptBout): boolean =>
  keptBouts.update((all) => {
    const { over } = bout.standing;
    const kin = keptOf(all, over);
    const crowds = all[key]?.standing.over !== over && kin.length >= MOST_KEPT[over ? 'finished' : 'unfinished'];
    return { ...without(all, crowds ? kin.at(-1)?.[0] : undefined), [key]: bout };
  });

export const discardBout = (key: string): boolean => keptBouts.update((all) => without(all, key));
