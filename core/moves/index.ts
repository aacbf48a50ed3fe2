import { ATTACKS } from './attacks.ts';
import { BLADE_ACTIONS } from './blade-actions.ts';
import { FOOTWORK } from './footwork.ts';
import { ANY_PARRY, PARRIES } from './parries.ts';
import { RIPOSTES } from './ripostes.ts';
import { TACTICS } from './tactics.ts';
import type { Move } from './types.ts';

/** The hundred techniques, in the order of their IDs. */
export const TECHNIQUE_MOVES: readonly Move[] = [
  ...FOOTWORK,
  ...PARRIES,
  ...ATTACKS,
  ...BLADE_ACTIONS,
  ...RIPOSTES,
  ...TACTICS,
];

/** Everything that a phrase can name. */
export const MOVES: readonly Move[] = [...TECHNIQUE_MOVES, ANY_PARRY];

const BY_ID = new Map(MOVES.map((move) => [move.id, move]));

export function moveOf(id: string): Move {
  const move = BY_ID.get(id);
  if (!move) throw new RangeError(`No technique has the ID "${id}".`);
  return move;
}
