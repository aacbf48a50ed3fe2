// The picture of an exercise, and its playhead. Unlike a player's, it has no lamps and no call.
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { SIDES, simulate, TICKS_PER_SECOND, type Exercise, type PhraseResult, type Showing } from '../../core/index.ts';
import { roleNameOf } from '../formats/exercise-wording.ts';
import type { CameraName, Theme } from '../formats/view-options.ts';
import { cameraMenu } from '../parts/clip-player/camera-menu.ts';
import { stageOf } from '../playback/exercise-stage.ts';
import { actOnKey, listenForKeys } from '../playback/keys.ts';
import { Playback } from '../playback/playback.ts';
import { PlayheadDisplay, passes } from '../playback/playhead-display.ts';
import { transport, type Playable } from '../playback/transport.ts';
import { Viewport } from '../playback/viewport.ts';

export interface ScreenListener {
  /** It came near the screen, or left it. */
  moved(): void;
  /** The playhead is at the last tick that may be seen. `played` says that it got there by playing. */
  reached(played: boolean): void;
}

export interface Captions {
  /** What a screen reader is told of the picture. */
  description: string;
  /** Shown from the cue on. */
  cue: string;
}

export class Screen implements Playable {
  readonly viewport: Viewport;
  /** The branch on stage. It stays there until another has been found. */
  shown: { exercise: Exercise; showing: Showing; result: PhraseResult } | null = null;

  readonly #host: LitElement;
  readonly #playback: Playback;
  readonly #display: PlayheadDisplay;
  #camera: CameraName = 'referee';
  #length = 0;

  constructor(host: LitElement, listener: ScreenListener) {
    this.#host = host;
    this.#playback = new Playback({
      moved: (from, to) => {
        this.#moved(from, to);
        if (this.ended) listener.reached(false);
      },
      changed: (state) => {
        host.requestUpdate();
        if (state === 'ended') listener.reached(true);
      },
    });
    this.viewport = new Viewport(host, {
      moved: () => {
        this.#playback.setVisible(this.viewport.visible);
        listener.moved();
      },
      orbited: () => (this.camera = 'orbit'),
    });
    this.#display = new PlayheadDisplay(host, () => this.#playback.tick);
    listenForKeys(host, (event) => event.key !== '?' && actOnKey(event, this, this.#camera));
  }

  get renderRoot(): ParentNode {
    return this.#host.renderRoot;
  }

  get paused(): boolean {
    return this.#playback.paused;
  }

  get ended(): boolean {
    return this.#playback.ended;
  }

  get camera(): CameraName {
    return this.#camera;
  }

  set camera(name: CameraName) {
    this.#camera = name;
    this.#host.requestUpdate();
  }

  get playbackRate(): number {
    return this.#playback.rate;
  }

  set playbackRate(rate: number) {
    this.#playback.rate = rate;
    this.#host.requestUpdate();
  }

  get loop(): boolean {
    return this.#playback.loop;
  }

  set loop(loop: boolean) {
    this.#playback.loop = loop;
    this.#host.requestUpdate();
  }

  play(): void {
    this.#playback.play();
  }

  pause(): void {
    this.#playback.pause();
  }

  step(ticks: number): void {
    this.pause();
    this.#playback.seek(Math.round(this.#playback.tick) + ticks);
  }

  /** Puts a branch on stage, at its start. A `secret` one goes no further than its cue. */
  load(exercise: Exercise, showing: Showing, secret: boolean): void {
    const result = showing === this.shown?.showing ? this.shown.result : simulate(showing.phrase);
    this.shown = { exercise, showing, result };
    this.#length = secret ? Math.max(1, showing.cue ?? 0) : result.ticks;
    this.#playback.load(this.#length);
  }

  /** Plays on from the cue. */
  reveal(): void {
    const cue = this.#length;
    this.#playback.load((this.#length = this.shown!.result.ticks));
    this.#playback.seek(cue);
    this.play();
  }

  draw(theme: Theme): void {
    if (!this.shown || !this.viewport.near) return;
    const { exercise, result } = this.shown;
    this.viewport.show({
      footage: result,
      tick: this.#playback.tick,
      camera: this.#camera,
      theme,
      ...stageOf(exercise),
    });
  }

  render({ description, cue }: Captions): TemplateResult {
    const { exercise, showing } = this.shown ?? {};
    const cued = cue && this.#playback.tick >= (showing?.cue ?? Infinity);
    const cameras = cameraMenu(this.#camera, (name) => (this.camera = name));
    return html`<div class="stage" part="stage">
        ${this.viewport.render(description)}
        <div class="names" aria-hidden="true">
          ${exercise?.roles.right ? SIDES.map((side) => html`<span class="label">${roleNameOf(exercise, side)}</span>`) : nothing}
        </div>
        ${cued ? html`<p class="cue" aria-hidden="true">${cue}</p>` : nothing}
      </div>
      ${transport(this, this.#length / TICKS_PER_SECOND, cameras)}`;
  }

  #moved(from: number, to: number): void {
    if (this.paused || to < from || passes(this.shown?.showing.cue ?? -1, from, to)) return this.#host.requestUpdate();
    this.viewport.drawAt(to);
    this.#display.update();
  }
}
