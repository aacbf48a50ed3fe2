/** Metres, as `[x, y, z]`. */
export type Vector = [x: number, y: number, z: number];

export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vector, k: number): Vector => [a[0] * k, a[1] * k, a[2] * k];
/** `a`, moved by `k` times `b`. */
export const along = (a: Vector, b: Vector, k: number): Vector => [a[0] + b[0] * k, a[1] + b[1] * k, a[2] + b[2] * k];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vector): number => Math.sqrt(dot(a, a));

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const between = (a: Vector, b: Vector, t: number): Vector => [
  a[0] + (b[0] - a[0]) * t,
  a[1] + (b[1] - a[1]) * t,
  a[2] + (b[2] - a[2]) * t,
];

export function distance(a: Vector, b: Vector): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  return Math.sqrt(x * x + y * y + z * z);
}

/** A vector of no length gives straight up, so that no NaN ever leaves here. */
export function unit(a: Vector): Vector {
  const size = length(a);
  return size > 1e-12 ? scale(a, 1 / size) : [0, 1, 0];
}

export const direction = (from: Vector, to: Vector): Vector => unit(subtract(to, from));

/** The part of `a` that is square to the unit vector `axis`. */
export const squareTo = (a: Vector, axis: Vector): Vector => along(a, axis, -dot(a, axis));

/** Where the line through `a` and `b` meets the plane at `x`. A line that lies across the piste gives `b`. */
export function atX(a: Vector, b: Vector, x: number): Vector {
  const run = b[0] - a[0];
  return Math.abs(run) < 0.02 ? [x, b[1], b[2]] : between(a, b, (x - a[0]) / run);
}
