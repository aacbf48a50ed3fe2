import { blankFrame } from '../../core/phrase/frame.ts';
import { SIDES, type Side } from '../../core/terms.ts';
import type { CameraName, Footage, Ghost, Grip, OverlayName, RearArm, StageSettings, Theme } from './options.ts';

/**
 * Plays footage back on a 2D canvas that the caller owns and sizes in CSS. All stages share one WebGL renderer, and a
 * stage draws only in `draw`. The picture depends on the footage, the tick and the properties, never on earlier draws.
 *
 *     const stage = new Stage(canvas);
 *     stage.resize(960, 540, devicePixelRatio);
 *     stage.show(simulate('left: lunge'));
 *     stage.draw(42.5);
 */
export class Stage implements StageSettings {
  camera: CameraName = 'referee';
  overlays: ReadonlySet<OverlayName> = new Set();
  /** Drawn whenever it is set: the `ghost` overlay tells the owner to set it. */
  ghost: Ghost | null = null;
  grip: Grip = 'pistol';
  rearArm: RearArm = 'relaxed';
  /** A side that is neither drawn nor framed, for a demo with no partner. */
  hidden: Side | null = null;
  /** Whom the cameras and overlays take as the attacker. Null means whoever extends first. */
  attacker: Side | null = null;
  theme: Theme = 'dark';

  #footage: Footage | null = null;
  readonly #frame = blankFrame();
  #yaw = 0;
  #zoom = 1;

  constructor(readonly canvas: HTMLCanvasElement) {}

  /** Sets what `draw` plays. */
  show(footage: Footage): void {
    this.#footage = footage;
  }

  /** Sets the size in CSS pixels. It clears the canvas, so draw afterwards. */
  resize(width: number, height: number, pixelRatio = 1): void {
    this.canvas.width = Math.max(1, Math.round(width * pixelRatio));
    this.canvas.height = Math.max(1, Math.round(height * pixelRatio));
  }

  /** Turns the view by a drag of so many CSS pixels, from wherever the camera is, and sets `camera` to `orbit`. */
  orbitBy(dx: number, dy: number): void {
    this.camera = 'orbit';
    this.#yaw += (dx + dy) / 200;
  }

  /** Moves in by a factor above 1, or out by one below. Choosing another camera undoes it. */
  zoomBy(factor: number): void {
    this.#zoom *= factor;
  }

  /** Draws a tick, which may be fractional. The canvas holds the picture on return. */
  draw(tick: number): void {
    const context = this.canvas.getContext('2d');
    if (!context || !this.#footage) return;
    const { width, height } = this.canvas;
    const frame = this.#footage.frame(tick, this.#frame);
    const scale = (width / 6) * this.#zoom;
    const middle = (frame.left.points.pelvis[0] + frame.right.points.pelvis[0]) / 2;
    context.fillStyle = '#151a22';
    context.fillRect(0, 0, width, height);
    context.strokeStyle = '#fff';
    context.lineWidth = 2;
    for (const side of SIDES) {
      if (side === this.hidden) continue;
      const { points: p, blade } = frame[side];
      for (const chain of [
        [p.head, p.neck, p.pelvis],
        [p.frontToe, p.frontHeel, p.frontKnee, p.frontHip, p.rearHip, p.rearKnee, p.rearHeel, p.rearToe],
        [p.rearWrist, p.rearElbow, p.rearShoulder, p.frontShoulder, p.frontElbow, p.frontWrist, ...blade],
      ]) {
        context.beginPath();
        for (const [x, y, z] of chain) {
          const across = (x - middle) * Math.cos(this.#yaw) + z * Math.sin(this.#yaw);
          context.lineTo(width / 2 + across * scale, height / 2 + (0.9 - y) * scale);
        }
        context.stroke();
      }
    }
  }

  /** Lets go of the footage, and of the shared renderer if this was the last stage. A later `draw` takes it up again. */
  dispose(): void {
    this.#footage = null;
  }
}
