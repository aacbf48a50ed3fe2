import type { Booked } from '../body/legs.ts';
import type { Cue } from '../moves/types.ts';
import { NEVER, type SeekIntent, type Threat } from '../sense/intent.ts';

/**
 * What the cues go by: when a fencer last did each thing, and which of the opponent's actions have been answered. Times
 * are tempi.
 */
export class Memory {
  /** The cue of the latest action. */
  cue: Cue | null = null;
  preparedAt = NEVER;
  forwardAt = NEVER;
  /** That forward movement was a lunge. */
  lunged = false;
  answeredForward = NEVER;
  answeredPreparation = NEVER;
  answeredThreat: Readonly<Threat> | null = null;
  /**
   * Since this fencer's last attack: the latest attempt on the blade, and when they felt a clash that deflected nothing
   * for them.
   */
  sought: SeekIntent | null = null;
  clashedAt = NEVER;

  /** Whatever a fencer starts is the answer to all that the opponent has done so far. */
  answer(opponent: Readonly<Memory>): void {
    this.answeredForward = opponent.forwardAt;
    this.answeredPreparation = opponent.preparedAt;
  }

  /** A new attempt on the blade, or with null a new attack, leaves the last clash behind. */
  seek(attempt: SeekIntent | null): void {
    this.sought = attempt;
    this.clashedAt = NEVER;
  }

  noteStrides(begun: readonly Booked[], now: number): void {
    for (const { opensWith } of begun) {
      if (!opensWith) continue;
      this.forwardAt = now;
      this.lunged = opensWith === 'lunge';
    }
  }
}
