// A written phrase says "on time", which needs foresight. The planner gets it by rehearsing.
import type { Cue } from '../moves/types.ts';
import { checkPhrase, parsePhrase } from '../notation/index.ts';
import { otherSide, SIDES, TEMPO_SECONDS, TICKS_PER_SECOND, type Side } from '../phrase/terms.ts';
import type { PhraseEvent } from '../phrase/events.ts';
import { judge, LOCKOUT_TICKS, type Call } from '../referee/index.ts';
import { Scheduler, ticksOf, type Entry } from './scheduler.ts';
import { inContext } from './context.ts';
import { groundFor, stepsOf } from '../step/measure.ts';
import type { ReadonlyFencer } from '../step/views.ts';
import { givesGround, resolve, type ResolvedAction } from '../step/resolve.ts';
import { LIMITS, type Action, type Phrase } from '../phrase/phrase.ts';
import { apartFor, engagementFor, metresOf, setsMeasure, setupAt } from './placing.ts';
import type { PhraseResult } from '../step/result.ts';
import { Stepper, type Setup } from '../step/stepper.ts';
import { english, msg } from '../words/message.ts';

function tooLong(): RangeError {
  const said = msg('This phrase would last more than {most} s, which is the limit.', { most: LIMITS.seconds });
  return Object.defineProperty(new RangeError(english(said)), 'said', { value: said });
}

/** The fencers stand on guard for this many ticks before the first untimed action. */
const LEAD_IN = 36;
/** The measure is rehearsed from this far apart, where neither can get in the other's way. */
const REHEARSAL_APART = 40;
/** The pelvises start at least this many metres apart, so that the fencers do not touch. */
const NEAREST = 0.75;
/** Cues that foresee the opponent's action, and so stay as planned when that action is shifted. */
const FORESEES: readonly Cue[] = ['threat', 'extension', 'launch', 'preparation', 'advance', 'search', 'attack'];
/** Cues that follow from what has just happened. */
const FOLLOWS: readonly Cue[] = ['parried', 'failed', 'taken'];

type Cued = ReturnType<Scheduler['cue']>;
type Scripts = Record<Side, Entry[]>;

const bySide = <T>(of: (side: Side) => T): Record<Side, T> => ({ left: of('left'), right: of('right') });

function entriesOf(actions: readonly ResolvedAction[], tempo: number): Entry[] {
  const entries = actions.map((resolved): Entry => {
    const { timing } = resolved.action;
    const ticks = timing ? ticksOf(timing, tempo) : 0;
    const fixed = timing?.kind === 'at' ? { tick: ticks, drifts: false, after: 0 } : undefined;
    return { resolved, leadsToAttack: false, fixed, delay: timing?.kind === 'after' ? ticks : 0 };
  });
  entries.reduceRight((later, entry) => {
    const { cue, parts } = entry.resolved;
    const prepares = (cue === 'next' || cue === 'first') && !parts.length;
    return (entry.leadsToAttack = cue === 'attack' || (prepares && later));
  }, false);
  return entries;
}

const shiftOf = ({ action: { timing } }: ResolvedAction, tempo: number): number =>
  timing?.kind === 'early' ? -ticksOf(timing, tempo) : timing?.kind === 'late' ? ticksOf(timing, tempo) : 0;

/** Plays until every action has started, or until `vet`, which may keep actions back, gives null. */
function play(
  stepper: Stepper,
  scripts: Scripts,
  leadIn: number,
  vet: (cued: Cued) => Cued | null = (cued) => cued,
): Scheduler {
  const scheduler = new Scheduler(stepper, scripts, leadIn);
  while (!scheduler.finished) {
    if (stepper.tick > LIMITS.seconds * TICKS_PER_SECOND) throw tooLong();
    const cued = vet(scheduler.cue());
    if (!cued) break;
    for (const { side, resolved, index } of cued) stepper.command(side, resolved, index);
    stepper.step();
  }
  return scheduler;
}

/** A composite technique opens as its first part does. */
const openingOf = (resolved: ResolvedAction): ResolvedAction =>
  resolved.parts[0] && !resolved.blade.length ? resolve({ moves: [resolved.parts[0]] }) : resolved;

const rehearsalOf = (phrase: Phrase): Stepper =>
  new Stepper(setupAt({ ...phrase, position: 0 }, REHEARSAL_APART), { rehearsal: true });

