// What beats what. The graph lists counters by technique, and one action is several techniques at once: a straight
// thrust is also a lunge. So each is looked up, and a counter is kept if it was shown against an action like this one.
import { moveOf } from '../moves/index.ts';
import { BLADE_POSITIONS, type Level } from '../moves/positions.ts';
import { parsePhrase } from '../notation/index.ts';
import type { Action } from '../phrase/phrase.ts';
import type { Reading } from '../referee/index.ts';
import { resolve, type ResolvedAction } from '../step/resolve.ts';
import { changesSide, finalLevelOf } from '../tactics/lines.ts';
import { roleOf, type Situation } from './cards.ts';
import type { Reliability } from './levels.ts';
import { DEFENCE, PLAIN, REPLIES, STEPS, TRAPS } from './repertoire.ts';

interface Counter {
  id: string;
  reliability: Reliability;
  /** It does not score as the phrase is called in competition. */
  bookOnly?: boolean;
  /** The action that it was shown to beat. */
  against?: Action;
}

/** What beats each technique, by its ID. */
export type CounterGraph = ReadonlyMap<string, readonly Counter[]>;

interface Countered {
  id: string;
  /** In `phrase` the left fencer plays the technique, and the right one beats it. */
  counteredBy: readonly { id: string; reliability: Reliability; bookOnly?: boolean; phrase?: string }[];
}

const isFaulty = ({ moves, timing }: Action): boolean =>
  timing?.kind === 'early' || timing?.kind === 'late' || moves.some(({ variants }) => variants);

/** A counter that is shown only against a faulty technique is a risk against a fencer who may make no fault. */
export const graphOf = (techniques: readonly Countered[]): CounterGraph =>
  new Map(
    techniques.map(({ id: technique, counteredBy }) => [
      technique,
      counteredBy.map(({ id, reliability, bookOnly, phrase }) => {
        const actions = phrase ? parsePhrase(phrase).left.actions : [];
        const against = actions.find(({ moves }) => moves.some((move) => move.id === technique));
        return {
          id,
          reliability: actions.some(isFaulty) ? 'risky' : reliability,
          ...(bookOnly && { bookOnly }),
          ...(against && { against }),
        };
      }),
    ]),
  );

const resolved = (ids: readonly string[]): ResolvedAction => resolve({ moves: ids.map((id) => ({ id })) });

/** The techniques that an action is: those that it names, and the plain thrust, lunge, flèche or parries within it. */
export function amountsTo(ids: readonly string[]): string[] {
  const { moves, cue, feet, thrust, blade } = resolved(ids);
  const [first] = blade;
  const attacks = cue === 'attack' && thrust !== undefined && !thrust.ends && thrust.delivery !== 'close';
  const isStraight = attacks && moves.every((move) => !move.blade || move.marches);
  const finish = feet?.finish && !feet.finish.fits ? PLAIN.fleche : PLAIN.lunge;
  const isAnyParry = first?.kind === 'parry' && moves.some(({ id }) => id === DEFENCE.parry);
  return [
    ...new Set([
      ...ids,
      ...(isStraight ? [PLAIN.thrust] : []),
      ...(attacks ? [finish] : []),
      ...(isAnyParry ? PLAIN.parries : []),
    ]),
  ];
}

const levelOf = ({ thrust, action }: ResolvedAction): Level =>
  thrust ? finalLevelOf(thrust, action.target ?? thrust.target) : 'high';

/**
 * What a defender has to deal with: where a thrust ends, the parries that it goes round, and whether it holds the
 * defender's blade.
 */
const shapeOf = (action: ResolvedAction): string =>
  [levelOf(action), action.thrust?.movements.at(-1)?.deceives, action.thrust?.opposes ?? false].join();

/** A counter as it is played live: a lateral parry goes to the line that is threatened, and no other closes the wrong level. */
function asPlayed(counter: string, seen: ResolvedAction): string | null {
  const [first] = moveOf(counter).blade ?? [];
  if (first?.kind !== 'parry' || first.position === 'threatened') return counter;
  if (first.path === 'direct') return DEFENCE.parry;
  const closes = first.position !== 'diagonal' && BLADE_POSITIONS[first.position].covers.includes(levelOf(seen));
  return closes ? counter : null;
}

/** Every counter that fits an action, and that scores by the reading. Several may come to the same card. */
export function countersOf(graph: CounterGraph, ids: readonly string[], reading: Reading = 'book'): Counter[] {
  const seen = resolved(ids);
  return amountsTo(ids).flatMap((technique) =>
    (graph.get(technique) ?? []).flatMap(({ id: counter, reliability, bookOnly, against }) => {
      if (bookOnly && reading !== 'book') return [];
      const shown = against && resolve(against);
      const fits = !shown?.thrust || !seen.thrust || shapeOf(shown) === shapeOf(seen);
      const id = fits && asPlayed(counter, seen);
      return id ? [{ id, reliability }] : [];
    }),
  );
}

export function trapsFor(expected: string | undefined): readonly string[] {
  if (!expected) return [];
  const { thrust, feet } = resolved([expected]);
  if (roleOf(expected) === 'line' || (roleOf(expected) === 'attack' && feet?.lasts && !feet.march)) return TRAPS.first;
  if (roleOf(expected) === 'on-the-blade') return thrust?.opposes ? TRAPS.take : TRAPS.beat;
  if (roleOf(expected) === 'compound' && thrust?.delivery === 'flick') return TRAPS.feintFlick;
  if (roleOf(expected) !== 'counterattack') return [];
  return moveOf(expected).feet?.evades ? TRAPS.dodge : TRAPS.counterattack;
}

/** A march has traps of its own. By the book, one whose arm starts early is answered as its finish would be alone. */
export const trapsForMarch = (finish: string | undefined, reading: Reading = 'book'): readonly string[] =>
  finish && reading === 'book' && (finish === STEPS.march || roleOf(finish) !== 'attack')
    ? trapsFor(finish)
    : TRAPS.march[reading];

/**
 * A bare stop hit that leaves only when the attack has been seen cannot land before a second movement begins (t.88).
 * In competition it needs a whole tempo more, and so is always too late.
 */
export function isTooLate(answer: string, attack: string, reading: Reading = 'book'): boolean {
  const { thrust, feet } = resolved([answer]);
  const movements = resolved([attack]).thrust?.movements.length ?? 0;
  return (
    roleOf(answer) === 'counterattack' && !thrust?.opposes && !feet?.evades && (movements <= 2 || reading !== 'book')
  );
}

/** After a parry, the riposte that escapes the parry expected, or the parry that catches the riposte expected. */
export function replyTo(expected: string, situation: Situation): readonly string[] {
  const [first] = moveOf(expected).blade ?? [];
  const circles = first?.kind === 'parry' && first.path === 'circle';
  if (situation === 'parried')
    return REPLIES[circles ? 'circle' : roleOf(expected) === 'parry' ? 'lateral' : 'renewal'];
  if (situation !== 'was-parried' || first?.kind !== 'thrust') return [];
  return REPLIES[first.movements.some(changesSide) ? 'indirect' : 'direct'];
}
