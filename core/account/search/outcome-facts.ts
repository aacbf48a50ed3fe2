// The facts of outcome: what landed and where, what was parried or fell short, and whether a blade was met.
import { FORTE } from '../../phrase/events.ts';
import { LOCKOUT_TICKS } from '../../referee/index.ts';
import { OFF_TARGET_REGIONS, otherSide, VALID_REGIONS, type Target } from '../../phrase/terms.ts';
import { defends, takesBlade } from '../deeds/acts.ts';
import { findsBlade, hasLanded, hasMissed, isLine, isOffensive, isSeeking } from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import type { Edited, Edits } from './edits.ts';
import type { Fact } from './fact.ts';
import { LINE_OF, positionOf } from './moves.ts';
import type { Part } from './script.ts';
import type { Trace } from './trace.ts';
import type { Wording } from './wording.ts';

/** In ticks: a second hit is brought this far inside the lockout, and a parry that is on time starts this long before the hit. */
const INSIDE_LOCKOUT = 8;
const PARRY_AHEAD = 30;
/** In metres: a small change of measure, and a large one. */
const [NUDGE, STRIDE] = [0.15, 0.35];
/** In metres: a march fits its last steps to any change of measure that is smaller. */
const PAST_FITTING = 0.9;

/** A deed, and the other fencer's deeds that bear on it. */
interface Scene {
  part: Part;
  /** The other's parry, retreat and thrust that come between this deed and the same fencer's next thrust. */
  parry?: Part;
  retreat?: Part;
  /** The other's thrust or line that this deed is made against, and the other's last. */
  threat?: Part;
  rival?: Part;
  /** The same fencer's next thrust is a renewal of this one. */
  renewed: boolean;
}

function sceneOf(part: Part, parts: readonly Part[]): Scene {
  const at = parts.indexOf(part);
  const theirs = ({ deed }: Part): boolean => deed.side !== part.deed.side;
  const next = parts.findIndex((later, n) => n > at && !theirs(later) && isOffensive(later.deed));
  const answers = parts.slice(at + 1, next < 0 ? undefined : next).filter(theirs);
  const thrusts = ({ deed }: Part): boolean =>
    isOffensive(deed) || isLine(deed) || deed.kind === 'feint' || deed.kind === 'extension';
  return {
    part,
    renewed: parts[next]?.deed.kind === 'renewal',
    parry: answers.findLast(({ deed }) => deed.kind === 'parry'),
    retreat: answers.find(({ deed }) => deed.kind === 'retreat'),
    threat: parts.slice(0, at).findLast((earlier) => theirs(earlier) && thrusts(earlier)),
    rival: parts.findLast((other) => theirs(other) && thrusts(other)),
  };
}

/** A guard parries a thrust that is sent into the line that it closes, so the defender must stand in another. */
const toOpen = ({ deed }: Part, edits: Edits): Edited[] =>
  (deed.target ?? deed.position)
    ? (['quarte', 'octave'] as const).map((guard) => edits.withGuard(otherSide(deed.side), guard))
    : [];

/** With no count of steps, a march that started closer would only take fewer. */
const closer = (part: Part, edits: Edits): Edited =>
  ((part.deed.steps ? undefined : edits.after(edits.vary(part, 'four steps'))) ?? edits).apart(-PAST_FITTING);

function toLand({ part, parry, rival }: Scene, trace: Trace, edits: Edits): Edited[] {
  const { parried, miss, start = 0 } = trace.of(part);
  const half = trace.tempo / 2;
  const opened = parried === undefined ? [] : toOpen(part, edits);
  if (parried !== undefined && parry) {
    const deceived = parry.deed.outcome === 'unfound';
    const round = [
      edits.withBlade(part, MOVE.disengage),
      edits.withBlade(part, MOVE.oneTwo),
      edits.shift(parry, -half),
    ];
    return [
      ...(deceived ? round : []),
      ...(parried < (trace.of(parry).start ?? Infinity) ? opened : []),
      ...(parry.deed.when === 'late' ? [] : [edits.vary(parry, 'weak blade')]),
      edits.shift(parry, half / 2),
      edits.shift(parry, half),
    ];
  }
  // A dodge that starts too soon is seen, and followed.
  const dodged =
    rival && defends(rival.deed) ? [edits.aim(part, 'low'), edits.shift(rival, -half), edits.shift(rival, half)] : [];
  const lamp = trace.box.lit[otherSide(part.deed.side)];
  const toLamp = lamp === null ? [] : [edits.startAt(part, Math.max(start - half, lamp - trace.tempo))];
  return [
    ...opened,
    ...dodged,
    ...(part.deed.march && miss !== undefined ? [closer(part, edits)] : []),
    edits.withFeet(part, MOVE.lunge),
    edits.apart(-NUDGE),
    ...toLamp,
    edits.shift(part, half),
    edits.aim(part, 'low'),
    edits.withFeet(part, MOVE.advanceLunge),
    edits.shift(part, -half),
    edits.apart(-STRIDE),
    edits.aim(part, 'chest'),
    edits.shift(rival, half),
    edits.apart(NUDGE),
    edits.withFeet(part, MOVE.advance),
  ];
}

