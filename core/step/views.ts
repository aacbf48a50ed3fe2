// What the cues, the planner and bouts may read of a fencer. They change one only through the stepper's commands.
import type { Thrust } from '../moves/types.ts';
import type { Intent } from '../sense/intent.ts';
import type { FencerView } from '../sense/views.ts';
import type { Target } from '../phrase/terms.ts';
import type { Memory } from './memory.ts';
import type { ResolvedAction } from './resolve.ts';

export interface ReadonlyFencer extends FencerView {
  readonly foe: ReadonlyFencer;
  readonly memory: Readonly<Omit<Memory, 'answer' | 'seek' | 'noteStrides'>>;
  readonly footwork: { readonly dodging: boolean; readonly shadowed: boolean; readonly shadowsUntil: number };
  /** The action in hand, and the latest piece of its blade work that has begun. */
  readonly task: { readonly resolved: ResolvedAction; readonly controller: Intent | null } | null;
  /** That action has blade work still to begin. */
  readonly hasMoreToDo: boolean;
  /** A composite technique has parts still to come. */
  readonly midway: boolean;
  /** Where along the piste the shoulder must be for this thrust to land, over feet at `spread`. */
  shoulderFor(thrust: Thrust, target: Target | undefined, spread: number): number;
}