/** An attack that has a step goes on to reach a defender whose first answer is a parry with a step back. */
function stepUnderParry(defender: ReadonlyFencer, scripts: Scripts): number {
  const answer = scripts[defender.side].find(
    ({ resolved }) => resolved.blade.length || resolved.parts.length,
  )?.resolved;
  return answer?.cue === 'threat' && givesGround(answer) ? -stepsOf(defender, answer) : 0;
}

/** A march of a set number of steps cannot chase, so the measure allows for the ground that the opponent gives. */
function groundGiven(phrase: Phrase, scripts: Scripts, leadIn: number, side: Side): number {
  const stepper = rehearsalOf(phrase);
  const me = stepper[side];
  const heel = (): number => me.foe.legs.destination().rear;
  let from: number | undefined;
  play(stepper, scripts, leadIn, (cued) => {
    if (from !== undefined) return me.hasMoreToDo ? cued : null;
    if (cued.some((it) => it.side === side && it.resolved.feet?.march)) from = heel();
    return cued;
  });
  while (me.hasMoreToDo) stepper.step();
  return (from ?? heel()) - heel();
}

/** Rehearses up to the first attack, to learn whose it is and how much ground is covered before it. */
function place(phrase: Phrase, scripts: Scripts, leadIn: number): Setup {
  const openings = bySide((side) => scripts[side].map(({ resolved }) => openingOf(resolved)));
  let first: Side[] = [];
  let apart: number | undefined;
  let marcher: Side | undefined;
  if (SIDES.some((side) => openings[side].some(setsMeasure))) {
    const stepper = rehearsalOf(phrase);
    let feinted = false;
    play(stepper, scripts, leadIn, (all) => {
      // The measure is for an opponent who does not answer.
      const cued = feinted ? all.filter(({ resolved }) => resolved.cue !== 'extension') : all;
      const thrusts = cued
        .map(({ side, resolved }) => ({ side, resolved: openingOf(resolved) }))
        .filter(({ resolved }) => setsMeasure(resolved));
      // A feint sets the measure only if no attack follows it.
      const real = thrusts.filter(({ resolved }) => resolved.thrust?.ends !== 'feint');
      const setting = real.length ? real : feinted ? [] : thrusts;
      if (!setting.length) return cued;
      first = first.length ? first : setting.map(({ side }) => side);
      const tooFar = setting.map(({ side, resolved }) => {
        const steps = stepsOf(stepper[side], resolved);
        return (
          groundFor(stepper[side], resolved) - steps + (steps > 0 ? stepUnderParry(stepper[side].foe, scripts) : 0)
        );
      });
      apart = REHEARSAL_APART - Math.max(...tooFar);
      marcher = setting.find(({ resolved }) => resolved.feet?.march && resolved.dials.steps)?.side;
      feinted = true;
      return real.length ? null : cued;
    });
  }
  if (marcher && apart !== undefined) apart -= groundGiven(phrase, scripts, leadIn, marcher);
  const measure = metresOf(phrase, phrase.measure ?? 'advance-lunge');
  const engaged = engagementFor(phrase, openings, first, measure);
  return setupAt(
    phrase,
    phrase.measure === undefined && apart !== undefined ? Math.max(apart, NEAREST) : apartFor(phrase, measure),
    engaged,
  );
}

/** An action on this cue foresaw an `answered` one that is early or late. */
function answersShifted(cue: Cue, answered: Entry | undefined, tempo: number): boolean {
  if (!answered || !FORESEES.includes(cue)) return false;
  return (cue !== 'attack' || answered.resolved.cue === 'attack') && shiftOf(answered.resolved, tempo) !== 0;
}

/** Moves each early or late action from where a rehearsal had it, while the opponent's answer to it stays. */
function shifted(scripts: Scripts, starts: Scheduler['starts'], tempo: number): Scripts {
  return bySide((side) =>
    scripts[side].map((entry, index): Entry => {
      const { cue } = entry.resolved;
      const shift = shiftOf(entry.resolved, tempo);
      const start = starts[side][index];
      if (entry.fixed) return entry;
      if (shift > 0 && (!start || FOLLOWS.includes(cue))) return { ...entry, delay: shift };
      if (!start) return entry;
      const stays = answersShifted(cue, scripts[otherSide(side)][start.answers], tempo);
      if (!shift && !stays) return entry;
      const before = starts[side][index - 1];
      const drifts = before !== undefined && !stays && (cue === 'attack' || !FORESEES.includes(cue));
      return { ...entry, delay: 0, fixed: { tick: start.tick + shift, drifts, after: before?.tick ?? 0 } };
    }),
  );
}

