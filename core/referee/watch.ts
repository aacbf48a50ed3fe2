// The referee's state machine. It takes in one group of events at a time, and never looks ahead.
import type { PhraseEvent } from '../phrase/events.ts';
import { otherSide, SIDES, type Side } from '../phrase/terms.ts';
import { readBox, type Box } from './box.ts';
import { noteAttempt, type Attempts } from './defence.ts';
import { groupsOf, type EventGroup } from './event-groups.ts';
import { priorityOfHits } from './priority.ts';
import { claimOfContact, claimOfFault, settle, type Claim } from './rights.ts';
import { openScene, parryOf, type Priority, type Scene, type Thrust } from './scene.ts';
import {
  beginFinal,
  cross,
  endLine,
  establishLine,
  extend,
  goBack,
  goForward,
  situate,
  thrustThatLands,
} from './threats.ts';
import type { Windows } from './windows.ts';

export interface Halt {
  cause: 'body-contact' | 'pass' | 'off-side' | 'off-end' | 'time';
  tick: number;
  /** Null where it was both, or neither. */
  side: Side | null;
}

/** A hit that lit its lamp. */
export interface Landing {
  side: Side;
  tick: number;
  valid: boolean;
  /** As it was when it landed. */
  thrust: Thrust;
  /** The other's thrust that was under way. */
  facing: Thrust | null;
  /** As it stood when this landed. */
  priority: Priority | null;
}

export interface Watch {
  scene: Scene;
  box: Box;
  /** The hits that count, in order. */
  landings: Landing[];
  /** What stopped the phrase before any lamp did. */
  halt: Halt | null;
  /** By side: what makes that fencer's later hit void. */
  barred: Partial<Record<Side, Halt>>;
  /** The first hit that lit its lamp and does not count. */
  annulled: { side: Side; tick: number; halt: Halt } | null;
  /** By side: the tick of that fencer's first hit, where it lit no lamp. */
  refused: Partial<Record<Side, number>>;
  /** By side: the tick at which that fencer's arm last started, up to that hit. */
  extended: Partial<Record<Side, number>>;
  attempts: Attempts;
}

export const startWatch = (box: Box, windows: Windows): Watch => ({
  scene: openScene(windows),
  box,
  landings: [],
  halt: null,
  barred: {},
  annulled: null,
  refused: {},
  extended: {},
  attempts: { left: {}, right: {} },
});

/** After a halt, what may this fencer still finish? */
function outlives({ scene }: Watch, halt: Halt, thrust: Thrust, tick: number): boolean {
  const { error, immediate, exchange } = scene.windows;
  const underWay = thrust.start <= halt.tick + error && tick - halt.tick <= exchange;
  // t.23.3, t.33: an action that was already under way, whoever makes it.
  if (halt.cause === 'off-side' || halt.cause === 'body-contact') return underWay;
  if (halt.cause !== 'pass') return false;
  // t.28: that, or an immediate riposte.
  const delayed = thrust.after?.side === thrust.side && parryOf(thrust.after) !== null && !thrust.right;
  return underWay || (!delayed && thrust.start > halt.tick && thrust.start - halt.tick <= immediate);
}

function seeHits(watch: Watch, { tick }: EventGroup, sides: ReadonlySet<Side>): void {
  const { scene, box, halt } = watch;
  const counted: Thrust[] = [];
  for (const side of sides) {
    if (box.lit[side] !== tick) continue;
    const thrust = thrustThatLands(scene, side, tick);
    const barred = watch.barred[side];
    const tooLate = barred && tick > barred.tick + scene.windows.error ? barred : null;
    const voidBy = tooLate ?? (halt && !outlives(watch, halt, thrust, tick) ? halt : null);
    if (voidBy) watch.annulled ??= { side, tick, halt: voidBy };
    else counted.push(thrust);
  }
  const priority = priorityOfHits(scene, watch.landings[0]?.tick ?? tick);
  for (const thrust of counted) {
    const { side } = thrust;
    const facing = scene[otherSide(side)].thrust;
    watch.landings.push({ side, tick, valid: box.lamps[side] === 'valid', thrust: { ...thrust }, facing, priority });
  }
}

