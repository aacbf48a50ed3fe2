// Plays seeded 5-touch bouts without a browser, and holds the opponents to their targets.
//   tsx scripts/bench-bouts.ts [--bouts 200] [--replays 10] [--mode phrase] [--reading practice] [--only expert] [--every]
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { techniques } from '../content/index.ts';
import {
  BOUT_MODES,
  fenceBout,
  formatPhrase,
  graphOf,
  Opponent,
  PISTE,
  READINGS,
  Scripted,
  simulate,
  STYLE_NAMES,
} from '../core/index.ts';
import type { BoutMode, CallAction, Fenced, LevelName, Mind, Reading, Routine, Side } from '../core/index.ts';

const only = (card: string): Routine => ({ cards: { measure: [card] }, answer: card });

const ROUTINES = {
  'only the lunge': { cards: { measure: ['FW04'] } },
  'only the flèche': { cards: { measure: ['FW15'] } },
  'only the line': { cards: { measure: ['CT03'] } },
  'only the beat attack': { cards: { measure: ['BL06'] } },
  'only the march': { cards: { measure: ['AT18+AT07'] } },
  'only the time hit': only('CT02'),
  'only the duck': only('CT10'),
  'only the bind': only('BL11'),
  'sensible script': {
    cards: {
      measure: ['AT02', 'parry', 'BL06'],
      'facing-line': ['BL06'],
      parried: ['RR01'],
      'was-parried': ['parry'],
      'fell-short': ['AT02'],
      missed: ['parry'],
    },
    answer: 'parry',
  },
  'repetitive script': {
    cards: {
      measure: ['BL06', 'BL06', 'parry'],
      parried: ['RR02'],
      'was-parried': ['PA09'],
      'fell-short': ['AT02'],
      missed: ['parry'],
    },
    answer: 'parry',
  },
} as const satisfies Record<string, Routine>;

/** A level, a routine, or a technique that is played over and over. */
type Entrant = LevelName | keyof typeof ROUTINES | `only ${string}`;

interface Pairing {
  fencer: Entrant;
  against: Entrant;
  /** The share of bouts that `fencer` must win at least, or at most; or the entrant whose share it must pass. */
  least?: number;
  most?: number;
  above?: Entrant;
  /** Attacks must score more touches than any other kind of action. */
  attacksLead?: boolean;
}

const MOST_FOR_ONE_ACTION = 0.3;

const PAIRINGS: readonly Pairing[] = [
  { fencer: 'club', against: 'novice', least: 0.65 },
  { fencer: 'expert', against: 'club', least: 0.65 },
  { fencer: 'expert', against: 'expert', attacksLead: true },
  { fencer: 'expert', against: 'repetitive script' },
  { fencer: 'adaptive', against: 'repetitive script', above: 'expert' },
  ...(Object.keys(ROUTINES) as Entrant[])
    .filter((name) => name.startsWith('only'))
    .map((fencer): Pairing => ({ fencer, against: 'expert', most: MOST_FOR_ONE_ACTION })),
  { fencer: 'sensible script', against: 'novice', least: 0.51 },
];

const KINDS = {
  attack: ['attack', 'attack-on-preparation', 'attack-on-blade'],
  riposte: ['riposte', 'delayed-riposte', 'counter-riposte', 'counter-time'],
  counterattack: ['counterattack', 'stop-hit', 'time-hit'],
  other: [],
} as const satisfies Record<string, readonly CallAction[]>;
type Kind = keyof typeof KINDS;
const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** Between the on-guard lines, the rest of a half, and its last 2 m. */
const ZONES = ['middle', 'half', 'end'] as const;
type Zone = (typeof ZONES)[number];
/** A rehearsal keeps only the midpoint, and a fencer who is touched stands about this many metres behind it. */
const BEHIND_MIDPOINT = 0.75;

const kindOf = ({ call }: Fenced): Kind =>
  KIND_NAMES.find((kind) => KINDS[kind].some((action) => action === call.action)) ?? 'other';