function toPlace({ part }: Scene, trace: Trace, edits: Edits): Edited[] {
  const { outcome, kind, target } = part.deed;
  const aims: readonly Target[] = outcome === 'off-target' ? ['leg', 'mask', 'arm'] : ['chest', 'low', 'flank'];
  const flick =
    target === 'back' || target === 'shoulder'
      ? [edits.withBlade(part, kind === 'riposte' ? MOVE.flickRiposte : MOVE.flick)]
      : [];
  return [
    ...flick,
    ...aims.map((aim) => edits.aim(part, aim)),
    edits.apart(-NUDGE),
    edits.apart(NUDGE),
    edits.shift(part, trace.tempo / 4),
    edits.shift(part, -trace.tempo / 4),
  ];
}

/** It lands, where it is said to. */
function lands(scene: Scene, say: Wording): Fact {
  const { part } = scene;
  const { outcome, target } = part.deed;
  const region = [...VALID_REGIONS, ...OFF_TARGET_REGIONS].find((name) => name === target);
  return {
    said: say.outcome(part.deed),
    holds(trace) {
      const { hitEvent, parried } = trace.of(part);
      return (
        hitEvent?.valid === (outcome === 'lands') && parried === undefined && (!region || hitEvent.region === region)
      );
    },
    mends(trace, edits) {
      const { hit, parried } = trace.of(part);
      const aims = outcome === 'off-target' && parried === undefined ? toPlace(scene, trace, edits).slice(0, 3) : [];
      return hit === undefined || parried !== undefined
        ? [...aims, ...toLand(scene, trace, edits)]
        : toPlace(scene, trace, edits);
    },
  };
}

/** A thrust that the other tries to parry is near enough to need it. */
function reaches(scene: Scene, say: Wording): Fact {
  return {
    said: say.reaches(scene.part.deed),
    holds: ({ of }) => (of(scene.part).hit ?? of(scene.part).parried) !== undefined,
    mends: (trace, edits) => [edits.apart(-STRIDE), ...toLand(scene, trace, edits)],
  };
}

/** It lands before the box has locked. */
function lights({ part, rival }: Scene, say: Wording): Fact {
  return {
    said: say.lights(part.deed),
    holds: ({ box, of }) => of(part).hit === undefined || box.lit[part.deed.side] !== null,
    mends(trace, edits) {
      const late = (trace.of(part).hit ?? 0) - (trace.box.lockout ?? 0) + INSIDE_LOCKOUT;
      const both = edits.after(edits.shift(part, -late / 2))?.shift(rival, late / 2);
      return [
        edits.shift(part, -late),
        edits.shift(rival, late),
        both,
        edits.apart(STRIDE),
        edits.withFeet(part, MOVE.lunge),
        edits.vary(rival, 'slow hand'),
        edits.apart(-NUDGE),
        edits.vary(rival, 'slow feet'),
      ];
    },
  };
}

function parried(scene: Scene, say: Wording): Fact {
  const { part, parry } = scene;
  return {
    said: say.outcome(part.deed),
    holds: (trace) => trace.of(part).parried !== undefined && trace.of(part).hit === undefined,
    mends(trace, edits) {
      if (!parry) return [edits.apart(-NUDGE), edits.apart(NUDGE)];
      const position = positionOf(edits.actionOf(parry));
      const { hit, miss } = trace.of(part);
      const guards = position
        ? (['quarte', 'sixte'] as const)
            .filter((guard) => guard !== position)
            .map((guard) => edits.withGuard(parry.deed.side, guard))
        : [];
      const short =
        miss !== undefined && hit === undefined ? [edits.apart(-STRIDE), edits.withFeet(part, MOVE.lunge)] : [];
      const final = [0, INSIDE_LOCKOUT, -INSIDE_LOCKOUT].map((more) =>
        hit === undefined ? undefined : edits.startAt(parry, hit - PARRY_AHEAD - more),
      );
      return [
        ...short,
        position && edits.aim(part, LINE_OF[position]),
        edits.withBlade(parry, MOVE.counterSixte),
        ...guards,
        ...final,
        edits.apart(NUDGE),
        edits.withBlade(part, MOVE.disengage),
      ];
    },
  };
}

