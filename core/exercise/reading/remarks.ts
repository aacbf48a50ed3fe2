// Reads a count that comes with a remark, as "10 times, slowly at first" and "6 slow, 6 at full speed" do.
import { spellingOf } from '../../notation/spelling.ts';
import { termsOf } from './schedule.ts';
import { indices, type Run, type Sheet } from './sheet.ts';

/** In tokens. */
const LONGEST_LINE = 40;
const PARTS = /^(,|then|puis|ensuite)$/;
/** An action after one of these is a way of doing the repetitions, as in "10 with a step back". */
const MANNER = /^(with|without|avec|sans|en)$/;
/** A slip for one of these would change the count, so it is no remark. */
const COUNTING = new Map(
  'each times sets reps rest random swap switch fois series chaque hasard repos'.split(' ').map((word) => [word, word]),
);

function tells(sheet: Sheet, at: number): boolean {
  const is = sheet.sense(at)?.term.is;
  return sheet.isAction(at) || is === 'outcome' || is === 'forward' || sheet.key(at) === 'back';
}

function isRemark(sheet: Sheet, run: Run, counted: boolean): boolean {
  const counts = (at: number): boolean =>
    /^\d/.test(sheet.key(at)) || (!sheet.isKnown(at) && Boolean(spellingOf(sheet.key(at), COUNTING)));
  const manner = counted && [run.from - 1, run.from].some((at) => MANNER.test(sheet.key(at)));
  return !indices(run).some((at) => counts(at) || sheet.key(at) === ':' || (!manner && tells(sheet, at)));
}

/** The counts in a line that has nothing else but remarks. */
export function countsAmongRemarks(sheet: Sheet, line: Run): Run[] | undefined {
  if (line.to - line.from > LONGEST_LINE) return undefined;
  const starts = indices(line).filter((at) => at === line.from || PARTS.test(sheet.key(at)));
  const counts: Run[] = [];
  for (const [n, from] of starts.entries()) {
    const to = starts[n + 1] ?? line.to;
    const end = indices({ from: from + 1, to: to + 1 }).findLast((at) => termsOf(sheet, { from, to: at }));
    if (!isRemark(sheet, { from: end ?? from, to }, end !== undefined)) return undefined;
    if (end) counts.push({ from, to: end });
  }
  return counts.some((run) => /\d/.test(sheet.spelt(run))) ? counts : undefined;
}
