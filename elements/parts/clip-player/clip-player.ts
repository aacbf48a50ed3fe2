import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { TICKS_PER_SECOND, type PhraseResult } from '../../../core/index.ts';
import { decimal } from '../../formats/units.ts';
import { readCamera } from '../../formats/view-names.ts';
import type { CameraName, OverlayName, Theme } from '../../formats/view-options.ts';
import { WordedElement } from '../../language/worded-element.ts';
import { t } from '../../language/words.ts';
import { calledAt, hud, hudChanges, hudStyles, type HudOptions } from '../../playback/hud.ts';
import { actOnKey, listenForKeys } from '../../playback/keys.ts';
import { Playback } from '../../playback/playback.ts';
import { PlayheadDisplay, passes } from '../../playback/playhead-display.ts';
import type { Soundtrack } from '../../playback/soundtrack.ts';
import { transport, transportStyles, type Playable } from '../../playback/transport.ts';
import { Viewport, viewportStyles } from '../../playback/viewport.ts';
import { controls } from '../../theme/controls.ts';
import { tokens } from '../../theme/tokens.ts';
import { setShare } from '../../theme/vars.ts';
import { cameraMenu, cameraMenuStyles } from './camera-menu.ts';
import { clipPlayerStyles } from './styles.ts';

export interface Clip {
  result: PhraseResult;
  /** What a screen reader is told of the picture. */
  description: string;
  caption?: TemplateResult;
  /** Ticks that it waits at its start, to line up with the other clip. */
  waits?: number;
}

export interface Showing {
  /** Other clips of the same scene go on from the same moment. Another scene starts afresh. */
  scene: string;
  /** One, or two side by side. */
  clips: readonly Clip[];
  opens: 'playing' | 'at-start' | 'at-call';
  camera?: CameraName;
  overlays?: ReadonlySet<OverlayName>;
  rate?: number;
  loop?: boolean;
  /** The last tick that may be seen. */
  until?: number;
  hide?: HudOptions['hide'];
  /** What goes under the picture. */
  below: 'nothing' | 'transport' | 'timeline';
  /** Counts down so many seconds, while it is on screen. */
  countdown?: number;
}

const NO_OVERLAYS: ReadonlySet<OverlayName> = new Set();

/**
 * Shows phrases that have already been played, and can keep their names and their call to itself.
 *
 * @slot - A panel: beside the picture, or in a narrow place between it and the timeline.
 * @fires called - The playhead has passed a call that is not hidden; `detail` is the call.
 * @fires expired - The countdown has run out.
 */
export class PisteClipPlayer extends WordedElement implements Playable {
  static override styles = [
    tokens,
    controls,
    viewportStyles,
    hudStyles,
    transportStyles,
    cameraMenuStyles,
    clipPlayerStyles,
  ];

  @property() theme: Theme = 'dark';
  @state() camera = 'referee';
  @state() playbackRate = 1;
  @state() loop = false;
  /** Its owner turns it on and off, and then sets it again. */
  @state({ hasChanged: () => true }) soundtrack: Soundtrack | null = null;

