// The yardstick of `npm run bench -- pages`: three as it comes, drawing two capsules on a floor, with any shadows.
import * as three from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

export interface BareScene {
  width: number;
  height: number;
  /** Drawn in each frame: into the picture, and into the shadow map. */
  triangles: number;
  shadowTriangles: number;
}

/** About as much of the picture as a fencer on guard covers. In metres. */
const BODY = { radius: 0.2, length: 1.35, apart: 2.6, sides: 32, capRings: 8 };

function capsule(triangles: number): three.BufferGeometry {
  const rings = Math.round(triangles / (2 * BODY.sides)) - 2 * BODY.capRings;
  return new three.CapsuleGeometry(BODY.radius, BODY.length, BODY.capRings, BODY.sides, rings);
}

/** Draws one picture, and returns a function that sets it moving. */
export function show({ width, height, triangles, shadowTriangles }: BareScene): () => void {
  const renderer = new three.WebGLRenderer({ antialias: true });
  renderer.setSize(width, height);
  renderer.shadowMap.enabled = shadowTriangles > 0;
  document.body.append(renderer.domElement);

  const key = new three.DirectionalLight('white', 2);
  key.position.set(-3, 8.6, 4.2);
  key.castShadow = true;
  key.shadow.mapSize.set(1024, 512);
  key.shadow.normalBias = 0.02;

  const floor = new three.Mesh(new three.PlaneGeometry(32, 15), new three.MeshStandardMaterial({ color: '#345' }));
  floor.rotation.x = -Math.PI / 2;
  floor.receiveShadow = true;

  // As on the stage, a coarser mesh casts the shadow.
  const parts = [triangles, shadowTriangles].filter(Boolean).map((count) => capsule(count / 2));
  const shape = mergeGeometries(parts, true);
  const [fine, coarse] = shape.groups;
  const cloth = new three.MeshStandardMaterial();
  const bodies = [new three.Mesh(shape, cloth), new three.Mesh(shape, cloth)];
  for (const body of bodies) {
    body.castShadow = body.receiveShadow = true;
    body.onBeforeShadow = () => shape.setDrawRange(coarse!.start, coarse!.count);
    body.onBeforeRender = () => shape.setDrawRange(fine!.start, fine!.count);
  }

  const scene = new three.Scene().add(new three.HemisphereLight('white', '#234'), key, ...bodies, floor);
  const camera = new three.PerspectiveCamera(20, width / height, 0.1, 120);
  camera.position.set(0, 1.7, 6.2);
  camera.lookAt(0, 0.87, 0);

  const draw = (ms: number): void => {
    const half = BODY.apart / 2 - 0.3 * Math.sin(ms / 300);
    bodies.forEach((body, i) => body.position.set(i ? half : -half, BODY.radius + BODY.length / 2, 0));
    renderer.render(scene, camera);
  };
  draw(0);
  return () => renderer.setAnimationLoop(draw);
}
