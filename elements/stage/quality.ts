// When frames run slow, resolution and then shadows give way; when they are quick again, they come back.

export interface Quality {
  /** The share of the canvas's pixels, along each side, at which the 3D picture is drawn. */
  resolution: number;
  shadows: boolean;
}

export const QUALITIES: readonly Quality[] = [
  { resolution: 1, shadows: true },
  { resolution: 0.8, shadows: true },
  { resolution: 0.64, shadows: true },
  { resolution: 0.5, shadows: true },
  { resolution: 0.5, shadows: false },
];

/** Slower than about 42 frames a second. */
const SLOW_MS = 24;
/** Frames are judged in batches, by whichever of these comes first, and never on fewer than `least`. */
const BATCH = { frames: 20, ms: 300, least: 3 };
/** Quick batches before a better level is tried. Each try that fails doubles the wait, so the picture does not flicker. */
const PATIENCE = { least: 3, most: 48 };
/** If the worst level is not this much quicker than the best, drawing is not what is slow. */
const WORTHWHILE = 0.85;
const HEADROOM = 1.25;

/** Chooses a level from the times of frames. It has no clock of its own. */
export class Governor {
  #level = 0;
  #frames = 0;
  #slowFrames = 0;
  #totalMs = 0;
  #slowMs = SLOW_MS;
  #bestLevelMs = 0;
  #quickBatches = 0;
  #patience = PATIENCE.least;
  #trying = false;

  get quality(): Quality {
    return QUALITIES[this.#level]!;
  }

  note(frameMs: number): void {
    this.#totalMs += frameMs;
    this.#frames++;
    if (frameMs > this.#slowMs) this.#slowFrames++;
    if (this.#frames < BATCH.least || (this.#frames < BATCH.frames && this.#totalMs < BATCH.ms)) return;
    const meanMs = this.#totalMs / this.#frames;
    // One long frame is something else's hiccup.
    if (meanMs > this.#slowMs && 3 * this.#slowFrames > this.#frames) this.#giveWay(meanMs);
    else this.#comeBack(meanMs);
    this.#frames = this.#slowFrames = this.#totalMs = 0;
  }

  #giveWay(meanMs: number): void {
    if (this.#trying) this.#patience = Math.min(2 * this.#patience, PATIENCE.most);
    this.#trying = false;
    this.#quickBatches = 0;
    if (this.#level === 0) this.#bestLevelMs = meanMs;
    if (this.#level < QUALITIES.length - 1) this.#level++;
    else if (meanMs > this.#bestLevelMs * WORTHWHILE && meanMs < this.#bestLevelMs / WORTHWHILE) {
      // A phone that saves power shows 30 frames a second whatever is drawn.
      this.#level = 0;
      this.#slowMs = meanMs * HEADROOM;
    }
  }

  #comeBack(meanMs: number): void {
    if (meanMs < SLOW_MS) this.#slowMs = SLOW_MS;
    if (this.#trying) this.#patience = PATIENCE.least;
    this.#trying = this.#level > 0 && ++this.#quickBatches >= this.#patience;
    if (!this.#trying) return;
    this.#level--;
    this.#quickBatches = 0;
  }
}