function zoneOf({ call, position }: Fenced): Zone {
  const out = Math.abs(position + (call.touch === 'left' ? BEHIND_MIDPOINT : -BEHIND_MIDPOINT));
  return out > PISTE.warningLine ? 'end' : out > PISTE.onGuardLine ? 'half' : 'middle';
}

export interface BoutRow extends Pairing {
  mode: BoutMode;
  bouts: number;
  won: number;
  /** Of the bouts that were written out and played again, and of those that came to other hashes. */
  replayed: number;
  astray: number;
  /** Means, to a bout. */
  phrases: number;
  seconds: number;
  /** The touches of both fencers, by kind of action and by where the touched fencer stood. */
  touches: Record<Kind | Zone, number>;
  passed: boolean;
}

export interface BenchOptions {
  bouts?: number;
  /** How many bouts of each pairing are replayed from their logs. It makes a bout about four times as slow. */
  replays?: number;
  modes?: readonly BoutMode[];
  reading?: Reading;
  /** Keeps the pairings with this in a name. */
  only?: string;
  report?(row: BoutRow): void;
}

/** Bouts come in runs of this many, as when a user presses "Fence again". Only Adaptive keeps anything through a run. */
const REMATCHES = 5;

const graph = graphOf(techniques);

/** The styles take turns, so that every pair of them meets. */
function mindOf(entrant: Entrant, turn: number, seed: string): Mind {
  if (entrant in ROUTINES) return new Scripted(ROUTINES[entrant as keyof typeof ROUTINES], seed);
  if (entrant.startsWith('only ')) return new Scripted(only(entrant.slice('only '.length)), seed);
  return new Opponent(entrant as LevelName, STYLE_NAMES[turn % STYLE_NAMES.length]!, graph, seed);
}

function play(
  pairing: Pairing,
  mode: BoutMode,
  bouts: number,
  replays: number,
  reading?: Reading,
): Omit<BoutRow, 'passed'> {
  const touches = { attack: 0, riposte: 0, counterattack: 0, other: 0, middle: 0, half: 0, end: 0 };
  const row = { ...pairing, mode, bouts, won: 0, replayed: 0, astray: 0, phrases: 0, seconds: 0, touches };
  let last: Mind | undefined;
  for (let seed = 0; seed < bouts; seed++) {
    const side: Side = seed % 2 ? 'right' : 'left';
    const first = mindOf(pairing.fencer, seed, `first ${seed}`);
    if (seed % REMATCHES && first instanceof Opponent && last instanceof Opponent) first.rememberFrom(last);
    last = first;
    const second = mindOf(pairing.against, seed + Math.floor(seed / STYLE_NAMES.length), `second ${seed}`);
    const minds = side === 'left' ? { left: first, right: second } : { left: second, right: first };
    const { winner, phrases } = fenceBout(minds, { mode, seed, reading, rehearsal: seed >= replays });
    row.won += Number(winner === side);
    row.phrases += phrases.length / bouts;
    row.seconds += phrases.reduce((sum, { ticks }) => sum + ticks, 0) / 120 / bouts;
    for (const fenced of phrases.filter(({ call }) => call.touch)) {
      touches[kindOf(fenced)]++;
      touches[zoneOf(fenced)]++;
    }
    if (seed >= replays) continue;
    row.replayed++;
    row.astray += Number(phrases.some(({ phrase, hash }) => simulate(formatPhrase(phrase)).hash !== hash));
  }
  return row;
}

const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;

function sharesOf(counts: readonly number[]): string {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => Math.round((100 * count) / (total || 1))).join(', ');
}

function targetOf({ least, most, above, attacksLead }: Pairing): string {
  if (least) return `at least ${percent(least)}`;
  if (most) return `at most ${percent(most)}`;
  return above ? `above ${above}` : attacksLead ? 'attacks commonest' : '';
}