/** It does not land: a miss is neither parried nor a hit, and a thrust with no lamp may be any of them. */
function fails({ part, retreat, rival, threat, renewed }: Scene, say: Wording): Fact {
  const { deed } = part;
  return {
    said: say.outcome(deed),
    holds(trace) {
      const { hit, parried, miss } = trace.of(part);
      if (deed.outcome === 'unlit') return hit === undefined || trace.box.lit[deed.side] !== hit;
      // A thrust that is only cut short by its renewal has not failed.
      const ended = !renewed || (miss ?? parried) !== undefined;
      return ended && hit === undefined && (!hasMissed(deed) || parried === undefined);
    },
    mends(trace, edits) {
      const ground = retreat ? [edits.withStep(retreat, MOVE.distancePull), edits.apart(NUDGE)] : [];
      // The measure is the first thrust's to set.
      const opens = deed.kind === 'attack' && !threat;
      // An attack that is only supposed to have failed may have been meant to draw the answer.
      const drawing =
        deed.outcome === 'fails' ? edits.withBlade(part, MOVE.falseAttack) : edits.withFeet(part, MOVE.shortLunge);
      const held = opens ? drawing : edits.withFeet(part);
      const short = [
        opens ? edits.apart(STRIDE) : held,
        edits.vary(part, 'short reach'),
        opens ? held : edits.apart(STRIDE),
      ];
      const wide = deed.outcome === 'short' ? [] : [edits.vary(part, 'stray point')];
      const lamp = trace.box.lit[otherSide(deed.side)];
      const late =
        deed.outcome === 'unlit' && lamp !== null
          ? [edits.shift(part, lamp + LOCKOUT_TICKS + INSIDE_LOCKOUT - (trace.of(part).hit ?? 0))]
          : [];
      return [
        ...ground,
        ...wide,
        ...late,
        ...(deed.outcome === 'wide' ? [] : short),
        edits.shift(rival, trace.tempo / 2),
        edits.aim(part, 'outside'),
      ];
    },
  };
}

/** A beat, a take or a parry meets the other blade as it is said to: well, weakly, on the forte, or not at all. */
function meets({ part, threat }: Scene, say: Wording): Fact {
  const { deed } = part;
  const missed = !takesBlade(deed) && deed.outcome === 'unfound';
  return {
    said: say.blade(deed),
    holds(trace) {
      const { contactEvent: contact } = trace.of(part);
      if (missed) return !contact?.deflects;
      if (!contact || deed.meets === 'forte') return contact !== undefined && contact.at < FORTE;
      return (
        deed.outcome === 'weak' ||
        deed.kind === 'engage' ||
        deed.order === 'together' ||
        (contact.deflects && contact.at >= FORTE) ||
        trace.of(part).parried !== undefined
      );
    },
    mends(trace, edits) {
      const shifts = [-2, 2, -4, 4].map((share) => edits.shift(part, trace.tempo / share));
      const round =
        missed && threat ? [edits.withBlade(threat, MOVE.oneTwo), edits.withBlade(threat, MOVE.disengage)] : [];
      return missed
        ? [...round, ...shifts]
        : [edits.apart(-STRIDE), edits.apart(-NUDGE), ...shifts, edits.apart(NUDGE)];
    },
  };
}

export function outcomeFacts(part: Part, parts: readonly Part[], say: Wording): Fact[] {
  const { deed } = part;
  const scene = sceneOf(part, parts);
  const clash = parts.some(
    (other) => other.deed.order === 'together' && (takesBlade(other.deed) || other.deed.kind === 'beat'),
  );
  const told =
    deed.outcome !== undefined || (deed.kind !== 'parry' && findsBlade(deed) && deed.blade !== MOVE.pressure);
  const blade =
    !clash && (takesBlade(deed) || (isSeeking(deed) && told && !(deed.kind === 'parry' && deed.outcome === 'found')))
      ? [meets(scene, say)]
      : [];
  if (isOffensive(deed) && !deed.outcome && scene.parry) return [...blade, reaches(scene, say)];
  if (isSeeking(deed) || !deed.outcome) return blade;
  return [
    ...blade,
    hasLanded(deed) ? lands(scene, say) : deed.outcome === 'parried' ? parried(scene, say) : fails(scene, say),
  ];
}

export function lampFacts(parts: readonly Part[], say: Wording): Fact[] {
  const firsts = parts.filter(
    (part) => parts.find(({ deed }) => deed.side === part.deed.side && hasLanded(deed)) === part,
  );
  return firsts.map((part) => lights(sceneOf(part, parts), say));
}
