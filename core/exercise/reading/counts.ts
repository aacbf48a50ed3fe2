// Tells a count of the whole exercise from a count of one action, where it shares a line with the actions.
import { POSITIONS } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import { hasUnit, termsOf } from './schedule.ts';
import { indices, type Run, type Sheet } from './sheet.ts';

/** With no comma, "x10" counts the whole line from this many on: nobody means ten recoveries. "x2" counts its action. */
const MANY = 5;
/** In tokens. */
const LONGEST_COUNT = 30;
const TIMES = /^(x|×)$/;
const HELD = /\b(holds?|waits?|pauses?|stays?|tenir|tenez|tient|rest(e|ez|er)) (\w+ ){0,4}$/;
const BOUNCED = /\b(bounc|sautill|sursaut)\w+ (\w+ ){0,4}$/;
const NUMBERS_ON = ['count', 'sets', 'time', 'then', 'twice', 'once'];
const COUNTED = /(^| )(x|×|twice) |\d (times|fois) /;

const isGroup = (sheet: Sheet, run: Run): boolean => /^\( [^()]*\) $/.test(sheet.spelt(run));

/** `rest` is the actions, of which some may have counts of their own. */
function countsWhole(sheet: Sheet, count: Run, rest: Run, apart: boolean): boolean {
  const terms = termsOf(sheet, count);
  // "Parry 4" counts nothing.
  if (!terms || !hasUnit(sheet, count)) return false;
  // Nor does the 4 of "parry 4, 10 times" or of "parry 4 then 6".
  const [first, second] = terms;
  const bare = first?.term === 'count' && first.amount <= POSITIONS.length && !hasUnit(sheet, first);
  if (bare && second && NUMBERS_ON.includes(second.term)) return false;
  const alone = !COUNTED.test(sheet.spelt(rest));
  return apart || terms.some(({ term, amount }) => term !== 'count' || (amount >= MANY && alone));
}

/** Where the actions start after "3 sets of 10:" or "10 x". */
const countBefore = (sheet: Sheet, { from, to }: Run): number | undefined =>
  indices({ from: from + 1, to: Math.max(from + 1, Math.min(to, from + LONGEST_COUNT)) }).findLast((at) => {
    const apart = /^[:,]$/.test(sheet.key(at - 1));
    const ends = (apart || TIMES.test(sheet.key(at - 1))) && /\d/.test(sheet.spelt({ from, to: at }));
    return ends && countsWhole(sheet, { from, to: at }, { from: at, to }, apart);
  });

/** Where they end before "x10", ", 10 times" or "for 45 s". */
const countAfter = (sheet: Sheet, { from, to }: Run, last: boolean): number | undefined =>
  indices({ from: Math.min(to, Math.max(from + 1, to - LONGEST_COUNT)), to }).find((at) => {
    const apart = /^[,(:/]$/.test(sheet.key(at)) || sheet.followsDash(at) || isGroup(sheet, { from, to: at });
    const number = /^\d+$/.test(sheet.key(at)) && !TIMES.test(sheet.key(at + 1));
    const opens = apart || number || /^(x|×|for|pendant)$/.test(sheet.key(at));
    // "At 0.4 s" is a timing, and "hold for 3 s" is no round. Nor is "bounce for 5 s", where more is to come.
    const held = [HELD, ...(last ? [] : [BOUNCED])].some((words) => words.test(sheet.spelt({ from, to: at })));
    const taken = /^(at|after|by|x|×)$/.test(sheet.key(at - 1)) || (!apart && held);
    return opens && !taken && countsWhole(sheet, { from: at, to }, { from, to: at }, apart);
  });

/** A statement's actions, and the counts before and after them. */
export function withoutCounts(sheet: Sheet, run: Run, last: boolean): Run & { counts: Run[] } {
  const from = countBefore(sheet, run) ?? run.from;
  const to = countAfter(sheet, { from, to: run.to }, last) ?? run.to;
  const grouped = indices({ from, to }).find((at) =>
    sheet.after(/^\) (x|×|\d+ (x|×|times|fois)|twice) /, { from: at, to }),
  );
  if (grouped)
    sheet.refuse(
      { from: grouped + 1, to: Math.min(to, grouped + 3) },
      msg('{word} counts several actions. Put them on a line of their own, with the count at its end.'),
    );
  const counts = [
    { from: run.from, to: from },
    { from: to, to: run.to },
  ];
  return { from, to, counts: counts.filter((count) => count.to > count.from) };
}

/** How many times, where that is all that these counts say. */
export function timesIn(sheet: Sheet, counts: readonly Run[]): number | undefined {
  const [only, other] = counts.flatMap((count) => termsOf(sheet, count) ?? []);
  return only?.term === 'count' && !other ? only.amount : undefined;
}
