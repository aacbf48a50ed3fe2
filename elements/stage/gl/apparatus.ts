// The scoring box on its stand, and the two reels.
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Color,
  CylinderGeometry,
  ShaderMaterial,
  type Mesh,
} from 'three';
import { PISTE, SIDES } from '../../../core/terms.ts';
import { SIDE_COLOURS } from '../palette.ts';
import { facingOf } from '../sides.ts';
import { fixedMesh } from './athlete.ts';
import { LIGHTING, type LightUniforms } from './lighting.ts';

/** It faces the referee from across the piste, low enough that he sees it under the blades. */
export const BOX = { z: -PISTE.width / 2 - 0.75, y: 0.27, width: 0.62, height: 0.2, depth: 0.14 };
export const REEL = { x: PISTE.length / 2 + 1.1, z: -PISTE.width / 2 - 0.2, radius: 0.17, height: 0.11 };

/** The four lamps are left valid, right valid, left off target and right off target. */
export const LAMP_COUNT = 4;
const NO_LAMP = -1;
const PAINT = { case: '#2b323e', face: '#0b0d12', stand: '#59626f', unlitWhite: '#3f444c' };
const UNLIT_SHARE = 0.1;

const VERTEX = /* glsl */ `
uniform vec3 lamps[${LAMP_COUNT}];
in vec4 paint;
out vec3 vNormal;
out vec3 vColour;
out vec3 vGlow;
void main() {
  vNormal = normal;
  vColour = paint.rgb;
  vGlow = paint.a < 0. ? vec3(0.) : lamps[int(paint.a)];
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
}`;

const FRAGMENT = /* glsl */ `
${LIGHTING}
in vec3 vNormal;
in vec3 vColour;
in vec3 vGlow;
void main() {
  vec3 normal = normalize(vNormal);
  gl_FragColor = vec4(toDisplay(vColour * (fillLight(normal) + .9 * max(dot(normal, KEY), 0.)) + vGlow), 1.);
}`;

type Part = readonly [shape: BufferGeometry, colour: Color, lamp?: number];

function parts(): Part[] {
  const block = (width: number, height: number, depth: number, x: number, y: number, z = 0) =>
    new BoxGeometry(width, height, depth).translate(x, y, BOX.z + z);
  const under = BOX.y - BOX.height / 2;
  return [
    [block(BOX.width, BOX.height, BOX.depth, 0, BOX.y), new Color(PAINT.case)],
    [block(BOX.width - 0.024, BOX.height - 0.024, BOX.depth + 0.006, 0, BOX.y), new Color(PAINT.face)],
    ...SIDES.flatMap((side, i): Part[] => {
      const end = -facingOf(side);
      const drum = (radius: number, height: number, y: number) =>
        new CylinderGeometry(radius, radius, height, 16).translate(end * REEL.x, y, REEL.z);
      const colour = new Color(SIDE_COLOURS[side]);
      // The lamps run through the case and out of its top, so that they show from behind and above.
      const lamp = (width: number, x: number) => [
        block(width, 0.13, BOX.depth + 0.016, end * x, BOX.y),
        block(width, 0.012, BOX.depth * 0.6, end * x, BOX.y + BOX.height / 2),
      ];
      return [
        ...lamp(0.16, 0.105).map((shape): Part => [shape, colour.clone().multiplyScalar(UNLIT_SHARE), i]),
        ...lamp(0.075, 0.238).map((shape): Part => [shape, new Color(PAINT.unlitWhite), 2 + i]),
        [block(0.02, under, 0.02, end * 0.22, under / 2), new Color(PAINT.stand)],
        [block(0.03, 0.014, 0.26, end * 0.22, 0.007), new Color(PAINT.stand)],
        [drum(REEL.radius, REEL.height, REEL.height / 2), new Color(PAINT.stand)],
        [drum(REEL.radius * 0.6, 0.02, REEL.height), colour],
      ];
    }),
  ];
}

export function apparatus(light: LightUniforms, lamps: { value: Float32Array }): Mesh {
  const position: number[] = [];
  const normal: number[] = [];
  const paint: number[] = [];
  for (const [shape, colour, lamp = NO_LAMP] of parts()) {
    const loose = shape.toNonIndexed();
    position.push(...loose.getAttribute('position').array);
    normal.push(...loose.getAttribute('normal').array);
    for (let i = 0; i < loose.getAttribute('position').count; i++) paint.push(colour.r, colour.g, colour.b, lamp);
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(position), 3))
    .setAttribute('normal', new BufferAttribute(new Float32Array(normal), 3))
    .setAttribute('paint', new BufferAttribute(new Float32Array(paint), 4));
  const uniforms = { ...light, lamps };
  return fixedMesh(geometry, new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT }));
}
