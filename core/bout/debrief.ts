// What a bout shows of one fencer: how the touches came, where they landed, and what cost the most.
import type { CallAction } from '../referee/index.ts';
import { otherSide, type Side } from '../phrase/terms.ts';
import { scorerOf } from './bout.ts';
import { roleOf, type Role } from './cards.ts';
import type { Command, Fenced, Landing } from './exchange.ts';
import { STEPS } from './repertoire.ts';

export interface Habit {
  /** The kind of thing that the fencer was doing when touched; `still` for nothing. */
  role: Role | 'still';
  /** The technique that it most often was, and the one that most often beat it. */
  id: string | null;
  beatenBy: string | null;
  touches: number;
  /** How many of those the other reading would not have given. */
  disputed: number;
}

export interface Debrief {
  /** By the referee's name for the action, the commonest first. */
  touches: ({ action: CallAction } & Record<Side, number>)[];
  landings: Landing[];
  habit: Habit | null;
}

/** An action begun more than this many ticks before a touch had nothing to do with it. */
const LATELY = 180;

function commonest<Item>(items: readonly Item[]): Item | null {
  const times = (item: Item): number => items.filter((other) => other === item).length;
  return items.reduce<Item | null>((best, item) => (best !== null && times(best) >= times(item) ? best : item), null);
}

/** A fencer's last technique before the halt. What the hand did counts before what the feet did. */
function lastOf({ commands, ticks }: Fenced, side: Side, since: number): string | null {
  const idOf = ({ action }: Command): string => action.moves.at(-1)?.id ?? '';
  const own = commands.filter((command) => command.side === side && command.tick <= ticks);
  // A march is one command, however long it goes on.
  const isMarch = (command: Command): boolean => command === own.at(-1) && command.action.moves[0]?.id === STEPS.march;
  const ids = own.filter((command) => command.tick >= since || isMarch(command)).map(idOf);
  return ids.findLast((id) => !['step', 'give-ground'].includes(roleOf(id))) ?? ids.at(-1) ?? null;
}

export function debriefOf(phrases: readonly Fenced[], side: Side): Debrief {
  const touches = new Map<CallAction, Debrief['touches'][number]>();
  for (const fenced of phrases) {
    const [{ call }, scorer] = [fenced, scorerOf(fenced)];
    if (!scorer) continue;
    const row = touches.get(call.action) ?? { action: call.action, left: 0, right: 0 };
    row[scorer]++;
    touches.set(call.action, row);
  }
  const against = phrases
    .filter((fenced) => scorerOf(fenced) === otherSide(side))
    .map((fenced) => {
      const id = lastOf(fenced, side, Math.max(fenced.ticks - LATELY, fenced.choices.at(-1) ?? 0));
      return {
        id,
        disputed: fenced.disputed,
        role: id ? roleOf(id) : ('still' as const),
        by: lastOf(fenced, otherSide(side), 0),
      };
    });
  const role = commonest(against.map((touch) => touch.role));
  const cases = against.filter((touch) => touch.role === role);
  return {
    touches: [...touches.values()].sort((a, b) => b.left + b.right - a.left - a.right),
    landings: phrases.flatMap(({ landings }) => landings),
    habit: role && {
      role,
      id: commonest(cases.map(({ id }) => id)),
      beatenBy: commonest(cases.map(({ by }) => by)),
      touches: cases.length,
      disputed: cases.filter(({ disputed }) => disputed).length,
    },
  };
}
