// Opens and searches a Phrase Library of 5,000 phrases, from the text that localStorage would hold.
//   tsx scripts/bench-library.ts
import { pathToFileURL } from 'node:url';
import { techniques } from '../content/index.ts';
import { ENGINE_VERSION, fenceBout, formatPhrase, graphOf, Opponent, STYLE_NAMES } from '../core/index.ts';
import { library, type Library, type SavedPhrase } from '../elements/progress/library.ts';
import { searchLibrary } from '../site/library/search.ts';

export const BUDGET_MS = 200;
const RUNS = 5;
const BOUTS = 3;
/** One that most phrases have, one with accents to fold, one in a single name, and one that none has. */
export const QUERIES = ['attack', 'fleche retreat', 'bout 4321', 'nothing like it'];

export interface LibraryBench {
  phrases: number;
  /** Of the stored text. Browsers allow about five million. */
  characters: number;
  /** To parse the text, validate it and list it, newest first. */
  openMs: number;
  /** The slowest query, each on a library just opened, so that nothing has been indexed. */
  searchMs: number;
  /** The figures in Markdown. */
  table: string;
  /** Whether opening and then searching comes within the budget. */
  passed: boolean;
}

/** The phrases of a few bouts, saved over and over under different names. */
export function libraryOf(count: number): Library {
  const graph = graphOf(techniques);
  const fenced = Array.from({ length: BOUTS }, (_, seed) => {
    const mind = (turn: number) => new Opponent('club', STYLE_NAMES[turn % STYLE_NAMES.length]!, graph, `${turn}`);
    return fenceBout({ left: mind(2 * seed), right: mind(2 * seed + 1) }, { seed }).phrases;
  }).flat();
  const entry = (at: number): [string, SavedPhrase] => {
    const { phrase, call } = fenced[at % fenced.length]!;
    const saved = Date.UTC(2026, 0, 1) + ((at * 7919) % count) * 60_000;
    const words = {
      name: `${call.headline.english}: bout ${at}`,
      call: call.headline.english,
      text: formatPhrase(phrase),
    };
    return [
      `${saved.toString(36)}phrase`,
      { ...words, engine: ENGINE_VERSION, touch: call.touch, saved, changed: saved },
    ];
  };
  return Object.fromEntries(Array.from({ length: count }, (_, at) => entry(at)));
}

function timed<Value>(work: () => Value): [ms: number, value: Value] {
  const start = performance.now();
  const value = work();
  return [performance.now() - start, value];
}

const median = (times: number[]): number => times.sort((a, b) => a - b)[Math.floor(times.length / 2)]!;

export function benchLibrary(phrases = 5000): LibraryBench {
  const text = JSON.stringify({ version: library.format.version, revision: 1, data: libraryOf(phrases) });
  const open = (): Library => {
    const reading = library.read(JSON.parse(text));
    if ('problem' in reading) throw new Error(`The library did not open: ${reading.cause}`);
    const listed = searchLibrary(reading.data, '').length;
    if (listed !== phrases) throw new Error(`The library lists ${listed} phrases of ${phrases}.`);
    return reading.data;
  };
  const runs = QUERIES.map((query) =>
    Array.from({ length: RUNS }, () => {
      const [opening, opened] = timed(open);
      return { opening, searching: timed(() => searchLibrary(opened, query))[0] };
    }),
  );
  const openMs = median(runs.flat().map(({ opening }) => opening));
  const searchMs = Math.max(...runs.map((run) => median(run.map(({ searching }) => searching))));
  const passed = openMs + searchMs <= BUDGET_MS;
  const table = [
    '| Phrases | Characters | Open | First search | Budget for both | Holds |',
    '|---|---|---|---|---|---|',
    `| ${phrases} | ${text.length} | ${openMs.toFixed(0)} ms | ${searchMs.toFixed(0)} ms | ${BUDGET_MS} ms | ${passed ? 'yes' : 'NO'} |`,
  ].join('\n');
  return { phrases, characters: text.length, openMs, searchMs, table, passed };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  const { table, passed } = benchLibrary();
  console.log(table);
  process.exitCode = passed ? 0 : 1;
}
