// Turns grids of points into one indexed mesh, as a tailor sews panels into a garment.
import type { Vector } from '../../../core/math/vector.ts';

export const FABRICS = [
  'jacket',
  'breeches',
  'sock',
  'lame',
  'colour',
  'glove',
  'skin',
  'hair',
  'mesh',
  'binding',
  'shoe',
  'sole',
  'rubber',
  'steel',
  'pistol',
  'french',
] as const;
export type Fabric = (typeof FABRICS)[number];

/** At most three bones, with shares that sum to one. */
export type Weights = readonly (readonly [bone: number, share: number])[];
export const BONES_PER_STITCH = 3;

export const boundTo = (bone: number): Weights => [[bone, 1]];

/** Hands `share` of the weights over to another bone. */
export function shifted(weights: Weights, bone: number, share: number): Weights {
  if (share <= 0) return weights;
  if (share >= 1) return boundTo(bone);
  return [...weights.map(([from, weight]) => [from, weight * (1 - share)] as const), [bone, share]];
}

export interface Stitch {
  at: Vector;
  weights: Weights;
  /** Radians round the part, from its front toward its outer side, and metres along it: where prints and folds go. */
  around?: number;
  along?: number;
  /** How deeply the cloth creases here, from 0 to 1. */
  crease?: number;
  /** How much of the sky is hidden from here, from 0 to 1. */
  hollow?: number;
}

export interface PanelOptions {
  /** The rows are strips, not rings. */
  open?: boolean;
  /** Its first and last rows shade on their own, not as one surface with what they meet. */
  sharp?: boolean;
  /** Quads to leave out; the stitches on their edge are sewn to whatever meets them. */
  hole?: (row: number, column: number) => boolean;
}

/** Arrays for the GPU. `coarse` indexes a quarter as many triangles, which is enough to cast a shadow. */
export interface Sewn {
  position: Float32Array;
  normal: Float32Array;
  /** The direction in which `along` grows. */
  grain: Float32Array;
  bone: Float32Array;
  share: Float32Array;
  /** The cosine and sine of `around`, then `along` and `crease`. */
  weave: Float32Array;
  /** The index of the fabric, and `hollow`. */
  finish: Float32Array;
  index: Uint16Array;
  coarse: Uint16Array;
}

const SEAM_STEPS_PER_METRE = 1e4;

export class Pattern {
  readonly #position: number[] = [];
  readonly #grain: number[] = [];
  readonly #bone: number[] = [];
  readonly #share: number[] = [];
  readonly #weave: number[] = [];
  readonly #finish: number[] = [];
  readonly #index: number[] = [];
  readonly #coarse: number[] = [];
  /** For each vertex, the first one sewn at the same place. */
  readonly #twin: number[] = [];
  readonly #seams = new Map<string, number>();

