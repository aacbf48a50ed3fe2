// What each cue waits for, and how long a good fencer takes to answer it. A cue reads only what has happened.
// on-time.ts is the way in.
import { clamp } from '../math/scalar.ts';
import type { Cue, Parry, Part } from '../moves/types.ts';
import { holdsLine, isSeeking, meansToHit, thrustOf, type ThrustIntent } from '../sense/intent.ts';
import { closesLine, positionFor, timeOf } from '../tactics/parry-choice.ts';
import { renewalCue, riposteCue, type CueTime } from './follow-ups.ts';
import { groundFor } from './measure.ts';
import { readyAt } from './readiness.ts';
import { givesGround, resolve, type ResolvedAction } from './resolve.ts';
import type { ReadonlyFencer } from './views.ts';

/** How long a good fencer takes to answer each thing, in tempi. */
const ANSWERS = {
  step: 0.3,
  preparation: 0.15,
  /** More than the quarter tempo within which two attacks are simultaneous. */
  feint: 0.3,
  /** A stop hit or a dodge starts this long before the attack would land. */
  stopHit: 0.92,
  dodge: 1.22,
  /** A dodge or a pull starts this much sooner for each metre a tempo at which the attacker is coming. */
  dodgePerSpeed: 1.1,
  /** A parry that a feint draws starts no more than this before it should meet it. */
  feintMet: 0.52,
  bind: 0.1,
} as const;
/** A parry is made late. In tempi: */
const LATE = {
  /** It waits this long for an attack's final to show itself, so long as it will still meet it this long before it lands. */
  seen: 0.27,
  meets: 0.45,
  /** With a step back it meets the blade this much later than it would standing, and the feet go up to this long before. */
  stepping: 0.15,
  feetFirst: 0.85,
} as const;
/** A parry that has found nothing is cut short by this many tempi, for the next. */
const CUT_SHORT = 0.14;
/** A marcher comes on by this many metres more than the steps show, while an attack into the march is on its way. */
const MARCHES_ON = 0.3;
/** A thing is too old to act on this many tempi after: a parry has ended, a preparation began, and a step has ended. */
const STALE = { parry: 0.5, preparation: 0.5, step: 0.3 } as const;

const at = (cue: number): CueTime | null => (cue === Infinity ? null : { cue, onTime: cue });

/** This fencer's last action gave ground or parried, so their attack answers the other's and does not race it. */
export const defended = ({ memory: { cue }, footwork }: ReadonlyFencer): boolean =>
  footwork.shadowed || cue === 'advance' || cue === 'launch' || cue === 'threat';

/** Whether a part of a composite technique is left out, because of the parry that the fencer has just made. */
export function skips({ intent, lastIntent, now }: ReadonlyFencer, { unless }: Part): boolean {
  const last = intent ?? lastIntent;
  if (!isSeeking(last) || last.contact !== 'parry' || now > last.endsAt + STALE.parry) return false;
  return unless === 'parrying' || (unless === 'parried' && last.found && last.strikes);
}

/** The opponent's thrust, if this fencer has not answered its present movement. */
function unanswered(me: ReadonlyFencer): ThrustIntent | null {
  const thrust = thrustOf(me.foe);
  return thrust && thrust.threat !== me.memory.answeredThreat ? thrust : null;
}

/** When the hand is to start a parry of this thrust. */
function parryStart(me: ReadonlyFencer, spec: Parry, thrust: ThrustIntent, retreats: boolean): number {
  const { threat, landsAt } = thrust;
  const { meets } = timeOf(me, spec, positionFor(me, spec, threat));
  // However long the parry, it does not start before the defender has seen the feint.
  if (!threat.final) return threat.meetsAt - Math.min(meets, ANSWERS.feintMet);
  const latest = landsAt - LATE.meets - meets;
  const waited = me.foe.memory.cue === 'attack' ? threat.since + LATE.seen : 0;
  const usual = threat.meetsAt - meets;
  return Math.max(usual, Math.min(latest, Math.max(waited, retreats ? usual + LATE.stepping : 0)));
}

/** The hand of a parry that is made with a step back waits for its moment, though not for ever. */
export function handDelayOf(me: ReadonlyFencer, resolved: ResolvedAction): number {
  const [spec] = resolved.blade;
  const foeThrust = thrustOf(me.foe);
  if (spec?.kind !== 'parry' || !foeThrust || !givesGround(resolved)) return 0;
  return clamp(parryStart(me, spec, foeThrust, true) - me.now, 0, LATE.feetFirst);
}