function seeHalt(watch: Watch, { tick, events }: EventGroup, cause: Halt['cause'], side: Side | undefined): void {
  const both = events.some((event) => event.type === cause && event.side !== side);
  const halt = { cause, tick, side: both ? null : (side ?? null) };
  const first = watch.halt ?? (watch.landings.length ? null : halt);
  watch.halt = first;
  // Once "Halte!" has been called, where a fencer goes no longer matters.
  const inPlay = !first || first.tick === tick;
  // t.33: only both feet off the side annul a fencer's own action, and the second foot follows the halt.
  const bothFeet = events.some((event) => event.type === 'off-side' && event.side === side && event.both);
  const bars = cause === 'off-side' ? bothFeet && (inPlay || first.cause === cause) : inPlay;
  if (side && cause !== 'body-contact' && bars) watch.barred[side] ??= halt;
}

/** Returns the right of way that the event gives to either fencer, if any. */
function seeFencing(scene: Scene, event: PhraseEvent): Claim | null | void {
  const { tick } = event;
  switch (event.type) {
    case 'step':
      return event.crossing ? cross(scene, event.side, tick) : goForward(scene, event.side, tick, 'step');
    case 'lunge':
      return goForward(scene, event.side, tick, 'lunge');
    case 'retreat':
      return goBack(scene, event.side, tick);
    case 'extension':
      return extend(scene, event.side, tick, event);
    case 'final':
      return beginFinal(scene, event.side, tick);
    case 'line':
      return establishLine(scene, event.side, tick);
    case 'line-end':
      return endLine(scene, event.side, tick);
    case 'blade-contact':
      return claimOfContact(scene, event);
    case 'miss':
    case 'search':
    case 'withdrawal':
      return claimOfFault(scene, event.side, tick, event.type);
  }
}

/** What is noted even after the box has locked, to explain a lamp that did not light. */
function seeLateness({ box, refused, extended }: Watch, { tick, events }: EventGroup): void {
  for (const { type, side } of events) {
    if (type === 'hit' && !box.lamps[side]) refused[side] ??= tick;
    if (type === 'extension' && refused[side] === undefined) extended[side] = tick;
  }
}

/** Sorts a group into the sides that hit and the rights that are claimed, and takes in all the rest. */
function seeEvents(watch: Watch, group: EventGroup, hitter: Side | null): { hits: Set<Side>; claims: Claim[] } {
  const { scene } = watch;
  const { events } = group;
  const hits = new Set<Side>();
  const claims: Claim[] = [];
  for (const event of events) {
    switch (event.type) {
      case 'hit':
        hits.add(event.side);
        break;
      case 'body-contact':
      case 'pass':
      case 'off-side':
      case 'off-end':
      case 'time':
        seeHalt(watch, group, event.type, event.side);
        break;
      default: {
        // A fencer who has hit has finished. Only their blade can still matter, by keeping the other's out.
        const claim = event.side === hitter && event.type !== 'blade-contact' ? null : seeFencing(scene, event);
        if (claim) claims.push(claim);
      }
    }
  }
  return { hits, claims };
}

export function see(watch: Watch, group: EventGroup): void {
  const { scene, box, landings } = watch;
  const { tick, events } = group;
  seeLateness(watch, group);
  if (landings.length === 2 || (landings.length && tick > (box.lockout ?? Infinity))) return;
  const hitter = landings[0]?.side ?? null;
  for (const event of events) noteAttempt(watch.attempts, scene, event, hitter !== null && event.side !== hitter);
  const { hits, claims } = seeEvents(watch, group, hitter);
  if (hits.size) seeHits(watch, group, hits);
  if (claims.length) settle(scene, claims, tick, hitter);
  for (const event of events) if (event.type === 'withdrawal') scene[event.side].spent = null;
  for (const side of SIDES) {
    const { thrust } = scene[side];
    if (thrust?.start === tick) situate(scene, thrust);
  }
}

/** The whole phrase, whose events may come in any order. */
export function watchAll(events: readonly PhraseEvent[], windows: Windows): Watch {
  const watch = startWatch(readBox(events), windows);
  for (const group of groupsOf(events)) see(watch, group);
  return watch;
}
