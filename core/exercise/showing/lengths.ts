// Finds how long one who works alone stays in a lunge, waits or bounces: "hold for 3 s". An account has no such lengths.
import type { Term } from '../../account/vocabulary/terms.ts';
import type { Run, Sheet } from '../reading/sheet.ts';

const SECONDS = /^(s|secs?|seconde?s?)$/;
/** After these, a time says when an action starts. */
const TIMING = /^(at|after|by|a|apres)$/;

const stays = (term: Term | undefined): boolean =>
  term?.is === 'holds' || (term?.is === 'act' && ['pause', 'opening'].includes(term.act.kind));

export function lengthsIn(sheet: Sheet): (Run & { seconds: number })[] {
  const lengths: ReturnType<typeof lengthsIn> = [];
  let staying = false;
  for (let at = 0; at < sheet.keys.length; at += sheet.sense(at)?.length ?? 1) {
    const term = sheet.sense(at)?.term;
    if (stays(term) || sheet.isAction(at)) staying = stays(term);
    const seconds = term?.is === 'number' ? term.value : Number(sheet.key(at).replace(',', '.'));
    if (staying && seconds > 0 && SECONDS.test(sheet.key(at + 1)) && !TIMING.test(sheet.key(at - 1)))
      lengths.push({ from: /^(for|pendant|de)$/.test(sheet.key(at - 1)) ? at - 1 : at, to: at + 2, seconds });
  }
  return lengths;
}
