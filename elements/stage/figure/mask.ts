// The head, the collar and the mask: a dome of mesh, its bindings, the bib, and the tongue and strap that hold it on.
import { BIB_BELOW_HEAD } from '../../../core/body/target.ts';
import { ease } from '../../../core/math/scalar.ts';
import type { Vector } from '../../../core/math/vector.ts';
import { placed, restOf, TRUNK } from './bones.ts';
import { boundTo, shifted, type Pattern, type Stitch } from './pattern.ts';
import { readOff, ring, squared, steps, type Table } from './shapes.ts';

/** Metres ahead of the head point, then the top, the bottom and the half width of the mesh there. */
const SHELL: Table = [
  [-0.05, 0.098, -0.095, 0.086],
  [-0.012, 0.11, -0.112, 0.093],
  [0.03, 0.109, -0.124, 0.093],
  [0.05, 0.103, -0.127, 0.089],
  [0.074, 0.089, -0.122, 0.078],
  [0.094, 0.067, -0.107, 0.06],
  [0.108, 0.039, -0.082, 0.039],
  [0.116, 0.008, -0.052, 0.018],
  [0.118, -0.022, -0.022, 0],
];
const SHELL_COLUMNS = 28;
/** The chin stands ahead of the brow, and is narrower. */
const SHELL_RAKE = 0.1;
const CHIN_TAPER = 0.1;
const BANDS = { rear: [-0.052, -0.036], brow: [0.032, 0.05], proud: 0.003 } as const;

/** Metres below the head point, then the radius to the front, the back and the side. */
const BIB: Table = [
  [0.045, 0.05, 0.05, 0.084],
  [0.07, 0.074, 0.056, 0.088],
  [0.1, 0.094, 0.058, 0.085],
  [0.12, 0.101, 0.058, 0.081],
  [BIB_BELOW_HEAD, 0.1, 0.058, 0.079],
  [0.16, 0.101, 0.06, 0.078],
  [0.185, 0.11, 0.062, 0.082],
  [0.21, 0.122, 0.06, 0.08],
  [0.232, 0.13, 0.05, 0.062],
  [0.24, 0.11, 0.04, 0.04],
];

const SKULL = { ahead: -0.014, above: 0.004, length: 0.094, height: 0.098, width: 0.079 };
const NECK_RADIUS = 0.058;
const COLLAR_BELOW_HEAD = 0.105;

const HEAD = boundTo(TRUNK.head);
const onHead = (ahead: number, above: number, across: number): Vector =>
  placed(restOf(TRUNK.head), ahead, above, across);

function shellRing(ahead: number, proud = 0): Stitch[] {
  const top = readOff(SHELL, 1, ahead);
  const bottom = readOff(SHELL, 2, ahead);
  const halfWidth = readOff(SHELL, 3, ahead) + proud;
  return ring(SHELL_COLUMNS, (angle) => {
    const above = (top + bottom) / 2 + ((top - bottom) / 2 + proud) * squared(Math.cos(angle), 0.92);
    const across = halfWidth * squared(Math.sin(angle), 0.85) * (1 - CHIN_TAPER * Math.max(0, -Math.cos(angle)));
    return { at: onHead(ahead - SHELL_RAKE * above, above, across), weights: HEAD };
  });
}

const band = ([from, to]: readonly [number, number], inner: number): Stitch[][] => [
  shellRing(from, inner),
  shellRing(from + 0.002, BANDS.proud),
  shellRing(to - 0.002, BANDS.proud),
  shellRing(to, -0.001),
];

/** `back` runs from 0 at the crown down the back of the head, and `side` from there toward the ears. */
function onSkull(back: number, side: number, proud = 0): Stitch {
  const ahead = SKULL.ahead - (SKULL.length + proud) * Math.sin(back) * Math.cos(side);
  const across = (SKULL.width + proud) * Math.sin(back) * Math.sin(side);
  return {
    at: onHead(ahead, SKULL.above + (SKULL.height + proud) * Math.cos(back), across),
    weights: HEAD,
    around: side,
    along: back,
  };
}

function bibRing(below: number): Stitch[] {
  return ring(24, (angle) => {
    const ahead = Math.cos(angle) * readOff(BIB, Math.cos(angle) > 0 ? 1 : 2, below);
    const hollow = 0.25 * ease((below - 0.21) / 0.03);
    return { at: onHead(ahead, -below, Math.sin(angle) * readOff(BIB, 3, below)), weights: HEAD, along: 1, hollow };
  });
}

function neckRing(below: number, radius: number): Stitch[] {
  const weights = shifted(HEAD, TRUNK.chest, ease((below - 0.08) / 0.09));
  return ring(16, (angle) => ({
    at: onHead(radius * Math.cos(angle) - 0.008, -below, radius * Math.sin(angle)),
    weights,
    along: 1,
    hollow: 0.25,
  }));
}

export function sewMask(pattern: Pattern): void {
  pattern.panel(
    'mesh',
    SHELL.map(([ahead = 0]) => shellRing(ahead)),
  );
  pattern.panel('binding', band(BANDS.rear, -0.03));
  pattern.panel('colour', band(BANDS.brow, -0.001));

  const depths = BIB.map(([below = 0]) => below);
  pattern.panel('binding', depths.filter((below) => below <= BIB_BELOW_HEAD).map(bibRing));
  pattern.panel('lame', depths.filter((below) => below >= BIB_BELOW_HEAD).map(bibRing));

  const behind = steps(-Math.PI / 2, Math.PI / 2, 10);
  const hair = steps(0, 2.7, 9).map((back) => behind.map((side) => onSkull(back, side)));
  pattern.panel('hair', hair, { open: true });
  const strap = [1.72, 1.75, 1.9, 2.05, 2.08].map((back, i) =>
    behind.map((side) => onSkull(back, side, i % 4 === 0 ? 0 : 0.004)),
  );
  pattern.panel('rubber', strap, { open: true });
  const tongue = steps(0.3, 1.85, 7).map((back) =>
    [-0.027, -0.023, 0, 0.023, 0.027].map((across, i) =>
      onSkull(
        back,
        Math.asin(Math.min(1, Math.abs(across) / SKULL.width / Math.sin(back))) * Math.sign(across),
        i % 4 === 0 ? 0 : 0.009,
      ),
    ),
  );
  pattern.panel('binding', tongue, { open: true });

  const collar = NECK_RADIUS + 0.005;
  pattern.panel('skin', [neckRing(0.05, NECK_RADIUS), neckRing(COLLAR_BELOW_HEAD, NECK_RADIUS - 0.002)]);
  pattern.panel('binding', [
    neckRing(COLLAR_BELOW_HEAD, NECK_RADIUS - 0.002),
    neckRing(COLLAR_BELOW_HEAD + 0.003, collar),
    neckRing(BIB_BELOW_HEAD, collar),
  ]);
  pattern.panel('lame', [neckRing(BIB_BELOW_HEAD, collar), neckRing(0.155, collar), neckRing(0.18, collar + 0.004)]);
}