const scriptsOf = (phrase: Phrase, tempo: number): Scripts =>
  bySide((side) => {
    const { actions } = phrase[side];
    // Two who bounce should not keep time, and changing ends or a timing must change nothing else.
    const seed = actions.flatMap(({ moves }) => moves.map(({ id }) => id)).join();
    return entriesOf(inContext(actions.map((action) => ({ ...resolve(action), seed }))), tempo);
  });

/** The phrase without how early or late its actions are, which a rehearsal does not read. */
function unmeasured(phrase: Phrase): Phrase {
  const blank = (action: Action): Action => {
    const kind = action.timing?.kind;
    return kind === 'early' || kind === 'late' ? { ...action, timing: { kind, amount: 0, unit: 'ms' } } : action;
  };
  return { ...phrase, ...bySide((side) => ({ ...phrase[side], actions: phrase[side].actions.map(blank) })) };
}

let lastRehearsal: { of: string; setup: Setup; starts: Scheduler['starts'] } | undefined;

/**
 * Plays the phrase with every action on time. A drag asks for the same rehearsal at each step, so the last is kept.
 * It is keyed by all that it reads, so a result is still a function of the phrase alone.
 */
function rehearse(phrase: Phrase, tempo: number, leadIn: number): NonNullable<typeof lastRehearsal> {
  const of = JSON.stringify([phrase, leadIn]);
  if (lastRehearsal?.of === of) return lastRehearsal;
  const scripts = scriptsOf(phrase, tempo);
  const setup = place(phrase, scripts, leadIn);
  const { starts } = play(new Stepper(setup, { rehearsal: true }), scripts, leadIn);
  return (lastRehearsal = { of, setup, starts });
}

function planOf(written: Phrase | string): { setup: Setup; scripts: Record<Side, Entry[]>; leadIn: number } {
  if (typeof written !== 'string') checkPhrase(written);
  const phrase = typeof written === 'string' ? parsePhrase(written) : written;
  const tempo = phrase.tempo ?? TEMPO_SECONDS.usual;
  let scripts = scriptsOf(phrase, tempo);
  const shifts = bySide((side) => scripts[side].map(({ resolved }) => shiftOf(resolved, tempo)).filter(Boolean));
  const leadIn = Math.max(LEAD_IN, ...SIDES.flatMap((side) => shifts[side].map((shift) => -shift)));
  const shifters = SIDES.filter((side) => shifts[side].length).length;
  let setup: Setup;
  if (shifters) {
    // Between two fencers who do the same thing, the sizes of their shifts are all that tells one from the other.
    const rehearsal = rehearse(shifters === 1 ? unmeasured(phrase) : phrase, tempo, leadIn);
    [setup, scripts] = [rehearsal.setup, shifted(scripts, rehearsal.starts, tempo)];
  } else setup = place(phrase, scripts, leadIn);
  return { setup, scripts, leadIn };
}

/** Plays a phrase, given as notation or as data. Throws a PhraseError where it is not well formed. */
export function simulate(written: Phrase | string): PhraseResult {
  const { setup, scripts, leadIn } = planOf(written);
  const stepper = new Stepper(setup);
  const { omitted } = play(stepper, scripts, leadIn);
  stepper.windDown();
  return stepper.result(omitted);
}

/** What a phrase comes to, with no frames. `started` lists the indices of each side's actions that were played. */
export interface Upshot {
  events: readonly PhraseEvent[];
  call: Call;
  started: Record<Side, number[]>;
}

/** Plays a phrase only until the box has locked, for those who must try a great many. */
export function upshotOf(written: Phrase | string): Upshot {
  const { setup, scripts, leadIn } = planOf(written);
  const stepper = new Stepper(setup, { rehearsal: true });
  const { events } = stepper;
  const call = (): Call => judge(events, { tempo: setup.tempo });
  const locked = (): boolean => {
    // The first hit may be annulled, and so light no lamp.
    const due = events.some(({ type, tick }) => type === 'hit' && stepper.tick === tick + LOCKOUT_TICKS + 1);
    return due && call().touch !== null;
  };
  let over = false;
  const { starts } = play(stepper, scripts, leadIn, (cued) => {
    over = locked();
    return over ? null : cued;
  });
  if (!over) stepper.windDown(locked);
  const started = bySide((side) =>
    starts[side].flatMap((start, index) => (start && start.tick < stepper.tick ? [index] : [])),
  );
  return { events, call: call(), started };
}
