// How fast `simulate` is against the clock, planning included, and how much a result holds.
import { demoOf, techniques } from '../content/index.ts';
import { formatPhrase, parsePhrase, PhraseError, simulate, TICKS_PER_SECOND } from '../core/index.ts';

/**
 * Times real time; the most by which a tick of a long phrase may cost more than one of a short phrase; and the
 * milliseconds in which a page of nonsense must be refused.
 */
const TARGETS = { speed: 100, growth: 1.5, refusal: 1000 } as const;
const ROUNDS = 5;

/** One exchange after another, each ending on guard where it began. */
const rally = (exchanges: number): string =>
  ['left: lunge, wait', 'right: quarte, riposte']
    .map((line) => Array<string>(exchanges).fill(line).join('\n'))
    .join('\n');

/** The median of several rounds, in processor time, so that a busy machine counts for less. */
function speedOf(phrases: readonly string[]): { speed: number; seconds: number } {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage();
    const seconds = phrases.reduce((sum, phrase) => sum + simulate(phrase).ticks, 0) / TICKS_PER_SECOND;
    const { user, system } = process.cpuUsage(before);
    return { speed: seconds / ((user + system) / 1e6), seconds: seconds / phrases.length };
  });
  return rounds.sort((a, b) => a.speed - b.speed)[ROUNDS >> 1] ?? { speed: 0, seconds: 0 };
}

/** Kilobytes that results keep alive for each second that they last. It needs Node's --expose-gc. */
function memoryOf(phrases: readonly string[]): number {
  const used = (): number => {
    if (!globalThis.gc) throw new Error('Memory can be measured only under --expose-gc; use `npm run bench`.');
    // Buffers that one collection finds are freed by the next.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const results = phrases.map((phrase) => simulate(phrase));
  const held = used() - before;
  return held / 1000 / (results.reduce((sum, { ticks }) => sum + ticks, 0) / TICKS_PER_SECOND);
}

/** The longest that the notation takes to refuse text of the greatest length, in milliseconds. */
function slowestRefusal(): number {
  const fillers = [' ', 'x', 'x ', 'x-', 'one-two ', '1', '1,', '(', '- ', 'é', '\u0301', 'lunge with lean and '];
  const times = fillers.map((filler) => {
    const started = performance.now();
    try {
      parsePhrase(`left: ${filler.repeat(49_900 / filler.length)}?`);
    } catch (error) {
      if (!(error instanceof PhraseError)) throw error;
    }
    return performance.now() - started;
  });
  return Math.max(...times);
}

export function benchEngine(): { table: string; passed: boolean } {
  const demos = techniques.map(({ id }) => formatPhrase(demoOf(id).phrase));
  const sets = {
    'The 100 demos': demos,
    'A stop hit dragged along the timeline': Array.from(
      { length: 60 },
      (_, i) => `left: one-two; right: stop hit late by ${5 * i + 5} ms`,
    ),
    '5 exchanges': Array<string>(20).fill(rally(5)),
    '50 exchanges': Array<string>(2).fill(rally(50)),
  };
  // The first round is the compiler's.
  speedOf(demos);
  const rows = Object.entries(sets).map(([name, phrases]) => ({
    name,
    ...speedOf(phrases),
    memory: memoryOf(phrases),
  }));
  const [short, long] = rows.slice(-2).map(({ speed }) => speed);
  const growth = (short ?? 0) / (long ?? 1);
  const refusal = slowestRefusal();
  const table = [
    '| Phrases | Length | Times real time | Memory held |',
    '|---|---|---|---|',
    ...rows.map(
      ({ name, seconds, speed, memory }) =>
        `| ${name} | ${seconds.toFixed(1)} s | ${speed.toFixed(0)} | ${memory.toFixed(0)} kB a second |`,
    ),
    '',
    `The target is ${TARGETS.speed} times real time. Ten times the exchanges cost ${(10 * growth).toFixed(1)} times as much.`,
    `A full page of nonsense is refused in ${refusal.toFixed(0)} ms at most.`,
  ].join('\n');
  const fast = rows.every(({ speed }) => speed >= TARGETS.speed) && growth <= TARGETS.growth;
  return { table, passed: fast && refusal <= TARGETS.refusal };
}