function parryCue(me: ReadonlyFencer, spec: Parry, foeThrust: ThrustIntent, retreats: boolean): CueTime | null {
  const { threat, start } = foeThrust;
  const position = positionFor(me, spec, threat);
  // The defender does not bite on a feint that this parry could not close, and a time hit is kept for the final.
  if (!threat.final && (!closesLine(me, spec, position, threat) || spec.finish === 'thrust')) return null;
  // The defender's own thrust is seen through first, unless it was never meant to land.
  const last = isSeeking(me.intent) ? me.intent.readyAt - (me.intent.found ? 0 : CUT_SHORT) : 0;
  const free = me.hasMoreToDo || meansToHit(me) ? Infinity : last;
  const hand = parryStart(me, spec, foeThrust, retreats);
  const feet = retreats && threat.final ? Math.max(hand - LATE.feetFirst, start + LATE.seen) : hand;
  return free === Infinity ? null : { cue: start, onTime: Math.max(free, Math.min(feet, hand)) };
}

/** Each gives null while its cue has not come. */
export const CUES: Readonly<Record<Cue, (me: ReadonlyFencer, resolved: ResolvedAction) => CueTime | null>> = {
  next: (me) => at(readyAt(me)),
  first: (me) => at(readyAt(me)),

  attack(me) {
    if (defended(me) && meansToHit(me.foe)) return null;
    // After earning it by a parry, a beat or the other's miss, an attack does not wait for the feet to settle.
    const { intent } = me;
    return at(isSeeking(intent) && intent.found && !me.hasMoreToDo ? intent.readyAt : readyAt(me));
  },

  advance(me) {
    const { foe } = me;
    const { forwardAt, lunged } = foe.memory;
    if (forwardAt <= me.memory.answeredForward || foe.now > foe.legs.busyUntil + STALE.step) return null;
    return { cue: forwardAt, onTime: Math.max(forwardAt + (lunged ? 0 : ANSWERS.step), readyAt(me)) };
  },

  preparation(me, resolved) {
    const { foe } = me;
    const { preparedAt } = foe.memory;
    if (preparedAt <= me.memory.answeredPreparation || (meansToHit(foe) && foe.intent?.offensive)) return null;
    if (foe.now > preparedAt + STALE.preparation && readyAt(foe) < foe.now && !foe.intent?.held) return null;
    // A march is let come until it is in reach.
    if (foe.task?.resolved.feet?.march && foe.hasMoreToDo && groundFor(me, resolved) > MARCHES_ON) return null;
    return { cue: preparedAt, onTime: Math.max(preparedAt + ANSWERS.preparation, readyAt(me)) };
  },

  threat(me, resolved) {
    const { parts, blade } = resolved;
    const [first] = parts;
    if (first && skips(me, first)) return riposteCue(me);
    const foeThrust = unanswered(me);
    if (!foeThrust || foeThrust.threat.meetsAt === Infinity) return null;
    const spec = blade[0] ?? (first && resolve({ moves: [first] }).blade[0]);
    return spec?.kind === 'parry' ? parryCue(me, spec, foeThrust, givesGround(resolved)) : at(foeThrust.start);
  },

  extension(me) {
    const foeThrust = unanswered(me);
    if (!foeThrust || foeThrust.held) return null;
    const final = foeThrust.threat.final && !foeThrust.ends;
    return {
      cue: foeThrust.start,
      onTime: Math.max(foeThrust.start + ANSWERS.feint, final ? foeThrust.landsAt - ANSWERS.stopHit : 0),
    };
  },

  launch(me) {
    const foeThrust = unanswered(me);
    if (!foeThrust?.threat.final || foeThrust.held) return null;
    const speed = Math.max(0, me.foe.legs.stance.speed);
    return { cue: foeThrust.start, onTime: foeThrust.landsAt - ANSWERS.dodge - speed * ANSWERS.dodgePerSpeed };
  },

  search(me) {
    if (!holdsLine(me)) return at(readyAt(me));
    const foeIntent = me.foe.intent;
    return isSeeking(foeIntent) && !foeIntent.found && me.now < foeIntent.meetsAt ? at(foeIntent.start) : null;
  },

  taken({ struck, foe }) {
    const foeThrust = thrustOf(foe);
    if (!struck || !foeThrust || !(struck.kind === 'take' || foeThrust.leads)) return null;
    return { cue: struck.at, onTime: foeThrust.start + ANSWERS.bind };
  },

  parried: riposteCue,
  failed: renewalCue,
};