  #showing: Showing | undefined;
  #length = 0;
  readonly #playback = new Playback({
    moved: (from, to) => this.#moved(from, to),
    changed: () => this.requestUpdate(),
  });
  readonly #clock = new Playback({
    moved: (from, to) => this.#countDown(from, to),
    changed: (state) => state === 'ended' && this.dispatchEvent(new Event('expired')),
  });
  readonly #playheadDisplay = new PlayheadDisplay(this, () => this.#playback.tick);
  #countdownBar: HTMLElement | null = null;
  readonly #viewports = [0, 1].map(
    () => new Viewport(this, { moved: () => this.#seen(), orbited: () => (this.camera = 'orbit') }),
  );

  constructor() {
    super();
    listenForKeys(this, (event) => {
      if (this.#showing?.below !== 'nothing' && event.key !== '?') actOnKey(event, this, readCamera(this.camera));
    });
  }

  /** It cannot be read back, since it holds the answer to a question. */
  set showing(showing: Showing) {
    const before = this.#showing;
    if (showing === before) return;
    const { clips, opens, until } = (this.#showing = showing);
    const { tick } = this.#playback;
    const wasOver = this.#playback.ended;
    this.#length = until ?? Math.max(...clips.map(({ result, waits = 0 }) => result.ticks + waits));
    this.#playback.load(this.#length);
    this.requestUpdate();
    if (showing.scene === before?.scene) {
      this.#playback.seek(
        wasOver ? this.#length : opens === 'at-call' && this.paused ? calledAt(clips[0]!.result) : tick,
      );
      return;
    }
    this.camera = showing.camera ?? 'referee';
    this.playbackRate = showing.rate ?? 1;
    this.loop = showing.loop ?? false;
    this.#clock.load((showing.countdown ?? 0) * TICKS_PER_SECOND);
    this.#clock.play();
    if (opens === 'playing') this.#playback.play();
    else this.#seek(opens === 'at-call' ? calledAt(clips[0]!.result) : 0);
  }

  get paused(): boolean {
    return this.#playback.paused;
  }

  get ended(): boolean {
    return this.#playback.ended;
  }

  play(): void {
    this.#playback.play();
  }

  pause(): void {
    this.#playback.pause();
  }

  step(ticks: number): void {
    this.#seek(Math.round(this.#playback.tick) + ticks);
  }

  protected override willUpdate(): void {
    this.#playback.rate = this.playbackRate;
    this.#playback.loop = this.loop;
  }

  protected override updated(): void {
    const { clips = [], overlays = NO_OVERLAYS } = this.#showing ?? {};
    const view = { camera: readCamera(this.camera), theme: this.theme, overlays, attacker: 'left' } as const;
    clips.forEach((clip, at) => this.#viewports[at]!.show({ footage: clip.result, tick: this.#tickOf(clip), ...view }));
    this.#countdownBar = this.renderRoot.querySelector('.countdown-bar');
    this.#countDown(this.#clock.tick, this.#clock.tick);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#showing) return nothing;
    const { clips, hide, below, countdown } = this.#showing;
    const cameras = cameraMenu(this.camera, (name) => (this.camera = name));
    const caption = (clip: Clip) => this.soundtrack?.captionAt(clip.result, this.#tickOf(clip), Boolean(hide));
    const picture = (clip: Clip, at: number) =>
      html`<figure>
        <div class="stage" part="stage">
          ${this.#viewports[at]!.render(clip.description)}
          ${clips.length > 1 ? nothing : hud(clip.result, this.#tickOf(clip), { hide, caption: caption(clip) })}
        </div>
        ${clip.caption ? html`<figcaption>${clip.caption}</figcaption>` : nothing}
      </figure>`;
    return html`<div
      class="layout ${this.childElementCount ? 'panelled' : ''} ${countdown ? 'timed' : ''}"
      data-below=${below}
    >
      <div class="screen">
        <div class="takes ${clips.length > 1 ? 'pair' : ''}">${clips.map(picture)}</div>
        ${countdown ? this.#renderCountdown(countdown) : nothing}
        ${below === 'nothing' ? nothing : transport(this, this.#length / TICKS_PER_SECOND, cameras)}
      </div>
      <slot></slot>
      ${
        below === 'timeline'
          ? html`<piste-timeline
              part="timeline"
              .result=${clips[0]!.result}
              .tick=${this.#playback.tick}
              @seek=${({ detail }: CustomEvent<number>) => this.#seek(detail)}
            ></piste-timeline>`
          : nothing
      }
    </div>`;
  }

  #renderCountdown(seconds: number): TemplateResult {
    const left = this.#tenthsLeftAt(this.#clock.tick) / 10;
    return html`<div
      class="countdown"
      role="timer"
      aria-label=${t('{seconds} seconds to answer', { seconds: decimal(seconds, 1) })}
    >
      <span class="countdown-bar drawing"></span>
      <span class="figure" aria-hidden="true">${t('{seconds} s', { seconds: decimal(left, 1) })}</span>
    </div>`;
  }

  #tenthsLeftAt(tick: number): number {
    return Math.max(0, Math.round(10 * ((this.#showing?.countdown ?? 0) - tick / TICKS_PER_SECOND)));
  }

  #countDown(from: number, to: number): void {
    if (this.#countdownBar) setShare(this.#countdownBar, 1 - to / TICKS_PER_SECOND / this.#showing!.countdown!);
    if (this.#tenthsLeftAt(from) !== this.#tenthsLeftAt(to)) this.requestUpdate();
  }

  #tickOf({ waits = 0 }: Clip): number {
    return Math.max(0, this.#playback.tick - waits);
  }

  #seek(tick: number): void {
    this.#playback.pause();
    this.#playback.seek(tick);
  }

  #seen(): void {
    const { visible } = this.#viewports[0]!;
    this.#playback.setVisible(visible);
    this.#clock.setVisible(visible);
  }

  #moved(from: number, to: number): void {
    const { clips, hide } = this.#showing!;
    const { result } = clips[0]!;
    const captioned = !this.paused && clips.length === 1 && this.soundtrack?.pass(result, from, to);
    if (captioned || this.paused || to < from || this.isUpdatePending || hudChanges(result, from, to))
      this.requestUpdate();
    else {
      for (let at = 0; at < clips.length; at++) this.#viewports[at]!.drawAt(this.#tickOf(clips[at]!));
      this.#playheadDisplay.update();
    }
    if (passes(calledAt(result), from, to) && !hide?.includes('call')) this.#announce(result);
  }

  /** The owner may be in the middle of rendering. */
  #announce({ call }: PhraseResult): void {
    queueMicrotask(() => this.dispatchEvent(new CustomEvent('called', { detail: call })));
  }
}