  /** Adds a grid, facing away from its own middle. */
  panel(fabric: Fabric, rows: readonly Stitch[][], { open, sharp, hole }: PanelOptions = {}): void {
    const first = this.#twin.length;
    const columns = rows[0]!.length;
    const lastRow = rows.length - 1;
    const lastColumn = open ? columns - 1 : columns;
    rows.forEach((row, r) =>
      row.forEach((stitch, c) => {
        const onSeam = !sharp && (r === 0 || r === lastRow || hole !== undefined);
        this.#add(fabric, stitch, rows[Math.max(r - 1, 0)]![c]!.at, rows[Math.min(r + 1, lastRow)]![c]!.at, onSeam);
      }),
    );
    const outward = facesOutward(rows, lastColumn);
    const quad = (into: number[], r: number, c: number, step: number) => {
      const below = first + r * columns;
      const above = first + Math.min(r + step, lastRow) * columns;
      const next = Math.min(c + step, lastColumn) % columns;
      if (outward) into.push(below + c, below + next, above + next, below + c, above + next, above + c);
      else into.push(below + c, above + next, below + next, below + c, above + c, above + next);
    };
    for (let r = 0; r < lastRow; r++) {
      for (let c = 0; c < lastColumn; c++) {
        if (!hole?.(r, c)) quad(this.#index, r, c, 1);
        if (r % 2 === 0 && c % 2 === 0) quad(this.#coarse, r, c, 2);
      }
    }
  }

  sew(): Sewn {
    return {
      position: new Float32Array(this.#position),
      normal: this.#normals(),
      grain: new Float32Array(this.#grain),
      bone: new Float32Array(this.#bone),
      share: new Float32Array(this.#share),
      weave: new Float32Array(this.#weave),
      finish: new Float32Array(this.#finish),
      index: new Uint16Array(this.#index),
      coarse: new Uint16Array(this.#coarse),
    };
  }

  #add(fabric: Fabric, stitch: Stitch, before: Vector, after: Vector, onSeam: boolean): void {
    const { at, weights, around = 0, along = 0, crease = 0, hollow = 0 } = stitch;
    let twin = this.#twin.length;
    if (onSeam) {
      const place = at.map((metres) => Math.round(metres * SEAM_STEPS_PER_METRE)).join();
      twin = this.#seams.get(place) ?? twin;
      this.#seams.set(place, twin);
    }
    this.#twin.push(twin);
    this.#position.push(at[0], at[1], at[2]);
    const run = Math.hypot(after[0] - before[0], after[1] - before[1], after[2] - before[2]) || 1;
    this.#grain.push((after[0] - before[0]) / run, (after[1] - before[1]) / run, (after[2] - before[2]) / run);
    for (let i = 0; i < BONES_PER_STITCH; i++) {
      this.#bone.push(weights[i]?.[0] ?? 0);
      this.#share.push(weights[i]?.[1] ?? 0);
    }
    this.#weave.push(Math.cos(around), Math.sin(around), along, crease);
    this.#finish.push(FABRICS.indexOf(fabric), hollow);
  }

  #normals(): Float32Array {
    const p = this.#position;
    const index = this.#index;
    const sum = new Float32Array(p.length);
    const face = [0, 0, 0];
    for (let i = 0; i < index.length; i += 3) {
      const a = index[i]! * 3;
      const b = index[i + 1]! * 3;
      const c = index[i + 2]! * 3;
      for (let axis = 0; axis < 3; axis++) {
        const u = (axis + 1) % 3;
        const v = (axis + 2) % 3;
        face[axis] =
          (p[b + u]! - p[a + u]!) * (p[c + v]! - p[a + v]!) - (p[b + v]! - p[a + v]!) * (p[c + u]! - p[a + u]!);
      }
      for (let corner = 0; corner < 3; corner++) {
        const twin = this.#twin[index[i + corner]!]! * 3;
        for (let axis = 0; axis < 3; axis++) sum[twin + axis]! += face[axis]!;
      }
    }
    const normal = new Float32Array(p.length);
    this.#twin.forEach((twin, vertex) => {
      const size = Math.hypot(sum[twin * 3]!, sum[twin * 3 + 1]!, sum[twin * 3 + 2]!) || 1;
      for (let axis = 0; axis < 3; axis++) normal[vertex * 3 + axis] = sum[twin * 3 + axis]! / size;
    });
    return normal;
  }
}

/** Whether column-then-row order winds outward: the volume that the grid encloses about its middle is positive. */
function facesOutward(rows: readonly Stitch[][], lastColumn: number): boolean {
  const stitches = rows.flat();
  const middle = [0, 1, 2].map((axis) => stitches.reduce((sum, { at }) => sum + at[axis]!, 0) / stitches.length);
  let volume = 0;
  const add = (a: Vector, b: Vector, c: Vector) => {
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      volume += (a[axis]! - middle[axis]!) * ((b[u]! - a[u]!) * (c[v]! - a[v]!) - (b[v]! - a[v]!) * (c[u]! - a[u]!));
    }
  };
  for (let r = 0; r < rows.length - 1; r++) {
    const below = rows[r]!;
    const above = rows[r + 1]!;
    for (let c = 0; c < lastColumn; c++) {
      const next = (c + 1) % below.length;
      add(below[c]!.at, below[next]!.at, above[next]!.at);
      add(below[c]!.at, above[next]!.at, above[c]!.at);
    }
  }
  return volume > 0;
}
