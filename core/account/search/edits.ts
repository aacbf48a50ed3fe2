// The small changes that the search makes to a phrase. None of them alters what the teller said outright.
import { moveOf } from '../../moves/index.ts';
import { canJoin } from '../../notation/action.ts';
import { RANGES } from '../../notation/ranges.ts';
import type { Action, Phrase } from '../../phrase/phrase.ts';
import { TICKS_PER_SECOND, type Position, type Side, type Target } from '../../phrase/terms.ts';
import type { Story } from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import { bladeOf } from './moves.ts';
import { guardOf, type Part } from './script.ts';
import type { Trace } from './trace.ts';

/** A changed phrase, or undefined where the change cannot be made. */
export type Edited = Phrase | undefined;

const toHundredths = (value: number): number => Math.round(value * 100) / 100;

export class Edits {
  constructor(
    private readonly trace: Trace,
    private readonly story: Story,
    private readonly phrase: Phrase = trace.phrase,
  ) {}

  /** Goes on from a change that has been made already. */
  after(edited: Edited): Edits | undefined {
    return edited && new Edits(this.trace, this.story, edited);
  }

  actionOf({ deed, last }: Part): Action {
    return this.phrase[deed.side].actions[last] as Action;
  }

  private replace({ deed: { side }, last }: Part, change: Partial<Action>, index = last): Phrase {
    const script = this.phrase[side];
    return {
      ...this.phrase,
      [side]: { ...script, actions: script.actions.with(index, { ...(script.actions[index] as Action), ...change }) },
    };
  }

  /** Starts a deed this many ticks later than it did, or earlier. */
  shift(part: Part | undefined, ticks: number): Edited {
    const start = part && this.trace.of(part).start;
    return part && start !== undefined ? this.startAt(part, start + ticks) : undefined;
  }

  startAt(part: Part, tick: number): Edited {
    if (part.deed.timing || part.deed.marched || !(tick >= 0)) return undefined;
    return this.replace(
      part,
      { timing: { kind: 'at', amount: toHundredths(tick / TICKS_PER_SECOND), unit: 's' } },
      part.first,
    );
  }

  vary(part: Part | undefined, key: string): Edited {
    if (!part) return undefined;
    const { moves } = this.actionOf(part);
    const at = moves.findLastIndex(({ id }) => key in moveOf(id).variants);
    const move = moves[at];
    if (!move || moves.some(({ variants }) => variants?.includes(key))) return undefined;
    return this.replace(part, { moves: moves.with(at, { ...move, variants: [...(move.variants ?? []), key] }) });
  }

  aim(part: Part, target: Target): Edited {
    const thrusts = this.actionOf(part).moves.some(({ id }) => moveOf(id).thrusts);
    return thrusts && !part.deed.target && !part.deed.position ? this.replace(part, { target }) : undefined;
  }

  /** Gives a thrust this footwork, or with none, keeps it on the spot. */
  withFeet(part: Part, id?: string): Edited {
    const blade = this.actionOf(part).moves.find((move) => moveOf(move.id).layer !== 'feet') ?? {
      id: MOVE.straightThrust,
    };
    if (part.deed.feet || part.deed.march || part.deed.onTheSpot || !moveOf(blade.id).thrusts) return undefined;
    if (!id) return this.replace(part, { moves: [blade], onTheSpot: true });
    const plain = blade.id === MOVE.straightThrust && !blade.variants && moveOf(id).thrusts;
    if (plain) return this.replace(part, { moves: [{ id }], onTheSpot: undefined });
    return canJoin(moveOf(id), moveOf(blade.id))
      ? this.replace(part, { moves: [{ id }, blade], onTheSpot: undefined })
      : undefined;
  }

  withBlade(part: Part | undefined, id: string): Edited {
    if (!part || part.deed.blade || part.deed.path || (part.deed.kind === 'parry' && part.deed.position))
      return undefined;
    const { moves } = this.actionOf(part);
    if (moves.some((move) => move.id !== MOVE.march && move.variants?.length)) return undefined;
    if (part.deed.march && (part.deed.feet ?? MOVE.lunge) !== MOVE.lunge) return undefined;
    const feet = moves.filter((move) => move.id === (part.deed.march ? MOVE.march : part.deed.feet));
    // A riposte by disengage is still a riposte.
    const made = (part.deed.kind === 'riposte' && bladeOf({ ...part.deed, blade: id }, undefined)) || id;
    return feet.every((move) => canJoin(moveOf(move.id), moveOf(made)))
      ? this.replace(part, { moves: [...feet, { id: made }] })
      : undefined;
  }

  /** Gives a step this footwork in place of the plain one. */
  withStep(part: Part | undefined, id: string): Edited {
    if (!part || part.deed.feet || this.actionOf(part).moves.length > 1) return undefined;
    return this.replace(part, { moves: [{ id }] });
  }

  withGuard(side: Side, guard: Position): Edited {
    return guardOf(this.story, side) ? undefined : { ...this.phrase, [side]: { ...this.phrase[side], guard } };
  }

  /** Starts both fencers this many metres further to the right. */
  along(metres: number): Edited {
    if (this.story.settings.position !== undefined) return undefined;
    const position = toHundredths((this.phrase.position ?? 0) + metres);
    return position >= RANGES.position.least && position <= RANGES.position.most
      ? { ...this.phrase, position }
      : undefined;
  }

  /** Starts the fencers this many metres further apart. */
  apart(metres: number): Edited {
    if (this.story.settings.measure !== undefined) return undefined;
    const { left, right } = this.trace.result.frame(0);
    const measure = toHundredths((left.measure + right.measure) / 2 + metres);
    return measure >= RANGES.measure.least && measure <= RANGES.measure.most ? { ...this.phrase, measure } : undefined;
  }
}
