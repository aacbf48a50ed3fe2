import { demoOf } from '../../content/index.ts';
import { simulate, type PhraseResult, type PlayedAction, type Side } from '../../core/index.ts';

export const playedIn = (result: PhraseResult, side: Side, id: string): PlayedAction | undefined =>
  result.actions.find((action) => action.side === side && action.id === id);

/** A technique's demo, and the technique's own part in it. */
export function playDemo(id: string): { result: PhraseResult; action: PlayedAction } {
  const { phrase, side } = demoOf(id);
  const result = simulate(phrase);
  const action = playedIn(result, side, id);
  if (!action) throw new Error(`${id} is not played in its own demo.`);
  return { result, action };
}
