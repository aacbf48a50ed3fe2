// The facts of ground: where a march is met, where it ends, and that a flèche has gone by.
import { otherSide, PISTE } from '../../phrase/terms.ts';
import { hasFailed, isOffensive, isSeeking } from '../deeds/deed.ts';
import type { Fact } from './fact.ts';
import { gap } from './gap.ts';
import type { Part } from './script.ts';
import type { Trace } from './trace.ts';
import type { Wording } from './wording.ts';

/** In tempi: until this long before its finish starts, a march is out of reach. */
const IN_MEASURE = 0.9;
/** In metres: a fencer who is driven to the end is left with the rear foot this far past the warning line. */
const PAST_WARNING = 0.8;

/** Whatever goes for a marcher or the marcher's blade waits for the last steps. */
export function marchFacts(part: Part, parts: readonly Part[], say: Wording): Fact[] {
  const { deed } = part;
  const finish = parts.slice(parts.indexOf(part)).find((later) => later.deed.side !== deed.side);
  const reaches = isSeeking(deed) || (isOffensive(deed) && !hasFailed(deed));
  return finish?.deed.marched && reaches
    ? [gap(say.meetsMarch(deed), [part, 'start'], [finish, 'start'], { most: IN_MEASURE })]
    : [];
}

function toTheEnd(part: Part, say: Wording): Fact {
  const { side, kind } = part.deed;
  const cornered = kind === 'attack' || kind === 'advance' ? otherSide(side) : side;
  const forward = cornered === 'right' ? 1 : -1;
  const pastWarning = ({ of, result }: Trace): number => {
    const { hit, over, end = 0 } = of(part);
    const { rearHeel } = result.frame(Math.min(hit ?? over ?? end, end))[cornered].points;
    return rearHeel[0] * forward - PISTE.warningLine;
  };
  return {
    said: say.toTheEnd(part.deed),
    holds: (trace) => pastWarning(trace) > 0,
    mends: (trace, edits) => [edits.along((PAST_WARNING - pastWarning(trace)) * forward)],
  };
}

/** A riposte that is still to land as the runner draws level turns to follow the runner. */
function passing(part: Part, parry: Part | undefined, say: Wording): Fact {
  return {
    said: say.passing(part.deed),
    holds({ of, result }) {
      const pass = result.events.find(({ type }) => type === 'pass');
      return pass !== undefined && (of(part).hit ?? Infinity) >= pass.tick;
    },
    mends(trace, edits) {
      const contact = parry && trace.of(parry).contact;
      return [
        contact === undefined ? undefined : edits.startAt(part, contact + trace.tempo),
        edits.shift(part, trace.tempo / 2),
      ];
    },
  };
}

export function placeFacts(part: Part, parts: readonly Part[], say: Wording): Fact[] {
  const { side, marched, drives } = part.deed;
  const parry = parts.slice(0, parts.indexOf(part)).findLast(({ deed }) => deed.side === side && deed.kind === 'parry');
  if (part.deed.passing) return [passing(part, parry, say)];
  return !marched && drives === 'to the end' ? [toTheEnd(part, say)] : [];
}