export function lineOf(row: BoutRow): string {
  const shares = [KIND_NAMES, ZONES].map((names) => sharesOf(names.map((name) => row.touches[name])));
  const cells = [row.mode, row.fencer, row.against, `${percent(row.won / row.bouts)} of ${row.bouts}`, targetOf(row)];
  const replays = `${row.replayed - row.astray} of ${row.replayed}`;
  return `| ${[...cells, row.phrases.toFixed(1), row.seconds.toFixed(0), ...shares, replays, row.passed ? 'yes' : 'NO'].join(' | ')} |`;
}

export const HEADING =
  '| Mode | Fencer | Against | Wins | Target | Phrases | Seconds | Attack, riposte, counterattack, other, % | Middle, half, last 2 m, % | Same hash | Holds |\n|---|---|---|---|---|---|---|---|---|---|---|';

/** Plays every pairing, and gives the rows, the table in Markdown, and whether every target holds. */
export function benchBouts({
  bouts = 200,
  replays = bouts,
  modes = BOUT_MODES,
  reading,
  only = '',
  report,
}: BenchOptions = {}): {
  rows: BoutRow[];
  table: string;
  passed: boolean;
} {
  const rows: BoutRow[] = [];
  for (const mode of modes)
    for (const pairing of PAIRINGS.filter(({ fencer, against }) => `${fencer} ${against}`.includes(only))) {
      const played = play(pairing, mode, bouts, replays, reading);
      const { least = 0, most = 1, above, against, attacksLead } = pairing;
      const rival = rows.find((row) => row.mode === mode && row.fencer === above && row.against === against);
      const share = played.won / bouts;
      const { touches } = played;
      const isVaried = !attacksLead || KIND_NAMES.every((kind) => touches[kind] <= touches.attack);
      const row = {
        ...played,
        passed: share >= least && share <= most && played.won > (rival?.won ?? -1) && !played.astray && isVaried,
      };
      rows.push(row);
      report?.(row);
    }
  return { rows, table: [HEADING, ...rows.map(lineOf)].join('\n'), passed: rows.every(({ passed }) => passed) };
}

/** A technique that wins this many of its first bouts is given the full number. */
const SCREENING = { bouts: 10, wins: 2 } as const;

/** Tries every technique as a single repeated action against Expert. Only those that pass the screening get a row. */
export function benchRepeats({ bouts = 200, modes = BOUT_MODES, reading, report }: BenchOptions = {}): boolean {
  let passed = true;
  for (const mode of modes)
    for (const { id } of techniques) {
      const pairing: Pairing = { fencer: `only ${id}`, against: 'expert', most: MOST_FOR_ONE_ACTION };
      if (play(pairing, mode, SCREENING.bouts, 0, reading).won < SCREENING.wins) continue;
      const row = play(pairing, mode, bouts, 0, reading);
      const holds = row.won / bouts <= MOST_FOR_ONE_ACTION;
      report?.({ ...row, passed: holds });
      passed &&= holds;
    }
  return passed;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { bouts: text, replays: text, mode: text, reading: text, only: text, every: { type: 'boolean' } },
  });
  const [bouts, replays] = [Number(values.bouts ?? 200), Number(values.replays ?? values.bouts ?? 200)];
  const modes = BOUT_MODES.filter((mode) => mode === (values.mode ?? mode));
  const reading = READINGS.find((name) => name === (values.reading ?? 'book'));
  if (!Number.isInteger(bouts) || bouts < 1 || !Number.isInteger(replays) || !modes.length || !reading) {
    console.error(
      '--bouts and --replays take whole numbers, --mode is phrase or tempo, and --reading is book or practice.',
    );
    process.exit(2);
  }
  console.log(HEADING);
  const options: BenchOptions = {
    bouts,
    replays,
    modes,
    reading,
    only: values.only,
    report: (row) => console.log(lineOf(row)),
  };
  const passed = values.every ? benchRepeats(options) : benchBouts(options).passed;
  process.exitCode = passed ? 0 : 1;
}
